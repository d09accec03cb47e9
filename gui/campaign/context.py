"""What a campaign's screens share: the campaign, the way to act on it, and its game's part."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.audience import GM
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.record import Step
from bedroll.core.campaign.fallen import Fallen
from bedroll.core.campaign.game_rules import Who, campaign_rules
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Campaign
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.exchange.players_copy import viewer
from bedroll.core.views.dialogs import CampaignRequest, Place, PrintCampaign
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.core.views.parts import Row
from bedroll.gui.base.page import Page
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Act
from bedroll.gui.widgets.layout import Piece
from bedroll.gui.widgets.lists import ListItem

FIGHT_COLUMN = 326
"""The least width of one, with its gap."""
_ROOM_FOR_A_NOTE = 720


class CampaignContext(SheetContext[Campaign]):
    def __init__(
        self,
        handle: RecordHandle[Campaign],
        page: Page[Campaign],
        show: Callable[[CampaignRequest | Place], object],
    ) -> None:
        """`show` opens a dialog of the campaign's, or goes to a part of its page."""
        super().__init__(handle, page)
        self.library, self.game, self.show = self.document.library, handle.state.game, show
        self.rules = campaign_rules(self.game)
        self.fallen = Fallen()
        self.actor = Who("")
        """Whose rolls the fight screen shows."""
        self.set_actor: Callable[[Who], object] = lambda _: None
        """The fight screen's way to show another's rolls."""
        self.ticked: Sequence[Who] = ()
        """On the tab in sight."""
        self.read_again()

    def read_again(self) -> None:
        """After a change, or for a new tab or dialog. All parts then share one reading."""
        self.reader = CampaignReader(self.library, self.handle.id, cached=True)
        self.audience = viewer(self.library, self.reader.campaign)

    @property
    def is_gm(self) -> bool:
        return self.audience == GM

    @property
    def has_room_beside(self) -> bool:
        """Whether a note fits beside the party or the fight."""
        return self.page.width() >= px(_ROOM_FOR_A_NOTE)

    @property
    def roller(self) -> str:
        """What is set for the foes, and for the damage bar, is kept under the campaign's id."""
        return self.actor.id if self.reader.member(self.actor.id) else self.handle.id

    def open_dialog(self, dialog: OpenDialog) -> None:
        if not dialog.record and isinstance(dialog.request, CampaignRequest | Place):
            self.show(dialog.request)
        else:
            super().open_dialog(dialog)

    def shows(self, request: CampaignRequest | Place) -> Act:
        """For a button."""
        return partial(self.show, request)

    def sends(self, function: Callable[..., Step]) -> Act:
        """For a button whose command has no arguments."""
        return lambda: self.send(Command.of(function, self.handle))

    def add_record(self, command: Command, then: Callable[[str], object]) -> None:
        """Send a command that makes a record and rolls no dice, and give `then` the record's id."""
        steps: list[Step] = []

        def job() -> Step:
            steps.append(step_for(self.library, command, TypedDice()))
            return steps[-1]

        self.document.run(job, lambda: then(steps[-1].changes[0].state.id))


def as_items(rows: Iterable[Row]) -> list[ListItem[str]]:
    return [ListItem(one.key, one.title, one.detail, one.value, one.icon) for one in rows]


class CampaignTab(QWidget):
    """One of the page's tabs. Only the one in sight is kept up to date."""

    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._context = context
        self.tools = QWidget()
        """Shown beside the tabs."""

    def refresh(self) -> None:
        raise NotImplementedError

    def go_to(self, place: Place) -> None:
        """For an offer that names a place in this tab."""

    def printout(self) -> CampaignRequest:
        """What Print opens while this tab is in sight."""
        return PrintCampaign("party")

    def offers(self) -> Iterable[Offer]:
        """For Ctrl+K, while this tab is in sight."""
        return ()

    def take_focus(self) -> None:
        """The focus was in the tab that this one replaces."""
        self.setFocus()

    def reset(self) -> None:
        """Another campaign is about to be shown."""


class FightTools:
    """A game's part of the fight screen."""

    bar: Sequence[Piece] = ()
    """Beside the tabs. One piece must take the spare room."""
    panels: Sequence[Piece] = ()
    """The middle column, with the rolls of the context's `actor`. They scroll by themselves."""

    def fit(self, *, is_short: bool) -> None:
        """On a short screen, a weapon and the dice must still be in view."""
        raise NotImplementedError

    def next_actor(self) -> Who | None:
        """After a change: who acts now, if the game has a say in that."""
        return None

    def refresh(self) -> None:
        raise NotImplementedError

    def offers(self) -> Iterable[Offer]:
        """For Ctrl+K: the rolls of whoever acts."""
        raise NotImplementedError
