"""The line of text that all fields are built on, and the keys that fields leave to the window."""

from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone, text_palette
from bedroll.gui.theme.fonts import Role, font, load_fallback_fonts, px
from bedroll.gui.theme.style import HasOwnPalette
from bedroll.gui.widgets.bubble import Bubble
from bedroll.gui.widgets.buttons import Act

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
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def handle_undo_keys(event: QKeyEvent, undo: Act, redo: Act) -> None:
    """For a window to call with the keys that its fields leave."""
    if is_history_key(event):
        (undo if event.matches(QKeySequence.StandardKey.Undo) else redo)()


def is_history_key(event: QKeyEvent) -> bool:
    """A field with no typing of its own to take back leaves these keys to the library."""
    keys = QKeySequence.StandardKey
    return event.matches(keys.Undo) or event.matches(keys.Redo)


class Field(HasOwnPalette, QLineEdit):
    """A line of text that is not stored, such as a search. Enter never closes its dialog."""

    def __init__(self, name: str, hint: str = "", look: Look = "boxed", role: Role = "body"):
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self._tones = _TONES[look]
        self._bubble: Bubble | None = None
        self.setFrame(False)
        # Fusion adds two pixels of its own above and below.
        across, down = (px(6) + 1, px(3) - 1) if self._tones.ground else (3, -1)
        self.setTextMargins(across, down, across, down)
        self.setFont(font(role))
        self.recolor()
        self.textChanged.connect(load_fallback_fonts)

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
        if is_history_key(event) and not (self.isUndoAvailable() or self.isRedoAvailable()):
            event.ignore()
            return
        super().keyPressEvent(event)
        if event.key() in ENTER:
            event.accept()

    def complain(self, message: str) -> None:
        """Say beside the field what is wrong with it."""
        self.setAccessibleDescription(message)
        self._own_bubble().complain(message)

    def show_reading(self, reading: str) -> None:
        """Say beside the field what its text will mean, until it is left. "" takes that away."""
        if reading or self._bubble:
            self._own_bubble().show_reading(reading)

    def _own_bubble(self) -> Bubble:
        if self._bubble is None:
            self._bubble = Bubble(self)
        return self._bubble

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.show_reading("")
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._bubble:
            self._bubble.hide()
