"""Gear as people type it, through each command that takes a line of it."""

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.campaign import plans, treasure
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions.gear import sell_named
from bedroll.core.games.brigand.actions.gear import reveal
from bedroll.core.games.brigand.creation import drafts
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.inventory.commands import add_typed
from bedroll.core.written.answer import Answer

from support.barrows import gear, hero
from support.brigand import brigand
from support.campaign import seated
from support.commands import send, warnings
from support.printing import BARROWS, BRIGAND

each_game = pytest.mark.parametrize("game_id", GAMES)


def stacks(holder):
    return [(one.name, getattr(one, "quantity", 1)) for one in holder.items]


@each_game
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2d4 gems", ["Gems ×2d4"]),
        ("2 eggs and 1-3 pearls", ["Eggs ×2", "Pearls ×d3"]),
        ("d6 slashing", ["D6 slashing"]),
        ("a dozen eggs, bolts 12", ["Eggs ×12", "Bolts ×12"]),
        ("Gems: 3\n- [x] 2 eggs", ["Gems ×3", "Eggs ×2"]),
        ("5 gallon keg", ["5 gallon keg"]),
        ("Silver: 40", ["40 MONEY"]),
    ],
)
def test_a_count_is_read_wherever_it_is_written(library, game_id, text, expected):
    read = game(game_id).read_gear(text, content(library, game_id)).reading.understood
    assert [one.replace(game(game_id).inventory().money, "MONEY") for one in read] == expected


def test_a_measure_that_did_not_count_is_shown(library):
    read = game(BARROWS).read_gear("5 days of rations", content(library, BARROWS)).reading
    assert read[:2] == (("Rations",), ("5 days of rations",))


@each_game
def test_dice_for_a_count_are_rolled_as_the_things_are_added(library, game_id):
    table = seated(library, game_id)
    send(library, Command.of(add_typed, table["Fen"], "2d4 gems"), (2, 3))
    assert ("Gems", 5) in stacks(table["Fen"])
    send(library, Command.of(treasure.find_named, table, table.id, "d6 pearls"), (4,))
    assert stacks(table.campaign) == [("Pearls", 4)]
    plan = table.add("plan", name="Tonight", encounters=[{"id": "e", "name": "Weir"}])
    send(library, Command.of(plans.add_loot, table, plan.id, "e", "d6 rings"), (2,))
    assert stacks(library.get(plan.id).encounters[0]) == [("Rings", 2)]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("2 rations for 3s", [("Rations", 1), ("Torches", 2)]),
        ("a ration for 3", [("Rations", 2), ("Torches", 2)]),
        ("two Rations for 3 silver", [("Rations", 1), ("Torches", 2)]),
        ("torch x4 for 3", [("Rations", 3), ("Torches", 1)]),
    ],
)
def test_a_thing_is_sold_in_the_words_that_add_it(library, text, left):
    table = seated(library, BARROWS, [hero(gear("Rations", 3), gear("Torches", 2))])
    send(library, Command.of(sell_named, table["Tam"], text))
    assert (table["Tam"].silver, stacks(table["Tam"])) == (3, left)


@pytest.mark.parametrize(
    ("text", "message"),
    [("3 torches for 1", "4 at a time"), ("torches for 3 gp", "how much"), ("elk for 1", "has no")],
)
def test_a_sale_is_not_guessed_at(library, text, message):
    table = seated(library, BARROWS, [hero(gear("Torches", 2))])
    with pytest.raises(Refused, match=message):
        send(library, Command.of(sell_named, table["Tam"], text))


def test_each_kind_of_thing_takes_one_mystery_item(library):
    table = seated(library, BRIGAND, [brigand().but(items=(), open_items=3)])

    def name(text):
        return send(library, Command.of(reveal, table["Osk"], text))

    assert not warnings(name("2 candles, chalk"))
    assert (stacks(table["Osk"]), table["Osk"].open_items) == ([("Candles", 2), ("Chalk", 1)], 1)
    for text, message in ("a pot, a pan", "has 1 left"), ("9 coins", "purse"), (" ", "a name"):
        with pytest.raises(Refused, match=message):
            name(text)
    assert "no weapon or armor" in warnings(name("chainmail"))[0]
    with pytest.raises(Refused, match="has been named"):
        name("ladder")


def test_the_wizard_reads_a_useful_thing_as_plain_gear():
    made = drafts.build(drafts.Draft(useful=("2 torches (damp)", "Sword", "")))
    assert (stacks(made)[-2:], made.open_items) == ([("Torches", 2), ("Sword", 1)], 1)
    assert not made.weapons


@pytest.mark.parametrize(
    ("game_id", "text", "expected"),
    [
        (BARROWS, "+1 sword", ["+1 sword · d6+2"]),
        (BARROWS, "rope, sword +1, Mace (+2)", ["Rope", "Sword +1 · d6+2", "Mace (+2) · d6+3"]),
        (BARROWS, "Rapier, +1; +2 chain mail", ["Rapier, +1 · d6+2", "+2 chain mail · armor 4"]),
        (BARROWS, "2 +1 daggers, shield -1", ["+1 daggers ×2 · d6+1", "Shield -1"]),
        (BARROWS, "+1 flaming axe of doom", ["+1 flaming axe of doom · d6+2"]),
        (BARROWS, "+1 sword (d6+5)", ["+1 sword · d6+5"]),
        (BARROWS, "sword +1, +3 vs dragons", ["Sword +1 · d6+2"]),
        (BARROWS, "+1 ring, +1 rope", ["+1 ring", "+1 rope"]),
        (BRIGAND, "+1 sword", ["+1 sword · str + 3d6 · damage 5"]),
        (BRIGAND, "+2 chain mail, helm +1", ["+2 chain mail · armor 6", "Helm +1 · armor 4"]),
    ],
)
def test_a_bonus_adds_to_a_weapon_s_damage_or_to_armor(library, game_id, text, expected):
    read = game(game_id).read_gear(text, content(library, game_id))
    assert list(read.reading.understood) == expected


def test_a_bonus_is_read_on_a_sheet_too(library):
    def copied(game_id, section, text):
        answers = [Answer("line", text, section)]
        return game(game_id).sheet_reader().new(answers, content(library, game_id), "x").character

    (sword,) = copied(BARROWS, "weapons", "Sword +1").items
    assert (sword.kind, sword.damage, sword.magic) == ("weapon", 2, True)
    assert copied(BRIGAND, "weapons", "Sword +1").weapons[0].weapon.damage == 5
