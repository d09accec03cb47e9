"""Importing a bundle: all of it or none, as one step of undo."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bedroll.core.audience import TABLE
from bedroll.core.balance.events import Posting
from bedroll.core.balance.holdings import Account
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, new_id
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.base.text import counted
from bedroll.core.exchange.answers import note_answers
from bedroll.core.exchange.bundle import ImportBundle
from bedroll.core.exchange.candidates import ImportCandidate
from bedroll.core.exchange.choices import Choice, Choices
from bedroll.core.exchange.journal_merge import merged_journal
from bedroll.core.exchange.linked_text import relinked
from bedroll.core.exchange.pictures import picture_keys
from bedroll.core.exchange.players_copy import new_players_copy, viewer
from bedroll.core.exchange.review import review
from bedroll.core.storage import ledger, version_vectors
from bedroll.core.storage.imports import Refusal
from bedroll.core.storage.kinds import gm_only, is_part
from bedroll.core.storage.library import Done, Library
from bedroll.core.storage.steps import ImportedHistory


def import_bundle(
    library: Library, bundle: ImportBundle, reviewed: Sequence[ImportCandidate], choices: Choices
) -> Done | None:
    """Store what `review` gave for these choices. None if nothing is new."""
    with library.database.writing():
        if (now := review(library, bundle, choices)) != list(reviewed):
            raise Refused("The library changed while you were choosing. Import the file again.")
        if unsettled := [one for one in now if not one.is_settled(choices)]:
            raise Refused(f"Choose what to keep of {unsettled[0].record.name}.")
        return _store(library, bundle, now, choices)


def import_if_settled(
    library: Library, bundle: ImportBundle, choices: Choices
) -> tuple[list[ImportCandidate], Done | None]:
    """Review, and store the result unless it needs another choice."""
    with library.database.writing():
        reviewed = review(library, bundle, choices)
        settled = all(one.is_settled(choices) for one in reviewed)
        return reviewed, _store(library, bundle, reviewed, choices) if settled else None


def _store(
    library: Library, bundle: ImportBundle, reviewed: Sequence[ImportCandidate], choices: Choices
) -> Done | None:
    put_off = [file for one in reviewed for file in one.put_off]
    bundle = replace(bundle, contents=[file for file in bundle.contents if file not in put_off])
    second = (id for id, choice in choices.records.items() if choice == "both")
    fresh = {id: new_id() for id in bundle.copies.keys() & second}
    changes: list[Change[Record]] = []
    sources: dict[str, list[str]] = {}
    binned = []
    for candidate in reviewed:
        record = candidate.record
        if record.id in fresh and candidate.theirs:
            changes.append(_imported(_second_copy(candidate.theirs, fresh), candidate))
        elif candidate.mine or candidate.joins or choices.records.get(record.id) != "mine":
            changes += _changes(library, candidate, sources)
            binned += [record.id] if candidate.in_bin else []
    used = {key for change in changes if bundle.portraits for key in picture_keys(change.state)}
    for key in used & bundle.portraits.keys():
        library.add_portrait(bundle.portraits[key])
    changes += _players_copies(library, bundle, reviewed, choices)
    refused = {id for id, choice in choices.records.items() if choice == "mine"}
    refused |= {one.record.id for one in reviewed if one.joins and one.in_bin}
    lines, retractions = merged_journal(library, bundle, reviewed, refused, fresh)
    history = ImportedHistory(
        sources,
        lines,
        retractions,
        {one.record.id: _summed(one) for one in reviewed if one.corrections},
        [
            Refusal(one.record.id, part.head, part.name)
            for one in reviewed
            for part in one.parts
            if part.state != "taken" and not gm_only(one.record)
        ],
    )
    files = bundle.files[0] if len(bundle.files) == 1 else counted(len(bundle.files), "file")
    step = Step(f"Import {files}", tuple(changes), tuple(binned))
    done = library.commit(lambda: step, history)
    note_answers(library, bundle, reviewed, is_step=done is not None)
    return done


def _summed(candidate: ImportCandidate) -> list[Posting]:
    """Several files may each correct the same posting."""
    totals: Counter[tuple[float, Account]] = Counter()
    for correction in candidate.corrections:
        totals[correction.at, correction.key.account] += correction.amount
    return [Posting("", at, account, amount) for (at, account), amount in totals.items() if amount]


def with_members(candidates: Sequence[ImportCandidate], choices: Choices) -> Choices:
    """A campaign that is kept as a second copy takes its party and its parts with it."""
    members: dict[str, Choice] = {
        one.record.id: "both" if one.theirs else "mine"
        for one in candidates
        if choices.records.get((one.theirs or one.mine or one.record).campaign or "") == "both"
    }
    return replace(choices, records={**choices.records, **members})


def _imported(record: Record, candidate: ImportCandidate) -> Change[Record]:
    return Change(record, "" if is_part(record.kind) else f"Imported from {candidate.file}", "edit")


def _changes(
    library: Library, candidate: ImportCandidate, sources: dict[str, list[str]]
) -> Iterator[Change[Record]]:
    """A record whose sender's changes were all refused is saved too, as having seen them."""
    record = candidate.record
    known = candidate.ancestry
    if marks := known.new_marks():
        sources[record.id] = marks
        for copy in known.added:
            version_vectors.keep_copy(library.database, record.id, *copy)
        ledger.add(library.database, record.id, known.arrived)
    if record != candidate.mine or not (candidate.in_bin or library.entry(record.id)):
        yield _imported(record, candidate)
    elif marks or candidate.corrections:
        yield Change(record, "", "edit")


def _players_copies(
    library: Library, bundle: ImportBundle, candidates: Sequence[ImportCandidate], choices: Choices
) -> Iterator[Change[Record]]:
    """A campaign or a lone character that first arrives without its secrets is a player's copy.

    The player's own character is the one whose notebook the GM sent, or else the only one of the
    party that was here before it.
    """
    copies = [copy for file in bundle.contents for copy in file.copies.values()]
    whole = {copy.record.id for copy in copies if copy.is_gms_whole}
    whole |= {one.record.id for one in candidates if one.sender and one.sender.is_whole}
    addressed = {
        copy.record.id
        for copy in copies
        if copy.notebook_lineage and not (copy.by_player or copy.has_secrets)
    }
    for candidate in candidates:
        record = candidate.record
        is_new = candidate.status == "new" and record.id not in whole
        if record.id in choices.records:
            continue
        if record.kind == "campaign":
            party = [one for one in candidates if one.record.campaign == record.id]
            own = [one.record.id for one in party if one.record.id in addressed]
            if is_new:
                own = own or [one.record.id for one in party if one.mine]
                yield Change(
                    new_players_copy(record, own[0] if len(own) == 1 else None), "", "edit"
                )
            elif len(own) == 1 and viewer(library, record) == TABLE:
                yield Change(new_players_copy(record, own[0]), "", "edit")
        elif is_new and record.kind == "character" and not record.campaign:
            yield Change(new_players_copy(record, record.id), "", "edit")


def _second_copy(record: Record, fresh: Mapping[str, str]) -> Record:
    """The record under its new id. A character joins only a campaign that is copied with it."""
    copy = record.model_validate(_swapped(record.model_dump(mode="json"), fresh))
    if is_part(record.kind):
        return copy
    name = f"{record.name[: MAX_NAME - 20]} (imported)"
    return copy.but(name=name, campaign=fresh.get(record.campaign or ""))


def _swapped(value: Any, fresh: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {fresh.get(key, key): _swapped(one, fresh) for key, one in value.items()}
    if isinstance(value, list):
        return [_swapped(one, fresh) for one in value]
    return fresh.get(value) or relinked(value, fresh) if isinstance(value, str) else value
