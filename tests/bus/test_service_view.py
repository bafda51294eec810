"""The web page in front of a broker."""

from playwright.sync_api import expect

from support.broker import PASSWORD, Stranger, eventually
from support.web import chromium_tab, opened, serving
from texminer import Texminer


def test_a_failed_document_is_shown_and_its_button_sends_it_back(idle):
    service, stranger = Texminer(broker=idle).service, Stranger(idle)
    with stranger.connection:
        headers = {"filename": "<b>late.txt"}
        stranger.send("texminer.ingest", b"Text.", headers=headers, expiration="1")
    eventually(service.failures)
    with chromium_tab() as tab, serving(broker=idle) as address, opened(tab, address) as page:
        page.get_by_role("link", name="Service").click()
        expect(page.locator(".note")).to_contain_text("No agent is running for reading")
        assert PASSWORD not in page.content()
        page.locator("li", has_text="<b>late.txt").get_by_role("button", name="Retry").click()
        expect(page.get_by_text("Nothing has failed.")).to_be_visible()
    assert service.status().queues[0].messages == 1
