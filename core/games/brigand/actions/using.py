"""Using an item: its uses, and the dice that it heals or harms with."""

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Name, find, put, without
from bedroll.core.base.record import Change
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions import health, rolls
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.state import Brigand, HarmRoll


def is_usable(item: Item) -> bool:
    return (
        isinstance(item, Gear)
        or item.powers.uses > 0
        or any(one.is_rolled for one in item.powers.effects)
    )


@command
def use_item(
    hero: Brigand, context: Context, id: Id, patient: Name = ""
) -> tuple[Change[Brigand], ...]:
    """It heals its user, or the `patient`. What it deals goes in the tray, to be applied."""
    item = find(hero.carried, id)
    if not is_usable(item):
        raise Refused(f"{item.name} has no use but in a fight.")
    changes = [_spent(hero, item)]

    def latest(id: str) -> Brigand:
        states = {one.state.id: one.state for one in changes}
        return states.get(id) or context.record(id, Brigand)

    for effect in item.powers.effects:
        if effect.kind == "heal":
            healed = latest(patient or hero.id)
            changes.append(health.heal_by(healed, effect.amount, context.dice, item.name))
        elif effect.kind == "harm":
            changes.append(_harm(latest(hero.id), item.name, effect, context.dice))
    return tuple(changes)


def _harm(hero: Brigand, name: str, effect: Effect, dice: Dice) -> Change[Brigand]:
    rolled = effect.amount.roll(dice, why=name)
    faces, damage = rolled.faces if effect.sides == 6 else (), max(0, rolled.total)
    roll = HarmRoll(label=name, rules=hero.rules, faces=faces, damage=damage, sums=rolled.words)
    return Change(rolls.into_tray(hero, roll), f"{name}: {rolled.words} damage", "roll", faces)


def _spent(hero: Brigand, item: Item) -> Change[Brigand]:
    """An item with uses loses one of those, and stays. Any other gear loses one of its stack."""
    if item.powers.uses:
        empty = () if item.uses_left else (f"{item.name} has no uses left.",)
        item = item.but(used=min(item.powers.uses, item.used + 1))
        line = f"Used {item.name}: {item.uses_left} of {item.powers.uses} left"
        return Change(hero.but(items=put(hero.items, item)), line, warnings=empty)
    if not isinstance(item, Gear):
        return Change(hero, f"Used {item.name}")
    if item.quantity <= 1:
        return Change(hero.but(items=without(hero.items, item.id)), f"Used up {item.name}")
    less = item.but(quantity=item.quantity - 1)
    return Change(hero.but(items=put(hero.items, less)), f"{item.name}: {less.quantity} left")


@command
def recharge(hero: Brigand, id: Id) -> Change[Brigand]:
    item = find(hero.items, id)
    if not item.used:
        raise Refused(f"{item.name} has all its uses.")
    return Change(hero.but(items=put(hero.items, item.but(used=0))), f"Recharged {item.name}")
