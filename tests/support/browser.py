"""Phones in a real browser, driven by what their controls are called."""

import shutil
import sys
from contextlib import contextmanager
from time import sleep, time

import pytest
from playwright.sync_api import expect, sync_playwright

from support.table import LOOPBACK, PATIENCE

HOST = "table.test"
"""Browsers trust the loopback address as they do https, and a phone gets no such trust."""

DOUBLE_TAP = 0.2

# Tests tap faster than anyone can. The page hears a key instead, which also ends a double tap.
_UNHURRIED = 'window.pauseLikeAPerson = () => dispatchEvent(new KeyboardEvent("keydown"))'

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    """It can reach the loopback address under `HOST`, and no other name."""
    path = shutil.which("chromium")
    if path is None and sys.platform != "linux":
        pytest.skip("Chromium is not installed.")
    assert path, "Chromium is missing. “python3 run.py test” installs it."
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {HOST} {LOOPBACK}, MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=path, args=[rules])
        yield browser
        browser.close()


class BrowserPhone:
    """Names are accessible names, looked for in the dialog in front, else on the page."""

    def __init__(self, browser, link, scheme="light", size=(390, 720)):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, has_touch=True, color_scheme=scheme)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_UNHURRIED)
        self.page = self.context.new_page()
        self.errors = []
        self.taps = 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)
        self.visit(link)

    def visit(self, link):
        self.page.goto(link.replace(LOOPBACK, HOST))

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def front(self):
        dialogs = self.page.locator("dialog[open]")
        return dialogs.last if dialogs.count() else self.page.locator("body")

    def control(self, name, role="button"):
        """The first with just this name or, failing that, with these words in it."""
        exact = self.page.get_by_role(role, name=name, exact=True)
        within = self.front.get_by_role(role, name=name)
        found = within.and_(exact)
        return (found if found.count() else within).first

    def tap(self, *names, role="button"):
        for name in names:
            self.press(self.control(name, role))

    def press(self, control):
        self.page.evaluate("pauseLikeAPerson()")
        control.tap()
        self.taps += 1
        self.settle()

    def double_tap(self, control):
        """Twice on one spot, whatever is there by then. The browser is told when each tap was."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.evaluate("pauseLikeAPerson()")
        touch = self.context.new_cdp_session(self.page)
        first = time()
        for at in first, first + DOUBLE_TAP:
            sleep(max(0, at - time()))
            for kind, points in ("touchStart", [spot]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points, "timestamp": at}
                touch.send("Input.dispatchTouchEvent", event)
        sleep(DOUBLE_TAP)  # Whatever the second tap would set off has begun by then.
        self.settle()

    def settle(self):
        expect(self.page.locator("body[aria-busy=true]")).to_have_count(0)

    def choose(self, *names):
        for name in names:
            exact = self.front.get_by_label(name, exact=True).filter(visible=True)
            found = exact if exact.count() else self.front.get_by_label(name).filter(visible=True)
            self.press(found.first)

    def arrives(self):
        """Wait for a living character's own page, and give their name."""
        expect(self.page.locator("#rolls .tile").first).to_be_visible()
        self.page.wait_for_load_state()
        return self.page.locator("h1").inner_text()

    def type(self, name, text):
        self.control(name, "textbox").fill(text)

    def search(self, text):
        self.front.get_by_role("searchbox").first.fill(text)

    def dice(self, faces):
        """Tap the faces of one throw."""
        expect(self.page.locator("#dice")).to_be_visible()
        self.tap(*(f"Rolled {face}" for face in faces), *(["Use these"] if len(faces) > 1 else []))

    def roll_by_hand(self):
        self.tap("More")
        self.choose("I roll my own dice")
        self.tap("Play")

    def shows(self, text, where="body"):
        expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True)

    def is_live(self, live=True):
        expect(self.page.locator("#offline")).to_be_visible(visible=not live)
