"""The step that spends three points."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout

from bedroll.core.base.model import removed
from bedroll.core.games.brigand.actions.advancing import POINTS
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.creation import drafts, random_choices
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.view.catalogue import browse, buy_name
from bedroll.core.games.brigand.view.compare import compare_form
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer
from bedroll.gui.forms.chips import Chips, put_back_chip
from bedroll.gui.games.brigand.dialogs.catalogue import Catalogue
from bedroll.gui.games.brigand.dialogs.compare import CompareDialog
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.wizard.frame import WizardStep


class PointsStep(WizardStep[Draft]):
    title = "Three points"
    intro = "Spend them on gear, skills, spells or attributes. All odds shown use your attributes."

    def build(self) -> QLayout:
        self._left = Label("", "strong")
        self._bought = Chips()
        self.document = self.wizard._document
        self._answers: dict[str, object] = {}
        self._hero = drafts.build(self.wizard.draft)
        self._catalogue = Catalogue(self._form(), self.take)
        compare = Button("Compare weapons", self._compare, "chart-bar-decreasing", "link")
        head = row(self._left, (self._bought, 1), column(compare))
        head.insertStretch(2)
        return column(head, (self._catalogue, 1), gap=6)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.document.library)

    def _form(self) -> Form:
        goods = {**self.wizard.content.goods_by_key(), **{name: name for name in ATTRIBUTES}}
        asking = Asking(self.viewer, self._answers)
        self._shown = browse(self._hero, asking, goods, "weapons", priced=True)
        return Form(
            "", None, self._shown.questions, "", preview=self._shown.preview(SetAnswers({}))
        )

    def take(self, offer: Offer, anchor: object = None) -> None:
        if self._shown.buy and offer.label:
            self.wizard.update_draft(partial(drafts.buy, bought=self._shown.buy))
        elif isinstance(offer.action, SetAnswers) and not callable(offer.action.answers):
            self._answers |= offer.action.answers
            self._catalogue.show_form(self._form())

    def _put_back(self, place: int) -> None:
        self.wizard.put("buys", removed(self.wizard.draft.buys, place))

    def _compare(self) -> None:
        CompareDialog(self, OpenForm(Ask.new(compare_form, self._hero), self.viewer))

    def show_state(self, draft: Draft) -> None:
        self._hero, left = drafts.build(draft), draft.points_left
        words = (
            f"{left} of {POINTS} points left" if left >= 0 else f"{-left} over the {POINTS} points"
        )
        self._left.say(words, "ink" if left >= 0 else "bad")
        self._bought.show_state(
            put_back_chip(buy_name(buy), partial(self._put_back, place))
            for place, buy in enumerate(draft.buys)
        )
        self._catalogue.show_form(self._form())

    def choose(self, draft: Draft, random: Random) -> Draft:
        """Spend what is left or, if nothing is, start again."""
        start = draft if draft.points_left > 0 else draft.but(buys=())
        return draft.but(buys=random_choices.random_buys(start, self.wizard.content, random))
