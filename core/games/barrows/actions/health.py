"""Losing and regaining HP, conditions, Last Breath and bargains with Death."""

from typing import Literal

from bedroll.core.base.amounts import Amount, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find, put, without
from bedroll.core.base.record import Change, edit
from bedroll.core.base.text import fold, shorten
from bedroll.core.character import condition_name, healed
from bedroll.core.commands.command import command, gm_command
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances, Effect, EffectKind, OneOff
from bedroll.core.games.barrows.actions.rolls import Changes, plain_roll, roll
from bedroll.core.games.barrows.content import Attribute
from bedroll.core.games.barrows.rules import derived, moves
from bedroll.core.games.barrows.rules.checks import new_problems
from bedroll.core.games.barrows.rules.editing import Value, amended
from bedroll.core.games.barrows.rules.moves import USUAL, Situation
from bedroll.core.games.barrows.state import Bargain, ConditionEffect, Hero
from bedroll.core.views.offers import OpenDialog, SettleFirst
from bedroll.core.views.sheet_dialogs import Settle

Affected = Literal["", "roll", "damage", "armor"] | Attribute

_UNSETTLED = {
    "none": "has not rolled Last Breath",
    "bargaining": "is bargaining with Death",
    "failed": "failed Last Breath",
}


def after_armor(amount: int, armor: int) -> tuple[int, str]:
    """The damage that gets through, and the sum that says so: `6 − 4 armor = 2`."""
    through = max(amount - armor, 0)
    return through, f"{amount} − {armor} armor = {through}" if armor else str(through)


def unsettled(hero: Hero) -> str:
    """How an open Last Breath stands, or nothing if none is open."""
    return f"{hero.name} {_UNSETTLED[hero.breath]}." if derived.at_last_breath(hero) else ""


def check_breath(hero: Hero, verb: str = "Go on") -> None:
    """An open Last Breath comes before any healing or rest."""
    if open_breath := unsettled(hero):
        message = f"{open_breath} Settle that first. The GM may spare them."
        raise SettleFirst(message, OpenDialog(Settle(), hero.id), verb)


def with_hp(hero: Hero, hp: int) -> Hero:
    """The hero with this HP. Rising from 0 is refused while Last Breath is open."""
    if hp:
        check_breath(hero)
    return hero.but(hp=hp, breath="none" if hp else hero.breath)


def _survived(hero: Hero, hp: int = 1) -> Hero:
    return hero.but(hp=max(hero.hp, hp), breath="none", offered_terms="")


@gm_command
def spare(hero: Hero) -> Change[Hero]:
    """The GM waives Last Breath, rolled or not."""
    if not derived.at_last_breath(hero):
        raise Refused(f"{hero.name} is not at Last Breath.")
    detail = "You are up again, with 1 HP."
    word = plain_roll("Last Breath", (), "Spared by the GM", purpose="breath", detail=detail)
    return Change(_survived(hero).but(last_roll=word), "Spared by the GM. Up with 1 HP", "bargain")


def wounded(hero: Hero, amount: int) -> Hero:
    """HP stops at 0. A penitent may embrace any that is lost."""
    after = hero.but(hp=max(hero.hp - amount, 0))
    penitent = any(ability.embraces_pain for ability in hero.abilities)
    if penitent and after.hp < hero.hp and hero.pain == "none":
        return after.but(pain="offered")
    return after


def damaged(
    hero: Hero, amount: int, ignore_armor: bool = False, now: Circumstances = NOTHING_SPECIAL
) -> Change[Hero]:
    through, sums = after_armor(amount, 0 if ignore_armor else derived.armor(hero, now).total)
    after = wounded(hero, through)
    how = ", ignoring armor" if ignore_armor else ""
    return Change(after, f"Took {sums} damage{how}. HP {hero.hp} → {after.hp}", "harm")


def healed_by(hero: Hero, amount: int, overrule: bool = False) -> Change[Hero]:
    """Regain HP, up to the maximum. With `overrule`, the table has waived any Last Breath."""
    hp = healed(hero.hp, amount, derived.max_hp(hero).total)
    waived = unsettled(hero) if overrule and hp else ""
    after = _survived(hero, hp) if waived else with_hp(hero, hp)
    warnings = (f"{waived} They are healed all the same.",) if waived else ()
    capped = ", the maximum" if after.hp < hero.hp + amount else ""
    return Change(after, f"Healed {amount}. HP {hero.hp} → {after.hp}{capped}", warnings=warnings)


@command
def take_damage(
    hero: Hero,
    dice: Dice,
    amount: Amount,
    ignore_armor: bool = False,
    now: Circumstances = NOTHING_SPECIAL,
) -> Changes:
    """Take the number that the GM said."""
    total, rolled = roll_amount(hero, dice, amount, "Damage")
    return *rolled, damaged(hero, total, ignore_armor, now)


@command
def heal(hero: Hero, dice: Dice, amount: Amount) -> Changes:
    check_breath(hero, f"Heal {amount}")
    total, rolled = roll_amount(hero, dice, amount, "Healing")
    return *rolled, healed_by(hero, total)


@command
def set_hp(hero: Hero, dice: Dice, amount: Amount) -> Changes:
    """An amount with a sign is a change."""
    hp, rolled = roll_amount(hero, dice, amount.starting_from(hero.hp), "HP")
    after = with_hp(hero, hp)
    warnings = new_problems(hero, after)
    return *rolled, Change(after, f"HP: {hero.hp} → {hp}", "edit", warnings=warnings)


@command
def set_max_hp(hero: Hero, dice: Dice, amount: Amount) -> Changes:
    before = derived.max_hp(hero).total
    most, rolled = roll_amount(hero, dice, amount.starting_from(before), "Maximum HP")
    if most < 1:
        raise Refused("Maximum HP should be at least 1.")
    after = hero.but(rolled_hp=most - derived.hp_bonus(hero).total, hp=min(hero.hp, most))
    return *rolled, Change(after, f"Maximum HP: {before} → {most}", "edit")


@command
def embrace_pain(hero: Hero) -> Change[Hero]:
    if hero.pain != "offered":
        raise Refused("Embracing the pain takes an ability, and a fresh wound.")
    return Change(hero.but(pain="embraced"), "Embraced the pain: advantage on the next roll")


@command
def add_condition(
    hero: Hero, condition: str, affects: Affected = "", bonus: OneOff = 0
) -> Change[Hero]:
    """A tag that stays until it is ended. It may give a bonus or a penalty meanwhile."""
    name = condition_name(condition)
    if bool(affects) != bool(bonus):
        raise Refused("Give both what the condition changes and by how much, or neither.")
    after = _without_condition(hero, name)
    effects, told = after.condition_effects, ""
    if affects:
        kind: EffectKind = affects if affects in ("roll", "damage", "armor") else "attribute"
        effect = Effect(kind=kind, bonus=bonus, on=affects if kind == "attribute" else "")
        effects, told = (*effects, ConditionEffect(condition=name, effect=effect)), f" ({effect})"
    after = after.but(conditions=(*after.conditions, name), condition_effects=effects)
    return Change(after, f"Condition: {name}{told}")


def _without_condition(hero: Hero, name: str) -> Hero:
    return hero.but(
        conditions=tuple(one for one in hero.conditions if fold(one) != fold(name)),
        condition_effects=tuple(
            one for one in hero.condition_effects if fold(one.condition) != fold(name)
        ),
    )


@command
def clear_condition(hero: Hero, condition: str) -> Change[Hero]:
    if condition not in hero.conditions:
        raise Refused(f"{hero.name} does not have that condition.")
    return Change(_without_condition(hero, condition), f"Condition ended: {condition}")


@command
def last_breath(
    hero: Hero, dice: Dice, true_name: bool = False, situation: Situation = USUAL
) -> tuple[Change[Hero], ...]:
    """Roll it. A 10+ settles itself; the player settles a bargain or a death."""
    if not derived.at_last_breath(hero):
        raise Refused("Last Breath is rolled at 0 HP.")
    if hero.breath != "none":
        raise Refused("This Last Breath is rolled already.")
    rolled = roll(hero, dice, moves.breath_move(hero, true_name, situation), "breath")
    # A recap leaves rolls out. A bargain and a death have lines of their own there.
    lived = Change(rolled.state, "Took a Last Breath, and lived", "bargain")
    return (rolled, lived) if rolled.state.hp else (rolled,)


@command
def strike_bargain(hero: Hero) -> Change[Hero]:
    """Accept the terms that are written on the sheet."""
    if hero.breath != "bargaining" or not derived.at_last_breath(hero):
        raise Refused("Death has offered no bargain.")
    terms = hero.offered_terms
    after = _survived(hero).but(bargains=(*hero.bargains, Bargain(terms=terms)))
    return Change(after, "Struck a bargain with Death" + (terms and f": {terms}"), "bargain")


@command
def add_bargain(hero: Hero) -> Change[Hero]:
    return edit(hero, "Bargains", bargains=(*hero.bargains, Bargain()))


@command
def edit_bargain(hero: Hero, bargain_id: str, field: str = "", value: Value = None) -> Change[Hero]:
    before = find(hero.bargains, bargain_id)
    bargain = amended(before, field, value)
    after = hero.but(bargains=put(hero.bargains, bargain))
    if bargain.settled and not before.settled:
        return Change(after, f"Paid a debt to Death: {shorten(bargain.terms, 300)}", "bargain")
    return Change(after, "Bargain edited", "edit")


@command
def remove_bargain(hero: Hero, bargain_id: str) -> Change[Hero]:
    bargains = without(hero.bargains, find(hero.bargains, bargain_id).id)
    return Change(hero.but(bargains=bargains), "Bargain removed", "edit")
