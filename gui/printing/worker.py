"""Long jobs on a second thread, one at a time, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import Stopped
from bedroll.core.pdf.printout import Progress
from bedroll.core.pdf.thread import PDF_THREAD

T = TypeVar("T")

_POLL_MS = 4
_MOST_WAIT = 0.05


class _JobProgress:
    """All that the two threads share while a job runs."""

    def __init__(self) -> None:
        self.counts = (0, 0)
        self.cancelled = False

    def __call__(self, done: int, total: int) -> None:
        self.counts = (done, total)
        if self.cancelled:
            raise Stopped


class Worker(QObject):
    advanced = Signal(int, int)
    refused = Signal(str)
    stopped = Signal()
    """A job has ended, whichever way."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[Future[Any], _JobProgress, Callable[[Any], object]] | None = None
        self._last: Future[Any] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(self, job: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        """Run `job` in place of any other, and give its result to `then` on this thread."""
        self.cancel()
        progress = _JobProgress()
        self._last = PDF_THREAD.submit(job, progress)
        self._running = (self._last, progress, then)
        self._timer.start(_POLL_MS)

    def cancel(self) -> None:
        if self._running:
            future, progress, _ = self._running
            progress.cancelled = True
            self._running = None
            if future.cancel():  # It had not begun, but one before it may still be ending.
                self._last = PDF_THREAD.submit(int)

    def close(self) -> None:
        """Cancel. A large file cannot be stopped while it is written, so that ends unseen."""
        self.cancel()
        if self._last:
            wait([self._last], _MOST_WAIT)
            self._last = None
        self._poll()

    def _poll(self) -> None:
        if self._last and not self._last.done():
            if self._running:
                self.advanced.emit(*self._running[1].counts)
            return
        self._timer.stop()
        running, self._running, self._last = self._running, None, None
        try:
            if running:
                future, _, then = running
                then(future.result())
        except Refused as refusal:
            self.refused.emit(str(refusal))
        finally:
            self.stopped.emit()
