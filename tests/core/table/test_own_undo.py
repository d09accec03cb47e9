"""Each person undoes only their own steps, and a player's command leaves secrets alone."""

import pytest

from bedroll.core.audience import player
from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change
from bedroll.core.commands.command import Command, command
from bedroll.core.commands.running import run
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Hero
from bedroll.core.table import undo
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import Seat

from support.campaign import character, seated
from support.printing import BARROWS


@pytest.fixture
def table(library):
    names = ("Brakka", "Fen")
    return seated(
        library, BARROWS, [character(BARROWS, name, silver=100, items=()) for name in names]
    )


def seat(table, name):
    return SeatActions(table.library, Seat(table.id_of(name), name, "", False))


def gain(table, amount):
    return Command.of(gear.gain_silver, table["Brakka"], Amount(number=amount))


def test_the_gm_undoes_and_redoes_past_a_players_step(table, library):
    run(library, gain(table, 1))
    run(library, gain(table, 2))
    seat(table, "Brakka").send(gain(table, 40), None)
    run(library, gain(table, 4))
    silver = []
    for move in ["undo", "redo", "undo", "undo", "undo", "redo", "redo", "redo", "undo"]:
        getattr(undo, move)(library)
        silver.append(table["Brakka"].silver)
    assert silver == [143, 147, 143, 141, 140, 141, 143, 143, 141]


def test_a_seat_undoes_only_its_own(table, library):
    brakka = seat(table, "Brakka")
    brakka.send(gain(table, 5), None)
    run(library, gain(table, 20))
    with pytest.raises(Refused, match="Nothing to undo"):
        seat(table, "Fen").undo()
    brakka.undo()
    assert table["Brakka"].silver == 120
    assert library.journal(limit=1)[0].text.startswith("Taken back: ")
    with pytest.raises(Refused, match="Nothing to undo"):
        brakka.undo()
    assert undo.redo(library) is None


def test_a_gift_that_has_been_used_up_is_not_got_back(table):
    table.set("Brakka", items=(Item(id="p", name="Potion"),))
    brakka, fen = seat(table, "Brakka"), seat(table, "Fen")
    brakka.send(Command.of(gear.give_item, table["Brakka"], "p", to=table.id_of("Fen")), None)
    fen.send(Command.of(gear.drop, table["Fen"], table["Fen"].items[0].id), None)
    with pytest.raises(Refused, match="no longer has Potion"):
        brakka.undo()
    fen.undo()
    brakka.undo()
    assert (len(table["Brakka"].items), table["Fen"].items) == (1, ())


@command
def careless(hero: Hero) -> Change[Hero]:
    items = tuple(one.but(identified=True, spell=one.spell or "Wish") for one in hero.items)
    return Change(hero.but(gm_notes="", items=items), hero.model_dump_json())


def test_even_a_careless_command_neither_tells_nor_changes_a_secret(table, library):
    scroll = Item(name="Scroll", kind="scroll", spell="SECRET")
    table.set("Brakka", gm_notes="SECRET", items=(scroll,))
    before = table["Brakka"]
    assert "SECRET" not in run(library, Command.of(careless, before), actor=player(before.id)).label
    assert table["Brakka"] == before


def test_a_scroll_that_a_player_hands_over_keeps_its_spell(table):
    table.set(
        "Brakka", items=(Item(id="s", name="Scroll", kind="scroll", spell="Doom", quantity=2),)
    )
    table.set("Fen", items=(Item(name="Scroll", kind="scroll", spell="Hush"),), true_name="Ash")
    give = Command.of(gear.give_item, table["Brakka"], "s", to=table.id_of("Fen"), quantity=1)
    seat(table, "Brakka").send(give, None)
    assert [one.spell for one in (*table["Brakka"].items, *table["Fen"].items)] == [
        "Doom",
        "Hush",
        "Doom",
    ]
    assert table["Fen"].true_name == "Ash"
