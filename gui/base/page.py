"""What the window shows beside its list: a character's sheet, or a campaign."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from PySide6.QtWidgets import QWidget

from bedroll.core.base.record import R
from bedroll.core.views.offers import Offer, ShortCommand
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.widgets.buttons import MenuEntry
from bedroll.gui.widgets.name_field import NameField

WIDEST = 1500
"""On a wider page the cards stay in the middle, so that the eye need not travel."""


class PaletteEntry(NamedTuple):
    """Something that Ctrl+K can do."""

    title: str
    run: Callable[[], object]
    icon: str = "chevron-right"
    words: str = ""
    keys: str = ""


class Page(QWidget, Generic[R]):
    """One is made for each game and kind of record, and shows each such record in turn."""

    def __init__(self, handle: RecordHandle[R]) -> None:
        super().__init__()
        self.handle = handle

    def show_state(self, state: R) -> None:
        raise NotImplementedError

    def concerns(self, ids: frozenset[str]) -> bool:
        """Whether a change to these records can alter what the page shows."""
        return self.handle.id in ids

    def reset(self) -> None:
        """Another record is about to be shown: forget half-typed amounts."""

    def offers(self) -> Iterable[Offer | ShortCommand]:
        """All that Ctrl+K can do with the record, apart from its menu."""
        return ()

    def take(self, offer: Offer) -> None:
        raise NotImplementedError

    def menu(self) -> Iterable[MenuEntry]:
        """What the menu bar offers for this record. Ctrl+K offers it too."""
        return ()

    def open_printing(self) -> None:
        raise NotImplementedError

    def rename(self) -> None:
        if name := self.findChild(NameField):
            name.setFocus()
            name.selectAll()
