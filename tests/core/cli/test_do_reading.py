"""`bedroll do` prints how it read typed text."""

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.storage.library import Library

from support.library import BNB

MONEY = {BNB: "silver", "brigand": "coins"}


@pytest.fixture(params=GAMES)
def game_id(request, bedroll):
    bedroll("new", request.param, "--campaign", "Road", "--count", 2)
    return request.param


def party():
    with Library() as library:
        return [library.get(one.id) for one in library.listed("character")]


def test_a_foe_of_several_lines_is_added_and_its_reading_printed(bedroll, game_id):
    block = "2 Reed Men\n5 HP, 1 Armor, 9 STR, scythe (d8)\n- Sways in any wind."
    lines = bedroll("do", "--campaign", "Road", "foe", block).out.splitlines()
    assert lines[0].startswith("Read as Reed Man ×2: 5 HP · armor 1 · Scythe ")
    assert lines[1:3] == ["Special: Sways in any wind.", "Not used: 9 STR"]
    assert lines[3].endswith("Enter Reed Man ×2")


def test_add_takes_a_list_with_money_and_give_takes_money(bedroll, game_id):
    giver, taker = party()
    money = MONEY[game_id]
    assert "Read as 40 " in bedroll("do", giver.id, "add 2 glass eyes, 40 silver").out
    bedroll("do", giver.id, f"give 10 coins to {taker.id}")
    bedroll("do", "--campaign", "Road", "add 7 silver")
    bedroll("do", "--campaign", "Road", f"give 7 {money} to {taker.id}")
    after = {one.id: one for one in party()}
    assert getattr(after[giver.id], money) == getattr(giver, money) + 30
    assert getattr(after[taker.id], money) == getattr(taker, money) + 17
    assert [(one.name, one.quantity) for one in after[giver.id].items[-1:]] == [("Glass eyes", 2)]


def test_add_a_condition_is_no_item(bedroll, game_id):
    before = party()[0]
    assert "ondition" in bedroll("do", before.id, "add a condition", "--questions").out
    assert party()[0] == before


def test_a_gift_that_never_ends_is_refused_at_once(bedroll, game_id):
    assert "too long" in bedroll("do", party()[0].id, "give " + "a to " * 6_000, fails=True).err


@pytest.mark.parametrize(
    ("typed", "throws", "total"),
    [
        ("d66", ["4", "1"], 41),
        ("4d6kh3", ["6 1 5 2"], 13),
        ("d%", ["73"], 73),
        ("(2d6+6)x5", ["7"], 65),
    ],
)
def test_any_dice_are_rolled_by_themselves_or_after_roll(bedroll, typed, throws, total):
    bedroll("new", BNB)
    dice = [word for throw in throws for word in ("--dice", throw)]
    for words in typed, f"roll {typed} in secret":
        assert bedroll("do", party()[0].id, words, *dice).out.endswith(f"= {total}\n")
