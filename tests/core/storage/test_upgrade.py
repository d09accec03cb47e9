"""Opening a library of an older format."""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from bedroll.core.storage import backups, from_format_1, history, schema, versions
from bedroll.core.storage.errors import Unavailable, Unreadable
from bedroll.core.storage.library import Library
from bedroll.core.storage.listing import Listed

from support.library import add, change, names, run_sql, spoil

SAMPLE = Path(__file__).parent / "samples" / "library-1.sqlite"


@pytest.fixture
def old(home):
    home.mkdir()
    return shutil.copyfile(SAMPLE, home / "library.sqlite")


def test_every_version_step_and_line_is_kept_to_the_byte(old, home):
    packed = {id: rest for id, *rest in run_sql(home, "SELECT id, base, packed FROM versions")}
    queries = (
        "SELECT id, at, label, undone FROM steps",
        "SELECT id, step, previous, record, binned FROM versions",
        "SELECT id, step, at, record, name, campaign, kind, text, dice, secret, undone FROM lines",
        "SELECT number, id, binned, version, body FROM records",
        "SELECT * FROM portraits",
    )
    before = [run_sql(home, sql) for sql in queries]
    marks = run_sql(home, "SELECT mark, id FROM versions")
    with Library() as library:
        assert [run_sql(home, sql) for sql in queries] == before
        assert set(marks) <= set(run_sql(home, "SELECT mark, version FROM marks"))
        for id, (base, own) in packed.items():
            unpacker = zlib.decompressobj(zdict=zlib.decompress(packed[base][1]) if base else b"")
            assert versions.load(library.database, id).body == unpacker.decompress(own)
        assert all(entry == Listed.of(library.get(entry.id)) for entry in library.listed(None))
        assert library.database.row("PRAGMA integrity_check") == ("ok",)


@pytest.mark.parametrize("format", [1, 2])
def test_an_upgraded_library_has_the_tables_of_a_new_one(home, other, format):
    def tables(folder):
        rows = run_sql(folder, "SELECT name, coalesce(sql, '') FROM sqlite_master")
        return {name: "".join(sql.replace('"', "").split()) for name, sql in rows}

    home.mkdir()
    shutil.copyfile(SAMPLE.with_name(f"library-{format}.sqlite"), home / "library.sqlite")
    Library().close()
    assert tables(home) == tables(other.folder)


def test_old_lines_learn_what_was_found_and_which_goal_they_quote(old, home):
    ((step, goal),) = run_sql(home, "SELECT step, record FROM versions WHERE kind = 'goal' LIMIT 1")
    run_sql(home, "UPDATE lines SET kind = 'advance' WHERE step = ?", step)
    with Library() as library:
        assert {line.found for line in library.journal(kinds=["loot"])} == {"gold"}
        assert [line.about for line in library.journal(kinds=["advance"])] == [goal]


def test_old_lines_that_repeat_typed_text_become_secret(old, home):
    texts = ["Noted: The reeve pays Osk", "Notes: Osk", "Notebook: Osk removed", "Name: Osk"]
    for id, text in enumerate(texts, start=1):
        run_sql(home, "UPDATE lines SET kind = 'edit', secret = 0, text = ? WHERE id = ?", text, id)
    Library().close()
    assert run_sql(home, "SELECT secret FROM lines WHERE id <= 4") == [(1,), (1,), (1,), (0,)]


def test_an_upgrade_is_backed_up_first(old, home):
    Library().close()
    (backup,) = backups.backups(home)
    assert backup.reason == "before-upgrade"
    with closing(sqlite3.connect(backup.path)) as kept:
        assert kept.execute("PRAGMA user_version").fetchone() == (1,)
    assert run_sql(home, "PRAGMA user_version") == [(schema.FORMAT,)]


def test_an_upgrade_that_fails_leaves_the_old_format(old, home, monkeypatch):
    before = run_sql(home, "SELECT * FROM versions")
    monkeypatch.setattr(from_format_1, "_LINES", "INSERT INTO nowhere VALUES (1)")
    with pytest.raises(sqlite3.OperationalError):
        Library()
    assert run_sql(home, "PRAGMA user_version") == [(1,)]
    assert run_sql(home, "SELECT * FROM versions") == before


def test_a_damaged_record_does_not_stop_an_upgrade_and_its_history_still_mends_it(old, home):
    ((id,),) = run_sql(home, "SELECT id FROM records WHERE name = 'Żółć 熊太郎'")
    run_sql(home, "UPDATE records SET body = '{' WHERE id = ? OR kind IN ('note', 'session')", id)
    with Library() as library:
        assert all(entry.gm_only for entry in library.listed("note"))
        assert all(entry.began for entry in library.listed("session"))
        with pytest.raises(Unreadable):
            library.get(id)
        library.commit(lambda: history.go_back(library, history.moments(library, id)[0]))
        assert library.get(id).true_name == "Ashwing"


def test_a_read_only_library_opens_untouched_and_is_upgraded_once_it_can_be(old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)
        library = Library()
        id = library.listed("character")[0].id
        with pytest.raises(Unavailable, match="read-only"):
            change(library, id, name="Renamed")
        assert old.read_bytes() == SAMPLE.read_bytes()
    with library:
        change(library, id, name="Renamed")
    with Library() as again:
        assert "Renamed" in names(again)


def test_a_backup_of_format_1_can_be_restored_under_an_open_window(library, home, tmp_path):
    spoil(library, add(library).id)
    backups.restore(home, shutil.copyfile(SAMPLE, tmp_path / "old.sqlite"))
    assert "Żółć 熊太郎" in names(library)
