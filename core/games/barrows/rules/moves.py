"""The 2d6 roll: what goes into it, how it is judged, and its exact odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Literal, NamedTuple

from bedroll.core.base.dice import Faces
from bedroll.core.base.odds import chances
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import listed, signed
from bedroll.core.content.effects import (
    NOTHING_SPECIAL,
    Circumstances,
    Effect,
    Sourced,
    bonus_parts,
)
from bedroll.core.games.barrows.content import ATTRIBUTES, Ability, Attribute, Skill, Spell, formula
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import bonuses, derived, kit, load
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Band, Companion, Hero

Edge = Literal["advantage", "normal", "disadvantage"]
Criticals = Literal["dice", "total", "none"]
Source = Literal["skill", "load", "pain", "table"]

BAND_NAMES: dict[Band, str] = {
    "critical_failure": "Critical failure",
    "miss": "Miss",
    "partial": "Partial success",
    "success": "Full success",
    "critical_success": "Critical success",
}
BURDENED = {"physical": ("str", "dex"), "advisory": (), "con_too": ("str", "dex", "con")}


class Situation(NamedTuple):
    """What the table says about one roll, beyond what the sheet knows."""

    advantage: bool = False
    disadvantage: bool = False
    ignored: frozenset[Source] = frozenset()
    now: Circumstances = NOTHING_SPECIAL


USUAL = Situation()


class Reason(NamedTuple):
    source: Source
    label: str
    helps: bool


class Move(NamedTuple):
    """A roll that is ready to be made."""

    label: str
    attribute: Attribute | None
    modifier: Tally
    reasons: tuple[Reason, ...]
    criticals: Criticals

    @property
    def edge(self) -> Edge:
        """Reasons don't stack, and any one cancels all that are against it."""
        sides = {reason.helps for reason in self.reasons}
        if len(sides) != 1:
            return "normal"
        return "advantage" if True in sides else "disadvantage"

    @property
    def aim(self) -> str:
        """`str +1`."""
        return f"{self.attribute} {signed(self.modifier.total)}"

    @property
    def formula(self) -> str:
        """`2d6+1`."""
        return formula(2, self.modifier.total)

    def why(self) -> str:
        """`Advantage: Stealth. Disadvantage: encumbered. They cancel.`"""
        sentences = [
            f"{name}: {listed(labels)}."
            for name, helps in (("Advantage", True), ("Disadvantage", False))
            if (labels := [reason.label for reason in self.reasons if reason.helps == helps])
        ]
        return " ".join(sentences) + (" They cancel." if len(sentences) == 2 else "")

    def odds(self) -> Mapping[Band, Fraction]:
        return _odds(self.modifier.total, self.edge, self.criticals)

    def chance(self) -> Fraction:
        """Of a partial success or better."""
        odds = self.odds()
        return 1 - odds["critical_failure"] - odds["miss"]


def keep(faces: Faces, edge: Edge) -> Faces:
    ordered = sorted(faces)
    return tuple(ordered[:2] if edge == "disadvantage" else ordered[-2:])


def dropped(faces: Faces, kept: Faces) -> list[int]:
    """The places of the dice that were not kept."""
    spare = Counter(faces) - Counter(kept)
    return [at for at, face in enumerate(faces) if faces[: at + 1].count(face) <= spare[face]]


def judge(kept: Faces, modifier: int, criticals: Criticals) -> Band:
    total = sum(kept) + modifier
    if criticals != "none":
        measure = sum(kept) if criticals == "dice" else total
        if measure <= 2:
            return "critical_failure"
        if measure >= 12:
            return "critical_success"
    return "miss" if total <= 6 else "partial" if total <= 9 else "success"


@cache
def _odds(modifier: int, edge: Edge, criticals: Criticals) -> Mapping[Band, Fraction]:
    found = chances(
        2 if edge == "normal" else 3, lambda faces: judge(keep(faces, edge), modifier, criticals)
    )
    return {band: found.get(band, Fraction(0)) for band in BAND_NAMES}


def _move(
    hero: Hero,
    label: str,
    attribute: Attribute,
    situation: Situation,
    *reasons: Reason,
    known_as: str = "",
    weapon: Item | None = None,
) -> Move:
    """Every roll of the hero's is made here, so that load and pain apply to all alike."""
    found = [*reasons, *_table_reasons(situation)]
    if hero.pain == "embraced":
        found.append(Reason("pain", "embraced pain", True))
    if attribute in BURDENED[hero.rules.encumbrance] and load.encumbered(hero):
        found.append(Reason("load", "encumbered", False))
    counted = tuple(reason for reason in found if reason.source not in situation.ignored)
    effects = [*bonuses.of_hero(hero), *_weapon_effects(weapon)]
    on = attribute, ATTRIBUTE_NAMES[attribute], known_as or label
    own = bonuses.attribute_parts(hero, attribute, situation.now)
    modifier = Tally((*own, *bonus_parts(effects, "roll", on, situation.now)))
    return Move(label, attribute, modifier, counted, hero.rules.criticals)


def _weapon_effects(weapon: Item | None) -> list[Sourced]:
    if weapon is None:
        return []
    aim = [Sourced(weapon.name, Effect(bonus=weapon.to_hit))] if weapon.to_hit else []
    return aim + bonuses.of_weapon(weapon)


def _table_reasons(situation: Situation) -> tuple[Reason, ...]:
    sides = ((True, situation.advantage), (False, situation.disadvantage))
    return tuple(Reason("table", "the GM's call", helps) for helps, given in sides if given)


def attribute_move(hero: Hero, attribute: Attribute, situation: Situation = USUAL) -> Move:
    return _move(hero, ATTRIBUTE_NAMES[attribute], attribute, situation)


def added_to_rolls(hero: Hero, attribute: Attribute) -> int:
    """The number that every sheet shows for an attribute: all that its plain roll adds."""
    return attribute_move(hero, attribute).modifier.total


def best_attribute(hero: Hero, skill: Skill) -> Attribute:
    return max(skill.attributes, key=partial(bonuses.attribute, hero))


def skill_move(
    hero: Hero, skill: Skill, attribute: Attribute | None = None, situation: Situation = USUAL
) -> Move:
    """With no attribute given, the best of the skill's own."""
    attribute = attribute or best_attribute(hero, skill)
    return _move(hero, skill.name, attribute, situation, Reason("skill", skill.name, True))


def ability_move(
    hero: Hero, ability: Ability, attribute: Attribute, situation: Situation = USUAL
) -> Move:
    return _move(hero, ability.name, attribute, situation)


def revert_move(hero: Hero, situation: Situation = USUAL) -> Move:
    """A shape-shifter's roll to change back."""
    return _move(hero, "Change back", "con", situation)


def attack_move(
    hero: Hero, weapon: Item, stance: derived.Stance = derived.PLAIN, situation: Situation = USUAL
) -> Move:
    label = f"Throwing {weapon.name}" if stance.thrown else f"Attack with {weapon.name}"
    return _move(
        hero,
        label,
        derived.attack_attribute(weapon, stance),
        situation,
        known_as="attack",
        weapon=weapon,
    )


def casting_move(hero: Hero, label: str = "Casting", situation: Situation = USUAL) -> Move:
    return _move(hero, label, hero.casts_with, situation, known_as="spell")


def breath_move(hero: Hero, true_name: bool = False, situation: Situation = USUAL) -> Move:
    """Last Breath has no criticals, and no load weighs on it."""
    called = [Reason("table", "True Name called", True)] if true_name else []
    unladen = situation._replace(ignored=situation.ignored | {"load"})
    return _move(hero, "Last Breath", "con", unladen, *called)._replace(criticals="none")


def companion_move(hero: Hero, companion: Companion, situation: Situation = USUAL) -> Move:
    """A companion has one roll for everything, which counts as an attack if they are armed."""
    effects = bonuses.of_items(companion.items) + _weapon_effects(kit.first_weapon(companion.items))
    aim = bonus_parts(effects, "roll", ["attack"], situation.now)
    tally = Tally((Part("Modifier", companion.modifier), *aim))
    return Move(companion.name, None, tally, _table_reasons(situation), hero.rules.criticals)


def skill_moves(hero: Hero, situation: Situation = USUAL) -> list[tuple[Skill, Attribute, Move]]:
    """A skill with two attributes is there once for each."""
    pairs = ((skill, name) for skill in hero.skills for name in skill.attributes)
    return [(skill, name, skill_move(hero, skill, name, situation)) for skill, name in pairs]


def castables(hero: Hero) -> list[tuple[str, Spell | Item]]:
    """The spells and scrolls that take a casting roll, each with its name."""
    spells = ((spell.name, spell) for spell in hero.spells if spell.kind == "spell")
    return [*spells, *((kit.title(scroll), scroll) for scroll in kit.scrolls(hero.items))]


def sheet_moves(hero: Hero) -> list[Move]:
    """Every roll on the sheet."""
    moves = [attribute_move(hero, name)._replace(label=name) for name in ATTRIBUTES]
    moves += [move for _, _, move in skill_moves(hero)]
    moves += [ability_move(hero, one, one.roll) for one in hero.abilities if one.roll]
    moves += [revert_move(hero)._replace(label=one.name) for one in hero.abilities if one.shifts]
    moves += [attack_move(hero, one)._replace(label=one.name) for one in kit.weapons(hero.items)]
    moves += [casting_move(hero, name) for name, _ in castables(hero)]
    moves += [companion_move(hero, one) for one in hero.companions]
    return [*moves, breath_move(hero)] if derived.at_last_breath(hero) else moves
