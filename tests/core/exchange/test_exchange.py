"""Characters going to and fro between two libraries."""

import json
from itertools import permutations

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.differences import differences
from bedroll.core.exchange.importing import import_bundle
from bedroll.core.exchange.review import review
from bedroll.core.storage.library import Library

from support.characters import rolled
from support.library import (
    add,
    bundle_of,
    change,
    contents,
    delete,
    file_of,
    names,
    picture,
    spoil,
    standings,
    take,
    tell,
)


@pytest.fixture
def wren(library, other):
    """A character that both libraries have."""
    hero = add(library, name="Wren", hp=4)
    take(other, file_of(library, hero.id))
    return hero


@pytest.mark.parametrize("game_id", GAMES)
def test_export_then_import_gives_the_same_characters_and_portrait(library, other, game_id):
    portrait = library.add_portrait(picture())
    fields = {"notes": " a\x1f\r\n\n熊 ", "gm_notes": "spy", "portrait": portrait}
    party = [add(library, rolled(game_id, seed, seed % 10 + 1, **fields)) for seed in range(20)]
    done = take(other, file_of(library, *(one.id for one in party)))
    assert [other.get(one.id) for one in party] == party
    assert other.portrait(portrait) == picture()
    assert other.undo().label == done.label == "Import file.bedroll"
    assert names(other) == []


def test_importing_the_same_file_again_does_nothing(library, other, wren):
    assert take(other, file_of(library, wren.id)) is None
    assert take(library, file_of(other, wren.id)) is None


def test_a_newer_copy_updates_in_either_direction_again_and_again(library, other, wren):
    for turn in range(6):
        sender, receiver = (library, other) if turn % 3 else (other, library)
        change(sender, wren.id, silver=1000 + turn)
        data = file_of(sender, wren.id)
        assert standings(receiver, data) == {"Wren": "newer"}
        take(receiver, data)
        assert receiver.get(wren.id).silver == 1000 + turn


def test_a_return_to_earlier_numbers_is_still_newer(library, other, wren):
    for hp in (1, 4):
        change(library, wren.id, hp=hp)
        data = file_of(library, wren.id)
        assert standings(other, data) == {"Wren": "newer"}
        take(other, data)


def test_an_older_copy_changes_nothing_and_asks_nothing(library, other, wren):
    old, passed_on = file_of(library, wren.id), file_of(other, wren.id)
    change(library, wren.id, hp=2)
    between = file_of(library, wren.id)
    change(library, wren.id, hp=1)
    take(other, file_of(library, wren.id))
    for receiver in (library, other):
        for data in (old, passed_on, between):
            assert standings(receiver, data) == {"Wren": "older"}
            assert take(receiver, data) is None


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("theirs", {"Wren": 1}),
        ("mine", {"Wren": 2}),
        ("both", {"Wren": 2, "Wren (imported)": 1}),
    ],
)
def test_when_both_changed_the_user_picks(library, other, wren, choice, expected):
    change(library, wren.id, hp=1)
    change(other, wren.id, hp=2)
    data = file_of(library, wren.id)
    assert standings(other, data) == {"Wren": "both"}
    if take(other, data, choices={wren.id: choice}):
        assert {one.name: other.get(one.id).hp for one in other.listed("character")} == expected
        other.undo()
    assert (names(other), other.get(wren.id).hp) == (["Wren"], 2)


def test_a_file_edited_by_hand_updates_unless_the_copy_here_changed(library, wren):
    data = file_of(library, wren.id).replace(b'"hp": 4', b'"hp": 3')
    assert standings(library, data) == {"Wren": "newer"}
    change(library, wren.id, silver=999)
    assert standings(library, data) == {"Wren": "both"}


def test_a_file_without_secrets_has_none_and_erases_none(library, other, wren):
    change(other, wren.id, gm_notes="Is a spy")
    change(library, wren.id, true_name="Ashwing")
    change(library, wren.id, hp=1)
    tell(library, wren.id, "Whispered", secret=True)
    data = file_of(library, wren.id, secrets=False, journal=True)
    assert b"Ashwing" not in data
    assert b"Whispered" not in data
    assert standings(library, data) == {"Wren": "same"}
    assert standings(other, data) == {"Wren": "newer"}
    take(other, data)
    assert (other.get(wren.id).hp, other.get(wren.id).gm_notes) == (1, "Is a spy")


def test_secrets_written_here_are_not_replaced_unasked(library, other, wren):
    change(other, wren.id, gm_notes="Is a spy")
    change(library, wren.id, hp=1)
    take(other, file_of(library, wren.id))
    change(library, wren.id, gm_notes="Is loyal")
    assert standings(other, file_of(library, wren.id)) == {"Wren": "both"}


def test_the_journal_travels_on_request_and_is_never_doubled(library, other, wren):
    tell(library, wren.id, "Rolled 7", "roll", dice=(3, 4))
    assert json.loads(file_of(library, wren.id))["journal"] == []
    data = file_of(library, wren.id, journal=True)
    take(other, data, data)
    assert take(other, data) is None
    rolls = [one.journal(kinds=["roll"]) for one in (library, other)]
    assert [line[1:] for line in rolls[0]] == [line[1:] for line in rolls[1]]


def test_a_character_comes_without_a_campaign_that_is_not_here(library, other):
    hero = add(library, campaign="elsewhere")
    take(other, file_of(library, hero.id))
    assert other.get(hero.id) == hero.but(campaign=None)


def test_a_file_brings_back_the_binned_and_mends_the_unreadable(library, wren):
    data = file_of(library, wren.id)
    delete(library, wren.id)
    assert standings(library, data) == {"Wren": "binned"}
    take(library, data)
    assert names(library) == ["Wren"]
    spoil(library, wren.id)
    assert standings(library, data) == {"Wren": "unreadable"}
    take(library, data, choices={wren.id: "theirs"})
    assert library.get(wren.id) == wren


def test_files_that_come_together_all_merge_in_any_order(library, other, wren, tmp_path):
    old = file_of(library, wren.id)
    change(library, wren.id, hp=1)
    change(other, wren.id, player="Jo")
    files = old, file_of(library, wren.id), file_of(other, wren.id)
    for number, order in enumerate(permutations(files)):
        with Library(tmp_path / str(number)) as third:
            take(third, *order)
            assert third.get(wren.id) == wren.but(hp=1, player="Jo")


def test_a_change_made_while_choosing_is_not_overwritten(library, other, wren):
    change(library, wren.id, hp=1)
    bundle = bundle_of(file_of(library, wren.id))
    candidates = review(other, bundle)
    change(other, wren.id, silver=999)
    before = contents(other.folder)
    with pytest.raises(Refused, match="changed while you were choosing"):
        import_bundle(other, bundle, candidates, Choices())
    assert contents(other.folder) == before


def test_an_import_that_fills_the_disk_leaves_nothing(library, other):
    portrait = library.add_portrait(picture())
    ids = [add(library, seed=seed, portrait=portrait).id for seed in range(10)]
    before = contents(other.folder)
    other.database.run("PRAGMA max_page_count = 1")
    with pytest.raises(Refused, match="disk is full"):
        take(other, file_of(library, *ids))
    assert contents(other.folder) == before


def test_differences_are_in_plain_words_and_show_no_secret():
    old = rolled(hp=4, silver=10, true_name="Ash")
    first, second, *rest = old.items
    new = old.but(
        hp=1,
        silver=1250,
        true_name="Ashwing",
        notes="x" * 99,
        rules=old.rules.but(rest="heals"),
        items=(second.but(magic=True), *rest, first.but(name="Lute")),
    )
    assert set(differences(old, new)) == {
        "HP: 4 → 1",
        "Silver: 10 → 1,250",
        "True name: changed",
        f"Notes: gains “{'x' * 99}”",
        "Rules, rest: binding → heals",
        "Items: gains Lute",
        f"Items: loses {first.name}",
        f"Items, {second.name}, magic: no → yes",
    }
