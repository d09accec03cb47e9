"""Loading Qt."""

import builtins
from importlib import import_module


def load_pyside() -> None:
    """PySide hooks `__import__` for `from __feature__ import`, which slows every later import."""
    plain = builtins.__import__
    import_module("PySide6.QtCore")
    builtins.__import__ = plain
