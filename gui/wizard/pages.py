"""The usual drawings of a wizard's step: plain questions, or a card for each roll."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.dice import Faces, write_throw
from bedroll.core.views.forms import AskedDice, Form, Question
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers, Preview
from bedroll.gui.forms.questions import Questions
from bedroll.gui.widgets.layout import STRETCH, Shows, Surface, column, row
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.wizard.dice_entry import DiceEntry


class _RollCard(Surface):
    """One roll, with what it comes to large beside it."""

    def __init__(self, live: LiveForm, question: Question) -> None:
        self._live = live
        self._argument = question.argument
        self._dice = dice = question.dice or AskedDice(1)
        why = question.label.lower()
        self._entry = DiceEntry(
            why, dice.number, dice.sides, self._threw, total_only=dice.total_only
        )
        self._note = Label("", "small", "muted", wrap=True)
        self._result = Label("", "number")
        self._offers = FormOffers(live.take, wrap=False)
        head = row(Label(question.label, "heading"), (self._note, 1), self._offers, gap=10)
        left = column(head, self._entry, gap=4)
        super().__init__(row((left, 1), self._result, gap=14, margins=(12, 7, 16, 10)))

    def _threw(self, faces: Faces) -> None:
        is_total = len(faces) < self._dice.number
        self._live.answer(self._argument, ("=" if is_total else "") + write_throw(faces))

    def show_state(self, question: Question) -> None:
        self._dice = dice = question.dice or self._dice
        self._entry.set_dice(dice.number, dice.sides)
        self._entry.show_state(dice.faces, dice.dropped)
        self._note.setText(question.note)
        self._result.say(question.aside or "–", "ink" if question.aside else "muted")
        self._offers.show_offers(question.offers[1:])


class _UsualPage(QWidget):
    """Rolls come first. The last panel of the preview is the wizard's own, and stands beside it."""

    def __init__(self, live: LiveForm) -> None:
        super().__init__()
        self._live = live
        self._cards: dict[str, _RollCard] = {}
        self._rolls = column(gap=8)
        self._questions = Questions(live.answer, lambda: None, live.take)
        self._offers = FormOffers(live.take)
        self._preview = Preview(live.take)
        parts = self._rolls, self._questions, self._offers, self._preview
        self.setLayout(column(*parts, STRETCH, gap=10))

    def show_state(self, form: Form) -> None:
        rolls = {one.argument: one for one in form.questions if one.dice}
        for argument, question in rolls.items():
            if argument not in self._cards:
                self._cards[argument] = _RollCard(self._live, question)
                self._rolls.addWidget(self._cards[argument])
            self._cards[argument].show_state(question)
        for argument, card in self._cards.items():
            set_shown(card, argument in rolls)
        others = [one for one in form.questions if not one.dice]
        self._questions.show_state(form._replace(questions=others), self._live.answers)
        self._offers.show_offers(form.offers)
        self._preview.show_state(form.preview[:-1])


def usual_page(live: LiveForm) -> Shows[Form]:
    return _UsualPage(live)
