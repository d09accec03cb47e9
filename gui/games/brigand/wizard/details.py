"""The steps of words: the pack's three items, and who this is."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout

from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import one_line
from bedroll.core.games.brigand.creation import drafts, random_choices
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.state import OPEN_ITEMS, SIDES
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, column, form, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.text_fields import TextField
from bedroll.gui.wizard.frame import WizardStep

_SIDE_TEXTS = ("You take what the caravans carry.", "You are paid to see that no one does.")


class PackStep(WizardStep[Draft]):
    title = "The pack"
    intro = "Name three useful things now, or leave them blank and reveal them when you need them."

    def build(self) -> QLayout:
        self._fields = [
            TextField(f"Useful item {place + 1}", partial(self._put, place), "A mystery, for now")
            for place in range(OPEN_ITEMS)
        ]
        for field in self._fields:
            field.setMaxLength(MAX_NAME)
        card = Card("In the pack", "backpack")
        fields = form(*((f"Item {place + 1}", field) for place, field in enumerate(self._fields)))
        card.add(
            Label("Everyone has a sleeping roll and some food.", tone="muted", wrap=True), fields
        )
        ideas = (
            Button(name, partial(self._take, name), kind="chip") for name in random_choices.ideas()
        )
        return column(card, Label("Ideas", "heading"), Flow(*ideas), STRETCH)

    def _put(self, place: int, text: str) -> None:
        self.wizard.update_draft(partial(drafts.name_useful, place=place, name=text))

    def _take(self, name: str) -> None:
        """Into the first blank, or else the last place."""
        save_typing()
        blanks = (place for place, field in enumerate(self._fields) if not one_line(field.text()))
        self._put(next(blanks, OPEN_ITEMS - 1), name)

    def show_state(self, draft: Draft) -> None:
        for field, name in zip(self._fields, draft.useful, strict=True):
            field.show_state(name)

    def choose(self, draft: Draft, random: Random) -> Draft:
        return draft.but(useful=random_choices.random_useful(random))


class NameStep(WizardStep[Draft]):
    title = "Name and side"
    intro = "Who are you, and whose side are you on? The side changes no numbers."

    def build(self) -> QLayout:
        def put(field: str, text: str) -> None:
            self.wizard.put(field, one_line(text))

        self._name = TextField("Name", partial(put, "name"), role="figure")
        self._player = TextField("Player", partial(put, "player"), "Optional")
        for field in (self._name, self._player):
            field.setMaxLength(MAX_NAME)
        invent = Button("Invent a name", self._invent_name, "dices")
        self._sides = {
            side: Option(side, text, partial(put, "side", side))
            for side, text in zip(SIDES, _SIDE_TEXTS, strict=True)
        }
        names = form(("Name", row((self._name, 1), invent)), ("Player", self._player))
        sides = row(*((option, 1) for option in self._sides.values()))
        return column(names, Label("Side of the road", "heading"), sides, STRETCH)

    def _invent_name(self) -> None:
        self.wizard.put("name", random_choices.random_name(Random()))

    def show_state(self, draft: Draft) -> None:
        self._name.show_state(draft.name)
        self._player.show_state(draft.player)
        for side, option in self._sides.items():
            option.setChecked(side == draft.side)

    def choose(self, draft: Draft, random: Random) -> Draft:
        return draft.but(name=random_choices.random_name(random), side=random.choice(SIDES))

    def missing(self, draft: Draft) -> str:
        return "" if draft.name else "Give your brigand a name."
