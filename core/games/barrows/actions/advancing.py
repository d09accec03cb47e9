"""Milestones, levels, and changes to skills, abilities and attributes."""

from collections.abc import Sequence

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Many, Name, by_id, put
from bedroll.core.base.record import Change
from bedroll.core.base.text import listed, signed
from bedroll.core.commands.command import command, gm_command
from bedroll.core.games.barrows.actions.health import check_breath, with_hp
from bedroll.core.games.barrows.actions.magic import swap_words
from bedroll.core.games.barrows.content import (
    MAX_LEVEL,
    Ability,
    Attribute,
    Attributes,
    CastingAttribute,
    Level,
    Skill,
    Spell,
    names_added,
)
from bedroll.core.games.barrows.rules import derived, kit, load
from bedroll.core.games.barrows.rules.checks import new_problems
from bedroll.core.games.barrows.rules.editing import amended
from bedroll.core.games.barrows.state import (
    ADJUSTMENT_NAMES,
    ATTRIBUTE_NAMES,
    Adjustment,
    Companion,
    Hero,
    Modifier,
)


def next_level(hero: Hero) -> Level:
    if hero.level >= MAX_LEVEL:
        raise Refused(f"{hero.name} is level {MAX_LEVEL}, and the game goes no higher.")
    return derived.levels()[hero.level]


@gm_command
def reach_milestone(hero: Hero, milestone: Name = "") -> Change[Hero]:
    """The GM's award. The player takes the level when ready."""
    name = milestone or hero.milestone
    earned = min(hero.levels_earned + 1, MAX_LEVEL - hero.level)
    after = hero.but(milestone="", levels_earned=earned)
    warnings = () if earned > hero.levels_earned else (f"Levels stop at {MAX_LEVEL}.",)
    line = f"Reached a milestone: {name}" if name else "Reached a milestone"
    return Change(after, line, "advance", warnings=warnings)


def _with_talents(hero: Hero, skills: Sequence[Skill], abilities: Sequence[Ability]) -> Hero:
    """Nothing is taken twice. An ability's HP comes at once, and goes with it."""
    after = hero.but(
        skills=tuple({one.id: one for one in skills}.values()),
        abilities=tuple({one.id: one for one in abilities}.values()),
    )
    if derived.is_caster(after) and not derived.is_caster(hero):
        after = after.but(casts_with=hero.attributes.for_casting(hero.casts_with))
    most = derived.max_hp(after).total
    gain = most - derived.max_hp(hero).total
    return with_hp(after, hero.hp + gain if gain >= 0 else min(hero.hp, most))


@command
def level_up(
    hero: Hero,
    skills: Many[Skill] = (),
    abilities: Many[Ability] = (),
    raises: Attributes = (),
    spells: Many[Spell] | None = None,
    casts_with: CastingAttribute | None = None,
    pet: Companion | None = None,
) -> Change[Hero]:
    """Any choice may be left for later. `spells` is the whole list after any swaps.

    Dice and slots change now. Rolled HP waits for the next rest.
    """
    check_breath(hero)
    points_left = next_level(hero).attributes - len(raises)
    attributes = hero.attributes
    for name in raises:
        attributes = attributes.having(name, attributes[name] + 1)
    after = hero.but(attributes=attributes)
    after = _with_talents(after, hero.skills + skills, hero.abilities + abilities)
    after = after.but(
        level=hero.level + 1,
        levels_earned=max(hero.levels_earned - 1, 0),
        spells=hero.spells if spells is None else spells,
        casts_with=casts_with or after.casts_with,
        companions=put(hero.companions, pet) if pet else hero.companions,
        last_roll=hero.last_roll if derived.at_last_breath(hero) else None,
    )
    gains = [one.name for one in (*skills, *abilities)]
    gains += [f"{name} {signed(attributes[name])}" for name in raises]
    reached = f"Reached level {after.level}" + (f": {listed(gains)}" if gains else "")
    line = ". ".join((reached, *swap_words(hero.spells, after.spells)))
    if after.casts_with != hero.casts_with:
        line += f". Now casts with {after.casts_with}"
    if pet:
        line += f". {pet.name} joined"
    warnings = new_problems(hero, after)
    if points_left < 0:
        warnings = ("That is more attribute points than this level gives.", *warnings)
    elif points_left:
        later = "No attribute is raised. Edit, beside Attributes, can do it later."
        warnings = (later, *warnings)
    return Change(after, line, "advance", warnings=warnings)


def differences(before: Hero, after: Hero) -> list[tuple[str, str]]:
    """All that a level changes, each under its heading: `("Hit dice", "1 → 2")`."""
    old, new = _figures(before), _figures(after)
    found = [
        (name, f"{old.get(name, 'none')} → {value}")
        for name, value in new.items()
        if old.get(name) != value
    ]
    lists = {
        "New skills": names_added(before.skills, after.skills),
        "New abilities": names_added(before.abilities, after.abilities),
        "Spells learned": names_added(before.spells, after.spells),
        "Spells forgotten": names_added(after.spells, before.spells),
        "Spells rewritten": [
            one.name for one in after.spells if by_id(before.spells, one.id) not in (None, one)
        ],
    }
    return found + [(heading, listed(names)) for heading, names in lists.items() if names]


def _figures(hero: Hero) -> dict[str, str]:
    found = {"Level": str(hero.level)}
    found |= {ATTRIBUTE_NAMES[name]: signed(n) for name, n in hero.attributes.by_name().items()}
    found |= {
        "Hit dice": str(derived.hit_dice(hero).total),
        "HP at a rest": derived.hp_recipe(hero),
        "HP now": str(hero.hp),
        "Maximum HP": str(derived.max_hp(hero).total),
        "Armor": str(derived.armor(hero).total),
        "Slots": str(load.slots(hero).total),
    }
    if derived.has_magic(hero):
        found["Casts with"] = hero.casts_with
    if derived.cantrips_allowed(hero):
        found["Cantrips known"] = str(derived.cantrips_allowed(hero))
    if derived.is_caster(hero):
        found |= {
            "Safe casts": str(derived.safe_casts(hero).total),
            "Spells mastered": str(derived.spells_allowed(hero)),
            "Spell damage": str(derived.spell_damage(hero)),
            "Overcasting": derived.overcast_cost(hero),
        }
    if derived.is_healer(hero):
        found["Healing touch"] = f"d6+{hero.level}"
    for weapon in kit.weapons(hero.items):
        found[f"{weapon.name} damage"] = str(derived.weapon_damage(hero, weapon))
    return found


@command
def set_talents(
    hero: Hero, skills: Many[Skill] | None = None, abilities: Many[Ability] | None = None
) -> Change[Hero]:
    """Each is the whole new list, or None to leave that one alone."""
    after = _with_talents(
        hero,
        hero.skills if skills is None else skills,
        hero.abilities if abilities is None else abilities,
    )
    old, new = (*hero.skills, *hero.abilities), (*after.skills, *after.abilities)
    told = [f"Gained {name}" for name in names_added(old, new)]
    told += [f"Lost {name}" for name in names_added(new, old)]
    return Change(after, ". ".join(told) or "Nothing changed", warnings=new_problems(hero, after))


@command
def set_attribute(hero: Hero, attribute: Attribute, value: Modifier) -> Change[Hero]:
    after = hero.but(attributes=hero.attributes.having(attribute, value))
    line = f"{ATTRIBUTE_NAMES[attribute]}: {signed(hero.attributes[attribute])} → {signed(value)}"
    return Change(after, line, "edit", warnings=new_problems(hero, after))


@command
def set_adjustment(hero: Hero, field: str = "", value: Adjustment = 0) -> Change[Hero]:
    after = hero.but(adjustments=amended(hero.adjustments, field, value))
    return Change(after, f"{ADJUSTMENT_NAMES[field]} adjusted by {signed(value)}", "edit")
