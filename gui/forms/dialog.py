"""The dialog that draws any form."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bedroll.core.views.forms import Form
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.live_form import FormHost, LiveForm
from bedroll.gui.forms.preview import FormOffers, Preview
from bedroll.gui.forms.question_controls import look_of
from bedroll.gui.forms.questions import Questions
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog, StayOpenDialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column
from bedroll.gui.widgets.text import Callout, set_shown

_PREVIEW_WIDTH = 250


def open_form(parent: QWidget | None, opened: OpenForm, host: FormHost) -> Dialog:
    """Enter presses its main button. It stays open to show a refusal."""
    form = opened.form
    looks = {look_of(one, form) for one in form.questions}
    is_large = bool(looks & {"cards", "list"} or form.steps)
    has_side = is_large and bool(form.preview)
    width = 400 if looks == {"typed"} and len(form.questions) == 1 else 460
    if any(one.beside for one in form.questions):
        width = 860 if any(one.beside and one.kind == "text" for one in form.questions) else 560
    if is_large:
        width = 560 if looks <= {"list", "typed"} else 720
    kind = StayOpenDialog if form.stays_open else Dialog
    dialog = kind(parent, form.title, width=width + (_PREVIEW_WIDTH if has_side else 0))
    drawing = _FormDrawing(dialog, opened, host, has_side)
    dialog.open()
    if (
        form.command
        and form.questions
        and form.questions[0].kind == "one"
        and form.questions[0].saves
    ):
        drawing.focus_past_the_setting()
    elif form.button and not (form.questions or form.warnings):
        drawing.focus_main()
    if isinstance(first := dialog.focusWidget(), Field):
        first.selectAll()
    return dialog


class _FormDrawing(QObject):
    def __init__(self, dialog: Dialog, opened: OpenForm, host: FormHost, has_side: bool) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._live = live = LiveForm(dialog, opened, host, self._show)
        self._steps = FormOffers(live.take)
        self._questions = Questions(live.answer, self._press_main, live.take)
        self._offers = FormOffers(live.take)
        self._preview = Preview(live.take)
        self._warning = Callout()
        self._buttons: list[Button] = []
        has_list = any(look_of(one, live.form) == "list" for one in live.form.questions)
        questions_share = 99 if has_list or has_side else 0  # Or a preview sinks to the bottom.
        dialog.add(self._steps, (self._questions, questions_share), self._offers)
        if has_side:
            inside = column(self._preview, STRETCH, margins=14)
            side = Surface(column(Scroll(inside)), radius=0)
            side.setFixedWidth(px(_PREVIEW_WIDTH))
            dialog.frame.addWidget(side)
        else:
            dialog.add(self._preview)
        dialog.add(STRETCH)
        self._footer = FormOffers(live.take, wrap=False, small=False)
        dialog.footer.insertWidget(0, self._footer)
        dialog.add_over_buttons(self._warning)
        if live.form.stays_open:
            dialog.add_button("Done")
        elif live.form.command or live.form.steps:
            dialog.add_cancel()
        self._show(live.form)

    def _show(self, form: Form) -> None:
        dialog = self._dialog
        dialog.title.setText(form.title)
        dialog.intro.say(form.intro)
        self._steps.show_offers(form.steps)
        self._questions.show_state(form, self._live.answers)
        self._offers.show_offers(form.offers)
        self._footer.show_offers(form.footer)
        self._preview.show_state(form.preview)
        self._warning.say(" ".join(form.warnings))
        buttons = form.buttons
        while len(self._buttons) < len(buttons):
            self._buttons.append(dialog.add_button("", partial(self._press, len(self._buttons))))
        for place, button in enumerate(self._buttons):
            set_shown(button, place < len(buttons))
            if place < len(buttons):
                is_main = place == len(buttons) - 1 and bool(form.button)
                button.set_label(buttons[place].label, "", "primary" if is_main else "plain")
        dialog.grow()

    def focus_past_the_setting(self) -> None:
        """A stored choice at the top, such as a house rule, is seldom what the user came for."""
        fields: list[Field] = list(self._questions.findChildren(Field))
        shown = [field for field in fields if field.isVisible()]
        (shown[0] if shown else self._buttons[-1]).setFocus()

    def focus_main(self) -> None:
        self._buttons[-1].setFocus()

    def _press(self, place: int) -> None:
        self._live.press(self._live.form.buttons[place])

    def _press_main(self) -> None:
        if self._live.form.button:
            self._buttons[len(self._live.form.buttons) - 1].click()
