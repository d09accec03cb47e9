"""What the GM's party sheet says of a Beasts & Barrows party."""

from collections.abc import Iterator, Sequence

from bedroll.core.base.text import join_with_dots, sentences, signed
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.content import GAME_ID, Attribute, coins
from bedroll.core.games.barrows.rules import derived, kit, load, moves
from bedroll.core.games.barrows.state import BarrowsRules, Companion, Hero
from bedroll.core.games.barrows.view import words
from bedroll.core.sheet import (
    Cell,
    Detail,
    Entry,
    Overview,
    PrintedNumber,
    Section,
    Text,
    text_detail,
)

_COLUMNS = (
    ("Character", 108),
    ("HP", 50),
    ("Armor", 38),
    ("Attributes and attack", 116),
    ("Abilities, skills and spells", 252),
    ("Carries", 92),
    ("To remember", 104),
)
_ATTRIBUTE_ROWS: tuple[tuple[Attribute, ...], ...] = (("str", "dex", "con"), ("int", "wis", "cha"))


def overview(rules: BarrowsRules, party: Sequence[Hero], secrets: bool) -> Overview:
    book, bill = rulebook(GAME_ID, rules), sum(map(derived.wages, party))
    mishaps = derived.mishaps(party[0] if party else Hero(name="?"))
    faces = tuple(Detail(str(face), sentences(one.name)) for face, one in enumerate(mishaps, 1))
    margin = (
        (Section("costs", "The Price of a Miss", (Text(book.topic("costs").text),)), 1),
        (Section("fate", "Die of Fate", (Text(book.topic("fate").text),)), 1),
        (Section("mishaps", "Mishaps", (Entry("", details=faces, run_in=True),)), 1),
    )
    facts = (text_detail("Wages", words.wage(bill)),)
    return Overview(_COLUMNS, tuple(_row(hero, secrets) for hero in party), facts, margin)


def _row(hero: Hero, secrets: bool) -> tuple[Cell, ...]:
    lights = (item for item in hero.items if item.light_source and load.is_carried(item))
    slots = words.slot_count(hero)
    debts = (one.terms or "terms unsaid" for one in hero.bargains if not one.settled)
    return (
        (
            Detail(hero.name, ""),
            Detail("", hero.summary()),
            Detail("", hero.player),
            text_detail("True Name", hero.true_name if secrets else ""),
        ),
        PrintedNumber(f"{hero.hp}/{derived.max_hp(hero).total}"),
        PrintedNumber(str(derived.armor(hero).total)),
        tuple(_fighting(hero)),
        tuple(_talents(hero)),
        (
            Detail("Load", f"{slots}, encumbered" if load.encumbered(hero) else slots),
            Detail("Silver", coins(hero.silver)),
            text_detail("Light", ", ".join(map(kit.title, lights))),
        ),
        (
            Detail(", ".join(hero.conditions), ""),
            *map(_companion, hero.companions),
            text_detail("Milestone", hero.milestone),
            text_detail("Owes Death", "; ".join(debts)),
        ),
    )


def _fighting(hero: Hero) -> Iterator[Detail]:
    for names in _ATTRIBUTE_ROWS:
        numbers = (f"{name}\xa0{signed(moves.added_to_rolls(hero, name))}" for name in names)
        yield Detail("", "  ".join(numbers))
    if weapon := kit.first_weapon(hero.items):
        bonus = moves.attack_move(hero, weapon).modifier.total
        yield Detail(weapon.name, f"{signed(bonus)},\xa0{derived.weapon_damage(hero, weapon)}")
    if derived.is_caster(hero):
        yield Detail("Casts left", words.casts_left(hero))
    if derived.luck(hero):
        yield Detail("Lucky", "ready" if derived.luck_left(hero) else "spent")


def _talents(hero: Hero) -> Iterator[Detail]:
    """What the whole party leans on comes first, in bold."""
    gifts = [skill.name for skill in hero.skills if skill.heals]
    gifts += [ability.name for ability in hero.abilities if ability.party]
    abilities = ", ".join(one.name for one in hero.abilities if not one.party)
    skills = ", ".join(one.name for one in hero.skills if not one.heals)
    others = join_with_dots(abilities, skills)
    yield Detail(", ".join(gifts), f"· {others}" if gifts and others else others)
    spells = (*derived.mastered(hero), *derived.cantrips(hero))
    yield text_detail("Spells", ", ".join(one.name for one in spells))
    yield text_detail("Perk", hero.perk)


def _companion(one: Companion) -> Detail:
    weapon = kit.first_weapon(one.items)
    facts = (
        "pet" if one.pet else "",
        words.companion_hp(one),
        words.companion_armor(one),
        str(derived.bare_damage(weapon)) if weapon else "",
        words.wage(one.wage),
    )
    return Detail(one.name, ", ".join(filter(None, facts)))
