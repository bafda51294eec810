import re

import pytest
from playwright.sync_api import expect

from support.places import ENGLISH_REPORT
from support.web import chromium_tab, opened, serving

MARKUP = "<img src=x onerror=alert(1)> Groynes"
GROYNES = (
    "A groyne is a low wall that runs out from a beach. 𝔾roynes trap sand on the updrift side."
)
ARABIC = (
    "يحمي حاجز الأمواج الميناء من العواصف الشتوية. وتنقل التيارات الرمال على طول الشاطئ في كل عام."
)


@pytest.fixture(scope="module")
def tab():
    """One for all the tests, since opening it costs more than most of them."""
    with chromium_tab() as tab:
        yield tab


@pytest.fixture(scope="module")
def address(tmp_path_factory, tab):
    """A server whose empty library was filled with the examples that it offers."""
    with serving(library=tmp_path_factory.mktemp("page") / "library.db") as address:
        with opened(tab, address, "library") as page:
            page.get_by_role("button", name="Add the example reports").click()
            expect(page.locator(".hits > li")).to_have_count(2)
        yield address


@pytest.fixture
def page(tab, address):
    with opened(tab, address) as page:
        yield page


def upload(page, name, text):
    page.set_input_files(
        "[type=file]", {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(page.locator(".sentence").first).to_be_visible()


def submit(page, view, text):
    page.get_by_label("Main").get_by_role("link", name=view).click()
    expect(page.locator("h1")).to_contain_text(view)
    page.locator(".query input").fill(text)
    page.keyboard.press("Enter")


def test_a_summary_follows_its_controls_and_leads_to_its_source(page):
    upload(page, "report.md", ENGLISH_REPORT.read_text("utf-8"))
    long = page.locator(".sentence").count()
    page.get_by_label("Words").fill("45")
    expect(page.locator(".sentence")).not_to_have_count(long)
    shown = " ".join(page.locator(".sentence").all_inner_texts())
    assert 0 < len(shown.split()) <= 45
    page.locator(".sentence").last.press("Enter")
    expect(page.locator(".landed")).to_contain_text(shown[-20:-1])
    expect(page.locator(".landed")).to_be_in_viewport()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == shown
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert shown[-20:-1] in download.value.path().read_text("utf-8")
    page.locator("[data-concept]", has_text="crown wall").first.click()
    expect(page.locator(".definition")).to_contain_text("crown wall")


def test_a_file_is_sent_again_only_if_the_server_has_dropped_it(page):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    upload(page, "groynes.txt", GROYNES)
    page.get_by_label("Words").fill("12")
    expect(page.locator(".sentence")).to_have_count(1)
    assert len(sent) == 1
    page.route("**/v1/drafts/*", lambda route: route.fulfill(status=404), times=1)
    page.get_by_label("Words").fill("30")
    expect(page.locator(".sentence")).to_have_count(2)
    assert len(sent) == 2


def test_an_annotation_outside_the_field_shows_its_key_terms(page):
    upload(page, "bread.txt", "Rye flour makes a dense loaf. Bakers mix rye flour with wheat.")
    page.get_by_label("Style").select_option("annotation")
    expect(page.get_by_text("Subjects:")).to_contain_text("rye flour", ignore_case=True)


def test_arabic_runs_from_right_to_left(page):
    page.get_by_label("Text to summarize").fill(ARABIC)
    page.get_by_role("button", name="Summarize").click()
    for place in (".summary .prose", ".source p"):
        expect(page.locator(place).first).to_have_css("direction", "rtl")
    expect(page.locator(".summary .prose")).to_have_text(ARABIC)


def test_a_title_of_markup_stays_text_from_upload_to_removal(page):
    title = MARKUP.replace("<", "&lt;")
    upload(
        page,
        "<b>name.html",
        f"<html><head><title>{title}</title></head><body><p>{GROYNES}</p></body></html>",
    )
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert "".join(page.locator(".source mark").all_inner_texts()).endswith("updrift side.")
    page.get_by_role("button", name="Add to the library").click()
    expect(page.get_by_role("link", name="In the library")).to_be_visible()
    submit(page, "Library", "updrift")
    expect(page.locator(".hits mark").first).to_contain_text("updrift")
    assert page.locator("main img").count() == 0
    page.get_by_role("link", name=MARKUP).click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove from the library").click()
    expect(page.locator(".hits > li")).to_have_count(2)


def test_a_file_that_cannot_be_read_says_why(page):
    page.set_input_files(
        "[type=file]", {"name": "cut.pdf", "mimeType": "text/plain", "buffer": b"%PDF-1.7"}
    )
    expect(page.get_by_role("alert")).to_contain_text("cut.pdf: ")


def test_facets_narrow_a_search_and_ticked_documents_are_summarized(page):
    submit(page, "Library", "breakwater")
    expect(page.locator(".hits mark").first).to_be_visible()
    for box in page.get_by_role("checkbox").all():
        box.check()
    page.get_by_role("button", name="Summarize the ticked").click()
    expect(page.locator(".sentence sup").first).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Spanish").click()
    expect(page.locator(".hits h2")).to_have_text([re.compile("Erosión")])


def test_an_answer_cites_its_source_and_terms_can_be_struck_out(page):
    submit(page, "Ask", "How deep is the scour hole?")
    page.get_by_text("Also looking for").click()
    page.locator("details button").first.click()
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)
    page.reload()
    page.locator(".sentence", has_text="2.4 m deep").click()
    expect(page.locator(".landed")).to_contain_text("2.4 m deep")


def test_a_term_is_described_by_viewpoint(page):
    submit(page, "Describe", "crown wall")
    expect(page.locator(".result h3").first).to_be_visible()
    expect(page.locator(".sentence").first).to_contain_text("crown wall")


def test_a_concept_shows_its_neighbours_labels_and_documents(page):
    submit(page, "Ontology", "espigón")
    page.locator(".tree").get_by_role("link", name="groyne", exact=True).click()
    for text in ("terminal groyne", "espigón", "Erosión de la playa"):
        expect(page.locator(".concept")).to_contain_text(text)


@pytest.mark.parametrize("view", ["", "library?q=sand", "ontology?concept=groyne", "ask?q=scour"])
def test_a_view_fits_a_phone(tab, address, view):
    with opened(tab, address, view, width=360) as page:
        expect(page.locator("h1")).to_be_visible()
        expect(page.locator("[aria-busy]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_page_asks_for_the_token(tab, tmp_path):
    token = "a-token-for-this-test"
    with (
        serving(token, library=tmp_path / "library.db") as address,
        opened(tab, address, "library") as page,
    ):
        page.get_by_label("token").fill(token)
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("The library is empty")
