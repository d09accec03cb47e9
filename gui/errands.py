"""What the menus do that concerns the whole library. Each loads its screens when it is run."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QDialog, QWidget

from bedroll.core.games import GAMES, game
from bedroll.core.record import Step
from bedroll.gui.document import Document
from bedroll.gui.games import game_screens
from bedroll.gui.widgets.buttons import MenuEntry


class Errands:
    def __init__(self, document: Document, window: QWidget) -> None:
        self._document, self._window = document, window
        self._wizards: dict[str, QDialog] = {}

    def new_menu(self) -> list[MenuEntry]:
        titles = [(id, listing.title) for id, listing in GAMES.items()]
        return [
            *((f"New {title} character…", partial(self.open_wizard, id)) for id, title in titles),
            None,
            *((f"Random {title} character", partial(self.add_random, id)) for id, title in titles),
            None,
            ("New campaign…", self.new_campaign),
        ]

    def open_wizard(self, id: str) -> None:
        """A wizard that was closed unfinished opens again where it was."""
        if id not in self._wizards:
            wizard = game_screens(id, "wizard").make_wizard(self._document, self._window)
            wizard.accepted.connect(lambda: self._wizards.pop(id))
            self._wizards[id] = wizard
        self._wizards[id].open()

    def add_random(self, id: str) -> None:
        from bedroll.core.homebrew.shelf import content

        document = self._document
        character = game(id).random(content(document.library, id), Random())
        document.run(lambda: Step.create(character), lambda: document.opened.emit(character.id))

    def add_sample(self) -> None:
        from bedroll.core.sample import add_sample

        step = add_sample()
        first = step.changes[0].state.id
        self._document.run(lambda: step, lambda: self._document.opened.emit(first))

    def new_campaign(self) -> None:
        from bedroll.gui.campaign.new import open_new_campaign

        open_new_campaign(self._document, self._window)

    def print_blank(self) -> None:
        from bedroll.gui.printing.dialog import open_print_dialog

        open_print_dialog(self._document, self._window, [])

    def choose_imports(self) -> None:
        pass
