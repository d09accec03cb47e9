"""A long job ends, whatever happens in the window meanwhile."""

import gc
from threading import Event

import pytest
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QApplication

from bedroll.gui.base.long_job import run_long, run_long_in
from bedroll.gui.widgets.dialog import Dialog

from support.library import add, delete
from support.window import settle


@pytest.fixture
def hung(qapp):
    """Notes that the job is still being waited for after 20 seconds, and ends the wait."""
    noted = []
    timer = QTimer(interval=20_000, timeout=lambda: (noted.append(True), QCoreApplication.exit()))
    timer.start()
    yield noted
    timer.stop()


def meanwhile(act):
    """Do this in the window once the job's dialog is up. The event is set a moment later."""
    done = Event()

    def attempt():
        if QApplication.activeModalWidget().windowTitle() == "Working":
            act()
            QTimer.singleShot(50, done.set)

    QTimer.singleShot(0, attempt)
    return done


def test_it_ends_when_the_window_sees_its_commit_first(player, hung):
    document = player.document
    id = add(player.library).id
    document.changed.emit(None), document.opened.emit(id), settle()
    committed = Event()
    seen = meanwhile(lambda: committed.wait(20) and player.window.catch_up())

    def job(library):
        delete(library, id)
        committed.set()
        return seen.wait(20)

    assert run_long_in(document.library, document.front(), "Working", job)
    settle()
    assert (hung, player.front) == ([], player.window)


def test_it_ends_when_the_dialog_that_started_it_closes(player, hung):
    (dialog := Dialog(player.window, "Export")).open()
    settle()
    closed = meanwhile(dialog.dismiss)
    assert run_long(dialog, "Working", lambda: closed.wait(20))
    dialog.say("It is there until its own code has ended.")
    settle()
    assert (hung, player.front) == ([], player.window)


def test_it_collects_no_garbage_on_its_thread_before_there_is_a_window(qapp):
    gc.enable()
    was_on = run_long(None, "Working", gc.isenabled)
    gc.enable()
    assert not was_on
