"""What a foe fights with: from a pack's entry, or from a random character."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from bedroll.core.base.text import fold
from bedroll.core.content.effects import Effect
from bedroll.core.content.packs import PackEntry
from bedroll.core.games.brigand.campaign.state import FOE_ATTRIBUTES, FoePiece, Opponent
from bedroll.core.games.brigand.content import Armor, Spell, Weapon
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack, NaturalAttack, PackFoe
from bedroll.core.games.brigand.state import Attributes, Brigand

E = TypeVar("E", bound=PackEntry)


class Arms(NamedTuple):
    attributes: Attributes
    weapons: Sequence[Weapon]
    spells: Sequence[Spell]
    natural: Sequence[NaturalAttack]


def called(entries: Iterable[E], name: str) -> E | None:
    return next((one for one in entries if fold(one.name) == fold(name)), None)


def _all_called(entries: Sequence[E], names: Iterable[str]) -> list[E]:
    """The editor cautions about a name that no pack has."""
    return [*filter(None, (called(entries, name) for name in names))]


def _as_weapon(attack: NaturalAttack, strength: int, content: BrigandPack) -> Weapon:
    """Its pool is as given, whatever the foe's strength. It is never dual wielded."""
    like, bonus = called(content.weapons, attack.like), attack.dice - strength
    return Weapon(
        id="natural",
        name=attack.name,
        dice=max(0, bonus),
        effects=(Effect(bonus=max(-99, bonus)),) if bonus < 0 else (),
        damage=attack.damage,
        two_handed=True,
        specials=like.specials if like else (),
    )


def armed(foe: Opponent, arms: Arms, content: BrigandPack) -> Opponent:
    natural = (_as_weapon(one, arms.attributes.str, content) for one in arms.natural)
    weapons = [
        WeaponItem(id=f"weapon {place}", name=one.name, weapon=one)
        for place, one in enumerate((*natural, *arms.weapons))
    ]
    spells = {spell.id: spell for spell in arms.spells}.values()
    return foe.but(
        attributes=arms.attributes, weapons=weapons, spells=[*spells], natural=arms.natural
    )


def arms_of(foe: Opponent) -> Arms:
    return Arms(foe.attributes, [item.weapon for item in foe.held], foe.spells, foe.natural)


def piece_of(entry: Armor) -> FoePiece:
    return FoePiece(name=entry.name, armor=entry.armor, slot=entry.slot)


def from_entry(entry: PackFoe, content: BrigandPack) -> Opponent:
    hide = [FoePiece(name="Hide", armor=entry.hide)] if entry.hide else []
    pieces = (*map(piece_of, _all_called(content.armor, entry.armor)), *hide)
    dice = entry.rolled_hp()
    hp = sum(dice.span()) // 2 if dice else entry.hp
    foe = Opponent(
        id=entry.id,
        name=entry.name,
        hp=hp,
        max_hp=hp,
        hit_dice=dice,
        notes=entry.text,
        pieces=pieces,
    )
    scores = FOE_ATTRIBUTES.but(str=entry.strength, dex=entry.dexterity, spirit=entry.spirit)
    weapons, spells = (
        _all_called(content.weapons, entry.weapons),
        _all_called(content.spells, entry.spells),
    )
    return armed(foe, Arms(scores, weapons, spells, entry.attacks), content)


def from_character(hero: Brigand, content: BrigandPack) -> Opponent:
    pieces = tuple(piece_of(item.armor) for item in hero.armor if item.worn)
    foe = Opponent(name=hero.name, hp=hero.max_hp, max_hp=hero.max_hp, pieces=pieces)
    weapons = [item.weapon for item in hero.weapons]
    return armed(foe, Arms(hero.attributes, weapons, hero.spells, ()), content)
