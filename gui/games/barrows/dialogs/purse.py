"""Gaining, spending and splitting silver."""

from functools import partial

from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view import forms
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.offers import Ask
from bedroll.gui.forms.controls import Several
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, row
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Label


def open_purse(context: SheetContext[Hero], _: str) -> None:
    hero, split = context.state, forms.split_form(Scene(context.state, context.viewer))
    dialog = Dialog(context.front, "Silver", split.intro, width=440)
    amount = NumberField("Amount", digits=9, role="number")
    who = split.questions[-1]
    sharers = Several(who.label, [(one.value, one.label) for one in who.options])
    splitting = split.command
    assert splitting
    sharers.show_state(splitting.value(who.argument))

    def gain() -> None:
        context.send(Command.of(gear.gain_silver, hero, amount.amount()), dialog.accept)

    def spend() -> None:
        context.send(Command.of(gear.spend_silver, hero, amount.amount()), dialog.accept)

    def share() -> None:
        command = splitting.given(amount=amount.number(), sharers=sharers.ticked)
        context.send(command, dialog.accept)

    dialog.add(row(amount, Label("silver", tone="muted"), STRETCH))
    dialog.add_cancel()
    if who.choices:
        how = "To split new coins evenly, tick who else gets a share."
        dialog.add(Label(how, tone="muted", wrap=True), sharers)
        dialog.add_button("Split", share)
    leave = partial(context.open_form, Ask.fixed(forms.coins_form, hero, None), dialog.accept)
    dialog.add(row(Button("Leave coins somewhere…", leave, "map-pin", "link"), STRETCH), STRETCH)
    dialog.add_button("Spend", spend)
    amount.returnPressed.connect(dialog.add_button("Gain", gain, primary=True).click)
    dialog.open()
