"""Labels and tooltips that show text as typed, never as markup."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import SOFT, Tone, text_palette
from bedroll.gui.theme.fonts import Role, font, load_fallback_fonts, px
from bedroll.gui.theme.style import HasOwnPalette

Tip = str | Callable[[], str]


class Label(HasOwnPalette, QLabel):
    """Keeps its full width, or wraps with `wrap`."""

    def __init__(
        self, text: str = "", role: Role = "body", tone: Tone = "ink", *, wrap: bool = False
    ) -> None:
        super().__init__()
        self.role, self.tone = role, tone
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(font(role))
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(px(40))  # or one long word would widen the whole page
        self.recolor()
        self.setText(text)

    def setText(self, text: str) -> None:
        if text != self.text():
            load_fallback_fonts(text)
            super().setText(text)

    def say(self, text: str, tone: Tone | None = None) -> None:
        """Set the text and perhaps the tone. With no text the label takes no room."""
        self.setText(text)
        if tone and tone != self.tone:
            self.tone = tone
            self.recolor()
        set_shown(self, bool(text))

    def recolor(self) -> None:
        self.setPalette(text_palette(self.tone))


class Elided(Label):
    """One line that takes the room there is, and ends in an ellipsis if that is too little."""

    def __init__(self, text: str = "", role: Role = "body", tone: Tone = "ink") -> None:
        super().__init__(text, role, tone)
        self._tipped = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.text(painter, self.rect(), self.text(), self.role, self.tone)

    def enterEvent(self, event: QEvent) -> None:
        cut = paint.text_width(self.text(), self.role) > self.width()
        if cut or self._tipped:
            self._tipped = cut
            tip(self, self.text() if cut else "")


class Callout(Label):
    """A warning, an error or a piece of news on a tinted ground, with an icon for its tone."""

    def __init__(self, text: str = "", tone: Tone = "warn", role: Role = "body") -> None:
        super().__init__("", role, tone, wrap=True)
        self.setContentsMargins(px(30), px(4), px(8), px(4))
        self.say(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        icons = {"bad": "circle-alert", "warn": "triangle-alert", "good": "circle-check"}
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), SOFT.get(self.tone, "sunken"))
            corner = self.rect()
            corner.setWidth(px(30))
            paint.icon(painter, corner, icons.get(self.tone, "info"), self.tone, 15)
        super().paintEvent(event)


class Icon(QWidget):
    """An icon as ornament. `name` is one of Lucide's."""

    def __init__(self, name: str, tone: Tone = "muted", size: int = 16) -> None:
        super().__init__()
        self.name, self.tone, self._size = name, tone, size
        self.setFixedSize(QSize(px(size + 2), px(size + 2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.icon(painter, self.rect(), self.name, self.tone, self._size)


def tip(widget: QWidget, text: Tip) -> None:
    """Give a tooltip. A function, given once, is asked for the text at each hover."""
    if isinstance(text, str):
        widget.setToolTip(as_tooltip(text))
    else:
        # An event filter would send every event of the widget through Python.
        widget.enterEvent = lambda _: tip(widget, text())  # type: ignore[method-assign,assignment]


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup. So this always is, with the text escaped."""
    escaped = text[:2000].replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return escaped and f"<p style='white-space:pre-wrap; margin:0 5px'>{escaped}</p>"


def set_shown(widget: QWidget, shown: bool) -> None:
    """`setVisible` that never opens a widget with no parent yet as a window of its own.

    It also leaves the layout for later. Qt would redo every parent's, for each widget shown.
    """
    parent = widget.parentWidget()
    if not shown:
        widget.hide()
    elif parent is None:
        hidden_parent = QWidget()
        widget.setParent(hidden_parent)
        widget.show()
        widget.setParent(None)
    elif widget.isHidden() and (layout := parent.layout()):
        layout.setEnabled(False)
        widget.show()
        layout.setEnabled(True)
    elif widget.isHidden():
        widget.show()
