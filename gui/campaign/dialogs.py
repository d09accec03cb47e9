"""A campaign's dialogs."""

from functools import partial
from typing import assert_never

from bedroll.core.campaign import party
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import (
    AsPlayersSee,
    CampaignDialog,
    CampaignRequest,
    ForTheParty,
    HandOver,
    PrintCampaign,
    PrintHandout,
    PrintRunSheet,
)
from bedroll.core.views.sheet_dialogs import Export
from bedroll.gui.base.document import Document
from bedroll.gui.campaign import printing
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.loot import HandOverDialog, LootDialog, SplitDialog
from bedroll.gui.campaign.people import open_award, open_join
from bedroll.gui.campaign.players_view import PlayersView
from bedroll.gui.library.exporting import open_export


def _join(document: Document, campaign: str, id: str) -> None:
    document.send(Command.of(party.join, campaign, [id]))


def _open_for_party(context: CampaignContext, request: ForTheParty) -> None:
    ids = [who.id for who in context.ticked if request.ticked and not who.companion]
    match request.what:
        case "award":
            open_award(context, ids)
        case "rest":
            context.open_form(context.rules.offers.rest_form(context.reader, ids))
        case "split":
            SplitDialog(context, ids).open()
        case _:
            assert_never(request.what)


def open_dialog(context: CampaignContext, request: CampaignRequest) -> None:
    match request:
        case CampaignDialog.JOIN:
            open_join(context)
        case ForTheParty():
            _open_for_party(context, request)
        case CampaignDialog.LOOT:
            LootDialog(context).open()
        case HandOver(giver):
            HandOverDialog(context, giver or context.handle.id).open()
        case CampaignDialog.WIZARD:
            join = partial(_join, context.document, context.handle.id)
            context.document.wizard_wanted.emit(context.game, join)
        case AsPlayersSee(note):
            PlayersView(context, note).open()
        case CampaignDialog.OPEN_TABLE:
            from bedroll.gui.table.dialog import open_table

            open_table(context.document, context.handle.id)
        case Export():
            open_export(context.document, context.page, context.handle.id)
        case CampaignDialog.SAVE_CHRONICLE:
            printing.save_markdown(context, context.page, secrets=False)
        case PrintCampaign("sheets"):
            printing.print_sheets(context)
        case PrintCampaign(what):
            printing.CampaignPrintDialog(context, what).open()
        case PrintRunSheet(plan):
            printing.RunSheetDialog(context, plan).open()
        case PrintHandout(note):
            printing.HandoutPrintDialog(context, note).open()
        case _:
            assert_never(request)
