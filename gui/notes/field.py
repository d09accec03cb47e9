"""The field in which a note is written: it styles Markdown, completes links and follows them."""

import re
from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QRegularExpression, QStringListModel, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QCompleter

from bedroll.core.notes.links import LINK, Link, Links
from bedroll.gui.theme.colors import color
from bedroll.gui.theme.fonts import font, px
from bedroll.gui.theme.style import HasOwnPalette
from bedroll.gui.widgets.text_fields import NotesField

_OPEN_LINK = re.compile(r"\[\[([^\[\]|]{0,100})$")
_MOST_SUGGESTIONS = 50
_POPUP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)
_CONTROL = Qt.KeyboardModifier.ControlModifier

_STYLES = {
    "heading": QRegularExpression(r"^#{1,6} .*"),
    "italic": QRegularExpression(r"(?<![*\w])([*_])(?=[^\s*_])[^*_]{1,500}(?<=\S)\1(?![*\w])"),
    "bold": QRegularExpression(r"\*\*(?=\S).{1,500}?(?<=\S)\*\*"),
    "link": QRegularExpression(LINK.pattern),
    "mark": QRegularExpression(r"^\s{0,12}(#{1,6}|>|[-*+]|\d+\.) |\*\*|\[\[|\]\]"),
}


class _Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for style, pattern in _STYLES.items():
            matches = pattern.globalMatch(text)
            while matches.hasNext():
                match = matches.next()
                start = match.capturedStart()
                self.setFormat(start, match.capturedLength(), _styled(self.format(start), style))


def _styled(look: QTextCharFormat, style: str) -> QTextCharFormat:
    match style:
        case "heading":
            look.setFont(font("heading"))
        case "italic":
            look.setFontItalic(True)
        case "bold":
            look.setFontWeight(QFont.Weight.DemiBold)
        case "link":
            look.setFontUnderline(True)
            look.setForeground(color("accent"))
        case "mark":
            look.setFontUnderline(False)
            look.setForeground(color("muted"))
    return look


class LinkedField(HasOwnPalette, NotesField):
    """`on_text` gets the text as it is stored.

    A click on a link follows it. While the field is being typed in, that takes Ctrl too.
    """

    def __init__(
        self,
        name: str,
        on_text: Callable[[str], object],
        links: Callable[[], Links],
        follow: Callable[[Link], object],
        hint: str,
        lines: int = 3,
    ) -> None:
        super().__init__(name, lambda text: on_text(links().stored(text)), hint, "flat", lines)
        self.links, self.follow = links, follow
        self._writing = False
        self._highlighter = _Highlighter(self.document())
        self.recolor()
        self._titles = QStringListModel(self)
        self.setMouseTracking(True)  # Asking for the viewport would load every widget class.

    @cached_property
    def completer(self) -> QCompleter:
        """It takes longer to make than the field, and most fields are only read."""
        made = QCompleter(self._titles, self)
        made.setWidget(self)
        made.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        made.activated.connect(self._complete)
        made.popup().setAccessibleName("Notes to link to")
        made.popup().setFont(font("body"))
        return made

    def recolor(self) -> None:
        """Qt reports new styles as a change of text, which must not count as typing."""
        self._showing = True
        self._highlighter.rehighlight()
        self._showing = False

    def show_state(self, text: str, owner: str = "") -> None:
        """What was typed stays as it is while it still means the stored text."""
        links, typed = self.links(), self.text()
        super().show_state(typed if links.stored(typed) == text else links.editable(text), owner)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.completer.popup().isVisible() and event.key() in _POPUP_KEYS:
            event.ignore()
            return
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and _CONTROL in event.modifiers() and (link := self._at(self.textCursor())):
            self.follow(link)
            return
        self._writing = True
        super().keyPressEvent(event)
        if event.text() or self.completer.popup().isVisible():
            self._suggest()

    def _open_link(self) -> re.Match[str] | None:
        return _OPEN_LINK.search(_before(self.textCursor())[-110:])

    def _suggest(self) -> None:
        titles, links = [], self.links()
        if started := self._open_link():
            titles = list(map(links.typed, links.starting(started[1], _MOST_SUGGESTIONS)))
        popup = self.completer.popup()
        if not titles:
            popup.hide()
            return
        self._titles.setStringList(titles)
        place = self.cursorRect()
        place.setWidth(px(240))
        self.completer.complete(place)
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _complete(self, title: str) -> None:
        if started := self._open_link():
            cursor = self.textCursor()
            typed = len(started[1].encode("utf-16-le")) // 2  # As Qt counts.
            cursor.setPosition(cursor.position() - typed, QTextCursor.MoveMode.KeepAnchor)
            rest = cursor.block().text()[len(_before(self.textCursor())) :]
            cursor.insertText(title if rest.startswith(("]]", "|")) else f"{title}]]")
            self.setTextCursor(cursor)

    def _at(self, cursor: QTextCursor) -> Link | None:
        place = len(_before(cursor))
        inside = (one for one in LINK.finditer(cursor.block().text()) if one.end() > place)
        found = next(inside, None)
        return self.links().read(found) if found and found.start() < place else None

    def _clickable(self, event: QMouseEvent) -> Link | None:
        if self._writing and self.hasFocus() and _CONTROL not in event.modifiers():
            return None
        return self._at(self.cursorForPosition(event.position().toPoint()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        shapes = Qt.CursorShape
        on_link = self._clickable(event)
        self.viewport().setCursor(shapes.PointingHandCursor if on_link else shapes.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        link = None if self.textCursor().hasSelection() else self._clickable(event)
        self._writing = link is None
        if link and event.button() == Qt.MouseButton.LeftButton:
            self.follow(link)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The list of titles takes the focus in mid-word, which ends no typing."""
        if not self.completer.popup().isVisible():
            self._writing = False
            super().focusOutEvent(event)


def _before(cursor: QTextCursor) -> str:
    """The text from the start of the cursor's paragraph."""
    selecting = QTextCursor(cursor)
    selecting.clearSelection()
    selecting.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return selecting.selectedText()
