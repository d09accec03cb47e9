"""What an empty library shows: how to begin."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES
from bedroll.gui.base.games import BADGES
from bedroll.gui.shell.library_commands import LibraryCommands
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Grid, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.text import Icon, Label


class Welcome(Scroll):
    def __init__(self, library_commands: LibraryCommands) -> None:
        others = Flow(
            Button("Try a sample party", library_commands.toggle_sample, "users"),
            Button("Import a file…", library_commands.choose_imports, "folder-open"),
            Button("Start a campaign…", library_commands.new_campaign, "tent"),
            Button("Print blank sheets…", library_commands.print_blank, "printer"),
            gap=8,
        )
        promise = "All that you do is saved at once, on this computer, and can be undone."
        middle = boxed(
            column(
                STRETCH,
                column(
                    Label("Who takes to the road?", "display", wrap=True),
                    Label("Pick a game to make your first character.", tone="muted", wrap=True),
                    gap=0,
                ),
                Grid([_game_card(id, library_commands) for id in GAMES], width=280, most=2, gap=14),
                others,
                Label(promise, "small", "muted", wrap=True),
                STRETCH,
                gap=16,
            )
        )
        middle.setMaximumWidth(px(740))
        super().__init__(row(STRETCH, (middle, 100), STRETCH, margins=20))


def _game_card(id: str, library_commands: LibraryCommands) -> QWidget:
    listing, badge = GAMES[id], BADGES[id]
    make = Button("Make a character", partial(library_commands.open_wizard, id), kind="brass")
    make.setAccessibleName(f"Make a {listing.title} character")
    random = Button("Random character", partial(library_commands.add_random, id), "dices", "banner")
    random.setAccessibleName(f"Random {listing.title} character")
    copy = Button(
        "Copy from paper", partial(library_commands.copy_from_paper, id), "copy", "banner"
    )
    copy.setAccessibleName(f"Copy a {listing.title} character from paper")
    content = column(
        Icon(badge.emblem, "brass", 40),
        Label(listing.title, "title", "side_ink"),
        (Label(listing.pitch, tone="side_muted", wrap=True), 1),
        column(Flow(make, random, copy), margins=(0, 12, 0, 0)),
        gap=2,
        margins=20,
    )
    return Surface(content, badge.tone, None, radius=14)
