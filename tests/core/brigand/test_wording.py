"""Our rulings, and the words that give them on screen and on paper."""

from fractions import Fraction
from random import Random

import pytest

from bedroll.__main__ import main
from bedroll.core.base.record import Step
from bedroll.core.content.reference import articles
from bedroll.core.games.brigand.creation import drafts
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.printing.back import reference
from bedroll.core.games.brigand.printing.front import describe, dice_key
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import BrigandRules
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options
from bedroll.core.sheet import Sheet
from bedroll.core.sheet_text import plain_text

from support.brigand import CONTENT, attacked, brigand, entry, offers
from support.printing import stored


def front(hero):
    return " ".join(plain_text(describe(hero)).split())


def back(hero):
    return " ".join(plain_text(Sheet("brigand", "", (), reference(hero))).split())


def topics(**house):
    found = articles(CONTENT, BrigandRules(**house))
    return " ".join(one.text for one in found if one.group != "Bedroll’s rulings")


@pytest.mark.parametrize(
    ("weapon", "faces", "special", "closed"),
    [
        ("Greatsword", "33345", "Decapitate", "needs a hit"),
        ("Greatsword", "33345", "Use as a shield", ""),
        ("Knife", "234", "Bleed", "needs a hit"),
        ("Hands", "3334", "Break a limb", "needs a hit"),
        ("Hands", "2234", "Knock out", "needs a hit"),
        ("Hands", "2234", "Disarm", ""),
        ("Hands", "2234", "Shove", ""),
        ("Mace", "222345", "Break lowest armor", ""),
        ("Mace", "222345", "Ignore lowest armor", "needs a hit"),
    ],
)
def test_a_miss_draws_no_blood(weapon, faces, special, closed):
    hero = brigand() if weapon == "Hands" else brigand(weapon)
    assert offers(attacked(hero, weapon, faces))[special].closed == closed


def test_the_sheet_says_which_specials_need_a_hit():
    assert "loses their head. Needs a hit." in front(brigand("Greatsword"))
    assert "fight ends. Needs a hit." in front(brigand("Knife"))
    assert "Needs a hit" not in front(brigand("Greatsword", specials="always"))
    assert "What wounds or fells needs a hit" in back(brigand())


def test_both_limits_on_exploding_are_given_as_ours():
    hero = brigand("Hand Axe", specials="on_a_hit")
    assert not offers(attacked(hero, "Hand Axe", "22345"))["Explode"].closed
    assert "All but exploding need a hit" in dice_key(hero.rules).blocks[1].text
    assert "Bedroll’s ruling: once an attack, before the verdict" in front(hero)
    ours = "once an attack, and before the verdict, so it never needs a hit (Bedroll’s ruling)"
    assert ours in topics()
    assert "An axe explodes once an attack, before" in back(hero).partition("Bedroll’s rulings")[2]


def test_the_sheet_says_who_goes_first_and_what_a_guard_adds():
    text = front(brigand("Greatsword"))
    assert "On a success the party goes first" in text
    assert "Bedroll’s ruling: it lasts that long, and adds nothing to a shield." in text


def test_detect_magic_has_its_senses_and_dispels_any_effect():
    hero = brigand("Detect Magic")
    for text in (front(hero), back(hero), entry("Detect Magic").facts()):
        assert "d4: 1 sight, 2 sound, 3 touch, 4 smell" in text
    assert "end one magical effect" in front(hero)


@pytest.mark.parametrize(
    ("house", "usual", "switched"),
    [
        ({"roll_under": "equal_or_under"}, "below the attribute", "no higher than the attribute"),
        ({"fumbles": "two_sixes"}, "6 and no 1", "two 6s and no 1"),
        ({"fumbles": "never"}, "umble ends", "Nothing fumbles"),
        ({"armor_stacking": "best"}, "add up.", "Only the best piece"),
        ({"exploding": "by_set"}, "as the face shows", "A pair adds two"),
        ({"healing": "full"}, "Nothing heals", "restores all HP"),
        ({"starting_hp": "eight"}, "Start with 1d8", "Start with 8"),
        ({"lost_spells": "few_hours"}, "for the day", "for a few hours"),
        ({"spell_fumbles": "cast_wins"}, "wildly astray.", "only if it fell short"),
        ({"specials": "always"}, "wounds or fells", "Any roll can buy"),
    ],
)
def test_every_text_follows_the_switches(house, usual, switched):
    hero = brigand("Hand Axe", "Helmet", "Sleep", "Track", **house)
    assert usual in topics() and switched in topics(**house)
    assert usual not in f"{topics(**house)} {front(hero)} {back(hero)}"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rules_fit_the_back_of_the_sheet(library, paper):
    ids = stored(library, brigand("Sword", "Shield", "Sleep", fumbles="never", healing="d8"))
    assert character_sheets(library, ids, Options(paper=paper, two_sided=False)).pages == 2


def test_the_odds_give_the_chance_of_a_hit_that_the_button_shows(library, capsys):
    (sword,) = (roll for roll in GAME.odds(brigand("Sword")) if roll.label == "Sword")
    assert sword.chances["any_hit"] == 1 - Fraction(5, 6) ** 5
    library.commit(lambda: Step.create(brigand("Sword")))
    assert main(["odds", "Osk"]) == 0
    assert "hit 60% 4651/7776 fumble" in " ".join(capsys.readouterr().out.split())


def test_random_brigands_carry_varied_weapons_whose_specials_can_all_come_up():
    heroes = [GAME.random(CONTENT, Random(seed)) for seed in range(300)]
    held = [(hero, item) for hero in heroes for item in hero.weapons]
    assert not [item.name for hero, item in held if derived.specials_out_of_reach(hero, item)]
    assert all(hero.attributes.dex >= 3 for hero, item in held if item.name == "Longbow")
    names = [item.name for _, item in held]
    assert len(set(names)) >= 14
    assert max(map(names.count, set(names))) < len(names) / 6


def test_the_wizard_warns_of_specials_that_cannot_come_up():
    unrolled = drafts.Draft(buys=(entry("Longbow"),))
    assert not any("too few dice" in caution for caution in drafts.cautions(unrolled))
    cautions = drafts.cautions(unrolled.but(throws=((1, 1, 1, 1),) * 4))
    assert (
        "Longbow rolls too few dice ever to buy “Second attack” or “Ignore all armor”." in cautions
    )
