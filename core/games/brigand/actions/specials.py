"""Spending the dice of the roll in the tray. `tray_commands` carries this on to its targets."""

from bedroll.core.base.dice import Dice, Faces, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import removed
from bedroll.core.base.record import Change
from bedroll.core.games.brigand.actions.rolls import set_weapon
from bedroll.core.games.brigand.rules import derived, tray
from bedroll.core.games.brigand.rules.conditions import gained_by
from bedroll.core.games.brigand.rules.verdicts import verdict
from bedroll.core.games.brigand.state import AttackRoll, Brigand, PoolRoll, SpellRoll


def explode(hero: Brigand, dice: Dice, spent: Faces) -> Change[Brigand]:
    """Spend a set on more dice, and judge the attack again."""
    last = hero.tray
    bursts = tray.choices(last).bursts if isinstance(last, AttackRoll) else ()
    burst = next((one for one in bursts if one.spent == spent), None)
    if burst is None or not isinstance(last, AttackRoll):
        raise Refused("Those dice can't explode.")
    added = dice.roll(burst.adds, why=f"{last.label}, exploding")
    roll = last.but(spent=spent, added=added)
    after = _repick(hero, last, roll.but(picks=tray.standing_picks(roll)))
    line = f"{last.label}: {show_faces(spent)} explodes into {show_faces(sorted(added))}"
    line += f". {verdict(roll).headline}"
    return Change(after, line, "roll", tuple(sorted(roll.faces + added)))


def choose_special(hero: Brigand, place: int) -> Change[Brigand]:
    """Buy the special at this place among the roll's, or buy it once more."""
    roll, choice = _choice(hero, place)
    if choice.special.effect == "explode":
        raise Refused("Choose which dice explode.")
    if choice.closed:
        raise Refused(f"{choice.special.name} can't be chosen: {choice.closed}.")
    after = _repick(hero, roll, roll.but(picks=(*tray.standing_picks(roll), place)))
    bought = f"{choice.special.name} ({derived.set_name(choice.special).lower()})"
    return Change(after, f"{roll.label}: {bought}")


def take_back_special(hero: Brigand, place: int) -> Change[Brigand]:
    """Give back the dice of one buying of this special."""
    roll, choice = _choice(hero, place)
    if place not in roll.picks:
        raise Refused(f"{choice.special.name} has not been chosen.")
    after = _repick(hero, roll, roll.but(picks=removed(roll.picks, roll.picks.index(place))))
    return Change(after, f"{roll.label}: took back {choice.special.name}")


def _choice(hero: Brigand, place: int) -> tuple[PoolRoll, tray.SpecialChoice]:
    roll = hero.tray
    if not isinstance(roll, AttackRoll | SpellRoll) or not 0 <= place < len(tray.on_offer(roll)):
        raise Refused("The roll in the tray has no such special.")
    return roll, tray.choices(roll).offers[place]


def _repick(hero: Brigand, old: PoolRoll, new: PoolRoll) -> Brigand:
    """Put `new` in the tray, and give or take back what its specials do to their own user."""
    before, now = (
        {one.name: one for one in filter(None, map(gained_by, tray.chosen(roll)))}
        for roll in (old, new)
    )
    gained = {name: one for name, one in now.items() if name not in before}
    gone = gained.keys() | (before.keys() - now.keys())
    kept = (one for one in hero.conditions if one.name not in gone)
    hero = hero.but(tray=new, conditions=(*kept, *gained.values()))
    if isinstance(new, AttackRoll) and not new.extra:
        for place, (special, item) in enumerate(derived.specials_of(new.weapons)):
            if special.effect == "lodge" and (place in old.picks) != (place in new.picks):
                hero = set_weapon(hero, item.id, thrown=item.thrown or place in new.picks)
    return hero
