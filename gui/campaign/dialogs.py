"""A campaign's dialogs, by the names that offers give them."""

from functools import partial

from bedroll.core.campaign import party
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Reading, Ruling, rulebook
from bedroll.gui.base.document import Document
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.handout_printing import HandoutPrintDialog
from bedroll.gui.campaign.loot import HandOverDialog, LootDialog, SplitDialog
from bedroll.gui.campaign.people import open_award, open_join
from bedroll.gui.campaign.players_view import PlayersView
from bedroll.gui.campaign.printing import CampaignPrintDialog, RunSheetDialog, save_markdown
from bedroll.gui.library.exporting import open_export
from bedroll.gui.sheet.house_rules import RulingsDialog


def _house_rules(context: CampaignContext, ids: str) -> None:
    def choose(ruling: Ruling, reading: Reading) -> None:
        context.send(Command.of(party.set_rule, context.handle, ruling.id, reading.id))

    book = rulebook(context.game)
    rulings = [book.ruling(id) for id in ids.split()] or book.switches
    dialog = RulingsDialog(context.front, "House rules for the whole party", rulings, choose)
    context.handle.watch(dialog, lambda campaign: dialog.show_state(campaign.rules))
    dialog.open()


def _join(document: Document, campaign: str, id: str) -> None:
    document.send(Command.of(party.join, campaign, [id]))


def open_dialog(context: CampaignContext, name: str, about: str) -> None:
    match name:
        case "house_rules":
            _house_rules(context, about)
        case "join":
            open_join(context)
        case "award":
            open_award(context, ())
        case "rest":
            context.screens.open_rest(context, ())
        case "loot":
            LootDialog(context).open()
        case "hand_over":
            HandOverDialog(context, about or context.handle.id).open()
        case "split":
            SplitDialog(context, ()).open()
        case "print":
            CampaignPrintDialog(context, about).open()
        case "open_table":
            from bedroll.gui.table.dialog import open_table  # The server takes 0.2 s to import.

            open_table(context.handle.document, context.handle.id)
        case "run_sheet":
            RunSheetDialog(context, about).open()
        case "wizard":
            context.document.wizard_wanted.emit(
                context.game, partial(_join, context.document, context.handle.id)
            )
        case "handout":
            HandoutPrintDialog(context, about).open()
        case "players_view":
            PlayersView(context, about).open()
        case "markdown":
            save_markdown(context, context.page, secrets=False)
        case "export":
            open_export(context.document, context.page, context.handle.id)
        case _:
            raise LookupError(name)
