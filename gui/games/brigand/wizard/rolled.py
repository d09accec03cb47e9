"""The steps that dice decide: attributes and HP."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from bedroll.core.dice import Faces, RolledDice
from bedroll.core.games.brigand import creation, rules
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.creation import Draft
from bedroll.core.model import replaced
from bedroll.core.rulebook import Reading, Ruling, rulebook
from bedroll.gui.games.brigand import faces
from bedroll.gui.widgets.buttons import Button, MenuEntry, Segmented, show_menu
from bedroll.gui.widgets.dice import DiceEntry
from bedroll.gui.widgets.layout import STRETCH, Surface, boxed, column, row
from bedroll.gui.widgets.text import Callout, Label, set_shown
from bedroll.gui.wizard.frame import Update, WizardStep

_USES = (
    "Most melee weapons, and climbing",
    "Bows, light blades, initiative, most skills",
    "Tests of endurance, and travel",
    "Spells, tracking and foraging",
)


class HouseRule(QWidget):
    """One switch, offered on the step where it first matters."""

    def __init__(self, id: str, update: Update[Draft]) -> None:
        super().__init__()
        self._ruling: Ruling = rulebook("brigand").ruling(id)

        def pick(reading: Reading) -> None:
            update(lambda draft: replace(draft, rules=draft.rules.but(**{id: reading.id})))

        readings = [(reading, reading.label) for reading in self._ruling.readings]
        self._choice = Segmented(self._ruling.title, readings, pick)
        why = Label(f"{self._ruling.why} Your table may differ.", "small", "muted", wrap=True)
        head = row(Label("House rule", "small_strong", "muted"), self._choice, STRETCH)
        self.setLayout(column(head, why, gap=3))

    def show_state(self, draft: Draft) -> None:
        self._choice.show_state(self._ruling.reading(draft.rules))


class _AttributeRow(Surface):
    def __init__(self, place: int, update: Update[Draft]) -> None:
        self._place, self._update = place, update
        title = rules.ATTRIBUTE_NAMES[ATTRIBUTES[place]]
        self._entry = DiceEntry(title, 4, 6, self._rolled)
        self._score = Label("", "huge")
        self._odds = Label("", "small", "muted")
        self._swap = Button(
            "Swap", lambda: show_menu(self._swap, self._swaps()), "arrow-up-down", "link"
        )
        self._swap.setAccessibleName(f"Swap {title}")
        head = row(
            Label(title, "heading"),
            (Label(_USES[place], "small", "muted", wrap=True), 1),
            self._odds,
            self._swap,
        )
        super().__init__(
            row((column(head, self._entry, gap=3), 1), self._score, gap=14, margins=(12, 6, 16, 9))
        )

    def _rolled(self, faces: Faces) -> None:
        self._update(
            lambda draft: replace(draft, throws=replaced(draft.throws, self._place, faces))
        )

    def _swaps(self) -> Iterator[MenuEntry]:
        for other, name in enumerate(ATTRIBUTES):
            if other != self._place:
                swap = partial(creation.swap, one=self._place, other=other)
                yield f"With {rules.ATTRIBUTE_NAMES[name].lower()}", partial(self._update, swap)

    def show_state(self, draft: Draft) -> None:
        throw = draft.throws[self._place]
        kept = throw.index(min(throw)) if throw else 0
        self._entry.show_state(throw, [place for place in range(4) if place != kept])
        self._score.say(str(min(throw)) if throw else "–", "ink" if throw else "muted")
        hero = creation.build(replace(draft, buys=()))
        self._odds.say(f"Tests: {faces.d20_face(hero, ATTRIBUTES[self._place]).note}" * bool(throw))
        set_shown(self._swap, draft.rules.attribute_order == "free")


class AttributesStep(WizardStep[Draft]):
    title = "Attributes"
    intro = "Roll four dice for each, and keep only the lowest. Most brigands get 1s and 2s."

    def build(self, update: Update[Draft]) -> QWidget:
        self._rows = [_AttributeRow(place, update) for place in range(len(ATTRIBUTES))]
        self._rule = HouseRule("attribute_order", update)
        return boxed(column(*self._rows, self._rule, STRETCH))

    def show_state(self, draft: Draft) -> None:
        for one in self._rows:
            one.show_state(draft)
        self._rule.show_state(draft)

    def choose(self, draft: Draft, random: Random) -> Draft:
        """Roll those that are missing or, if none is, all of them again."""
        kept = ((),) * len(ATTRIBUTES) if all(draft.throws) else draft.throws
        throws = (
            throw or creation.roll_attribute(name, RolledDice(random))
            for name, throw in zip(ATTRIBUTES, kept, strict=True)
        )
        return replace(draft, throws=tuple(throws))

    def missing(self, draft: Draft) -> str:
        return "" if all(draft.throws) else "Roll all four attributes."


class HitPointsStep(WizardStep[Draft]):
    title = "Hit points"
    intro = "One eight-sided die. At 0 HP a brigand is dead, and a plain sword hit deals 4."

    def build(self, update: Update[Draft]) -> QWidget:
        def rolled(faces: Faces) -> None:
            update(lambda draft: replace(draft, hp_die=faces[0]))

        self._entry = DiceEntry("HP", 1, 8, rolled)
        self._hp = Label("", "huge")
        self._frail = Callout()
        self._rule = HouseRule("starting_hp", update)
        entry = column(Label("Starting HP", "heading"), self._entry, gap=3)
        card = Surface(row((entry, 1), self._hp, margins=(12, 6, 16, 9)))
        return boxed(column(card, self._frail, self._rule, STRETCH))

    def show_state(self, draft: Draft) -> None:
        hp, known = creation.build(draft).max_hp, creation.has_hp(draft)
        self._entry.show_state((draft.hp_die,) if draft.hp_die else ())
        self._entry.setEnabled(draft.rules.starting_hp != "eight")
        self._hp.say(str(hp) if known else "–", "ink" if known else "muted")
        frail = "Almost any hit would kill. Armor is worth a point or two."
        self._frail.say(frail if known and hp <= 3 else "")
        self._rule.show_state(draft)

    def choose(self, draft: Draft, random: Random) -> Draft:
        return replace(draft, hp_die=creation.roll_hp(RolledDice(random)))

    def missing(self, draft: Draft) -> str:
        return "" if creation.has_hp(draft) else "Roll for hit points."
