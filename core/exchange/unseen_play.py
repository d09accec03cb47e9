"""Sheets that were printed after play which this library lacks, as when a restore has erased it.

A sheet holds only its own character's half of a hand-over, and can't say if there is another.
"""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from bedroll.core.balance.events import Holder, Key
from bedroll.core.balance.holdings import AWARD, REWARD, count_holdings, difference
from bedroll.core.balance.questions import Answer, Question
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side
from bedroll.core.exchange.bundle import ImportedFile
from bedroll.core.exchange.candidates import ImportCandidate


def question_key(file: ImportedFile) -> str:
    heads = " ".join(f"{id} {copy.lineage.head}" for id, copy in file.copies.items())
    return f"unseen/{crc32(heads.encode()):x}"


def question_about(
    file: ImportedFile, members: Iterable[ImportCandidate]
) -> tuple[str, Question] | None:
    """With the id of whom it concerns. None if all that this play moved stays among `members`."""
    holders = {}
    changes: dict[Key, int] = {}
    for member in members:
        mine = member.record
        copy = file.copies[mine.id]
        printed = copy.base or copy.record
        is_ahead = copy.lineage.beyond(member.ancestry.lineage)
        if is_ahead and (base := member.ancestry.base(mine, printed, copy.lineage)):
            holders[mine.id] = Holder(base.holdings, mine, printed)
            moved = difference(count_holdings(printed), base.holdings)
            changes |= {Key(mine.id, account): amount for account, amount in moved.items()}
    totals: Counter[str] = Counter()
    for key, amount in changes.items():
        if key.account.kind not in (AWARD, REWARD):
            totals[key.account.kind] += amount
    halves = {key: amount for key, amount in changes.items() if totals[key.account.kind]}
    if not halves:
        return None
    what = Words(holders).event(halves)
    label = f"This sheet was printed after play that is missing here: {what}. Import it now?"
    answers: dict[Side, Answer] = {
        "mine": Answer("Not yet", "Nothing changes. First import a player’s file with that play."),
        "theirs": Answer("Import it", "If that was a hand-over, only this half of it arrives."),
    }
    return next(iter(halves)).record, Question(question_key(file), label, answers)
