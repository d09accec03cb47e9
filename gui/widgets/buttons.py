"""Buttons, and the menus that they open."""

from collections.abc import Callable, Iterable
from typing import Literal

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QToolTip, QWidget

from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.theme.style import apply_style
from bedroll.gui.widgets.text import Tip, as_tooltip, tip
from bedroll.gui.widgets.toggling import ToggleIsClick

Act = Callable[[], object]
MenuEntry = tuple[str, Act] | None
"""A line of a menu and what it does, or a separator."""
Kind = Literal["plain", "primary", "danger", "quiet", "link", "chip", "banner", "brass"]


# Text, ground, ground under the pointer, border.
_LOOKS: dict[Kind, tuple[Tone, Tone | None, Tone | None, Tone | None]] = {
    "plain": ("ink", "card", "accent_soft", "edge"),
    "primary": ("on_accent", "accent", "ink", None),
    "danger": ("bad", "bad_soft", "card", "bad"),
    "quiet": ("muted", None, "accent_soft", None),
    "link": ("accent", None, "accent_soft", None),
    "chip": ("ink", "sunken", "accent_soft", "line"),
    "banner": ("side_ink", None, "side_raised", None),
    "brass": ("side", "brass", "side_ink", None),
}
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class Pressable(ToggleIsClick, QPushButton):
    """What all our buttons share: Enter presses, and focus that no click gave shows as a ring."""

    repeats = False
    """Whether a double click presses it twice, as on Undo. Any other acts once."""

    def __init__(self, name: str, on_click: Act | None = None) -> None:
        super().__init__()
        self._ringed = True
        self._typed_on = False
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(name)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a number was meant for a field, and must not roll again."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._typed_on:
                self.click()
            self._typed_on = False
        else:
            self._typed_on |= event.text().isdigit()
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt's own would paint the window at once, though a button looks as it did when hovered."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.setDown(True)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.repeats:
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt's own would paint the window before the click is acted on, and again after it."""
        is_left = event.button() == Qt.MouseButton.LeftButton
        if is_left and self.isDown() and self.hitButton(event.position().toPoint()):
            self.setDown(False)
            self.click()
        else:
            super().mouseReleaseEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._typed_on = False
        if event.reason() not in _COMING_BACK:
            self._ringed = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    @property
    def hot(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.isDown())

    def paint_focus(self, painter: QPainter, tone: Tone = "accent", radius: float = 6) -> None:
        if self._ringed and self.hasFocus():
            paint.box(painter, self.rect(), None, tone, radius, width=2)


class Button(Pressable):
    """Text, an icon or both. With `on_toggle` it stays down, and shows a tick."""

    def __init__(
        self,
        text: str,
        on_click: Act | None = None,
        icon: str = "",
        kind: Kind = "plain",
        *,
        small: bool = False,
        about: Tip = "",
        on_toggle: Callable[[bool], object] | None = None,
    ) -> None:
        super().__init__(text, on_click)
        self.label, self.icon_name, self.kind = text, icon, kind
        self._terse = False
        self._small = small or kind in ("link", "chip")
        self._role: Role = "small_strong" if self._small else "strong"
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        tip(self, about)
        if on_toggle:
            self.setCheckable(True)
            self.clicked.connect(lambda: on_toggle(self.isChecked()))

    def set_label(self, text: str, icon: str | None = None, kind: Kind | None = None) -> None:
        shown = (text, self.icon_name if icon is None else icon, kind or self.kind)
        if shown != (self.label, self.icon_name, self.kind):
            self.label, self.icon_name, self.kind = shown
            self.setAccessibleName(text)
            self.updateGeometry()
            self.update()

    def set_terse(self, terse: bool) -> None:
        """Show only the icon, with the words as a tooltip, where room is short."""
        if terse != self._terse:
            self._terse = terse
            if not self.toolTip():
                tip(self, self.label)
            self.updateGeometry()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Tab shows an icon's name, as pointing at it does."""
        super().focusInEvent(event)
        if event.reason() in _BY_TAB and (self._terse or not self.label):
            below = self.mapToGlobal(self.rect().center())
            QToolTip.showText(below, as_tooltip(self.accessibleName()), self)

    def wide(self) -> "Button":
        """Let the button grow to fill its place."""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        return self

    def _content_width(self) -> int:
        icon = px(17 if self._small else 21) if self.icon_name or self.isCheckable() else 0
        return paint.text_width(self.label, self._role) + icon

    def sizeHint(self) -> QSize:
        height = px(24 if self._small else 30)
        if self._terse or not self.label:
            return QSize(height, height)
        padding = 8 if self.kind == "link" else 16 if self._small else 22
        return QSize(self._content_width() + px(padding), height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(170), px(40)))

    def paintEvent(self, event: QPaintEvent) -> None:
        checked = self.isChecked()
        ink, ground, hover, border = _LOOKS["primary" if checked else self.kind]
        icon = self.icon_name or ("check" if checked else "circle" if self.isCheckable() else "")
        rect, size = self.rect(), 13 if self._small else 16
        radius = rect.height() / 2 if self.kind == "chip" else 6
        with paint.Painter(self) as painter:
            paint.box(painter, rect, hover if self.hot else ground, border, radius)
            on_dark = self.kind in ("banner", "brass")
            ring: Tone = "side_ink" if on_dark else "ink" if ink == "on_accent" else "accent"
            self.paint_focus(painter, ring, radius)
            if self._terse or not self.label:
                paint.icon(painter, rect, icon, ink, size + 1)
                return
            left = max(px(4), (rect.width() - self._content_width()) // 2)
            if icon:
                paint.icon(painter, QRect(left, 0, px(size), rect.height()), icon, ink, size)
                left += px(17 if self._small else 21)
            paint.text(painter, rect.adjusted(left, 0, -px(3), 0), self.label, self._role, ink)


def icon_button(
    icon: str, name: str, on_click: Act | None = None, kind: Kind = "quiet", *, small: bool = True
) -> Button:
    """A button with no text. `name` is its tooltip, and what a screen reader says."""
    button = Button("", on_click, icon, kind, small=small, about=name)
    button.setAccessibleName(name)
    return button


def menu_button(
    name: str, entries: Callable[[], Iterable[MenuEntry]], kind: Kind = "quiet", small: bool = True
) -> Button:
    """A "…" button. Its menu is made when it opens."""
    button = icon_button("ellipsis", name, kind=kind, small=small)
    button.clicked.connect(lambda: show_menu(button, entries()))
    return button


def show_menu(anchor: QWidget, entries: Iterable[MenuEntry], at: QPoint | None = None) -> None:
    """Open a menu under a widget, or at a point of it."""
    menu = QMenu(anchor)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    apply_style(menu, "menu")
    fill_menu(menu, entries)
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft() if at is None else at))


def fill_menu(menu: QMenu, entries: Iterable[MenuEntry]) -> None:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        else:
            text, act = entry
            action = menu.addAction(menu_text(text))
            # Or macOS would take "About…" or "Copy…" for its own, and move or rewire it.
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(lambda _=False, act=act: act())


def menu_text(text: str) -> str:
    """Text that a menu shows as it is, with no letter taken for a shortcut."""
    return text.replace("&", "&&")
