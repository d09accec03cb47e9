"""Ticks, and the ways of picking one of several things."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.theme.style import apply_style
from bedroll.gui.widgets.buttons import Act, Button, Pressable
from bedroll.gui.widgets.layout import column, row
from bedroll.gui.widgets.text import Label, Tip, tip
from bedroll.gui.widgets.toggling import ToggleIsClick

K = TypeVar("K")


class Check(ToggleIsClick, QCheckBox):
    """A tick box. `on_toggle` hears the user, and not `setChecked`."""

    def __init__(
        self,
        text: str,
        on_toggle: Callable[[bool], object] | None = None,
        checked: bool = False,
        *,
        small: bool = False,
        about: Tip = "",
    ) -> None:
        super().__init__()
        self._role: Role = "small" if small else "body"
        self.label = ""
        self.setChecked(checked)
        self.set_label(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        tip(self, about)
        if on_toggle:
            self.clicked.connect(lambda: on_toggle(self.isChecked()))

    def set_label(self, text: str) -> None:
        if text != self.label:
            self.label = text
            self.setAccessibleName(text)
            self.updateGeometry()
            self.update()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def sizeHint(self) -> QSize:
        return QSize(px(24) + paint.text_width(self.label, self._role), px(24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(170), px(40)))

    def paintEvent(self, event: QPaintEvent) -> None:
        square = QRect(px(2), (self.height() - px(16)) // 2, px(16), px(16))
        with paint.Painter(self) as painter:
            if self.isChecked():
                paint.box(painter, square, "accent", radius=4)
                paint.icon(painter, square, "check", "on_accent", 13)
            else:
                paint.box(painter, square, "card", "edge", 4)
            if self.hasFocus():
                paint.box(painter, square.adjusted(-2, -2, 2, 2), None, "accent", 5)
            paint.text(painter, self.rect().adjusted(px(24), 0, 0, 0), self.label, self._role)


class _Segment(Button):
    def _content_width(self) -> int:
        return paint.text_width(self.label, self._role)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            on = self.isChecked()
            paint.box(painter, self.rect(), "accent" if on else "accent_soft" if self.hot else None)
            self.paint_focus(painter, "ink")
            ink: Tone = "on_accent" if on else "muted"
            paint.text(painter, self.rect(), self.label, self._role, ink, paint.CENTER)


class Segmented(QWidget, Generic[K]):
    """One of a few choices, all in view."""

    def __init__(
        self,
        name: str,
        choices: Sequence[tuple[K, str]],
        on_pick: Callable[[K], object] | None = None,
        *,
        small: bool = True,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._on_pick = on_pick
        self._buttons = {key: self._segment(key, text, small) for key, text in choices}
        self.setLayout(row(*self._buttons.values(), gap=0, margins=2))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.show_state(choices[0][0])

    def _segment(self, key: K, text: str, small: bool) -> Button:
        return _Segment(text, small=small, on_toggle=lambda _: self._pick(key))

    def offer(self, key: K, shown: bool) -> None:
        self._buttons[key].setVisible(shown)

    def rename(self, key: K, text: str) -> None:
        self._buttons[key].set_label(text)

    def _pick(self, key: K) -> None:
        self.show_state(key)
        if self._on_pick:
            self._on_pick(key)

    def show_state(self, value: K) -> None:
        self.value = value
        for key, button in self._buttons.items():
            button.setChecked(key == value)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), "sunken", "line", 8)


class Option(Pressable):
    """A large choice with room to explain itself. `setChecked` marks it as picked."""

    def __init__(self, title: str, text: str = "", on_click: Act | None = None, aside: str = ""):
        super().__init__(title, on_click)
        self.setCheckable(True)
        self.setAccessibleDescription(text)
        self.title = Label(title, "strong", wrap=True)
        self.aside = Label(aside, "small_strong", "muted")
        self.detail = Label("", "small", "muted", wrap=True)
        self.body = column(row((self.title, 1), self.aside), gap=1, margins=(32, 6, 10, 7))
        self.body.addWidget(self.detail)
        self.body.addStretch(1)
        self.setLayout(self.body)
        self.detail.say(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def nextCheckState(self) -> None:
        """A click only asks: whoever holds the state says what is picked."""

    def sizeHint(self) -> QSize:
        return self.body.totalSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.body.totalMinimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        on = self.isChecked()
        with paint.Painter(self) as painter:
            border: Tone = "accent" if on or self.hot else "line"
            paint.box(painter, self.rect(), "accent_soft" if on else "card", border, 8)
            self.paint_focus(painter, radius=8)
            mark = QRect(px(9), px(8), px(17), px(17))
            paint.icon(
                painter, mark, "circle-check" if on else "circle", "accent" if on else "edge"
            )


class DropDown(QComboBox, Generic[K]):
    """A drop-down list that the wheel passes over."""

    def __init__(
        self,
        name: str,
        choices: Sequence[tuple[K, str]] = (),
        on_pick: Callable[[K], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        apply_style(self, "choice")
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._choices: list[tuple[K, str]] = []
        self.set_choices(choices)
        if on_pick:
            self.activated.connect(lambda: on_pick(self.value))

    def set_choices(self, choices: Sequence[tuple[K, str]]) -> None:
        if list(choices) != self._choices:
            self._choices = list(choices)
            self.clear()
            self.addItems([text for _, text in choices])

    @property
    def value(self) -> K:
        return self._choices[self.currentIndex()][0]

    def show_state(self, value: K) -> None:
        keys = [key for key, _ in self._choices]
        self.setCurrentIndex(keys.index(value) if value in keys else -1)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(110), px(60)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.Painter(self) as painter:
            corner = QRect(self.width() - px(24), 0, px(20), self.height())
            paint.icon(painter, corner, "chevron-down", "muted", 14)
