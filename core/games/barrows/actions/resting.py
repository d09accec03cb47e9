"""Rests, which restore casts and may reroll HP, and days, which restore luck and cost wages."""

from typing import NamedTuple

from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.model import Id, Many, put
from bedroll.core.base.record import Change
from bedroll.core.base.text import listed
from bedroll.core.commands.command import command
from bedroll.core.games.barrows.actions.health import check_breath, with_hp
from bedroll.core.games.barrows.actions.rolls import plain_roll, show_sum
from bedroll.core.games.barrows.actions.using import with_uses_back
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.inventory import purse_warnings
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, kit, risks
from bedroll.core.games.barrows.state import DayLead, Hero


class Rest(NamedTuple):
    """What is chosen before any dice show."""

    reroll: bool = False
    healer: bool = False
    holy_place: bool = False
    eat: bool = False
    end_blessings: bool = False
    companions: tuple[str, ...] = ()
    """The ids of the hirelings and pets who rest too, and so regain all their HP."""

    @property
    def extra_dice(self) -> int:
        return self.healer + self.holy_place


def best(faces: Faces, level: int) -> Faces:
    """The hit dice that count: the highest, one for each level."""
    return tuple(sorted(faces)[-level:])


def can_attend(hero: Hero) -> bool:
    """Whether the hero counts as a healer at a rest."""
    return derived.is_healer(hero) and hero.hp > 0


def usual_company(hero: Hero) -> tuple[str, ...]:
    """The companions who rest unless told otherwise. One at 0 HP is for the GM to rule on."""
    return tuple(one.id for one in hero.companions if one.hp)


def ration(hero: Hero) -> Item | None:
    """Food that is with the hero: their own first, then on a mount, a cart or a companion."""
    carried = [item for item in hero.items if item.place != "stored"]
    for holding in holdings.holdings(hero):
        if holding.travels:
            carried += holding.items
    return next((item for item in carried if item.food and item.uses_left), None)


def _fed(hero: Hero, food: Item) -> Hero:
    for one in hero.companions:
        if food in one.items:
            lighter = one.but(items=kit.spent(one.items, food.id))
            return hero.but(companions=put(hero.companions, lighter))
    return hero.but(items=kit.spent(hero.items, food.id))


def blessed(hero: Hero) -> list[Item]:
    """The blessed things of the hero and their companions."""
    kits = (hero.items, *(companion.items for companion in hero.companions))
    return [item for items in kits for item in items if item.blessing]


def _reroll(hero: Hero, dice: Dice, extra_dice: int) -> Change[Hero]:
    count, why = derived.hit_dice(hero).total + extra_dice, f"{hero.name}'s hit dice"
    if count > hero.level:
        faces = dice.roll(count, why=why)
        kept = best(faces, hero.level)
    else:
        throw = dice.total(count, why=why)
        faces, kept = throw.faces, best(throw.parts, count)
    bonus = derived.hp_bonus(hero).total
    after = hero.but(rolled_hp=risks.rolled_hp_after(hero, sum(kept)))
    after = with_hp(after, derived.max_hp(after).total)
    result = plain_roll(
        "Rest",
        faces,
        f"{after.hp} HP",
        kept=best(faces, hero.level),
        modifier=bonus,
        total=sum(kept) + bonus,
        detail=f"Before the rest: {hero.hp} of {derived.max_hp(hero).total} HP.",
        rulings=("rest",),
    )
    sums = show_sum(kept, *derived.hp_bonus(hero).parts)
    if spare := sorted(faces)[: -len(kept)]:
        sums += f", dropping {listed(map(str, spare))}"
    line = f"Rested and rerolled HP: {hero.hp} → {after.hp} ({sums})"
    return Change(after.but(last_roll=result), line, dice=faces)


def _keep(hero: Hero) -> Change[Hero]:
    hp = risks.hp_if_kept(hero)
    line = f"Rested and kept {hp} HP" if hp == hero.hp else f"Rested. HP {hero.hp} → {hp}"
    return Change(with_hp(hero, hp).but(last_roll=None), line)


@command
def rest(
    hero: Hero,
    dice: Dice,
    reroll: bool = False,
    healer: bool = False,
    holy_place: bool = False,
    eat: bool = False,
    end_blessings: bool = False,
    companions: Many[Id] = (),
) -> Change[Hero]:
    return rested(hero, dice, Rest(reroll, healer, holy_place, eat, end_blessings, companions))


def rested(hero: Hero, dice: Dice, choice: Rest) -> Change[Hero]:
    check_breath(hero)
    change = _reroll(hero, dice, choice.extra_dice) if choice.reroll else _keep(hero)
    pain = "embraced" if hero.pain == "embraced" else "none"
    after = change.state.but(casts_used=0, touched=False, pain=pain, fires=())
    told = [change.line]
    if hero.casts_used:
        told.append("Casts restored")
    after, recharged = with_uses_back(after, "rest")
    told += recharged
    if choice.eat and (food := ration(after)):
        after = _fed(after, food)
        told.append(f"Ate {food.name}")
    if choice.end_blessings and blessed(hero):
        companions = tuple(one.but(items=_unblessed(one.items)) for one in after.companions)
        after = after.but(items=_unblessed(after.items), companions=companions)
        told.append("Blessings ended")
    for one in after.companions:
        if one.id in choice.companions and one.hp < one.max_hp:
            after = after.but(companions=put(after.companions, one.but(hp=one.max_hp)))
            told.append(f"{one.name} rested: HP {one.hp} → {one.max_hp}")
    hungry = (f"{hero.name} has nothing to eat.",) if choice.eat and not ration(hero) else ()
    return Change(after, ". ".join(told), dice=change.dice, warnings=hungry)


def _unblessed(items: kit.Items) -> kit.Items:
    return tuple(item.but(blessing=0) if item.blessing else item for item in items)


def _daily_wages(hero: Hero) -> int:
    return sum(one.wage for one in hero.companions if not one.days_ahead)


def _lead(hero: Hero) -> int:
    lead = hero.day_lead
    return lead.days if lead and lead.campaign == hero.campaign else 0


def _with_lead(hero: Hero, days: int) -> Hero:
    lead = DayLead(campaign=hero.campaign, days=days) if hero.campaign and days else None
    return hero.but(day_lead=lead)


def wages_due(hero: Hero) -> int:
    """What the campaign's next day will cost, leaving out all that is paid already."""
    return 0 if _lead(hero) > 0 else _daily_wages(hero)


@command
def new_day(hero: Hero) -> Change[Hero]:
    """Begin a day on the sheet, unless the campaign has just begun it."""
    lead = _lead(hero)
    after = _with_lead(hero, lead + 1)
    if lead >= 0:
        return _begin_day(after)
    warning = "The campaign has begun this day already. Choose New day again for the next one."
    return Change(after, "A new day, already begun in the campaign", warnings=(warning,))


def campaign_day(hero: Hero) -> Change[Hero]:
    """Begin the campaign's next day, unless the sheet has begun it."""
    lead = _lead(hero)
    after = _with_lead(hero, max(lead - 1, -1))
    return Change(after, "A new day, already begun on the sheet") if lead > 0 else _begin_day(after)


def _begin_day(hero: Hero) -> Change[Hero]:
    due = _daily_wages(hero)
    companions = tuple(one.but(days_ahead=max(one.days_ahead - 1, 0)) for one in hero.companions)
    last_roll = hero.last_roll if derived.at_last_breath(hero) else None
    after = hero.but(
        luck_used=0, silver=hero.silver - due, companions=companions, fires=(), last_roll=last_roll
    )
    after, recharged = with_uses_back(after, "day")
    told = ["A new day", *recharged]
    if hero.luck_used:
        told.append("Luck restored")
    if due:
        told.append(f"Paid {coins(due)} in wages")
    return Change(after, ". ".join(told), warnings=purse_warnings(hero, after))
