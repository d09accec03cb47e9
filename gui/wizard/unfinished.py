"""The list's way back to the characters that are half made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES
from bedroll.core.base.text import shorten
from bedroll.core.storage.drafts import DraftFile
from bedroll.gui.base.document import Document
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import column
from bedroll.gui.widgets.text import set_shown, tip


class Unfinished(QWidget):
    def __init__(self, document: Document, open_wizard: Callable[[str], object]) -> None:
        super().__init__()
        self._folder = document.library.folder
        self._buttons = {
            game: Button("", partial(open_wizard, game), "pencil", "banner", small=True).wide()
            for game in GAMES
        }
        self.setLayout(column(*self._buttons.values(), gap=2))
        document.drafts_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        for game, button in self._buttons.items():
            name, title = DraftFile(self._folder, game).name(), GAMES[game].title
            button.set_label(f"Unfinished: {shorten(name or title, 40)}")
            tip(button, f"Go on making this {title} character.")
            set_shown(button, name is not None)
        set_shown(self, not all(button.isHidden() for button in self._buttons.values()))
