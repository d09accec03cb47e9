"""Looking closely at a note's picture, and choosing one."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from bedroll.core.files.user_files import read_file
from bedroll.core.storage import portraits
from bedroll.gui.base.document import Document
from bedroll.gui.base.long_job import run_long
from bedroll.gui.library.pickers import choose_files
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Act, icon_button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.text import Label

_STEP = 1.5
_CLOSEST = 3.0
"""Pixels of the screen for each of the picture's."""
_POLL_MS = 15
_ARROWS = {
    Qt.Key.Key_Left: (1, 0),
    Qt.Key.Key_Right: (-1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_DECODER = ThreadPoolExecutor(1, "pictures")


class _Pixels(QImage):
    """It keeps the bytes that it is drawn from, since a copy would hold up the window."""

    def __init__(self, pixels: bytes, width: int, height: int) -> None:
        super().__init__(pixels, width, height, QImage.Format.Format_RGBX8888)
        self._pixels = pixels


def _halvings(data: bytes) -> list[QImage]:
    """The picture, then each half of it. Qt's painter drops lines when it shrinks by more."""
    from bedroll.core.pictures import halvings

    return [_Pixels(*one) for one in halvings(data)]


class PictureView(QWidget):
    """The small copy shows at once, and the whole picture once a second thread has decoded it."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._key: str | None = None
        self._sizes: list[QImage] = []
        self._decoding: Future[list[QImage]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._take_whole)
        self.zoom = 1.0
        """How many times larger than it is when all of it is in view."""
        self._offset = QPointF()
        self._held = QPointF()
        self.setAccessibleName("Picture")
        self.setAccessibleDescription("Plus and minus zoom, the arrows move it, and 0 fits it.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setMinimumSize(px(120), px(120))

    def show_state(self, key: str | None) -> None:
        if key == self._key:
            return
        self._key = key
        library = self._document.library
        small = QImage.fromData((key and library.portrait(key)) or b"")
        self._sizes = [] if small.isNull() else [small]
        self._decoding = None
        if whole := key and portraits.whole(library.database, key):
            self._decoding = _DECODER.submit(_halvings, whole)
            self._timer.start(_POLL_MS)
        self.fit()

    @property
    def picture_size(self) -> QSize:
        """That of what is drawn now."""
        return self._sizes[0].size() if self._sizes else QSize()

    def _take_whole(self) -> None:
        if self._decoding and not self._decoding.done():
            return
        self._timer.stop()
        if self._decoding:
            self._sizes = self._document.attempt(self._decoding.result) or self._sizes
            self._decoding = None
            self.update()

    def fit(self) -> None:
        self.zoom = 1.0
        self._offset = QPointF()
        self.update()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        """What is at `around` stays there."""
        if not self._sizes:
            return
        fitted_width = max(1.0, self._place().width() / self.zoom)
        most = max(_STEP * _STEP, _CLOSEST * self._sizes[0].width() / fitted_width)
        zoom = min(most, max(1.0, self.zoom * factor))
        fixed = around - QRectF(self.rect()).center() if around else QPointF()
        self._offset = fixed + (self._offset - fixed) * (zoom / self.zoom)
        self.zoom = zoom
        self._move(QPointF())

    def _move(self, by: QPointF) -> None:
        if self._sizes:
            self._offset += by
            self._offset = self._place().center() - QRectF(self.rect()).center()
            self.update()

    def _place(self) -> QRectF:
        """Where it is drawn: never so far aside that an edge comes away from the view's."""
        room = QRectF(self.rect())
        size = (
            self._sizes[0].size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        place = QRectF(QPointF(), size * self.zoom)
        across = max(0.0, place.width() - room.width()) / 2
        down = max(0.0, place.height() - room.height()) / 2
        x = min(across, max(-across, self._offset.x()))
        y = min(down, max(-down, self._offset.y()))
        place.moveCenter(room.center() + QPointF(x, y))
        return place

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), "sunken", None)
            if not self._sizes:
                paint.icon(painter, self.rect(), "image-off", "muted", 28)
                return
            place = self._place()
            needed = place.width() * self.devicePixelRatioF()
            enough = [one for one in self._sizes if one.width() >= needed] or self._sizes[:1]
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(place, enough[-1])

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_STEP ** (event.angleDelta().y() / 240), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(event.position() - self._held)
        self._held = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()
        if self.zoom > 1:
            self.fit()
        else:
            self.zoom_by(_STEP * _STEP, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self._move(QPointF(*way) * px(80))
        elif event.text() in ("+", "=", "-"):
            self.zoom_by(1 / _STEP if event.text() == "-" else _STEP)
        elif event.text() == "0":
            self.fit()
        else:
            super().keyPressEvent(event)


def open_picture(
    document: Document,
    parent: QWidget,
    key: str,
    title: str = "",
    buttons: Sequence[tuple[str, Act]] = (),
) -> None:
    """A dialog nearly as large as the window. Each of `buttons` closes it, and then acts."""
    dialog = Dialog(parent, title or "Picture", width=640, height=480, scroll=False)
    view = PictureView(document)
    view.show_state(key)
    dialog.add_tools(
        icon_button("zoom-out", "Zoom out", lambda: view.zoom_by(1 / _STEP)),
        icon_button("zoom-in", "Zoom in", lambda: view.zoom_by(_STEP)),
        icon_button("maximize", "Show all of it", view.fit),
    )
    dialog.add((view, 1))
    dialog.footer.insertWidget(0, Label("Scroll to zoom, and drag to move.", "small", "muted"))

    def closing(act: Act) -> Act:
        def close_and_act() -> None:
            dialog.accept()
            act()

        return close_and_act

    for text, act in buttons:
        dialog.add_button(text, closing(act))
    dialog.add_button("Close", primary=True)
    dialog.open()
    window = parent.window()
    dialog.resize(dialog.size().expandedTo(window.size() * 0.92))
    dialog.move(window.frameGeometry().center() - dialog.rect().center())
    view.setFocus()


def add_picture(document: Document, parent: QWidget, path: Path) -> str | None:
    """Put a file's picture in the library, and give its key. A refusal is told in the window."""
    from bedroll.core import pictures, portrait

    def prepared() -> portraits.Kept:
        return portraits.Kept.of(pictures.prepare(read_file(path, portrait.MAX_FILE), path.name))

    def kept() -> str:
        picture = run_long(parent, "Reading the picture", prepared)
        return portraits.keep(document.library.database, picture)

    return document.attempt(kept)


def choose_picture(document: Document, parent: QWidget, then: Callable[[str, str], object]) -> None:
    """`then` gets its key in the library, and the name of its file."""
    from bedroll.core.portrait import SUFFIXES

    def chosen(paths: list[Path]) -> None:
        if key := add_picture(document, parent, paths[0]):
            then(key, paths[0].name)

    patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
    choose_files(parent, "Choose a picture", f"Pictures ({patterns})", chosen, many=False)
