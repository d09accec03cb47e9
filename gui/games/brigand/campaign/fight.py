"""A Brigand fight: rounds and sides, and the dice tray of whoever is acting."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer

from bedroll.core.campaign.view.rows import actor_name
from bedroll.core.games.brigand.campaign import actions, offers
from bedroll.core.games.brigand.campaign.scene import fight_of
from bedroll.core.games.brigand.state import Roll
from bedroll.core.games.brigand.view.fight import Turn, turn_of
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext, FightTools
from bedroll.gui.games.brigand.panels.tray import Tray
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.layout import STRETCH, scroll_around
from bedroll.gui.widgets.text import Elided, set_shown

_SHORT_PAGE = 470
_NARROW_PAGE = 800


class Rounds(FightTools):
    def __init__(self, context: CampaignContext) -> None:
        self._context = context
        self._shown: tuple[str, Roll | None] = "", None
        self._round = Elided("", "strong")
        self._test = OfferButton(context, small=False)
        self._next = OfferButton(context, small=False)
        self.bar = [(self._round, 1), self._test, self._next]
        self._rolls, self._tray = OfferButtons(context), Tray(context)
        self._tray.body.insertWidget(1, self._rolls)
        self._tray.add(STRETCH)
        self.panels = [(self._tray, 1)]

    def _turn(self) -> Turn | None:
        return turn_of(self._context.reader, self._context.viewer, self._context.actor.id)

    def refresh(self) -> None:
        reader, actor = self._context.reader, self._context.actor.id
        fight, test = fight_of(reader), offers.test_offer(reader)
        self._round.setText(actions.turn_words(fight))
        self._test.show_state(
            test._replace(label="Test dex", accessible_name=test.label, tooltip=test.label)
        )
        set_shown(self._test, self._context.page.width() >= px(_NARROW_PAGE))
        self._next.show_state(offers.next_turn_offer(reader, actor))
        self.in_use |= bool(fight.round)
        turn = self._turn()
        set_shown(self._tray, turn is not None)
        if turn:
            self._rolls.show_state(turn.rolls)
            self._tray.dice.set_low(self._context.page.height() < px(_SHORT_PAGE))
            self._tray.show_modifiers(turn.modifiers)
            self._tray.show_result(turn.result)
            (id, before), self._shown = self._shown, (actor, turn.roll)
            if id == actor and turn.roll and turn.roll != before:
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
