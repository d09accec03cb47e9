"""A new level: its choices, beside the numbers before and after."""

from functools import partial

from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.forms import Form
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.dialog import open_form
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.questions import Questions
from bedroll.gui.games.barrows.dialogs.spellbook import Spellbook
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Captioned, Rows, Scroll, Surface, boxed, column
from bedroll.gui.widgets.text import Callout, Label, set_shown


def open_level_up(context: SheetContext[Hero], opened: OpenForm) -> Dialog:
    if opened.form.questions:
        return _LevelUpDialog(context, opened)
    return open_form(context.front, opened, context)


class _LevelUpDialog(Dialog):
    def __init__(self, context: SheetContext[Hero], opened: OpenForm) -> None:
        form = opened.form
        is_long = any(one.argument != "raises" for one in form.questions)
        width, height = (940, 640) if is_long else (780, 420)
        super().__init__(context.front, form.title, form.intro, width=width, height=height)
        self._live = live = LiveForm(self, opened, context, self._show)
        self._choices = Questions(live.answer, lambda: None, live.take)
        self._book: Spellbook | None = None
        self._heading = Label("", "heading")
        self._inside = column(self._heading, gap=4)
        self._magic = boxed(self._inside)
        self.add(self._choices, (self._magic, 99), STRETCH)
        self._warning = Callout()
        self.add_over_buttons(self._warning)
        self._figures = Rows(Captioned, column(gap=7))
        title = Label(form.preview[0].title, "heading")
        side = Surface(column(Scroll(column(title, self._figures, STRETCH, margins=14))), radius=0)
        side.setFixedWidth(px(230))
        self.frame.addWidget(side)
        self.add_cancel()
        for button in form.buttons:
            self.add_button(button.label, partial(live.press, button), primary=not button.then)
        self._show(form)
        self.open()

    def focus_first(self) -> None:
        """With only spells to see to, start in their field, where Enter changes nothing."""
        if self._book and self._choices.isHidden():
            self._book.focus_name()
        else:
            super().focus_first()

    def _show(self, form: Form) -> None:
        """The spellbook's questions are the last."""
        self.title.setText(form.title)
        self.intro.say(form.intro)
        casting = form.question("casts_with")
        others = form.questions[: form.questions.index(casting)] if casting else form.questions
        self._choices.show_state(form._replace(questions=others), self._live.answers)
        if casting:
            if self._book is None:
                self._book = Spellbook(self._live)
                self._inside.addWidget(self._book, 1)
            self._heading.setText(casting.heading)
            self._book.show_state(form)
        set_shown(self._magic, casting is not None)
        self._warning.say(" ".join(form.warnings))
        self._figures.show_state([(one.title, one.detail) for one in form.preview[0].rows])
