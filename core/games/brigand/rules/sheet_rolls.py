"""The rolls on a character's sheet, listed once for the screen, for paper and for their odds."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.base.odds import RollOdds
from bedroll.core.base.text import join_with_dots
from bedroll.core.games.brigand.content import ATTRIBUTES, Attribute, Skill, Special, Spell
from bedroll.core.games.brigand.rules import bonuses, derived, odds
from bedroll.core.games.brigand.rules.bonuses import USUAL, Situation
from bedroll.core.games.brigand.state import Brigand, BrigandRules


class SheetRoll(NamedTuple):
    label: str
    kind: str
    dice: int
    details: Mapping[str, int | str]
    """Its damage, target or attribute."""
    chances: Callable[[], odds.Chances]

    def words(self) -> str:
        """`4 dice · damage 3`."""
        details = (f"{name} {value}" for name, value in self.details.items())
        return join_with_dots(derived.dice_words(self.dice), *details)

    def listed(self) -> RollOdds:
        """A pool that is too large to roll has no chances."""
        chances = self.chances() if self.dice <= MAX_POOL else {}
        return RollOdds(self.label, self.kind, {"dice": self.dice, **self.details}, chances)


def attack_chances(dice: int, specials: Sequence[Special], rules: BrigandRules) -> odds.Chances:
    found = odds.attack_odds(dice, specials, rules)
    return {"any_hit": odds.hit_chance(found), **found}


def of_attack(hero: Brigand, attack: derived.Attack) -> SheetRoll:
    dice = attack.pool.total
    chances = partial(attack_chances, dice, attack.specials, hero.rules)
    return SheetRoll(attack.label, "attack", dice, {"damage": attack.damage.total}, chances)


def of_spell(hero: Brigand, spell: Spell, now: Situation = USUAL) -> SheetRoll:
    dice = bonuses.spell_pool(hero, now).total
    chances = partial(odds.spell_odds, dice, spell, hero.rules)
    return SheetRoll(spell.name, "spell", dice, {"target": spell.target}, chances)


def of_skill(
    hero: Brigand, skill: Skill, attribute: Attribute | None = None, now: Situation = USUAL
) -> SheetRoll:
    attribute = attribute or skill.attribute
    dice = bonuses.skill_pool(hero, skill, attribute, now).total
    chances = partial(odds.skill_odds, dice, hero.rules)
    return SheetRoll(skill.name, "skill", dice, {"attribute": attribute}, chances)


def every_odds(hero: Brigand) -> list[RollOdds]:
    scores = {name: bonuses.for_test(hero, name).total for name in ATTRIBUTES}
    tests = (
        RollOdds(
            name,
            "test",
            {"target": score + odds.TEST_BONUS},
            {"success": odds.d20_chance(score, hero.rules)},
        )
        for name, score in scores.items()
    )
    pools = (
        *(of_skill(hero, one) for one in hero.skills),
        *(of_attack(hero, one) for one in derived.attacks(hero)),
        *(of_spell(hero, one) for one in hero.spells),
    )
    return [
        *tests,
        *map(SheetRoll.listed, pools),
    ]
