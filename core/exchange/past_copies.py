"""The copies that a library received, and passing them on so that three or more merge exactly.

The last version that two players share may be one that a third sent, which only one of them saw.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice
from typing import NamedTuple

from bedroll.core.audience import Audience, without_secrets
from bedroll.core.base.errors import Refused
from bedroll.core.base.fingerprints import fingerprinted
from bedroll.core.base.record import Record
from bedroll.core.storage import history, version_vectors
from bedroll.core.storage.library import Library
from bedroll.core.storage.version_vectors import NOTEBOOK, VersionVector

_MOST_RELAYED = 24
"""For each record."""
_MOST_GROWTH = 100
"""How many times larger than its text the unpacked list may be."""


class PastCopy(NamedTuple):
    """A copy that once went from one library to another. A later merge may start from it."""

    lineage: VersionVector
    json: bytes
    """Of the record. It is fingerprinted, unless it is the first that came here."""

    @classmethod
    def of(cls, lineage: VersionVector, record: Record) -> "PastCopy":
        return cls(lineage, fingerprinted(record).model_dump_json().encode())

    def read(self, model: type[Record]) -> Record | None:
        """None if it is damaged."""
        with suppress(ValueError):
            return model.model_validate_json(self.json)
        return None


def received(library: Library, id: str) -> Iterator[PastCopy]:
    """Newest first."""
    sql = "SELECT head, lineage, body FROM copies WHERE record = ? ORDER BY id DESC"
    for head, lineage, body in library.database.run(sql, id):
        with suppress(zlib.error, Refused):
            if body:
                yield PastCopy(VersionVector.of(lineage.split()), zlib.decompress(body))
            else:
                yield _own_copy(library, id, head)


def _own_copy(library: Library, id: str, mark: str) -> PastCopy:
    """One that `version_vectors.keep_forks` noted."""
    own = list(
        dropwhile(lambda one: one[0] != mark, version_vectors.own_marks(library.database, id))
    )
    marks = version_vectors.as_of(library.database, own).marks
    lineage = VersionVector.of(one for one in marks if not one.startswith(NOTEBOOK))
    return PastCopy.of(lineage, history.as_it_was(library, own[0][1]))


def relayed_text(library: Library, record: Record, audience: Audience) -> str:
    """The latest copies, fingerprinted, each on a line after its lineage; then zlib and base64."""
    lines = []
    whole = (one for one in received(library, record.id) if NOTEBOOK not in one.lineage.head)
    for copy in islice(whole, _MOST_RELAYED):
        if (then := copy.read(type(record))) is not None:
            shown = PastCopy.of(copy.lineage, without_secrets(audience, then))
            lines.append(f"{shown.lineage}\t".encode() + shown.json)
    return b64encode(zlib.compress(b"\n".join(lines[::-1]))).decode() if lines else ""


def read_relayed(text: str) -> tuple[PastCopy, ...]:
    """What is damaged is left out: without it, a merge only has more to ask."""
    try:
        data = zlib.decompressobj().decompress(b64decode(text), _MOST_GROWTH * len(text) + 1)
        pairs = (line.partition(b"\t") for line in data.split(b"\n", _MOST_RELAYED)[:_MOST_RELAYED])
        return tuple(
            PastCopy(VersionVector.of(a.decode().split()), b) for a, _, b in pairs if a and b
        )
    except (ValueError, zlib.error):
        return ()
