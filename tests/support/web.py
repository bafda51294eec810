"""A real server on a free loopback port, and a real browser."""

import os
import shutil
import threading
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from texminer.app.settings import load_settings
from texminer.app.web.server import build_server, create_app, listen

PATIENCE_MS = 90_000
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-gpu",
]


@contextmanager
def serving(token=None, **settings):
    with listen("127.0.0.1", 0, token) as listener:
        server = build_server(create_app(load_settings(**settings), token))
        thread = threading.Thread(target=server.run, args=([listener],))
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def chromium_tab():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        tab = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
        tab.set_default_timeout(PATIENCE_MS)
        yield tab


@contextmanager
def opened(tab, address, view="", width=1280):
    """Loaded afresh. A script error, a blocked resource or a call to another site is a failure."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security" in line.text and faults.append(line.text),
        "request": lambda request: address in request.url or faults.append(request.url),
    }
    tab.goto("about:blank")
    for event, watcher in watchers.items():
        tab.on(event, watcher)
    try:
        tab.set_viewport_size({"width": width, "height": 700})
        tab.goto(f"{address}/#/{view}")
        yield tab
    finally:
        for event, watcher in watchers.items():
            tab.remove_listener(event, watcher)
    assert not faults
