"""Full-text search over a campaign's journal lines and records, with SQLite's FTS5."""

import re
import zlib
from typing import TYPE_CHECKING

from bedroll.core.library.database import Database
from bedroll.core.library.kinds import campaign_of
from bedroll.core.text import loose

if TYPE_CHECKING:
    from bedroll.core.record import Record

MAX_TERMS = 12

_UNSPACED = (
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"
)
"""Scripts that put no spaces between words: Thai, Lao, Burmese, Khmer, kana and Han."""


def _words(text: str) -> str:
    """Each letter of an unspaced script is a word, so that any run of them is a phrase."""
    if text.isascii():
        return text.replace("\0", " ")
    return re.sub(_UNSPACED, r" \g<0> ", loose(text))


def _scope(campaign: str) -> str:
    """One word that stands for a campaign, whatever its id holds."""
    return campaign.encode().hex()


def query(campaign: str, typed: str) -> str | None:
    """The FTS5 query for rows in which every typed word starts a word. None if there is none."""
    terms = [term for term in loose(typed[:500]).split() if any(map(str.isalnum, term))]
    phrases = [_words(term).replace('"', " ") for term in terms[:MAX_TERMS]]
    wanted = " AND ".join(f'"{phrase}"*' for phrase in phrases)
    return f'scope: "{_scope(campaign)}" AND words: ({wanted})' if terms else None


def index_line(database: Database, id: int, campaign: str, text: str) -> None:
    database.insert("line_words", rowid=id, scope=_scope(campaign), words=_words(text))


def index_record(database: Database, number: int, record: "Record | None") -> None:
    """Make the index say what `record` says now; with None, nothing."""
    campaign = campaign_of(record) if record else None
    text = f"{record.name}\n{record.search_text()}" if record and campaign else ""
    digest = (zlib.crc32(f"{campaign}\n{text}".encode()),) if campaign else None
    if database.row("SELECT digest FROM record_words WHERE rowid = ?", number) == digest:
        return
    database.run("DELETE FROM record_words WHERE rowid = ?", number)
    if campaign and digest:
        words, scope = _words(text), _scope(campaign)
        database.insert("record_words", rowid=number, scope=scope, words=words, digest=digest[0])
