"""The step that dice decide: attributes and HP."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout, QWidget

from bedroll.core.base.dice import Faces, RolledDice
from bedroll.core.base.model import replaced
from bedroll.core.content.rulebook import Reading, Ruling, rulebook
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, ATTRIBUTES, GAME_ID
from bedroll.core.games.brigand.creation import drafts
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.view import rolls
from bedroll.gui.sheet.house_rules import RulingsDialog
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, show_menu
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Elided, Label, set_shown
from bedroll.gui.wizard.dice_entry import DiceEntry
from bedroll.gui.wizard.frame import Wizard, WizardStep

_USES = (
    "Most melee weapons, and climbing",
    "Bows, light blades, most skills",
    "Tests of endurance, and travel",
    "Spells, tracking and foraging",
)
_RULINGS = ("attribute_order", "starting_hp")


class _Row(Surface):
    """One roll, with its result large beside it."""

    def __init__(self, title: str, entry: DiceEntry, *tools: QWidget) -> None:
        self.entry, self.about = entry, Elided("", "small", "muted")
        self._result = Label("", "huge")
        self._result.setMinimumWidth(px(22))
        head = row(Label(title, "heading"), (self.about, 1), *tools)
        left = column(head, entry, gap=3)
        super().__init__(row((left, 1), self._result, gap=14, margins=(12, 6, 16, 9)))

    def show_result(self, number: int | None) -> None:
        self._result.say("–" if number is None else str(number), "ink" if number else "muted")


class _AttributeRow(_Row):
    def __init__(self, place: int, wizard: Wizard[Draft]) -> None:
        self._place, self._wizard = place, wizard
        title = ATTRIBUTE_NAMES[ATTRIBUTES[place]]
        self._odds = Label("", "small", "muted")
        self._swap = Button("Swap", self._offer_swaps, "arrow-up-down", "link")
        self._swap.setAccessibleName(f"Swap {title}")
        super().__init__(title, DiceEntry(title, 4, 6, self._rolled), self._odds, self._swap)
        self.about.setText(_USES[place])

    def _rolled(self, faces: Faces) -> None:
        self._wizard.put("throws", replaced(self._wizard.draft.throws, self._place, faces))

    def _offer_swaps(self) -> None:
        others = (one for one in enumerate(ATTRIBUTE_NAMES.values()) if one[0] != self._place)
        swaps = ((f"With {name.lower()}", partial(self._swap_with, at)) for at, name in others)
        show_menu(self._swap, swaps)

    def _swap_with(self, other: int) -> None:
        self._wizard.update_draft(partial(drafts.swap, one=self._place, other=other))

    def show_state(self, draft: Draft) -> None:
        throw = draft.throws[self._place]
        kept = throw.index(min(throw)) if throw else 0
        self.entry.show_state(throw, [place for place in range(4) if place != kept])
        self.show_result(min(throw, default=None))
        test = rolls.test_row(drafts.build(draft.but(buys=())), ATTRIBUTES[self._place])
        self._odds.say(f"Tests: {test.note}" if throw else "")
        set_shown(self._swap, draft.rules.attribute_order == "free")


class DiceStep(WizardStep[Draft]):
    title = "Attributes and HP"
    intro = "For each attribute, roll four dice and keep only the lowest. Expect 1s and 2s."

    def build(self) -> QLayout:
        self._rows = [_AttributeRow(place, self.wizard) for place in range(len(ATTRIBUTES))]
        hp_die = DiceEntry("HP", 1, 8, lambda faces: self.wizard.put("hp_die", faces[0]))
        self._hp = _Row("Hit points", hp_die)
        self._readings = Label("", "small", "muted")
        why = Button("why?", self._open_rulings, kind="link")
        why.setAccessibleName("Why these rolls?")
        rulings = row(self._readings, why, STRETCH, gap=2)
        return column(*self._rows, self._hp, rulings, STRETCH)

    def _open_rulings(self) -> None:
        def pick(ruling: Ruling, reading: Reading) -> None:
            self.wizard.put("rules", self.wizard.draft.rules.but(**{ruling.id: reading.id}))
            dialog.show_state(self.wizard.draft.rules)

        dialog = RulingsDialog(self._hp, "Why?", _rulings(), pick)
        dialog.show_state(self.wizard.draft.rules)
        dialog.open()

    def show_state(self, draft: Draft) -> None:
        for one in self._rows:
            one.show_state(draft)
        hp = drafts.build(draft).max_hp if drafts.has_hp(draft) else None
        self._hp.entry.show_state((draft.hp_die,) if draft.hp_die else ())
        self._hp.entry.setEnabled(draft.rules.starting_hp != "eight")
        self._hp.show_result(hp)
        frail = " With so few, armor matters." if hp and hp <= 3 else ""
        self._hp.about.setText(f"At 0 you are dead.{frail}")
        readings = (f"{one.title}: {one.reading(draft.rules).label.lower()}." for one in _rulings())
        self._readings.setText(" ".join(readings))

    def choose(self, draft: Draft, random: Random) -> Draft:
        return drafts.roll_missing(draft, RolledDice(random))

    def missing(self, draft: Draft) -> str:
        if not all(draft.throws):
            return "Roll all four attributes."
        return "" if drafts.has_hp(draft) else "Roll for hit points."


def _rulings() -> list[Ruling]:
    return [rulebook(GAME_ID).ruling(id) for id in _RULINGS]
