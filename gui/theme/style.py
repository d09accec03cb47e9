"""Applies the theme to the application, and to the controls that Qt paints itself."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from bedroll.gui.theme import colors
from bedroll.gui.theme.colors import TONES, Tone, color
from bedroll.gui.theme.type import font, load_fonts, px, set_scale
from bedroll.gui.widgets.text import Label

_PALETTE: dict[Tone, str] = {
    "page": "Window",
    "card": "Base Button ToolTipBase",
    "sunken": "AlternateBase",
    "ink": "WindowText Text ButtonText ToolTipText",
    "muted": "PlaceholderText",
    "accent": "Highlight Link Accent",
    "on_accent": "HighlightedText",
}

_SHEET = """
QLineEdit, QPlainTextEdit, QComboBox {{
  background: {card}; color: {ink}; border: 1px solid {edge}; border-radius: 6px;
  padding: {p3}px {p6}px; placeholder-text-color: {muted}; }}
QComboBox {{ padding-right: {p24}px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; }}
QComboBox QAbstractItemView {{ background: {card}; border: 1px solid {edge}; padding: 2px; }}
QLineEdit[look="flat"], QLineEdit[look="banner"], QPlainTextEdit[look="flat"] {{
  background: transparent; border-color: transparent; padding: 0px 2px; }}
QLineEdit[look="flat"]:hover, QPlainTextEdit[look="flat"]:hover {{ border-color: {edge}; }}
QLineEdit[look="banner"], QLineEdit[look="side"] {{
  color: {side_ink}; placeholder-text-color: {side_muted}; }}
QLineEdit[look="banner"]:hover {{ border-color: {side_muted}; }}
QLineEdit[look="side"] {{ background: {side_raised}; border-color: {side_raised}; }}
QLineEdit:focus, QComboBox:focus, QPlainTextEdit:focus, QLineEdit[look="flat"]:focus,
QPlainTextEdit[look="flat"]:focus {{ border-color: {accent}; }}
QLineEdit[look="banner"]:focus, QLineEdit[look="side"]:focus {{ border-color: {brass}; }}
QLineEdit:disabled, QComboBox:disabled {{ color: {muted}; border-color: {line}; }}
QListView {{ background: transparent; border: none; outline: none; }}
QMenuBar {{ background: {side}; color: {side_muted}; }}
QMenuBar::item {{ padding: {p3}px {p10}px; background: transparent; }}
QMenuBar::item:selected {{ background: {side_raised}; color: {side_ink}; }}
QMenu {{ background: {card}; color: {ink}; border: 1px solid {edge}; padding: 4px; }}
QMenu::item {{ padding: {p3}px {p24}px {p3}px {p10}px; border-radius: 4px; }}
QMenu::item:selected {{ background: {accent}; color: {on_accent}; }}
QMenu::item:disabled {{ color: {edge}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px 6px; }}
QToolTip {{ background: {side}; color: {side_ink}; border: 1px solid {edge}; padding: {p3}px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {edge}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
"""


def apply_theme(dark: bool, scale: float = 1.0) -> None:
    """Colors change at once everywhere. Widgets made before a change of scale keep their size."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    load_fonts()
    colors.set_dark(dark)
    set_scale(scale)
    palette = QPalette(color("card"), color("page"))
    for tone, roles in _PALETTE.items():
        for role in roles.split():
            palette.setColor(QPalette.ColorRole[role], color(tone))
    app.setPalette(palette)
    app.setFont(font("body"))
    names: dict[str, object] = {tone: color(tone).name() for tone in TONES}
    app.setStyleSheet(_SHEET.format_map(names | {f"p{n}": px(n) for n in (3, 6, 10, 24)}))
    for widget in app.allWidgets():
        if isinstance(widget, Label):
            widget.recolor()
        QWidget.update(widget)  # item views hide the plain form
