"""Fields for numbers. They take sums and signed changes, and show their reading before Enter."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.base.amounts import Amount, read_amount, read_hp_change
from bedroll.core.base.digits import plain_digits
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NUMBER
from bedroll.core.base.text import figure
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.widgets.announce import announce
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.field import Field, Look, is_history_key
from bedroll.gui.widgets.layout import row

_WIDEST_DIGITS = 10


class NumberField(Field):
    """A whole number. `on_number` hears of it on Enter, on leaving, and from the arrow keys.

    Without `on_number` it is an amount for a button to read with `number` or `take`.
    In a `running` total a sign means a change to the number last shown with `show_state`. That
    is the default unless `least` is negative, as for an attribute, where `-1` is a value.
    A field with `dice` is read with `amount` or `take_amount`, for an action to roll.
    """

    def __init__(
        self,
        name: str,
        on_number: Callable[[int], object] | None = None,
        *,
        least: int = 0,
        most: int = MAX_NUMBER,
        digits: int = 3,
        hint: str = "",
        look: Look = "boxed",
        role: Role = "body",
        running: bool | None = None,
        dice: bool = False,
    ) -> None:
        super().__init__(name, hint, look, role)
        self._on_number, self._least, self._most = on_number, least, most
        self._running, self._dice = least >= 0 if running is None else running, dice
        self._role, self._digits, self._padding = role, digits, 18 if look == "boxed" else 12
        self._stored: int | None = None
        self._written = ""
        self._autosave = Autosave(self, self._commit, timed=False)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._fit()
        self.textEdited.connect(self._edited)
        if on_number:
            self.textEdited.connect(self._autosave.typed)
            self.editingFinished.connect(self._autosave.finish)

    def _fit(self) -> None:
        widest = "0" * max(self._digits, min(len(self.text()), _WIDEST_DIGITS))
        texts = (widest, self.placeholderText())
        self.setFixedWidth(max(paint.text_width(t, self._role) for t in texts) + px(self._padding))

    def setText(self, text: str | None) -> None:
        super().setText(text or "")
        self.show_reading("")
        self._fit()

    def _changed_from(self, typed: Amount) -> int | None:
        """The number that `typed` is a change to, if it is one. The field's own minus is none."""
        own_minus = self._written.startswith("−") and self.text().startswith("−")
        return self._stored if self._running and typed.signed and not own_minus else None

    def _read(self) -> Amount:
        typed = read_amount(self.text())
        return typed.starting_from(self._changed_from(typed) or 0)

    def amount(self) -> Amount:
        """The value that is typed, or `Refused` with the reason. Dice may roll below `least`."""
        amount, name = self._read(), self.accessibleName()
        if amount.dice and not self._dice:
            raise Refused(f"{name} takes a number or a sum, not dice.")
        _, most = amount.span()
        if not self._least <= most <= self._most:
            low = most < self._least
            bound = f"least {figure(self._least)}" if low else f"most {figure(self._most)}"
            plain = amount.dice or self._is_plain(most)
            comes_to = "" if plain else f"That comes to {figure(most)}. "
            raise Refused(f"{comes_to}{name} should be at {bound}.")
        return amount

    def _is_plain(self, number: int) -> bool:
        return plain_digits(self.text()) == str(number)

    def number(self) -> int:
        """As `amount`, where there are no dice."""
        amount = self.amount()
        if amount.dice:
            raise Refused("These dice have not been rolled.")
        return amount.number

    def take_amount(self) -> Amount | None:
        """What is typed, or None after saying beside the field what is wrong."""
        self.show_reading("")
        self.setAccessibleDescription("")
        try:
            return self.amount()
        except Refused as refusal:
            self.complain(str(refusal))
            return None

    def take(self) -> int | None:
        """As `take_amount`, where there are no dice."""
        amount = self.take_amount()
        return None if amount is None or amount.dice else amount.number

    def reading(self) -> str:
        """What the text will mean, such as `12 + 5 = 17`. A plain number needs no reading."""
        amount, typed = self.amount(), read_amount(self.text())
        if amount.dice:
            return f"Roll {amount.describe()}"
        if (before := self._changed_from(typed)) is not None:
            change = f"{'−' if typed.number < 0 else '+'} {abs(typed.number):,}"
            return f"{figure(before)} {change} = {amount.describe()}"
        if typed.signed and self._stored is not None:
            return f"Set to {amount.describe()}"
        return "" if self._is_plain(amount.number) else f"= {amount.describe()}"

    def _edited(self) -> None:
        self._fit()
        try:
            self.show_reading(self.reading())
        except Refused:
            self.show_reading("")  # it may be half typed, so the complaint waits for Enter

    def _commit(self) -> None:
        number = self.take()
        if number is not None and number != self._stored and self._on_number:
            self._on_number(number)
        self._write(self._stored if self._stored is not None else number)

    def step(self, by: int) -> None:
        number = self.take() if self.text() else 0
        if number is not None:
            self._write(max(self._least, min(self._most, number + by)))
            if self._on_number:
                self._autosave.typed()
                self._autosave.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._autosave.finish()
        super().hideEvent(event)

    def show_state(self, number: int) -> None:
        self._stored = number
        if not self._autosave.busy:
            self._write(number)
        elif Autosave.waiting is self._autosave:
            self._edited()

    def _write(self, number: int | None) -> None:
        self._written = "" if number is None else str(number).replace("-", "−")
        if self._written != self.text() or self.isUndoAvailable() or self.isRedoAvailable():
            self.setText(self._written)


class DamageField(NumberField):
    """An amount of damage or healing, which may be dice. `+5` asks to heal 5, and `-5` to hurt.

    With `bubble=False` its owner shows the `reading`, and what is wrong.
    """

    def __init__(self, most: int = MAX_NUMBER, *, bubble: bool = True) -> None:
        super().__init__("Damage or healing", most=most, hint="Amount", dice=True)
        self._has_bubble = bubble

    def show_reading(self, reading: str) -> None:
        if self._has_bubble:
            super().show_reading(reading)

    def complain(self, message: str) -> None:
        if self._has_bubble:
            super().complain(message)
        else:
            self.setAccessibleDescription(message)
            announce(self, message, urgent=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The focus rests here in play, so an amount that was rubbed out must not hold up Undo."""
        if is_history_key(event) and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)

    @property
    def heals(self) -> bool:
        """Whether Enter should heal."""
        return plain_digits(self.text()).startswith("+")

    def _read(self) -> Amount:
        amount, _ = read_hp_change(self.text())
        return amount

    def reading(self) -> str:
        amount = self.amount()
        if not amount.dice and self._is_plain(amount.number):
            return ""
        return f"{'Heal' if self.heals else 'Damage'}: {amount.describe()}"


class Stepper(QWidget):
    """A number between a minus and a plus button."""

    def __init__(
        self,
        name: str,
        on_number: Callable[[int], object] | None = None,
        *,
        least: int = 0,
        most: int = MAX_NUMBER,
        digits: int = 2,
        running: bool | None = None,
    ) -> None:
        super().__init__()
        self.field = NumberField(
            name, on_number, least=least, most=most, digits=digits, running=running
        )
        less = icon_button("minus", f"Lower {name}", lambda: self.field.step(-1))
        more = icon_button("plus", f"Raise {name}", lambda: self.field.step(1))
        less.repeats = more.repeats = True
        self.setLayout(row(less, self.field, more, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_state(self, number: int) -> None:
        self.field.show_state(number)
