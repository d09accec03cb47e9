"""After a crash, offering to open the table again."""

from PySide6.QtWidgets import QMainWindow

from bedroll.core.base.text import shorten
from bedroll.gui.base.document import Document
from bedroll.gui.base.settings import Settings
from bedroll.gui.table.status import OPEN_TABLE, add_sign, remember_open
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import row
from bedroll.gui.widgets.text import Elided, Icon


def offer_to_reopen(window: QMainWindow, document: Document, settings: Settings) -> None:
    """If Bedroll stopped with the table open. Nothing listens until the GM says so."""
    campaign = settings.get(OPEN_TABLE, "")
    if not campaign or (entry := document.library.entry(campaign)) is None:
        return

    def reopen() -> None:
        from bedroll.gui.table.dialog import open_table

        open_table(document, campaign)

    def decline() -> None:
        remember_open(document, "")
        sign.hide()

    words = f"The table was open for {shorten(entry.name, 40)} when Bedroll stopped."
    line = row(
        Icon("wifi-off", tone="warn"),
        (Elided(words, "small_strong", "warn"), 1),
        Button("Open it again", reopen, "wifi", "link"),
        Button("Leave it closed", decline, "x", "link"),
        margins=(10, 1, 8, 1),
    )
    sign = add_sign(window, "The table was open", line, "warn_soft")
