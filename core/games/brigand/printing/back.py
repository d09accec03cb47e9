"""The back of a Brigand sheet: all that can be looted, as one character would roll it."""

from functools import cache

from bedroll.core.base.text import counted, sentences
from bedroll.core.content.packs import builtin
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.content import BREAKING, GAME_ID, IGNORING, Bought, Spell, Weapon
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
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
    pack: BrigandPack = builtin(BrigandPack)
    table = hero.rules if hero else BrigandRules()
    book = rulebook(GAME_ID, table)
    weapons: tuple[Block, ...] = (
        *(_weapon(weapon, hero) for weapon in pack.weapons),
        Text(_DUAL_WIELDING, "Dual wielding."),
        Text(book.filled(_RULINGS, table), "Bedroll’s rulings."),
    )
    pieces = ", ".join(f"{one.name.lower()} {one.armor}" for one in pack.armor)
    armor = Text(book.ruling("armor_stacking").stated(table), f"{pieces.capitalize()}.")
    casting = derived.dice_words(bonuses.spell_pool(hero).total) if hero else "spirit"
    return (
        Section("weapons", "Weapons", weapons, "your dice and damage" if hero else ""),
        Section("armor", "Armor", (armor,), "comes off each hit"),
        Section("spells", "Spells", _spells(), f"roll {casting} and reach the (target)"),
        house_rules(GAME_ID, table),
    )


def _weapon(weapon: Weapon, hero: Brigand | None) -> Entry:
    numbers = weapon.formula()
    if hero:
        attack = derived.weapon_attack(hero, WeaponItem(id="any", name=weapon.name, weapon=weapon))
        numbers = sheet_rolls.of_attack(hero, attack).words()
    about = sentences(words.traits(weapon))
    return Entry(weapon.name, numbers, about, _details(weapon.specials), run_in=True)


@cache
def _spells() -> tuple[Entry, ...]:
    def entry(spell: Spell) -> Entry:
        damage = f"{spell.damage} damage" if spell.damage else ""
        lasts = f"{counted(spell.minutes, 'minute')} per spirit" if spell.minutes else ""
        about = sentences(spell.text, damage, lasts, spell.outcome_words())
        combos = _details(spell.combos)
        return Entry(f"{spell.name} ({spell.target})", text=about, details=combos, run_in=True)

    return tuple(map(entry, builtin(BrigandPack).spells))


def _details(sets: tuple[Bought, ...]) -> tuple[Detail, ...]:
    return tuple(
        Detail(
            derived.set_name(one),
            sentences(one.name) if one.effect in _PLAIN else one.text,
        )
        for one in sets
    )
