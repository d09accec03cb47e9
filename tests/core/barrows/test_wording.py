"""What the reference and the printed sheet say, under each house rule."""

from random import Random

import pytest

from bedroll.core.content.reference import articles
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.printing import back, front
from bedroll.core.games.barrows.rules import moves
from bedroll.core.games.barrows.state import BarrowsRules
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options

from support.barrows import CONTENT, hero
from support.printing import read, stored


def article(title, **house):
    return next(one for one in articles(CONTENT, BarrowsRules(**house)) if one.title == title)


@pytest.mark.parametrize(
    ("house", "title", "said", "unsaid"),
    [
        ({"encumbrance": "advisory"}, "Encumbered", "changes no roll", "disadvantage"),
        ({"encumbrance": "con_too"}, "Encumbered", "con rolls too", "physical"),
        ({"backpack": "adds_slots"}, "Inventory slots", "12 more", "no backpack"),
        ({"backpack": "required"}, "Inventory slots", "wear and hold", "12 more"),
        ({"backpack": "no_slots"}, "Backpack", "with or without", "12 more"),
        ({"criticals": "total"}, "Rolling", "12 or more", "two 6s"),
        ({"rest": "better"}, "Resting", "keep the better", "lower"),
        ({"rest": "heals"}, "Resting", "heal fully", "better"),
        ({"healing": "automatic"}, "A healer's touch", "always heals", "7 or more"),
        ({"safe_casts": "con_once"}, "Safe casts and overcasting", "each hit die", "+ con"),
    ],
)
def test_the_reference_follows_the_switches(house, title, said, unsaid):
    text = article(title, **house).text
    assert said in text
    assert unsaid not in text


def test_the_back_of_the_sheet_follows_the_switches():
    text = repr(back.reference(hero(house={"encumbrance": "advisory", "rest": "better"})))
    assert "changes no roll" in text
    assert "rolls have disadvantage" not in text
    assert "come out lower" not in text


@pytest.mark.parametrize("title", ["Bless", "Skirmish", "Who goes first", "Sling", "Hands"])
def test_our_readings_are_marked_as_ours(title):
    assert "(Bedroll’s ruling)" in article(title).text


def test_the_printed_sheet_agrees_with_the_rules():
    text = repr(front.describe(hero("Full armor", "Skirmish", "Bless")))
    assert "only one blessing counts toward armor (Bedroll’s ruling)" in text
    assert "very hard" not in text
    assert "Hampers" not in text
    assert "hampers running" in repr(front.describe(hero("Full armor")))
    sections = {section.id: section for section in back.reference(hero())}
    assert sections["levels"].blocks[0].rows[0][:4] == ("1", "1+con", "2", "2")
    assert "All damage" not in repr(sections)
    assert article("Level 1").facts.startswith("1 + con hit dice")


def test_the_listed_odds_of_seven_or_more_are_the_buttons():
    who = hero("Stealth", "Bow", dex=1)
    for odds, move in zip(GAME.odds(who), moves.sheet_moves(who), strict=True):
        hits = ("partial", "success", "critical_success")
        assert sum(odds.chances[band] for band in hits) == move.chance()


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_readings_still_fit_on_one_leaf(library, paper):
    house = BarrowsRules(
        safe_casts="at_least_one",
        criticals="total",
        rest="heals",
        healing="once",
        backpack="required",
        encumbrance="con_too",
    )
    ids = stored(library, GAME.random(CONTENT, Random(1), 5, house))
    assert len(read(character_sheets(library, ids, Options(paper=paper)).data)) == 2
