"""All of a character's journal lines, any one of which can be reversed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.base.errors import Refused
from bedroll.core.character import Character
from bedroll.core.storage.history import date_and_time
from bedroll.core.storage.library import Line
from bedroll.core.views.journal import reverse_offer
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.sheet.line_icons import LINE_ICONS
from bedroll.gui.widgets.buttons import show_menu
from bedroll.gui.widgets.dialog import StayOpenDialog
from bedroll.gui.widgets.lists import ListItem, Picker

_PAGE = 500
_REVERSE = "Reverse this"


class JournalDialog(StayOpenDialog):
    def __init__(self, handle: RecordHandle[Character], parent: QWidget) -> None:
        title = f"Journal of {handle.state.name}"
        intro = f"“{_REVERSE}” takes back one step, and keeps all that came after it."
        super().__init__(parent, title, intro, width=760, height=560, scroll=False)
        self._handle, self._most = handle, _PAGE
        self._picker: Picker[Line] = Picker("Journal", row_height=30)
        self._picker.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._picker.list.customContextMenuRequested.connect(self._open_menu)
        self.add((self._picker, 1))
        self._older = self.add_button("Show older lines", self._show_older)
        self.add_button(_REVERSE, self._reverse)
        self.add_button("Close")
        handle.watch(self, self._show)

    def _show(self, character: Character) -> None:
        self.title.setText(f"Journal of {character.name}")
        library = self._handle.document.library
        lines = visible_lines(TABLE, library, record=character.id, limit=self._most)
        self._picker.show_state(list(map(_item, lines)))
        self._older.setVisible(len(lines) == self._most)

    def _show_older(self) -> None:
        self._most += _PAGE
        self._show(self._handle.state)

    def _open_menu(self, at: QPoint) -> None:
        if self._picker.list.current:
            show_menu(self._picker.list, [(_REVERSE, self._reverse)], at)

    def _reverse(self) -> None:
        line = self._picker.list.current
        if not (line and (command := reverse_offer(line).command)):
            raise Refused("Pick the line to reverse.")
        self._handle.document.send(command)


def _item(line: Line) -> ListItem[Line]:
    return ListItem(line, line.text, "", date_and_time(line.at), LINE_ICONS.get(line.kind, "dot"))
