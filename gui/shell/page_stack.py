"""The place beside the list, which shows one page at a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QApplication, QWidget

from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Listed
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import game_ui
from bedroll.gui.base.page import Page
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.shell.unreadable import UnreadablePage
from bedroll.gui.widgets.layout import column
from bedroll.gui.widgets.record_area import RecordArea
from bedroll.gui.widgets.text import set_shown


class PageStack(RecordArea):
    """Pages are kept and reused, since making one takes far longer than filling it."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._pages: dict[tuple[str, str], Page[Any]] = {}
        self._shown: QWidget | None = None
        self._layout = column(gap=0)
        self.setLayout(self._layout)
        self.entry: Listed | None = None

    @property
    def page(self) -> Page[Any] | None:
        return self._shown if isinstance(self._shown, Page) else None

    def show_record(self, entry: Listed) -> None:
        self._move_to(entry)
        try:
            record = self._document.shown(entry.id)
        except Unreadable as error:
            if self.page:
                self._close_dialogs()
            self._put(UnreadablePage(self._document, entry, str(error)))
            return
        page = self._page_for(entry)
        if page.handle.id != entry.id:
            page.handle.id = entry.id
            page.reset()
        page.show_state(record)
        self._put(page)

    def show_nothing(self, welcome: Callable[[], QWidget]) -> None:
        if self.entry or not self._shown:
            self._move_to(None)
            self._put(welcome())

    def _move_to(self, entry: Listed | None) -> None:
        id = entry.id if entry else ""
        if id != self.record_id:
            self._close_dialogs()
        self.entry, self.record_id = entry, id

    def _close_dialogs(self) -> None:
        """Menus and dialogs act through the page, which is about to show something else."""
        self._document.moved_on.emit()
        while (popup := QApplication.activePopupWidget()) and popup.close():
            pass
        for dialog in self.dialogs[::-1]:
            dialog.dismiss()

    def _page_for(self, entry: Listed) -> Page[Any]:
        key = entry.kind, entry.game
        if key not in self._pages:
            handle: RecordHandle[Any] = RecordHandle(self._document, entry.id)
            if entry.kind == "campaign":
                from bedroll.gui.campaign.page import make_page

                self._pages[key] = make_page(handle)
            else:
                self._pages[key] = game_ui(entry.game).make_page(handle)
        return self._pages[key]

    def _put(self, widget: QWidget) -> None:
        if widget is self._shown:
            return
        if self._shown:
            self._shown.hide()
            if not self.page:
                self._shown.deleteLater()
        self._shown = widget
        if widget.parentWidget() is not self:
            self._layout.addWidget(widget)
        set_shown(widget, True)
