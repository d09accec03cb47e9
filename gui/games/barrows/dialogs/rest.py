"""A rest: keep HP or reroll it, chosen with the odds in view and before any dice show."""

from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.games.barrows import risks, rules
from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.actions.resting import Rest
from bedroll.core.games.barrows.risks import Gamble
from bedroll.core.games.barrows.state import Hero
from bedroll.core.text import listed, shorten
from bedroll.gui.games.barrows.play import Play
from bedroll.gui.sheet.terms import Why
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.type import Role, px
from bedroll.gui.widgets.buttons import Check
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Label

_STAKES = {
    "binding": "The result is your HP and your maximum, even if it is lower.",
    "heals": "Keeping heals you fully. A reroll stands, even if it is lower.",
    "better": "You heal to the higher of the result and your maximum.",
}


class _Chart(QWidget):
    """The chance of each HP total. Worse ones are hollow."""

    def __init__(self) -> None:
        super().__init__()
        self._gamble = Gamble(0, {})
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(92))

    def show_state(self, gamble: Gamble) -> None:
        self._gamble = gamble
        self.setAccessibleName(f"Odds of the reroll: {gamble}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        kept, results = self._gamble
        step, floor = self.width() / len(results), self.height() - px(17)
        tallest, every = max(results.values()), ceil(px(24) / step)
        with paint.Painter(self) as painter:
            for place, (hp, chance) in enumerate(sorted(results.items())):
                height = max(2, round(floor * chance / tallest))
                gap = min(step / 6, px(10))
                bar = QRectF(place * step + gap / 2, floor - height, step - gap, height)
                tone: Tone = "good" if hp > kept else "bad" if hp < kept else "edge"
                paint.box(painter, bar, "bad_soft" if hp < kept else tone, tone, 2)
                if (hp - kept) % every == 0:
                    foot = QRect(round((place + 0.5) * step) - px(14), floor, px(28), px(17))
                    role: Role = "small_strong" if hp == kept else "small"
                    paint.text(painter, foot, str(hp), role, "muted", paint.CENTER)


class RestDialog(Dialog):
    def __init__(self, play: Play) -> None:
        super().__init__(
            play.page,
            "Rest",
            "Safety and comfort restore your casts. With food or drink, you may reroll HP.",
            width=480,
        )
        self._play, hero = play, play.hero
        party = play.party() if hero.campaign else []
        healers = [shorten(one.name, 24) for one in (hero, *party) if rules.is_healer(one)]
        food, blessed = resting.ration(hero), resting.blessed(hero)

        def check(label: str, on: bool = False) -> Check:
            return Check(label, lambda _: self.show_state(play.hero), on)

        self._healer = check(
            f"A healer attends{f' ({listed(healers[:2])})' if healers else ''}: +1 die",
            bool(healers),
        )
        self._holy = check("A holy place: +1 die")
        self._eat = check(f"Use up one of your {food.name if food else ''}")
        self._unbless = check(
            f"End the blessing on {shorten(listed(one.name for one in blessed), 44)}"
        )
        self._recipe, self._odds = Label("", "figure", wrap=True), Label(wrap=True)
        self._chart, self._stakes = _Chart(), Label("", "small", "muted", wrap=True)
        stakes = row((self._stakes, 1), Why(play.subject, "rest", name="a rest works so"))
        checks = [
            self._healer,
            self._holy,
            *[self._eat] * bool(food),
            *[self._unbless] * bool(blessed),
        ]
        self.add(
            column(*checks, gap=0),
            Surface(column(self._recipe, self._odds, self._chart, stakes, gap=4, margins=12)),
            STRETCH,
        )
        self.add_button("Cancel")
        self._keep = self.add_button("Keep", lambda: self._rest(reroll=False))
        self.add_button("Reroll HP", lambda: self._rest(reroll=True))
        play.subject.watch(self, self.show_state)

    def _choice(self, reroll: bool) -> Rest:
        checks = (self._healer, self._holy, self._eat, self._unbless)
        return Rest(reroll, *(check.isChecked() for check in checks))

    def show_state(self, hero: Hero) -> None:
        extra = self._choice(True).extra_dice
        gamble = risks.rest_gamble(hero, extra)
        self._recipe.setText(f"To reroll HP, {rules.hp_recipe(hero, extra)}")
        self._odds.setText(f"Against {gamble.kept} HP: {gamble}")
        self._chart.show_state(gamble)
        self._stakes.setText(_STAKES[hero.rules.rest])
        self._keep.set_label(f"Keep {gamble.kept} HP")

    def _rest(self, reroll: bool) -> None:
        choice = self._choice(reroll)
        self._play.subject.roll(lambda hero, dice: resting.rest(hero, dice, choice), self.accept)


def open_rest(play: Play) -> None:
    RestDialog(play).open()
