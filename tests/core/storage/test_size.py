"""An action costs about what it changes."""

from random import Random

import pytest

from bedroll.core.base.record import Step, edit
from bedroll.core.storage import database, history, patches
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library

from support.library import add, change, run_sql


def size(library):
    sql = (
        "SELECT (page_count - freelist_count) * 4096 FROM pragma_page_count, pragma_freelist_count"
    )
    return library.database.row(sql)[0]


@pytest.mark.parametrize("length", [0, 51_000, 200_000])
def test_a_change_of_hp_takes_a_few_hundred_bytes_however_long_the_notes(library, length):
    hero = add(library, campaign="road", notes=Random(1).randbytes(length // 2).hex())
    before = size(library)
    with library.database.writing():
        for turn in range(200):
            change(library, hero.id, hp=turn % 2)
    assert (size(library) - before) / 200 < 800


def test_edits_scattered_through_long_notes_cost_only_themselves(library):
    notes = Random(1).randbytes(50_000).hex()
    hero = add(library, notes=notes)
    change(library, hero.id, hp=0, notes=f"Top {notes[:40_000]} mid {notes[41_000:]} end")
    sql = "SELECT length(patch) FROM versions ORDER BY id DESC LIMIT 1"
    assert run_sql(library.folder, sql)[0][0] < 200


@pytest.mark.parametrize("seed", range(20))
def test_a_patch_gives_the_new_bytes_whatever_was_cut_moved_or_added(seed):
    random = Random(seed)
    old = bytes(random.choices(b"ab\0c"[: 1 + seed % 4], k=random.choice([0, 10, 3000])))
    for _ in range(20):
        cuts = [
            sorted(random.choices(range(len(old) + 1), k=2)) for _ in range(random.randrange(5))
        ]
        new = b"".join(old[a:b] + random.randbytes(random.choice([0, 1, 90])) for a, b in cuts)
        assert patches.apply(old, patches.make(old, new)) == new


def test_every_version_of_a_long_history_reads_back(library, monkeypatch):
    monkeypatch.setattr("bedroll.core.storage.bodies._RUN", 4)
    hero = add(library, silver=0)
    for silver in range(1, 40):
        change(library, hero.id, silver=silver)
    moments = history.moments(library, hero.id)[::-1]
    assert [history.as_it_was(library, one.version).silver for one in moments] == [*range(40)]
    assert run_sql(library.folder, "SELECT count(*) FROM versions WHERE base IS NULL") == [(3,)]


def test_a_change_does_not_read_back_the_history_that_was_just_written(library):
    hero, asked = add(library, silver=0), []
    library.database.connection.set_trace_callback(asked.append)
    change(library, hero.id, silver=1)
    assert not [sql for sql in asked if "RECURSIVE" in sql and "versions" in sql]
    assert history.as_it_was(library, history.moments(library, hero.id)[0].version).silver == 1


def test_damaged_history_harms_neither_the_record_nor_its_later_versions(library):
    hero = add(library, notes="")
    run_sql(library.folder, "UPDATE versions SET patch = zeroblob(9)")
    for notes in ("O", "Owes"):
        step = Step("Typing", (edit(library.get(hero.id), "Notes", notes=notes),), continues=True)
        library.commit(lambda step=step: step)
    library.undo()
    with pytest.raises(Unreadable, match="Can't undo “Typing”: that part of the history"):
        library.undo()
    assert library.get(hero.id).notes == "O"
    library.redo()
    assert library.get(hero.id).notes == "Owes"


def test_the_log_stays_short_though_sqlite_never_checkpoints_by_itself(monkeypatch, home):
    monkeypatch.setattr(database, "MAX_LOG", 200_000)
    with Library() as library:
        assert library.database.row("PRAGMA wal_autocheckpoint") == (0,)
        hero = add(library)
        for silver in range(60):
            change(library, hero.id, silver=silver)
        assert (home / "library.sqlite-wal").stat().st_size < 400_000
