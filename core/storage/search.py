"""Full-text search over a campaign's journal lines and records, with SQLite's FTS5.

Words are split here, since SQLite's own tokenizer drops emoji and the vowels of Indic scripts.
"""

import re
import unicodedata
import zlib
from functools import lru_cache
from typing import TYPE_CHECKING

from bedroll.core.base.text import normalize_for_search
from bedroll.core.storage.database import Database
from bedroll.core.storage.kinds import campaign_of

if TYPE_CHECKING:
    from bedroll.core.base.record import Record

MAX_TERMS = 12

_UNSPACED = (
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"
)
"""Scripts that put no spaces between words: Thai, Lao, Burmese, Khmer, kana and Han."""
_END_OF_UNSPACED = f"(?<={_UNSPACED})(?=[^\\W_])(?!{_UNSPACED})"
_FLAG_HALF = "[\U0001f1e6-\U0001f1ff]"


def _words(text: str) -> str:
    """`text` with spaces between its words. FTS5 itself splits at ASCII's punctuation."""
    if text.isascii():
        return text.replace("\0", " ")
    plain = normalize_for_search(text)
    spaced = plain.translate({ord(letter): _spaced(letter) for letter in set(plain)})
    return re.sub(f"{_FLAG_HALF}{{2}}", r" \g<0> ", re.sub(_END_OF_UNSPACED, " ", spaced))


@lru_cache(maxsize=8192)
def _spaced(letter: str) -> str:
    """An emoji is a word. So is a letter of an unspaced script, with the marks that follow it."""
    category = unicodedata.category(letter)
    if letter.isascii() or category[0] == "M" or re.match(_FLAG_HALF, letter):
        return letter
    if category[0] in "LN":
        return f" {letter}" if re.match(_UNSPACED, letter) else letter
    # An emoji that is newer than this Python is unassigned, Cn.
    return f" {letter} " if category[0] == "S" or category == "Cn" else " "


def _scope(campaign: str) -> str:
    """One word that stands for a campaign, whatever its id holds."""
    return campaign.encode().hex()


def query(campaign: str, typed: str) -> str | None:
    """The FTS5 query for rows in which every typed word starts a word. None if there is none."""
    terms = [_words(term).replace('"', " ") for term in normalize_for_search(typed[:500]).split()]
    phrases = [term for term in terms if not term.isascii() or any(map(str.isalnum, term))]
    wanted = " AND ".join(f'"{phrase}"*' for phrase in phrases[:MAX_TERMS])
    return f'scope: "{_scope(campaign)}" AND words: ({wanted})' if phrases else None


def index_line(database: Database, id: int, campaign: str, name: str, text: str) -> None:
    """This is never taken back. A deleted line's id is not used again, so it matches no line."""
    words = _words(f"{name}\n{text}")
    database.insert("line_words", rowid=id, scope=_scope(campaign), words=words)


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
