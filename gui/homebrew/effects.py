"""The control that edits a list of effects, for an item or a homebrew entry of either game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import removed, replaced
from bedroll.core.content.effects import (
    KIND_NAMES,
    MAX_EFFECTS,
    Effect,
    Effects,
)
from bedroll.core.views.model_forms import amend_effect, effect_dice, effect_targets
from bedroll.gui.homebrew.model_fields import ModelFields
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import DropDown
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, boxed, column, row
from bedroll.gui.widgets.text import Label, set_shown


class _EffectLine(Surface):
    """`edit` hears the line's place and each change, or None to remove it."""

    def __init__(
        self, attributes: Sequence[str], edit: Callable[[int, Effect | None], object]
    ) -> None:
        self._attributes, self._edit = attributes, edit
        self._place, self._effect = 0, Effect()
        f = self._fields = ModelFields(Effect, self._set)
        kind = f.control("Effect", "kind", choices=list(KIND_NAMES.items()))
        self._on: DropDown[str] = f.custom("on", partial(DropDown, "Applies to", ()))
        self._sides: DropDown[int] = f.custom("sides", partial(DropDown, "Die", ()))
        self._when = f.control("When", "when", "Always, or only “against undead”…")
        self._when.setMinimumWidth(px(120))
        dice, plus = f.control("Dice", "dice"), Label("plus", tone="muted")
        self._pool = boxed(row(dice, self._sides, plus, gap=4))
        remove = Button("Remove", lambda: edit(self._place, None), kind="link")
        numbers = Flow(kind, self._on, self._pool, f.control("Bonus", "bonus"), gap=6)
        super().__init__(column(numbers, row((self._when, 99), STRETCH, remove), gap=4, margins=6))

    def _set(self, field: str, value: Any) -> None:
        self._edit(self._place, amend_effect(self._attributes, self._effect, field, value))

    def show_state(self, line: tuple[int, Effect]) -> None:
        self._place, self._effect = line
        effect = self._effect
        self._on.set_choices(effect_targets(self._attributes, effect))
        self._sides.set_choices(effect_dice(effect))
        self._fields.show_state(effect)
        set_shown(self._on, effect.kind in ("roll", "damage", "attribute"))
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
