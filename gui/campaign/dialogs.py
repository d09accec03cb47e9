"""A campaign's dialogs, by the names that offers give them. The slow ones load when asked for."""

from functools import partial

from bedroll.core.campaign import party
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import Reading, Ruling, rulebook
from bedroll.gui.base.document import Document
from bedroll.gui.campaign.context import TICKED, CampaignContext
from bedroll.gui.campaign.loot import HandOverDialog, LootDialog, SplitDialog
from bedroll.gui.campaign.people import open_award, open_join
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
    ids = [who.id for who in context.ticked if about == TICKED and not who.companion]
    match name:
        case "house_rules":
            _house_rules(context, about)
        case "join":
            open_join(context)
        case "award":
            open_award(context, ids)
        case "rest":
            context.screens.open_rest(context, ids)
        case "loot":
            LootDialog(context).open()
        case "hand_over":
            HandOverDialog(context, about or context.handle.id).open()
        case "split":
            SplitDialog(context, ids).open()
        case "wizard":
            join = partial(_join, context.document, context.handle.id)
            context.document.wizard_wanted.emit(context.game, join)
        case "players_view":
            from bedroll.gui.campaign.players_view import PlayersView

            PlayersView(context, about).open()
        case "open_table":
            from bedroll.gui.table.dialog import open_table

            open_table(context.document, context.handle.id)
        case "export":
            from bedroll.gui.library.exporting import open_export

            open_export(context.document, context.page, context.handle.id)
        case "markdown":
            from bedroll.gui.campaign.printing import save_markdown

            save_markdown(context, context.page, secrets=False)
        case _:
            from bedroll.gui.campaign.printing import PREVIEWS

            PREVIEWS[name](context, about).open()
