"""Chromium, and playing a seat in it by taking whatever is offered."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, sync_playwright

from club import until

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
NEXT = ".all.primary:visible, .prompt:not(.given):visible > .row > button"


@contextmanager
def launched():
    with sync_playwright() as playwright:
        found = os.environ.get("GUNLINE_CHROMIUM") or next(
            filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
        )
        try:
            chromium = playwright.chromium.launch(executable_path=found, args=_FLAGS)
        except Error:
            if os.environ.get("GUNLINE_BROWSER_TESTS") == "required":
                raise
            pytest.skip("no Chromium was found: install it, or name it in GUNLINE_CHROMIUM")
        yield chromium
        chromium.close()


def accept(page):
    """Take what is offered, and wait until those questions have gone."""
    page.locator(NEXT).first.wait_for()
    card = page.locator(".prompt:not(.given)").first.element_handle()
    page.locator(NEXT).first.click()
    card.wait_for_element_state("hidden")


def play_until(done, *pages):
    def move():
        for page in pages:
            if done():
                return True
            if page.locator(NEXT).count():
                page.wait_for_timeout(30)
                done() or accept(page)
        return done()

    until(move, 240)


def shows(page, selector, words=""):
    return lambda: page.locator(selector, has_text=re.compile(words)).count() > 0
