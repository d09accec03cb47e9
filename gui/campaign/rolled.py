"""The result of a roll on a table or a page, with the foes and notes that it names."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import shorten
from bedroll.core.campaign.view.mentions import result_offers
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.live_part import PageButton
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, column, row
from bedroll.gui.widgets.text import Label, set_shown

_LONGEST = 900


class Rolled(Surface):
    def __init__(self, context: CampaignContext, take: Callable[[Offer, QWidget], object]) -> None:
        self._context = context
        self._audience = Label("", "caption", "accent")
        self._result = Label("", "strong", wrap=True)
        self._result.setAccessibleName("Rolled")
        self._offers = Rows(partial(PageButton, context, take), Flow(gap=4))
        words = column(self._audience, self._result, self._offers, gap=3)
        close = column(icon_button("x", "Put the result away", self.hide), STRETCH)
        layout = row((words, 1), close, margins=(12, 6, 6, 8))
        super().__init__(layout, "accent_soft", "accent", 8)
        self.hide()

    def show_latest(self, source: str, written: str) -> None:
        """The campaign's latest roll, which was made from this text of this record."""
        reader = self._context.reader
        for line in reader.library.journal(record=reader.id, kinds=("roll",), limit=1):
            self._audience.setText("In secret" if line.secret else "In the open")
            self._result.setText(shorten(line.text, _LONGEST))
            result = line.text.partition(": ")[2] or line.text
            is_gm = self._context.is_gm
            self._offers.show_state(result_offers(reader, result, source, written) if is_gm else [])
            set_shown(self, True)
