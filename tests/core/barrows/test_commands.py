"""Every command, sent where it does not apply, is refused or warns."""

import pytest

from bedroll.core.audience import player
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step
from bedroll.core.campaign.party import found
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.items import Item

from support.barrows import CONTENT, EMBER, gear, hero, spell
from support.commands import send, warnings

COMMANDS = {name.removeprefix("barrows."): kind for name, kind in GAME.commands().items()}
ROPE, SWORD = gear("Rope", id="rope"), gear("Sword", id="sword")
HOB = {"id": "hob", "name": "Hob", "wage": 5, "items": [ROPE]}
ONE, BELOW_ZERO = {"number": 1}, {"number": -1}

# name: (the arguments, what is said, and how the hero differs from the usual one)
MISUSES = {
    "advancing.reach_milestone": ({}, "Levels stop", {"level": 10}),
    "advancing.level_up": ({}, "no higher", {"level": 10}),
    "advancing.set_talents": ({"skills": CONTENT.skills[:3]}, "book gives 2", {}),
    "magic.set_spells": ({"spells": CONTENT.spells[:3]}, "book gives 0", {}),
    "advancing.set_attribute": ({"attribute": "str", "value": 4}, "outside the book", {}),
    "advancing.set_adjustment": ({"field": "luck", "value": 1}, "can't be edited", {}),
    "company.hire": ({"companion": HOB}, "in debt", {}),
    "company.keep_companion": ({"companion": {"name": ""}}, "Name should", {}),
    "company.keep_companion_item": ({"companion_id": "x", "item": ROPE}, "no longer", {}),
    "company.dismiss": ({"companion_id": "x"}, "no longer", {}),
    "company.hurt_companion": ({"companion_id": "hob", "amount": ONE}, "no maximum HP", {}),
    "company.heal_companion": ({"companion_id": "hob", "amount": BELOW_ZERO}, "below 0", {}),
    "company.companion_roll": ({"companion_id": "x"}, "no longer", {}),
    "company.companion_damage": ({"companion_id": "hob", "weapon_id": "rope"}, "no damage", {}),
    "fighting.attack": ({"weapon_id": "rope"}, "no damage", {}),
    "fighting.weapon_damage": ({"weapon_id": "rope"}, "no damage", {}),
    "fighting.reroll_damage": ({}, "no damage to reroll", {}),
    "fighting.set_alight": ({"item_id": "rope"}, "does not burn", {}),
    "fighting.burn": ({"fire_id": "x"}, "no longer", {}),
    "fighting.put_out": ({"fire_id": "x"}, "no longer", {}),
    "gear.buy": ({"item": ROPE}, "in debt", {}),
    "gear.add_item": ({"item": gear("A meal")}, "not kept", {}),
    "gear.sell": ({"item_id": "rope", "price": -5}, "at least 0", {}),
    "using.use_item": (
        {"item_id": "w"},
        "empty",
        {"items": [Item(id="w", name="W", uses=2, used=2)]},
    ),
    "gear.sell_named": ({"text": "rope"}, "for how much", {}),
    "gear.edit_item": ({"item": gear("Tent")}, "no longer", {}),
    "gear.identify": ({"item_id": "rope"}, "no unidentified scroll", {}),
    "gear.end_blessing": ({"item_id": "sword"}, "not blessed", {}),
    "gear.move_item": ({"item_id": "sword", "place": "worn"}, "can't be worn", {}),
    "gear.toggle_ready": ({"item_id": "rope"}, "can't be worn", {}),
    "health.spare": ({}, "not at Last Breath", {}),
    "health.take_damage": ({"amount": BELOW_ZERO}, "below 0", {}),
    "health.heal": ({"amount": ONE}, "Last Breath", {"hp": 0}),
    "health.set_hp": ({"amount": {"number": 50}}, "above its maximum", {}),
    "health.set_max_hp": ({"amount": {"number": 0}}, "at least 1", {}),
    "health.embrace_pain": ({}, "fresh wound", {}),
    "health.add_condition": ({"condition": " "}, "a word or two", {}),
    "health.clear_condition": ({"condition": "Blue"}, "does not have", {}),
    "health.last_breath": ({}, "rolled already", {"hp": 0, "breath": "failed"}),
    "health.strike_bargain": ({}, "no bargain", {"hp": 0, "breath": "failed"}),
    "health.add_bargain": ({}, "at most", {"bargains": [{}] * 2_000}),
    "health.edit_bargain": (
        {"bargain_id": "b", "field": "id"},
        "can't be",
        {"bargains": [{"id": "b"}]},
    ),
    "health.remove_bargain": ({"bargain_id": "x"}, "no longer", {}),
    "magic.cast": ({"spell_id": "ember", "enhancements": ["hush"]}, "no longer", {}),
    "magic.read_scroll": ({"item_id": "rope"}, "not a scroll", {}),
    "magic.spell_damage": ({"spell_id": "hush"}, "deals no damage", {}),
    "magic.edit_mishap": ({"face": 7}, "at most 6", {}),
    "magic.set_casts_left": ({"left": 9}, "from 0 to 1", {}),
    "magic.learn_spell": ({"spell": EMBER}, "already", {}),
    "magic.forget_spell": ({"spell_id": "x"}, "no longer", {}),
    "magic.edit_spell": ({"spell_id": "ember", "field": "dice", "value": 99}, "at most 20", {}),
    "magic.set_casting": ({"attribute": "str"}, "'int' or 'wis'", {}),
    "resting.rest": ({"eat": True}, "nothing to eat", {}),
    "resting.new_day": ({}, "in debt", {}),
    "rolls.roll_attribute": ({"attribute": "luck"}, "Attribute should", {}),
    "rolls.roll_skill": ({"skill_id": "lore", "attribute": "str"}, "Lore rolls int", {}),
    "rolls.use_luck": ({}, "fresh miss", {}),
    "rolls.mark_luck": ({}, "no luck", {}),
    "talents.use_ability": ({"ability_id": "tough"}, "nothing to roll", {}),
    "talents.touch": ({"patient_id": "tam"}, "no healing skill", {}),
    "talents.roll_healing": ({}, "no healing to roll", {}),
    "talents.bless": ({"ability_id": "tough", "owner_id": "tam"}, "no blessing", {}),
    "talents.shift": ({"form": "Wolf"}, "no ability", {}),
    "talents.revert": ({}, "own shape", {}),
    "talents.keep_note": ({"note": {"ability": "x", "name": "Nan"}}, "no longer", {}),
    "talents.add_note": ({"ability_id": "x", "name": "Nan"}, "no longer", {}),
    "talents.remove_note": ({"note_id": "x"}, "no longer", {}),
    "talents.set_roll_attribute": ({"ability_id": "tough", "attribute": "wis"}, "no roll", {}),
    "campaign.blows.land": ({"roll": "none", "foe": "ghoul"}, "no longer in sight", {}),
}
CAMPAIGN_MISUSES = {
    "campaign.rest": ({"choices": {"tam": []}, "new_day": False}, "at least one"),
    "campaign.surprise": ({"side": "foes"}, "No fight is on"),
    "campaign.roll_surprise": ({}, "No fight is on"),
    "campaign.roll_together": ({"ids": ["tam"], "attribute": "dex"}, "at least one"),
    "campaign.blows.roll_blow": ({"id": "ghoul"}, "no longer here"),
    "campaign.blows.land_blow": ({"target": ["tam", ""]}, "no blow"),
    "campaign.blows.strike_back": ({"id": "ghoul", "hero_id": "tam"}, "no longer"),
    "campaign.blows.hit_foe": ({"hero_id": "tam", "id": "ghoul"}, "no longer"),
    "campaign.blows.move_blow": ({"id": "none"}, "taken back already"),
    "campaign.blows.roll_morale": ({"id": "ghoul"}, "no longer here"),
    "campaign.toggle_spotlight": ({"id": "tam"}, "no longer in this campaign"),
}
ALWAYS_APPLY = {
    "rolls.die_of_fate",
    "magic.roll_mishap",
    "magic.reset_mishaps",
    "campaign.roll_fate",
}


def stored(library, **fields):
    usual = hero("Lore", "Stealth", "Tough", "Slay", ROPE, SWORD, id="tam")
    tam = usual.but(**{"spells": [EMBER, spell("Hush")], "companions": [HOB]} | fields)
    library.commit(lambda: Step.create(tam))
    return tam


def answer(library, name, record, arguments, **options):
    """The refusal, or else the warnings."""
    try:
        step = send(library, Command(COMMANDS[name], record, arguments), [3, 4, 5], **options)
    except Refused as refusal:
        return str(refusal)
    return " ".join(warnings(step))


def test_the_tables_cover_every_command():
    assert {*MISUSES, *CAMPAIGN_MISUSES, *ALWAYS_APPLY} == set(COMMANDS)


@pytest.mark.parametrize("name", MISUSES)
def test_a_command_that_does_not_apply_is_refused_or_warns(library, name):
    arguments, said, fields = MISUSES[name]
    assert said in answer(library, name, stored(library, **fields).id, arguments)


@pytest.mark.parametrize("name", CAMPAIGN_MISUSES)
def test_a_partys_command_leaves_outsiders_alone(library, name):
    arguments, said = CAMPAIGN_MISUSES[name]
    tam, start = stored(library), found(library, GAME_ID, "The Barrow Road")
    library.commit(lambda: start)
    assert said in answer(library, name, start.changes[0].state.id, arguments)
    assert library.get(tam.id) == tam


@pytest.mark.parametrize("name", ["health.spare", "gear.identify", "advancing.reach_milestone"])
def test_what_the_gm_decides_is_not_a_players(library, name):
    tam = stored(library, hp=0)
    assert "Only the GM" in answer(library, name, tam.id, {}, actor=player(tam.id))
