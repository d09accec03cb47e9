"""Opens the sheet's dialogs, importing each only when it is wanted."""

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.content import GAME_ID, BrigandPack, Skill, Spell
from bedroll.core.games.brigand.state import Brigand
from bedroll.gui.subject import Subject


class Dialogs:
    def __init__(self, subject: Subject[Brigand], parent: QWidget) -> None:
        self.subject, self._parent = subject, parent

    def content(self) -> BrigandPack:
        """The built-in tables with all homebrew."""
        from bedroll.core.homebrew.shelf import content

        pack: BrigandPack = content(self.subject.document.library, GAME_ID)
        return pack

    def loot(self, table: str = "weapons") -> None:
        from bedroll.gui.games.brigand.dialogs.loot import LootDialog

        LootDialog(self.subject, self._parent, self.content(), table).open()

    def rest(self) -> None:
        from bedroll.gui.games.brigand.dialogs.rest import open_rest

        open_rest(self.subject, self._parent)

    def advance(self) -> None:
        from bedroll.gui.games.brigand.dialogs.advance import AdvanceDialog

        AdvanceDialog(self.subject, self._parent, self.content()).open()

    def compare(self) -> None:
        from bedroll.gui.games.brigand.dialogs.compare import CompareDialog

        CompareDialog(self._parent, self.subject.state, self.content()).open()

    def numbers(self) -> None:
        from bedroll.gui.games.brigand.dialogs.editing import edit_numbers

        edit_numbers(self.subject, self._parent)

    def item(self, id: str) -> None:
        from bedroll.gui.games.brigand.dialogs.editing import edit_item

        edit_item(self.subject, self._parent, id)

    def known(self, entry: Skill | Spell) -> None:
        from bedroll.gui.games.brigand.dialogs.editing import edit_known

        edit_known(self.subject, self._parent, entry)

    def gear(self) -> None:
        from bedroll.gui.games.brigand.dialogs.asking import ask_gear

        ask_gear(self.subject, self._parent)

    def reveal(self) -> None:
        from bedroll.gui.games.brigand.dialogs.asking import ask_reveal

        ask_reveal(self.subject, self._parent)

    def condition(self) -> None:
        from bedroll.gui.games.brigand.dialogs.asking import ask_condition

        ask_condition(self.subject, self._parent)

    def untrained(self) -> None:
        from bedroll.gui.games.brigand.dialogs.asking import ask_untrained

        ask_untrained(self.subject, self._parent, self.content())

    def why(self, *rulings: str) -> None:
        from bedroll.gui.sheet.house_rules import open_house_rules

        open_house_rules(self.subject, self._parent, rulings)

    def death(self) -> None:
        from bedroll.gui.sheet.menu import ask_death

        ask_death(self.subject, self._parent)
