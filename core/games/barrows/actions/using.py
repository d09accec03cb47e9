"""Using an item or an ability whose dice heal or harm, and getting uses back."""

from bedroll.core.base.model import find, put
from bedroll.core.base.record import Change
from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.content.effects import Effects, Returns
from bedroll.core.games.barrows.actions.company import companion_healed
from bedroll.core.games.barrows.actions.health import check_breath, healed_by
from bedroll.core.games.barrows.actions.rolls import Changes, plain_roll
from bedroll.core.games.barrows.content import Ability
from bedroll.core.games.barrows.inventory import INVENTORY
from bedroll.core.games.barrows.rules import bonuses, kit
from bedroll.core.games.barrows.state import AbilityUses, Hero


def rolled_effects(
    hero: Hero,
    context: Context,
    name: str,
    effects: Effects,
    patient_id: str | None = None,
    companion_id: str | None = None,
) -> Changes:
    """Roll those that heal or harm. With no patient, the hero is healed."""
    changes: list[Change[Hero]] = []

    def latest(id: str) -> Hero:
        states = {hero.id: hero} | {one.state.id: one.state for one in changes}
        return states.get(id) or context.record(id, Hero)

    for effect in (one for one in effects if one.is_rolled):
        rolled = effect.amount.roll(context.dice, why=name)
        total, faces = max(rolled.total, 0), rolled.faces if effect.sides == 6 else ()
        harms = effect.kind == "harm"
        outcome = f"{total} damage" if harms else f"Heals {total}"
        result = plain_roll(
            name,
            faces,
            outcome,
            purpose="damage" if harms else "other",
            modifier=effect.bonus,
            total=total,
            detail=effect.when,
        )
        line = f"{name}: {outcome} (rolled {rolled.words})"
        changes.append(Change(latest(hero.id).but(last_roll=result), line, "roll", faces))
        if not harms:
            patient = latest(patient_id or hero.id)
            changes.append(
                companion_healed(patient, companion_id, total)
                if companion_id
                else healed_by(patient, total)
            )
    return tuple(changes)


@command
def use_item(
    hero: Hero,
    context: Context,
    item_id: str,
    patient_id: str | None = None,
    companion_id: str | None = None,
) -> Changes:
    """Spend one use, and roll what it heals or harms."""
    item = find(hero.items, item_id)
    if any(effect.kind == "heal" for effect in item.effects) and not companion_id:
        check_breath(context.record(patient_id or hero.id, Hero), f"Use {shorten(item.name, 30)}")
    used = INVENTORY.use(hero, item_id)
    return used, *rolled_effects(
        used.state, context, item.name, item.effects, patient_id, companion_id
    )


def spend_use(hero: Hero, ability: Ability) -> tuple[Hero, tuple[str, ...]]:
    """The hero with one use of a limited ability gone, or a warning if none is left."""
    left = bonuses.uses_left(hero, ability)
    if not left:
        return hero, (f"{ability.name} has no uses left.",) if ability.uses else ()
    spent = AbilityUses(id=ability.id, used=ability.uses - left + 1)
    return hero.but(ability_uses=put(hero.ability_uses, spent)), ()


def with_uses_back(hero: Hero, returns: Returns) -> tuple[Hero, list[str]]:
    """The hero at a rest or on a new day, and words for what has come back."""
    kits = (hero.items, *(one.items for one in hero.companions))
    names = [one.name for items in kits for one in items if one.used and one.returns == returns]
    due = {one.id: one.name for one in hero.abilities if one.returns == returns}
    names += [due[one.id] for one in hero.ability_uses if one.id in due]
    if not names:
        return hero, []
    after = hero.but(
        items=kit.restored(hero.items, returns),
        companions=tuple(
            one.but(items=kit.restored(one.items, returns)) for one in hero.companions
        ),
        ability_uses=tuple(one for one in hero.ability_uses if one.id not in due),
    )
    return after, [f"{list_first_few(names)} recharged"]
