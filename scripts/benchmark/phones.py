"""Eight phones in a fight, in Chromium on the loopback address: from a tap until it is painted."""

import json
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from statistics import median
from threading import Thread
from urllib.request import ProxyHandler, build_opener

from display import Display, display
from measure import Bench, ms, slow_end, table, under
from playwright.sync_api import Browser, Locator, Page
from versions import HERE, Version

from bedroll.core.base.games import GAMES

from support.browser import HOST, chromium
from support.table import LOOPBACK

PHONES = 8
ROUNDS = 7
SLOWED = 4
_QUIET_SECONDS = 0.15
"""The driver waits so long after a tap, to leave the processor to what it is timing."""

# Each game's first attack, and the way to its shop.
_ATTACK = re.compile("^(Attack with|Roll Hands)")
_SHOP = {"beasts-and-barrows": ("Gear", "Shop"), "brigand": ("Loot",)}

# `painted` gives the time at which the browser has finished the frame that shows a change.
_WATCH = """(selector) => {
  dispatchEvent(new KeyboardEvent("keydown"));  // so that the next tap is no double tap
  const clock = (time) => performance.timeOrigin + time;
  window.onpointerup = (event) => (window.tapped = clock(event.timeStamp));
  const changes = { subtree: true, childList: true, characterData: true };
  window.painted = new Promise((done, fail) => {
    setTimeout(fail, 20000, `Nothing changed in ${selector}`);
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = () => done(clock(performance.now()));
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => afterFrame.port2.postMessage(0));
    }).observe(document.querySelector(selector), changes);
  });
}"""

_ALL = f"A tap, with all {PHONES} drawn on this machine"
_LAST = f"A tap, on the last of the {PHONES}"
_LAST_SLOWED = f"The same, slowed {SLOWED}x"
_FORM = "A form’s preview follows a choice"
_GOALS = {_ALL: 50, _LAST: 50, _LAST_SLOWED: 100, _FORM: 50}


def taps(bench: Bench) -> None:
    now: dict[str, list[float]] = defaultdict(list)
    before: dict[str, list[float]] = defaultdict(list)
    with display() as screen, chromium() as browser:
        for id in GAMES:
            for version, times in (bench.now, now), (bench.before, before):
                with _table(bench, version, id, screen) as links:
                    with _pages(browser, links) as pages:
                        times[_ALL] += _fight(pages)
                    _listen(links[:-1])
                    with _pages(browser, links[-1:]) as (page,):
                        times[_LAST] += _fight([page])
                        with _slowed(page):
                            times[_LAST_SLOWED] += _fight([page])
                        if version is bench.now:
                            times[_FORM] += _shop(page, id)
    rows = [
        (
            row,
            ms(median(now[row])),
            under(slow_end(now[row]), goal),
            f"{goal} ms",
            ms(slow_end(before[row])) if before[row] else "",
        )
        for row, goal in _GOALS.items()
    ]
    table("Phones", ("Until it is painted", "Median", "95%", "Goal", "95% before"), rows)


@contextmanager
def _table(bench: Bench, version: Version, id: str, screen: Display) -> Iterator[list[str]]:
    environment = version.environment(bench.copy_of("usual", version), screen)
    command = [sys.executable, HERE / "gm_window.py", HOST, id, str(PHONES), str(bench.seed)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as window:
        try:
            yield json.loads(window.stdout.readline())
        finally:
            window.kill()


@contextmanager
def _pages(browser: Browser, links: Sequence[str]) -> Iterator[list[Page]]:
    with ExitStack() as stack:
        pages = []
        for link in links:
            context = browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True)
            page = stack.enter_context(context).new_page()
            with page.expect_response("**/events"):
                page.goto(link.replace(LOOPBACK, HOST))
            pages.append(page)
        yield pages


def _listen(links: Sequence[str]) -> None:
    """Phones that are sent everything, and draw nothing. They end with the table."""
    for link in links:
        stream = build_opener(ProxyHandler({})).open(f"{link}events")
        Thread(target=_drain, args=(stream,), daemon=True).start()


def _drain(stream: Iterator[bytes]) -> None:
    with suppress(OSError, HTTPException):
        for _ in stream:
            pass


@contextmanager
def _slowed(page: Page) -> Iterator[None]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def _tap(control: Locator, pages: Sequence[Page], changing: str) -> float:
    control.tap(trial=True)
    box = control.bounding_box()
    for page in pages:
        page.evaluate(_WATCH, changing)
    control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(_QUIET_SECONDS)
    return max(page.evaluate("painted") for page in pages) - control.page.evaluate("tapped")


def _fight(pages: Sequence[Page]) -> list[float]:
    """The players take turns to attack, be hurt and heal. The first turn only warms up."""
    times = []
    for turn in range(ROUNDS + 1):
        page = pages[turn % len(pages)]
        times.append(_tap(page.get_by_role("button", name=_ATTACK).first, pages, "#log"))
        for name in "Damage", "Heal":
            page.get_by_role("textbox", name="Damage or healing").first.fill("4")
            button = page.get_by_role("button", name=name, exact=True).first
            times.append(_tap(button, pages, "#log"))
    return times[3:]


def _shop(page: Page, id: str) -> list[float]:
    for name in _SHOP[id]:
        page.evaluate('dispatchEvent(new KeyboardEvent("keydown"))')
        page.get_by_role("button", name=name).first.tap()
    wares = page.locator("#dialog fieldset:has([data-filter]) label.choice")
    return [_tap(wares.nth(turn % 6 + 1), [page], "#dialog-body") for turn in range(ROUNDS * 3)]
