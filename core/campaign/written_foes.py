"""The stat blocks in a campaign's notes and plans, as foes. None is ever stored as one."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from bedroll.core.base.amounts import Amount
from bedroll.core.base.comments import FRONT_MATTER
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id
from bedroll.core.base.text import capital, normalize_for_search
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Foe, Written
from bedroll.core.notes.links import Links
from bedroll.core.notes.page_parts import page_parts
from bedroll.core.reading.stat_block_search import FoundBlock, find_stat_blocks
from bedroll.core.reading.words import singular
from bedroll.core.storage.library import Listed

KINDS = ("note", "plan")

_MAY_HOLD_ONE = re.compile(r"(?i)(?<![a-z])(?:hp|hd|hit (?:p|di))")
_NAMED_BY_A_LINK = re.compile(r"(?m)^[#*>\- ]*\[\[#[^\]]*]]\W*(?:$|\d|H)")
_WORD = re.compile(r"[^\W\d_]+")
_DIE = re.compile(r"(?<![^\W\d])d\d")
_SMALL_WORDS = {"a", "an", "and", "the", "of", "in", "on", "to", "with", "is", "man", "men"}
_LONGEST_NAME = 70
_MOST_NOTES_FOR_A_NAME = 200
_NEAREST = 20
_MOST_REMEMBERED = 4_096
_READ: dict[tuple[str, str, str], tuple[Any, Foe]] = {}
"""By a block's record, that one's title and the block's text: the game's tables, and its foe."""


class WrittenFoe(NamedTuple):
    foe: Foe
    how_many: Amount
    line: int
    end: int
    """Its lines in the text that it was found in."""


@lru_cache(maxsize=_MOST_REMEMBERED)
def _blocks(text: str) -> tuple[FoundBlock, ...]:
    """Front matter often repeats a few of the numbers below it."""
    found = tuple(find_stat_blocks(text.replace("%%", "")))
    front = FRONT_MATTER.match(text)
    return tuple(one for one in found if front and one.line >= front[0].count("\n")) or found


def _foe(reader: CampaignReader, content: Any, record: Written, found: FoundBlock) -> Foe:
    """A block with no name takes its note's. The id holds until the block is edited."""
    text = found.text
    key = record.id, record.name, text
    if _READ.get(key, (None,))[0] is not content:
        block = replace(found.block)
        is_several = block.count and block.count.span()[1] > 1
        block.name = capital(singular(block.name) if is_several else block.name) or record.name
        foe = reader.rules.foes.from_block(block, content).foe
        if len(_READ) >= _MOST_REMEMBERED:
            _READ.clear()
        _READ[key] = content, foe.but(id=f"{record.id[:120]}/{zlib.crc32(text.encode()):x}")
    return _READ[key][1]


def in_part(reader: CampaignReader, record: Written, text: str) -> list[WrittenFoe]:
    """`text` is one of the `page_parts` of the record's."""
    found: list[WrittenFoe] = []
    if _MAY_HOLD_ONE.search(text):
        content = reader.content
        for one in _blocks(Links(reader.library, reader.id).plain(text)):
            with suppress(Refused):
                foe = _foe(reader, content, record, one)
                how_many = one.block.count or Amount(number=1)
                found.append(WrittenFoe(foe, how_many, one.line, one.end))
    return found


@lru_cache(maxsize=_MOST_REMEMBERED)
def _naming_lines(text: str) -> frozenset[frozenset[str]]:
    """The words of each line that may name a block: a short one, or one that leads to numbers."""
    lines = text.split("\n") if _MAY_HOLD_ONE.search(text) else ()
    naming = (one for one in lines if len(one) <= _LONGEST_NAME or _MAY_HOLD_ONE.search(one))
    return frozenset(_words(_MAY_HOLD_ONE.split(one, maxsplit=1)[0]) for one in naming)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _naming_starts(text: str) -> frozenset[str]:
    return frozenset(word[:3] for line in _naming_lines(text) for word in line)


def _words(text: str) -> frozenset[str]:
    """The `d` of dice is no word."""
    return frozenset(_WORD.findall(_DIE.sub(" ", normalize_for_search(text)))) - _SMALL_WORDS


def _starts(text: str) -> frozenset[str]:
    """Three letters are the same in a word and its plural."""
    return frozenset(word[:3] for word in _words(text))


def _parts(
    reader: CampaignReader, entries: Iterable[Listed], text: str
) -> Iterator[tuple[Written, str]]:
    """Finding a block is slow. So with a `text`, these are only the parts that it may name."""
    starts = _starts(text)
    for record in reader.readable(one for one in entries if one.kind in KINDS):
        reads_all = not starts or starts & _starts(record.name)
        for part in (*page_parts(record.notes), *page_parts(record.gm_notes)):
            is_linked = _NAMED_BY_A_LINK.search(part.text)
            if reads_all or is_linked or starts & _naming_starts(part.text):
                yield record, part.text


def _in_records(reader: CampaignReader, entries: Iterable[Listed], text: str = "") -> Iterator[Foe]:
    for record, part in _parts(reader, entries, text):
        yield from (one.foe for one in in_part(reader, record, part))


def every(reader: CampaignReader) -> Iterator[Foe]:
    return _in_records(reader, _nearest_first(reader, ""))


def perhaps_named_in(reader: CampaignReader, text: str, near: str) -> list[Foe]:
    """Hundreds may share a word. After the nearest of them, only a new, whole name is followed."""
    words = _words(text)
    words |= frozenset(map(singular, words))
    found: list[Foe] = []
    followed: set[frozenset[str]] = set()
    for record, part in _parts(reader, _nearest_first(reader, near), text):
        titles = (_words(record.name), *_naming_lines(part))
        names = {one for one in titles if one and one <= words} - followed
        if len(found) >= _NEAREST:
            if not names:
                continue
            followed |= names
        found += (one.foe for one in in_part(reader, record, part))
    return found


def _nearest_first(reader: CampaignReader, near: str) -> list[Listed]:
    """The record `near`, then those of its adventure, then the rest."""
    own = reader.library.entry(near)
    adventure = own.folder.partition("/")[0] if own else ""
    entries = [one for kind in KINDS for one in reader.listed(kind)]
    entries.sort(key=lambda one: (one.id != near, one.folder.partition("/")[0] != adventure))
    return entries


def perhaps_called(reader: CampaignReader, name: str) -> Iterator[Foe]:
    """At least those with this name, its plural or a name that starts with these three letters."""
    starts = " ".join(start for start in _starts(name) if not start.isascii() or len(start) > 1)
    found = reader.library.search_records(reader.id, starts, _MOST_NOTES_FOR_A_NAME)
    return _in_records(reader, found, name)


def with_id(reader: CampaignReader, id: str) -> Foe | None:
    entry = reader.library.entry(id.rpartition("/")[0])
    if entry is None or entry.campaign != reader.id:
        return None
    name = next((foe.name for _, foe in _READ.values() if foe.id == id), "")
    return by_id(_in_records(reader, [entry], name), id)
