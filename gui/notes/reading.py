"""A short text set for reading, such as a notebook's page or what the players see."""

from collections.abc import Callable
from functools import partial
from html import escape

from bedroll.core.notes.links import Link, Links
from bedroll.core.notes.markdown import NotePicture, parse
from bedroll.gui.base.document import Document
from bedroll.gui.notes.pictures import open_picture
from bedroll.gui.notes.typeset import SetText
from bedroll.gui.theme.fonts import px

_WIDEST_PICTURE = 360


class ReadingView(SetText):
    def __init__(
        self, name: str, document: Document, follow: Callable[[Link], object], *, writes: bool
    ) -> None:
        """If it `writes`, a link to a note that there is not yet can be followed too."""
        super().__init__(name, document.library)
        self._document = document
        self._follow = follow
        self._writes = writes

    def show_text(self, text: str, links: Links) -> None:
        self.start_again()
        self.show_tokens(parse(text, links), self._link, self._picture)

    def _link(self, link: Link) -> str:
        if not (link.target or (link.wanted and self._writes)):
            return escape(link.words)
        kind = "wanted" if link.wanted else ""
        return self.anchor(escape(link.words), partial(self._follow, link), kind=kind)

    def _picture(self, picture: NotePicture) -> str:
        look = partial(open_picture, self._document, self, picture.key, picture.caption)
        image = self.picture(picture.key, px(_WIDEST_PICTURE))
        return self.anchor(image, look) if image else escape(picture.caption or "A picture")
