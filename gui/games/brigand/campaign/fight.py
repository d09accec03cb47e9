"""A Brigand fight: rounds and sides, the dice tray of whoever is acting, and the foes' rolls."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import shorten
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view.rows import actor_name
from bedroll.core.games.brigand.campaign import actions, offers
from bedroll.core.games.brigand.campaign.scene import fight_of
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.state import Roll
from bedroll.core.games.brigand.view.fight import FoeRoll, Turn, foe_rolls, next_actor, turn_of
from bedroll.core.views.offers import Offer, OpenMenu
from bedroll.gui.campaign.context import CampaignContext, FightTools
from bedroll.gui.games.brigand.panels.tray import Tray
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, Scroll, column, scroll_around
from bedroll.gui.widgets.text import Elided, Label, set_shown

_NARROW_PAGE = 800
_MOST_SPECIALS = 4


class _FoeRollLine(QWidget):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._id = ""
        self._name = Button("", lambda: context.set_actor(Who(self._id)), kind="link")
        self._verdict = Label("", "small_strong")
        self._verdict.setMinimumHeight(px(24))
        line = Flow(self._name, self._verdict, gap=4)
        self._specials = [OfferButton(context) for _ in range(_MOST_SPECIALS)]
        for button in self._specials:
            line.addWidget(button)
        self.setLayout(line)

    def show_state(self, roll: FoeRoll) -> None:
        self._id = roll.id
        self._name.set_label(shorten(roll.name, 24))
        self._name.setAccessibleName(f"Show the roll of {roll.name}")
        self._name.setAccessibleDescription(roll.verdict)
        self._verdict.say(shorten(roll.verdict, 40), roll.mood)
        for place, button in enumerate(self._specials):
            if place < len(roll.specials):
                button.show_state(roll.specials[place])
            set_shown(button, place < len(roll.specials))


def _with_the_rest_in_a_menu(rolls: Sequence[Offer], most: int) -> list[Offer]:
    """The tests come last, and are always in the menu."""
    shown = min(most, len(rolls) - len(ATTRIBUTES))
    more = Offer("More…", OpenMenu(lambda: rolls[shown:]), accessible_name="More rolls")
    return [*rolls[:shown], more._replace(style="link")]


class Rounds(FightTools):
    def __init__(self, context: CampaignContext) -> None:
        self._context = context
        self._shown: tuple[str, Roll | None] = "", None
        self._fight = fight_of(context.reader)
        self._round = Elided("", "strong")
        self._test = OfferButton(context, small=False)
        self._next = OfferButton(context, small=False)
        self.bar = [(self._round, 1), self._test, self._next]
        self._rolls, self._tray = OfferButtons(context), Tray(context)
        self._tray.body.insertWidget(1, self._rolls)
        self._tray.add(STRETCH)
        self._foe_rolls = Rows(partial(_FoeRollLine, context), column(gap=2))
        about = "Choose any specials, then click each hit’s victim in turn."
        self._group = Card("The foes’ rolls", "users", about=about)
        self._group.add(self._foe_rolls)
        self.panels = [(Scroll(column(self._group, (self._tray, 1), gap=8)), 1)]
        self._is_short = False

    def fit(self, *, is_short: bool) -> None:
        if is_short != self._is_short:
            self._is_short = is_short
            self.refresh()

    def _turn(self) -> Turn | None:
        return turn_of(self._context.reader, self._context.viewer, self._context.actor.id)

    def next_actor(self) -> Who | None:
        reader, before = self._context.reader, self._fight
        self._fight = fight_of(reader)
        if before.id != self._fight.id or before is self._fight:
            return None
        return Who(next_actor(reader, before, self._context.actor.id))

    def refresh(self) -> None:
        reader, actor, page = self._context.reader, self._context.actor.id, self._context.page
        fight, test = fight_of(reader), offers.test_offer(reader)
        self._round.setText(actions.turn_words(fight))
        self._test.show_state(
            test._replace(label="Test dex", accessible_name=test.label, tooltip=test.label)
        )
        set_shown(self._test, page.width() >= px(_NARROW_PAGE))
        self._next.show_state(offers.next_turn_offer(reader, actor))
        group = [] if reader.member(actor) else foe_rolls(reader)
        self._foe_rolls.show_state(group)
        set_shown(self._group, bool(group))
        turn = self._turn()
        set_shown(self._tray, turn is not None)
        if turn:
            is_tight = self._is_short or bool(group)
            self._rolls.show_state(_with_the_rest_in_a_menu(turn.rolls, 2 if is_tight else 5))
            self._tray.dice.set_low(is_tight)
            self._tray.show_modifiers(turn.modifiers)
            self._tray.show_result(turn.result)
            (id, before), self._shown = self._shown, (actor, turn.roll)
            if id == actor and turn.roll and turn.roll != before and not group:
                self._reveal_result()

    def _reveal_result(self) -> None:
        """On a small screen the tray is taller than its column."""
        part = self._tray.follow_ups if self._tray.follow_ups.isVisible() else self._tray.dice
        if scroll := scroll_around(part):
            QTimer.singleShot(0, part, partial(scroll.ensureWidgetVisible, part, 0, 8))

    def offers(self) -> Iterator[Offer]:
        if turn := self._turn():
            name = actor_name(self._context.reader, self._context.actor)
            choices = (row.offer for row in turn.result.choices if row.offer)
            for one in (*turn.rolls, *choices, *turn.result.offers):
                yield one._replace(accessible_name=f"{name}: {one.list_label}")
