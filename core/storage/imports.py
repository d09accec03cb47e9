"""What the library keeps of an import beside its records: refusals, and who sent it.

An import that is taken back was never made, whether it is undone in place or by a later step.
What writes here runs inside a transaction.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bedroll.core.storage import retractions
from bedroll.core.storage.database import Database
from bedroll.core.storage.past_steps import reversed_by
from bedroll.core.storage.version_vectors import TAKEN_BACK, keep_forks

_STANDS = "step IN (SELECT id FROM steps WHERE id = step AND NOT (undone OR withdrawn))"
_MOST_REFUSALS = 200
"""That a file tells of."""


class Refusal(NamedTuple):
    record: str
    head: str
    """The mark of the copy that held the change."""
    text: str
    mark: str = ""
    """That of the import which refused it. Whoever has seen this mark has been told."""


def add_refusal(database: Database, step: int, refusal: Refusal) -> None:
    database.insert("refusals", **refusal._asdict(), step=step)


def refusals(database: Database, ids: Collection[str]) -> list[Refusal]:
    """The latest that stand against these records, oldest first."""
    rows = database.run(f"SELECT record, head, text, mark FROM refusals WHERE {_STANDS}")
    return [Refusal(*row) for row in rows if row[0] in ids][-_MOST_REFUSALS:]


def refusals_of_step(database: Database, step: int) -> list[Refusal]:
    rows = database.run("SELECT record, head, text FROM refusals WHERE step = ?", step)
    return [Refusal(*row) for row in rows]


def note_sent(database: Database, characters: Iterable[str], at: float) -> None:
    """A file has gone out to these characters' players."""
    for id in characters:
        database.insert("mail", record=id, at=at)


def note_answer(database: Database, id: str, digest: str, step: int | None, at: float) -> None:
    """A character's player has sent a file. The same file again is no new answer."""
    sql = f"SELECT 1 FROM mail WHERE record = ? AND digest = ? AND (step IS NULL OR {_STANDS})"
    if not database.row(sql, id, digest):
        database.insert("mail", record=id, at=at, digest=digest, step=step)


def last_mail(database: Database, character: str) -> tuple[float | None, bool]:
    """When a file last went to a character's player, and whether they have answered since."""
    sql = "SELECT id, at FROM mail WHERE record = ? AND digest IS NULL ORDER BY id DESC LIMIT 1"
    number, at = database.row(sql, character) or (0, None)
    sql = f"SELECT 1 FROM mail WHERE record = ? AND id > ? AND (step IS NULL OR {_STANDS})"
    return at, bool(database.row(sql, character, number))


def sources_taking_back(database: Database, step: int | None) -> dict[str, list[str]]:
    """For the reversal of an import, or of such a reversal: each record's `source`."""
    rows = database.run(
        "SELECT record, versions.id FROM versions JOIN steps ON steps.id = step "
        "WHERE step = ? AND (imported OR source != '') ORDER BY versions.id",
        step,
    )
    sources: dict[str, list[str]] = {}
    for id, version in rows:
        sources.setdefault(id, []).append(f"{TAKEN_BACK}{version}")
    return sources


def was_never_imported(database: Database, version: int) -> bool:
    """Whether this version takes back the import that first brought its record."""
    (source,) = database.row("SELECT source FROM versions WHERE id = ?", version)
    taken_back = source.split()[0].removeprefix(TAKEN_BACK) if source[:1] == TAKEN_BACK else 0
    return bool(
        database.row("SELECT 1 FROM versions WHERE id = ? AND previous IS NULL", taken_back)
    )


def later_import(database: Database, step: int) -> str | None:
    """For an import, the label of a later one that was merged into the same records."""
    row = database.row(
        "SELECT steps.label FROM steps AS first JOIN versions AS own ON own.step = first.id "
        "JOIN versions AS later ON later.record = own.record AND later.id > own.id "
        "JOIN steps ON steps.id = later.step "
        "WHERE first.id = ? AND first.imported AND steps.imported AND steps.id > first.id "
        "AND NOT (steps.undone OR steps.withdrawn) ORDER BY steps.id DESC LIMIT 1",
        step,
    )
    return row and str(row[0])


def follow_reversal(database: Database, step: int | None) -> None:
    """Hide or show an import's lines, after a step that reverses this one has come or gone."""
    sql = "SELECT imported, reverses FROM steps WHERE id = ? AND NOT undone"
    imported, earlier = database.row(sql, step) or (False, None)
    if earlier:
        follow_reversal(database, earlier)
    elif step and imported:
        withdrawn = reversed_by(database, step) is not None
        database.run("UPDATE steps SET withdrawn = ? WHERE id = ?", withdrawn, step)
        database.run("UPDATE lines SET undone = ? WHERE step = ?", withdrawn, step)
        retractions.show_or_hide_lines(database, step)
        keep_forks(database, step)
