"""Which players have answered since the last file went out to them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2s
from typing import TYPE_CHECKING

from bedroll.core.audience import GM, Audience
from bedroll.core.base.errors import Refused
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import list_first_few, sentences
from bedroll.core.exchange.players_copy import is_players_copy
from bedroll.core.storage import history, imports
from bedroll.core.storage.kinds import campaign_of
from bedroll.core.storage.library import Library

if TYPE_CHECKING:
    from bedroll.core.exchange.bundle import ImportBundle
    from bedroll.core.exchange.candidates import ImportCandidate

_MOST_NAMES = 12


def note_sent(library: Library, ids: Sequence[str], audience: Audience) -> None:
    """Once an export has been saved. A library that can't be written to goes without."""
    if audience == GM or len(ids) != 1:
        return
    members = [one.id for one in library.listed("character", campaign=ids[0])] or list(ids)
    readers = [id for id in members if audience.character in (None, id)]
    with suppress(Refused), library.database.writing():
        imports.note_sent(library.database, readers, time.time())


def note_answers(
    library: Library,
    bundle: "ImportBundle",
    candidates: Sequence["ImportCandidate"],
    *,
    is_step: bool,
) -> None:
    """A file that does not name its sender is from those whose sheets it changes."""
    answering = {one.record.id: one for one in candidates if one.is_answer}
    step = library.next_undo() if is_step else None
    for file in bundle.contents:
        ids = [id for id in file.copies if id in answering]
        if file.sender in ids:
            ids = [file.sender]
        elif len(ids) > 1:
            ids = [id for id in ids if file.name in answering[id].senders]
        heads = " ".join(copy.lineage.head for copy in file.copies.values())
        for id in (id for id in ids if answering[id].record.kind == "character"):
            sent = heads + file.copies[id].record.model_dump_json()
            digest = blake2s(sent.encode(), digest_size=8).hexdigest()
            imports.note_answer(library.database, id, digest, step and step.id, time.time())


def after_import(library: Library, candidates: Sequence["ImportCandidate"]) -> str:
    """`who_has_answered`, if players have sent these."""
    answering = (one.record for one in candidates if one.is_answer)
    campaigns = dict.fromkeys(filter(None, map(campaign_of, answering)))
    return sentences(*(who_has_answered(library, id, with_date=False) for id in campaigns))


def who_has_answered(library: Library, campaign: str, *, with_date: bool = True) -> str:
    """In a sentence or two. Empty in a player's copy, and until a file has gone out."""
    members = library.listed("character", campaign=campaign, status="alive")
    mail = {one.id: imports.last_mail(library.database, one.id) for one in members}
    times = [at for at, _ in mail.values() if at]
    if not times or is_players_copy(library, campaign):
        return ""
    names = distinct_names(members)
    answered = [names[id] for id, (_, has_answered) in mail.items() if has_answered]
    waiting = [names[id] for id, (at, has_answered) in mail.items() if at and not has_answered]
    return sentences(
        f"The last file went out on {history.date_and_time(max(times))}" if with_date else "",
        f"Answered: {list_first_few(answered, _MOST_NAMES)}" if answered else "",
        f"Still to answer: {list_first_few(waiting, _MOST_NAMES)}"
        if waiting
        else "That is everyone",
    )
