"""Copies that were edited after they were written: by hand, or in a PDF's form.

One sheet may be saved again and again, and nothing in it says which saving is the latest.
"""

from hashlib import sha256
from itertools import count
from zlib import crc32

from bedroll.core.balance.events import TYPED_UNTIL, Key, Posting, pieces
from bedroll.core.balance.holdings import count_holdings, difference
from bedroll.core.balance.questions import Answer, Question
from bedroll.core.base.fingerprints import fingerprinted
from bedroll.core.base.merge import Side
from bedroll.core.base.model import Model
from bedroll.core.base.record import Record
from bedroll.core.base.text import lines
from bedroll.core.exchange.ancestry import Ancestry
from bedroll.core.exchange.bundle import Copy
from bedroll.core.exchange.differences import differences
from bedroll.core.exchange.past_copies import PastCopy
from bedroll.core.secrets import with_secrets
from bedroll.core.storage.version_vectors import EDITED, VersionVector


def with_edit_mark(ancestry: Ancestry, copy: Copy) -> Copy:
    """An edited copy, as a new version.

    Its mark comes from its contents, so importing it twice changes nothing. It follows the earlier
    edits of the same file, so that a sheet which is filled in further is not counted twice.
    """
    record, head = copy.record, copy.lineage.head
    if copy.base is not None:
        ancestry.learn([PastCopy.of(copy.lineage, copy.base)])
    written = copy.base or ancestry.at_mark(head, type(record))
    if written is None or type(written) is not type(record):
        return copy
    written = fingerprinted(written)
    now = with_secrets(fingerprinted(record), written)
    earlier = [mark for mark in ancestry.lineage.marks if mark.startswith(head + EDITED)]
    is_pack = record.kind == "pack"
    if now == written and not (is_pack and earlier):
        return copy
    mark = head + EDITED + sha256(now.model_dump_json().encode()).hexdigest()[:10]
    if is_pack:  # Its author may well go back to what it once said.
        mark = next(one for n in count() if (one := f"{mark}-{n}") not in earlier)
    elif known := next((one for one in earlier if one.startswith(mark)), None):
        mark = known
        earlier = []
    elif earlier:  # Another library may have come to the same saving by other steps.
        mark += f"-{crc32(' '.join(sorted(earlier)).encode()):x}"
    relayed = (*copy.relayed, PastCopy.of(copy.lineage, written))
    return copy._replace(lineage=VersionVector.of([mark, *earlier]) | copy.lineage, relayed=relayed)


def with_postings(ancestry: Ancestry, mine: Record, marked: Copy) -> Copy:
    """With what was typed on a sheet in its ledger, as events at times that no play can have."""
    head = marked.lineage.head
    if marked.base is None or EDITED not in head or head in ancestry.lineage:
        return marked
    base = ancestry.base(mine, marked.record, marked.lineage)
    before = base.holdings if base and base.is_exact else count_holdings(marked.base)
    changes = difference(count_holdings(marked.record), before)
    typed = pieces({Key(mine.id, account): amount for account, amount in changes.items()})
    first = crc32(f"{mine.id} {head}".encode()) % TYPED_UNTIL
    postings = (
        Posting(head, first + number / 10_000, key.account, amount)
        for number, amounts in enumerate(typed, start=1)
        for key, amount in amounts.items()
    )
    return marked._replace(postings=tuple(postings))


def rival_saving(ancestry: Ancestry, mine: Record, marked: Copy) -> Record | None:
    """The saving of this sheet that was imported last, unless this one plainly goes on from it.

    It does if more of the sheet is filled in. On a blank sheet nothing may differ either, since
    it could be someone else's.
    """
    printed = marked.base or marked.blank
    if printed is None or marked.lineage.head in ancestry.lineage:
        return None
    base = ancestry.base(mine, marked.record, marked.lineage)
    if base is None or not (marked.blank or EDITED in base.lineage.head):
        return None
    before = _filled_in(printed, base.record)
    now = _filled_in(printed, marked.record)
    goes_on = before.items() <= now.items() or (not marked.blank and before.keys() < now.keys())
    return None if goes_on else base.record


def which_saving(earlier: Record, marked: Copy) -> Question:
    changes = lines(*differences(earlier, marked.record))
    answers: dict[Side, Answer] = {
        "mine": Answer("The one before", "Nothing changes here."),
        "theirs": Answer("This one", changes),
    }
    label = "Another saving of this sheet was imported before. Which is the later?"
    if marked.blank:
        label = f"A sheet for {marked.record.name} was imported before. Which is the later?"
        answers["combined"] = Answer("They are two people", "This one is a new character.")
    return Question(f"{marked.record.id}/saving/{marked.lineage.head}", label, answers)


def _filled_in(printed: Record, saved: Record) -> dict[tuple[str, object], object]:
    """Each value, list entry and line of text that differs from the printing, by its place."""
    found: dict[tuple[str, object], object] = {}
    fields = vars(fingerprinted(saved))
    for name, was in vars(fingerprinted(printed)).items():
        before, after = _pieces(was), _pieces(fields[name])
        changed = (key for key in before.keys() | after.keys() if before.get(key) != after.get(key))
        found |= {(name, key): after.get(key) for key in changed if name != "id"}
    return found


def _pieces(value: object) -> dict[object, object]:
    if isinstance(value, Model):
        return dict(vars(value).items())
    if isinstance(value, tuple):
        return {getattr(entry, "id", entry): entry for entry in value}
    if isinstance(value, str):
        return {line: line for line in value.split("\n") if line}
    return {"": value}
