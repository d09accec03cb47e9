from difflib import SequenceMatcher
from random import Random

import pytest

from bedroll.core.base import merge_text
from bedroll.core.base.games import GAMES
from bedroll.core.base.merge import merge
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.state import Stash

from support.characters import rolled

ROPE, TORCH, CROWN = (Item(name=name) for name in ("Rope", "Torch", "Crown"))
BASE = rolled(hp=6, silver=100, notes="One\nTwo\nThree", items=(ROPE, TORCH.but(quantity=3)))


def merged(mine, theirs, **options):
    return merge(BASE, BASE.but(**mine), BASE.but(**theirs), **options)


def test_changes_to_different_fields_items_and_paragraphs_all_stay():
    result = merged(
        {"player": "Jo", "notes": "1\nTwo\nThree", "items": (*BASE.items, CROWN)},
        {"race": "Toad", "notes": "One\n2\nThree\nFour", "items": BASE.items[1:]},
    )
    assert result.conflicts == ()
    assert result.record == BASE.but(
        player="Jo", race="Toad", notes="1\n2\nThree\nFour", items=(BASE.items[1], CROWN)
    )


def test_running_totals_add_both_changes():
    result = merged({"silver": 130, "hp": 4}, {"silver": 80, "hp": 5})
    assert (result.record.silver, result.record.hp, result.conflicts) == (110, 3, ())


def test_the_same_change_to_a_total_is_asked_about():
    (conflict,) = merged({"hp": 4}, {"hp": 4}).conflicts
    for side, hp in (("mine", 4), ("theirs", 4), ("combined", 2)):
        assert merged({"hp": 4}, {"hp": 4}, choices={conflict.key: side}).record.hp == hp


def test_totals_are_not_added_to_a_base_that_may_be_too_old():
    assert [one.label for one in merged({"hp": 4}, {"hp": 5}, is_exact=False).conflicts] == ["HP"]


def test_a_total_stops_at_its_limit_and_says_so():
    result = merged({"hp": 1}, {"hp": 2})
    assert result.record.hp == 0
    assert result.warnings == ("HP: the two copies’ changes come to -3, so it is 0.",)


def test_each_conflict_is_settled_alone():
    sides = (
        {"player": "Jo", "notes": "One\nMine\nThree"},
        {"player": "Sam", "notes": "One\nTheirs\nThree", "silver": 5},
    )
    player, notes = merged(*sides).conflicts
    assert (player.label, player.mine, player.theirs) == ("Player", "Jo", "Sam")
    assert (notes.label, notes.mine, notes.theirs) == ("Notes", ["Mine"], ["Theirs"])
    record = merged(*sides, choices={player.key: "theirs", notes.key: "combined"}).record
    assert (record.player, record.notes, record.silver) == ("Sam", "One\nMine\nTheirs\nThree", 5)


def test_keeping_both_does_not_double_a_line_that_the_other_copy_has_elsewhere():
    sides = {"notes": "Pear\nTwo\nThree"}, {"notes": "Apple\nTwo\nThree\nPear"}
    assert merged(*sides, default="combined").record.notes == "Pear\nApple\nTwo\nThree"


def test_two_additions_at_one_place_come_out_alike_on_both_sides():
    one, other = ({"notes": f"{BASE.notes}\n{line}"} for line in ("Pear", "Apple"))
    assert merged(one, other) == merged(other, one)
    assert merged(one, other).record.notes == f"{BASE.notes}\nApple\nPear"


@pytest.mark.parametrize(("mine", "theirs", "left"), [(2, 5, 4), (2, 1, 0), (0, 5, 2), (0, 2, 0)])
def test_a_stack_counts_what_both_sides_took_and_added(mine, theirs, left):
    sides = ({"items": (TORCH.but(quantity=n),) if n else ()} for n in (mine, theirs))
    result = merged(*sides, default="combined")
    assert sum(item.quantity for item in result.record.items) == left


def test_an_entry_that_one_side_removed_and_the_other_changed_is_a_conflict():
    base = BASE.but(companions=(Companion(name="Dog"),))
    sides = base.but(companions=()), base.but(companions=(base.companions[0].but(armor=1),))
    assert [one.label for one in merge(base, *sides).conflicts] == ["Companions, Dog"]
    assert merge(base, *sides).record == sides[0]
    assert merge(base, *sides, default="theirs").record == sides[1]


def test_linked_fields_come_from_one_side():
    sides = {"hp": 0, "breath": "bargaining"}, {"hp": 5}
    for side, expected in (("mine", (0, "bargaining")), ("theirs", (5, "none"))):
        result = merged(*sides, default=side)
        assert (result.record.hp, result.record.breath, len(result.conflicts)) == (*expected, 1)


def test_without_a_base_every_difference_is_a_conflict():
    theirs = BASE.but(silver=1, notes="Other", items=(*BASE.items, CROWN))
    result = merge(None, BASE, theirs)
    assert [one.label for one in result.conflicts] == ["Notes", "Silver", "Items, Crown"]
    assert (result.record, merge(None, BASE, theirs, default="theirs").record) == (BASE, theirs)


def test_an_old_step_is_reversed_by_merging_back_to_before_it():
    after = BASE.but(silver=70, items=(*BASE.items, CROWN))
    now = after.but(silver=75, hp=1)
    assert merge(after, now, BASE).record == BASE.but(silver=105, hp=1)


@pytest.mark.parametrize("game_id", GAMES)
def test_any_two_characters_merge_and_an_untouched_side_changes_nothing(game_id):
    for seed in range(15):
        base, mine, theirs = (rolled(game_id, seed * 3 + n, n + 1, id="same") for n in range(3))
        assert merge(base, base, theirs).record == theirs
        assert merge(base, mine, base).record == mine
        keys = [one.key for one in merge(base, mine, theirs).conflicts]
        assert len(set(keys)) == len(keys)


def test_no_new_paragraph_is_lost_or_doubled():
    random = Random(1)
    for _ in range(300):
        old = [f"old {n}" for n in range(random.randrange(6))]
        sides = [list(old), list(old)]
        for who, lines in enumerate(sides):
            for n in range(random.randrange(4)):
                place = random.randint(0, len(lines))
                lines[place : place + random.randrange(2)] = [f"new {who} {n}"]
        records = (BASE.but(notes="\n".join(lines)) for lines in (old, *sides))
        result = merge(*records, default="combined").record.notes.split("\n")
        new = [line for lines in sides for line in lines if line.startswith("new")]
        assert sorted(line for line in result if line.startswith("new")) == sorted(new)


def test_coins_that_both_sides_left_in_one_new_place_add_up():
    base = rolled("brigand", coins=50)
    mine, theirs = (
        base.but(coins=50 - n, stashes=(Stash(id="oak", name="Oak", coins=n),)) for n in (5, 7)
    )
    result = merge(base, mine, theirs)
    assert (result.record.coins, result.record.stashes[0].coins, result.conflicts) == (38, 12, ())


@pytest.mark.parametrize("kinds", [25_000, 7])
def test_a_note_of_many_lines_merges_without_comparing_each_with_each(kinds, monkeypatch):
    compared = []

    def matcher(junk, old, new):
        compared.append(len(old) * len(new))
        return SequenceMatcher(junk, old, new)

    monkeypatch.setattr(merge_text, "SequenceMatcher", matcher)
    old = [f"{number % kinds}" for number in range(25_000)]
    theirs = [f"{line}!" if place % 10 == 5 else line for place, line in enumerate(old)]
    texts = ("\n".join(lines) for lines in (old, ["First", *old], theirs))
    result = merge(*(BASE.but(notes=text) for text in texts))
    assert (result.record.notes.split("\n"), result.conflicts) == (["First", *theirs], ())
    assert sum(compared) <= len(old)
