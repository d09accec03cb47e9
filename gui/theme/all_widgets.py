"""Every widget of the application, for a change of theme or fonts."""

import gc

from PySide6.QtWidgets import QApplication, QWidget


def all_widgets() -> list[QWidget]:
    """Qt's own list crashes if a garbage collection deletes a widget while PySide copies it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return QApplication.allWidgets()
    finally:
        if was_collecting:
            gc.enable()
