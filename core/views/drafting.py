"""Something that a form works on before it is saved, such as a new character or a new item."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from bedroll.core.base.model import Model
from bedroll.core.views.answers import Asking
from bedroll.core.views.offers import SetAnswers

D = TypeVar("D", bound=Model)

DRAFT = "draft"
"""The answer that holds the whole draft, as JSON. Each screen that keeps it has its own draft."""


class Drafting(Generic[D]):
    def __init__(self, asking: Asking, blank: D) -> None:
        self.asking = asking
        self.draft = blank
        if kept := asking.text(DRAFT):
            with suppress(ValidationError):
                self.draft = type(blank).model_validate_json(kept)

    def change(self, edit: Callable[[D], D], **answers: Any) -> SetAnswers:
        """An offer's action. `edit` runs only once it is taken, so it may roll dice or refuse."""
        return SetAnswers(lambda: {DRAFT: edit(self.draft).model_dump_json(), **answers})

    def saves(self, edit: Callable[[D, Any], D]) -> Callable[[Any], SetAnswers]:
        """A question's `saves`. `edit` is given the draft and the answer."""
        return lambda value: self.change(lambda draft: edit(draft, value))

    def sets(self, field: str) -> Callable[[Any], SetAnswers]:
        """As `saves`, for an answer that is one field of the draft."""
        return self.saves(lambda draft, value: draft.but(**{field: value}))
