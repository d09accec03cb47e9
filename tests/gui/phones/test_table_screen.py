"""The table screen holds any fight, on an old TV too."""

import re

import pytest

from bedroll.core.base.dice import RolledDice
from bedroll.core.campaign import fights, handouts
from bedroll.core.commands.characters import die
from bedroll.core.games.barrows.actions import rolls
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.campaign import actions
from bedroll.gui.web.assets import FOLDER

from support.barrows import hero
from support.brigand import brigand

CUT_OFF = """[...document.querySelectorAll("main li, #roll > div > *, .die, .prose > *")]
  .filter((one) => one.getClientRects().length)
  .filter((one) => {
    const [box, room] = [one, one.closest("[data-fit]")].map((it) => it.getBoundingClientRect());
    return box.top < room.top - 2 || box.bottom > Math.min(room.bottom, innerHeight) + 2
      || box.right > Math.min(room.right, innerWidth) + 2;
  }).map((one) => one.textContent)"""
TEXT_SIZE = "(id) => parseFloat(getComputedStyle(document.querySelector(id)).fontSize)"
TOO_NEW = {
    "screen.css": r":has\(|:is\(|:where\(|\b(clamp|min|max)\(|[ {;](gap|inset):|dvh",
    "screen.js": r"\?\.|\?\?|\.flat\(|\.at\(|replaceAll|replaceChildren|\b(async|import)\b",
}


def crowded(evening):
    """Eight characters with two companions each, and thirty foes."""
    company = [Companion(name=name, hp=3, max_hp=4) for name in ("Rex", "Wat the torch bearer")]
    party = [hero(name=f"Ysolde the {n}th", companions=company) for n in range(4, 12)]
    evening.begin(*party)
    table = evening.table
    table.do(fights.add_foes, "Drowned man", 5, "", 30)
    table.do(fights.reveal, [foe.id for foe in table.fight.foes], True)
    table.change(rolls.roll_attribute(table.party()[0], RolledDice(), "dex"))
    screen = evening.phone("Table screen")
    screen.shows("Drowned man 30")
    screen.shows("Dexterity")
    assert screen.page.locator("#party li").count() == 8
    return table, screen


def resize(screen, width, height):
    screen.page.set_viewport_size({"width": width, "height": height})
    screen.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")


def test_a_crowded_fight_and_a_long_handout_fit(evening):
    table, screen = crowded(evening)
    for size in (1280, 720), (1024, 768), (1080, 1920), (1920, 1080):
        resize(screen, *size)
        assert screen.page.evaluate(CUT_OFF) == [], size
    screen.shows("Wat the torch bearer", "#party")
    assert min(screen.page.evaluate(TEXT_SIZE, id) for id in ("#party", "#foes", "#roll")) > 18
    letter = "\n\n".join(["Bring the silver to the old mill by dusk, and come alone. " * 4] * 12)
    table.do(handouts.reveal, table.add("note", name="The ransom", notes=letter).id)
    screen.shows("The ransom")
    assert screen.page.evaluate(CUT_OFF) == []
    assert screen.page.evaluate(TEXT_SIZE, ".prose") > 18


def test_a_handout_that_is_left_up_hides_no_roll_of_a_fight(evening):
    table, screen = crowded(evening)
    table.do(handouts.reveal, table.add("note", name="The ransom", notes="Come alone.").id)
    screen.shows("The ransom")
    assert screen.page.locator("#roll .outcome").is_visible()
    assert screen.page.evaluate(CUT_OFF) == []


def test_it_shows_the_turn_and_tells_of_a_death(evening):
    evening.begin(brigand(), brigand(name="Wick"))
    table, screen = evening.table, evening.phone("Table screen")
    table.do(actions.surprise, "foes")
    screen.shows("Surprise: the foes act", "#head")
    table.change(die(table["Wick"], "a crossbow bolt"))
    screen.shows("Died: a crossbow bolt", "#party")


@pytest.mark.parametrize("name", TOO_NEW)
def test_it_uses_nothing_that_a_tv_of_2020_lacks(name):
    assert not re.search(TOO_NEW[name], (FOLDER / "static" / name).read_text(encoding="utf-8"))


def test_a_browser_that_cannot_run_it_says_so(evening):
    evening.begin(brigand())
    screen = evening.phone("Table screen")
    screen.is_live()
    screen.page.add_init_script("delete window.EventSource")
    screen.page.reload()
    screen.shows("can’t keep the table screen up to date")
