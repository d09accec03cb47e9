"""Bringing a library of an older format up to date."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bedroll.core.base.errors import Refused
from bedroll.core.storage import from_format_1, from_format_2, pack_files
from bedroll.core.storage.database import Database
from bedroll.core.storage.schema import FORMAT


def upgrade(database: Database, shown_files: Iterable[Path] = ()) -> None:
    """Convert it in one transaction. A read-only one is converted in memory at each opening.

    `shown_files` are those in the packs folder, all of which players could browse until format 3.
    """
    if database.read_only:
        database.move_to_memory()
    database.run("PRAGMA secure_delete = FAST")  # Or the log takes a blank copy of the old tables.
    with database.transaction():
        (found,) = database.row("PRAGMA user_version")  # Another process may have been first.
        if found == 1:
            from_format_1.convert(database)
        elif found == 2:
            from_format_2.convert_tables(database)
        if found < FORMAT:
            from_format_2.convert_rows(database)
            for path in shown_files:
                pack_files.show(database, path, True)
        database.run(f"PRAGMA user_version = {FORMAT}")
    with suppress(sqlite3.Error, Refused):  # The space is used again in any case.
        database.run("VACUUM")
        database.checkpoint()
