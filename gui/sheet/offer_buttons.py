"""Buttons that draw offers, and take them when pressed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import shorten
from bedroll.core.views.offers import Offer
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import Rows, row
from bedroll.gui.widgets.text import tip


class OfferButton(Button):
    def __init__(self, context: SheetContext[Any], *, small: bool = True) -> None:
        super().__init__("", self._pressed, small=small, about=self._about)
        self._context, self.offer = context, Offer("")

    def nextCheckState(self) -> None:
        """A click only asks: the next offer says whether the switch is on."""

    def _about(self) -> str:
        offer = self.offer
        about = offer.tooltip or (offer.topic and term(self._context.handle, offer.topic)())
        name = (
            "" if offer.label or about.startswith(offer.accessible_name) else offer.accessible_name
        )
        return f"{name}\n{about}".strip()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.offer.menu:
            self._pressed()

    def _pressed(self) -> None:
        self._context.take(self.offer, self)

    def show_state(self, offer: Offer) -> None:
        old, self.offer = self.offer, offer
        if _looks(offer) == _looks(old):
            return
        self.setCheckable(offer.on is not None)
        self.setChecked(bool(offer.on))
        self.set_label(shorten(offer.label, 40), offer.icon, offer.style)
        self.setAccessibleName(offer.list_label)


class OfferButtons(Rows[Offer]):
    """With `wrap` off they keep to one line, as in the head of a card.

    When the button under the pointer goes, it stays greyed until the pointer leaves, so that a
    second click can't land on its neighbour.
    """

    def __init__(
        self, context: SheetContext[Any], *lead: QWidget, wrap: bool = True, small: bool = True
    ) -> None:
        layout = Flow(*lead, gap=4) if wrap else row(*lead, gap=4 if small else 2)
        super().__init__(partial(OfferButton, context, small=small), layout)
        self._offers: Sequence[Offer] = ()
        self._held: tuple[int, Offer] | None = None
        self.hide()

    def show_state(self, values: Sequence[Offer]) -> None:
        if (names := _names(values)) != _names(self._offers):
            self._hold(self._going(names))
        self._offers, shown = values, list(values)
        if self._held:
            place, gone = self._held
            shown.insert(place, gone)
        super().show_state(shown)

    def _hold(self, held: tuple[int, Offer] | None) -> None:
        for one, enabled in (self._held, True), (held, False):
            if one:
                self._widgets[one[0]].setEnabled(enabled)
        self._held = held

    def _going(self, names: list[str]) -> tuple[int, Offer] | None:
        """The offer under the pointer, if another that was here would take its place."""
        old = _names(self._values)
        for place, offer in enumerate(self._values[: len(names)]):
            if self._widgets[place].underMouse() and old[place] not in names:
                return (place, offer) if names[place] in old else None
        return None

    def leaveEvent(self, event: QEvent) -> None:
        if self._held:
            self._hold(None)
            self.show_state(self._offers)


def _looks(offer: Offer) -> tuple[object, ...]:
    return offer.label, offer.icon, offer.style, offer.accessible_name, offer.on


def _names(offers: Sequence[Offer]) -> list[str]:
    return [offer.list_label for offer in offers]


class OfferCheck(Check):
    """A switch as a tick box."""

    def __init__(self, context: SheetContext[Any]) -> None:
        super().__init__("", lambda _: context.take(self.offer), small=True)
        self.offer = Offer("")

    def show_state(self, offer: Offer) -> None:
        self.offer = offer
        self.set_label(offer.label)
        self.setChecked(bool(offer.on))
        tip(self, offer.tooltip)
