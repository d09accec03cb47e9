"""Choosing a character's portrait from a file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.character import C
from bedroll.core.portrait import SUFFIXES, prepare
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.library.pickers import choose_files


def choose_portrait(handle: RecordHandle[C], parent: QWidget) -> None:
    handle = handle.pinned()

    def chosen(paths: list[Path]) -> None:
        set_portrait(handle, paths[0])

    patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
    choose_files(parent, "Choose a portrait", f"Pictures ({patterns})", chosen, many=False)


def set_portrait(handle: RecordHandle[C], path: Path) -> None:
    document = handle.document
    if key := document.attempt(lambda: document.library.add_portrait(prepare(path))):
        handle.setter("Portrait", "portrait")(key)
