"""Drawing what a form's answers come to, and the offers that stand in a form."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.views.offers import Offer
from bedroll.core.views.parts import Panel, Row
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.layout import Rows, column, row
from bedroll.gui.widgets.text import Label

Take = Callable[[Offer, QWidget], object]


class FormOffers(Chips):
    def __init__(self, take: Take, *, wrap: bool = True, small: bool = True) -> None:
        super().__init__(wrap=wrap, small=small)
        self._take = take
        self._offers: list[Offer] = []

    def show_offers(self, offers: Iterable[Offer]) -> None:
        self._offers = list(offers)
        self.show_state(
            Chip(
                one.label,
                partial(self._pressed, place),
                icon=one.icon,
                about=one.tooltip,
                name=one.accessible_name,
                on=one.on,
                kind=one.style,
            )
            for place, one in enumerate(self._offers)
        )

    def _pressed(self, place: int) -> None:
        """Typing is saved first, which may put a newer offer in this one's place."""
        label = self._offers[place].list_label
        save_typing()
        fresh = self._offers[place : place + 1]
        if fresh and fresh[0].list_label == label:
            self._take(fresh[0], self)


class _PreviewRow(QWidget):
    def __init__(self, take: Take) -> None:
        super().__init__()
        self._title = Label("", "strong", wrap=True)
        self._value = Label("", "strong", "accent")
        self._detail = Label("", "small", "muted", wrap=True)
        self._offers = FormOffers(take)
        head = row((self._title, 1), self._value)
        self.setLayout(column(head, self._detail, self._offers, gap=1))

    def show_state(self, line: Row) -> None:
        self._title.say(line.title, "muted" if line.faded else "ink")
        self._value.say(line.value)
        self._detail.say("\n".join(filter(None, (line.detail, line.note))))
        self._offers.show_offers(filter(None, (line.offer, *line.offers)))


class _PreviewPanel(QWidget):
    def __init__(self, take: Take) -> None:
        super().__init__()
        self._title = Label("", "heading")
        self._text = Label(wrap=True)
        self._rows = Rows(partial(_PreviewRow, take), column(gap=6))
        self._offers = FormOffers(take)
        self.setLayout(column(self._title, self._text, self._rows, self._offers, gap=4))

    def show_state(self, panel: Panel) -> None:
        self._title.say(panel.title)
        self._text.say(panel.text)
        figures = [
            Row(one.label, str(one.tally.total), detail=one.tally.explain())
            for one in panel.figures
        ]
        self._rows.show_state([*figures, *panel.rows])
        self._offers.show_offers((*panel.offers, *panel.footer))


class Preview(Rows[Panel]):
    def __init__(self, take: Take) -> None:
        super().__init__(partial(_PreviewPanel, take), column(gap=12))
