"""The ways into a campaign's dialogs. Each is loaded when it is first opened."""

from collections.abc import Callable, Sequence
from random import Random

from bedroll.core.campaign import party
from bedroll.core.campaign.camp import Camp
from bedroll.core.record import Step
from bedroll.core.rulebook import rulebook
from bedroll.gui.campaign.desk import Desk
from bedroll.gui.document import Then


def join(desk: Desk) -> None:
    from bedroll.gui.campaign.people import open_join

    open_join(desk)


def award(desk: Desk, ids: Sequence[str] = ()) -> None:
    from bedroll.gui.campaign.people import open_award

    open_award(desk, ids)


def replace(desk: Desk, fallen: str | None = None, then: Then = None) -> None:
    desk.act(lambda camp: party.replacement(camp, Random(), fallen), then)


def condition(desk: Desk, afflict: Callable[[Camp, str, str], Step], id: str) -> None:
    from bedroll.gui.campaign.people import ask_condition

    ask_condition(desk, afflict, id)


def death(desk: Desk, id: str) -> None:
    from bedroll.gui.sheet.menu import ask_death

    ask_death(desk.character(id), desk.page)


def loot(desk: Desk) -> None:
    from bedroll.gui.campaign.loot import LootDialog

    LootDialog(desk).open()


def hand_over(desk: Desk, giver: str = "", item: str | None = None) -> None:
    from bedroll.gui.campaign.loot import HandOverDialog

    HandOverDialog(desk, giver or desk.subject.id, item).open()


def split(desk: Desk, ids: Sequence[str] = ()) -> None:
    from bedroll.gui.campaign.loot import SplitDialog

    SplitDialog(desk, ids).open()


def house_rules(desk: Desk, *ids: str) -> None:
    from bedroll.gui.sheet.house_rules import RulingsDialog

    book = rulebook(desk.game)
    dialog = RulingsDialog(
        desk.document.front() or desk.page,
        "House rules for the whole party",
        [book.ruling(id) for id in ids] or book.switches,
        lambda ruling, reading: desk.act(lambda camp: party.set_rule(camp, ruling, reading)),
    )
    desk.subject.watch(dialog, lambda campaign: dialog.show_state(campaign.rules))
    dialog.open()


def printing(desk: Desk, what: str) -> None:
    from bedroll.gui.campaign.printing import CampaignPrintDialog

    CampaignPrintDialog(desk, what).open()


def markdown(desk: Desk) -> None:
    from bedroll.gui.campaign.printing import save_markdown

    save_markdown(desk, desk.page, secrets=False)


def export(desk: Desk) -> None:
    from bedroll.gui.library.exporting import open_export

    open_export(desk.document, desk.page, desk.subject.id)
