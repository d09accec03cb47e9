import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import (
    fold,
    listed,
    normalize_for_search,
    one_line,
    signed,
    whole_number,
)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("12", 12),
        (" +3 ", 3),
        ("+ 3", 3),
        ("−1", -1),
        ("1,000", 1000),
        ("1.250", 1250),
        ("1\u202f250", 1250),
        ("1’250’000", 1_250_000),
        ("１２", 12),
        ("7\r\n", 7),
        ("\u200e17\u200f", 17),
    ],
)
def test_numbers_read_as_people_type_them(typed, number):
    assert whole_number(typed) == number


@pytest.mark.parametrize("typed", ["1.5", "1,25", "0.250", "1,000.000", "d6", "3 4", "9" * 5000])
def test_what_is_no_whole_number_is_refused(typed):
    with pytest.raises(Refused, match="not a whole number"):
        whole_number(typed)


@given(st.integers(-(10**12), 10**12))
def test_numbers_read_back_as_written(number):
    assert whole_number(f"{number:,}") == whole_number(signed(number)) == number


def test_names_match_in_any_case_and_unicode_form():
    assert fold("  DVOR\u030cA\u0301K ") == fold("dvořák") != fold("dvorak")
    assert normalize_for_search("Żółć Dvořák") == normalize_for_search("zolc  dvorak")


def test_one_line_has_no_control_characters():
    assert one_line("a\x1f\x0cb\n c ") == "a b c"


def test_lists_read_as_prose():
    assert [listed(words) for words in ("", "a", "ab", "abc")] == ["", "a", "a and b", "a, b and c"]
