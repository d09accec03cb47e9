"""The stat blocks in a campaign's notes and plans, as foes. None is ever stored as one."""

import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id
from bedroll.core.base.text import capital, loose
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Foe, Written
from bedroll.core.notes.links import Links
from bedroll.core.notes.page_parts import page_parts
from bedroll.core.reading.stat_block_search import FoundBlock, find_stat_blocks
from bedroll.core.reading.stat_blocks import read_stat_block
from bedroll.core.reading.words import singular

KINDS = ("note", "plan")

_MAY_HOLD_ONE = re.compile(r"(?i)(?<![a-z])(?:hp|hd|hit (?:p|di))")
_MOST_NOTES_FOR_A_NAME = 60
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
    return tuple(find_stat_blocks(text.replace("%%", "")))


def _foe(reader: CampaignReader, content: Any, record: Written, text: str) -> Foe:
    """A block with no name takes its note's. The id holds until the block is edited."""
    key = record.id, record.name, text
    if _READ.get(key, (None,))[0] is not content:
        block = read_stat_block(text)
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
                foe = _foe(reader, content, record, one.text)
                how_many = one.block.count or Amount(number=1)
                found.append(WrittenFoe(foe, how_many, one.line, one.end))
    return found


def in_records(reader: CampaignReader, records: Iterable[Written], stem: str = "") -> Iterator[Foe]:
    """With a `stem`, the parts that don't hold it are passed over."""
    for record in records:
        is_in_title = stem in loose(record.name)
        for part in (*page_parts(record.notes), *page_parts(record.gm_notes)):
            if is_in_title or stem in loose(part.text):
                yield from (one.foe for one in in_part(reader, record, part.text))


def every(reader: CampaignReader, near: str = "") -> Iterator[Foe]:
    """Those of the record `near` come first, and then those of its adventure."""
    own = reader.library.entry(near)
    adventure = own.folder.partition("/")[0] if own else ""
    entries = [one for kind in KINDS for one in reader.listed(kind)]
    entries.sort(key=lambda one: (one.id != near, one.folder.partition("/")[0] != adventure))
    return in_records(reader, reader.readable(entries))


def perhaps_called(reader: CampaignReader, name: str) -> Iterator[Foe]:
    """At least those with this name, its plural or a name that starts so."""
    words = [word for word in loose(name).split() if word not in ("man", "men")] or [name]
    stems = [word[: max(3, len(word) - 3)] for word in words]
    if len("".join(stems)) < 2:
        return iter(())
    found = reader.library.search_records(reader.id, " ".join(stems), _MOST_NOTES_FOR_A_NAME)
    records = reader.readable(one for one in found if one.kind in KINDS)
    return in_records(reader, records, max(stems, key=len))


def with_id(reader: CampaignReader, id: str) -> Foe | None:
    entry = reader.library.entry(id.rpartition("/")[0])
    is_here = entry and entry.campaign == reader.id and entry.kind in KINDS
    records: list[Written] = reader.readable([entry]) if is_here else []
    return by_id(in_records(reader, records), id)
