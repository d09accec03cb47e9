"""Picking whom to heal, what to bless, or whom to give something to."""

import json

from bedroll.core.base.errors import Refused
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view import targets
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import form
from bedroll.gui.widgets.lists import Item, Picker
from bedroll.gui.widgets.number_fields import Stepper


class _TargetDialog(Dialog):
    def __init__(self, context: SheetContext[Hero], found: targets.Targets, most: int = 1) -> None:
        """With `most` above 1, it also asks for the command's `quantity`."""
        super().__init__(context.front, found.title, width=440, height=460, scroll=False)
        self._context, self._offer = context, found.offer
        self._picker: Picker[str] = Picker(found.name, on_open=lambda _: self.attempt(self._pick))
        self._picker.show_state(
            [Item(one.key, one.title, one.detail, one.value, one.icon) for one in found.rows]
        )
        self._picker.list.select_first()
        self.add((self._picker, 1))
        self._count = Stepper("How many", least=1, most=most) if most > 1 else None
        if self._count:
            self._count.show_state(1)
            self.add(form(("How many", self._count)))
        self.add_cancel()
        self.add_button(found.verb, self._pick, primary=True)

    def _pick(self) -> None:
        if self._picker.list.current is None:
            raise Refused("Choose one from the list.")
        offer = self._offer(self._picker.list.current)
        if self._count and offer.command:
            offer = offer._replace(action=offer.command.given(quantity=self._count.field.number()))
        self.accept()
        self._context.take(offer)


def pick_patient(context: SheetContext[Hero], _: str) -> None:
    _TargetDialog(context, targets.patients(Scene(context.state, context.viewer))).open()


def pick_owner(context: SheetContext[Hero], ability: str) -> None:
    _TargetDialog(context, targets.owners(Scene(context.state, context.viewer), ability)).open()


def pick_blessable(context: SheetContext[Hero], owner_and_ability: str) -> None:
    scene, (owner, ability) = Scene(context.state, context.viewer), json.loads(owner_and_ability)
    _TargetDialog(context, targets.blessables(scene, ability, owner)).open()
