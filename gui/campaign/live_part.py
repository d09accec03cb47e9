"""One part of a live page: its text, with real buttons standing in the gaps left for them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

from markdown_it.token import Token
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QTextBlock,
    QTextCursor,
    QTextFragment,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from bedroll.core.campaign.view.live_text import LiveText
from bedroll.core.notes.links import Link
from bedroll.core.notes.markdown import NotePicture
from bedroll.core.notes.matches import spans
from bedroll.core.notes.page_parts import Part
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.notes.typeset import SetText
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme.colors import color
from bedroll.gui.theme.fonts import font, px

Lines = tuple[int, int]
"""A passage's first line, and the one after its last."""

_GAP = "gap"
_PORTRAIT = 220
_BELOW = 14
_BUTTONS = 230
"""The most room that a paragraph's buttons take."""
_SCROLLING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class PageActs(NamedTuple):
    """What the page does for its parts."""

    take: Callable[[Offer, QWidget], object]
    follow: Callable[[Link], object]
    look_at: Callable[[NotePicture], object]


class PageButton(OfferButton):
    """Its offer is taken by the page, which may have more to do afterwards."""

    def __init__(self, context: CampaignContext, take: Callable[[Offer, QWidget], object]) -> None:
        self._take = take
        super().__init__(context)

    def _pressed(self) -> None:
        self._take(self.offer, self)


class LivePart(SetText):
    pointed_at = Signal(object, QPoint)
    """This part, and where in it the pointer is."""
    menu_wanted = Signal(object, QPoint)

    def __init__(self, context: CampaignContext, acts: PageActs) -> None:
        super().__init__("Text of the page", context.library)
        self._context = context
        self._page = acts
        self._buttons: list[PageButton] = []
        self._used = 0
        self._width = 0
        self._starts: list[tuple[int, Lines]] = []
        """Where in the document each passage starts."""
        self.live: LiveText
        larger = QFont(font("body"))
        larger.setPixelSize(px(15))
        self.setFont(larger)
        self.document().setDocumentMargin(1)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.viewport().setMouseTracking(True)

    def show_part(self, live: LiveText, part: Part, width: int, portrait: str | None) -> int:
        """It gives the height that it needs."""
        self.live = live
        self._used = 0
        self._width = width
        self.start_again()
        self.setLineWrapColumnOrWidth(width)
        tokens = live.tokens(part)
        for token in tokens:
            if token.children:
                token.children = [*_marked(token), *map(self._drawn, token.children)]
        above = self._portrait(portrait, is_alone=not part.text.strip()) if portrait else ""
        if live.field == "gm_notes" and not part.line:
            above += '<p class="h4"><span class="comment">GM only</span></p>'
        self.show_tokens(tokens, self._link, self._picture, above)
        height = round(self.document().size().height()) + px(_BELOW)
        self.resize(width, height)
        self._place_buttons()
        return height

    def _drawn(self, token: Token) -> Token:
        offer: Offer | None = token.meta.get("offer")
        if token.meta.get("aside") and len(token.content) * px(6) > self._width - px(_BUTTONS):
            return _html(f"<br>{escape(token.content)}" if token.content else "")
        if offer is None:
            return token
        if token.type == "pressed":
            take = partial(self._page.take, offer, self)
            return _html(self.anchor(escape(token.content), take, offer.label, "dice"))
        if self._used == len(self._buttons):
            self._buttons.append(PageButton(self._context, self._page.take))
            self._buttons[-1].setParent(self.viewport())
        button = self._buttons[self._used]
        self._used += 1
        button.show_state(offer)
        button.resize(button.sizeHint())
        size = f'width="{button.width() + px(8)}" height="{button.height()}"'
        return _html(f'<img src="{_GAP}" {size} style="vertical-align: middle">')

    def _link(self, link: Link) -> str:
        if not (link.target or link.wanted or link.heading):
            return escape(link.words)
        about = "There is no such note yet. Click to make it." if link.wanted else ""
        follow = partial(self._page.follow, link)
        return self.anchor(escape(link.words), follow, about, "wanted" if link.wanted else "")

    def _picture(self, picture: NotePicture) -> str:
        image = self.picture(picture.key, self._width - px(34))
        caption = f'<span class="caption">{escape(picture.caption)}</span>'
        if not image:
            return f"<em>{escape(picture.caption or 'A picture')}</em>"
        look = self.anchor(image, partial(self._page.look_at, picture), "Click to look closer.")
        return f"{look}<br>{caption}" if picture.caption else look

    def _portrait(self, key: str, *, is_alone: bool) -> str:
        widest = self._width if is_alone else min(px(_PORTRAIT), self._width // 3)
        image = self.picture(key, widest, "" if is_alone else "right")
        look = partial(self._page.look_at, NotePicture(key, "", ""))
        return self.anchor(image, look, "Click to look closer.")

    def _fragments(self) -> Iterator[tuple[QTextBlock, QTextFragment]]:
        block = self.document().begin()
        while block.isValid():
            pieces = block.begin()
            while not pieces.atEnd():
                yield block, pieces.fragment()
                pieces += 1
            block = block.next()

    def _place_buttons(self) -> None:
        self._starts = []
        buttons = iter(self._buttons[: self._used])
        for block, piece in self._fragments():
            look = piece.charFormat()
            start = piece.position()
            for name in look.anchorNames():
                first, _, end = name.partition("-")
                self._starts.append((start, (int(first), int(end))))
            is_gap = look.isImageFormat() and look.toImageFormat().name() == _GAP
            for at in range(start, start + piece.length()) if is_gap else ():
                button = next(buttons)
                corner = self.document().documentLayout().blockBoundingRect(block).topLeft()
                line = block.layout().lineForTextPosition(at - block.position())
                top = corner.y() + line.y() + (line.height() - button.height()) / 2
                left = self.cursorRect(self._cursor(at)).left()
                button.move(left + (0 if button.label else px(4)), round(top))
                button.show()
        for button in self._buttons[self._used :]:
            button.hide()

    def _cursor(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor

    def passage_at(self, point: QPoint) -> tuple[Lines, int] | None:
        """The one at or above this point, and how far down the part it starts."""
        position = self.cursorForPosition(point).position()
        lines = next((one for start, one in reversed(self._starts) if start <= position), None)
        return (lines, self.top_of(lines[0])) if lines else None

    def _start_of(self, line: int) -> int:
        return next((start for start, lines in self._starts if lines[1] > line), 0)

    def top_of(self, line: int) -> int:
        return self.cursorRect(self._cursor(self._start_of(line))).top()

    def _matches(self, typed: str) -> Sequence[QTextCursor]:
        text = self.document().toRawText()
        found = []
        for span in spans(text, typed):
            start, end = (len(text[:place].encode("utf-16-le")) // 2 for place in span)
            cursor = self._cursor(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            found.append(cursor)
        return found

    def mark(self, typed: str) -> None:
        """Tint the words that were searched for."""
        marks = []
        for cursor in self._matches(typed):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor  # type: ignore[attr-defined,unused-ignore]
            mark.format.setBackground(color("brass", 0.6))  # type: ignore[attr-defined,unused-ignore]
            marks.append(mark)
        self.setExtraSelections(marks)

    def top_of_match(self, line: int, typed: str) -> int:
        """That of the first match from this line's passage on, which may be a long table."""
        start = self._start_of(line)
        found = next((one for one in self._matches(typed) if one.position() >= start), None)
        return self.cursorRect(found).top() if found else self.top_of(line)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.pointed_at.emit(self, event.position().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(self, event.pos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLLING_KEYS:
            event.ignore()
        else:
            super().keyPressEvent(event)


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)


def _marked(inline: Token) -> list[Token]:
    """An anchor that tells which lines the text came from."""
    lines = inline.meta.get("lines")
    return [_html(f'<a name="{lines[0]}-{lines[1]}"></a>')] if lines else []
