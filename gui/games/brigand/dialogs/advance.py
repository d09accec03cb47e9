"""The form of an advance, with its two rewards side by side."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.actions.advancing import GAINS
from bedroll.core.games.brigand.view.advance import DEED
from bedroll.core.views.forms import Form
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Row
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.games.brigand.dialogs.catalogue import Catalogue
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.theme.fonts import Role
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import DropDown, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, boxed, column, row
from bedroll.gui.widgets.layout import form as labelled
from bedroll.gui.widgets.number_fields import Stepper
from bedroll.gui.widgets.text import Callout, Label, set_shown
from bedroll.gui.widgets.unsent import submit_on_close


class _Line(QWidget):
    def __init__(self, context: SheetContext[Any], role: Role) -> None:
        super().__init__()
        self._title = Label("", role, wrap=True)
        self._detail = Label("", "small")
        self._offers = OfferButtons(context, wrap=False)
        self.setLayout(row((self._title, 1), self._detail, self._offers))

    def show_state(self, line: Row) -> None:
        self._title.setText(line.title)
        self._detail.setText(line.detail)
        self._offers.show_state(line.offers)


class AdvanceDialog(Dialog):
    def __init__(self, context: SheetContext[Any], opened: OpenForm) -> None:
        form = opened.form
        super().__init__(context.front, form.title, width=800, height=530)
        self._live = live = LiveForm(self, opened, context, self._show)
        self._due: DropDown[str] = DropDown(DEED, on_pick=partial(live.answer, "deed"))
        self._new_deed = boxed(row())
        self._story: Field | None = None
        self._catalogue: Catalogue | None = None
        self._log = Rows(partial(_Line, context, "small"), column(gap=0))
        self._log_title = Label("", "heading")
        rewards = row((self._hp_card(form), 1), (self._points_card(form, context), 3), gap=10)
        log = column(self._log_title, self._log, gap=0)
        self._page = boxed(column(self._due, self._new_deed, (rewards, 1), log, gap=10))
        self._warning = Callout()
        self._back = FormOffers(live.take, wrap=False, small=False)
        self._later = Button("", partial(self._press, 0), "bookmark")
        self.add((self._page, 1))
        self.add_over_buttons(self._warning)
        self.footer.insertWidget(0, self._later)
        self.footer.insertWidget(0, self._back)
        self.add_button("Close")
        self._show(form)
        self.open()

    def _hp_card(self, form: Form) -> Card:
        panel = form.preview[1]
        self._hp = Label("", "figure")
        roll = Button(form.buttons[-2].label, partial(self._press, -2), "dices", "primary")
        card = Card(panel.title, panel.icon)
        words = Label(panel.rows[0].detail, "small", "muted", wrap=True)
        card.add(self._hp, words, STRETCH, roll.wide())
        return card

    def _points_card(self, form: Form, context: SheetContext[Any]) -> Card:
        panel = form.preview[0]
        self._left = Label("", "small_strong")
        why = OfferButtons(context, wrap=False)
        why.show_state(panel.offers)
        self._scores = {}
        lines = []
        for gain in map(form.asked, GAINS):
            answer = partial(self._live.answer, gain.argument)
            stepper = Stepper(gain.label, answer, most=gain.most, digits=1, running=False)
            self._scores[gain.argument] = stepper, Label("", "strong")
            lines.append((gain.label, row(*self._scores[gain.argument], STRETCH)))
        self._changes = Rows(partial(_Line, context, "small_strong"), column(gap=2))
        self._bought = FormOffers(self._live.take)
        take = Button(form.button, partial(self._press, -1), "check", "primary")
        middle = row((labelled(*lines), 4), (column(self._changes, STRETCH), 4))
        card = Card(panel.title, panel.icon, [self._left, why])
        card.add((middle, 1), self._bought, take.wide())
        return card

    def _add_deed_fields(self, form: Form) -> None:
        kinds, story = form.asked("kind"), form.asked("text")
        pairs = [one[:2] for one in kinds.options]
        kind = Segmented(kinds.label, pairs, partial(self._live.answer, "kind"))
        kind.show_state(kinds.value)
        self._story = Field(story.label, story.hint)
        self._story.textChanged.connect(partial(self._live.answer, "text"))
        self._new_deed.layout().addWidget(boxed(row(kind, (self._story, 1))))
        self._later.set_label(form.buttons[0].label)
        submit_on_close(self._story, self._later)

    def _press(self, place: int) -> None:
        self.attempt(partial(self._live.press, self._live.form.buttons[place]))

    def accept(self) -> None:
        if self._story:
            self._story.setModified(False)
        super().accept()

    def _show(self, form: Form) -> None:
        is_shop = form.question("entry") is not None
        is_new = form.question("text") is not None
        self.title.setText(form.title)
        self.intro.say(form.intro)
        self._warning.say(" ".join(form.warnings))
        self._back.show_offers(form.footer)
        set_shown(self._page, not is_shop)
        set_shown(self._new_deed, is_new)
        set_shown(self._later, is_new)
        if is_new and not self._story:
            self._add_deed_fields(form)
        if is_shop and not self._catalogue:
            self._catalogue = Catalogue(form, self._live.take)
            self.add((self._catalogue, 1))
        if self._catalogue:
            set_shown(self._catalogue, is_shop)
        if self._catalogue and is_shop:
            self._catalogue.show_form(form)
        else:
            self._show_rewards(form)

    def _show_rewards(self, form: Form) -> None:
        points, hp, *log = form.preview
        if due := form.question("deed"):
            self._due.set_choices([one[:2] for one in due.options])
            self._due.show_state(due.value)
        set_shown(self._due, due is not None)
        self._hp.setText(hp.rows[0].title)
        self._left.setText(points.text)
        for argument, (stepper, label) in self._scores.items():
            gain = form.asked(argument)
            stepper.show_state(gain.value or 0)
            label.say(gain.note, "ink" if gain.value else "muted")
        self._changes.show_state(points.rows)
        self._bought.show_offers(points.footer)
        self._log_title.say(log[0].title if log else "")
        self._log.show_state(log[0].rows if log else ())
