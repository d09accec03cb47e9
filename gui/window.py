"""The main window: the list beside the open page."""

from typing import Any

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from bedroll.core.library.store import Library, Listed
from bedroll.gui.bar import Bar
from bedroll.gui.document import Document
from bedroll.gui.errands import Errands
from bedroll.gui.games import game_screens
from bedroll.gui.page import Page
from bedroll.gui.settings import Settings
from bedroll.gui.sidebar import Sidebar
from bedroll.gui.subject import Subject
from bedroll.gui.theme.style import apply_theme
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.focus import TabsInReadingOrder
from bedroll.gui.widgets.layout import boxed, column, row


class Window(TabsInReadingOrder, QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.settings = Settings(library.folder)
        self.document = Document(library, self)
        self.errands = Errands(self.document, self)
        self.page: Page[Any] | None = None
        self._pages: dict[tuple[str, str], Page[Any]] = {}
        self._shown: QWidget | None = None
        apply_theme(self.settings.get("theme", "") == "dark")
        self.menuBar().addMenu("&File")
        self.sidebar = Sidebar(library, self.open_record, self.errands.new_menu)
        self.bar = Bar(self.document, self.set_own_dice, lambda: None)
        self._stage = column(gap=0)
        right = column((self._stage, 1), self.bar, gap=0)
        self.setCentralWidget(boxed(row(self.sidebar, (right, 1), gap=0)))
        self.document.changed.connect(self._changed)
        self.document.opened.connect(self.open_record)
        self.sidebar.reload()
        self.bar.show_history()
        self.open_record(self.settings.get("open", ""))
        self.resize(1280, 720)

    def set_own_dice(self, own: bool) -> None:
        self.document.own_dice = own
        self.bar.dice.show_state(own)

    def open_record(self, id: str) -> None:
        save_typing()
        library, items = self.document.library, self.sidebar.list.items
        entry = library.entry(id) or (library.entry(items[0].key) if items else None)
        if entry is None:
            from bedroll.gui.welcome import Welcome

            self.page = None
            self._put(Welcome(self.errands))
            return
        page = self.page = self._page_for(entry)
        if page.subject.id != entry.id:
            page.subject.id = entry.id
            page.reset()
        page.show_state(page.subject.state)
        self._put(page)
        self.sidebar.list.select(entry.id)
        self.settings.set("open", entry.id)

    def _page_for(self, entry: Listed) -> Page[Any]:
        key = entry.kind, entry.game
        if key not in self._pages:
            subject: Subject[Any] = Subject(self.document, entry.id)
            if entry.kind == "campaign":
                from bedroll.gui.campaign.page import make_page

                self._pages[key] = make_page(subject)
            else:
                self._pages[key] = game_screens(entry.game, "sheet").make_page(subject)
        return self._pages[key]

    def _put(self, widget: QWidget) -> None:
        if widget is not self._shown:
            if self._shown:
                self._shown.hide()
            self._shown = widget
            self._stage.addWidget(widget)
            widget.show()

    def _changed(self, ids: frozenset[str] | None) -> None:
        self.sidebar.refresh(ids)
        self.bar.show_history()
        page = self.page
        if page is None or not self.document.library.entry(page.subject.id):
            self.open_record("")
        elif ids is None or page.concerns(ids):
            page.show_state(page.subject.state)

    def closeEvent(self, event: QCloseEvent) -> None:
        save_typing()
        self.settings.save()
