"""What the library's screens share."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column
from bedroll.gui.widgets.text import Label

_MOST_DIFFERENCES = 60
_ICONS = {"character": "user", "campaign": "tent", "pack": "package"}


def icon_of(kind: str) -> str:
    return _ICONS.get(kind, "scroll-text")


class Differences(Surface):
    """A heading over a list of changes, which scrolls."""

    def __init__(self, *above: QWidget) -> None:
        self._heading = Label("", "small_strong", "muted", wrap=True)
        self._lines = Label(wrap=True)
        scroll = Scroll(column(*above, self._heading, self._lines, STRETCH, gap=4, margins=10))
        scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroll.setAccessibleName("Differences")
        super().__init__(column(scroll, margins=2))

    def show_state(self, heading: str, lines: Sequence[str] = ()) -> None:
        self._heading.say(heading)
        shown = [f"•  {line}" for line in lines[:_MOST_DIFFERENCES]]
        more = len(lines) - len(shown)
        self._lines.say("\n".join([*shown, f"…and {more:,} more"] if more else shown))
