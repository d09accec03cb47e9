"""What holds for every command, whoever sends it."""

import pkgutil
import subprocess
import sys
from importlib import import_module
from random import Random

import pytest

from bedroll import core
from bedroll.core.audience import TABLE, player
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step
from bedroll.core.commands import characters, editing
from bedroll.core.commands.command import Command, commands_in
from bedroll.core.content.packs import builtin
from bedroll.core.table.command_json import every_command, from_json, to_json

from support.commands import send


def stored(library, game_id="brigand", **fields):
    character = game(game_id).random(builtin(game(game_id).pack), Random(1)).but(**fields)
    library.commit(lambda: Step.create(character))
    return character


def note(character, field="notes", value="Owes the ferryman"):
    return Command.of(editing.set_field, character, "Notes", field, value)


def test_every_marked_function_can_be_sent_by_name():
    names = (one.name for one in pkgutil.walk_packages(core.__path__, "bedroll.core."))
    assert commands_in(*map(import_module, names)).keys() == every_command().keys()


@pytest.mark.parametrize("name", every_command())
def test_a_command_has_only_typed_arguments(name):
    assert every_command()[name].arguments.model_json_schema()["additionalProperties"] is False


def test_commands_and_views_load_no_qt():
    script = """
import sys
from bedroll.core import sample
from bedroll.core.table.command_json import every_command
from bedroll.core.storage.library import Library
from bedroll.core.views.viewer import Viewer
library = Library()
library.commit(sample.add)
for entry in library.listed("character"):
    assert Viewer(library).sheet(entry.id).panels and Viewer(library).offers(entry.id)
print(bool(every_command()), [name for name in sys.modules if "PySide" in name])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True []\n", "")


def test_a_player_changes_their_own_character(library):
    wick = stored(library)
    send(library, note(wick), actor=player(wick.id))
    assert library.get(wick.id).notes == "Owes the ferryman"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda own, other: note(other), "not your character"),
        (lambda own, other: note(own, "gm_notes"), "Only the GM"),
        (lambda own, other: Command.of(editing.delete, own), "Only the GM"),
        (lambda own, other: note(own, "campaign", "elsewhere"), "can't be edited"),
    ],
)
def test_a_player_goes_no_further(library, make, message):
    own, other = stored(library, gm_notes="A spy"), stored(library)
    with pytest.raises(Refused, match=message):
        send(library, make(own, other), actor=player(own.id))
    assert (library.get(own.id), library.get(other.id)) == (own, other)


def test_the_table_screen_sends_nothing(library):
    with pytest.raises(Refused):
        send(library, note(stored(library)), actor=TABLE)


def test_a_command_for_a_deleted_record_does_not_bring_it_back(library):
    wick = stored(library)
    late = note(wick)
    send(library, Command.of(editing.delete, wick))
    with pytest.raises(Refused, match="no longer"):
        send(library, late)
    assert library.entry(wick.id) is None


@pytest.mark.parametrize("game_id", GAMES)
def test_no_game_takes_another_games_commands(library, game_id):
    other = stored(library, next(id for id in GAMES if id != game_id))
    for kind in game(game_id).commands().values():
        with pytest.raises(Refused, match=r"can't be done with|is not a campaign"):
            send(library, Command(kind, other.id, {}))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "os.system"}, "no command called"),
        ({"record": ""}, "Record"),
        ({"arguments": {"cause": ["a", "list"]}}, "Cause"),
        ({"arguments": {"blame": "Osk"}}, "Blame"),
    ],
)
def test_bad_json_is_refused_by_its_cause(library, change, message):
    wick = stored(library)
    with pytest.raises(Refused, match=message):
        send(library, from_json(to_json(Command.of(characters.die, wick)) | change))
    assert library.get(wick.id) == wick
