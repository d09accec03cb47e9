"""Casting spells and scrolls, what it costs, and what can go wrong."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Many, by_id, find, put, replaced, without
from bedroll.core.base.record import Change, edit
from bedroll.core.base.tally import Part
from bedroll.core.base.text import listed
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances
from bedroll.core.games.barrows.actions.fighting import roll_damage
from bedroll.core.games.barrows.actions.health import add_condition, after_armor, wounded
from bedroll.core.games.barrows.actions.rolls import plain_roll, roll, show_sum
from bedroll.core.games.barrows.content import (
    GAME_ID,
    CastingAttribute,
    Spell,
    names_added,
)
from bedroll.core.games.barrows.rules import derived, kit, moves, risks
from bedroll.core.games.barrows.rules.checks import new_problems
from bedroll.core.games.barrows.rules.derived import PLAIN, Stance
from bedroll.core.games.barrows.rules.editing import Value, amended
from bedroll.core.games.barrows.rules.moves import USUAL, Situation
from bedroll.core.games.barrows.state import Hero
from bedroll.core.homebrew.installed_packs import content


@command
def cast(
    hero: Hero,
    dice: Dice,
    spell_id: str,
    enhancements: Sequence[str] = (),
    situation: Situation = USUAL,
    stance: Stance = PLAIN,
) -> Change[Hero]:
    """One roll, and a slot for the spell and for each enhancement. A cantrip takes neither."""
    spell = find(hero.spells, spell_id)
    if spell.kind == "cantrip":
        return Change(hero, f"Cast the cantrip {spell.name}")
    if spell.kind == "enhancement":
        raise Refused(f"{spell.name} is cast along with another spell.")
    change = _attempt(hero, dice, spell.name, spell.id, enhancements, situation, stance)
    if derived.is_caster(hero):
        return change
    return replace(change, warnings=(f"{hero.name} has no ability to cast spells.",))


@command
def read_scroll(
    hero: Hero,
    context: Context,
    item_id: str,
    enhancements: Sequence[str] = (),
    situation: Situation = USUAL,
    stance: Stance = PLAIN,
) -> Change[Hero]:
    """It needs no ability. Reading uses up a slot, but the scroll only if it is single-use.

    Its spell is looked for among the hero's own, then in the game's tables.
    """
    scroll = find(hero.items, item_id)
    if scroll.kind != "scroll":
        raise Refused(f"{scroll.name} is not a scroll.")
    # Whoever holds the scroll may read its spell, even from a pack that they can't browse.
    spells = content(context.library, GAME_ID).spells
    spell = kit.scroll_spell(scroll, (*hero.spells, *spells))
    if scroll.single_use:
        hero = hero.but(items=kit.spent(hero.items, scroll.id))
    label = kit.title(scroll.but(quantity=1))
    return _attempt(hero, context.dice, label, scroll.id, enhancements, situation, stance, spell)


def _attempt(
    hero: Hero,
    dice: Dice,
    name: str,
    id: str,
    enhancements: Sequence[str],
    situation: Situation,
    stance: Stance,
    scroll_spell: Spell | None = None,
) -> Change[Hero]:
    """Any attempt spends its slots. Each one that is missing hurts, whatever the armor."""
    added = [find(derived.enhancements(hero), one).name for one in dict.fromkeys(enhancements)]
    label = f"Casting {name}" + (f" with {listed(added)}" if added else "")
    cost = 1 + len(added)
    missing = risks.missing_casts(hero, cost)
    move = moves.casting_move(hero, label, situation)
    change = roll(
        hero,
        dice,
        move,
        "spell",
        ("safe_casts",) if missing else (),
        stance=stance,
        subject=id,
        scroll_spell=scroll_spell,
    )
    after = change.state.but(casts_used=hero.casts_used + cost - missing)
    if not missing or after.last_roll is None:
        return replace(change, state=after)
    throw = dice.total(missing, why="Overcasting")
    toll = throw.total + missing * hero.level
    hurt = wounded(after, toll)
    sums = show_sum(throw.parts, Part("level", missing * hero.level))
    told = f"Overcasting costs {toll} HP ({sums})"
    result = after.last_roll.but(detail=f"{after.last_roll.detail} {told}.".strip())
    line = f"{change.line}. {told}. HP {hero.hp} → {hurt.hp}"
    return replace(change, state=hurt.but(last_roll=result), line=line)


@command
def spell_damage(
    hero: Hero, dice: Dice, spell_id: str | None = None, now: Circumstances = NOTHING_SPECIAL
) -> Change[Hero]:
    """The damage of a mastered spell or of the scroll just read, or else the usual."""
    last = hero.last_roll
    read = last.scroll_spell if last and last.subject == spell_id else None
    spell = by_id(hero.spells, spell_id) or read
    if spell and not spell.harms:
        raise Refused(f"{spell.name} deals no damage.")
    now = Stance(now=now).after(last, spell_id).now
    return roll_damage(
        hero, dice, spell.name if spell else "Spell", derived.spell_damage(hero, spell, now)
    )


@command
def roll_mishap(hero: Hero, dice: Dice) -> Change[Hero]:
    """Unlike the toll of overcasting, a mishap's damage is of the kind that armor stops."""
    faces = dice.roll(1, why="Mishap")
    mishap = derived.mishaps(hero)[faces[0] - 1]
    after, line, detail = hero, f"Mishap: {mishap.name} ({show_sum(faces)})", mishap.text
    if mishap.hurts:
        harm = dice.roll(1, why="Mishap damage")
        through, sums = after_armor(harm[0] + hero.level, derived.armor(hero).total)
        after = wounded(hero, through)
        detail = f"Took {sums} damage ({show_sum(harm, Part('level', hero.level))})"
        line += f". {detail}. HP {hero.hp} → {after.hp}"
    if mishap.condition:
        after = add_condition(after, mishap.condition).state
    result = plain_roll("Mishap", faces, mishap.name, detail=detail)
    return Change(after.but(last_roll=result), line, "roll", faces)


@command
def edit_mishap(
    hero: Hero, face: Annotated[int, Field(ge=1, le=6)], field: str = "", value: Value = None
) -> Change[Hero]:
    table = derived.mishaps(hero)
    mishap = amended(table[face - 1], field, value)
    return edit(hero, "Mishap table", mishaps=replaced(table, face - 1, mishap))


@command
def reset_mishaps(hero: Hero) -> Change[Hero]:
    return edit(hero, "Mishap table", mishaps=None)


@command
def set_casts_left(hero: Hero, left: int) -> Change[Hero]:
    most = derived.safe_casts(hero).total
    if not 0 <= left <= most:
        raise Refused(f"Casts left should be from 0 to {most}.")
    after = hero.but(casts_used=most - left)
    return Change(after, f"Casts left: {derived.casts_left(hero)} → {left}", "edit")


def swap_words(before: Sequence[Spell], after: Sequence[Spell]) -> list[str]:
    """`Learned Ember`, `Forgot Mend`."""
    changes = (("Learned", names_added(before, after)), ("Forgot", names_added(after, before)))
    return [f"{verb} {listed(names)}" for verb, names in changes if names]


@command
def set_spells(hero: Hero, spells: Many[Spell]) -> Change[Hero]:
    after = hero.but(spells=tuple(spells))
    line = ". ".join(swap_words(hero.spells, spells)) or "Spells edited"
    return Change(after, line, warnings=new_problems(hero, after))


@command
def learn_spell(hero: Hero, spell: Spell | None) -> Change[Hero]:
    if spell is None:
        raise Refused("Type the spell’s name.")
    if by_id(hero.spells, spell.id):
        raise Refused(f"{hero.name} knows {spell.name} already.")
    return set_spells(hero, (*hero.spells, spell))


@command
def forget_spell(hero: Hero, spell_id: str) -> Change[Hero]:
    return set_spells(hero, without(hero.spells, find(hero.spells, spell_id).id))


@command
def edit_spell(hero: Hero, spell_id: str, field: str = "", value: Value = None) -> Change[Hero]:
    return set_spells(hero, put(hero.spells, amended(find(hero.spells, spell_id), field, value)))


@command
def set_casting(hero: Hero, attribute: CastingAttribute) -> Change[Hero]:
    return edit(hero, "Casts with", casts_with=attribute)
