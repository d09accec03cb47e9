"""Beasts & Barrows heroes for tests, made in a line."""

from bedroll.core.content import builtin
from bedroll.core.games.barrows import kit, rules
from bedroll.core.games.barrows.content import BarrowsPack, Spell, named
from bedroll.core.games.barrows.state import BarrowsRules, Hero, Modifiers

CONTENT = builtin(BarrowsPack)
EMBER = Spell(id="ember", name="Ember")


def gear(name, quantity=1, **fields):
    return kit.item_from(CONTENT.gear_called(name), name, quantity).but(**fields)


def skill(name):
    return named(CONTENT.skills, name)


def ability(name):
    return named(CONTENT.abilities, name)


def spell(name):
    return named(CONTENT.spells, name)


def item(hero, name):
    return next(one for one in hero.items if one.name == name)


def hero(*picks, name="Tam", house=None, **fields):
    """Picks are skills, abilities and gear by name ("+Shield" is the gear), or items."""
    attributes = Modifiers()
    for short in ("str", "dex", "int", "wis", "cha", "con"):
        attributes = attributes.having(short, fields.pop(short, 0))
    skills, abilities, items = [], [], ()
    for pick in picks:
        if not isinstance(pick, str):
            items = kit.gained(items, pick)
        elif skill(pick):
            skills.append(skill(pick))
        elif ability(pick):
            abilities.append(ability(pick))
        else:
            items = kit.gained(items, gear(pick.lstrip("+")))
    made = Hero(
        name=name,
        attributes=attributes,
        skills=skills,
        abilities=abilities,
        items=items,
        rules=BarrowsRules(**house or {}),
        **{"rolled_hp": 6} | fields,
    )
    return made.but(hp=fields.get("hp", rules.max_hp(made).total))
