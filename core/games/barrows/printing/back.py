"""The back of a Beasts & Barrows sheet: the rules, with one hero's own numbers in them."""

from functools import cache
from itertools import groupby

from bedroll.core.base.text import counted, sentences
from bedroll.core.content.packs import builtin_table
from bedroll.core.content.rulebook import marked, rulebook
from bedroll.core.games.barrows.content import GAME_ID, Hireling, Mishap, coins, formula
from bedroll.core.games.barrows.items import Gear
from bedroll.core.games.barrows.rules import derived, load, moves
from bedroll.core.games.barrows.state import BarrowsRules, Hero
from bedroll.core.games.barrows.view import words
from bedroll.core.sheet import Section, Table, Text, house_rules


def reference(hero: Hero | None) -> tuple[Section, ...]:
    """For a blank sheet there is no hero, and formulas stand in for the numbers."""
    table = hero.rules if hero else BarrowsRules()
    book = rulebook(GAME_ID, table)

    def topic(id: str, label: str, *more: str) -> Text:
        return Text(sentences(book.topic(id).text, *more), label)

    def ruled(id: str, label: str, *more: str) -> Text:
        return Text(sentences(book.ruling(id).stated(table), *more), label)

    playing = (
        topic("costs", ""),
        ruled("criticals", "Criticals."),
        topic("advantage", ""),
        topic("fate", "Die of fate."),
    )
    fighting = (topic("attacks", ""), topic("hands", "Hands."), topic("true-name", "True Name."))
    slots = f"you have {load.slots(hero).total} slots" if hero else ""
    resting = (
        topic("rest", ""),
        Text(_hp_rolls(hero), "Your HP:") if hero else topic("hp", "HP."),
        ruled("rest", "The new roll."),
        ruled("healing", "A healer’s touch.", _touch(hero)),
    )
    magic = (
        Text(_casting(hero))
        if hero
        else Text(sentences(*(book.topic(id).text for id in ("casting", "safe-casts")))),
        topic("scrolls", "Scrolls."),
        topic("enhancements", ""),
        topic("mishaps", ""),
        _mishaps(hero),
    )
    return (
        Section("playing", "In Play", playing),
        Section("fighting", "Fighting", fighting),
        Section("resting", "Resting", resting),
        Section("magic", "Magic", magic),
        _levels(hero.level if hero else None),
        *_market(),
        Section("load", "Load", (topic("slots", ""), topic("encumbrance", "")), slots),
        house_rules(GAME_ID, table),
    )


def _hp_rolls(hero: Hero) -> str:
    alone, helped, both = (derived.hp_recipe(hero, extra) for extra in range(3))
    return f"{alone}. With a healer or a holy place, {helped}. With both, {both}."


def _touch(hero: Hero | None) -> str:
    if hero and derived.is_healer(hero):
        return f"Yours restores {words.healing_touch(hero)}"
    return "It restores d6 + the healer’s level"


def _casting(hero: Hero) -> str:
    roll = moves.casting_move(hero).formula
    what = "cast" if derived.is_caster(hero) else "read scrolls"
    safe = counted(derived.safe_casts(hero).total, "safe cast")
    return (
        f"You {what} with {roll}, and a harmful spell deals {derived.spell_damage(hero)}. "
        f"Between rests you have {safe}; any more deal you {derived.overcast_cost(hero)} each."
    )


def _mishaps(hero: Hero | None) -> Table:
    mishaps = derived.mishaps(hero) if hero else builtin_table(GAME_ID, Mishap, "mishaps")
    rows = ((str(face), sentences(one.name, one.text)) for face, one in enumerate(mishaps, 1))
    return Table((), tuple(rows))


@cache
def _levels(level: int | None) -> Section:
    def plus(count: int, unit: str = "") -> str:
        return f"+{count}{unit}" if count else ""

    rows = tuple(
        (
            str(number),
            plus(row.hit_dice) if number > 1 else f"{row.hit_dice}+con",
            *map(plus if number > 1 else str, (row.skills, row.abilities)),
            plus(row.attributes),
            plus(row.damage_dice, "d6"),
        )
        for number, row in enumerate(derived.levels(), 1)
    )
    upcoming = level if level and level < len(rows) else None
    table = Table(("Lvl", "HD", "Skill", "Abil", "Attr", "Dmg"), rows, upcoming)
    source = Text(marked("The columns are rebuilt by their pattern."))
    return Section("levels", "Levels", (table, source), "your next is boxed" if upcoming else "")


@cache
def _market() -> tuple[Section, ...]:
    stock = builtin_table(GAME_ID, Gear, "gear")
    for_hire = builtin_table(GAME_ID, Hireling, "hirelings")
    arms = [gear for gear in stock if gear.kind in ("weapon", "armor", "shield")]
    rows = tuple((gear.name, _short_facts(gear), coins(gear.price)) for gear in arms)
    shelves = groupby((gear for gear in stock if gear not in arms), key=lambda gear: gear.group)
    goods = (_shelf(name, list(some)) for name, some in shelves)
    hirelings = (Text(sentences(one.facts(), one.text), f"{one.name}:") for one in for_hire)
    return (
        Section("prices", "Prices", (Table((), rows), *goods), "in silver"),
        Section("hirelings", "Hirelings", tuple(hirelings)),
    )


def _short_facts(gear: Gear) -> str:
    return formula(gear.dice, gear.damage) if gear.kind == "weapon" else gear.facts()


def _shelf(name: str, goods: list[Gear]) -> Text:
    """One shelf of the shop, with the price given once if it is the same for all."""
    if len(goods) == 1:
        return Text(sentences(goods[0].facts()), f"{goods[0].name} {coins(goods[0].price)}:")
    if len({gear.price for gear in goods}) == 1:
        names = ", ".join(gear.name.lower() for gear in goods)
        return Text(f"{names}.", f"{name}, {coins(goods[0].price)} each:")
    priced = ", ".join(f"{gear.name.lower()} {coins(gear.price)}" for gear in goods)
    return Text(f"{priced}.", f"{name}:")
