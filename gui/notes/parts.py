"""What a campaign's notes and a notebook's pages are both built from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.base.text import shorten
from bedroll.core.notes.links import Link, Target
from bedroll.core.views.dialogs import ShowEntry
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.gui.base.document import Document
from bedroll.gui.notes.field import LinkedField
from bedroll.gui.notes.pictures import choose_picture, open_picture
from bedroll.gui.notes.reading import ReadingView
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, Pressable, show_menu
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import Card, Rows, row
from bedroll.gui.widgets.text import Label, Tip, tip
from bedroll.gui.widgets.text_fields import TextField

Follow = Callable[[Link], object]

LINKING = "Type [[ to link to another note."
WRITING = f"Markdown works here. {LINKING}"
_ICONS = {
    "character": "user",
    "goal": "target",
    "session": "calendar",
    "campaign": "tent",
    "plan": "notebook-pen",
}
_MOST_CHIPS = 12


class TitleField(TextField):
    def __init__(self, name: str, on_text: Callable[[str], object]) -> None:
        super().__init__(name, on_text, look="flat", role="subtitle", required=True)

    def type_over(self) -> None:
        """For something new, whose title is a stand-in."""
        self.setFocus()
        self.selectAll()


class LinkedText(Card):
    """A card with text that is written as Markdown, and can be shown set for reading."""

    def __init__(
        self, document: Document, title: str, icon: str, about: Tip, field: LinkedField
    ) -> None:
        self._document = document
        self._read = Button("Read", None, "book-open", "quiet", small=True, on_toggle=self._switch)
        self._read.setAccessibleName(f"Read {field.accessibleName()}")
        super().__init__(title, icon, (self._read,), about)
        self.field, self._text = field, ""
        self._view: ReadingView | None = None
        self.add((field, 1))

    def _switch(self, reading: bool) -> None:
        save_typing()
        self._read.setChecked(reading)
        if self._view is None:
            name = f"{self.field.accessibleName()}, to read"
            self._view = ReadingView(name, self._document, self.field.follow, writes=True)
            self._view.setMinimumHeight(self.field.minimumHeight())
            self._view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self.add((self._view, 1))
        going, coming = (self.field, self._view) if reading else (self._view, self.field)
        going.hide()
        coming.show()
        self.show_state(self._text)

    def show_state(self, text: str, owner: str = "") -> None:
        self._text = text
        self.field.show_state(text, owner)
        if self._view and self._read.isChecked():
            if text.strip():
                self._view.show_text(text, self.field.links())
            else:
                self._switch(False)


def open_target(document: Document, id: str, heading: str = "", words: str = "") -> None:
    """Bring up a character's sheet, or a campaign's entry at a heading or a search's words."""
    if entry := document.library.entry(id):
        is_entry = entry.kind != "character"
        document.opened.emit((is_entry and entry.campaign) or id)
        if is_entry:
            document.offered.emit(Offer("", OpenDialog(ShowEntry(id, heading, words))))


class _Chip(Button):
    def __init__(self, follow: Follow) -> None:
        super().__init__("", lambda: follow(Link(self._target.name, self._target)), kind="chip")

    def show_state(self, target: Target) -> None:
        self._target = target
        self.set_label(shorten(target.name, 28), _ICONS.get(target.kind, "sticky-note"))
        self.setAccessibleName(f"Linked from {target.name}")


class Backlinks(QWidget):
    """It takes no room while nothing links here."""

    def __init__(self, follow: Follow) -> None:
        super().__init__()
        self._label = Label("", "small", "muted")
        self._chips: Rows[Target] = Rows(lambda: _Chip(follow), Flow())
        self.setLayout(row(self._label, (self._chips, 1), margins=(4, 0, 0, 0)))

    def show_state(self, sources: Sequence[Target]) -> None:
        many = f" {len(sources):,}, such as" if len(sources) > _MOST_CHIPS else ""
        self._label.setText(f"Linked from{many}")
        self._chips.show_state(sources[:_MOST_CHIPS])
        self.setVisible(bool(sources))


class Picture(Pressable):
    """A note's picture, whole. `setter` gives what saves a key on the note that is open now."""

    def __init__(
        self, document: Document, side: int, setter: Callable[[], Callable[[str | None], object]]
    ) -> None:
        super().__init__("Picture", self._pressed)
        self._document, self._setter = document, setter
        self._key: str | None = None
        self._pixmap = QPixmap()
        self.setFixedSize(px(side), px(side))
        tip(self, "Choose a picture")

    def show_state(self, key: str | None) -> None:
        if key != self._key:
            self._key, self._pixmap = key, pixmap_of(self._document, key)
            self.update()

    def _pressed(self) -> None:
        set_key = self._setter()

        def choose() -> None:
            choose_picture(self._document, self, lambda key, _name: set_key(key))

        if key := self._key:
            look = ("Look closely", lambda: open_picture(self._document, self, key))
            remove = ("Remove the picture", lambda: set_key(None))
            show_menu(self, [look, ("Choose another picture…", choose), remove])
        else:
            choose()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), "accent_soft" if self.hot else "sunken", "line")
            if self._pixmap.isNull():
                paint.icon(painter, self.rect(), "image-plus", "muted", 22)
            else:
                draw_whole(painter, self.rect().adjusted(3, 3, -3, -3), self._pixmap)
            self.paint_focus(painter)


def pixmap_of(document: Document, key: str | None) -> QPixmap:
    pixmap = QPixmap()
    if data := key and document.library.portrait(key):
        pixmap.loadFromData(data)
    return pixmap


def draw_whole(painter: QPainter, room: QRect, pixmap: QPixmap) -> None:
    place = QRect(
        room.topLeft(), pixmap.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    place.moveCenter(room.center())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(place, pixmap)
