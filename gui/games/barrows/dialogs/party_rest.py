"""The party's rest, with a card for each hero's questions."""

from functools import partial
from itertools import groupby
from typing import Any

from bedroll.core.base.text import shorten
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.forms.questions import Questions
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.choices import Check, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Elided, Label, set_shown


class _Sleeper(Surface):
    def __init__(self, live: LiveForm, rests: Question, reroll: Question) -> None:
        self._live = live
        self._rests = Check(shorten(rests.heading, 40), partial(live.answer, rests.argument))
        self._rests.setAccessibleName(rests.label)
        self._reroll = Segmented(reroll.label, reroll.pairs, partial(live.answer, reroll.argument))
        self._hp = Label("", "strong")
        self._odds = Elided("", "small", "muted")
        self._company = Questions(live.answer, lambda: None, live.take)
        top = row(self._rests, STRETCH, self._hp, self._reroll)
        under = column(self._odds, self._company, gap=2, margins=(24, 0, 0, 0))
        super().__init__(column(top, under, gap=0, margins=(8, 4, 6, 6)))

    def show_state(self, form: Form) -> None:
        rests, reroll, *company = form.questions
        self._rests.setChecked(rests.value)
        self._reroll.show_state(reroll.value)
        self._company.show_state(form._replace(questions=company), self._live.answers)
        self._reroll.setEnabled(rests.value)
        self._company.setEnabled(rests.value)
        self._hp.setText(rests.aside)
        self._odds.say(reroll.note, reroll.mood or "muted")


class PartyRestDialog(Dialog):
    def __init__(self, context: SheetContext[Any], opened: OpenForm) -> None:
        form = opened.form
        super().__init__(context.front, form.title, form.intro, width=620)
        self._live = live = LiveForm(self, opened, context, self._show)
        self._before = Questions(live.answer, lambda: None, live.take)
        self._sleepers: dict[str, _Sleeper] = {}
        self._rows = column(gap=4)
        self._more = FormOffers(live.take)
        self._after = Questions(live.answer, lambda: None, live.take)
        self.add(self._before, self._rows, self._more, self._after, STRETCH)
        why = FormOffers(live.take, wrap=False, small=False)
        why.show_offers(form.footer)
        self.footer.insertWidget(0, why)
        self.add_cancel()
        self.add_button(form.button, live.press, primary=True)
        self._show(form)
        self.open()

    def _show(self, form: Form) -> None:
        whose = groupby(form.questions[2:], lambda one: one.argument.rpartition(" ")[0])
        parts = {id: form._replace(questions=list(questions)) for id, questions in whose}
        self._before.show_state(form._replace(questions=form.questions[:2]), self._live.answers)
        self._after.show_state(parts.pop(""), self._live.answers)
        for id, part in parts.items():
            if id not in self._sleepers:
                self._sleepers[id] = _Sleeper(self._live, *part.questions[:2])
                self._rows.addWidget(self._sleepers[id])
            self._sleepers[id].show_state(part)
        for id, sleeper in self._sleepers.items():
            set_shown(sleeper, id in parts)
        self._more.show_offers(form.offers)
