"""Steps on the left, the step in the middle, and the character taking shape on the right.

All choices live in one frozen draft, which the game defines, so Back loses nothing.
It is saved at each change, so give its new fields defaults.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import Model, new_id
from bedroll.core.base.record import Step
from bedroll.core.character import Character
from bedroll.core.storage.drafts import DraftFile
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import BADGES
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, Pressable, icon_button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.focus import first_stop
from bedroll.gui.widgets.keys import back_and_next
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column
from bedroll.gui.widgets.text import Icon, Label
from bedroll.gui.widgets.unsent import submit_typing
from bedroll.gui.wizard.dice_entry import RollField
from bedroll.gui.wizard.preview import DraftSummary, Preview

D = TypeVar("D", bound=Model)

_ROOM_FOR_STEPS = 800

Update = Callable[[Callable[[D], D]], None]
"""Changes the draft: `update(lambda draft: draft.but(race="Elf"))`."""


class WizardStep(Generic[D]):
    """A game subclasses this for each page. Widgets are built when the page is first seen."""

    title: str
    intro: str

    def build(self, update: Update[D]) -> QWidget:
        raise NotImplementedError

    def show_state(self, draft: D) -> None:
        raise NotImplementedError

    def choose(self, draft: D, random: Random) -> D:
        """What "Choose for me" does. It must work whatever earlier steps have left undone."""
        raise NotImplementedError

    def missing(self, draft: D) -> str:
        """What must still be done here before there can be a character at all."""
        return ""

    def applies(self, draft: D) -> bool:
        return True


class _StepButton(Pressable):
    def __init__(self, title: str, on_click: Callable[[], None]) -> None:
        super().__init__(f"Step: {title}", on_click)
        self._title, self.mark = title, "circle"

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


class Wizard(Dialog, Generic[D]):
    """It opens at the saved draft if there is one, and else at the blank `draft`.

    `portray` describes a draft, however unfinished. `finish` makes the character of one.
    """

    then: Callable[[str], object] | None = None
    """Is given the id of the character, once it is made."""

    def __init__(
        self,
        document: Document,
        parent: QWidget,
        game: str,
        draft: D,
        steps: Sequence[WizardStep[D]],
        portray: Callable[[D], DraftSummary],
        finish: Callable[[D], Character],
    ) -> None:
        title = GAMES[game].title
        super().__init__(parent, f"New {title} character", width=1120, height=670, scroll=False)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.draft, self.steps, self.step = draft, steps, steps[0]
        self._document, self._portray, self._finish = document, portray, finish
        self._blank = draft
        self._file = DraftFile(document.library.folder, game)
        self._discarded: tuple[D, WizardStep[D]] | None = None
        self._pages: dict[WizardStep[D], Scroll] = {}
        self._links = {step: _StepButton(step.title, partial(self.go, step)) for step in steps}
        self._page_stack = column(gap=0)
        self.body.addLayout(self._page_stack, 1)
        self.preview = Preview()

        livery = BADGES[game]
        crest = column(Icon(livery.emblem, "brass", 28), gap=2, margins=(8, 6, 0, 10))
        crest.addWidget(Label(title, "subtitle", "side_ink", wrap=True))
        rail = column(crest, *self._links.values(), STRETCH, gap=2, margins=10)
        self._rail = Surface(rail, livery.tone, None, radius=0)
        self.frame.insertWidget(0, self._rail)
        self.frame.addWidget(self.preview)

        chooser = Button("Choose for me", self._choose, "wand-sparkles")
        self.footer.insertWidget(0, chooser)
        self._over = Button("Start over", self._start_over, "rotate-ccw", "quiet")
        self.footer.insertWidget(1, self._over)
        # On macOS a dialog has no title bar to close it by.
        self.add_tools(icon_button("x", "Close", self.reject))
        self._back = self.add_button("Back", partial(self._move, -1))
        self._next = self.add_button("Next", partial(self._move, 1), primary=True)
        for keys, button in zip(back_and_next(), (self._back, self._next), strict=True):
            QShortcut(QKeySequence(keys), self).activated.connect(button.click)
        self._resume()

    @property
    def is_started(self) -> bool:
        return self.draft != self._blank

    def _resume(self) -> None:
        try:
            saved = self._file.load(type(self._blank))
        except Refused as refusal:
            self._show_step(self.step)
            self.say(str(refusal), "bad")
            return
        if saved:
            self.draft = saved.draft
        self._show_step(dict(enumerate(self.steps)).get(saved.step if saved else 0, self.step))

    def _store(self) -> None:
        try:
            if not self.is_started:
                self._file.delete()
            else:
                self._discarded = None
                name = self.preview.portrayal.name
                self._file.save(name, self.steps.index(self.step), self.draft)
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self._show_start_over()

    def _show_start_over(self) -> None:
        self._over.set_label("Undo starting over" if self._discarded else "Start over")
        self._over.setVisible(bool(self._discarded) or self.is_started)

    def _start_over(self) -> None:
        save_typing()
        if self._discarded:
            self.draft, step = self._discarded
        else:
            self._discarded = self.draft, self.step
            self.draft, step = self._blank, self.steps[0]
        self._show_step(step)
        self._store()

    def done(self, result: int) -> None:
        super().done(result)
        self._document.drafts_changed.emit()

    def fit(self) -> None:
        """With large text the list of steps makes way. Back and Next still reach them all."""
        self._rail.setVisible(self.screen().availableSize().width() >= px(_ROOM_FOR_STEPS))
        self.frame.activate()
        super().fit()

    def update_draft(self, change: Callable[[D], D]) -> None:
        try:
            self.draft = change(self.draft)
            self.say("")
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self._refresh()
        self._store()

    def go(self, step: WizardStep[D]) -> None:
        save_typing()
        if submit_typing(self):
            self._show_step(step)
            self._store()

    def _show_step(self, step: WizardStep[D]) -> None:
        if step not in self._pages:
            content = column(step.build(self.update_draft), margins=(0, 0, 4, 0))
            self._pages[step] = Scroll(content)
            self._page_stack.addWidget(self._pages[step])
        self.step = step
        for other, page in self._pages.items():
            page.setVisible(other is step)
        self.title.setText(step.title)
        self.intro.say(step.intro)
        self.say("")
        self._refresh()
        self._show_start_over()
        self.focus_first()

    def focus_first(self) -> None:
        (first_stop(self._pages[self.step]) or self._next).setFocus()

    def tab_order(self) -> list[QWidget]:
        """The fields for rolls follow one another, so that rolls can be typed with Tab between."""
        stops = super().tab_order()
        rolls: list[QWidget] = [stop for stop in stops if isinstance(stop, RollField)]
        first = stops.index(rolls[0]) if rolls else 0
        return [*stops[:first], *rolls, *(stop for stop in stops[first:] if stop not in rolls)]

    def _route(self) -> list[WizardStep[D]]:
        return [step for step in self.steps if step is self.step or step.applies(self.draft)]

    def _refresh(self) -> None:
        self.step.show_state(self.draft)
        self.preview.show_state(self._portray(self.draft))
        route = self._route()
        for step, link in self._links.items():
            done = step in self._pages and not step.missing(self.draft)
            link.mark = "circle-dot" if step is self.step else "circle-check" if done else "circle"
            link.setVisible(step in route)
            link.update()
        self._back.setEnabled(self.step is not route[0])
        self._next.set_label("Finish" if self.step is route[-1] else "Next")

    def _choose(self) -> None:
        save_typing()
        self.update_draft(lambda draft: self.step.choose(draft, Random()))

    def _move(self, by: int) -> None:
        if not submit_typing(self):
            return
        route = self._route()
        place = route.index(self.step) + by
        if place < len(route):
            self.go(route[place])
            return
        for step in route:
            if missing := step.missing(self.draft):
                self.go(step)
                raise Refused(missing)
        # A crash can leave a finished draft behind, which must not replace its character.
        character = self._finish(self.draft).but(id=new_id())
        self._document.run(lambda: Step.create(character), partial(self._made, character.id))

    def _made(self, id: str) -> None:
        self._document.attempt(self._file.delete)
        self.accept()
        self.deleteLater()
        self._document.opened.emit(id)
        if self.then:
            self.then(id)
