"""Using an item: its uses, and the dice that it heals or harms with."""

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Name, find
from bedroll.core.base.record import Change
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions import health, rolls
from bedroll.core.games.brigand.inventory import INVENTORY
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
    changes = [INVENTORY.use(hero, id)]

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
