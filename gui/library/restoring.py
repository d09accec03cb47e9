"""The list of backups, and going back to one: by choice, or because the library is damaged."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted, join_with_dots
from bedroll.core.storage import backups
from bedroll.core.storage.backups import Backup
from bedroll.core.storage.history import date_and_time
from bedroll.core.storage.library import Library
from bedroll.gui.base.document import Document
from bedroll.gui.base.long_job import run_long
from bedroll.gui.library.pickers import choose_files, choose_new_file
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import Surface, column
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Callout

_REASONS = {
    "automatic": "Automatic",
    "partial": "Automatic",
    "manual": "Made by you",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
}


def open_backups(document: Document, parent: QWidget, problem: str = "") -> None:
    """`problem` is why the library is thought damaged, if it is."""
    if problem and isinstance(document.front(), BackupsDialog):
        return

    def restored(news: str) -> None:
        document.changed.emit(None)
        document.say(news, "good")

    save_typing()
    BackupsDialog(parent, document.library.folder, document.library, problem, restored).open()


def open_recovery(folder: Path, problem: str, then: Callable[[str], object]) -> Dialog:
    """For a library that will not open. Once it is mended, `then` is told how. Keep the dialog."""
    dialog = BackupsDialog(None, folder, None, problem, then)
    dialog.open()
    return dialog


class BackupsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        folder: Path,
        library: Library | None,
        problem: str,
        then: Callable[[str], object],
    ) -> None:
        super().__init__(
            parent,
            "Your library needs restoring" if problem else "Backups",
            "Restoring takes the whole library back to a backup. The one it replaces is kept too.",
            width=600,
            height=470,
            scroll=False,
        )
        self._folder, self._library, self._then = folder, library, then
        self._list: ItemList[Path] = ItemList("Backups", empty="There are no backups yet.")
        keeping = (
            ("Back up now", self._back_up, "save"),
            ("Save a copy…", self._save_copy, "folder-output"),
        )
        tools = (
            *([("Start an empty library", self._start_again, "file-plus")] if problem else keeping),
            ("Restore from a file…", self._choose_file, "folder-open"),
            ("Show the folder", self._show_folder, "external-link"),
        )
        if problem:
            self.add(Callout(problem, "bad"))
        self.add(
            (Surface(column(self._list, margins=4)), 1),
            Flow(*(self._tool(*tool) for tool in tools)),
        )
        self.add_button("Close" if library else "Quit")
        self._button = self.add_button("Restore this backup", self._restore_current, primary=True)
        self._show()

    def _tool(self, text: str, act: Callable[[], object], icon: str) -> Button:
        return Button(text, lambda: self.attempt(act), icon, small=True)

    def _show(self) -> None:
        sound = None
        with suppress(Refused):
            parent = self if self.isVisible() else self.parentWidget()
            sound = run_long(
                parent, "Checking the backups", partial(backups.latest_sound, self._folder)
            )
        every = backups.backups(self._folder)
        passed_over = list(takewhile(lambda backup: backup.path != sound, every))
        items = [_item(one, one in passed_over or one.reason == "partial") for one in every]
        self._list.show_state(items)
        self._list.select(sound)
        self._button.setEnabled(bool(items))

    def _back_up(self) -> None:
        try:
            run_long(self, "Backing up", partial(backups.back_up, self._folder))
        finally:
            self._show()
        self.say("Backed up.", "good")

    def _save_copy(self) -> None:
        def save(path: Path) -> None:
            run_long(self, "Saving a copy", partial(backups.save_copy, self._folder, path))
            self.say(f"Saved {path}. It is the library as it is now.", "good")

        name = f"Bedroll {date.today()}"
        choose_new_file(
            self, "Save a copy", name, ".sqlite", lambda path: self.attempt(partial(save, path))
        )

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))
        self.say(f"The library and its backups are in {self._folder}.", "muted")

    def _choose_file(self) -> None:
        def chosen(paths: list[Path]) -> None:
            self.attempt(lambda: self._restore(paths[0]))

        choose_files(self, "Restore a backup", "Backups (*.sqlite)", chosen, many=False)

    def _restore_current(self) -> None:
        if not self._list.current:
            raise Refused("Pick a backup first.")
        self._restore(self._list.current)

    def _restore(self, path: Path) -> None:
        finish = run_long(self, "Restoring", partial(backups.begin_restore, self._folder, path))
        kept = finish(self._library)
        self._finish(f"Restored the backup. {backups.missing_pictures(self._folder)}".strip(), kept)

    def _start_again(self) -> None:
        self._finish("Started an empty library.", backups.start_again(self._folder, self._library))

    def _finish(self, news: str, kept: Path | None) -> None:
        self._then(f"{news} The old library is kept in the backups folder." if kept else news)
        self.accept()


def _item(backup: Backup, damaged: bool) -> ListItem[Path]:
    count = backups.characters_in(backup.path)
    holds = join_with_dots(counted(count or 0, "character"), "partly damaged" if damaged else "")
    return ListItem(
        backup.path,
        date_and_time(backup.made.timestamp()),
        "Can’t be read" if count is None else holds,
        _REASONS[backup.reason],
        "triangle-alert" if count is None or damaged else "archive",
    )
