"""The campaign as the players will see it."""

from PySide6.QtGui import QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from bedroll.core.audience import TABLE
from bedroll.core.campaign.view.pages import page_rows, reading_page
from bedroll.core.notes.links import Link, Links, Target
from bedroll.gui.campaign.context import CampaignContext, as_items
from bedroll.gui.notes.parts import Backlinks, draw_whole, pixmap_of
from bedroll.gui.notes.reading import ReadingView
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import Surface, boxed, column, row
from bedroll.gui.widgets.lists import ItemList, SearchField
from bedroll.gui.widgets.text import Elided


class _WholePicture(QWidget):
    pixmap: QPixmap | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            draw_whole(painter, self.rect(), self.pixmap or QPixmap())


class PlayersView(Dialog):
    def __init__(self, context: CampaignContext, first: str) -> None:
        intro = (
            "This is all that their copy of the campaign holds, and the handouts on their phones."
        )
        super().__init__(
            context.front, "As the players see it", intro, width=940, height=600, scroll=False
        )
        self._context, self._document = context, context.document
        self._list: ItemList[str] = ItemList("Pages", self._show, empty="Players can’t read that.")
        self._search = SearchField("Search all that they can read", self._list)
        self._search.textChanged.connect(lambda: self._list_pages(self._list.current or ""))
        pages = boxed(column(self._search, (Surface(column(self._list, margins=4)), 1), gap=6))
        pages.setFixedWidth(px(260))
        self._name, self._about = Elided("", "subtitle"), Elided("", tone="muted")
        self._picture = _WholePicture()
        self._text = ReadingView("Page", context.document, self._follow, writes=False)
        self._backlinks = Backlinks(self._follow)
        body = row((self._text, 3), (self._picture, 2), margins=(0, 8, 0, 0))
        page = column(self._name, self._about, (body, 1), self._backlinks, gap=0, margins=12)
        self._page = boxed(page)
        self.add((row(pages, (Surface(column(self._page)), 1), gap=12), 1))
        self.add_button("Close", primary=True)
        self._list_pages(first)

    def _list_pages(self, wanted: str) -> None:
        items = as_items(page_rows(self._context.reader, TABLE, self._search.text()))
        self._list.show_state(items)
        self._page.setVisible(bool(items))
        if items:
            key = wanted if any(item.key == wanted for item in items) else items[0].key
            self._list.select(key)
            self._show(key)

    def _follow(self, link: Link) -> None:
        if link.target:
            self._search.clear()
            self._list_pages(link.target.id)

    def _show(self, key: str) -> None:
        reader, library = self._context.reader, self._document.library
        typed = self._search.text()
        if not (page := self._document.attempt(lambda: reading_page(reader, TABLE, key, typed))):
            return
        links, entry = Links(library, reader.id, TABLE), library.entry(key)
        self._name.setText(page.title)
        self._about.setText(page.subtitle)
        self._text.show_text(page.text, links)
        self._text.setVisible(bool(page.text.strip()) or not page.picture)
        self._picture.pixmap = pixmap_of(self._document, page.picture)
        self._picture.setVisible(bool(page.picture))
        self._picture.update()
        self._backlinks.show_state(links.to(Target(key, entry.kind, entry.name)) if entry else [])
