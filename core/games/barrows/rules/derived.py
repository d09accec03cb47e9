"""A hero's derived numbers, and the finished words that screen and paper both show."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from bedroll.core.base.latest import cache_latest
from bedroll.core.base.model import by_id
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import signed
from bedroll.core.content.effects import (
    NOTHING_SPECIAL,
    Circumstances,
    bonus_parts,
    circumstance_words,
)
from bedroll.core.content.packs import builtin_table
from bedroll.core.games.barrows.content import (
    GAME_ID,
    Ability,
    Attribute,
    Level,
    Mishap,
    Spell,
    formula,
)
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import bonuses, kit
from bedroll.core.games.barrows.state import AbilityNote, Companion, Hero, Roll

ATTRIBUTE_CAP = 3
ATTRIBUTE_USES: dict[Attribute, str] = {
    "str": "Melee, climbing, lifting",
    "dex": "Shooting, sneaking, dodging",
    "int": "Mage spells, recall, reasoning",
    "wis": "Priest spells, noticing, searching",
    "cha": "Persuading, lying, threatening",
    "con": "Hit dice, stamina, poison",
}


def modifier_for(total: int) -> int:
    """The attribute that a 2d6 total gives."""
    return sum(total >= step for step in (3, 7, 10, 12)) - 1


def levels() -> tuple[Level, ...]:
    """The level table, from level 1 on."""
    return builtin_table(GAME_ID, Level, "levels")


@cache
def gained(level: int, column: str) -> int:
    """A column of the level table, added up as far as `level`."""
    return sum(getattr(row, column) for row in levels()[:level])


def _tally(parts: Iterable[Part], notes: Iterable[str] = (), least: int | None = None) -> Tally:
    """The parts that are not zero, and one more if they come to less than `least`."""
    tally = Tally(tuple(part for part in parts if part.value), tuple(notes))
    if least is None or tally.total >= least:
        return tally
    return tally._replace(parts=(*tally.parts, Part("Raised to the minimum", least - tally.total)))


def hit_dice(hero: Hero) -> Tally:
    parts = (
        Part("Levels", gained(hero.level, "hit_dice")),
        Part("con", bonuses.attribute(hero, "con")),
        Part("Adjustment", hero.adjustments.hit_dice),
    )
    return _tally(parts, least=1)


def hp_bonus(hero: Hero) -> Tally:
    return _tally(Part(ability.name, ability.hp) for ability in hero.abilities)


def max_hp(hero: Hero) -> Tally:
    return _tally((Part("Rolled", hero.rolled_hp), *hp_bonus(hero).parts), least=1)


def hp_recipe(hero: Hero, extra_dice: int = 0) -> str:
    """`roll 4d6, keep 3, +6`."""
    count, bonus = hit_dice(hero).total + extra_dice, hp_bonus(hero).total
    keep = f", keep {hero.level}" if count > hero.level else ""
    return f"roll {count}d6{keep}{f', {signed(bonus)}' if bonus else ''}"


def is_off(hero: Hero, ability: Ability) -> bool:
    """Whether a suit or a shield keeps an ability's armor from counting."""
    armor = (item for item in hero.items if item.ready and item.kind in ("armor", "shield"))
    return bool(ability.armor) and ability.only_unarmored and any(armor)


def armor(hero: Hero, now: Circumstances = NOTHING_SPECIAL) -> Tally:
    worn = kit.protection(hero.items)
    parts, notes = list(worn.parts), list(worn.notes)
    for ability in hero.abilities:
        if is_off(hero, ability):
            notes.insert(0, f"{ability.name} ability is off")
        else:
            name = f"{ability.name} ability" if ability.only_unarmored else ability.name
            parts.append(Part(name, ability.armor))
    parts += bonus_parts(bonuses.of_hero(hero), "armor", now=now)
    return _tally((*parts, Part("Adjustment", hero.adjustments.armor)), notes, least=0)


def never_surprised(hero: Hero) -> bool:
    """An ability that was stored before it had this field goes by the book's entry."""
    book = {one.id for one in builtin_table(GAME_ID, Ability, "abilities") if one.never_surprised}
    return any(one.never_surprised or one.id in book for one in hero.abilities)


def armor_lightener(hero: Hero) -> Ability | None:
    """The ability that keeps heavy armor from hampering the hero."""
    return next((ability for ability in hero.abilities if ability.lightens_armor), None)


def hampered_by(hero: Hero) -> Item | None:
    """Worn armor that gets in the way of moving. It is a reminder only."""
    if armor_lightener(hero):
        return None
    return next((item for item in hero.items if item.heavy and item.ready), None)


def companion_armor(companion: Companion) -> Tally:
    worn = kit.protection(companion.items)
    return _tally(
        (
            *worn.parts,
            Part("Natural armor", companion.armor),
            *bonus_parts(bonuses.of_items(companion.items), "armor"),
        ),
        worn.notes,
    )


def wages(hero: Hero) -> int:
    """The daily bill."""
    return sum(companion.wage for companion in hero.companions)


class Stance(NamedTuple):
    """How one attack is made."""

    thrown: bool = False
    concealed: bool = False
    moving: bool = False
    now: Circumstances = NOTHING_SPECIAL

    def after(self, hit: Roll | None, subject: str | None) -> "Stance":
        """With what the hit was made with, if it is a hit of this weapon or spell."""
        if not (hit and hit.hit and hit.subject == subject):
            return self
        met = tuple(sorted({*self.now.met, *hit.circumstances.met}))
        return Stance(
            thrown=self.thrown or hit.thrown,
            concealed=self.concealed or hit.concealed,
            moving=self.moving or hit.moving,
            now=Circumstances(met, self.now.one_off + hit.circumstances.one_off),
        )


PLAIN = Stance()


class DamageRoll(NamedTuple):
    dice: Tally
    bonus: Tally

    def __str__(self) -> str:
        return formula(self.dice.total, self.bonus.total)

    def explain(self) -> str:
        """`Long sword d6+1, Levels d6, Slay +2`."""
        parts = list(self.bonus.parts)
        words = []
        for label, count in self.dice.parts:
            own = parts.pop(0).value if parts and parts[0].label == label else 0
            words.append(f"{label} {formula(count, own)}")
        return ", ".join((*words, *(f"{label} {signed(value)}" for label, value in parts)))


def attack_attribute(weapon: Item, stance: Stance = PLAIN) -> Attribute:
    return "dex" if weapon.ranged or stance.thrown else "str"


def can_throw(weapon: Item) -> bool:
    return not (weapon.ranged or weapon.two_handed or weapon.kind == "property")


def bare_damage(weapon: Item, stance: Stance = PLAIN) -> DamageRoll:
    """What a weapon does in anyone's hands, a hireling's included."""
    own = 0 if weapon.stationary and stance.moving else weapon.damage
    blessing = 0 if kit.blessing_protects(weapon) else weapon.blessing
    effects = bonus_parts(bonuses.of_weapon(weapon), "damage", ["attack"], stance.now)
    return DamageRoll(
        _tally([Part(weapon.name, weapon.dice)]),
        _tally([Part(weapon.name, own), Part("Blessed", blessing), *effects]),
    )


def weapon_damage(hero: Hero, weapon: Item, stance: Stance = PLAIN) -> DamageRoll:
    ranged = weapon.ranged or stance.thrown
    applies = {"always": True, "melee": not ranged, "ranged": ranged, "concealed": stance.concealed}
    abilities = (Part(one.name, one.damage) for one in hero.abilities if applies[one.damage_when])
    bare, on = bare_damage(weapon, stance), ("attack", "ranged" if ranged else "melee")
    effects = bonus_parts(bonuses.of_hero(hero), "damage", on, Circumstances(stance.now.met))
    return DamageRoll(
        _tally((*bare.dice.parts, _level_dice(hero))),
        _tally(
            (*bare.bonus.parts, *abilities, *effects, Part("Adjustment", hero.adjustments.damage))
        ),
    )


def weapon_extras(hero: Hero, weapon: Item) -> tuple[str, ...]:
    """The damage in each special case: `d6+4 from concealment`."""
    plain = str(weapon_damage(hero, weapon))
    cases = {"from concealment": Stance(concealed=True), "on the move": Stance(moving=True)}
    if weapon.light and can_throw(weapon):
        cases["thrown"] = Stance(thrown=True)
    for key, (words, _) in circumstance_words(
        [*bonuses.of_weapon(weapon), *bonuses.of_hero(hero)]
    ).items():
        cases[words] = Stance(now=Circumstances((key,)))
    damages = {case: str(weapon_damage(hero, weapon, stance)) for case, stance in cases.items()}
    extras = [f"{damage} {case}" for case, damage in damages.items() if damage != plain]
    return (*extras, *(["off hand: reroll damage once"] if weapon.light else []))


def off_hand_reroll(bearer: Hero | Companion, weapon: Item, stance: Stance = PLAIN) -> bool:
    """Whether a light weapon in the other hand lets this attack's damage be rerolled."""
    if weapon.two_handed or attack_attribute(weapon, stance) != "str":
        return False
    return any(one.light and one.place == "off" and one.id != weapon.id for one in bearer.items)


def _level_dice(hero: Hero) -> Part:
    return Part("Levels", gained(hero.level, "damage_dice"))


def spell_damage(
    hero: Hero, spell: Spell | None = None, now: Circumstances = NOTHING_SPECIAL
) -> DamageRoll:
    """A spell's damage or, with none given, the usual 2d6 + level."""
    name, dice, bonus = (spell.name, spell.dice, spell.damage) if spell else ("Spell", 2, 0)
    effects = (one for one in bonuses.of_hero(hero) if bonuses.names_spells(one.effect))
    return DamageRoll(
        _tally([Part(name, dice), _level_dice(hero)]),
        _tally(
            [
                Part(name, bonus),
                Part("Level", hero.level),
                *bonus_parts(effects, "damage", ["spell"], now),
            ]
        ),
    )


def harmful_spell(hero: Hero, roll: Roll) -> Spell | None:
    """The spell or scroll that a casting roll was for, if it deals damage."""
    spell = by_id(hero.spells, roll.subject)
    return spell if spell and spell.harms else roll.scroll_spell


def is_caster(hero: Hero) -> bool:
    return any(ability.casts for ability in hero.abilities)


def lacks_pet(hero: Hero) -> bool:
    """Whether an ability gives a pet that is not on the sheet yet."""
    is_tamer = any(ability.companion for ability in hero.abilities)
    return is_tamer and not any(one.pet for one in hero.companions)


def is_healer(hero: Hero) -> bool:
    return any(skill.heals for skill in hero.skills)


def spells_allowed(hero: Hero) -> int:
    """How many spells and enhancements the hero can master."""
    return hero.level + 2 if is_caster(hero) else 0


def cantrips_allowed(hero: Hero) -> int:
    return sum(ability.cantrips for ability in hero.abilities)


def mastered(hero: Hero) -> tuple[Spell, ...]:
    return tuple(spell for spell in hero.spells if spell.kind != "cantrip")


def cantrips(hero: Hero) -> tuple[Spell, ...]:
    return tuple(spell for spell in hero.spells if spell.kind == "cantrip")


def enhancements(hero: Hero) -> tuple[Spell, ...]:
    return tuple(spell for spell in hero.spells if spell.kind == "enhancement")


@cache_latest
def safe_casts(hero: Hero) -> Tally:
    """The full allowance, caster or not, since anyone may read a scroll."""
    reading = hero.rules.safe_casts
    parts = (
        Part("Hit dice", hit_dice(hero).total),
        Part("con", 0 if reading == "con_once" else bonuses.attribute(hero, "con")),
        Part("Adjustment", hero.adjustments.casts),
    )
    return _tally(parts, least=int(reading == "at_least_one"))


def casts_left(hero: Hero) -> int:
    return max(safe_casts(hero).total - hero.casts_used, 0)


def overcast_cost(hero: Hero, missing: int = 1) -> str:
    """The damage for casting with this many slots too few."""
    return f"{missing}d6+{missing * hero.level}"


def mishaps(hero: Hero) -> tuple[Mishap, ...]:
    return hero.mishaps or builtin_table(GAME_ID, Mishap, "mishaps")


def luck(hero: Hero) -> int:
    """Misses a day that can become partial successes."""
    return sum(ability.luck for ability in hero.abilities)


def luck_left(hero: Hero) -> int:
    return max(luck(hero) - hero.luck_used, 0)


def ability_notes(hero: Hero, ability: Ability) -> tuple[AbilityNote, ...]:
    return tuple(note for note in hero.jottings if note.ability == ability.id)


def at_last_breath(hero: Hero) -> bool:
    return hero.hp == 0 and hero.status != "dead"


def has_magic(hero: Hero) -> bool:
    """Whether the hero knows a spell or may learn one."""
    return bool(hero.spells or is_caster(hero) or cantrips_allowed(hero))
