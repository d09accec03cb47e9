"""A line of the weapons, spells or skills: its roll buttons and its menu."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from bedroll.gui.widgets.buttons import Act, Button, MenuEntry, menu_button
from bedroll.gui.widgets.chips import Chip
from bedroll.gui.widgets.layout import column, row
from bedroll.gui.widgets.stats import RollFace, RollRow
from bedroll.gui.widgets.text import Elided, set_shown, tip


class Press(NamedTuple):
    face: RollFace
    name: str
    roll: Act
    about: Callable[[], str]


class Line(NamedTuple):
    """One roll or two side by side, perhaps a button that readies it again, and a menu."""

    name: str
    presses: tuple[Press, ...]
    menu: Callable[[], Iterable[MenuEntry]]
    ready: Chip | None = None
    caption: str = ""


def halves(presses: Sequence[Press], titles: Sequence[str]) -> tuple[Press, ...]:
    """Two rolls cut down to share a line."""
    return tuple(
        press._replace(face=_half(press.face, title))
        for press, title in zip(presses, titles, strict=True)
    )


def _half(face: RollFace, title: str) -> RollFace:
    note = face.note.removeprefix("hit ")
    return face._replace(title=title, value="", detail=face.value, note=note, icon="")


class _Button(RollRow):
    def __init__(self) -> None:
        super().__init__(lambda: self.press.roll())
        tip(self, lambda: self.press.about())

    def show_press(self, press: Press) -> None:
        self.press = press
        self.show_state(press.face)
        self.setAccessibleName(f"Roll {press.name}")


class LineRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[_Button] = []
        self._ready: Button | None = None
        self._more = menu_button("More", lambda: self._line.menu())
        self._row = row(self._more, gap=3)
        self._caption: Elided | None = None
        self._column = column(self._row, gap=1)
        self.setLayout(self._column)

    def show_state(self, line: Line) -> None:
        self._line = line
        while len(self._buttons) < len(line.presses):
            self._buttons.append(_Button())
            self._row.insertWidget(len(self._buttons) - 1, self._buttons[-1], 1)
        for place, button in enumerate(self._buttons):
            if place < len(line.presses):
                button.show_press(line.presses[place])
            set_shown(button, place < len(line.presses))
        self._more.setAccessibleName(f"More for {line.name}")
        self._show_ready(line.ready)
        self._show_caption(line.caption)

    def _show_ready(self, ready: Chip | None) -> None:
        if ready:
            if not self._ready:
                self._ready = Button("", self._make_ready, small=True)
                self._row.insertWidget(self._row.count() - 1, self._ready)
            self._ready.set_label(ready.label)
            self._ready.setAccessibleName(ready.name)
            tip(self._ready, ready.about)
        if self._ready:
            set_shown(self._ready, ready is not None)

    def _show_caption(self, caption: str) -> None:
        if caption and not self._caption:
            self._caption = Elided("", "small", "muted")
            self._column.insertWidget(0, self._caption)
        if self._caption:
            self._caption.setText(caption)
            set_shown(self._caption, bool(caption))

    def _make_ready(self) -> None:
        if (ready := self._line.ready) and ready.act:
            self._buttons[0].setFocus()
            ready.act()
