"""A Beasts & Barrows party's own part of the fight screen."""

from collections.abc import Callable, Iterable

from bedroll.core.base.model import by_id
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions.rolls import fortune
from bedroll.core.games.barrows.campaign import actions
from bedroll.core.games.barrows.campaign.foe_view import foe_view
from bedroll.core.games.barrows.campaign.offers import group_rolls, surprises
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.views.offers import Menu, Offer, OpenMenu
from bedroll.gui.campaign.context import CampaignContext, FightTools
from bedroll.gui.games.barrows.campaign.actors import FoeRolls, HeroRolls
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import Label, set_shown


class Spotlight(FightTools):
    """The rolls of whoever acts, with the spotlight in place of a turn order."""

    def __init__(self, context: CampaignContext) -> None:
        self._context, fate = context, rulebook(GAME_ID).topic("fate").text
        self._hero, self._foe = HeroRolls(context), FoeRolls(context)
        self._latest = Label("", "small_strong", "muted")
        self._surprise = self._menu("Surprise", "eye-off", lambda: surprises(context.reader))
        roll_fate = context.sends(actions.roll_fate)
        self.bar = [
            STRETCH,
            self._latest,
            Button("Die of fate", roll_fate, "dice-5", about=fate),
            self._menu(
                "Everyone tests…", "dices", lambda: group_rolls(context.reader, context.ticked)
            ),
            self._surprise,
        ]
        self.panels = [(self._hero, 1), (self._foe, 1)]

    def _menu(self, label: str, icon: str, menu: Callable[[], Menu]) -> Button:
        button: Button = Button(
            label, lambda: self._context.take(Offer(label, OpenMenu(menu)), button), icon
        )
        return button

    def fit(self, *, is_short: bool) -> None:
        for rolls in self._hero, self._foe:
            rolls.fit(is_short=is_short)

    def refresh(self) -> None:
        reader, actor = self._context.reader, self._context.actor
        fight = actions.fight_of(reader)
        self._latest.setText(f"{fight.fate}: {fortune(fight.fate)}" if fight.fate else "")
        self._surprise.setEnabled(reader.fighting())
        foe, hero = by_id(fight.foes, actor.id), reader.living(actor.id)
        if foe:
            self._foe.show_foe(foe)
        elif hero:
            self._hero.show_actor(actor)
        set_shown(self._foe, foe is not None)
        set_shown(self._hero, hero is not None)

    def offers(self) -> Iterable[Offer]:
        reader, actor = self._context.reader, self._context.actor
        if foe := by_id(actions.fight_of(reader).foes, actor.id):
            rows = foe_view(reader, foe).attacks.rows
            return [
                one.offer._replace(label=one.offer.accessible_name) for one in rows if one.offer
            ]
        return ()
