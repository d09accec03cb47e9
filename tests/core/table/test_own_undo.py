"""Each person undoes only their own steps, and a player's command leaves secrets alone."""

from random import Random

import pytest

from bedroll.core.audience import player
from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change
from bedroll.core.campaign import entries
from bedroll.core.commands.command import Command, command
from bedroll.core.commands.editing import set_field
from bedroll.core.commands.running import run, step_for
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Hero
from bedroll.core.inventory import commands as inventory
from bedroll.core.notes import notebook
from bedroll.core.table import undo
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import Seat

from support.campaign import character, seated
from support.library import add, file_of, take, tell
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
    return Command.of(inventory.gain_money, table["Brakka"], Amount(number=amount))


def test_the_gm_undoes_and_redoes_past_a_players_step(table, library):
    run(library, gain(table, 1))
    run(library, gain(table, 2))
    seat(table, "Brakka").send(gain(table, 40), None)
    run(library, gain(table, 4))
    silver = []
    for move in ["undo", "redo", "undo", "undo", "undo", "redo", "redo", "redo", "undo"]:
        getattr(undo, move)(library)
        silver.append(table["Brakka"].silver)
    assert silver == [143, 147, 143, 141, 140, 141, 143, 147, 143]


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


def test_a_phones_tap_does_not_end_the_gms_redo(table, library):
    run(library, Command.of(entries.add_to_notes, table.campaign, "The reeve lies"))
    run(library, gain(table, 7))
    undo.undo(library)
    undo.undo(library)
    seat(table, "Brakka").send(gain(table, 40), None)
    undo.redo(library)
    assert table.campaign.notes == "The reeve lies"
    assert undo.redo(library).label == undo.undo_label(library)
    assert table["Brakka"].silver == 147
    assert undo.redo(library) is None
    undo.undo(library)
    assert table["Brakka"].silver == 140


def test_a_seat_redoes_its_own_with_the_same_dice(table, library):
    brakka = seat(table, "Brakka")
    brakka.send(Command.of(inventory.gain_money, table["Brakka"], read_amount("9d6")), None)
    silver, (line,) = table["Brakka"].silver, library.journal(limit=1)
    brakka.undo()
    undo.redo(library, table.id_of("Brakka"))
    assert library.journal(limit=1) == [line]
    brakka.undo()
    run(library, gain(table, 1000))
    assert undo.redo_label(library) is None
    undo.redo(library, table.id_of("Brakka"))
    assert table["Brakka"].silver == silver + 1000
    assert library.journal(limit=1)[0][2:] == line[2:]
    brakka.undo()
    brakka.send(gain(table, 1), None)
    assert undo.redo(library, table.id_of("Brakka")) is None


def test_a_file_sent_between_an_undo_and_its_redo_still_merges(table, library, other):
    brakka = seat(table, "Brakka")
    brakka.send(gain(table, 5), None)
    brakka.undo()
    take(other, file_of(library, table.id))
    undo.redo(library, table.id_of("Brakka"))
    run(other, gain(table, 20))
    take(library, file_of(other, table.id))
    assert table["Brakka"].silver == 125
    assert not any("Taken back" in line.text for line in library.journal())


def test_a_redo_that_no_longer_fits_is_refused_and_still_waits(table, library):
    table.set("Brakka", name="Brakka the Bold")
    undo.undo(library)
    brakka = seat(table, "Brakka")
    brakka.send(Command.of(set_field, table["Brakka"], "Name", "name", "Bra"), None)
    with pytest.raises(Refused, match=r"Can’t redo .* Name changed again"):
        undo.redo(library)
    brakka.undo()
    undo.redo(library)
    assert table["Brakka the Bold"]


def test_an_undone_creation_waits_for_redo_and_then_goes_to_the_bin(table, library):
    made = add(library, name="Osk")
    undo.undo(library)
    seat(table, "Brakka").send(gain(table, 1), None)
    undo.redo(library)
    assert library.get(made.id) == made
    undo.undo(library)
    seat(table, "Brakka").send(gain(table, 1), None)
    run(library, gain(table, 1))
    assert library.entry(made.id, binned=True)


def test_an_import_is_redone_whole_after_a_phones_step(table, library, other):
    osk = add(other, name="Osk")
    tell(other, osk.id, "Found a bell")
    data = file_of(other, osk.id, journal=True)
    take(library, data)
    told = [line.text for line in library.journal(record=osk.id)]
    undo.undo(library)
    seat(table, "Brakka").send(gain(table, 1), None)
    undo.redo(library)
    assert [line.text for line in library.journal(record=osk.id)] == told
    assert take(library, data) is None


@pytest.mark.parametrize("on_phone", [True, False])
def test_undo_on_a_sheet_takes_back_play_and_never_erases_writing(table, library, on_phone):
    actor = table.id_of("Brakka") if on_phone else ""

    def send(command):
        return seat(table, "Brakka").send(command, None) if on_phone else run(library, command)

    label = send(gain(table, 5)).label
    send(Command.of(set_field, table["Brakka"], "Notes", "notes", "Owes Fen"))
    send(Command.of(notebook.add_page, table["Brakka"], "Clues", "A bell"))
    assert undo.undo_label(library, actor) == label
    undo.undo(library, actor)
    page = table["Brakka"].notebook[0]
    assert (table["Brakka"].silver, table["Brakka"].notes, page.notes) == (
        100,
        "Owes Fen",
        "A bell",
    )
    send(Command.of(notebook.write_page, table["Brakka"], page.id, "A bell, cracked"))
    undo.redo(library, actor)
    assert (table["Brakka"].silver, table["Brakka"].notebook[0].notes) == (105, "A bell, cracked")
    send(Command.of(set_field, table["Brakka"], "Notes", "notes", ""))
    undo.undo(library, actor)
    assert (table["Brakka"].silver, table["Brakka"].notes) == (105, "Owes Fen")


@pytest.mark.parametrize("seed", range(4))
def test_three_people_undo_and_redo_among_one_another(table, library, seed):
    chance, id = Random(seed), table.id_of("Brakka")
    done, undone = ({actor: [] for actor in ("", "one", "two")} for _ in range(2))
    for amount in range(1, 70):
        actor, move = chance.choice(list(done)), chance.choice("gguuurr")
        if move == "g":
            step = step_for(library, gain(table, amount), RolledDice())
            library.commit(lambda step=step: step, actor=actor)
            done[actor].append(amount)
            undone[actor].clear()
        elif move == "u" and done[actor]:
            undo.undo(library, actor)
            undone[actor].append(done[actor].pop())
        elif move == "r":
            assert bool(undo.redo(library, actor)) == bool(undone[actor])
            done[actor] += undone[actor][-1:]
            del undone[actor][-1:]
        assert library.get(id).silver == 100 + sum(map(sum, done.values()))


def test_a_gift_that_has_been_used_up_is_not_got_back(table):
    table.set("Brakka", items=(Item(id="p", name="Potion"),))
    brakka, fen = seat(table, "Brakka"), seat(table, "Fen")
    brakka.send(Command.of(inventory.give, table["Brakka"], "p", to=table.id_of("Fen")), None)
    fen.send(Command.of(inventory.drop, table["Fen"], table["Fen"].items[0].id), None)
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
    give = Command.of(inventory.give, table["Brakka"], "s", to=table.id_of("Fen"), quantity=1)
    seat(table, "Brakka").send(give, None)
    assert [one.spell for one in (*table["Brakka"].items, *table["Fen"].items)] == [
        "Doom",
        "Hush",
        "Doom",
    ]
    assert table["Fen"].true_name == "Ash"
