"""Spares launch some work that Python and PySide do by default and that Bedroll has no use for."""

import builtins
import gc
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bedroll.gui.document import Document

_FOR_PRINTING = ("pypdfium2", "reportlab.pdfbase.pdfdoc", "bedroll.core.pdf.fonts")
_PAUSE_MS = 600


def before_loading() -> None:
    gc.disable()  # Launch makes next to no garbage.
    import PySide6.QtCore  # noqa: F401

    # To support `from __feature__ import`, PySide reads the source of every module imported later.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def once_painted(document: "Document") -> None:
    from PySide6.QtCore import QTimer

    gc.freeze()  # All that is loaded by now stays, so no later collection need stall on it.
    gc.enable()
    # The first print preview would wait for these, so they load one at a time in pauses of play.
    waiting, pause = list(_FOR_PRINTING), QTimer(document)

    def load_next() -> None:
        import_module(waiting.pop(0))
        if not waiting:
            pause.stop()

    pause.timeout.connect(load_next)
    document.changed.connect(lambda _: pause.start() if waiting else None)
    pause.start(_PAUSE_MS)
