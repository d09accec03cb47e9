"""Fields for stored text. Callbacks hear only the user.

A field serves one record after another. So when `show_state` finds the field idle, its typing
history ends, even if the text is the same: Ctrl+Z must not bring back another record's text.
"""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize
from PySide6.QtGui import QDragEnterEvent, QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from bedroll.core.base.text import one_line
from bedroll.gui.theme.fonts import Role, load_fallback_fonts, metrics, px
from bedroll.gui.theme.style import apply_style
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.field import Field, Look, is_history_key


class TextField(Field):
    """A stored line of text, saved while it is typed. A `required` one is never saved blank."""

    def __init__(
        self,
        name: str,
        on_text: Callable[[str], object],
        hint: str = "",
        look: Look = "boxed",
        role: Role = "body",
        *,
        required: bool = False,
    ) -> None:
        super().__init__(name, hint, look, role)
        self._on_text, self._required, self._stored = on_text, required, ""
        self._autosave = Autosave(self, self._save)
        self.textEdited.connect(self._autosave.typed)
        self.editingFinished.connect(self._finish)

    def _save(self) -> None:
        if one_line(self.text()) or not self._required:
            self._on_text(self.text())

    def _finish(self) -> None:
        self._autosave.finish()
        if self._required and not one_line(self.text()):
            self.setText(self._stored)

    def hideEvent(self, event: QHideEvent) -> None:
        self._autosave.finish()
        self._forget_typing()
        super().hideEvent(event)

    def show_state(self, text: str) -> None:
        self._stored = text
        if self._autosave.busy:
            return
        if one_line(self.text()) != text:
            self.setText(text)
            self.setCursorPosition(0)
        self._forget_typing()

    def _forget_typing(self) -> None:
        if self.isUndoAvailable() or self.isRedoAvailable():
            cursor = self.cursorPosition()
            self.setText(self.text())
            self.setCursorPosition(cursor)


class NotesField(QPlainTextEdit):
    """Stored paragraphs, saved while they are typed."""

    def __init__(
        self,
        name: str,
        on_text: Callable[[str], object],
        hint: str = "",
        look: Literal["boxed", "flat"] = "boxed",
        lines: int = 3,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        apply_style(self, look)
        apply_style(self.verticalScrollBar(), "scrollbar")
        self.setTabChangesFocus(True)
        self.setMinimumHeight(metrics("body").lineSpacing() * lines + px(12))
        self._shown: str | None = ""
        """What `show_state` last put in, or None once that has been typed in."""
        self._showing = False
        self._owner = ""
        self._autosave = Autosave(self, lambda: on_text(self.text()))
        self.textChanged.connect(self._typed)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """A file that is dropped here is for the window, and its address is not wanted as text."""
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.ignore()
        else:
            super().dragEnterEvent(event)

    def text(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _typed(self) -> None:
        if not self._showing:
            self._shown = None
            load_fallback_fonts(self.text())
            self._autosave.typed()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = self.document()
        if is_history_key(event) and not (text.isUndoAvailable() or text.isRedoAvailable()):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._autosave.finish()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._autosave.finish()
        self.document().clearUndoRedoStacks()

    def show_state(self, text: str, owner: str = "") -> None:
        """The typing history lasts for as long as the same `owner`, a record's id, is given."""
        is_same_owner = bool(owner) and owner == self._owner
        self._owner = owner
        if self._autosave.busy or text == self._shown:
            return
        if self._shown is None and text == self.text():
            if not is_same_owner:
                self.document().clearUndoRedoStacks()
            return
        load_fallback_fonts(text)
        self._showing, self._shown = True, text
        self.setPlainText(text)
        self._showing = False
