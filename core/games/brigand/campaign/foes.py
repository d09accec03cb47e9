"""Brigand's foes, who wear armor by the piece so that specials can break or ignore it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign.foe_conversion import Converted
from bedroll.core.campaign.game_rules import Damage, PartyRow, Tag, Who
from bedroll.core.campaign.records import Campaign
from bedroll.core.games.brigand.actions.gear import scroll_of
from bedroll.core.games.brigand.campaign import arming, foe_text
from bedroll.core.games.brigand.campaign.state import FoePiece, Opponent
from bedroll.core.games.brigand.content import Armor
from bedroll.core.games.brigand.creation.random_choices import random_character
from bedroll.core.games.brigand.items import ArmorItem, Item, WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived, harm
from bedroll.core.games.brigand.rules.armor import Piece, protection
from bedroll.core.games.brigand.rules.conditions import condition_called
from bedroll.core.games.brigand.rules.harm import Body
from bedroll.core.games.brigand.state import Brigand, BrigandRules, Condition

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

BLOCK = "Break the shield instead"

_CHANGING = ("hp", "conditions", "wounds", "lost_spells", "tray", "waiting", "acted")
"""The fields that a foe shares with a character, and that a fight changes."""


def body_of(foe: Opponent) -> Body:
    """Each piece's id is its place among the foe's."""
    places = {str(place): piece for place, piece in enumerate(foe.pieces)}
    pieces = tuple(Piece(id, one.name, one.armor, one.slot) for id, one in places.items())
    broken = frozenset(id for id, one in places.items() if one.broken)
    return Body(foe.hp, foe.max_hp, pieces, broken, foe.conditions, foe.wounds)


def with_body(foe: Opponent, body: Body) -> Opponent:
    pieces = [one.but(broken=str(place) in body.broken) for place, one in enumerate(foe.pieces)]
    return foe.but(hp=body.hp, pieces=pieces, conditions=body.conditions, wounds=body.wounds)


def as_fighter(foe: Opponent, campaign: Campaign) -> Brigand:
    """The foe as a character, whose commands it then acts by. It is never stored."""
    armor = [
        ArmorItem(id=str(place), name=one.name, broken=one.broken, armor=_as_armor(one))
        for place, one in enumerate(foe.pieces)
    ]
    fields = {
        name: getattr(foe, name)
        for name in ("id", "name", "max_hp", "attributes", "spells", *_CHANGING)
    }
    return Brigand.checked(
        **fields, campaign=campaign.id, rules=campaign.rules, items=(*foe.weapons, *armor)
    )


def _as_armor(piece: FoePiece) -> Armor:
    return Armor(id="piece", name=piece.name, armor=piece.armor, slot=piece.slot or "body")


def with_fighter(foe: Opponent, fighter: Brigand) -> Opponent:
    pieces = [
        one.but(broken=item.broken) for one, item in zip(foe.pieces, fighter.armor, strict=True)
    ]
    return foe.but(
        **{name: getattr(fighter, name) for name in _CHANGING},
        weapons=fighter.weapons,
        pieces=pieces,
    )


def condition_tag(condition: Condition) -> Tag:
    if condition.per_turn:
        return Tag(f"{condition.name} {condition.per_turn}", "bad")
    return Tag(condition.name, "muted" if condition.armor else "warn")


def _piece_words(piece: FoePiece) -> str:
    return str(piece.armor) if piece.name == foe_text.PLAIN else f"{piece.name} {piece.armor}"


class BrigandFoeRules:
    model = Opponent
    armor_hint = "A number, or pieces such as “chain, shield” or “hide 2, helmet”."
    attacks_hint = foe_text.ATTACKS_HINT
    has_random = True

    def catalog(self, content: BrigandPack) -> Sequence[Opponent]:
        return [arming.from_entry(entry, content) for entry in content.foes]

    def from_block(self, block: "StatBlock", content: BrigandPack) -> Converted[Opponent]:
        return foe_text.from_block(block, content)

    def numbers(self, foe: Opponent) -> str:
        return foe_text.typed_arms(foe, in_full=True) or "no attack"

    def random(self, content: BrigandPack, random: Random, level: int) -> Opponent:
        return arming.from_character(
            random_character(content, random, level, BrigandRules()), content
        )

    def with_attacks(self, foe: Opponent, attacks: str, content: BrigandPack) -> Opponent:
        return arming.armed(foe, foe_text.read_arms(attacks, content), content)

    def typed_attacks(self, foe: Opponent) -> str:
        return foe_text.typed_arms(foe)

    def stats(self, foe: Opponent) -> str:
        fighter = Brigand(name=foe.name, attributes=foe.attributes, items=foe.weapons)
        attacks = (derived.weapon_attack(fighter, item) for item in foe.weapons)
        words = [
            f"{one.label} {derived.dice_words(one.pool.total)}, {one.damage.total} damage"
            for one in attacks
        ]
        spells = ", ".join(f"{spell.name} ({spell.target})" for spell in foe.spells)
        return join_with_dots(
            *words, spells and f"{spells} with {derived.dice_words(foe.attributes.spirit)}"
        )

    def gear(self, foe: Opponent, content: BrigandPack) -> Sequence[Item]:
        """Its weapons, and such armor as the tables have. A spell comes as its scroll."""
        worn = [(arming.called(content.armor, one.name), one) for one in foe.pieces]
        return [
            *(WeaponItem(name=one.name, weapon=one.weapon, broken=one.broken) for one in foe.held),
            *(
                ArmorItem(name=one.name, armor=entry.but(armor=one.armor), broken=one.broken)
                for entry, one in worn
                if entry
            ),
            *map(scroll_of, () if foe.natural else foe.spells),
        ]

    def conditions(self, foe: Opponent) -> Sequence[str]:
        return [one.name for one in foe.conditions]

    def with_condition(self, foe: Opponent, condition: str, content: BrigandPack) -> Opponent:
        new = condition_called(condition, content)
        return foe.but(conditions=harm.with_condition(foe.conditions, new))

    def without_condition(self, foe: Opponent, condition: str) -> Opponent:
        return foe.but(conditions=[one for one in foe.conditions if one.name != condition])

    def typed_armor(self, foe: Opponent) -> str:
        return ", ".join(_piece_words(piece) for piece in foe.pieces if not piece.broken)

    def with_armor(self, foe: Opponent, armor: str, content: BrigandPack) -> Opponent:
        pieces = foe_text.read_pieces(armor, content)
        return foe.but(pieces=pieces, wounds=[wound.but(broken=()) for wound in foe.wounds])

    def row(self, foe: Opponent, house_rules: BrigandRules) -> PartyRow:
        body = body_of(foe)
        named = (one for one in foe.pieces if not one.broken and one.name != foe_text.PLAIN)
        tags = (
            *map(condition_tag, foe.conditions),
            *(Tag(f"{piece.name} broken", "muted") for piece in foe.pieces if piece.broken),
        )
        return PartyRow(
            Who(foe.id),
            foe.name,
            ", ".join(map(_piece_words, named)),
            foe.hp,
            foe.max_hp,
            protection(body.worn, house_rules),
            tags=tags,
            block=BLOCK if harm.can_block(body) else "",
        )

    def hurt(self, foe: Opponent, blow: Damage, house_rules: BrigandRules) -> tuple[Opponent, str]:
        hit = harm.typed_hit(
            blow.amount, house_rules, double=blow.double, ignore_armor=blow.ignore_armor
        )
        body, words = harm.take(body_of(foe), hit)
        return with_body(foe, body), words

    def block(self, foe: Opponent) -> tuple[Opponent, str]:
        body, words = harm.block_latest(body_of(foe))
        return with_body(foe, body), words
