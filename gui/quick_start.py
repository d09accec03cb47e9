"""Spares launch some work that Python and PySide do by default and that Bedroll has no use for."""

import builtins
import gc
import os
from functools import partial
from importlib import import_module

_FOR_PRINTING = ("pypdfium2", "reportlab.pdfbase.pdfdoc", "bedroll.core.pdf.fonts")
_APART_MS = 500


def before_loading() -> None:
    gc.disable()  # Launch makes next to no garbage.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or every package is searched for them
    import PySide6.QtCore  # noqa: F401

    # To support `from __feature__ import`, PySide reads the source of every module imported later.
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def once_painted() -> None:
    from PySide6.QtCore import QTimer

    gc.freeze()  # All that is loaded by now stays, so no later collection need stall on it.
    gc.enable()
    # The first print preview would wait for these. One at a time, none holds up a click for long.
    for place, name in enumerate(_FOR_PRINTING, 1):
        QTimer.singleShot(place * _APART_MS, partial(import_module, name))
