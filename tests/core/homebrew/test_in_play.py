"""Homebrew entries from the shelf, through the rules, the odds and the printed sheet."""

import json
from fractions import Fraction
from random import Random
from typing import Literal, get_args, get_origin

import pytest
from pydantic import ValidationError

from bedroll.__main__ import main
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import Model, new_id
from bedroll.core.content.packs import PackEntry, builtin, merged
from bedroll.core.games.barrows.content import named
from bedroll.core.games.barrows.rules import kit
from bedroll.core.homebrew import installed_packs
from bedroll.core.homebrew.editing import open_tables
from bedroll.core.storage.library import Library

from support.barrows import hero
from support.brigand import attacked, brigand, offers
from support.homebrew import example, shelve
from support.library import add
from support.printing import read, words


@pytest.fixture
def library(home):
    for game_id in GAMES:
        shelve(home, example(game_id).read_bytes(), f"{game_id}.toml")
    with Library() as library:
        yield library


def wrecker(library):
    content = installed_packs.content(library, "brigand")
    return brigand(named(content.weapons, "Boathook"), named(content.spells, "Sea Fret"))


def fenwalker(library):
    content = installed_packs.content(library, "beasts-and-barrows")
    made = hero(kit.item_from(named(content.gear, "Eel spear")))
    return made.but(
        skills=[named(content.skills, "Boating")], abilities=[named(content.abilities, "Mudskin")]
    )


def output(capsys, *arguments):
    assert main([str(word) for word in arguments]) == 0
    return capsys.readouterr().out


def test_the_tray_offers_a_homebrew_weapons_specials(library):
    on_offer = offers(attacked(wrecker(library), "Boathook", "1233"))
    assert set(on_offer) == {"Trip", "Hook the shield"}


def test_the_odds_cover_homebrew(library, capsys):
    add(library, wrecker(library))
    add(library, fenwalker(library))
    sheets = json.loads(output(capsys, "odds", "--all", "--json"))
    rolls = {roll["label"]: roll for sheet in sheets for roll in sheet["rolls"]}
    assert rolls["Boathook"]["dice"] == 4
    assert 0 < Fraction(rolls["Boathook"]["chances"]["run3"]) < 1
    assert (rolls["Sea Fret"]["dice"], rolls["Sea Fret"]["target"]) == (2, 7)
    assert rolls["Boating"]["edge"] == "advantage"


def test_the_printed_sheet_has_homebrew(library, capsys, tmp_path):
    add(library, wrecker(library))
    add(library, fenwalker(library))
    output(capsys, "pdf", "--all", "-o", tmp_path / "out.pdf")
    printed = words(read((tmp_path / "out.pdf").read_bytes())).casefold()
    for name in ("Boathook", "Hook the shield", "Sea Fret", "Eel spear", "Boating", "Mudskin"):
        assert "".join(name.casefold().split()) in "".join(printed.split())


@pytest.mark.parametrize("make", [wrecker, fenwalker])
def test_changing_or_removing_a_pack_leaves_characters_as_they_were(library, home, capsys, make):
    character = make(library)
    add(library, character)

    def everything():
        return output(capsys, "show", "--all") + output(capsys, "odds", "--all")

    before = everything()
    path = home / "packs" / f"{character.game}.toml"
    path.write_bytes(path.read_bytes().replace(b"damage = ", b"damage = 1"))
    assert everything() == before
    path.unlink()
    assert everything() == before
    with Library() as reopened:
        assert reopened.get(character.id) == character


def test_an_export_carries_homebrew_to_a_machine_without_the_pack(
    library, capsys, tmp_path, monkeypatch
):
    characters = [wrecker(library), fenwalker(library)]
    for character in characters:
        add(library, character)
    output(capsys, "export", "--all", "-o", tmp_path / "party.bedroll")
    monkeypatch.setenv("BEDROLL_HOME", str(tmp_path / "elsewhere"))
    output(capsys, "import", tmp_path / "party.bedroll")
    with Library() as elsewhere:
        assert [elsewhere.get(character.id) for character in characters] == characters


def wild(kind, random):
    """An entry or special with each field at one of its extremes, or left alone."""
    fields = {"id": new_id()} if issubclass(kind, PackEntry) else {}
    for name, field in kind.model_fields.items():
        if name != "id" and (field.is_required() or random.random() < 0.6):
            fields[name] = wild_value(field.annotation, field.metadata, random)
    try:
        return kind(**fields)
    except ValidationError:  # Some extremes are not allowed together.
        return wild(kind, random)


def wild_value(kind, limits, random):
    members = get_args(kind)
    if kind is bool:
        return random.random() < 0.5
    if kind is int:
        ends = [getattr(one, end) for one in limits for end in ("ge", "le") if hasattr(one, end)]
        return random.choice([*ends, 1, 2])
    if get_origin(kind) is Literal:
        return random.choice(members)
    if get_origin(kind) is tuple:
        return [wild_value(members[0], (), random) for _ in range(random.randint(1, 4))]
    if type(None) in members:
        return wild_value(members[0], (), random)
    if isinstance(kind, type) and issubclass(kind, Model):
        return wild(kind, random)
    return random.choice(["Shield", "Salt & <b>iron", "x", "long " * 59]) + str(random.random())[:4]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_pack_may_hold_gives_legal_characters_with_odds_and_a_sheet(game_id, seed):
    rules, random = game(game_id), Random(seed)
    tables = open_tables(rules.pack).items()
    pack = rules.pack(
        name="Wild", **{table: [wild(kind, random) for _ in range(30)] for table, kind in tables}
    )
    character = rules.random(merged([builtin(rules.pack), pack]), random, 1 + seed % 4)
    # An ability may teach more cantrips than any list holds. The player makes up the rest.
    assert [one for one in rules.problems(character) if "cantrips still" not in one] == []
    assert all(
        0 <= chance <= 1 for roll in rules.odds(character) for chance in roll.chances.values()
    )
    assert character.name in repr(game(game_id).describe(character))
