"""What importing a bundle would do to each record. Nothing is stored."""

from collections.abc import Iterator

from bedroll.core.audience import TABLE, holds_secrets
from bedroll.core.balance.characters import clamp_hp, new_problems
from bedroll.core.balance.questions import Answer, Question
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record
from bedroll.core.exchange import notebooks, savings, secrets
from bedroll.core.exchange.ancestry import Ancestry
from bedroll.core.exchange.bundle import Copy, ImportBundle, ImportedFile
from bedroll.core.exchange.candidates import QUIET, ImportCandidate, ImportStatus
from bedroll.core.exchange.choices import Choices, Part
from bedroll.core.exchange.differences import differences
from bedroll.core.exchange.linked_text import with_titles
from bedroll.core.exchange.merging import FileMerge
from bedroll.core.exchange.past_copies import PastCopy
from bedroll.core.exchange.reconciling import Sender, as_note, reconcile, sender_of
from bedroll.core.exchange.unseen_play import UnseenPlay
from bedroll.core.secrets import entries_with_secrets, with_entry_secrets
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.kinds import is_part
from bedroll.core.storage.library import Library
from bedroll.core.storage.version_vectors import VersionVector
from bedroll.core.written.reader import derived_id


def review(
    library: Library, bundle: ImportBundle, choices: Choices | None = None
) -> list[ImportCandidate]:
    """Merge the files in turn, campaigns first. A choice can raise or remove a later question."""
    reviewer = _Reviewer(library, choices or Choices())
    others = []
    for file in bundle.contents:
        if any(copy.record.kind == "campaign" for copy in file.copies.values()):
            reviewer.take(file)
        else:
            others.append(file)
    for file in reviewer.without_put_off(others):
        reviewer.take(file)
    return [reviewer.finished(one) for one in tracked(reviewer.candidates.values(), "Checking")]


class _Reviewer:
    _file: ImportedFile
    """The one that is being taken."""
    _merge: FileMerge

    def __init__(self, library: Library, choices: Choices) -> None:
        self._library = library
        self._choices = choices
        self.candidates: dict[str, ImportCandidate] = {}
        self._secret_entries: dict[str, Model] = {}

    def take(self, file: ImportedFile) -> None:
        self._file = file
        self._merge = FileMerge(file, self._choices, self._so_far)
        here = [one for id in tracked(file.copies, "Comparing") if (one := self._so_far(id))]
        held = {**self._secret_entries, **entries_with_secrets(one.record for one in here)}
        whole = file.format > 1 and all(copy.is_gms_whole for copy in file.copies.values())
        arriving = [] if whole else [copy.record for copy in file.copies.values()]
        self._secret_entries = secrets.find_entries_with_secrets(self._library, arriving, held)
        before = {one.record.id: one for one in here}
        told = [(one, self._so_far(one.record)) for one in file.refusals]
        unheard = [
            refusal
            for refusal, found in told
            if found
            and refusal.head in found.ancestry.lineage
            and refusal.mark not in found.ancestry.lineage
        ]
        for id, copy in tracked(file.copies.items(), "Comparing"):
            sender = sender_of(self._library, copy, file)
            copy = copy._replace(placed=self._placed(copy))
            if sender.is_player and not sender.may_send(copy.record, is_new=id not in before):
                if (note := as_note(copy)) and not self._so_far(note.record.id):
                    self._new(note, sender)
            elif id not in before or before[id].status == "unreadable":
                self._new(copy, sender, is_damaged=id in before)
            else:
                self._changed(before[id], copy, sender)
        for candidate in self._merge.run(self._library, self.candidates):
            self.candidates[candidate.record.id] = candidate
        for id, lineage in file.removed.items():
            self._remove(id, lineage)
        for refusal in (one for one in unheard if one.record in self.candidates):
            self.candidates[refusal.record].refusals.append(refusal.text)

    def without_put_off(self, files: list[ImportedFile]) -> list[ImportedFile]:
        """Leave out those that wait for a file with the rest of the play that they show."""
        play = UnseenPlay(self._library, self._so_far)
        for file in files:
            self._file = file
            for id, copy in tracked(file.copies.items(), "Comparing"):
                if self._choices.records.get(id) not in ("mine", "both"):
                    play.add(file, copy)
        if not (found := play.question()) or not (candidate := self._so_far(found[0])):
            return files
        id, question = found
        self.candidates[id] = candidate
        candidate.questions.append(question)
        candidate.status = "ahead" if candidate.status in QUIET else candidate.status
        if self._choices.side(question) != "theirs":
            candidate.put_off = play.files
        return [file for file in files if file not in candidate.put_off]

    def finished(self, candidate: ImportCandidate) -> ImportCandidate:
        """Checked against the rules, and put into words."""
        mine = candidate.mine
        theirs = candidate.theirs
        record = candidate.record = clamp_hp(candidate.record, mine, theirs)
        pages = {page.id: page for one in (mine, theirs) for page in getattr(one, "notebook", ())}

        def title(id: str) -> str:
            known = self.candidates[id].record if id in self.candidates else self._library.entry(id)
            return target.name if (target := known or pages.get(id)) else "…"

        def titled(question: Question) -> Question:
            answers = {
                side: Answer(one.title, with_titles(one.text, title))
                for side, one in question.answers.items()
            }
            return question._replace(answers=answers)

        lines = differences(mine, record) if mine and mine is not record else []
        candidate.differences = [with_titles(line, title) for line in lines]
        candidate.warnings += new_problems(record, mine, theirs)
        candidate.questions = list(map(titled, candidate.questions))
        candidate.parts = [
            one._replace(detail=with_titles(one.detail, title)) for one in candidate.parts
        ]
        return candidate

    def _so_far(self, id: str) -> ImportCandidate | None:
        """The record as the library and the earlier files leave it. None if it is new."""
        file = self._file
        live = self._library.entry(id)
        entry = live or self._library.entry(id, binned=True)
        known = self.candidates[id].record if id in self.candidates else entry
        theirs = file.copies[id].record if id in file.copies else None
        if known and theirs and (known.kind, known.game) != (theirs.kind, theirs.game):
            raise Refused(
                f"{file.name}: {theirs.name} has the id of {known.name}, which is of another "
                "kind or game. Remove the id from the file to import it as new."
            )
        if id in self.candidates or entry is None:
            return self.candidates.get(id)
        ancestry = Ancestry(self._library, id, is_here=True)
        try:
            mine = self._library.get(id)
        except Unreadable:
            return ImportCandidate(theirs, "unreadable", file.name, ancestry) if theirs else None
        return ImportCandidate(mine, "same", file.name, ancestry, mine, in_bin=not live)

    def _placed(self, copy: Copy) -> Record:
        """The file's record, in no campaign unless its own is here or comes with it."""
        file = self._file
        record = copy.record
        id = record.campaign or ""
        arriving = file.copies.get(id) or self.candidates.get(id)
        home = arriving.record if arriving else id and self._library.entry(id)
        if home and (home.kind, home.game) == ("campaign", record.game):
            return record
        if is_part(record.kind):
            raise Refused(f"{file.name}: {record.name} belongs to a campaign that the file lacks.")
        return record.but(campaign=None) if id else record

    def _new(self, copy: Copy, sender: Sender, *, is_damaged: bool = False) -> None:
        id = copy.record.id
        ancestry = Ancestry(self._library, id, is_here=is_damaged)
        ancestry.learn(copy.relayed, copy.postings)
        # It is not fingerprinted: for a whole library, that would double the wait.
        ancestry.absorb(PastCopy(copy.lineage, copy.json or copy.record.model_dump_json().encode()))
        notebooks.take_in_first(ancestry, copy)
        placed = copy.placed or copy.record
        record = with_entry_secrets(placed, self._secret_entries, overrule=sender.is_overruled)
        status: ImportStatus = "unreadable" if is_damaged else "new"
        candidate = self.candidates[id] = ImportCandidate(
            record, status, copy.file, ancestry, theirs=record, sender=sender, senders=[sender.name]
        )
        if candidate.joins:
            candidate.in_bin = (
                id in self._choices.refused or self._choices.records.get(id) == "mine"
            )
            is_character = record.kind == "character"
            part = Part(
                id,
                f"{record.name} joins the party" if is_character else f"A new {record.kind}",
                detail=record.summary(),
                state="refused" if candidate.in_bin else "taken",
                sender=sender.name,
                head=copy.lineage.head,
            )
            candidate.parts.append(part)
        if copy.postings and not is_damaged:
            self._merge.add_newcomer(candidate, copy.postings)

    def _changed(self, candidate: ImportCandidate, copy: Copy, sender: Sender) -> None:
        mine = candidate.record
        ancestry = candidate.ancestry
        self.candidates[mine.id] = candidate
        candidate.sender = sender
        candidate.theirs = candidate.theirs or mine
        untouched = copy.placed == mine and copy.base is None and not candidate.in_bin
        if untouched and ancestry.has_seen(copy.lineage, copy.postings):
            return
        marked = savings.with_edit_mark(ancestry, copy)
        ancestry.learn(marked.relayed)
        choice = self._choices.records.get(mine.id, "merge")
        if choice == "mine" and not sender.may_be_refused:
            raise Refused("A player’s copy can’t refuse the GM’s changes. Cancel, or merge them.")
        if choice == "merge" and not self._is_latest_saving(candidate, copy, marked, sender):
            return
        marked = savings.with_postings(ancestry, mine, marked)
        ancestry.learn((), marked.postings)
        pages = notebooks.take_in(self._library, ancestry, marked, mine)
        pair = reconcile(ancestry, mine, marked, sender, self._secret_entries, pages)
        in_bin = candidate.in_bin and not sender.brings_back(marked, ancestry)
        if pair.has_news and choice != "both":
            ancestry.absorb(PastCopy.of(marked.lineage, marked.record))

        is_changed = pair.theirs not in (mine, pair.base) or pair.has_events
        status: ImportStatus = "same" if pair.theirs == mine else "older"
        if is_changed:
            status = "newer" if pair.base == mine else "both"
            candidate.senders = list(dict.fromkeys((*candidate.senders, sender.name)))
        if candidate.in_bin and (in_bin or not is_changed):
            status = "deleted" if in_bin else "binned"
        if candidate.status == "same" or (candidate.status != "new" and status not in QUIET):
            candidate.status = status
        candidate.theirs = pair.theirs
        candidate.file = copy.file
        if choice in ("merge", "theirs"):
            candidate.in_bin = in_bin
        if choice != "both" and (is_changed or pair.has_news or choice == "theirs"):
            self._merge.add(candidate, pair)

    def _is_latest_saving(
        self, candidate: ImportCandidate, copy: Copy, marked: Copy, sender: Sender
    ) -> bool:
        """If it is not, it is set aside as an earlier one, or is taken as someone else's."""
        earlier = savings.rival_saving(candidate.ancestry, candidate.record, marked)
        if earlier is None:
            return True
        for id in _namesakes(copy.record.id) if copy.blank else ():
            if (namesake := self._so_far(id)) is None:
                break
            theirs = savings.with_edit_mark(namesake.ancestry, _with_id(copy, id))
            if savings.rival_saving(namesake.ancestry, namesake.record, theirs) is None:
                self._changed(namesake, _with_id(copy, id), sender)
                return False
        candidate.questions.append(question := savings.which_saving(earlier, marked))
        candidate.theirs = copy.placed
        candidate.status = "both" if candidate.status in QUIET else candidate.status
        side = self._choices.side(question)
        if side == "combined":
            self._new(_with_id(copy, id), sender)
        elif side != "theirs":
            candidate.ancestry.absorb(PastCopy.of(marked.lineage, earlier))
        return side == "theirs"

    def _remove(self, id: str, lineage: VersionVector) -> None:
        """Follow the GM in taking a record out of a campaign."""
        file = self._file
        candidate = None if id in file.copies else self._so_far(id)
        campaign = candidate and file.copies.get(candidate.record.campaign or "")
        if not (candidate and campaign) or candidate.in_bin:
            return
        mine = candidate.record
        ancestry = candidate.ancestry
        sender = sender_of(self._library, campaign, file)
        if not sender.is_gm or lineage.head in ancestry.lineage:
            return
        is_taken = self._choices.records.get(id) != "mine"
        if not is_part(mine.kind):
            candidate.status = "left"
            candidate.record = mine.but(campaign=None) if is_taken else mine
        else:
            # A GM's other computer has no say over a note that has changed here since.
            base = ancestry.base(mine, mine, lineage)
            unchanged = base is not None and base.record == mine
            if not sender.to_player and not unchanged:
                return
            if not (sender.saw_secrets or sender.to_player) and holds_secrets(TABLE, mine):
                return
            ancestry.absorb(PastCopy.of(lineage, mine))
            candidate.status = "removed"
            candidate.in_bin = is_taken
        candidate.senders = [sender.name]
        self.candidates[id] = candidate


def _namesakes(id: str) -> Iterator[str]:
    """The ids for further characters of one name from one blank sheet."""
    while True:
        yield (id := derived_id(id))


def _with_id(copy: Copy, id: str) -> Copy:
    record = copy.record.but(id=id)
    return copy._replace(record=record, placed=record)
