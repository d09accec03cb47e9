"""The party's rest: one healer, one place, and each player's own gamble."""

from collections.abc import Callable, Sequence
from functools import partial

from bedroll.core.base.text import shorten, some
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health, resting
from bedroll.core.games.barrows.campaign import actions
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.rules import derived, risks
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.rest import COMPANY_RULING, resting_companions
from bedroll.core.views.house_rules import house_rules_form
from bedroll.core.views.offers import Ask
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.more import More
from bedroll.gui.forms.controls import Several
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Surface, column, row
from bedroll.gui.widgets.text import Elided, Label


class _Sleeper(Surface):
    def __init__(self, hero: Hero, name: str, rests: bool, changed: Callable[[], object]) -> None:
        self.rests = Check(shorten(name, 40), lambda _: changed(), rests)
        self.rests.setAccessibleName(f"{name} rests")
        self.reroll = Segmented(f"{name}’s choice", [(False, "Keep"), (True, "Reroll")])
        self._hp = Label("", "strong")
        self._odds = Elided("", "small", "muted")
        top = row(self.rests, STRETCH, self._hp, self.reroll)
        company = resting_companions(hero)
        self.company = Several("Company", company, about=COMPANY_RULING)
        self.company.show_state(resting.usual_company(hero))
        if not company:
            self.company.hide()
        under = column(self._odds, self.company, gap=2, margins=(24, 0, 0, 0))
        super().__init__(column(top, under, gap=0, margins=(8, 4, 6, 6)))

    def show_state(self, hero: Hero, extra_dice: int) -> None:
        self.reroll.setEnabled(self.rests.isChecked())
        self.company.setEnabled(self.rests.isChecked())
        self._hp.setText(f"{hero.hp} / {derived.max_hp(hero).total} HP")
        gamble = risks.rest_gamble(hero, extra_dice)
        recipe = derived.hp_recipe(hero, extra_dice)
        open_breath = health.unsettled(hero)
        odds = f"Keep {gamble.kept}, or {recipe}: {gamble}"
        self._odds.say(open_breath or odds, "bad" if open_breath else "muted")


class PartyRest(Dialog):
    """A very large party shows a page at a time. Those out of sight keep their HP."""

    def __init__(self, context: CampaignContext, ids: Sequence[str]) -> None:
        intro = "Casts come back. Each player keeps their HP or rerolls it, before any dice show."
        super().__init__(context.page, "Rest the party", intro, width=620)
        self._context, self._ids = context, ids
        self._members = sorted(context.reader.members(), key=lambda entry: entry.id not in ids)
        self._sleepers: dict[str, _Sleeper] = {}
        self._rows, self._more = column(gap=4), More(self._show)
        heroes = self._heroes()
        healers = some(shorten(hero.name, 20) for hero in heroes if resting.can_attend(hero))
        self._healer = Check(
            f"A healer attends{healers and f': {healers}'}",
            self._show,
            bool(healers),
            about="One more hit die.",
        )
        self._holy = Check("A holy place", self._show, about="One more hit die.")
        self._eat = Check("Eat rations")
        self._blessings = Check("End blessings")
        wages, blessed = ", paying any wages", True
        if len(self._members) <= self._more.limit:
            due = sum(map(resting.wages_due, heroes))
            wages = f", paying {coins(due)} in wages" if due else ""
            blessed = any(map(resting.blessed, heroes))
        self._day = Check(f"Start a new day{wages}")
        self.add(Flow(self._healer, self._holy, gap=14), self._rows, self._more)
        self.add(
            Flow(self._day, self._eat, *([self._blessings] if blessed else []), gap=14), STRETCH
        )
        why = Ask.new(house_rules_form, context.handle.id, context.handle.id, ["rest"])
        self.footer.insertWidget(0, Button("why?", partial(context.open_form, why), kind="link"))
        self.add_cancel()
        self.add_button("Rest", self._rest, primary=True)
        context.handle.watch(self, self._show)

    def _heroes(self) -> list[Hero]:
        """Those in sight."""
        reader = self._context.reader
        return reader.readable(reader.member(one.id) for one in self._members[: self._more.limit])

    def _invited(self, id: str) -> bool:
        return id in self._ids or not self._ids

    def _choice(self, reroll: bool = False, companions: tuple[str, ...] = ()) -> resting.Rest:
        switches = (self._healer, self._holy, self._eat, self._blessings)
        healer, holy_place, eat, end_blessings = (check.isChecked() for check in switches)
        return resting.Rest(reroll, healer, holy_place, eat, end_blessings, companions)

    def _show(self, _: object = None) -> None:
        names = self._context.reader.names()
        for hero in self._heroes():
            if hero.id not in self._sleepers:
                self._sleepers[hero.id] = _Sleeper(
                    hero, names.get(hero.id, hero.name), self._invited(hero.id), self._show
                )
                gamble = risks.rest_gamble(hero, self._choice().extra_dice)
                self._sleepers[hero.id].reroll.show_state(gamble.is_worth_it)
                self._rows.addWidget(self._sleepers[hero.id])
            self._sleepers[hero.id].show_state(hero, self._choice().extra_dice)
        self._more.show_state(len(self._members))

    def _rest(self) -> None:
        choices = {
            id: self._choice(one.reroll.value, one.company.ticked)
            for id, one in self._sleepers.items()
            if one.rests.isChecked()
        }
        unseen = self._context.reader.readable(self._members[self._more.limit :])
        choices |= {
            hero.id: self._choice(False, resting.usual_company(hero))
            for hero in unseen
            if self._invited(hero.id)
        }
        command = Command.of(actions.rest, self._context.handle, choices, self._day.isChecked())
        self._context.send(command, self.accept)
