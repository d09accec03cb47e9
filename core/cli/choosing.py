"""Finding the characters and campaigns that a command names."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, list_first_few, listed, normalize_for_search, shorten
from bedroll.core.cli.output import tell
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library, Listed


def find(library: Library, kind: str, typed: str) -> Listed:
    """The one record of a kind that has this id or name or, failing that, whose name starts so."""
    entry = library.entry(typed.strip()) or library.entry(fold(typed))
    if entry and entry.kind == kind:
        return entry
    found = [one for one in library.named(kind, typed) if fold(one.name) == fold(typed)]
    found = found or _starting_so(library, kind, typed)
    if len(found) == 1:
        return found[0]
    name = shorten(typed, 60)
    if found:
        ids = listed(
            (f"{one.id} ({one.summary})" if one.summary else one.id for one in found), "or"
        )
        if all(fold(one.name) == fold(typed) for one in found):
            raise Refused(f"{len(found):,} {kind}s are called “{name}”. Use an id: {ids}.")
        names = list_first_few(one.name for one in found)
        raise Refused(f"{len(found):,} {kind}s’ names start with “{name}”: {names}.")
    raise Refused(f"There is no {kind} called “{name}”.{_hint(library, kind, typed)}")


def _starting_so(library: Library, kind: str, typed: str) -> list[Listed]:
    """By whole words, and never in place of a record in the bin: Guard 1 is not Guard 10."""
    if library.named(kind, typed, binned=True):
        return []
    return [one for one in library.listed(kind) if fold(one.name).startswith(f"{fold(typed)} ")]


def _hint(library: Library, kind: str, typed: str) -> str:
    if library.named(kind, typed, binned=True):
        return " One of that name is in the bin."
    if kind == "character" and library.named("campaign", typed):
        return " For the campaign of that name, put --campaign before it."
    names = {normalize_for_search(entry.name): entry.name for entry in library.listed(kind)}
    key = normalize_for_search(typed)
    close = [name for name in names if key and key in name] or get_close_matches(key, names)
    return f" Did you mean “{names[close[0]]}”?" if close else ""


class Chosen:
    """The records that were asked for. One that can't be read is named and passed over."""

    def __init__(self, library: Library, entries: Sequence[Listed]) -> None:
        self.records: list[Any] = []
        for id in dict.fromkeys(entry.id for entry in entries):
            try:
                self.records.append(library.get(id))
            except Unreadable as error:
                if len(entries) == 1:
                    raise
                tell(str(error))
        self.ids = [record.id for record in self.records]
        self.status = int(len(self.ids) < len(set(entries)))
        """The command's exit status."""


def characters(library: Library, options: Namespace) -> Chosen:
    if options.campaign is not None:
        campaign = find(library, "campaign", options.campaign)
        members = library.listed("character", campaign=campaign.id)
        return Chosen(library, [entry for entry in members if entry.status == "alive"])
    if options.all:
        return Chosen(library, library.listed("character"))
    return Chosen(library, [find(library, "character", name) for name in options.names])


@contextmanager
def changing() -> Iterator[Library]:
    """The library, for a command that writes to it. It is backed up afterwards."""
    from bedroll.core.storage.backups import back_up_if_due

    with Library() as library:
        yield library
        try:
            back_up_if_due(library.folder, closing_up=True)
        except Refused as error:
            tell(str(error))
