"""Files that hold only some of a party, and so may hold only half of a hand-over.

That happens when a restore has erased the play in them, or when it has not come here yet. A ledger
says which of its events have another half. A sheet or an older file can't.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from zlib import crc32

from bedroll.core.balance.events import HANDED, Holder, Key, Posting, less
from bedroll.core.balance.holdings import AWARD, REWARD, Account, count_holdings, difference
from bedroll.core.balance.questions import Answer, Question
from bedroll.core.balance.words import Words
from bedroll.core.base.merge import Side
from bedroll.core.base.record import Record
from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.exchange.bundle import Copy, ImportedFile
from bedroll.core.exchange.candidates import ImportCandidate
from bedroll.core.storage import history, ledger
from bedroll.core.storage.library import Library

_Half = tuple[float | None, Account, int]
"""Its event's time, if a ledger gives that, with the account and its change."""

_LABEL = "The file may have only half of a hand-over. Import it now?"
_ANSWERS: dict[Side, Answer] = {
    "mine": Answer("Not yet", "First import a file of the whole campaign that has this play."),
    "theirs": Answer("Import it", "The other half may then be missing."),
}


class UnseenPlay:
    def __init__(self, library: Library, candidate: Callable[[str], ImportCandidate | None]):
        """`candidate` gives any record as it is here."""
        self._library = library
        self._candidate = candidate
        self.files: list[ImportedFile] = []
        """Those that may hold a half."""
        self._holders: dict[str, Holder] = {}
        self._halves: dict[tuple[float | None, Key], int] = {}
        self._strangers: dict[str, str] = {}
        """By id, the names of those who are new here and have no ledger."""
        self._places: dict[str, str] = {}

    def add(self, file: ImportedFile, copy: Copy) -> None:
        record = copy.record
        if record.kind != "character" or not (place := self._place_here(copy)):
            return
        here = self._candidate(record.id)
        if here and (here.in_bin or here.status == "unreadable"):
            return
        halves = list(self._posted_halves(copy, here))
        is_stranger = not here and bool(record.campaign) and (file.is_printed or file.format < 3)
        if is_stranger:
            self._strangers[record.id] = shorten(record.name, 40)
        elif here:
            halves += _unposted_changes(file, copy, here)
        if halves or is_stranger:
            self.files.append(file)
            self._places[record.id] = place
            mine = here.record if here else None
            self._holders[record.id] = Holder(Counter(), mine, copy.base or record)
            self._halves |= {(at, Key(record.id, account)): n for at, account, n in halves}

    def question(self) -> tuple[str, Question] | None:
        """With the id of a record here that it concerns. None if the files have every half."""
        totals: Counter[tuple[float | None, str]] = Counter()
        for (at, key), amount in self._halves.items():
            totals[at, key.account.kind] += amount
        unmatched: dict[float | None, dict[Key, int]] = defaultdict(dict)
        for (at, key), amount in self._halves.items():
            if totals[at, key.account.kind]:
                unmatched[at][key] = amount
        if self._strangers:
            id = next(iter(self._strangers))
            what = f"{list_first_few(self._strangers.values())} joined the party"
        elif unmatched:
            id = next(key.record for amounts in unmatched.values() for key in amounts)
            what = list_first_few(map(Words(self._holders).event, unmatched.values()))
        else:
            return None
        heads = " ".join(one.lineage.head for file in self.files for one in file.copies.values())
        facts = f"It has play that is missing here: {what}."
        name = f"unseen/{crc32(heads.encode()):x}"
        return self._places[id], Question(name, _LABEL, _ANSWERS, facts)

    def _place_here(self, copy: Copy) -> str | None:
        """The character's id, or if they are new their campaign's. None if no party is here."""
        library = self._library
        entry = library.entry(copy.record.id)
        versions = (entry, copy.record, _last_received(copy))
        for campaign in (one.campaign for one in versions if one):
            if campaign and library.entry(campaign):
                return entry.id if entry else campaign
            if campaign and entry and not history.was_imported(library, entry.id):
                return entry.id  # The campaign is erased, and the others may be here.
        return None

    def _posted_halves(self, copy: Copy, here: ImportCandidate | None) -> Iterator[_Half]:
        """But for those that complete an event here, or that fall with a half that was refused."""
        unseen = [one for one in copy.postings if not (here and one.mark in here.ancestry.lineage)]
        handed = {(one.at, one.account.kind) for one in unseen if one.account.place == HANDED}
        ids = ledger.records_posted_at(self._library.database, {at for at, _ in handed})
        found = filter(None, (self._candidate(id) for id in ids if id != copy.record.id))
        others = _sums(posting for one in found for posting in one.ancestry.postings())
        own = _sums((*unseen, *(here.ancestry.postings() if here else ())))
        for (at, kind), amount in _sums(unseen).items():
            rest = others.get((at, kind))
            is_sound = rest is not None and rest in (0, -own[at, kind])
            if amount and (at, kind) in handed and not is_sound:
                yield at, Account("", kind), amount


def _sums(postings: Iterable[Posting]) -> Counter[tuple[float, str]]:
    """By time and kind."""
    sums: Counter[tuple[float, str]] = Counter()
    for one in postings:
        sums[one.at, one.account.kind] += one.amount
    return sums


def _last_received(copy: Copy) -> Record | None:
    return copy.relayed[-1].read(type(copy.record)) if copy.relayed else None


def _unposted_changes(file: ImportedFile, copy: Copy, here: ImportCandidate) -> Iterator[_Half]:
    """Whoever has only their own character hands nothing over, but the copy they got may have."""
    record = copy.base or copy.record
    lineage = copy.lineage
    if not (record.campaign or file.is_printed or file.format == 1):
        if not (received := _last_received(copy)):
            return
        record = received
        lineage = copy.relayed[-1].lineage
    ancestry = here.ancestry
    if lineage.beyond(ancestry.lineage) and (base := ancestry.base(here.record, record, lineage)):
        posted = (one for one in copy.postings if one.mark in lineage)
        start = less(
            count_holdings(record), (one for one in posted if one.mark not in base.lineage)
        )
        for account, amount in difference(start, base.holdings).items():
            if account.kind not in (AWARD, REWARD):
                yield None, account, amount
