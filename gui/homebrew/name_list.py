"""The control for a field that lists other entries by name, such as a class's skills."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import removed
from bedroll.core.base.text import shorten
from bedroll.core.content.packs import PackEntry
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.lists import ListItem, Picker

Names = tuple[str, ...]


class NameList(QWidget):
    """The names, in the order of picking, and a button that offers `entries` to pick from."""

    def __init__(
        self,
        title: str,
        entries: Callable[[], Sequence[PackEntry]],
        on_change: Callable[[Names], object],
    ) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self._title, self._entries, self._on_change = title, entries, on_change
        self._names: Names = ()
        self._chips = Chips()
        add = Button("Pick…", self._open_picker, "plus", "link")
        add.setAccessibleName(f"Pick {title.lower()}")
        self.setLayout(column(row(add, STRETCH), self._chips, gap=2))

    def show_state(self, names: Names) -> None:
        self._names = names
        self._chips.show_state(
            Chip(name, partial(self._on_change, removed(names, place)), "x", name=f"Remove {name}")
            for place, name in enumerate(names)
        )

    def _open_picker(self) -> None:
        """An entry that is sold under several names is offered under each."""
        intro = "Click to tick or untick. They keep the order in which they are ticked."
        dialog = Dialog(self, self._title, intro, width=520, height=520, scroll=False)
        details = {
            name: entry.facts() or shorten(entry.text, 200)
            for entry in self._entries()
            for name in entry.names
        }

        def show() -> None:
            icons = {True: "square-check-big", False: "square"}
            picker.show_state(
                [
                    ListItem(name, name, detail, icon=icons[name in self._names])
                    for name, detail in details.items()
                ]
            )

        def toggle(name: str) -> None:
            others = tuple(one for one in self._names if one != name)
            self._on_change(others if name in self._names else (*others, name))
            show()

        picker: Picker[str] = Picker(f"{self._title} to pick", on_open=toggle)
        picker.list.clicked.connect(picker.list.open_current)
        show()
        dialog.add((picker, 1))
        dialog.add_button("Done", primary=True)
        dialog.open()
