"""Fields for text and numbers. Callbacks hear the user, never `show_state`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QToolTip, QWidget

from bedroll.core.errors import Refused
from bedroll.core.model import MAX_NUMBER
from bedroll.core.text import one_line, whole_number
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone, text_palette
from bedroll.gui.theme.style import dress
from bedroll.gui.theme.type import Role, cover, font, metrics, px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import Act, icon_button
from bedroll.gui.widgets.layout import row
from bedroll.gui.widgets.text import as_tooltip

Look = Literal["boxed", "flat", "banner", "side"]
"""A flat field reads as part of the sheet until it is pointed at. The last two sit on dark."""


class _Tones(NamedTuple):
    ink: Tone
    hint: Tone
    ground: Tone | None
    border: Tone | None
    hover: Tone
    focus: Tone


_TONES: dict[Look, _Tones] = {
    "boxed": _Tones("ink", "muted", "card", "edge", "edge", "accent"),
    "flat": _Tones("ink", "muted", None, None, "edge", "accent"),
    "banner": _Tones("side_ink", "side_muted", None, None, "side_muted", "brass"),
    "side": _Tones("side_ink", "side_muted", "side_raised", None, "edge", "brass"),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def travel(event: QKeyEvent, undo: Act, redo: Act) -> None:
    """For a window to call with the keys that its fields leave."""
    if _is_history_key(event):
        (undo if event.matches(QKeySequence.StandardKey.Undo) else redo)()


def _is_history_key(event: QKeyEvent) -> bool:
    """A field with no typing of its own to take back leaves these keys to the library."""
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)


class Field(QLineEdit):
    """A line of text that is not stored, such as a search. Enter never closes its dialog."""

    def __init__(self, name: str, hint: str = "", look: Look = "boxed", role: Role = "body"):
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self._tones = _TONES[look]
        self.setFrame(False)
        # Fusion adds two pixels of its own above and below.
        across, down = (px(6) + 1, px(3) - 1) if self._tones.ground else (3, -1)
        self.setTextMargins(across, down, across, down)
        self.setFont(font(role))
        self.recolor()
        self.textChanged.connect(cover)

    def recolor(self) -> None:
        self.setPalette(text_palette(self._tones.ink, self._tones.hint))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet could draw this, but would be parsed anew as each parent is given."""
        tones = self._tones
        border = tones.hover if self.underMouse() else tones.border
        with paint.Painter(self) as painter:
            paint.box(
                painter, self.rect(), tones.ground, tones.focus if self.hasFocus() else border
            )
        super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_history_key(event) and not (self.isUndoAvailable() or self.isRedoAvailable()):
            event.ignore()
            return
        super().keyPressEvent(event)
        if event.key() in _ENTER:
            event.accept()

    def complain(self, message: str) -> None:
        """Say beside the field what is wrong with it."""
        self.setAccessibleDescription(message)
        QToolTip.showText(
            self.mapToGlobal(QPoint(0, self.height() // 2)), as_tooltip(message), self
        )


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

    def show_state(self, text: str) -> None:
        self._stored = text
        if not self._autosave.busy and one_line(self.text()) != text:
            self.setText(text)
            self.setCursorPosition(0)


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
        dress(self, look)
        dress(self.verticalScrollBar(), "scrollbar")
        self.setTabChangesFocus(True)
        self.setMinimumHeight(metrics("body").lineSpacing() * lines + px(12))
        self._shown: str | None = ""
        self._showing = False
        self._autosave = Autosave(self, lambda: on_text(self.text()))
        self.textChanged.connect(self._typed)

    def text(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _typed(self) -> None:
        if not self._showing:
            self._shown = None
            cover(self.textCursor().block().text())
            self._autosave.typed()

    def sizeHint(self) -> QSize:
        return QSize(px(200), self.minimumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = self.document()
        if _is_history_key(event) and not (text.isUndoAvailable() or text.isRedoAvailable()):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._autosave.finish()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._autosave.finish()

    def show_state(self, text: str) -> None:
        if self._autosave.busy or text == (self.text() if self._shown is None else self._shown):
            return
        cover(text)
        self._showing, self._shown = True, text
        self.setPlainText(text)
        self._showing = False


class NumberField(Field):
    """A whole number. `on_number` hears of it on Enter, on leaving, and from the arrow keys.

    Without `on_number` it is an amount for a button to read with `number`.
    """

    def __init__(
        self,
        name: str,
        on_number: Callable[[int], object] | None = None,
        *,
        least: int = 0,
        most: int = MAX_NUMBER,
        digits: int = 3,
        hint: str = "",
        look: Look = "boxed",
        role: Role = "body",
    ) -> None:
        super().__init__(name, hint, look, role)
        self._on_number, self._least, self._most = on_number, least, most
        self._role, self._digits, self._padding = role, digits, 18 if look == "boxed" else 12
        self._stored: int | None = None
        self._autosave = Autosave(self, self._commit, timed=False)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._fit()
        if on_number:
            self.textEdited.connect(self._autosave.typed)
            self.editingFinished.connect(self._autosave.finish)

    def _fit(self) -> None:
        widest = "0" * max(self._digits, len(self.text()))
        texts = (widest, self.placeholderText())
        self.setFixedWidth(max(paint.text_width(t, self._role) for t in texts) + px(self._padding))

    def number(self) -> int:
        """What is typed, or `Refused` with the reason."""
        number = whole_number(self.text())
        if not self._least <= number <= self._most:
            bound = f"least {self._least:,}" if number < self._least else f"most {self._most:,}"
            raise Refused(f"{self.accessibleName()} should be at {bound}.")
        return number

    def take(self) -> int | None:
        """What is typed, or None after saying beside the field what is wrong."""
        try:
            number = self.number()
        except Refused as refusal:
            self.complain(str(refusal))
            return None
        self.setAccessibleDescription("")
        return number

    def _commit(self) -> None:
        number = self.take()
        if number is not None and number != self._stored and self._on_number:
            self._on_number(number)
        self._write(self._stored if self._stored is not None else number)

    def step(self, by: int) -> None:
        number = self.take() if self.text() else 0
        if number is not None:
            self._write(max(self._least, min(self._most, number + by)))
            if self._on_number:
                self._autosave.typed()
                self._autosave.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._autosave.finish()

    def show_state(self, number: int) -> None:
        self._stored = number
        if not self._autosave.busy:
            self._write(number)

    def _write(self, number: int | None) -> None:
        text = "" if number is None else str(number).replace("-", "−")
        if text != self.text() or self.isUndoAvailable():
            self.setText(text)
            self._fit()


class Stepper(QWidget):
    """A number between a minus and a plus button."""

    def __init__(
        self,
        name: str,
        on_number: Callable[[int], object] | None = None,
        *,
        least: int = 0,
        most: int = MAX_NUMBER,
        digits: int = 2,
    ) -> None:
        super().__init__()
        self.field = NumberField(name, on_number, least=least, most=most, digits=digits)
        less = icon_button("minus", f"Lower {name}", lambda: self.field.step(-1))
        more = icon_button("plus", f"Raise {name}", lambda: self.field.step(1))
        self.setLayout(row(less, self.field, more, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_state(self, number: int) -> None:
        self.field.show_state(number)
