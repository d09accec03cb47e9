"""Brigand played by its views and commands alone, each command passed through JSON."""

import subprocess
import sys
from random import Random

import pytest

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import fights
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.games.brigand import tray_commands
from bedroll.core.games.brigand.actions import (
    advancing,
    editing,
    gear,
    health,
    rolls,
    using,
)
from bedroll.core.games.brigand.campaign import actions, foe_turns, hits
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.state import Condition
from bedroll.core.inventory import commands as inventory
from bedroll.core.views.offers import Offer

from support.brigand import Seat, brigand, entry, every_offer, item
from support.campaign import BRIGAND, seated
from support.commands import send, warnings


def test_wick_the_would_be_wizard(library):
    wick = Seat(library, brigand("Firebolt", "Leather", scores=(1, 1, 2, 2), hp=1, name="Wick"))
    wick.take("Roll Firebolt", "3 3")
    wick.take("Choose: Set afire")
    assert "5 damage, less armor. The target burns for 2" in wick.view.result.detail
    wick.take("Roll Firebolt", "6 4")
    assert (wick.view.result.verdict, wick.hero.lost) == ("Fumble: it goes awry", ())
    wick.take("Roll Firebolt", "1 2")
    assert wick.view.panel("talents").rows[0].faded

    wick.take("Double")
    assert wick.view.health.foresee(2) == (0, "2 × 2 − armor 2 = 2 damage: this kills you")
    wick.take("Double")
    wick.hit("2")
    assert "stays lost until a new day" in warnings(wick.take("Memorize Firebolt again"))[0]
    wick.take("Advance", spirit=3)
    wick.take("Advance", "6", button="Roll 1d8 HP")
    wick.take("Loot", entry="spell:flight")
    wick.take("3 mystery items", name="Chalk")
    hero = wick.hero
    assert (hero.attributes.spirit, hero.hp, hero.max_hp, hero.advances) == (5, 7, 7, 2)
    assert [spell.name for spell in hero.spells] == ["Firebolt", "Flight"]
    assert (hero.gear[-1].name, hero.open_items) == ("Chalk", 2)


def test_marta_the_duellist(library):
    owns = "Sabre", "Knife", "Emergency medical aid"
    marta = Seat(library, brigand(*owns, scores=(2, 3, 3, 2), hp=2, name="Marta"))
    marta.take("Roll Initiative", "11")
    assert marta.view.result.verdict == "The foes act first"
    marta.take("Roll Sabre + Knife, more dice", "123445")
    assert [bool(row.offer) for row in marta.view.result.choices] == [True, False, True, True]
    marta.take("Choose: Second attack")
    marta.take("Roll the extra attack", "223456")
    marta.take("Knife breaks")
    assert item(marta.hero, "Knife").broken

    marta.take("Next turn")
    marta.take("Roll Sabre", "23455")
    marta.take("Choose: Use as a shield")
    marta.hit("d6+1", "3")
    assert (marta.armor, marta.hero.hp) == (3, 1)
    marta.take("Next turn")
    marta.take("End turn")
    assert marta.armor == 0

    marta.take("Roll with con: 3 dice, success 42%", "245")
    marta.take("Retry with +1 die: 52%", "1246")
    marta.take("Heal someone…", amount=Amount(number=3))
    marta.take("Add armor", entry="armor:helmet")
    marta.send(marta.view.panel("pack").rows[0].amount.given(amount=read_amount("+1,250")))
    marta.take("Advance", "5", button="Roll 1d8 HP", text="Found the miller's son")
    hero = marta.hero
    assert (hero.hp, hero.max_hp, marta.armor, hero.coins) == (7, 7, 3, 1250)
    assert hero.deeds[0].text == "Found the miller's son"


def test_osk_the_axeman(library):
    osk = Seat(library, brigand("Greataxe", "Helmet", scores=(3, 3, 1, 2)))
    osk.take("Roll Greataxe", "2345556")
    osk.take("Choose: Explode 5 5 5", "11246")
    assert osk.view.result.verdict == "Double: 12 damage"
    assert [die.face for die in osk.view.result.dice if die.look == "spent"] == [5, 5, 5]
    osk.hit("8")
    for name in ("Bleeding: 2 damage a turn", "Next turn", "End fight", "Next turn"):
        osk.take(name)
    assert (osk.hero.hp, osk.hero.conditions) == (1, ())
    osk.take("Rest", given=Amount(number=4))

    osk.take("Loot", entry="armor:leather")
    assert "takes both hands" in warnings(osk.take("Loot", entry="armor:shield"))[0]
    osk.take("Break")
    osk.take("Ignore it for the next hit")
    osk.hit("7")
    assert (osk.hero.hp, osk.armor, osk.switches) == (1, 6, frozenset())
    osk.take("Break the shield: take 0, back to 5 HP")
    assert (osk.hero.hp, osk.armor) == (5, 3)


def test_some_of_a_stack_is_given_away(library):
    fen = Seat(library, brigand(name="Fen"))
    osk = Seat(library, brigand().but(items=[Gear(name="Torch", quantity=3)]))
    osk.send(Command.of(inventory.give, osk.id, osk.hero.gear[0].id, fen.id, 2))
    assert [seat.hero.gear[0].quantity for seat in (osk, fen)] == [1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_every_command_that_the_sheet_offers_is_accepted(library, seed):
    random = Random(seed)
    owns = "Hand Axe", "Spear", "Crossbow", "Shield", "Detect Magic", "Forage herbs"
    seat = Seat(library, brigand(*owns, hp=40))
    for _ in range(120):
        view = seat.view
        follow_ups = [*view.result.offers, *(row.offer for row in view.result.choices)]
        offers = [*every_offer(view), *filter(None, follow_ups * 10)]
        kept = [one for one in offers if one.command and one.label not in ("Drop", "Remove")]
        assert run(library, random.choice(kept).command, RolledDice(random)).changes


LESS_THAN_NONE = Amount(number=-1)
MISPLACED = {
    advancing.remove_deed: ["none"],
    advancing.set_score: ["str", 0],
    advancing.record_deed: ["nap"],
    advancing.take_hp: ["none"],
    advancing.take_points: [],
    editing.attack_with: ["sword", "spirit"],
    editing.edit_item: ["sword", None, None, 3],
    editing.edit_skill: [entry("Track")],
    editing.edit_spell: [entry("Flight")],
    editing.forget_skill: ["track"],
    editing.forget_spell: ["flight"],
    editing.invent_gear: [""],
    gear.invent: ["pets"],
    gear.reveal: ["Chalk"],
    gear.set_state: ["sword", "worn", True],
    gear.study_scroll: ["sword"],
    gear.take_loot: ["weapon:hands"],
    using.use_item: ["sword"],
    gear.wield: ["hands", True],
    health.add_condition: [Condition(name="Prone")],
    health.break_shield: [],
    health.clear_condition: ["Stunned"],
    health.end_turn: [],
    health.invent_condition: [""],
    health.lose_spell: ["flight"],
    health.memorize: ["sleep"],
    health.regain_hp: [LESS_THAN_NONE],
    health.rest: [LESS_THAN_NONE],
    health.set_number: ["max_hp", Amount()],
    health.take_damage: [LESS_THAN_NONE],
    health.treat: ["osk", Amount(number=1)],
    hits.land: ["none", "guard"],
    rolls.attack: ["dual:dice"],
    rolls.cast: ["flight"],
    rolls.choose_outcome: ["sight"],
    rolls.dismiss: ["none"],
    rolls.extra_attack: [],
    rolls.hit_self: [],
    rolls.recall: ["none"],
    rolls.retry: [],
    rolls.roll_test: ["wis"],
    rolls.use_skill: ["track"],
    tray_commands.choose_special: [0],
    tray_commands.explode: [(4, 4)],
    tray_commands.take_back_special: [0],
}
MISPLACED_IN_A_CAMPAIGN = {
    actions.break_piece: ["guard", "0"],
    actions.new_round: ["nobody"],
    actions.new_round_as_rolled: ["nobody"],
    actions.other_side: [],
    actions.surprise: ["wolves"],
    actions.test_everyone: ["wis"],
    actions.mark_acted: ["nobody", True],
    foe_turns.foe_acts: ["guard", "extra_attack", {}],
    foe_turns.attack_together: [("osk",)],
    foe_turns.give_weapon: [("guard",), "Spoon"],
    actions.rest: [()],
    hits.apply_roll: ["osk", ["guard"]],
    hits.take_back: ["osk", "guard"],
    hits.hit_ally: ["osk", "osk"],
}
ALWAYS_APPLY = (health.end_fight, health.new_day, health.begin_turn, rolls.initiative)


@pytest.mark.parametrize("function", MISPLACED | MISPLACED_IN_A_CAMPAIGN, ids=lambda f: f.__name__)
def test_a_command_where_it_does_not_apply_is_refused_or_warned_of(library, function):
    hero = brigand("Sword", "Sleep")
    sword, prone = hero.items[0].but(id="sword"), Condition(name="Prone")
    table = seated(
        library, BRIGAND, [hero.but(id="osk", items=[sword], open_items=0, conditions=[prone])]
    )
    table.do(fights.add_foes, "Guard", 5)
    table.store(table.fight.but(foes=[table.foe("Guard").but(id="guard")]))
    if function in MISPLACED:
        command = Command.of(function, "osk", *MISPLACED[function])
    else:
        command = Command.of(function, table.id, *MISPLACED_IN_A_CAMPAIGN[function])
    try:
        objections = warnings(send(library, command, "2 3"))
    except Refused as refusal:
        objections = [str(refusal)]
    assert objections


def test_those_tables_cover_every_command():
    listed = {*MISPLACED, *MISPLACED_IN_A_CAMPAIGN, *ALWAYS_APPLY}
    assert listed == {one.function for one in GAME.commands().values()}


def test_each_roll_has_one_short_name(library):
    seat = Seat(library, brigand("Spear", "Knife", "Sleep", "Track"))
    offers = [one for one in seat.viewer.offers(seat.id) if isinstance(one, Offer)]
    names = [name for one in offers for name in one.short_names]
    assert len(names) == len(set(names))
    assert {"Spear", "Sleep", "Track", "Strength", "str", "Hands"} <= set(names)


def test_the_commands_and_views_load_no_qt():
    code = (
        "import sys, bedroll.core.games.brigand.view.sheet;"
        "import bedroll.core.table.command_json as sent;"
        "sent.every_command(); print(*sys.modules)"
    )
    assert "PySide6" not in subprocess.check_output([sys.executable, "-c", code], text=True)
