"""Applies the theme to the application, and to the controls that Qt paints itself."""

import re
from functools import cache
from typing import Literal

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from bedroll.gui.theme import colors
from bedroll.gui.theme.colors import TONES, Tone, color
from bedroll.gui.theme.fonts import font, load_fonts, px, set_scale

StyleName = Literal["boxed", "flat", "choice", "menu", "scrollbar", "progress"]

_PALETTE: dict[Tone, str] = {
    "page": "Window",
    "card": "Base Button ToolTipBase",
    "sunken": "AlternateBase",
    "ink": "WindowText Text ButtonText ToolTipText",
    "muted": "PlaceholderText",
    "accent": "Highlight Link Accent",
    "on_accent": "HighlightedText",
}


def _field(kind: str, rest: str = "") -> str:
    states = {
        "": "background: $card; color: $ink; placeholder-text-color: $muted; border-radius: 6px;"
        f"border: 1px solid $edge; padding: $p3 $p6; {rest}",
        ":hover": "border-color: $edge;",
        ":focus": "border-color: $accent;",
        ":disabled": "color: $muted; border-color: $line;",
    }
    return "".join(f"{kind}{state} {{{rules}}}" for state, rules in states.items())


_SHEETS: dict[StyleName, str] = {
    "boxed": _field("QPlainTextEdit"),
    "flat": _field(
        "QPlainTextEdit", "background: transparent; border-color: transparent; padding: 0 2px;"
    ),
    "choice": _field("QComboBox", "padding-right: $p24; combobox-popup: 0;")
    + """QComboBox::drop-down { border: none; }
    QComboBox QAbstractItemView { background: $card; border: 1px solid $edge; padding: 2px; }""",
    "menu": """QMenuBar { background: $side; color: $side_muted; }
    QMenuBar::item { padding: $p3 $p10; background: transparent; }
    QMenuBar::item:selected { background: $side_raised; color: $side_ink; }
    QMenu { background: $card; color: $ink; border: 1px solid $edge; padding: 4px; }
    QMenu::item { padding: $p3 $p24 $p3 $p10; border-radius: 4px; }
    QMenu::item:selected { background: $accent; color: $on_accent; }
    QMenu::item:disabled { color: $edge; }
    QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }""",
    "scrollbar": """QScrollBar { background: transparent; width: 10px; }
    QScrollBar::handle { background: $edge; border-radius: 3px; margin: 2px; min-height: 28px; }
    QScrollBar::handle:disabled { background: transparent; }
    QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
    QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }""",
    "progress": """QProgressBar { background: $line; border-radius: 3px; max-height: 6px; }
    QProgressBar::chunk { background: $accent; border-radius: 3px; }""",
}


class HasOwnPalette:
    """For a widget that sets its palette from the theme. Name it before the Qt class."""

    def recolor(self) -> None:
        raise NotImplementedError


def apply_style(widget: QWidget, kind: StyleName) -> None:
    """Style one of Qt's own controls. One sheet for the whole app would slow every widget."""
    widget.setProperty("style_name", kind)
    widget.setStyleSheet(_sheet(kind))


@cache
def _sheet(kind: StyleName) -> str:
    def value(name: re.Match[str]) -> str:
        return color(name[1]).name() if name[1] in TONES else f"{px(int(name[1][1:]))}px"

    return re.sub(r"\$(\w+)", value, _SHEETS[kind])


def apply_theme(dark: bool, scale: float = 1.0) -> None:
    """Colors change at once everywhere. Widgets made before a change of scale keep their size."""
    load_fonts()
    colors.set_dark(dark)
    set_scale(scale)
    _sheet.cache_clear()
    palette = QPalette(color("card"), color("page"))
    for tone, roles in _PALETTE.items():
        for role in roles.split():
            palette.setColor(QPalette.ColorRole[role], color(tone))
    for target in (QApplication, QToolTip):
        target.setPalette(palette)
        target.setFont(font("body"))
    for widget in QApplication.allWidgets():
        if kind := widget.property("style_name"):
            apply_style(widget, kind)
        if isinstance(widget, HasOwnPalette):
            widget.recolor()
        QWidget.update(widget)  # item views hide the plain form
