"""The list beside the open page, and the ways of moving between pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from bedroll.core.base.record import Record
from bedroll.core.storage.library import Library
from bedroll.core.views.offers import Offer
from bedroll.gui.base.document import Document
from bedroll.gui.base.garbage import GarbageCollector
from bedroll.gui.base.page import Page
from bedroll.gui.base.settings import Settings
from bedroll.gui.shell.appearance import Appearance
from bedroll.gui.shell.library_commands import LibraryCommands
from bedroll.gui.shell.page_stack import PageStack
from bedroll.gui.shell.sidebar import Sidebar
from bedroll.gui.shell.status_bar import StatusBar
from bedroll.gui.shell.welcome import Welcome
from bedroll.gui.theme.fonts import font
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.field import handle_undo_keys
from bedroll.gui.widgets.focus import TabsInReadingOrder
from bedroll.gui.widgets.layout import boxed, column, row, settle_before_paint

_WATCH_MS = 500


class PagesWindow(TabsInReadingOrder, QMainWindow):
    page_opened = Signal(str)
    """The kind of its record."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.settings = Settings(library.folder)
        self.document = Document(library, self)
        self.library_commands = LibraryCommands(self.document, self)
        self.appearance = Appearance(self.settings, self)
        GarbageCollector(self)
        self._open_next = ""
        self._list_made_way = False
        self.document.own_dice = self.settings.get("own_dice", False)
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 400)
        self._place()
        self._build(self.settings.get("open", ""), self.settings.get("list", True))
        self.document.changed.connect(self._changed)
        self.document.opened.connect(self.open_record)
        self.document.undone.connect(self._show_undone)
        self.document.offered.connect(self._take)
        self.document.damaged.connect(self.library_commands.open_backups)
        self.document.room_wanted.connect(self._make_room)
        self.appearance.resized.connect(self._rebuild)
        watch = QTimer(self)
        watch.timeout.connect(self.catch_up)
        watch.start(_WATCH_MS)

    def _place(self) -> None:
        """Qt moves a remembered place back onto a screen that is still there."""
        if not self.restoreGeometry(self.settings.get("geometry", QByteArray())):
            self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() - QSize(0, 32)))

    def _build(self, open_id: str, with_list: bool) -> None:
        document = self.document
        self.menuBar().setFont(font("body"))  # left alone, it takes the desktop's
        self.page_stack = document.page_stack = PageStack(document)
        self.sidebar = Sidebar(document.library, self.open_record, self.library_commands)
        self.bar = StatusBar(document, self.set_own_dice, self.open_palette)
        right = column((self.page_stack, 1), self.bar, gap=0)
        self.setCentralWidget(boxed(row((self.sidebar, 1), (right, 4), gap=0)))
        self.sidebar.setVisible(with_list)
        self.sidebar.reload()
        self.open_record(open_id)
        self.sidebar.list.setFocus()

    def _rebuild(self) -> None:
        save_typing()
        self._make_room(False)
        self._build(self._open_id, not self.sidebar.isHidden())

    @property
    def page(self) -> Page[Any] | None:
        return self.page_stack.page

    @property
    def _open_id(self) -> str:
        return self.page_stack.entry.id if self.page_stack.entry else ""

    @property
    def _record(self) -> Record | None:
        return self.page.handle.state if self.page else None

    def open_record(self, id: str) -> None:
        """Show a character or campaign or, if that one is gone, the first there is.

        While a dialog is open about the record on show, this waits for it to close.
        """
        save_typing()
        library = self.document.library
        self._open_next = ""
        if self.page_stack.dialogs and id != self._open_id and library.entry(self._open_id):
            self._open_next = id
            self.page_stack.dialogs[0].finished.connect(self._open_soon)
            return
        entry = library.entry(id) or library.entry(self.sidebar.first())
        if entry:
            self.page_stack.show_record(entry)
            self.sidebar.mark(entry.id)
            self.page_opened.emit(entry.kind)
        else:
            self.page_stack.show_nothing(self._welcome)
        self._retitle()

    def _open_soon(self) -> None:
        """A dialog that has closed may still have its action to run, or another dialog to open."""
        QTimer.singleShot(0, self, self._open_waiting)

    def _open_waiting(self) -> None:
        if self._open_next:
            self.open_record(self._open_next)

    def _show_undone(self, ids: Sequence[str]) -> None:
        """Open what an undo changed, unless the open page shows it or a dialog is in front."""
        library = self.document.library
        entries = list(filter(None, map(library.entry, ids)))
        pages = [e.id if e.kind in ("character", "campaign") else e.campaign for e in entries]
        on_show = self._open_id in (*ids, *(entry.campaign for entry in entries))
        page = next(filter(None, pages), None)
        if page and not on_show and not QApplication.activeModalWidget():
            self.open_record(page)

    def _take(self, offer: Offer) -> None:
        if self.page:
            self.page.take(offer)

    def _retitle(self) -> None:
        entry = self.page_stack.entry
        # Qt reads "[*]" in a title as a placeholder, and a doubled one as itself.
        name = entry and entry.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} – Bedroll" if name else "Bedroll")

    def _welcome(self) -> QWidget:
        return Welcome(self.library_commands)

    def _changed(self, ids: frozenset[str] | None) -> None:
        self.sidebar.refresh(ids)
        self.bar.show_history()
        entry = self.document.library.entry(self._open_id)
        if entry is None and self.page is None and self.sidebar.first():
            # Whatever filled the empty library may be about to open a record of its choice.
            self._open_next = self.sidebar.first()
            self._open_soon()
        elif entry is None:
            self.open_record(self._open_next or self._open_id)
        elif ids is None or self.page is None or self.page.concerns(ids):
            self.page_stack.show_record(entry)
            self._retitle()

    def catch_up(self) -> None:
        """Show what the command line has changed, and note where we are in case of a crash."""
        if self.document.library.changed_elsewhere():
            self.document.changed.emit(None)
        self._remember()

    def _remember(self) -> None:
        self.settings.set("open", self._open_id)
        self.settings.set("list", self._list_made_way or not self.sidebar.isHidden())
        self.settings.set("own_dice", self.document.own_dice)
        self.settings.set("geometry", self.saveGeometry())

    def set_own_dice(self, own: bool) -> None:
        self.document.own_dice = own
        self.bar.dice.show_state(own)

    def step(self, by: int) -> None:
        ids = [item.key for item in self.sidebar.list.items]
        if ids:
            place = ids.index(self._open_id) + by if self._open_id in ids else 0
            self.open_record(ids[place % len(ids)])

    def _make_room(self, is_wanted: bool) -> None:
        """A list that the user has hidden stays so."""
        has_list = self._list_made_way or not self.sidebar.isHidden()
        self._list_made_way = has_list and is_wanted
        self.sidebar.setVisible(has_list and not is_wanted)

    def toggle_list(self) -> None:
        self._list_made_way = False
        self.sidebar.setVisible(self.sidebar.isHidden())

    def search(self) -> None:
        self.sidebar.show()
        self.sidebar.search.setFocus()
        self.sidebar.search.selectAll()

    def rename(self) -> None:
        if self.page:
            self.page.rename()

    def print_page(self) -> None:
        if self.page:
            self.page.open_printing()
        else:
            self.library_commands.print_blank()

    def open_palette(self) -> None:
        raise NotImplementedError

    def open_reference(self) -> None:
        from bedroll.gui.help.reference import Reference

        Reference(self, self.document.library, self._record).open()

    def event(self, event: QEvent) -> bool:
        settle_before_paint(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        handle_undo_keys(event, self.document.undo, self.document.redo)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.library_commands.take_files(_files(event.mimeData()), self._record)

    def closeEvent(self, event: QCloseEvent) -> None:
        save_typing()
        self.document.save_waiting_text()
        if self.document.unsaved:
            from bedroll.gui.library.unsaved import UnsavedDialog

            if not isinstance(self.document.front(), UnsavedDialog):
                UnsavedDialog(self.document, self, self.close).open()
            event.ignore()
        self._remember()
        self.settings.save()


def _files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
