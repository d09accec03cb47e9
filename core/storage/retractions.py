"""Journal lines that were taken back, so that other copies drop them and never bring them again.

The lines that one step wrote about one record go together, and are known by the record and the
time. Their undo count rises by one at each undo, redo or refusal: odd means taken back, and between
two libraries the higher count wins. Everything here runs inside a transaction.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bedroll.core.storage.database import Database


class Retraction(NamedTuple):
    record: str
    at: float
    undo_count: int
    """Stored as `turns`."""


_COUNTING = (
    "(step IS NULL OR step IN (SELECT id FROM steps WHERE id = step AND NOT (undone OR withdrawn)))"
)


def of_record(database: Database, id: str) -> dict[float, int]:
    """The undo count at each time that has any."""
    sql = f"SELECT at, max(turns) FROM retractions WHERE record = ? AND {_COUNTING} GROUP BY at"
    return dict(database.run(sql, id))


def of_step(database: Database, step: int) -> list[Retraction]:
    """Those that an import brought."""
    sql = "SELECT record, at, turns FROM retractions WHERE step = ?"
    return [Retraction(*row) for row in database.run(sql, step)]


def _undo_count(database: Database, id: str, at: float) -> int:
    sql = f"SELECT max(turns) FROM retractions WHERE record = ? AND at = ? AND {_COUNTING}"
    return database.row(sql, id, at)[0] or 0


def add(database: Database, step: int, retractions: Iterable[Retraction]) -> None:
    """Those that an import brought. They last only as long as its step does."""
    for id, at, undo_count in retractions:
        database.insert("retractions", record=id, at=at, turns=undo_count, step=step)
    show_or_hide_lines(database, step)


def toggle_undone(database: Database, step: int, *, undo: bool) -> None:
    """Count an undo or a redo against the lines that the step wrote itself."""
    for id, at in database.run(
        "SELECT DISTINCT record, lines.at FROM lines JOIN steps ON steps.id = step "
        "WHERE step = ? AND lines.at = steps.at",
        step,
    ):
        if (count := _undo_count(database, id, at)) % 2 != undo:
            database.insert("retractions", record=id, at=at, turns=count + 1)


def show_or_hide_lines(database: Database, step: int) -> None:
    """Follow the retractions of a step that has just been written, undone or redone."""
    for id, at in database.run("SELECT record, at FROM retractions WHERE step = ?", step):
        database.run(
            "UPDATE lines SET undone = ? "
            "OR (SELECT undone OR withdrawn FROM steps WHERE steps.id = step) "
            "WHERE record = ? AND at = ?",
            *(_undo_count(database, id, at) % 2, id, at),
        )
