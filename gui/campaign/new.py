"""Starting a campaign."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES
from bedroll.core.campaign.founding import start_campaign
from bedroll.core.commands.command import Command
from bedroll.gui.base.document import Document
from bedroll.gui.campaign.people import recruits
from bedroll.gui.campaign.ticks import Ticks
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, form, row


def open_new_campaign(document: Document, parent: QWidget) -> None:
    library = document.library
    intro = "A party, its fights and its journal. Characters can join and leave at any time."
    dialog = Dialog(parent, "New campaign", intro, width=520)
    name = Field("Campaign name", "The Long Road")
    members = Ticks("Who is in the party", empty="No characters of this game yet. Add some later.")

    def show(game: str) -> None:
        members.show_state(recruits(library, game))
        dialog.fit()

    games = Segmented("Game", [(id, one.title) for id, one in GAMES.items()], show, small=False)
    free = library.listed("character", campaign=None)
    games.show_state(max(GAMES, key=lambda id: sum(entry.game == id for entry in free)))

    def start() -> None:
        name.setFocus()  # A missing name is all that can be refused.
        command = Command.of(start_campaign, "", games.value, name.text(), tuple(members.ids))
        document.send(command, dialog.accept, opens=True)

    dialog.add(form(("Name", name), ("Game", row(games, STRETCH))), members, STRETCH)
    dialog.add_cancel()
    name.returnPressed.connect(dialog.add_button("Start the campaign", start, primary=True).click)
    show(games.value)
    dialog.open()
