"""Drives the window as a user does: by what controls are called, with real clicks and keys."""

from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QScrollArea,
    QWidget,
)

from bedroll.core.base.games import game
from bedroll.core.base.record import Step
from bedroll.core.content.packs import builtin
from bedroll.core.storage.errors import Unavailable
from bedroll.core.storage.library import Library
from bedroll.gui.shell.window import Window
from bedroll.gui.widgets.layout import settle_layouts
from bedroll.gui.widgets.lists import ItemList

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def drop(player, path, on=None):
    """Drop a file or a folder on a widget, or in the middle of the page."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    at = on.mapTo(player.window, QPoint(9, 9)) if on else QPoint(600, 300)
    for event in (QDragEnterEvent(at, *how), QDropEvent(QPointF(at), *how)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    settle()


def random_character(id, name="", level=1, seed=1):
    character = game(id).random(builtin(game(id).pack), Random(seed), level)
    return character.but(name=name or character.name)


@contextmanager
def full_disk(library):
    with patch.object(library, "commit", side_effect=Unavailable("Not saved: the disk is full.")):
        yield


class Player:
    """Names are accessible names, looked for in the popup or dialog in front, else the window."""

    def __init__(self):
        self.clicks = 0
        self.start()

    def start(self):
        self.library = Library()
        self.window = Window(self.library)
        self.document = self.window.document
        self.window.show()
        self.window.activateWindow()
        settle()

    def quit(self):
        while (front := self.front) is not self.window:
            front.close()
            settle()
        self.document.discard_unsaved()
        self.window.close()
        self.window.deleteLater()
        settle()
        self.library.close()

    def restart(self):
        self.quit()
        self.start()

    def add(self, record):
        """Put a ready-made record in the library, and open it."""
        self.document.run(lambda: Step.create(record))
        self.document.opened.emit(record.id)
        settle()
        return record

    @property
    def state(self):
        """The open character or campaign, as it is saved."""
        return self.library.get(self.window.page.handle.id)

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def visible(self, kind=QWidget, within=None):
        root = within or self.front
        return [w for w in root.findChildren(kind) if w.isVisible() and w.window() is root.window()]

    def find_all(self, name, kind=QWidget, within=None):
        """Those with this name or, failing that, those whose name starts with it."""
        widgets = self.visible(kind, within)
        return [w for w in widgets if w.accessibleName() == name] or [
            w for w in widgets if w.accessibleName().startswith(name)
        ]

    def find(self, name, kind=QWidget, within=None):
        found = self.find_all(name, kind, within)
        names = sorted({w.accessibleName() for w in found or self.visible(kind, within)})
        assert len(found) == 1, f"{len(found)} controls are called {name!r}, among {names}"
        return found[0]

    def _control(self, name, within):
        if not isinstance(name, str):
            return name
        found = [w for w in self.find_all(name, within=within) if w.focusPolicy().value]
        return found[0] if len(found) == 1 else self.find(name, within=within)

    def click(self, name, within=None, keys=NO_KEYS):
        """Click a button, or an entry of the open menu."""
        self.clicks += 1
        if isinstance(menu := self.front, QMenu):
            texts = {
                a.text().replace("&&", "\0").replace("&", "").replace("\0", "&"): a
                for a in menu.actions()
            }
            starts = [action for text, action in texts.items() if text.startswith(name)]
            assert starts, f"no {name!r} in {list(texts)}"
            action = texts.get(name, starts[0])
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        else:
            button = self.find(name, QAbstractButton, within) if isinstance(name, str) else name
            assert button.isEnabled(), f"{name!r} is disabled"
            self._reveal(button)
            if button.focusPolicy().value & Qt.FocusPolicy.ClickFocus.value:
                button.setFocus(Qt.FocusReason.MouseFocusReason)
            QTest.mouseClick(button, LEFT, keys)
        settle()

    def double_click(self, name):
        """Through its window, so that the second click lands on whatever is then under it."""
        settle_layouts()
        button = self.find(name, QAbstractButton)
        window = button.window()
        at = button.mapTo(window, button.rect().center())
        QTest.mouseDClick(window.windowHandle(), LEFT, NO_KEYS, at)
        settle()

    def right_click(self, name, at=None):
        widget = self._control(name, None)
        at = at or widget.rect().center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, widget.mapToGlobal(at))
        QApplication.sendEvent(widget, event)
        settle()

    def _reveal(self, widget):
        settle_layouts()  # as they are whenever a user can see the window
        for scroll in widget.window().findChildren(QScrollArea):
            if scroll.isAncestorOf(widget):
                scroll.ensureWidgetVisible(widget)

    def type(self, name, text, enter=True, within=None):
        """Replace a field's text."""
        field = self._control(name, within)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        if str(text).isascii() and str(text).isprintable():
            QTest.keyClicks(field, str(text))
        else:
            QApplication.clipboard().setText(text)
            field.paste()
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
        settle()
        return field

    def dice(self, *throws):
        """Answer the prompt for dice rolled by hand, once for each throw: `dice("3 4", "6")`."""
        for throw in throws:
            self.type("Your dice", throw)

    def pick(self, name, text, double=False, within=None):
        """Click the row of a list, or the entry of a drop-down, that starts with `text`."""
        self.clicks += 1
        widget = self._control(name, within)
        if isinstance(widget, QComboBox):
            place = widget.findText(text, Qt.MatchFlag.MatchStartsWith)
            widget.showPopup()
            view = widget.view()
            assert place >= 0, f"no {text!r} in {name!r}"
            view.setCurrentIndex(view.model().index(place, 0))
            QTest.keyClick(view, Qt.Key.Key_Return)
        else:
            assert isinstance(widget, ItemList)
            titles = [item.title for item in widget.items]
            starts = [title for title in titles if title.startswith(text)]
            assert starts, f"no {text!r} in {titles}"
            index = widget.model().index(titles.index(text if text in titles else starts[0]), 0)
            widget.scrollTo(index)
            point = widget.visualRect(index).center()
            QTest.mouseClick(widget.viewport(), LEFT, pos=point)
            if double:
                QTest.mouseDClick(widget.viewport(), LEFT, pos=point)
        settle()

    def open(self, name):
        """Click a character or campaign in the list."""
        self.pick("Characters and campaigns", name)

    def press(self, keys):
        """Press keys, such as "Ctrl+Z", wherever the focus is."""
        QTest.keySequence(self.front.focusWidget() or self.front, keys)
        settle()

    def text(self, within=None):
        """All that can be read in front: labels, and the names and descriptions of controls."""
        words = []
        for widget in self.visible(within=within):
            words += [widget.accessibleName(), widget.accessibleDescription()]
            if isinstance(widget, QLabel):
                words.append(widget.text())
        return "\n".join(filter(None, words))

    def unnamed(self):
        """The controls in front that a screen reader has no name for."""
        reachable = Qt.FocusPolicy.TabFocus.value
        return [
            w
            for w in self.visible()
            if w.focusPolicy().value & reachable and not w.accessibleName()
        ]

    def screenshot(self, path):
        settle()
        self.front.grab().save(str(path))
