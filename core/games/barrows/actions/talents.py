"""Using skills and abilities: attempts, a healer's touch, blessings, shapes and lists."""

from dataclasses import replace

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import Name, Prose, by_id, find, put, without
from bedroll.core.base.record import Change
from bedroll.core.base.tally import Part
from bedroll.core.base.text import listed, shorten
from bedroll.core.character import Character
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.games.barrows.actions.company import companion_healed
from bedroll.core.games.barrows.actions.health import check_breath, healed_by
from bedroll.core.games.barrows.actions.rolls import Changes, plain_roll, roll, show_sum
from bedroll.core.games.barrows.actions.using import rolled_effects, spend_use
from bedroll.core.games.barrows.content import Ability, Attribute
from bedroll.core.games.barrows.rules import kit, moves
from bedroll.core.games.barrows.rules.moves import USUAL, Situation
from bedroll.core.games.barrows.state import AbilityNote, Hero


def _supplied(hero: Hero, ability: Ability) -> tuple[Hero, str, tuple[str, ...]]:
    """The hero once an ability has had what it needs, words for that, and any warning."""
    hero, warnings = spend_use(hero, ability)
    item = kit.supply(hero.items, ability)
    if ability.needs and item is None:
        lack = f"{ability.name} needs {listed(ability.needs, 'or')}: none is at hand."
        return hero, "", (*warnings, lack)
    if item and ability.consumes:
        return hero.but(items=kit.spent(hero.items, item.id)), f". Spent {item.name}", warnings
    return hero, "", warnings


@command
def use_ability(
    hero: Hero, context: Context, ability_id: str, what: Name = "", situation: Situation = USUAL
) -> Changes:
    """Spend what it spends, and roll if it rolls. `what` names a line of its list.

    Dice that heal or harm follow, unless its roll misses.
    """
    ability = find(hero.abilities, ability_id)
    if not ability.usable:
        raise Refused(f"{ability.name} has nothing to roll or spend.")
    if any(effect.kind == "heal" for effect in ability.effects):
        check_breath(hero, f"Use {shorten(ability.name, 30)}")
    after, spent, warnings = _supplied(hero, ability)
    label = f"{ability.name}: {what}" if what else ability.name
    change, effects = Change(after, f"Used {label}"), ability.effects
    if ability.roll:
        move = moves.ability_move(hero, ability, ability.roll, situation)
        change = roll(after, context.dice, move._replace(label=label), subject=ability.id)
        if not (change.state.last_roll and change.state.last_roll.hit):
            effects = ()
    change = replace(change, line=change.line + spent, warnings=warnings)
    return change, *rolled_effects(change.state, context, ability.name, effects)


@command
def touch(
    healer: Hero,
    context: Context,
    patient_id: str | None,
    companion_id: str | None = None,
    situation: Situation = USUAL,
) -> Changes:
    """Heal a patient of any game, a companion of theirs or, with None, someone with no sheet."""
    skill = next((skill for skill in healer.skills if skill.heals), None)
    if skill is None:
        raise Refused(f"{healer.name} has no healing skill.")
    patient, dice = _patient(context, patient_id, companion_id), context.dice
    if healer.rules.healing == "automatic":
        return _mend(healer, patient, dice, companion_id)
    move = moves.skill_move(healer, skill, situation=situation)._replace(label="Healing touch")
    tried = roll(
        healer, dice, move, "heal", ("healing",), subject=patient_id, patient_companion=companion_id
    )
    result = tried.state.last_roll
    if result is None or not result.hit:
        return (tried,)
    return (tried, *_mend(tried.state, patient, dice, companion_id, result.outcome))


def _patient(context: Context, id: str | None, companion_id: str | None) -> Character | None:
    patient = context.record(id, Character) if id else None
    if patient and patient.status == "dead" and not companion_id:
        raise Refused(f"{patient.name} is dead.")
    if companion_id:
        find(patient.companions if isinstance(patient, Hero) else (), companion_id)
    elif isinstance(patient, Hero):
        check_breath(patient, "Heal")
    return patient


@command
def roll_healing(healer: Hero, context: Context) -> Changes:
    """Finish a touch that luck has turned from a miss."""
    last = healer.last_roll
    if last is None or last.purpose != "heal" or not last.hit:
        raise Refused("There is no healing to roll.")
    patient = _patient(context, last.subject, last.patient_companion)
    return _mend(healer, patient, context.dice, last.patient_companion)


def _mend(
    healer: Hero,
    patient: Character | None,
    dice: Dice,
    companion_id: str | None = None,
    how: str = "",
) -> Changes:
    """The d6 + level of a touch that has worked."""
    faces = dice.roll(1, why="Healing")
    amount = faces[0] + healer.level
    whom = patient.name if patient else "someone"
    if companion_id and isinstance(patient, Hero):
        whom = find(patient.companions, companion_id).name
    result = plain_roll(
        f"Healing {whom}",
        faces,
        f"Heals {amount}",
        modifier=healer.level,
        detail=how and f"{how} at the touch.",
        rulings=("healing",),
    )
    line = f"Healed {whom} for {amount} ({show_sum(faces, Part('level', healer.level))})"
    given = Change(healer.but(last_roll=result), line, "roll", faces)
    if patient is None:
        return (given,)
    if not isinstance(patient, Hero):
        return given, game(patient.game).campaign().characters.heal(patient, "", amount)
    patient = given.state if patient.id == healer.id else patient
    if companion_id:
        return given, companion_healed(patient, companion_id, amount)
    again = healer.rules.healing == "once" and patient.touched
    warning = f"{patient.name} has already been healed since the last rest."
    warnings = (warning,) if again else ()
    return given, replace(healed_by(patient.but(touched=True), amount), warnings=warnings)


@command
def bless(
    hero: Hero, context: Context, ability_id: str, owner_id: str, item_id: str = ""
) -> Changes:
    """Anoint one item of the owner's or of a companion of theirs. The owner may be the hero."""
    ability, owner = find(hero.abilities, ability_id), context.record(owner_id, Hero)
    if not ability.blessing:
        raise Refused(f"{ability.name} gives no blessing.")
    bearer = next((one for one in owner.companions if by_id(one.items, item_id)), None)
    name = find((bearer or owner).items, item_id).name
    after, spent, warnings = _supplied(hero, ability)
    whose = "" if owner.id == hero.id and not bearer else f"{(bearer or owner).name}'s "
    line = f"Blessed {whose}{name}{spent}"
    owner = after if owner.id == hero.id else owner
    if bearer:
        bearer = bearer.but(items=_anointed(bearer.items, item_id, ability.blessing))
        owner = owner.but(companions=put(owner.companions, bearer))
    else:
        owner = owner.but(items=_anointed(owner.items, item_id, ability.blessing))
    if owner.id == hero.id:
        return (Change(owner, line, warnings=warnings),)
    return Change(after, line, warnings=warnings), Change(owner, f"{hero.name} blessed {name}")


def _anointed(items: kit.Items, item_id: str, blessing: int) -> kit.Items:
    """One vial anoints one of a stack."""
    item = find(items, item_id)
    return kit.singled_out(items, item, item.but(blessing=blessing))


@command
def shift(hero: Hero, form: Name) -> Change[Hero]:
    """Take a shape or, with no `form`, change back without a roll."""
    if not form:
        _check_shifted(hero)
        return Change(hero.but(form=""), "Back in own shape")
    able = any(ability.shifts for ability in hero.abilities)
    warnings = () if able else (f"{hero.name} has no ability to change shape.",)
    return Change(hero.but(form=form), f"Took {form} shape", warnings=warnings)


@command
def revert(hero: Hero, dice: Dice, situation: Situation = USUAL) -> Change[Hero]:
    _check_shifted(hero)
    return roll(hero, dice, moves.revert_move(hero, situation), "revert")


def _check_shifted(hero: Hero) -> None:
    if not hero.form:
        raise Refused(f"{hero.name} is in their own shape.")


@command
def keep_note(hero: Hero, note: AbilityNote) -> Change[Hero]:
    """Add a line to an ability's list, or replace the one with its id."""
    ability = find(hero.abilities, note.ability)
    heading = ability.keeps or ability.name
    return Change(hero.but(jottings=put(hero.jottings, note)), f"{heading}: {note.name}")


@command
def add_note(hero: Hero, ability_id: str, name: Name = "", text: Prose = "") -> Change[Hero]:
    return keep_note(hero, AbilityNote.checked(ability=ability_id, name=name, text=text))


@command
def remove_note(hero: Hero, note_id: str) -> Change[Hero]:
    name = find(hero.jottings, note_id).name
    return Change(hero.but(jottings=without(hero.jottings, note_id)), f"Removed {name}", "edit")


@command
def set_roll_attribute(hero: Hero, ability_id: str, attribute: Attribute) -> Change[Hero]:
    ability = find(hero.abilities, ability_id)
    if ability.roll is None:
        raise Refused(f"{ability.name} has no roll.")
    after = hero.but(abilities=put(hero.abilities, ability.but(roll=attribute)))
    return Change(after, f"{ability.name} now rolls {attribute}", "edit")
