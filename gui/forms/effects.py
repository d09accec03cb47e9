"""The control that edits a list of effects, for an item or a homebrew entry of either game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import removed, replaced
from bedroll.core.base.text import capital
from bedroll.core.content.effects import KIND_NAMES, MAX_EFFECTS, ROLL_NAMES, Effect, Effects
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Choice
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, boxed, column, row
from bedroll.gui.widgets.number_fields import Stepper
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.widgets.text_fields import TextField

_SIDES = (4, 6, 8, 10, 12, 20)


class _EffectLine(Surface):
    """`edit` hears the line's place and each change, or None to remove it."""

    def __init__(
        self, attributes: Sequence[str], edit: Callable[[int, Effect | None], object]
    ) -> None:
        self._attributes, self._edit = attributes, edit
        self._place, self._effect = 0, Effect()
        self._kind = Choice("Effect", list(KIND_NAMES.items()), self._set_kind)
        self._on: Choice[str] = Choice("Applies to", (), partial(self._set, "on"))
        self._dice = Stepper("Dice", partial(self._set, "dice"), most=20)
        self._sides: Choice[int] = Choice("Die", (), partial(self._set, "sides"))
        self._bonus = Stepper("Bonus", partial(self._set, "bonus"), least=-99, most=99)
        hint = "Always, or only “against undead”…"
        self._when = TextField("When", partial(self._set, "when"), hint)
        self._when.setMinimumWidth(px(120))
        self._pool = boxed(row(self._dice, self._sides, Label("plus", tone="muted"), gap=4))
        self._remove = Button("Remove", self._removed, kind="link")
        numbers = Flow(self._kind, self._on, self._pool, self._bonus, gap=6)
        super().__init__(
            column(numbers, row((self._when, 99), STRETCH, self._remove), gap=4, margins=6)
        )

    def _set(self, field: str, value: Any) -> None:
        self._edit(self._place, self._effect.but(**{field: value}))

    def _set_kind(self, kind: Any) -> None:
        """Each kind starts from numbers that do something."""
        old, new = self._effect, Effect(kind=kind)
        if new.is_rolled != old.is_rolled:
            old = Effect(dice=1) if new.is_rolled else Effect(bonus=1)
        on = self._attributes[0] if kind == "attribute" else ""
        self._edit(self._place, old.but(kind=kind, on=on))

    def _removed(self) -> None:
        self._edit(self._place, None)

    def show_state(self, line: tuple[int, Effect]) -> None:
        self._place, self._effect = line
        effect = self._effect
        targets = {name: name for name in self._attributes}
        if effect.kind == "roll":
            targets = {**ROLL_NAMES, **{name: f"{name} rolls" for name in targets}}
        targets.setdefault(effect.on, effect.on)
        self._on.set_choices([(key, capital(words)) for key, words in targets.items()])
        self._sides.set_choices([(n, f"d{n}") for n in sorted({*_SIDES, effect.sides})])
        self._kind.show_state(effect.kind)
        self._on.show_state(effect.on)
        self._dice.show_state(effect.dice)
        self._sides.show_state(effect.sides)
        self._bonus.show_state(effect.bonus)
        self._when.show_state(effect.when)
        set_shown(self._on, effect.kind in ("roll", "attribute"))
        set_shown(self._pool, effect.is_rolled)
        set_shown(self._when, not effect.is_rolled)


class EffectsEditor(QWidget):
    """`attributes` are the game's, by their short names. `on_change` hears the whole list."""

    def __init__(self, attributes: Sequence[str], on_change: Callable[[Effects], object]) -> None:
        super().__init__()
        self.setAccessibleName("Effects")
        self._effects: Effects = ()
        self._on_change = on_change
        self._lines = Rows(partial(_EffectLine, attributes, self._edit))
        self._add = Button("Add an effect", self._added, "plus", "link")
        self._lines.hide()
        self.setLayout(column(self._lines, row(self._add, STRETCH), gap=4))

    def _added(self) -> None:
        self._on_change((*self._effects, Effect(kind="damage", bonus=1)))

    def _edit(self, place: int, effect: Effect | None) -> None:
        effects = self._effects
        self._on_change(replaced(effects, place, effect) if effect else removed(effects, place))

    def show_state(self, effects: Effects) -> None:
        self._effects = effects
        self._lines.show_state(list(enumerate(effects)))
        self._add.setEnabled(len(effects) < MAX_EFFECTS)
