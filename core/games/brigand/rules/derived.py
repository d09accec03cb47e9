"""A character's derived numbers, and the finished words that screen and paper both show."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import counted, listed, stack
from bedroll.core.games.brigand.content import SHAPES, Attribute, Bought, Combo, Special, Spell
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, ItemState, WeaponItem
from bedroll.core.games.brigand.rules import bonuses
from bedroll.core.games.brigand.rules.armor import pieces, protection
from bedroll.core.games.brigand.rules.bonuses import USUAL, Situation
from bedroll.core.games.brigand.rules.odds import (
    highest_success,
    special_chance,
    spell_odds,
)
from bedroll.core.games.brigand.state import Brigand, BrigandRules, Condition, Deed, DeedKind

DEEDS: dict[DeedKind, str] = {
    "problem": "Solved a problem",
    "quest": "Finished a quest",
    "vengeance": "Took vengeance",
}
_STATE_WORDS: dict[ItemState, str] = {
    "broken": "broken",
    "thrown": "out of hand",
    "unloaded": "unloaded",
    "reserved": "attack reserved",
    "worn": "not worn",
}


class Attack(NamedTuple):
    """One ready way to attack: a weapon, a throw, or a way to dual wield."""

    key: str
    """A plain attack's key is its weapon's item id."""
    label: str
    weapons: tuple[WeaponItem, ...]
    pool: Tally
    damage: Tally
    thrown: bool = False

    @property
    def specials(self) -> tuple[Special, ...]:
        return tuple(special for special, _ in specials_of(self.weapons))


def specials_of(weapons: Sequence[WeaponItem]) -> list[tuple[Special, WeaponItem]]:
    """Each special with its weapon. One that the main weapon has is not repeated for the other."""
    main = weapons[0].weapon.specials
    return [
        (special, item)
        for place, item in enumerate(weapons)
        for special in item.weapon.specials
        if not place or special not in main
    ]


def attack_attributes(hero: Brigand, item: WeaponItem) -> tuple[Attribute, ...]:
    if item.weapon.adds_attributes:
        return item.weapon.attributes
    if item.attribute and item.attribute in item.weapon.attributes:
        return (item.attribute,)
    return (max(item.weapon.attributes, key=partial(bonuses.score, hero)),)


def weapon_attack(
    hero: Brigand, item: WeaponItem, *, thrown: bool = False, now: Situation = USUAL
) -> Attack:
    attributes: tuple[Attribute, ...] = ("dex",) if thrown else attack_attributes(hero, item)
    pool, damage = _numbers(hero, attributes, [item], [item], now)
    if thrown:
        return Attack(f"{item.id}:thrown", f"{item.name}, thrown", (item,), pool, damage, True)
    return Attack(item.id, item.name, (item,), pool, damage)


def _numbers(
    hero: Brigand,
    attributes: Sequence[Attribute],
    rolling: Sequence[WeaponItem],
    dealing: Sequence[WeaponItem],
    now: Situation,
) -> tuple[Tally, Tally]:
    """The pool with the dice of the `rolling` weapons, and the damage of the `dealing` ones."""
    dice = [part for name in attributes for part in bonuses.attribute(hero, name, now).parts]
    dice += [Part(item.name, item.weapon.dice) for item in rolling if item.weapon.dice]
    pool = bonuses.at_least(1, dice + bonuses.to_roll(hero, (*attributes, "attack"), now, rolling))
    dealt = [Part(w.name, w.weapon.damage + w.weapon.damage_per_die * pool.total) for w in dealing]
    return pool, bonuses.at_least(0, dealt + bonuses.to_damage(hero, dealing, now))


def one_handed(hero: Brigand) -> list[WeaponItem]:
    """The weapons that could be dual wielded just now."""
    return [one for one in hero.weapons if not (one.weapon.two_handed or one.broken or one.thrown)]


def dual_weapons(hero: Brigand) -> tuple[WeaponItem, ...]:
    """The main and off-hand weapons, or nothing if there are not two one-handed ones to hand."""
    ready = one_handed(hero)
    if len(ready) < 2:
        return ()
    ready.sort(key=lambda one: (-one.weapon.damage, -one.weapon.dice))
    main = min(ready, key=lambda one: (one.id != hero.main_hand, one.id == hero.off_hand))
    ready.remove(main)
    return main, min(ready, key=lambda one: one.id != hero.off_hand)


def dual_attacks(hero: Brigand, now: Situation = USUAL) -> tuple[Attack, ...]:
    """Both bonuses with the main weapon's damage, then its bonus with both damages."""
    if not (both := dual_weapons(hero)):
        return ()
    main, off = both
    names, attributes = f"{main.name} + {off.name}", attack_attributes(hero, main)
    return (
        Attack(
            "dual:dice", f"{names}, more dice", both, *_numbers(hero, attributes, both, [main], now)
        ),
        Attack(
            "dual:damage",
            f"{names}, more damage",
            both,
            *_numbers(hero, attributes, [main], both, now),
        ),
    )


def attacks(hero: Brigand, now: Situation = USUAL) -> tuple[Attack, ...]:
    """Every weapon and its throw, both ways to dual wield, and Hands last."""
    single = (
        weapon_attack(hero, item, thrown=thrown, now=now)
        for item in hero.weapons
        for thrown in ((False, True) if item.weapon.throw else (False,))
    )
    return (*single, *dual_attacks(hero, now), weapon_attack(hero, hero.hands, now=now))


def main_attack(hero: Brigand) -> Attack:
    """The first whose weapons are whole and in hand, or else Hands."""
    *armed, hands = attacks(hero)
    return next(
        (one for one in armed if not any(item.broken or item.thrown for item in one.weapons)), hands
    )


def attack_cautions(hero: Brigand, attack: Attack) -> tuple[str, ...]:
    """Why the book would not allow this attack just now."""
    cautions = []
    for item in attack.weapons:
        faults = (words for state, words in item_states(item).items() if state != "reserved")
        cautions += [f"{item.name} is {words}." for words in faults]
    shield = next(iter(whole_shields(hero)), None)
    if shield and (len(attack.weapons) > 1 or attack.weapons[0].weapon.two_handed):
        names = listed(item.name for item in attack.weapons)
        cautions.append(f"Fighting with {names} takes both hands, and {shield.name} takes one.")
    return tuple(cautions)


def whole_shields(hero: Brigand) -> list[ArmorItem]:
    """The shields that can be broken to take no damage."""
    return [one for one in hero.armor if one.armor.slot == "shield" and one.worn and not one.broken]


def armor(hero: Brigand, met: Sequence[str] = ()) -> Tally:
    """The armor now in effect, lowest piece first."""
    parts, notes = protection(pieces(hero, met), hero.rules)
    off = (f"{one.name} is {state_words(one)}" for one in hero.armor if item_states(one))
    return Tally(parts, (*notes, *off))


def item_states(item: Item) -> dict[ItemState, str]:
    """What is out of the ordinary about an item, each with its words."""
    if isinstance(item, Gear):
        return {}
    unusual: dict[ItemState, bool] = {"broken": item.broken}
    if isinstance(item, WeaponItem):
        unusual |= {"thrown": item.thrown, "unloaded": item.unloaded, "reserved": item.reserved}
    else:
        unusual["worn"] = not item.worn
    return {state: _STATE_WORDS[state] for state, holds in unusual.items() if holds}


def item_words(item: Item) -> str:
    """`Torch ×3`."""
    return stack(item.name, item.quantity) if isinstance(item, Gear) else item.name


def place_words(hero: Brigand, place: str) -> str:
    """`Rope ×2, Tent and 50 coins`."""
    items, coins = hero.kept_at(place)
    return listed([*map(item_words, items), *([counted(coins, "coin")] if coins else [])])


def state_words(item: Item) -> str:
    """`broken, out of hand`, or nothing."""
    return ", ".join(item_states(item).values())


def succeeds_on(score: int, rules: BrigandRules) -> str:
    """`1–10`."""
    return f"1–{highest}" if (highest := highest_success(score, rules)) else "nothing"


def dice_words(count: int) -> str:
    return counted(count, "die", "dice")


def set_name(bought: Bought) -> str:
    """`Run of 3`."""
    return SHAPES[bought.needs].name.capitalize()


def spell_numbers(spell: Spell, spirit: int) -> str:
    """The plain spell's figures for this caster: `5 damage`, `3 minutes`, or nothing."""
    figures = [f"{spell.damage} damage"] if spell.damage else []
    figures += [counted(spell.minutes * spirit, "minute")] if spell.minutes else []
    return ", ".join(figures)


def spirit_needed(spell: Spell, rules: BrigandRules, combo: Combo | None = None) -> int | None:
    """The least spirit that can make this work, with the combo if one is given."""
    key = combo.needs if combo else "cast"
    least = ceil(spell.target / 6)
    return next((n for n in range(least, least + 8) if spell_odds(n, spell, rules)[key]), None)


def spell_caution(spell: Spell, spirit: int, rules: BrigandRules) -> str:
    """A warning for a spell that this much spirit can never make work, or nothing."""
    if spirit > MAX_POOL or spell_odds(spirit, spell, rules)["cast"]:
        return ""
    needed = spirit_needed(spell, rules)
    return f"At spirit {spirit}, {spell.name} can never be cast cleanly: it needs spirit {needed}."


def special_words(special: Special, rules: BrigandRules) -> str:
    """What a special does, and whether it needs a hit where that differs between specials."""
    needs_hit = special.needs_hit and rules.specials == "unless_fumbled"
    return " ".join(filter(None, (special.full_text, "Needs a hit." if needs_hit else "")))


def specials_out_of_reach(hero: Brigand, item: WeaponItem) -> list[Special]:
    """The weapon's specials that this character's pool is too small ever to buy."""
    dice = min(weapon_attack(hero, item).pool.total, MAX_POOL)
    return [one for one in item.weapon.specials if not special_chance(dice, one, hero.rules)]


def condition_words(condition: Condition) -> str:
    """`Bleeding: 2 damage a turn`."""
    facts = [f"{condition.per_turn} damage a turn"] if condition.per_turn else []
    facts += [f"+{condition.armor} armor"] if condition.armor else []
    facts += map(str, condition.effects)
    if condition.lasts == "turn":
        facts.append("ends with this turn" if condition.ending else "through next turn")
    return f"{condition.name}: {', '.join(facts)}" if facts else condition.name


def deed_words(deed: Deed) -> str:
    """`Took vengeance: the toll-keeper`."""
    return f"{DEEDS[deed.kind]}: {deed.text}" if deed.text else DEEDS[deed.kind]


def problems(hero: Brigand) -> list[str]:
    """Where the character departs from the book."""
    found = []
    if hero.hp > hero.max_hp:
        found.append(f"HP {hero.hp} is above the maximum of {hero.max_hp}.")
    worn = [piece for piece in pieces(hero) if piece.breakable]
    for slot in dict.fromkeys(piece.slot for piece in worn):
        if len(names := [piece.name for piece in worn if piece.slot == slot]) > 1:
            found.append(f"{listed(names)} can't be worn together: only the best counts.")
    return found
