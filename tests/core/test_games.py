"""What every game owes the rest of Bedroll."""

import json
from typing import get_args

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game, game_id
from bedroll.core.base.record import edit
from bedroll.core.commands.characters import duplicate
from bedroll.core.content.packs import builtin
from bedroll.core.content.reference import articles
from bedroll.core.content.rulebook import rulebook

from support.characters import rolled


@pytest.fixture(params=GAMES)
def id(request):
    return request.param


def test_a_game_answers_to_each_of_its_names(id):
    listing = GAMES[id]
    assert {game_id(name) for name in (id, listing.short_name.upper(), listing.title)} == {id}


@pytest.mark.parametrize("level", [1, 4, 10])
def test_random_characters_are_legal_and_survive_storage(id, level):
    for seed in range(15):
        character = rolled(id, seed, level)
        assert list(game(id).problems(character)) == []
        assert game(id).character.model_validate_json(character.model_dump_json()) == character


def test_a_seed_repeats_its_character(id):
    first, second = rolled(id, 7), rolled(id, 7)
    assert (first.name, game(id).facts(first)) == (second.name, game(id).facts(second))
    assert first.id != second.id


def test_facts_are_json_with_the_common_keys(id):
    facts = json.loads(json.dumps(game(id).facts(rolled(id))))
    assert {"attributes", "hp", "armor", "skills", "spells", "items"} <= set(facts)


def test_every_attribute_has_odds(id):
    character = rolled(id)
    labels = {roll.label for roll in game(id).odds(character)}
    assert set(game(id).facts(character)["attributes"]) <= labels


def test_switches_and_house_rules_are_the_same_list(id):
    fields = game(id).house_rules.model_fields
    switches = {ruling.id: [one.id for one in ruling.readings] for ruling in rulebook(id).switches}
    assert switches == {name: list(get_args(field.annotation)) for name, field in fields.items()}
    assert all(field.default == switches[name][0] for name, field in fields.items())


def test_the_reference_holds_every_entry_and_ruling(id):
    pack = builtin(game(id).pack)
    titles = {article.title for article in articles(pack, game(id).house_rules())}
    assert {entry.name for table in pack.tables() for entry in getattr(pack, table)} <= titles
    assert {ruling.title for ruling in rulebook(id).rulings} <= titles


def test_a_change_is_validated(id):
    with pytest.raises(Refused, match="HP should be at least 0"):
        rolled(id).but(hp=-9)
    with pytest.raises(Refused, match="Name should have at least 1"):
        rolled(id).but(name=" \x1f ")
    with pytest.raises(Refused, match="Name should have at most 300"):
        rolled(id).but(name="\u0958" * 300)  # each of these is two letters once composed
    with pytest.raises(Refused, match="Extra"):
        rolled(id).but(nmae="Wren")


def test_an_edit_never_writes_a_secret_in_the_journal(id):
    character = rolled(id)
    for field in character.secrets - {"notebook"}:
        assert "Moth" not in edit(character, "Secret", **{field: "Moth"}).line


def test_a_duplicate_is_the_same_but_for_who_it_is(id):
    character = rolled(id)
    copy = duplicate(character).state
    assert copy.id != character.id
    assert copy.but(id=character.id, name=character.name) == character
