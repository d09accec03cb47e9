"""The party's rest: one healer, one place, and each player's own gamble."""

from collections.abc import Callable, Sequence
from functools import partial

from bedroll.core.campaign.party import some, wages_due
from bedroll.core.games.barrows import risks, rules, table_actions
from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.state import Hero
from bedroll.core.text import shorten
from bedroll.gui.campaign import doors
from bedroll.gui.campaign.desk import Desk
from bedroll.gui.widgets.buttons import Button, Check, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Flow, Surface, column, row
from bedroll.gui.widgets.text import Elided, Label


class _Sleeper(Surface):
    def __init__(self, hero: Hero, rests: bool, changed: Callable[[], object]) -> None:
        self.id = hero.id
        self.rests = Check(shorten(hero.name, 30), lambda _: changed(), rests)
        self.rests.setAccessibleName(f"{hero.name} rests")
        self.reroll = Segmented(f"{hero.name}’s choice", [(False, "Keep"), (True, "Reroll")])
        self._hp = Label("", "strong")
        self._odds = Elided("", "small", "muted")
        top = row(self.rests, STRETCH, self._hp, self.reroll)
        super().__init__(
            column(top, row(self._odds, margins=(24, 0, 0, 0)), gap=0, margins=(8, 4, 6, 6))
        )

    def show_state(self, hero: Hero, extra_dice: int) -> None:
        self.reroll.setEnabled(self.rests.isChecked())
        self._hp.setText(f"{hero.hp} / {rules.max_hp(hero).total} HP")
        gamble = risks.rest_gamble(hero, extra_dice)
        recipe = rules.hp_recipe(hero, extra_dice)
        self._odds.setText(f"Keep {gamble.kept}, or {recipe}: {gamble}")


class PartyRest(Dialog):
    def __init__(self, desk: Desk, ids: Sequence[str]) -> None:
        intro = "Casts come back. Each player keeps their HP or rerolls it, before any dice show."
        super().__init__(desk.page, "Rest the party", intro, width=620)
        self._desk, heroes = desk, self._heroes(desk)
        healers = some(
            shorten(hero.name, 20) for hero in heroes.values() if rules.is_healer(hero) and hero.hp
        )
        self._healer = Check(
            f"A healer attends{healers and f': {healers}'}",
            self._show,
            bool(healers),
            about="One more hit die.",
        )
        self._holy = Check("A holy place", self._show, about="One more hit die.")
        self._eat = Check("Eat rations")
        self._blessings = Check("End blessings")
        wages = wages_due(desk.camp)
        self._day = Check("Start a new day" + f", paying {coins(wages)} in wages" * bool(wages))
        self._sleepers = [
            _Sleeper(hero, id in ids or not ids, self._show) for id, hero in heroes.items()
        ]
        after = [
            self._day,
            self._eat,
            *[self._blessings] * any(map(resting.blessed, heroes.values())),
        ]
        self.add(Flow(self._healer, self._holy, gap=14), column(*self._sleepers, gap=4))
        self.add(Flow(*after, gap=14), STRETCH)
        self.footer.insertWidget(
            0, Button("why?", partial(doors.house_rules, desk, "rest"), kind="link")
        )
        self.add_button("Cancel")
        self.add_button("Rest", self._rest, primary=True)
        desk.subject.watch(self, self._show)

    @staticmethod
    def _heroes(desk: Desk) -> dict[str, Hero]:
        return {hero.id: hero for hero in desk.camp.party() if isinstance(hero, Hero)}

    def _choice(self, reroll: bool = False) -> resting.Rest:
        switches = (self._healer, self._holy, self._eat, self._blessings)
        return resting.Rest(reroll, *(check.isChecked() for check in switches))

    def _show(self, _: object = None) -> None:
        heroes = self._heroes(self._desk)
        for sleeper in self._sleepers:
            if hero := heroes.get(sleeper.id):
                sleeper.show_state(hero, self._choice().extra_dice)

    def _rest(self) -> None:
        resters = (one for one in self._sleepers if one.rests.isChecked())
        choices = {one.id: self._choice(one.reroll.value) for one in resters}
        day = self._day.isChecked()
        self._desk.roll(
            lambda camp, dice: table_actions.rest(camp, dice, choices, day), self.accept
        )
