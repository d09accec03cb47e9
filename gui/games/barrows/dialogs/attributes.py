"""The wizard's six rolls, placed in any order."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.games.barrows.content import ATTRIBUTES
from bedroll.core.games.barrows.creation.drafts import describe_score, read_score
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import as_icon
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.forms.questions import Questions
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.layout import STRETCH, Grid, Surface, column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.wizard.dice_entry import RollField


class _Score(Surface):
    def __init__(self, live: LiveForm, question: Question) -> None:
        self._live = live
        self._question = question._replace(value=None)
        self._modifier = Label("", "number")
        self._error = Label("", "small_strong", "bad", wrap=True)
        self._field = RollField(f"{question.label} roll", self._error, question.hint)
        self._field.setFixedWidth(px(52))
        self._roll = FormOffers(live.take, wrap=False)
        self._swap = FormOffers(live.take, wrap=False)
        self._note = Label(question.note, "small", "muted", wrap=True)
        head = row(Label(question.label, "heading"), STRETCH, self._modifier)
        foot = row(self._field, self._roll, STRETCH, self._swap, gap=4)
        super().__init__(
            column(head, self._note, STRETCH, foot, self._error, gap=3, margins=(10, 4, 10, 10))
        )
        typing = Autosave(self, self._read, timed=False)
        self._field.textEdited.connect(typing.typed)
        self._field.textEdited.connect(self._show_reading)
        self._field.editingFinished.connect(typing.finish)

    def _show_reading(self, text: str) -> None:
        """It stands in for the attribute's uses, so that nothing moves."""
        try:
            self._note.say(describe_score(read_score(text)), "accent")
        except Refused:
            self._note.say(self._question.note, "muted")

    def _read(self) -> None:
        self._note.say(self._question.note, "muted")
        try:
            read_score(self._field.text())
        except Refused as refusal:
            self._error.say(str(refusal))
        else:
            self._error.say("")
            self._live.answer(self._question.argument, self._field.text())

    def show_state(self, question: Question) -> None:
        if question.value != self._question.value:
            self._field.setText(question.value)
            self._error.say("")
        self._question = question
        roll, swap = question.offers
        self._roll.show_offers(
            [as_icon(roll._replace(label=roll.list_label))._replace(style="plain")]
        )
        self._swap.show_offers([swap._replace(style="plain", on=None)])
        self._modifier.say(question.aside or "–", "ink" if question.aside else "muted")
        self.fill, self.border = ("accent_soft", "accent") if swap.on else ("card", "line")
        self.update()


class AttributesPage(QWidget):
    def __init__(self, live: LiveForm) -> None:
        super().__init__()
        self._live = live
        self._scores = [_Score(live, one) for one in live.form.questions[: len(ATTRIBUTES)]]
        self._roll = FormOffers(live.take, wrap=False, small=False)
        self._hint = Label("", "small", "muted", wrap=True)
        self._points = Questions(live.answer, lambda: None, live.take)
        head = row(self._roll, (self._hint, 1), gap=12)
        grid = Grid(self._scores, width=190, most=3)
        self.setLayout(column(head, grid, self._points, STRETCH, gap=10))

    def show_state(self, form: Form) -> None:
        for tile, question in zip(self._scores, form.questions, strict=False):
            tile.show_state(question)
        self._roll.show_offers(form.offers)
        self._hint.say(form.preview[0].text)
        points = form._replace(questions=form.questions[len(ATTRIBUTES) :])
        self._points.show_state(points, self._live.answers)
