"""A fight on a phone of 390 by 720, with no scrolling."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.games import GAMES
from bedroll.core.campaign import damage, fights
from bedroll.core.campaign.game_rules import Who

from support.brigand import brigand
from support.campaign import BRIGAND, character

UNCOVERED = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = (share) => document.elementFromPoint(x + width / 2, y + height * share);
  return [0.1, 0.9].every((share) => control.contains(at(share)));
}"""


def against_five(evening, *party):
    evening.begin(*party)
    table = evening.table
    for name, count in ("Toll collector", 3), ("Mastiff", 2):
        table.do(fights.add_foes, name, 40, "0", count)
    table.do(fights.reveal, [foe.id for foe in table.fight.foes], True)
    phone = evening.phone(party[0].name)
    phone.shows("Mastiff 2", "#fight")
    return table, phone


def press_where_it_is(phone, control):
    control.wait_for()
    assert control.evaluate(UNCOVERED), f"{control.inner_text()} needs a scroll"
    phone.press(control)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES)
def test_a_starter_lands_an_attack_in_3_taps_and_takes_a_hit_in_2(evening, monkeypatch, game, seed):
    party = [character(game, name, seed + n) for n, name in enumerate(("Wren", "Osk", "Marta"))]
    table, phone = against_five(evening, party[0].but(hp=40), *party[1:])
    faces = (1, 2, 2, 3, 4, *(5, 4, 3) * 9) if game == BRIGAND else (5, 6, 4, 4)
    monkeypatch.setattr(RolledDice, "roll", lambda _, count, sides=6, why="": faces[:count])
    for tile in phone.page.locator("#rolls .rolls").first.locator(".tile").all():
        assert tile.evaluate(UNCOVERED), "every weapon and spell is in view"
    press_where_it_is(phone, phone.page.locator("#rolls .rolls .tile").first)
    phone.shows("Leave it to the GM")
    special = phone.page.locator("#result [aria-label^=Choose]:not([aria-label*=Explode])")
    if special.count():
        press_where_it_is(phone, special.first)
    press_where_it_is(phone, phone.control("Land it on Mastiff 2"))
    phone.shows("Mastiff 2 Hurt", "#fight")
    assert phone.taps <= 3 and table.foe("Mastiff 2").hp < 40

    phone.taps = 0
    press_where_it_is(phone, phone.control("Damage or healing", "textbox"))
    phone.page.keyboard.type("25")
    press_where_it_is(phone, phone.control("Damage"))
    phone.shows("Already taken", "#taken")
    assert phone.taps == 2 and table["Wren"].hp < 40


def test_sideways_the_weapons_stay_in_view_beside_a_roll(evening):
    table, phone = against_five(evening, brigand("Sword", "Knife", hp=20), brigand(name="Wick"))
    phone.page.set_viewport_size({"width": 720, "height": 360})
    phone.tap("Roll Strength")
    table.do(damage.deal, [Who(table.id_of("Osk"))], 2)
    phone.shows("Already taken", "#taken")
    assert phone.page.locator(".attacks .tile").first.evaluate(UNCOVERED)


def test_the_gm_s_blow_shows_as_taken_and_a_shield_amends_it(evening):
    table, phone = against_five(evening, brigand("Sword", "Shield", hp=9))
    table.do(damage.deal, [Who(table.id_of("Osk"))], 8)
    phone.shows("HP 9 → 4", "#taken")
    press_where_it_is(phone, phone.control("Break the shield: take 0, back to 9 HP"))
    phone.shows("9/9", "#banner")
    assert phone.page.locator("#taken").is_hidden()


def test_the_attacker_s_own_choice_is_asked_and_the_fight_passes_axe(evening):
    table, phone = against_five(evening, brigand(), brigand(name="Wick"))
    phone.roll_by_hand()
    phone.tap("Roll Hands")
    phone.dice("1346")
    phone.tap("Choose: Shove")
    found = Axe().run(phone.page)
    assert found.violations_count == 0, found.generate_report()
    phone.tap("Leave it to the GM", "Land it myself", "Land it on Mastiff 1", "Shove, not")
    phone.shows("Mastiff 1 Hurt", "#fight")
    assert (table.foe("Mastiff 1").hp, table.foe("Mastiff 1").conditions) == (36, ())
