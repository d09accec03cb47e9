"""Running a long job on a second thread, while the window stays alive and offers Cancel."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from bedroll.core.base import progress
from bedroll.core.storage.library import Library
from bedroll.gui.base.garbage import GarbageCollector
from bedroll.gui.theme.style import apply_style
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import Label

T = TypeVar("T")

QUIET_SECONDS = 0.04
"""A job that ends sooner shows no dialog."""
_POLL_MS = 30
_SWITCH_SECONDS = 0.0002
"""The window waits this long for the job to let go of Python, at each of its many calls from Qt."""


class _Progress:
    """All that the two threads share."""

    def __init__(self) -> None:
        self.latest = "Starting", 0, 0
        self.cancelled = False

    def __call__(self, doing: str, done: int, total: int) -> None:
        self.latest = doing, done, total
        if self.cancelled:
            raise progress.Stopped


class _ProgressDialog(Dialog):
    def __init__(self, parent: QWidget | None, title: str, shared: _Progress) -> None:
        super().__init__(parent, title, width=380, scroll=False)
        self.area = None  # It stays open if the job takes away the record on show.
        self._shared = shared
        self._doing, self._bar = Label("Starting…", tone="muted"), QProgressBar()
        apply_style(self._bar, "progress")
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName("Progress")
        self.add(self._doing, self._bar, STRETCH)
        self.add_button("Cancel")

    def refresh(self) -> None:
        doing, done, total = self._shared.latest
        self._doing.setText("Cancelling…" if self._shared.cancelled else f"{doing}…")
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def reject(self) -> None:
        """It stays open until the job has stopped."""
        self._shared.cancelled = True


def run_long(parent: QWidget | None, title: str, job: Callable[[], T]) -> T:
    """Give the job's result or raise its error. It must not touch Qt or the window's library."""
    shared = _Progress()
    switch = sys.getswitchinterval()

    def work() -> T:
        progress.listener.set(shared)
        return job()

    GarbageCollector.turn_off()  # There may be no window yet.
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        with ThreadPoolExecutor(1, title) as thread:
            future = thread.submit(work)
            if not wait([future], QUIET_SECONDS).done:
                with GarbageCollector.waiting(), _undeleted(parent):
                    _show_until(_ProgressDialog(parent, title, shared), future.done)
                shared.cancelled = True  # In case the app is quitting.
            return future.result()
    finally:
        sys.setswitchinterval(switch)


def run_long_in(library: Library, parent: QWidget, title: str, job: Callable[[Library], T]) -> T:
    """The same, for a job that gets a connection of its own to the library."""
    library.end_typing()

    def connected() -> T:
        with Library(library.folder) as own:
            return job(own)

    try:
        return run_long(parent, title, connected)
    finally:
        library.changed_elsewhere()  # The caller tells the screens.


@contextmanager
def _undeleted(widget: QWidget | None) -> Iterator[None]:
    """The dialogs around it may be closed meanwhile, while their code waits for the job."""
    deletes = Qt.WidgetAttribute.WA_DeleteOnClose
    dialogs = []
    while widget:
        if widget.isVisible() and widget.testAttribute(deletes):
            widget.setAttribute(deletes, False)
            dialogs.append(widget)
        widget = widget.parentWidget()
    try:
        yield
    finally:
        for dialog in dialogs:
            dialog.setAttribute(deletes)
            if not dialog.isVisible():
                dialog.deleteLater()


def _show_until(dialog: _ProgressDialog, is_done: Callable[[], bool]) -> None:
    loop = QEventLoop()
    timer = QTimer(loop)
    timer.timeout.connect(lambda: loop.quit() if is_done() else dialog.refresh())
    timer.start(_POLL_MS)
    dialog.open()
    loop.exec()
    timer.stop()
    dialog.accept()
