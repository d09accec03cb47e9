"""A night's rest. The game has no rule for getting HP back, so this asks the table."""

from functools import partial

from bedroll.core.base.text import listed
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.content import GAME_ID
from bedroll.core.games.brigand.state import MAX_HP, Brigand
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.house_rules import adopt
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Label


def open_rest(context: SheetContext[Brigand], _: str) -> None:
    handle, ruling = context.handle, rulebook(GAME_ID).ruling("healing")
    dialog = Dialog(context.front, "Rest for the night", f"{ruling.why} What is yours?", width=480)

    def rest() -> None:
        given = amount.amount() if amount.isEnabled() and amount.text().strip() else None
        context.send(Command.of(health.rest, handle, given), dialog.accept)

    def start_day() -> None:
        context.send(Command.of(health.new_day, handle), dialog.accept)

    options = {
        one: Option(one.label, one.text, partial(adopt, handle, ruling, one))
        for one in ruling.readings
    }
    amount = NumberField("HP from the GM", most=MAX_HP, hint="0", dice=True)
    now = Label(tone="muted", wrap=True)
    given = row(Label("HP from the GM", "strong"), amount, STRETCH)
    dialog.add(column(*options.values(), gap=4), given, now, STRETCH)
    new_day = Button("New day only", start_day, "sunrise")
    dialog.footer.insertWidget(0, new_day)
    dialog.add_cancel()
    confirm = dialog.add_button("Rest", rest, primary=True)
    amount.returnPressed.connect(confirm.click)

    def show(hero: Brigand) -> None:
        for reading, option in options.items():
            option.setChecked(ruling.reading(hero.rules) is reading)
        amount.setEnabled(hero.rules.healing == "gm")
        lost = listed(spell.name for spell in hero.lost)
        study = f" The morning’s study brings back {lost}." if lost else ""
        now.setText(f"HP is {hero.hp} of {hero.max_hp}.{study}")

    handle.watch(dialog, show)
    dialog.open()
    (amount if amount.isEnabled() else confirm).setFocus()
