import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.content.roll_tables import RollTable, read_results


@pytest.mark.parametrize(
    ("pasted", "dice", "first", "last"),
    [
        ("Wolves\n\nRain\nA pedlar\n", "d3", "Wolves", "A pedlar"),
        ("• Wolves\r\n\uf0b7\tRain", "d2", "Wolves", "Rain"),
        ("2 wolves\n5 bandits\n1 bear", "d3", "2 wolves", "1 bear"),
        ("1 bear\n3 wolves\n6 bandits", "d3", "1 bear", "6 bandits"),
        ("2d6 wolves\nd4 bears", "d2", "2d6 wolves", "d4 bears"),
        ("1. 2 wolves\n2) Rain that\nnever ends", "d2", "2 wolves", "Rain that never ends"),
        ("d6\tEvent\n1–3\tWolves\n4 - 5\tRain\n6\t2d6 bears", "d6", "Wolves", "2d6 bears"),
        ("1 Wolves\n2 Rain\n3 Hail", "d3", "Wolves", "Hail"),
        ("| 2d6 | Event |\n|---|---|\n| 2-6 | Wolves |\n| 7-12 | Rain |", "2d6", "Wolves", "Rain"),
        ("01-50 Wolves\n51-00 Rain", "d100", "Wolves", "Rain"),
        ("11-36 Wolves\n41-66 Rain", "d66", "Wolves", "Rain"),
    ],
)
def test_a_list_is_read_as_people_paste_it(pasted, dice, first, last):
    results = read_results(pasted.splitlines())
    assert (results.dice, results.rows[0].text, results.rows[-1].text) == (dice, first, last)


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("Wolves", "at least two"),
        ("1. Wolves\n2. Rain\n4. Hail", "skip or repeat at “4 Hail”"),
        ("1-3 Wolves\n3-6 Rain", "skip or repeat at “3 Rain”"),
        ("Omens\n1-3 Crows\n4 2d6 wolves\n6 Hares", "skip or repeat at “6 Hares”"),
        ("1 Wolves\n2 Rain\n4 Hail", "skip or repeat at “4 Hail”"),
        ("5. Wolves\n6. Rain\n7. Hail", "No dice roll from 5 to 7"),
        ("0d6 wolves\nRain", "at least one die"),
        ("x\n" * 1001, "at most 1,000"),
    ],
    ids=range(8),
)
def test_a_list_that_cannot_be_rolled_says_why(pasted, message):
    with pytest.raises(Refused, match=message):
        read_results(pasted.splitlines())


def test_a_roll_finds_its_row_and_rolls_the_dice_in_it():
    results = read_results(["2-6 Rain", "7-12 d4+1 wolves"])
    assert results.roll(TypedDice((3, 4), (2,)), "Road") == ("d4+1 (3) wolves", 7, (3, 4))
    assert read_results(["11-36 A", "41-66 B"]).roll(TypedDice((4,), (1,)), "")[:2] == ("B", 41)


def test_a_pack_s_table_must_be_ready_to_roll():
    with pytest.raises(Refused, match="at least two"):
        RollTable.checked(id="road", name="Road", results=["Rain"])


def test_a_pack_s_table_with_a_gap_opens_and_says_why_it_is_not_rolled():
    table = RollTable(id="omens", name="Omens", results=["1-3 Crows", "4 Wolves", "6 Hares"])
    assert "skip or repeat at “6 Hares”" in table.facts()
    with pytest.raises(Refused, match="skip or repeat"):
        table.read()
