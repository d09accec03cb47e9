"""Where a form's parts go on a phone. Under a long list, they would be out of sight."""

from typing import Literal, NamedTuple

from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Offer
from bedroll.core.views.parts import Panel

_SHORT_LIST = 10
_SHORT_LABEL = 22
_MOST_PINNED_ROWS = 3

Look = Literal["list", "brief", "shelves", "catalogue", "clipped"]
"""How choices stand: one to a line; side by side; in a line that scrolls, over a catalogue; one to
a line, with a search; and the same, with only the first few shown until the rest are asked for."""


class Asked(NamedTuple):
    question: Question
    look: Look
    details: Panel | None
    """The preview's panel of the same key. It opens under the chosen one."""
    terms: list[Question]
    """The numbers that follow a catalogue, such as how many. They do too."""


class FormLayout(NamedTuple):
    first_offers: list[Offer]
    questions: list[Asked]
    last_offers: list[Offer]
    below: list[Panel]
    pinned: list[Panel]
    """Such as the points that are left. They stay beside the buttons."""


def form_layout(form: Form) -> FormLayout:
    panels = list(form.preview)
    asked: list[Asked] = []
    for question in form.questions:
        last = asked[-1] if asked else None
        has_terms = last and last.look == "catalogue" and last.question.kind == "one"
        if last and has_terms and question.kind == "number":
            last.terms.append(question)
            continue
        look = _look(question, form)
        if last and _are_shelves(last) and question.kind == "one" and look != "brief":
            asked[-1] = last._replace(look="shelves")
            look = "catalogue"
        is_picked = question.kind == "one" and question.value is not None
        details = next((one for one in panels if is_picked and one.key == question.argument), None)
        panels = [one for one in panels if one is not details]
        asked.append(Asked(question, look, details, []))
    first = [one for one in form.offers if one.style == "primary"]
    others = [one for one in form.offers if one.style != "primary"]
    if not any(one.look == "catalogue" for one in asked):
        return FormLayout(first, asked, others, panels, [])
    pinned = [*filter(_is_brief, panels), Panel("offers", "", "", footer=others)]
    return FormLayout(first, asked, [], [one for one in panels if not _is_brief(one)], pinned)


def _look(question: Question, form: Form) -> Look:
    options = question.options
    is_bare = not any(one.detail or one.aside or len(one.label) > _SHORT_LABEL for one in options)
    if options and is_bare and len(options) <= 2 * _SHORT_LIST:
        return "brief"
    if len(options) <= _SHORT_LIST:
        return "list"
    is_among_others = question.kind == "several" and len(form.questions) > 1 and not form.steps
    return "clipped" if is_among_others else "catalogue"


def _are_shelves(asked: Asked) -> bool:
    question = asked.question
    return asked.look == "brief" and question.kind == "one" and len(question.choices) > 3


def _is_brief(panel: Panel) -> bool:
    has_texts = any(row.detail for row in panel.rows)
    return not (panel.title or has_texts) and len(panel.rows) <= _MOST_PINNED_ROWS
