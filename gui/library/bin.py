"""The bin, where deleted records wait."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import join_with_dots
from bedroll.core.storage import history
from bedroll.core.storage.kinds import is_part
from bedroll.gui.base.document import Document
from bedroll.gui.library.parts import icon_of
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.lists import ListItem, Picker


def open_bin(document: Document, parent: QWidget) -> None:
    BinDialog(document, parent).open()


class BinDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        intro = "Whatever you delete waits here, for as long as you like."
        super().__init__(parent, "The bin", intro, width=540, height=440, scroll=False)
        self._document = document
        self._picker: Picker[str] = Picker("The bin", on_open=self._bring_back)
        self.add((self._picker, 1))
        self.add_button("Close")
        self._button = self.add_button("Bring back", self._picker.list.open_current, primary=True)
        self.on_history_keys(document.undo, document.redo)
        document.changed.connect(self._show)
        self._show()

    def _show(self, _ids: object = None) -> None:
        items = [
            ListItem(
                entry.id,
                entry.name,
                join_with_dots(entry.player, entry.summary),
                history.date_and_time(at),
                icon_of(entry.kind),
            )
            for entry, at, _ in history.binned(self._document.library)
        ]
        self._picker.list.empty = "Nothing found." if items else "The bin is empty."
        self._picker.show_state(items)
        if self._picker.list.current is None:
            self._picker.list.select_first()
        self._button.setEnabled(bool(items))

    def _bring_back(self, id: str) -> None:
        document, library = self._document, self._document.library

        def show() -> None:
            if entry := library.entry(id):
                if entry.kind != "pack" and not is_part(entry.kind):
                    document.opened.emit(id)
                self.say(f"{entry.name} is back.", "good")

        document.run(lambda: history.bring_back(library, [id]), show)
