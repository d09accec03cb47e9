"""Where a foe comes from: what the GM types, a kept one, a pack or a note. And editing one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, by_id
from bedroll.core.base.text import (
    capital,
    fold,
    join_with_dots,
    lines,
    normalize_for_search,
    one_line,
    shorten,
)
from bedroll.core.campaign.foe_conversion import Converted, hp_fields, hp_of
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Foe
from bedroll.core.reading.dice import short_words
from bedroll.core.reading.reading import Reading
from bedroll.core.reading.words import singular

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

_CATALOGS: dict[str, tuple[Any, Sequence[Foe]]] = {}
"""For each game, its latest tables with the foes that were made from them."""


def catalog(reader: CampaignReader) -> Sequence[Foe]:
    """The foes of the game's packs, homebrew included."""
    content, game = reader.content, reader.campaign.game
    if _CATALOGS.get(game, (None,))[0] is not content:
        _CATALOGS[game] = content, reader.rules.foes.catalog(content)
    return _CATALOGS[game][1]


def known(reader: CampaignReader, name: str | None = None) -> list[Foe]:
    """The kept foes, then those of the packs and of the notes that have other names.

    With a `name`, or its start, only the notes that may hold it are read.
    """
    from bedroll.core.campaign import written_foes

    written = (
        written_foes.every(reader) if name is None else written_foes.perhaps_called(reader, name)
    )
    by_name: dict[str, Foe] = {}
    for foe in (*reader.bestiary.foes, *catalog(reader), *written):
        by_name.setdefault(fold(foe.name), foe)
    return list(by_name.values())


def called(reader: CampaignReader, name: str) -> Foe | None:
    wanted = fold(one_line(name))
    return next((foe for foe in known(reader, name) if fold(foe.name) == wanted), None)


def starting_with(reader: CampaignReader, text: str) -> list[Foe]:
    """Known foes with a word that starts so. A ditch goblin is a goblin before a goblin aunt is."""
    typed = normalize_for_search(one_line(text))
    found = [
        foe
        for foe in known(reader, text)
        if typed and f" {typed}" in f" {normalize_for_search(foe.name)}"
    ]

    def rank(foe: Foe) -> tuple[bool, bool, int]:
        name = normalize_for_search(foe.name)
        return not f" {name}".endswith(f" {typed}"), not name.startswith(typed), len(name)

    return sorted(found, key=rank)


def with_id(reader: CampaignReader, id: str) -> Foe:
    from bedroll.core.campaign import written_foes

    listed = (*reader.bestiary.foes, *catalog(reader))
    if foe := by_id(listed, id) or written_foes.with_id(reader, id):
        return foe
    raise Refused("That foe is no longer here.")


def has_a_source(reader: CampaignReader, foe: Foe) -> bool:
    """Whether it is just as a pack or a note has it, and so needs no keeping."""
    from bedroll.core.campaign import written_foes

    return foe in catalog(reader) or foe == written_foes.with_id(reader, foe.id)


class ReadFoe(NamedTuple):
    foe: Foe
    how_many: Amount
    abilities: Sequence[str] = ()
    unused: Sequence[str] = ()
    others: Sequence["ReadFoe"] = ()
    """The further foes of the same text."""

    def each(self) -> list["ReadFoe"]:
        return [self._replace(others=()), *self.others]


def read(
    reader: CampaignReader,
    text: str,
    hp: Amount | None = None,
    armor: str = "",
    count: Amount | int | None = None,
    attacks: str | None = None,
    called: str = "",
) -> ReadFoe:
    """Known names or stat blocks, with any counts. The other arguments overrule the first one."""
    from bedroll.core.reading.several_foes import split_foes
    from bedroll.core.reading.stat_blocks import StatBlock, read_stat_block

    rules, content = reader.rules.foes, reader.content
    is_known = len(text) <= MAX_NAME and _known_as(reader, text)
    first, *further = [text] if is_known else split_foes(text)
    block = StatBlock(one_line(text)) if is_known else read_stat_block(first)
    if block.count and block.count.span()[1] > 1:
        block.name = singular(block.name)
    foe, abilities, unused = _converted(reader, block, hp)
    foe = foe.but(name=one_line(called) or foe.name, **(hp_fields(hp) if hp else {}))
    if armor.strip() and armor != rules.typed_armor(foe):
        foe = rules.with_armor(foe, armor, content)
    if attacks is not None and attacks != rules.typed_attacks(foe):
        foe = rules.with_attacks(foe, attacks, content)
    if isinstance(count, int):
        count = Amount(number=count)
    others = [one for more in further for one in read(reader, more).each()]
    return ReadFoe(foe, count or block.count or Amount(number=1), abilities, unused, others)


def _known_as(reader: CampaignReader, name: str) -> Foe | None:
    """A note may have its stat block under a plural."""
    single = fold(singular(one_line(name)))
    plurals = (foe for foe in known(reader, name) if fold(singular(foe.name)) == single)
    return called(reader, name) or called(reader, single) or next(plurals, None)


def _converted(reader: CampaignReader, block: "StatBlock", hp: Amount | None) -> Converted[Any]:
    """A known name brings what the text leaves out. With no HP, the start of a name will do."""
    rules, content, like = reader.rules.foes, reader.content, _known_as(reader, block.name)
    has_hp = block.has_hp or hp is not None
    if not (like or has_hp or block.stat_lines):
        like = next(iter(starting_with(reader, block.name)), None)
    if not (has_hp or like):
        if not (name := shorten(block.name, 40)):
            raise Refused("Type the foe’s name and HP.")
        raise Refused(f"Type the HP of “{name}”, or its hit dice, as in “{name}: 5 HP”.")
    if not block.stat_lines:
        foe = like or rules.model.checked(name=block.name or "Foe", hp=1, max_hp=1)
        notes = lines(foe.notes, *block.unused)
        return Converted(foe.but(notes=notes), unused=block.unused)
    if like and not block.has_hp:
        block.hp = like.hit_dice or Amount(number=like.max_hp)
    block.name = capital(block.name)
    foe, abilities, unused = rules.from_block(block, content)
    if like and not (block.is_foreign or rules.typed_attacks(foe)):
        armor = rules.typed_armor(foe)
        keeps_armor = block.armor is None and armor in ("", "0")
        foe = like.but(notes=lines(like.notes, foe.notes), **hp_fields(hp_of(block, 6)))
        foe = foe if keeps_armor else rules.with_armor(foe, armor, content)
    return Converted(foe, abilities, unused)


def reading(reader: CampaignReader, read: ReadFoe) -> Reading:
    each = read.each()
    return Reading(
        tuple(_numbers(reader, one) for one in each),
        tuple(words for one in each for words in one.unused),
        tuple(words for one in each for words in one.abilities),
    )


def _numbers(reader: CampaignReader, read: ReadFoe) -> str:
    foe, rules = read.foe, reader.rules.foes
    count = "" if read.how_many == Amount(number=1) else f" ×{short_words(read.how_many)}"
    hp = short_words(foe.hit_dice) if foe.hit_dice else foe.max_hp
    armor = rules.row(foe, reader.campaign.rules).armor.total
    return join_with_dots(f"{foe.name}{count}: {hp} HP", f"armor {armor}", rules.numbers(foe))


def edited(reader: CampaignReader, foe: Foe, armor: str, attacks: str, notes: str) -> Foe:
    """Texts that are as the foe has them are not read again, so broken armor stays broken."""
    rules = reader.rules.foes
    if armor != rules.typed_armor(foe):
        foe = rules.with_armor(foe, armor, reader.content)
    if attacks != rules.typed_attacks(foe):
        foe = rules.with_attacks(foe, attacks, reader.content)
    return foe.but(notes=notes)
