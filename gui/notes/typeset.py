"""Sets a note's Markdown in Qt's rich text, which has boxes only as tables."""

from collections.abc import Callable, Sequence
from html import escape

from markdown_it.token import Token
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser

from bedroll.core.base.comments import SECRET_KINDS
from bedroll.core.notes.links import Link
from bedroll.core.notes.markdown import NotePicture, render
from bedroll.core.storage.library import Library
from bedroll.gui.theme.colors import Tone, color, text_palette
from bedroll.gui.theme.fonts import font, load_fallback_fonts, px
from bedroll.gui.theme.style import HasOwnPalette, apply_style

_HEADINGS = (27, 23, 19, 17, 15, 15)
_BOXES: dict[str, tuple[Tone, Tone]] = {
    "quote": ("sunken", "brass"),
    "callout": ("accent_soft", "accent"),
    "warning": ("warn_soft", "warn"),
    "embed": ("card", "line"),
    "stats": ("sunken", "bad"),
}
"""The ground of each, and the rule at its left."""
_WARNINGS = ("warning", "caution", "attention", "danger", "failure", "trap", *SECRET_KINDS)
_TALLEST_PICTURE = 400
_FIT = Qt.AspectRatioMode.KeepAspectRatio


def _style_sheet() -> str:
    def tone(name: Tone) -> str:
        return color(name).name()

    serif = font("title").family()
    headings = "".join(
        f".h{level} {{ font-family: '{serif}'; font-weight: 700; font-size: {px(size)}px;"
        f" margin-top: {px(size - 5)}px; margin-bottom: {px(3)}px;"
        f" color: {tone('ink' if level < 3 else 'accent')} }}"
        for level, size in enumerate(_HEADINGS, 1)
    )
    boxes = "".join(
        f"td.{name} {{ background-color: {tone(ground)}; border: none;"
        f" border-left: {px(3)}px solid {tone(rule)}; padding: {px(8)}px {px(12)}px {px(6)}px }}"
        for name, (ground, rule) in _BOXES.items()
    )
    return (
        f"a {{ color: {tone('accent')} }} a.wanted {{ color: {tone('muted')} }}"
        f"a.dice {{ background-color: {tone('accent_soft')}; font-weight: 600;"
        " text-decoration: none }"
        f"p, li {{ line-height: {px(2)}px; -qt-line-height-type: line-distance }}"
        f"p, ul, ol {{ margin-top: 0; margin-bottom: {px(8)}px }} li {{ margin-bottom: 2px }}"
        f"table {{ border-collapse: collapse; margin-top: {px(8)}px; margin-bottom: {px(10)}px }}"
        f"td, th {{ padding: {px(3)}px {px(12)}px {px(3)}px {px(4)}px;"
        f" border-bottom: 1px solid {tone('line')} }}"
        f"th {{ text-align: left; font-weight: 600; border-bottom-color: {tone('edge')} }}"
        f"strong {{ font-weight: 600 }} pre {{ white-space: pre-wrap }}"
        f"code {{ font-size: {px(13)}px }}"
        f"ul.tasks {{ list-style-type: none; -qt-list-indent: 0 }}"
        f".comment {{ color: {tone('warn')} }}"
        f".properties, .tools, .caption {{ color: {tone('muted')}; font-size: {px(12)}px }}"
        f".properties {{ font-size: {px(13)}px; margin-bottom: {px(12)}px }}"
        f".properties strong {{ color: {tone('ink')} }}"
        f".tools {{ margin-bottom: {px(4)}px }}{headings}{boxes}"
    )


def _with_boxes(tokens: Sequence[Token]) -> Sequence[Token]:
    """Headings become paragraphs, since Qt keeps its own sizes for them."""
    for at, token in enumerate(tokens):
        if token.type in ("heading_open", "heading_close"):
            token.attrs = {"class": token.tag} if token.nesting > 0 else {}
            token.tag = "p"
        elif token.type == "bullet_list_open" and "task" in tokens[at + 1].meta and not token.level:
            token.attrSet("class", "tasks")
        elif token.type == "blockquote_open":
            kind = "warning" if token.meta.get("callout") in _WARNINGS else token.attrGet("class")
            token.type = "html_block"
            token.content = f'<table width="100%"><tr><td class="{kind or "quote"}">'
        elif token.type == "blockquote_close":
            token.type = "html_block"
            token.content = "</td></tr></table>"
    return tokens


class SetText(HasOwnPalette, QTextBrowser):
    """Text to read, in which each link and picture does what it was given."""

    def __init__(self, name: str, library: Library) -> None:
        super().__init__()
        self._library = library
        self._html = ""
        self._acts: list[Callable[[], object]] = []
        self._pictures: dict[str, QPixmap] = {}
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        apply_style(self.verticalScrollBar(), "scrollbar")
        self.setFont(font("body"))
        self.document().setIndentWidth(px(22))
        self.anchorClicked.connect(lambda address: self._acts[int(address.fragment())]())
        self.recolor()

    def recolor(self) -> None:
        self.setPalette(text_palette("ink"))
        self.document().setDefaultStyleSheet(_style_sheet())
        self.setHtml(self._html)

    def start_again(self) -> None:
        """Before the links and pictures of the next text are drawn."""
        self._acts = []

    def show_tokens(
        self,
        tokens: Sequence[Token],
        draw_link: Callable[[Link], str],
        draw_picture: Callable[[NotePicture], str],
        above: str = "",
    ) -> None:
        """`above` is HTML."""
        if (html := above + render(_with_boxes(tokens), draw_link, draw_picture)) != self._html:
            self._html = html
            self._pictures = {key: one for key, one in self._pictures.items() if key in html}
            load_fallback_fonts(html)
            self.setHtml(html)

    def anchor(self, html: str, act: Callable[[], object], about: str = "", kind: str = "") -> str:
        self._acts.append(act)
        title = f' title="{escape(escape(about))}"' if about else ""
        return f'<a href="#{len(self._acts) - 1}" class="{kind}"{title}>{html}</a>'

    def picture(self, key: str, widest: int, align: str = "") -> str:
        """An `img`, or nothing if the library lacks it. It is shrunk here, as Qt's text blurs."""
        whole = QPixmap()
        if not whole.loadFromData(self._library.portrait(key) or b""):
            return ""
        room = whole.size().boundedTo(whole.size().scaled(widest, px(_TALLEST_PICTURE), _FIT))
        name = f"{key}-{room.width()}"
        smooth = Qt.TransformationMode.SmoothTransformation
        self._pictures[name] = whole.scaled(room * self.devicePixelRatioF(), _FIT, smooth)
        size = f'width="{room.width()}" height="{room.height()}"'
        return f'<img src="{name}" {size} align="{align or "top"}">'

    def loadResource(self, type: int, name: QUrl | str) -> object:
        """Never a file. What is not one of its pictures is clear."""
        clear = QPixmap(1, 1)
        clear.fill(Qt.GlobalColor.transparent)
        is_image = type == QTextDocument.ResourceType.ImageResource.value
        return self._pictures.get(QUrl(name).toString(), clear) if is_image else None
