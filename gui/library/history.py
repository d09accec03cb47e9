"""A record's history, and going back to a point in it."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.exchange.differences import differences
from bedroll.core.storage import history
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.history import Moment
from bedroll.gui.base.document import Document
from bedroll.gui.library.parts import Differences
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import row
from bedroll.gui.widgets.lists import ListItem, Picker

PAGE = 1_000


def open_history(document: Document, parent: QWidget, id: str) -> None:
    """It also opens for a record that can't be read, which is how one is mended."""
    save_typing()
    if entry := document.library.entry(id):
        HistoryDialog(document, parent, id, entry.name).open()


class HistoryDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget, id: str, name: str) -> None:
        intro = "Hand-overs stand, the GM’s notes and notebook lose nothing, and no step is erased."
        super().__init__(parent, f"History of {name}", intro, width=780, height=500, scroll=False)
        self._document, self._id, self._name = document, id, name
        self._items: list[ListItem[Moment]] = []
        self._picker: Picker[Moment] = Picker("History", self._show)
        self._differences = Differences()
        self._older = Button("Show older", self._load, kind="link")
        self.add((row((self._picker, 1), (self._differences, 1), gap=12), 1))
        self.footer.insertWidget(0, self._older)
        self.add_button("Close")
        self._button = self.add_button("Go back to this point", self._go_back, primary=True)
        self._picker.search.textChanged.connect(self._searched)
        self._load()
        self._picker.list.select_first()

    def _searched(self) -> None:
        if not self._picker.list.items:
            self._differences.show_state("")
            self._button.setEnabled(False)

    def _load(self) -> None:
        before = self._items[-1].key.version if self._items else None
        moments = history.moments(self._document.library, self._id, before, PAGE)
        self._items += [
            ListItem(one, one.label.removeprefix(f"{self._name}: "), history.date_and_time(one.at))
            for one in moments
        ]
        self._picker.show_state(self._items)
        self._older.setVisible(len(moments) == PAGE)

    def _show(self, moment: Moment) -> None:
        heading, lines, possible = self._compare(moment)
        self._differences.show_state(heading, lines)
        self._button.setEnabled(possible)

    def _compare(self, moment: Moment) -> tuple[str, list[str], bool]:
        library = self._document.library
        try:
            then = history.go_back(library, moment).changes[0].state
        except Refused:
            return "This version can’t be read.", [], False
        try:
            lines = differences(library.get(self._id), then)
        except Unreadable:
            return "This version can be read. Going back to it mends the damage.", [], True
        if not lines:
            return "Nothing would change. Pick an earlier point.", [], False
        return "Going back to just after this step changes:", lines, True

    def _go_back(self) -> None:
        document, moment = self._document, self._picker.list.current
        if moment:
            document.run(lambda: history.go_back(document.library, moment), self.accept)
