"""A note set for reading."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QFrame, QTextBrowser

from bedroll.core.notes.links import Link, Links
from bedroll.core.notes.markdown import html
from bedroll.gui.theme.colors import color, text_palette
from bedroll.gui.theme.fonts import font, load_fallback_fonts, px
from bedroll.gui.theme.style import HasOwnPalette, apply_style


class ReadingView(HasOwnPalette, QTextBrowser):
    def __init__(self, name: str, follow: Callable[[Link], object]) -> None:
        super().__init__()
        self._follow, self._html = follow, ""
        self._links: list[Link] = []
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(font("body"))
        apply_style(self.verticalScrollBar(), "scrollbar")
        self.anchorClicked.connect(self._clicked)
        self.recolor()

    def recolor(self) -> None:
        palette, heading = text_palette("ink"), font("heading")
        palette.setColor(palette.ColorRole.Base, color("card", 0))
        self.setPalette(palette)
        self.document().setDefaultStyleSheet(
            f"a {{ color: {color('accent').name()} }}"
            f"p, ul, ol {{ margin-top: 0; margin-bottom: {px(8)}px }}"
            f"h1, h2, h3, h4, h5, h6 {{ font-family: '{heading.family()}'; margin-bottom: 2px }}"
            f"blockquote {{ color: {color('muted').name()}; margin-left: {px(16)}px }}"
            f"td, th {{ padding-right: {px(14)}px }} pre {{ white-space: pre-wrap }}"
        )
        self.document().setIndentWidth(px(20))
        self.setHtml(self._html)

    def show_text(self, text: str, links: Links) -> None:
        self._links = []
        if (shown := html(text, links, self._anchor)) != self._html:
            self._html = shown
            load_fallback_fonts(shown)
            self.setHtml(shown)

    def _anchor(self, link: Link) -> str:
        if not link.target:
            return escape(link.words)
        self._links.append(link)
        return f'<a href="#{len(self._links) - 1}">{escape(link.words)}</a>'

    def _clicked(self, address: QUrl) -> None:
        self._follow(self._links[int(address.fragment())])
