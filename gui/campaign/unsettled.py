"""Putting an open question, such as Last Breath, to the table before a heal ends it."""

from collections.abc import Callable
from functools import partial

from bedroll.core.campaign.view.rows import Unsettled
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, row
from bedroll.gui.widgets.text import Label


def settle_first(context: CampaignContext, asked: Unsettled, healed: Callable[[], object]) -> None:
    dialog = Dialog(context.front, asked.title, asked.intro, width=520)

    def answer(offer: Offer) -> None:
        dialog.accept()
        context.take(offer, then=healed)

    def button(offer: Offer) -> Button:
        made = Button(offer.label, partial(answer, offer), offer.icon, offer.style)
        made.setAccessibleName(offer.list_label)
        return made

    for words, settle in asked.questions:
        dialog.add(row((Label(words, "strong", wrap=True), 1), button(settle)))
    dialog.add(STRETCH)
    dialog.add_cancel()
    for offer in asked.ways_on:
        dialog.footer.addWidget(button(offer))
    dialog.open()
