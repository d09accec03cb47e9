"""Taking offers as a screen does, with no screen."""

from functools import partial
from random import Random

from pydantic_core import to_jsonable_python

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.commands.running import step_for
from bedroll.core.views import reaching
from bedroll.core.views.character_menu import character_menu
from bedroll.core.views.offers import Offer, OpenDialog, SetAnswers, SetSwitches
from bedroll.core.views.open_form import OpenForm


def command_of(offer, viewer, **answers):
    """What the offer sends. A form is given these answers, as values or as typed."""
    if offer.ask:
        return OpenForm(offer.ask, viewer, answers).command()
    return offer.command and offer.command.given(**answers)


def set_switches(offer, library, id):
    if isinstance(offer.action, SetSwitches):
        library.set_switches(id, offer.action.switches)


def sheet_offers(view):
    return [offer for _, offer in reaching.sheet_offers(view)]


def _of_panels(panels):
    return [offer for _, offer in reaching.panel_offers(panels)]


def _is_blank(question):
    return question.value in (None, "", ()) or (question.kind == "number" and question.value == 0)


def _some_answer(question):
    """As a phone would send it."""
    values = [to_jsonable_python(one.value) for one in question.options]
    if question.kind == "one":
        return values[0] if values else None
    if question.kind in ("amount", "number"):
        return str(min(max(question.least, 1), question.most))
    return {"several": values[:1], "tick": True}.get(question.kind, "Walker")


def _save(opened, question, answer):
    """The command that saves an answer. One for a draft goes in, if it has none yet."""
    command = opened.saving(question.argument, answer)
    if command is None and _is_blank(question) and question.kind != "number" and not question.dice:
        opened.answer({question.argument: answer})
    return command


class Walk:
    """Takes every offer that can be reached, through forms alone, and saves nothing.

    `done` and `refused` hold each path of labels, and `window_only` the dialogs that it met.
    """

    def __init__(self, viewer, id):
        self.viewer = viewer
        self.done, self.refused, self.window_only = {}, {}, {}
        self._seen = set()
        typed = [one for one in viewer.offers(id) if isinstance(one, Offer)]
        for offer in (*sheet_offers(viewer.sheet(id)), *character_menu(viewer.record(id)), *typed):
            self._take(offer, ())

    def _take(self, offer, path):
        if offer is None or len(path) > 4:
            return
        path = (*path, offer.list_label)
        if isinstance(offer.action, OpenDialog):
            self.window_only[path] = offer.action.request
        if offer.command:
            self._try(path, lambda: offer.command)
        for line in offer.menu() if offer.menu else ():
            self._take(line, path)
        if offer.ask:
            self._try(path, lambda: self._fill(OpenForm(offer.ask, self.viewer), path))

    def _fill(self, opened, path):
        shape = opened.ask.function, opened.form.title, repr(opened.answers)
        if shape in self._seen:
            return
        self._seen.add(shape)
        for question in opened.form.questions:
            answer = _some_answer(question)
            if question.saves:
                self._try((*path, question.label), partial(_save, opened, question, answer))
            elif _is_blank(question) and opened.form.question(question.argument):
                opened.answer({question.argument: answer})
        form = opened.form
        for button in form.buttons:
            self._try((*path, button.label), partial(opened.command, button))
        beside = [offer for question in form.questions for offer in question.offers]
        for offer in (*form.steps, *beside, *form.offers, *form.footer, *_of_panels(form.preview)):
            if not isinstance(offer.action, SetAnswers):
                self._take(offer, path)
            elif len(path) < 3:
                turned = OpenForm(opened.ask, self.viewer)
                self._try((*path, offer.list_label), partial(turned.answer, offer.action.answers))
                self._fill(turned, (*path, offer.list_label))

    def _try(self, path, make_command):
        viewer = self.viewer
        try:
            if command := make_command():
                dice = RolledDice(Random(len(self.done)))
                self.done[path] = step_for(viewer.library, command, dice, viewer.audience)
        except Refused as refusal:
            self.refused[path] = str(refusal)
