"""Commands that put a roll in the tray."""

from bedroll.core.base.dice import Dice, Faces, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, by_id, find, new_id, without
from bedroll.core.base.record import Change
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, GAME_ID, Attribute, Skill
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived, strike, tray
from bedroll.core.games.brigand.rules.bonuses import USUAL, Situation
from bedroll.core.games.brigand.rules.verdicts import verdict
from bedroll.core.games.brigand.state import (
    MAX_WAITING,
    AttackRoll,
    Brigand,
    D20Roll,
    Roll,
    SkillRoll,
    SpellRoll,
    TargetedRoll,
)


@command
def roll_test(
    hero: Brigand, dice: Dice, attribute: Attribute, now: Situation = USUAL
) -> Change[Brigand]:
    return _rolled(hero, _d20(hero, attribute, f"{ATTRIBUTE_NAMES[attribute]} test", dice, now))


@command
def initiative(hero: Brigand, dice: Dice, now: Situation = USUAL) -> Change[Brigand]:
    """A dex test for the whole side. `verdicts.passed(state.tray)` says who acts first."""
    return _rolled(hero, _d20(hero, "dex", "Initiative", dice, now).but(kind="initiative"))


def _d20(hero: Brigand, attribute: Attribute, label: str, dice: Dice, now: Situation) -> D20Roll:
    (face,) = dice.roll(1, 20, why=label)
    score = bonuses.for_test(hero, attribute, now).total
    return D20Roll(label=label, rules=hero.rules, face=face, score=score)


@command
def use_skill(
    hero: Brigand,
    context: Context,
    skill_id: str,
    attribute: Attribute | None = None,
    now: Situation = USUAL,
) -> Change[Brigand]:
    """A skill that the character knows or, with a warning, any in the tables."""
    skill = by_id(hero.skills, skill_id) or find(context.content(GAME_ID).skills, skill_id)
    return roll_skill(hero, context.dice, skill, attribute, now=now)


def roll_skill(
    hero: Brigand,
    dice: Dice,
    skill: Skill,
    attribute: Attribute | None = None,
    bonus: int = 0,
    now: Situation = USUAL,
) -> Change[Brigand]:
    attribute = attribute or skill.attribute
    label = _label(f"{skill.name} ({attribute}{f' +{bonus}' if bonus else ''})")
    faces = dice.roll(bonuses.skill_pool(hero, skill, attribute, now).total + bonus, why=label)
    roll = SkillRoll(
        label=label, rules=hero.rules, faces=faces, skill=skill, attribute=attribute, bonus=bonus
    )
    trained = any(known.id == skill.id for known in hero.skills)
    untrained = f"{hero.name} has not learned {skill.name}: by the book, there is no chance."
    return _acted(hero, roll, () if trained else (untrained,))


@command
def retry(hero: Brigand, dice: Dice, extra_die: bool = True) -> Change[Brigand]:
    """Spend more time on the skill in the tray, perhaps with one more die than the last try."""
    last = hero.tray
    if not isinstance(last, SkillRoll):
        raise Refused("There is no skill roll in the tray to try again.")
    if verdict(last).result == "fumble":
        raise Refused("After a fumble, the same task can't be tried again.")
    if verdict(last).result == "success":
        raise Refused("The last try has succeeded.")
    usual = bonuses.skill_pool(hero, last.skill, last.attribute).total + last.bonus
    same = Situation(roll=len(last.faces) - usual)
    return roll_skill(hero, dice, last.skill, last.attribute, last.bonus + extra_die, same)


@command
def attack(hero: Brigand, dice: Dice, key: str, now: Situation = USUAL) -> Change[Brigand]:
    """Make the attack that has this key in `derived.attacks`."""
    made = next((one for one in derived.attacks(hero, now) if one.key == key), None)
    if made is None:
        raise Refused("That attack is no longer on the sheet.")
    faces = dice.roll(made.pool.total, why=made.label)
    after = hero
    for item in made.weapons:
        after = set_weapon(
            after, item.id, thrown=made.thrown or item.thrown, unloaded=item.weapon.reload
        )
    roll = AttackRoll(
        label=_label(made.label),
        rules=hero.rules,
        faces=faces,
        weapons=tuple(item.but(thrown=made.thrown or item.thrown) for item in made.weapons),
        damage=made.damage.total,
    )
    return _acted(after, roll, derived.attack_cautions(hero, made))


@command
def extra_attack(hero: Brigand, dice: Dice) -> Change[Brigand]:
    """Roll the same pool afresh, with specials off."""
    last = hero.tray
    if not isinstance(last, AttackRoll) or not (owed := tray.extra_attacks(last)):
        raise Refused("No extra attack is due.")
    label = last.label if last.extra else _label(f"Extra attack: {last.label}")
    faces = dice.roll(len(last.faces), why=label)
    fresh = AttackRoll(
        label=label,
        rules=hero.rules,
        faces=faces,
        weapons=last.weapons,
        damage=last.damage,
        extra=True,
        owed=owed - 1,
    )
    return _rolled(hero.but(tray=last.but(passed_on=last.passed_on + owed)), fresh)


@command
def recall(hero: Brigand, roll_id: str) -> Change[Brigand]:
    """Bring a waiting roll back into the tray."""
    roll = find(hero.waiting, roll_id)
    after = into_tray(hero.but(waiting=without(hero.waiting, roll_id)), roll)
    return Change(after, f"Back to {roll.label}", "edit")


@command
def dismiss(hero: Brigand, roll_id: str) -> Change[Brigand]:
    """Drop a waiting roll that the table has settled some other way."""
    line = f"Dismissed {find(hero.waiting, roll_id).label}"
    return Change(hero.but(waiting=without(hero.waiting, roll_id)), line, "edit")


def into_tray(hero: Brigand, roll: Roll) -> Brigand:
    """The roll that was there waits, if it has an extra attack due or a foe to be applied to."""
    last, waiting = hero.tray, hero.waiting
    if isinstance(last, TargetedRoll) and strike.is_pending(
        last, has_foes=hero.campaign is not None
    ):
        waiting = (*waiting, with_id(last))[-MAX_WAITING:]
    return hero.but(tray=with_id(roll) if isinstance(roll, TargetedRoll) else roll, waiting=waiting)


def with_id(roll: TargetedRoll) -> TargetedRoll:
    return roll if roll.id else roll.but(id=new_id())


@command
def cast(hero: Brigand, dice: Dice, spell_id: str, now: Situation = USUAL) -> Change[Brigand]:
    spell = bonuses.spell_as_cast(hero, find(hero.spells, spell_id), now)
    faces = dice.roll(bonuses.spell_pool(hero, now).total, why=spell.name)
    roll = SpellRoll(label=spell.name, rules=hero.rules, faces=faces, spell=spell)
    if spell.outcomes and tray.spell_works(roll):
        face = 1
        if len(spell.outcomes) > 1:
            (face,) = dice.roll(1, len(spell.outcomes), why=f"{spell.name}, the outcome")
        roll = roll.but(outcome=spell.outcomes[face - 1])
    if spell.id in hero.lost_spells:
        warning = f"{spell.name} is lost: by the book, it must be memorized again first."
        return _acted(hero, roll, (warning,))
    return _acted(
        hero if tray.spell_reached(roll) else health.lose_spell(hero, spell.id).state, roll
    )


@command
def choose_outcome(hero: Brigand, outcome: str) -> Change[Brigand]:
    roll = hero.tray
    if not isinstance(roll, SpellRoll) or outcome not in roll.spell.outcomes:
        raise Refused("The spell in the tray has no such outcome.")
    if not tray.may_choose(roll):
        raise Refused("No combo has been bought that lets the caster choose.")
    return Change(hero.but(tray=roll.but(choice=outcome)), f"{roll.label}: chose {outcome}")


def _acted(
    hero: Brigand, roll: AttackRoll | SpellRoll | SkillRoll, warnings: tuple[str, ...] = ()
) -> Change[Brigand]:
    """A roll that is the turn's action. It uses up any reserved attack."""
    hero = hero.but(items=health.stood_down(hero, reserved=False))
    return health.as_action(_rolled(hero, roll, warnings))


def set_weapon(hero: Brigand, id: str, **states: bool) -> Brigand:
    items = (
        item.but(**states) if item.id == id and isinstance(item, WeaponItem) else item
        for item in hero.items
    )
    return hero.but(items=tuple(items))


@command
def hit_self(hero: Brigand) -> Change[Brigand]:
    """One way for the attack in the tray to fumble."""
    return health.damage(hero, fumbled_attack(hero).damage)


def fumbled_attack(hero: Brigand) -> AttackRoll:
    if not (isinstance(hero.tray, AttackRoll) and tray.has_fumbled(hero.tray)):
        raise Refused("No attack has just fumbled.")
    return hero.tray


def _pool_words(faces: Faces) -> str:
    """`[1, 3, 3]` or, for a large pool, `[1s ×4, 2s ×9]`."""
    if len(faces) <= 12:
        return show_faces(sorted(faces))
    return f"[{', '.join(f'{face}s ×{faces.count(face)}' for face in sorted(set(faces)))}]"


def _label(text: str) -> str:
    return shorten(text, MAX_NAME)


def _rolled(hero: Brigand, roll: Roll, warnings: tuple[str, ...] = ()) -> Change[Brigand]:
    faces = () if isinstance(roll, D20Roll) else roll.faces
    line = f"{roll.label}: {verdict(roll).headline}"
    if isinstance(roll, D20Roll):
        line += f" (d20: {roll.face})"
    elif isinstance(roll, SpellRoll):
        outcome = f"; {roll.outcome}" if roll.outcome else ""
        line += f" ({sum(faces)} against {roll.spell.target}{outcome})"
    line += f" {_pool_words(faces)}" if faces else ""
    return Change(into_tray(hero, roll), line, "roll", tuple(sorted(faces)), warnings)
