"""Merging a notebook, which only the files between its player and the GM hold.

A character's lineage rises with every file, so it does not say which changes to the notebook a
copy has seen. The marks of a file that held the notebook are therefore kept a second time, after
`NOTEBOOK`, and such a file gives the notebook's own lineage beside the character's.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from bedroll.core.base.fingerprints import restorer
from bedroll.core.character import Character, NotebookPage
from bedroll.core.exchange.past_copies import PastCopy, received
from bedroll.core.storage import version_vectors
from bedroll.core.storage.library import Library
from bedroll.core.storage.version_vectors import NOTEBOOK, VersionVector

if TYPE_CHECKING:
    from bedroll.core.exchange.ancestry import Ancestry
    from bedroll.core.exchange.bundle import Copy


class Notebooks(NamedTuple):
    """The pages that a merge is to use in place of those of the base and of the file's copy."""

    base: tuple[NotebookPage, ...]
    theirs: tuple[NotebookPage, ...]


def lineages(library: Library, id: str) -> tuple[VersionVector, VersionVector]:
    """Of a record that is about to leave, and of its notebook.

    That has seen the changes made here, and those that came with one.
    """
    library.end_typing()  # Or more typing would erase the version that its mark stands for.
    own = version_vectors.own_marks(library.database, id)
    marks = version_vectors.as_of(library.database, own).marks
    came = [mark.removeprefix(NOTEBOOK) for mark in marks if mark.startswith(NOTEBOOK)]
    return (
        VersionVector.of(mark for mark in marks if not mark.startswith(NOTEBOOK)),
        VersionVector.of([*(mark for mark, _ in own), *came]),
    )


def take_in_first(ancestry: "Ancestry", copy: "Copy") -> None:
    """Note the notebook of a character who is new here."""
    if copy.notebook_lineage and isinstance(copy.record, Character) and copy.record.notebook:
        _absorb(ancestry, copy.notebook_lineage, copy.record)


def take_in(library: Library, ancestry: "Ancestry", copy: "Copy", mine: object) -> Notebooks | None:
    """Note the file's notebook, and say what to merge. None for a record that has no notebook."""
    theirs, lineage = copy.record, copy.notebook_lineage
    if not (isinstance(mine, Character) and isinstance(theirs, Character)):
        return None
    if lineage is None:
        return Notebooks(mine.notebook, mine.notebook)
    if not (mine.notebook or theirs.notebook):
        return Notebooks((), ())
    shared = list(_shared_copies(library, ancestry, mine, lineage | copy.lineage))
    own = version_vectors.own_marks(library.database, mine.id)
    own_lineage = VersionVector.of(mark for mark, _ in own)

    def has_seen(mark: str) -> bool:
        return mark in own_lineage or NOTEBOOK + mark in ancestry.lineage

    # A file that was edited by hand has marks of its own, if what it first held is known here.
    is_known = lineage.head in own_lineage or lineage.head in dict(shared)
    if is_known or not has_seen(lineage.head):
        edits = [mark for mark in copy.lineage.marks if mark.startswith(f"{lineage.head}~")]
        lineage = VersionVector.of(edits) | lineage
    if has_seen(lineage.head):
        return Notebooks(theirs.notebook, theirs.notebook)

    # Any state that both have held will do as a base. The later, the less there is to ask.
    mark, base = next(((m, one.read(type(mine))) for m, one in shared if m in lineage), ("", None))
    sent = next((own[place:] for place, (one, _) in enumerate(own) if one in lineage), None)
    if sent and (base is None or NOTEBOOK + mark in version_vectors.as_of(library.database, sent)):
        base = ancestry.at_mark(sent[0][0], type(mine))
    pages = restorer((mine, theirs))(base).notebook if isinstance(base, Character) else ()
    if pages != theirs.notebook or copy.lineage.has_edits_beyond(ancestry.lineage):
        _absorb(ancestry, lineage, theirs)
    return Notebooks(pages, theirs.notebook)


def _shared_copies(
    library: Library, ancestry: "Ancestry", mine: Character, lineage: VersionVector
) -> Iterator[tuple[str, PastCopy]]:
    """Those that came here with the notebook and that `lineage` has seen, newest first, by mark."""
    for copy in (*reversed(ancestry.added), *received(library, mine.id)):
        mark = copy.lineage.head.removeprefix(NOTEBOOK)
        has_pages = copy.lineage.head.startswith(NOTEBOOK) or b'"notebook":[{' in copy.json
        if has_pages and mark in lineage and NOTEBOOK + mark in ancestry.lineage:
            yield mark, copy


def _absorb(ancestry: "Ancestry", lineage: VersionVector, character: Character) -> None:
    ancestry.absorb(
        PastCopy.of(VersionVector.of(NOTEBOOK + mark for mark in lineage.marks), character)
    )
