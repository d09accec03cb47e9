"""Steps on the left, the step's form in the middle, and the character so far on the right."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES
from bedroll.core.views.drafting import DRAFT
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer
from bedroll.core.views.wizard import STEP, DraftSummary, Wizard, WizardStep, wizard_form
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import BADGES
from bedroll.gui.forms.dialog import open_form
from bedroll.gui.forms.live_form import FormHost, LiveForm
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, Pressable, icon_button
from bedroll.gui.widgets.focus import first_stop
from bedroll.gui.widgets.keys import back_and_next
from bedroll.gui.widgets.layout import STRETCH, Scroll, Shows, Surface, column, row
from bedroll.gui.widgets.text import Icon, Label
from bedroll.gui.widgets.unsent import submit_typing
from bedroll.gui.wizard.dice_entry import RollField
from bedroll.gui.wizard.draft_dialog import DraftDialog, Then
from bedroll.gui.wizard.pages import usual_page

MakePage = Callable[[LiveForm], Shows[Form]]
_ROOM_FOR_STEPS = 800


class _StepButton(Pressable):
    def __init__(self, title: str, on_click: Callable[[], None]) -> None:
        super().__init__(f"Step: {title}", on_click)
        self._title = title
        self.mark = "circle"

    def sizeHint(self) -> QSize:
        return QSize(paint.text_width(self._title, "strong") + px(42), px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self.mark == "circle-dot"
        with paint.Painter(self) as painter:
            paint.box(painter, self.rect(), "side" if here else "side_raised" if self.hot else None)
            self.paint_focus(painter, "brass")
            paint.icon(painter, QRect(px(6), 0, px(20), self.height()), self.mark, "brass", 15)
            words = self.rect().adjusted(px(31), 0, 0, 0)
            paint.text(painter, words, self._title, "strong", "side_ink" if here else "side_muted")


class WizardDialog(DraftDialog[Any]):
    """`own_pages` are the widgets of the steps that the game draws by hand, by their keys."""

    def __init__(
        self,
        document: Document,
        parent: QWidget,
        wizard: Wizard[Any],
        own_pages: Mapping[str, MakePage],
        own_forms: Mapping[Any, Callable[[FormHost, OpenForm], object]] = MappingProxyType({}),
    ) -> None:
        self._wizard = wizard
        game_id = wizard.game
        title = GAMES[game_id].title
        size = {"width": 1120, "height": 670, "scroll": False}
        blank = self._wizard.blank()
        super().__init__(document, parent, f"New {title} character", game_id, blank, **size)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.document = document
        self.steps = self._wizard.steps
        self._own_pages = own_pages
        self._own_forms = own_forms
        self._pages: dict[str, tuple[Scroll, Shows[Form]]] = {}
        self._opened = OpenForm(Ask.new(wizard_form, wizard), self.viewer, self._kept_answers())
        self._live = LiveForm(self, self._opened, self, self._answered)
        self._links = [_StepButton(one.title, partial(self._go, one)) for one in self.steps]

        badge = BADGES[game_id]
        crest = column(Icon(badge.emblem, "brass", 28), gap=2, margins=(8, 6, 0, 10))
        crest.addWidget(Label(title, "subtitle", "side_ink", wrap=True))
        self._other_ways = column()
        rail = column(crest, *self._links, STRETCH, self._other_ways, gap=2, margins=10)
        self._rail = Surface(rail, badge.tone, None, radius=0)
        self.frame.insertWidget(0, self._rail)

        choose = self._live.form.footer[0]
        self.footer.insertWidget(0, Button(choose.label, self._choose, choose.icon))
        # On macOS a dialog has no title bar to close it by.
        self.add_tools(icon_button("x", "Close", self.reject))
        self._back = self.add_button("Back", partial(self._turn, lambda form: form.footer[1]))
        self._next = self.add_button("Next", self._go_on, primary=True)
        for keys, button in zip(back_and_next(), (self._back, self._next), strict=True):
            QShortcut(QKeySequence(keys), self).activated.connect(button.click)
        self.resume()

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.document.library)

    @property
    def step(self) -> WizardStep[Any]:
        return self.steps[self.place if self.place in range(len(self.steps)) else 0]

    def add_other_way(self, label: str, icon: str, make: Callable[[Then], object]) -> None:
        """A button that leaves the draft as it is, and makes a character without it."""

        def leave() -> None:
            self.reject()
            make(self.then)

        self._other_ways.addLayout(row(Button(label, leave, icon, "banner"), STRETCH))

    def take(self, offer: Offer, anchor: QWidget | None = None) -> None:
        """A form that the step opens over itself."""
        if offer.ask and (draw := self._own_forms.get(offer.ask.function)):
            draw(self, OpenForm(offer.ask, self.viewer))
        elif offer.ask:
            open_form(self, OpenForm(offer.ask, self.viewer), self)

    def on_history_keys(self, undo: object, redo: object) -> None:
        """A draft is outside the library's history."""

    def fit(self) -> None:
        """With large text the list of steps makes way. Back and Next still reach them all."""
        self._rail.setVisible(self.screen().availableSize().width() >= px(_ROOM_FOR_STEPS))
        self.frame.activate()
        super().fit()

    def focus_first(self) -> None:
        (first_stop(self._pages[self.step.key][0]) or self._next).setFocus()

    def tab_order(self) -> list[QWidget]:
        """The fields for rolls follow one another, so that rolls can be typed with Tab between."""
        stops = super().tab_order()
        rolls: list[QWidget] = [stop for stop in stops if isinstance(stop, RollField)]
        first = stops.index(rolls[0]) if rolls else 0
        return [*stops[:first], *rolls, *(stop for stop in stops[first:] if stop not in rolls)]

    def _kept_answers(self) -> dict[str, str]:
        return {DRAFT: self.draft.model_dump_json(), STEP: self.step.key}

    def _answered(self, form: Form) -> None:
        answers = self._live.answers
        self.draft = type(self.draft).model_validate_json(answers[DRAFT])
        self.place = [one.key for one in self.steps].index(answers[STEP])
        self.say("")
        self.save()

    def show_draft(self) -> DraftSummary:
        if not self._kept_answers().items() <= self._opened.answers.items():
            self._opened.answers = self._kept_answers()
            self._opened.refresh()
        form = self._live.form
        summary = self._wizard.summarize(self.draft)
        self._show_page(form)
        self.title.setText(form.title)
        self.intro.say(form.intro)
        if missing := [one for one in form.warnings if one not in summary.warnings]:
            self.say(" ".join(missing), "bad")
        route = [one.label for one in form.steps]
        for step, link in zip(self.steps, self._links, strict=True):
            done = step.key in self._pages and not step.missing(self.draft)
            link.mark = "circle-dot" if step is self.step else "circle-check" if done else "circle"
            link.setVisible(step.title in route)
            link.update()
        self._back.setEnabled(form.footer[1].action is not None)
        self._next.set_label(form.button or form.footer[2].label)
        return summary

    def _show_page(self, form: Form) -> None:
        key = self.step.key
        if key not in self._pages:
            page = self._own_pages.get(key, usual_page)(self._live)
            assert isinstance(page, QWidget)
            self._pages[key] = Scroll(column(page, margins=(0, 0, 4, 0))), page
            self.add((self._pages[key][0], 1))
        for one, (scroll, _) in self._pages.items():
            scroll.setVisible(one == key)
        self._pages[key][1].show_state(form)

    def _choose(self) -> None:
        save_typing()
        self._live.take(self._live.form.footer[0])

    def _go(self, step: WizardStep[Any]) -> None:
        self._turn(lambda form: next(one for one in form.steps if one.label == step.title))

    def _turn(self, offer_in: Callable[[Form], Offer]) -> None:
        """The offer is looked for once the last typing has changed the form."""
        save_typing()
        if submit_typing(self):
            self._live.take(offer_in(self._live.form))
            self.focus_first()

    def _go_on(self) -> None:
        if not submit_typing(self):
            return
        if command := self._live.form.command:
            self.make(command.value("character"))
        else:
            self._turn(lambda form: form.footer[2])
