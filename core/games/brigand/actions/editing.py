"""Commands that change a character's own copy of an item, a skill or a spell."""

from functools import partial

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Count, Id, Name, Prose, find, put, without
from bedroll.core.base.record import Change
from bedroll.core.commands.command import command
from bedroll.core.games.brigand.content import Armor, Attribute, Powers, Skill, Spell, Weapon
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand


@command
def edit_item(
    hero: Brigand,
    id: Id,
    name: Name | None = None,
    note: Prose | None = None,
    quantity: Count | None = None,
    weapon: Weapon | None = None,
    armor: Armor | None = None,
    powers: Powers | None = None,
) -> Change[Brigand]:
    """Change an item, or the character's Hands, by hand. What is not given stays.

    `powers` are those of gear: a weapon or armor holds its own.
    """
    given = {"name": name, "note": note, "quantity": quantity, "weapon": weapon, "armor": armor}
    given |= vars(powers) if powers else {}
    return _edited(
        hero, id, **{field: value for field, value in given.items() if value is not None}
    )


@command
def invent_gear(hero: Brigand, name: Name = "") -> Change[Brigand]:
    """Gain a thing that joins no stack and does nothing yet, to be edited."""
    if not name:
        raise Refused("Give the item a name.")
    return Change(hero.but(items=(*hero.items, Gear(name=name))), f"Gained {name}", "loot")


@command
def attack_with(hero: Brigand, id: Id, attribute: Attribute) -> Change[Brigand]:
    """Pick among a weapon's attributes. Picking the one best goes back to following the best."""
    item = find((*hero.weapons, hero.hands), id)
    if attribute not in item.weapon.attributes or item.weapon.adds_attributes:
        raise Refused(f"{item.name} can't attack with {attribute} alone.")
    score = partial(bonuses.score, hero)
    is_best = all(
        score(one) < score(attribute) for one in item.weapon.attributes if one != attribute
    )
    return _edited(hero, id, attribute=None if is_best else attribute)


def _edited(hero: Brigand, id: str, **fields: object) -> Change[Brigand]:
    item = find((*hero.items, hero.hands), id).but(**fields)
    if id == hero.hands.id:
        return Change(hero.but(hands=item), f"{item.name} edited", "edit")
    return Change(
        hero.but(items=put(hero.items, item)), f"{derived.item_words(item)} edited", "edit"
    )


@command
def edit_skill(hero: Brigand, skill: Skill) -> Change[Brigand]:
    """Put this in the place of the known skill that has its id."""
    find(hero.skills, skill.id)
    return Change(hero.but(skills=put(hero.skills, skill)), f"{skill.name} edited", "edit")


@command
def edit_spell(hero: Brigand, spell: Spell) -> Change[Brigand]:
    find(hero.spells, spell.id)
    return Change(hero.but(spells=put(hero.spells, spell)), f"{spell.name} edited", "edit")


@command
def forget_skill(hero: Brigand, id: Id) -> Change[Brigand]:
    line = f"No longer knows {find(hero.skills, id).name}"
    return Change(hero.but(skills=without(hero.skills, id)), line)


@command
def forget_spell(hero: Brigand, id: Id) -> Change[Brigand]:
    line = f"No longer knows {find(hero.spells, id).name}"
    lost = tuple(one for one in hero.lost_spells if one != id)
    return Change(hero.but(spells=without(hero.spells, id), lost_spells=lost), line)
