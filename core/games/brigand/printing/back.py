"""The back of a Brigand sheet: all that can be looted, as one character would roll it."""

from functools import cache

from bedroll.core.base.text import counted, sentences
from bedroll.core.content.packs import builtin_table
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.content import (
    BREAKING,
    GAME_ID,
    IGNORING,
    Armor,
    Bought,
    Spell,
    Weapon,
    bare_hands,
)
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived, sheet_rolls
from bedroll.core.games.brigand.state import Brigand, BrigandRules
from bedroll.core.games.brigand.view import words
from bedroll.core.sheet import Block, Detail, Entry, Section, Text, house_rules

_PLAIN = ("extra_attacks", "kill", *IGNORING, *BREAKING)
"""The effects of specials whose names say all."""
_DUAL_WIELDING = "Both bonuses or both damages, and either’s specials. An extra attack buys none."
_RULINGS = (
    "{specials: unless_fumbled = What wounds or fells needs a hit. | else =}"
    " A weapon’s 3 armor lasts as given, and adds nothing to a shield."
    " An axe explodes once an attack, before the verdict, hit or not."
)
"""The back has no room for the rulebook's longer words. Its house rules are listed below them."""


def reference(hero: Brigand | None) -> tuple[Section, ...]:
    """For a blank sheet there is no character, and formulas stand in for the numbers."""
    table = hero.rules if hero else BrigandRules()
    book = rulebook(GAME_ID, table)
    weapons: tuple[Block, ...] = (
        *(_with_numbers(entry, item, hero) if hero else entry for entry, item in _weapons()),
        Text(_DUAL_WIELDING, "Dual wielding."),
        Text(book.filled(_RULINGS, table), "Bedroll’s rulings."),
    )
    pieces = ", ".join(
        f"{one.name.lower()} {one.armor}" for one in builtin_table(GAME_ID, Armor, "armor")
    )
    armor = Text(book.ruling("armor_stacking").stated(table), f"{pieces.capitalize()}.")
    casting = derived.dice_words(bonuses.spell_pool(hero).total) if hero else "spirit"
    return (
        Section("weapons", "Weapons", weapons, "your dice and damage" if hero else ""),
        Section("armor", "Armor", (armor,), "comes off each hit"),
        Section("spells", "Spells", _spells(), f"roll {casting} and reach the (target)"),
        house_rules(GAME_ID, table),
    )


@cache
def _weapons() -> list[tuple[Entry, WeaponItem]]:
    """Each of the book's weapons with its formula, and as a thing to wield."""

    def entry(weapon: Weapon) -> Entry:
        about, specials = sentences(words.traits(weapon)), _details(weapon.specials)
        return Entry(weapon.name, weapon.formula(), about, specials, run_in=True)

    weapons = (*builtin_table(GAME_ID, Weapon, "weapons"), bare_hands())
    return [(entry(one), WeaponItem(name=one.name, weapon=one)) for one in weapons]


def _with_numbers(entry: Entry, item: WeaponItem, hero: Brigand) -> Entry:
    roll = sheet_rolls.of_attack(hero, derived.weapon_attack(hero, item))
    return entry._replace(value=roll.words())


@cache
def _spells() -> tuple[Entry, ...]:
    def entry(spell: Spell) -> Entry:
        damage = f"{spell.damage} damage" if spell.damage else ""
        lasts = f"{counted(spell.minutes, 'minute')} per spirit" if spell.minutes else ""
        about = sentences(spell.text, damage, lasts, spell.outcome_words())
        combos = _details(spell.combos)
        return Entry(f"{spell.name} ({spell.target})", text=about, details=combos, run_in=True)

    return tuple(map(entry, builtin_table(GAME_ID, Spell, "spells")))


def _details(sets: tuple[Bought, ...]) -> tuple[Detail, ...]:
    return tuple(
        Detail(
            derived.set_name(one),
            sentences(one.name) if one.effect in _PLAIN else one.text,
        )
        for one in sets
    )
