"""HP and silver, and then the shopping."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QLayout

from bedroll.core.base.dice import Dice, Faces, TypedDice
from bedroll.core.base.text import counted
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions.resting import best
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.creation import drafts
from bedroll.core.games.barrows.creation.drafts import Draft, previewed
from bedroll.core.games.barrows.creation.random_choices import Chooser
from bedroll.core.games.barrows.rules import derived, kit, moves
from bedroll.gui.forms.chips import Chips, put_back_chip
from bedroll.gui.games.barrows.dialogs.shop import Shop
from bedroll.gui.widgets.layout import STRETCH, Card, column
from bedroll.gui.widgets.text import Label
from bedroll.gui.wizard.dice_entry import DiceEntry
from bedroll.gui.wizard.frame import WizardStep


class FortuneStep(WizardStep[Draft]):
    title = "HP and silver"
    intro = "Roll them here, or type the dice that you rolled."

    def build(self) -> QLayout:
        self._hit_dice = DiceEntry("hit points", 1, 6, partial(self._rolled, drafts.roll_hit_dice))
        silver = partial(self._rolled, drafts.roll_silver)
        self._silver = DiceEntry("silver", 2, 6, silver, total_only=True)
        self._hp, self._purse = Label("", "number"), Label("", "number")
        self._recipe = Label("", tone="muted", wrap=True)
        health = Card("Hit points", "heart", [self._hp])
        wealth = Card("Silver", "coins", [self._purse])
        health.add(self._recipe, self._hit_dice)
        wealth.add(Label("Roll 2d6 and multiply by 10.", tone="muted"), self._silver)
        return column(health, wealth, STRETCH, gap=10)

    def _rolled(self, roll: Callable[[Draft, Dice], Draft], faces: Faces) -> None:
        self.wizard.update_draft(lambda draft: roll(draft, TypedDice(faces)))

    def show_state(self, draft: Draft) -> None:
        hero, missing = draft.hero(), draft.hit_dice_missing()
        count = derived.hit_dice(hero).total
        faces, dice = draft.hit_dice[:count], counted(count, "hit die", "hit dice")
        more = f" Your earlier dice stand, so roll {missing} more." if missing and faces else ""
        self._recipe.setText(f"Your level and con give {dice}: {derived.hp_recipe(hero)}.{more}")
        self._hit_dice.set_dice(missing or count)
        self._hit_dice.show_state(faces, moves.dropped(faces, best(faces, draft.level)))
        self._hp.setText("–" if missing else f"{hero.hp} HP")
        self._silver.show_state(draft.silver_dice)
        self._purse.setText(coins(draft.starting_silver) if draft.silver_dice else "–")

    def choose(self, draft: Draft, random: Random) -> Draft:
        return Chooser(self.wizard.content, random).fortune(draft)

    def missing(self, draft: Draft) -> str:
        if draft.hit_dice_missing():
            return "Roll your hit dice."
        return "" if draft.silver_dice else "Roll your silver."


class GearStep(WizardStep[Draft]):
    title = "Gear"
    intro = "Search, then press Enter or Buy. Click a purchase to put it back."

    def build(self) -> QLayout:
        self._shop = Shop(self.wizard.content, self.wizard.draft.rules, self._send, in_play=False)
        self._bought = Chips()
        return column((self._shop, 1), self._bought)

    def _send(self, command: Command) -> None:
        self.wizard.update_draft(lambda draft: draft.shopped(previewed(draft.hero(), command)))

    def _put_back(self, id: str) -> None:
        self.wizard.update_draft(partial(drafts.put_back, id=id))

    def show_state(self, draft: Draft) -> None:
        hero = draft.hero()
        self._shop.show_state(hero)
        names = {item.id: kit.title(item) for item in hero.items}
        names |= {one.id: one.name for one in hero.companions if not one.pet}
        self._bought.show_state(
            put_back_chip(name, partial(self._put_back, id)) for id, name in names.items()
        )

    def choose(self, draft: Draft, random: Random) -> Draft:
        chooser = Chooser(self.wizard.content, random)
        return chooser.gear(draft if draft.silver_dice else drafts.roll_silver(draft, chooser.dice))
