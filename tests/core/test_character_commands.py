"""The commands that characters of every game have, sent as JSON."""

import pytest

from bedroll.core.audience import Audience
from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.commands import characters as actions
from bedroll.core.commands.command import Command, commands_in
from bedroll.core.commands.running import run
from bedroll.core.content.rulebook import rulebook
from bedroll.core.storage.library import Library
from bedroll.core.views.character_menu import character_menu
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer

from support.campaign import character, seated
from support.commands import send, warnings
from support.library import add
from support.offers import command_of

pytestmark = pytest.mark.parametrize("game", GAMES)

MISAPPLIED = [
    (actions.die, {}, "dead", "dead already"),
    (actions.retire, {}, "dead", "dead already"),
    (actions.revive, {}, "alive", "in play already"),
    (actions.remove_portrait, {}, "alive", "no portrait"),
    (actions.choose_house_rule, {"ruling": "flight", "reading": "yes"}, "alive", "no such"),
]


@pytest.fixture
def library():
    with Library() as opened:
        yield opened


def test_each_command_is_refused_where_it_does_not_apply(library, game):
    covered = {actions.duplicate, *(function for function, *_ in MISAPPLIED)}
    assert covered == {one.function for one in commands_in(actions).values()}
    for function, arguments, status, words in MISAPPLIED:
        wren = add(library, character(game, "Wren", status=status))
        with pytest.raises(Refused, match=words):
            send(library, Command.of(function, wren, **arguments))
    with pytest.raises(Refused, match="Only the GM"):
        send(library, Command.of(actions.duplicate, wren), actor=Audience("player", wren.id))


def test_the_menu_records_a_death_and_then_offers_the_way_back(library, game):
    id = add(library, character(game, "Wren")).id

    def offer(label):
        return next(one for one in character_menu(library.get(id)) if one and one.label == label)

    send(library, command_of(offer("Record a death…"), Viewer(library), cause="A troll"))
    assert (library.get(id).status, library.get(id).cause_of_death) == ("dead", "A troll")
    send(library, offer("Bring back into play").command)
    assert library.get(id).status == "alive"


def test_a_house_rule_is_a_character_s_own_only_outside_a_campaign(library, game):
    ruling = rulebook(game).switches[0]
    other = ruling.readings[1]
    wren = add(library, character(game, "Wren"))
    send(library, Command.of(actions.choose_house_rule, wren, ruling.id, other.id))
    assert ruling.reading(library.get(wren.id).rules) == other
    member = seated(library, game)["Fen"]
    with pytest.raises(Refused, match="for all of The Long Road"):
        send(library, Command.of(actions.choose_house_rule, member, ruling.id, other.id))


def test_the_dead_roll_heal_and_rest_with_a_warning(library, game):
    wren = add(library, character(game, "Wren"))
    assert not warnings(send(library, Command.of(actions.die, wren)))
    viewer = Viewer(library)
    sheet = viewer.sheet(wren.id)
    roll = sheet.panel("attributes").rows[0].offer.command
    heal = sheet.health.heal.given(amount=Amount(number=1))
    for command in roll, heal:
        assert warnings(run(library, command))[0].startswith("Wren is dead")
    asks = [one.ask for one in sheet.tools if one.label == "Rest"]
    assert OpenForm(asks[0], viewer).form.warnings[0].startswith("Wren is dead")
