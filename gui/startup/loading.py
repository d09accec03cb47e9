"""Loading what can wait, in pauses after launch."""

import sys
from importlib import import_module

from PySide6.QtCore import QTimer

from bedroll.core.base.games import GAMES
from bedroll.gui.base.document import Document
from bedroll.gui.base.garbage import GarbageCollector

# What a first action, sheet of the other game, print preview, dialog or campaign would wait for.
LOADED_LATER = (
    "bedroll.core.commands.reversing",
    *(f"bedroll.core.games.{game.package}.state" for game in GAMES.values()),
    *(f"bedroll.core.games.{game.package}.view.sheet" for game in GAMES.values()),
    *(f"bedroll.gui.games.{game.package}.sheet" for game in GAMES.values()),
    "pypdfium2",
    "pypdf",
    "reportlab.pdfgen.canvas",
    "bedroll.core.pdf.engine.typeset",
    "bedroll.core.pdf.documents.sheets",
    "bedroll.gui.printing.dialog",
    "bedroll.gui.forms.dialog",
    "bedroll.core.content.rulebook",
    "bedroll.core.reading.stat_blocks",
    "bedroll.core.campaign.party",
    *(f"bedroll.core.games.{game.package}.campaign.game_rules" for game in GAMES.values()),
    "bedroll.gui.campaign.page",
    "bedroll.core.notes.markdown",
    "bedroll.gui.campaign.prep_tab",
)
_PAUSE_MS = 400


def once_painted(document: Document) -> None:
    """Load the rest one module at a time, in pauses of play."""
    GarbageCollector.keep_all()
    waiting, pause = iter(LOADED_LATER), QTimer(document)

    def load_next() -> None:
        if name := next((one for one in waiting if one not in sys.modules), None):
            import_module(name)
            GarbageCollector.keep_all()
        else:
            pause.stop()

    pause.timeout.connect(load_next)
    document.changed.connect(lambda _: pause.start() if pause.isActive() else None)
    pause.start(_PAUSE_MS)
