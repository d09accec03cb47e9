"""A rest: keep HP or reroll it, chosen with the odds in view and before any dice show."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.forms import Form, FormButton, FormChoice
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.forms.questions import Questions
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Callout, Label


class _Chart(QWidget):
    """The chance of each HP total. Worse ones are hollow."""

    _way: FormChoice

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(76))

    def show_state(self, way: FormChoice) -> None:
        self._way = way
        self.setAccessibleName(f"{way.aside}. {way.detail}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bands = self._way.bands
        step = self.width() / len(bands)
        floor = self.height() - px(17)
        tallest = max(chance for _, chance in bands)
        every = ceil(px(24) / step)
        same = next((place for place, (mood, _) in enumerate(bands) if mood == "muted"), 0)
        with paint.Painter(self) as painter:
            for place, (mood, chance) in enumerate(bands):
                height = max(2, round(floor * chance / tallest))
                gap = min(step / 6, px(10))
                bar = QRectF(place * step + gap / 2, floor - height, step - gap, height)
                tone: Tone = "edge" if mood == "muted" else mood
                paint.box(painter, bar, "bad_soft" if mood == "bad" else tone, tone, 2)
                if (place - same) % every == 0:
                    foot = QRect(round((place + 0.5) * step) - px(14), floor, px(28), px(17))
                    hp = self._way.band_labels[place]
                    paint.text(painter, foot, hp, "small", "muted", paint.CENTER)


class _Reroll(Surface):
    """One place to reroll in, with its odds."""

    def __init__(self, way: FormChoice, button: Button) -> None:
        self._recipe = Label("", "figure", wrap=True)
        self._odds = Label(wrap=True)
        self._chart = _Chart()
        head = Label(way.keywords, "caption", "muted")
        parts = (head, self._recipe, self._odds, STRETCH, self._chart, button.wide())
        super().__init__(column(*parts, gap=4, margins=12))

    def show_state(self, way: FormChoice) -> None:
        self._recipe.setText(way.aside)
        self._odds.setText(way.detail)
        self._chart.show_state(way)


class RestDialog(Dialog):
    """Each way to rest is a button, and the form's own choice is the primary one."""

    def __init__(self, context: SheetContext[Hero], opened: OpenForm) -> None:
        super().__init__(context.front, opened.form.title, opened.form.intro, width=680)
        self._live = live = LiveForm(self, opened, context, self._show)
        self._ticks = Questions(live.answer, lambda: None, live.take)
        *rerolls, keep = opened.form.asked("hp").options
        self._ways = [Button("", partial(self._rest, one), one.icon) for one in rerolls]
        self._cards = [_Reroll(*pair) for pair in zip(rerolls, self._ways, strict=True)]
        self._stakes = Label("", "small", "muted", wrap=True)
        self._why = FormOffers(live.take, wrap=False)
        self._warning = Callout()
        cards = row(*((card, 1) for card in self._cards), gap=10)
        self.add(self._ticks, cards, row((self._stakes, 1), self._why), self._warning, STRETCH)
        self.add_cancel()
        self._ways.append(self.add_button("", partial(self._rest, keep)))
        self._show(opened.form)
        self.open()

    def _show(self, form: Form) -> None:
        *ticks, hp = form.questions
        self._ticks.show_state(form._replace(questions=ticks), self._live.answers)
        for card, way in zip(self._cards, hp.options, strict=False):
            card.show_state(way)
        for button, way in zip(self._ways, hp.options, strict=True):
            button.set_label(way.label, way.icon, "primary" if way.value == hp.value else "plain")
        self._stakes.setText(hp.note)
        self._why.show_offers(hp.offers)
        self._warning.say(" ".join(form.warnings))

    def _rest(self, way: FormChoice) -> None:
        self.attempt(partial(self._live.press, FormButton(way.label, {"hp": way.value})))
