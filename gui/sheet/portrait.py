"""Choosing and removing a character's portrait."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.character import C
from bedroll.core.commands.characters import remove_portrait
from bedroll.core.commands.command import Command
from bedroll.core.portrait import SUFFIXES, prepare
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.library.pickers import choose_files
from bedroll.gui.widgets.buttons import show_menu


def open_portrait(handle: RecordHandle[C], anchor: QWidget) -> None:
    """Choose a picture or, if there is one already, offer to remove it too."""
    handle = handle.pinned()

    def chosen(paths: list[Path]) -> None:
        set_portrait(handle, paths[0])

    def choose() -> None:
        patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
        choose_files(anchor, "Choose a portrait", f"Pictures ({patterns})", chosen, many=False)

    def remove() -> None:
        handle.document.send(Command.of(remove_portrait, handle.id))

    if handle.state.portrait:
        show_menu(anchor, [("Choose a portrait…", choose), ("Remove the portrait", remove)])
    else:
        choose()


def set_portrait(handle: RecordHandle[C], path: Path) -> None:
    document = handle.document
    if key := document.attempt(lambda: document.library.add_portrait(prepare(path))):
        handle.setter("Portrait", "portrait")(key)
