"""Steps on the left, the step in the middle, and the character taking shape on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Generic

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import new_id
from bedroll.core.character import Character
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.views.wizard import DraftSummary
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import BADGES
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, Pressable, icon_button
from bedroll.gui.widgets.focus import first_stop
from bedroll.gui.widgets.keys import back_and_next
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column
from bedroll.gui.widgets.text import Icon, Label
from bedroll.gui.widgets.unsent import submit_typing
from bedroll.gui.wizard.dice_entry import RollField
from bedroll.gui.wizard.draft_dialog import D, DraftDialog

_ROOM_FOR_STEPS = 800


class WizardStep(Generic[D]):
    """A game subclasses this for each page. Widgets are built when the page is first seen."""

    title: str
    intro: str

    def __init__(self, wizard: "Wizard[D]") -> None:
        self.wizard = wizard

    def build(self) -> QWidget | QLayout:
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


class Wizard(DraftDialog[D]):
    """`summarize` describes a draft, however unfinished. `finish` makes the character of one."""

    def __init__(
        self,
        document: Document,
        parent: QWidget,
        game: str,
        blank: D,
        steps: Sequence[type[WizardStep[D]]],
        summarize: Callable[[D], DraftSummary],
        finish: Callable[[D], Character],
    ) -> None:
        title = GAMES[game].title
        heading = f"New {title} character"
        super().__init__(
            document, parent, heading, game, blank, width=1120, height=670, scroll=False
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.content = content(document.library, game)
        self.steps = [step(self) for step in steps]
        self._summarize, self._finish = summarize, finish
        self._pages: dict[WizardStep[D], Scroll] = {}
        self._links = {step: _StepButton(step.title, partial(self.go, step)) for step in self.steps}

        badge = BADGES[game]
        crest = column(Icon(badge.emblem, "brass", 28), gap=2, margins=(8, 6, 0, 10))
        crest.addWidget(Label(title, "subtitle", "side_ink", wrap=True))
        rail = column(crest, *self._links.values(), STRETCH, gap=2, margins=10)
        self._rail = Surface(rail, badge.tone, None, radius=0)
        self.frame.insertWidget(0, self._rail)

        self.footer.insertWidget(0, Button("Choose for me", self._choose, "wand-sparkles"))
        # On macOS a dialog has no title bar to close it by.
        self.add_tools(icon_button("x", "Close", self.reject))
        self._back = self.add_button("Back", partial(self._move, -1))
        self._next = self.add_button("Next", partial(self._move, 1), primary=True)
        for keys, button in zip(back_and_next(), (self._back, self._next), strict=True):
            QShortcut(QKeySequence(keys), self).activated.connect(button.click)
        self.resume()

    @property
    def step(self) -> WizardStep[D]:
        return self.steps[self.place if self.place in range(len(self.steps)) else 0]

    def fit(self) -> None:
        """With large text the list of steps makes way. Back and Next still reach them all."""
        self._rail.setVisible(self.screen().availableSize().width() >= px(_ROOM_FOR_STEPS))
        self.frame.activate()
        super().fit()

    def go(self, step: WizardStep[D]) -> None:
        save_typing()
        if submit_typing(self):
            self.place = self.steps.index(step)
            self.say("")
            self.save()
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

    def show_draft(self) -> DraftSummary:
        if self.step not in self._pages:
            self._pages[self.step] = Scroll(column(self.step.build(), margins=(0, 0, 4, 0)))
            self.add((self._pages[self.step], 1))
        for step, page in self._pages.items():
            page.setVisible(step is self.step)
        self.title.setText(self.step.title)
        self.intro.say(self.step.intro)
        self.step.show_state(self.draft)
        route = self._route()
        for step, link in self._links.items():
            done = step in self._pages and not step.missing(self.draft)
            link.mark = "circle-dot" if step is self.step else "circle-check" if done else "circle"
            link.setVisible(step in route)
            link.update()
        self._back.setEnabled(self.step is not route[0])
        self._next.set_label("Finish" if self.step is route[-1] else "Next")
        return self._summarize(self.draft)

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
        self.make(self._finish(self.draft).but(id=new_id()))
