"""Launching on a damaged library, and launching twice."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from bedroll.core.storage import backups
from bedroll.core.storage.library import Library
from bedroll.gui.base import long_job
from bedroll.gui.startup import single_instance
from bedroll.gui.startup.app import Launch
from bedroll.gui.startup.single_instance import SingleInstance
from bedroll.gui.widgets.dialog import Dialog

from support.library import add, file_of, names, run_sql
from support.window import settle


@pytest.fixture
def launch(qtbot, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    first = SingleInstance(home)
    assert first.claim([])
    launched = Launch(first, [])
    yield launched
    launched.finish()
    if launched.window:
        launched.window.deleteLater()
        settle()


def click(dialog, name):
    buttons = dialog.findChildren(QAbstractButton)
    next(button for button in buttons if button.accessibleName() == name).click()
    settle()


@pytest.mark.parametrize(
    ("button", "left"), [("Restore this backup", ["Wren"]), ("Start an empty library", [])]
)
def test_a_library_of_zeros_offers_the_last_good_backup(launch, home, button, left):
    with Library() as library:
        add(library, name="Wren")
    backups.back_up(home)
    backups.back_up(home).write_bytes(b"spoilt too")
    library.database.path.write_bytes(zeros := bytes(200_000))
    launch.open()
    assert launch.window is None
    click(launch.dialog, button)
    assert names(launch.window.document.library) == left
    (kept,) = (home / "backups").glob("*damaged.sqlite")
    assert kept.read_bytes() == zeros


def test_a_library_from_a_newer_bedroll_is_explained(launch, home):
    Library().close()
    run_sql(home, "PRAGMA user_version = 99")
    launch.open()
    assert any("newer Bedroll" in label.text() for label in launch.dialog.findChildren(QLabel))
    click(launch.dialog, "Quit")


def bedroll(qtbot, *arguments, cwd=None):
    with subprocess.Popen([sys.executable, "-m", "bedroll", *arguments], cwd=cwd) as process:
        try:
            qtbot.waitUntil(lambda: process.poll() is not None, timeout=30_000)
        finally:
            process.kill()
    assert process.returncode == 0


def test_a_second_launch_raises_the_first_window_and_hands_it_its_files(launch, qtbot, tmp_path):
    with Library(tmp_path / "other") as other:
        (tmp_path / "熊 wren.bedroll").write_bytes(file_of(other, add(other, name="Wren").id))
    launch.open()
    launch.window.showMinimized()
    bedroll(qtbot, "熊 wren.bedroll", cwd=tmp_path)
    assert names(launch.window.document.library) == ["Wren"]
    assert not launch.window.isMinimized()


def test_a_change_from_the_command_line_shows_in_the_window(launch, qtbot):
    launch.open()
    bedroll(qtbot, "new", "brigand", "--name", "Wick")
    items = launch.window.sidebar.list
    qtbot.waitUntil(lambda: [item.title for item in items.items] == ["Wick"])


def test_a_window_that_never_answers_or_has_closed_keeps_no_one_out(home, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE", 0.05)
    first = SingleInstance(home)
    assert first.claim([])
    assert SingleInstance(home).claim([home / "a.bedroll"])
    first.release()
    assert list(home.iterdir()) == []


def test_an_old_library_is_upgraded_behind_a_progress_dialog(launch, home, monkeypatch):
    shown = []
    monkeypatch.setattr(long_job, "QUIET_SECONDS", 0)
    monkeypatch.setattr(Dialog, "focus_first", lambda dialog: shown.append(dialog.windowTitle()))
    home.mkdir(exist_ok=True)
    sample = Path(__file__).parents[2] / "core" / "storage" / "samples" / "library-1.sqlite"
    shutil.copyfile(sample, home / "library.sqlite")
    launch.open()
    assert shown == ["Upgrading your library"]
    assert "Żółć 熊太郎" in names(launch.window.document.library)
