import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedroll.core.base.amounts import Amount, DiceTerm, read_amount, read_number
from bedroll.core.base.dice import NeedDice, RolledDice, TypedDice
from bedroll.core.base.errors import Refused


@pytest.mark.parametrize(
    ("typed", "total", "value"),
    [
        ("5", 5, 5),
        ("+5", 17, 5),
        ("-5", 7, -5),
        ("– 5", 7, -5),
        ("=-5", -5, -5),
        ("12-5", 7, 7),
        ("+10 - 3", 19, 7),
        ("1,000 + 1 250", 2250, 2250),
        ("3x15+2*2", 49, 49),
        ("\u200e17\u200f", 17, 17),
        ("\u2066+5\u2069\r\n", 17, 5),
        ("＋１２", 24, 12),
        ("١٧", 17, 17),
    ],
)
def test_a_sign_changes_a_running_total_and_is_part_of_any_other_value(typed, total, value):
    assert (read_number(typed, 12), read_number(typed)) == (total, value)


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("d6+1", (2, 7)),
        ("3D6 + 1", (4, 19)),
        ("2d6×10", (20, 120)),
        ("10*2d6", (20, 120)),
        ("10-d4", (6, 9)),
        ("d8+2d6-3", (0, 17)),
        ("d66", (11, 66)),
        ("d%", (1, 100)),
        ("2 d6", (2, 12)),
        ("4d6kh3", (3, 18)),
        ("4d6 drop lowest", (3, 18)),
        ("2d20kl + 1", (2, 21)),
        ("w[2d8-2]", (-1, 6)),
        ("(2d6+6)x5", (40, 90)),
        ("10 - 2*(d4 - (1+1))", (6, 12)),
    ],
)
def test_dice_are_read_with_their_range(typed, span):
    assert read_amount(typed).span() == span


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("\u200e ", "Type a number"),
        ("12-", "needs a number"),
        ("1.5", "not a whole number"),
        ("3 4", "not a whole number"),
        ("5--2", "not a whole number"),
        ("d6xd6", "not a whole number"),
        ("(2d6+6", "not a whole number"),
        ("2(d6)", "not a whole number"),
        ("2d6kh3", "Keep from 1 to 2"),
        ("0d6", "at least one die"),
        ("d1", "2 to 1,000 sides"),
        ("100d6", "limit is 99"),
        ("60d6+60d6", "limit is 99"),
        ("+d6" * 11, "limit is 10"),
        ("999999999+1", "limit is 999,999,999"),
        ("d6x999999999", "limit is 999,999,999"),
        ("9" * 5000, "limit is 100 characters"),
    ],
)
def test_what_is_no_amount_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        read_amount(typed)


def test_dice_are_refused_where_nothing_rolls_them():
    with pytest.raises(Refused, match="can't be rolled here"):
        read_number("d6")


def test_an_amount_takes_dice_rolled_by_hand_as_faces_or_totals():
    amount = read_amount("2d6-d4+1")
    assert amount.roll(TypedDice("3 4", "2"), why="") == (6, (3, 4, 2), "[3, 4] − [2] + 1 = 6")
    assert amount.roll(TypedDice("7", "2"), why="") == (6, (), "[7] − [2] + 1 = 6")
    with pytest.raises(NeedDice) as need:
        amount.roll(TypedDice("7"), why="Damage")
    assert (need.value.sides, need.value.why, need.value.total_only) == (4, "Damage", True)


@pytest.mark.parametrize(
    ("typed", "throws", "words"),
    [
        ("d66", ["4", "1"], "[41] = 41"),
        ("4d6kh3", ["2 6 1 5"], "[6, 5, 2] of [2, 6, 1, 5] = 13"),
        ("4d6dh1", ["2 6 1 5"], "[1, 2, 5] of [2, 6, 1, 5] = 8"),
        ("3d6 keeping the highest 2", ["2 6 1"], "[6, 2] of [2, 6, 1] = 8"),
        ("b[2d10]+4", ["3 9"], "[9] of [3, 9] + 4 = 13"),
        ("(2d6+6)x5", ["7"], "[7] × 5 + 30 = 65"),
    ],
)
def test_dice_that_are_not_just_added_show_how_they_count(typed, throws, words):
    assert read_amount(typed).roll(TypedDice(*throws), why="").words == words


terms = st.just(DiceTerm(count=1, sides=66, digits=True)) | st.builds(
    DiceTerm,
    count=st.integers(3, 9),
    sides=st.integers(2, 60),
    keep=st.integers(-2, 2),
    times=st.integers(-2000, 2000),
)
amounts = st.builds(
    Amount,
    number=st.integers(-(10**6), 10**6),
    dice=st.lists(terms, max_size=3).map(tuple),
    signed=st.booleans(),
)


@given(amounts, st.randoms(use_true_random=False))
def test_an_amount_survives_text_and_json_and_rolls_within_its_range(amount, random):
    assert (
        read_amount(str(amount)) == amount == Amount.model_validate_json(amount.model_dump_json())
    )
    least, most = amount.span()
    assert least <= amount.roll(RolledDice(random), why="").total <= most


@given(st.text("0123456789d+-x=,.()[]%khlbw ²\u200e", max_size=30))
def test_any_text_is_read_or_refused(typed):
    try:
        least, most = read_amount(typed).span()
    except Refused:
        return
    assert least <= most
