"""Rests, which restore casts and may reroll HP, and days, which restore luck and cost wages."""

from typing import NamedTuple

from bedroll.core.dice import Dice, Faces
from bedroll.core.games.barrows import kit, risks, rules
from bedroll.core.games.barrows.actions.gear import purse_warnings
from bedroll.core.games.barrows.actions.health import with_hp
from bedroll.core.games.barrows.actions.rolls import plain_roll, show_sum
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.state import Hero, Item
from bedroll.core.record import Change
from bedroll.core.text import listed


class Rest(NamedTuple):
    """What is chosen before any dice show."""

    reroll: bool = False
    healer: bool = False
    holy_place: bool = False
    eat: bool = False
    end_blessings: bool = False

    @property
    def extra_dice(self) -> int:
        return self.healer + self.holy_place


def best(faces: Faces, level: int) -> Faces:
    """The hit dice that count: the highest, one for each level."""
    return tuple(sorted(faces)[-level:])


def ration(hero: Hero) -> Item | None:
    return next((item for item in hero.items if item.food and item.place != "stored"), None)


def blessed(hero: Hero) -> list[Item]:
    """The blessed things of the hero and their companions."""
    kits = (hero.items, *(companion.items for companion in hero.companions))
    return [item for items in kits for item in items if item.blessing]


def _reroll(hero: Hero, dice: Dice, extra_dice: int) -> Change[Hero]:
    faces = dice.roll(rules.hit_dice(hero).total + extra_dice, why=f"{hero.name}'s hit dice")
    kept, bonus = best(faces, hero.level), rules.hp_bonus(hero).total
    after = hero.but(rolled_hp=risks.rolled_hp_after(hero, sum(kept)))
    after = with_hp(after, rules.max_hp(after).total)
    result = plain_roll(
        "Rest",
        faces,
        f"{after.hp} HP",
        kept=kept,
        modifier=bonus,
        total=sum(kept) + bonus,
        detail=f"Before the rest: {hero.hp} of {rules.max_hp(hero).total} HP.",
        rulings=("rest",),
    )
    sums = show_sum(kept, bonus)
    if spare := sorted(faces)[: -len(kept)]:
        sums += f", dropping {listed(map(str, spare))}"
    line = f"Rested and rerolled HP: {hero.hp} → {after.hp} ({sums})"
    return Change(after.but(last_roll=result), line, dice=faces)


def _keep(hero: Hero) -> Change[Hero]:
    hp = risks.hp_if_kept(hero)
    line = f"Rested and kept {hp} HP" if hp == hero.hp else f"Rested. HP {hero.hp} → {hp}"
    return Change(with_hp(hero, hp).but(last_roll=None), line)


def rest(hero: Hero, dice: Dice, choice: Rest) -> Change[Hero]:
    change = _reroll(hero, dice, choice.extra_dice) if choice.reroll else _keep(hero)
    pain = "embraced" if hero.pain == "embraced" else "none"
    after, told = change.state.but(casts_used=0, touched=False, pain=pain), [change.line]
    if hero.casts_used:
        told.append("Casts restored")
    if choice.eat and (food := ration(hero)):
        after = after.but(items=kit.spent(after.items, food.id))
        told.append(f"Ate {food.name}")
    if choice.end_blessings and blessed(hero):
        companions = tuple(one.but(items=_unblessed(one.items)) for one in after.companions)
        after = after.but(items=_unblessed(after.items), companions=companions)
        told.append("Blessings ended")
    skipped = rules.at_last_breath(hero) and after.hp > 0
    warnings = (f"{hero.name} was at 0 HP, with Last Breath unsettled.",) if skipped else ()
    return Change(after, ". ".join(told), dice=change.dice, warnings=warnings)


def _unblessed(items: kit.Items) -> kit.Items:
    return tuple(item.but(blessing=0) if item.blessing else item for item in items)


def wages_due(hero: Hero) -> int:
    """What the next day will cost, leaving out those who are paid ahead."""
    return sum(one.wage for one in hero.companions if not one.days_ahead)


def new_day(hero: Hero) -> Change[Hero]:
    due = wages_due(hero)
    companions = tuple(one.but(days_ahead=max(one.days_ahead - 1, 0)) for one in hero.companions)
    after = hero.but(luck_used=0, silver=hero.silver - due, companions=companions, last_roll=None)
    told = ["A new day"]
    if hero.luck_used:
        told.append("Luck restored")
    if due:
        told.append(f"Paid {coins(due)} in wages")
    return Change(after, ". ".join(told), warnings=purse_warnings(hero, after))
