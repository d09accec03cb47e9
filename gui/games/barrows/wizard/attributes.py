"""Six rolls, placed in any order."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import replaced
from bedroll.core.base.text import signed
from bedroll.core.games.barrows.content import ATTRIBUTES, MAX_LEVEL, Attribute
from bedroll.core.games.barrows.creation import drafts
from bedroll.core.games.barrows.creation.drafts import Draft, Score
from bedroll.core.games.barrows.creation.random_choices import Chooser
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import Autosave
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.choices import Choice
from bedroll.gui.widgets.layout import STRETCH, Grid, Surface, boxed, column, row
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.wizard.dice_entry import RollField
from bedroll.gui.wizard.frame import WizardStep


class _Score(Surface):
    def __init__(
        self, name: Attribute, on_score: Callable[[Score], object], on_swap: Callable[[], object]
    ) -> None:
        label = ATTRIBUTE_NAMES[name]
        self._on_score = on_score
        self._score: Score | None = None
        self._modifier = Label("", "number")
        self._error = Label("", "small_strong", "bad", wrap=True)
        self._field = RollField(f"{label} roll", self._error, "2d6")
        self._field.setFixedWidth(px(52))
        self.swap = Button("Swap", on_swap, "arrow-left-right", small=True)
        self.swap.setAccessibleName(f"Swap {label}")
        roll = icon_button("dices", f"Roll {label}", partial(self._roll, label), "plain")
        self._uses = derived.ATTRIBUTE_USES[name]
        self._note = Label(self._uses, "small", "muted", wrap=True)
        head = row(Label(label, "heading"), STRETCH, self._modifier)
        foot = row(self._field, roll, STRETCH, self.swap, gap=4)
        super().__init__(
            column(head, self._note, STRETCH, foot, self._error, gap=3, margins=(10, 4, 10, 10))
        )
        self._error.hide()
        typing = Autosave(self, self._read, timed=False)
        self._field.textEdited.connect(typing.typed)
        self._field.textEdited.connect(self._foresee)
        self._field.editingFinished.connect(typing.finish)

    def _roll(self, why: str) -> None:
        self._on_score(sum(RolledDice().roll(2, why=why)))

    def _foresee(self, text: str) -> None:
        """Show the reading in place of the attribute's uses, so that nothing moves."""
        try:
            self._note.say(drafts.describe_score(drafts.read_score(text)), "accent")
        except Refused:
            self._note.say(self._uses, "muted")

    def _read(self) -> None:
        self._note.say(self._uses, "muted")
        try:
            self._on_score(drafts.read_score(self._field.text()))
            self._error.say("")
        except Refused as refusal:
            self._error.say(str(refusal))

    def show_state(self, score: Score | None, modifier: int, held: bool) -> None:
        if score != self._score:
            self._score = score
            self._field.setText(drafts.write_score(score))
            self._error.say("")
        self._modifier.say(signed(modifier) if score else "–", "ink" if score else "muted")
        self.fill, self.border = ("accent_soft", "accent") if held else ("card", "line")
        self.update()


class AttributesStep(WizardStep[Draft]):
    title = "Attributes"
    intro = "Roll 2d6 six times, or type totals (7) or modifiers (+1). Then swap them as you like."

    def build(self) -> QLayout:
        self._held: Attribute | None = None
        self._scores = {
            name: _Score(name, partial(self._set, name), partial(self._swap, name))
            for name in ATTRIBUTES
        }
        roll = Button("Roll all six", self._roll_all, "dices", "primary")
        self._hint = Label("", "small", "muted", wrap=True)
        choices: list[tuple[Attribute | None, str]] = [(None, "Choose…"), *ATTRIBUTE_NAMES.items()]
        points = range(derived.gained(MAX_LEVEL, "attributes"))
        self._points = [
            Choice(f"Attribute point {n + 1}", choices, lambda _: self._spend()) for n in points
        ]
        self._raises = boxed(
            column(Label("Points from your levels", "heading"), row(*self._points, STRETCH), gap=4)
        )
        grid = Grid(self._scores.values(), width=190, most=3)
        return column(row(roll, (self._hint, 1), gap=12), grid, self._raises, STRETCH, gap=10)

    def _roll_all(self) -> None:
        self.wizard.update_draft(partial(drafts.roll_scores, dice=RolledDice()))

    def _set(self, name: Attribute, score: Score) -> None:
        self.wizard.put("scores", replaced(self.wizard.draft.scores, ATTRIBUTES.index(name), score))

    def _swap(self, name: Attribute) -> None:
        first, self._held = self._held, None if self._held else name
        self.wizard.update_draft(lambda draft: drafts.swap_scores(draft, first or name, name))

    def _spend(self) -> None:
        self.wizard.put("raises", tuple(choice.value for choice in self._points if choice.value))

    def show_state(self, draft: Draft) -> None:
        modifiers = draft.modifiers()
        for (name, tile), score in zip(self._scores.items(), draft.scores, strict=True):
            tile.show_state(score, modifiers[name], name == self._held)
        bands = "2 gives −1, 3–6 gives +0, 7–9 gives +1, 10–11 gives +2 and 12 gives +3."
        self._hint.say(
            f"Now choose what to swap {ATTRIBUTE_NAMES[self._held]} with." if self._held else bands
        )
        due = derived.gained(draft.level, "attributes")
        set_shown(self._raises, due > 0)
        for place, choice in enumerate(self._points):
            choice.setVisible(place < due)
            choice.show_state(draft.raises[place] if place < len(draft.raises) else None)

    def choose(self, draft: Draft, random: Random) -> Draft:
        return Chooser(self.wizard.content, random).attributes(draft)

    def missing(self, draft: Draft) -> str:
        if None in draft.scores:
            return "Roll or type all six attributes."
        spent = len(draft.counted_raises) == derived.gained(draft.level, "attributes")
        return "" if spent else "Place the attribute points from your levels."
