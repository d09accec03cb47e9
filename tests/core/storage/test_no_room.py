"""A disk with no free space, a restore that is killed, and one that replaces an open library."""

import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from bedroll.core.storage import backups, from_format_2, scratch
from bedroll.core.storage.library import Library

from support.library import add, change, names

SAMPLE = Path(__file__).parent / "samples" / "library-2.sqlite"

WITH_NO_ROOM = """
import resource, signal
from bedroll.core.audience import GM
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step
from bedroll.core.exchange.exporting import everything, export
from bedroll.core.storage.library import Library

signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
room = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, room[1]))
with Library() as library, Library() as second:
    print(b"Ashwing" in export(second, everything(second), GM))
    step = Step.delete(library.listed("character")[0].id, "one")
    try:
        library.commit(lambda: step)
    except Refused as refusal:
        print(refusal)
    resource.setrlimit(resource.RLIMIT_FSIZE, room)
    print(library.commit(lambda: step).label)
"""

KILLED = """
import os, sys
from pathlib import Path
from bedroll.core.files.home import home
from bedroll.core.storage import backups

backups.damaged_records = lambda _: os._exit(9)
backups.restore(home(), Path(sys.argv[1]))
"""


def python(script, *arguments):
    command = [sys.executable, "-B", "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files.")
@pytest.mark.parametrize("state", ["closed", "with a log", "of format 2"])
def test_with_no_free_space_it_opens_read_only_and_saves_once_there_is_room(home, other, state):
    home.mkdir()
    add(other, true_name="Ashwing")
    if state == "with a log":
        shutil.copy(other.folder / "library.sqlite-wal", home)
    else:
        other.close()
    shutil.copy(SAMPLE if state == "of format 2" else other.database.path, home / "library.sqlite")
    run = python(WITH_NO_ROOM)
    assert run.stderr == ""
    exported, refusal, saved = run.stdout.splitlines()
    assert (exported, saved) == ("True", "Delete one")
    assert refusal.startswith("Not saved: the disk is full")


def test_an_upgrade_that_is_tried_again_makes_no_second_backup(home, monkeypatch):
    home.mkdir()
    shutil.copyfile(SAMPLE, home / "library.sqlite")
    with monkeypatch.context() as patch:
        patch.setattr(from_format_2, "_ROWS", ("INSERT INTO nowhere VALUES (1)",))
        for _ in range(2):
            with pytest.raises(sqlite3.OperationalError):
                Library()
    Library().close()
    assert [one.reason for one in backups.backups(home)] == ["before-upgrade"]


def test_what_a_killed_restore_leaves_is_gone_at_the_next_opening(library, home):
    hero = add(library)
    assert python(KILLED, backups.back_up(home)).returncode == 9
    assert len(list(home.rglob("*.part"))) == 2
    with Library() as again:
        assert again.get(hero.id) == hero
    assert not list(home.rglob(".bedroll-*"))


def test_a_copy_that_is_being_made_is_left_alone(library):
    with scratch.scratch_beside(library.database.path) as draft:
        draft.write_bytes(b"half")
        os.utime(draft, (0, 0))
        Library().close()
        assert draft.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move an open file.")
def test_an_open_window_follows_a_restore_over_its_damaged_file(library, home, monkeypatch):
    hero = add(library, name="Wren")
    backup = backups.back_up(home)
    soundness = iter([True, False])  # The backup's, then the library's.
    monkeypatch.setattr(backups, "pages_are_sound", lambda _: next(soundness))
    assert backups.restore(home, backup).name.endswith("damaged.sqlite")
    change(library, hero.id, name="Wren the Bold")
    with Library() as again:
        assert names(again) == ["Wren the Bold"]
