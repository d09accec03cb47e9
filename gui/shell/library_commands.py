"""What the menus do that concerns the whole library. Each loads its screens when it is run."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from bedroll.core import sample
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Record
from bedroll.core.character import Character
from bedroll.core.commands.command import Command
from bedroll.core.commands.creating import create
from bedroll.core.files.file_types import is_adventure, is_picture
from bedroll.core.homebrew.installed_packs import content
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import game_ui
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Act, MenuEntry
from bedroll.gui.wizard.unfinished import Unfinished

if TYPE_CHECKING:
    from bedroll.gui.wizard.dialog import WizardDialog
    from bedroll.gui.wizard.draft_dialog import Then


class LibraryCommands:
    def __init__(self, document: Document, window: QWidget) -> None:
        self._document, self._window = document, window
        self._wizards: dict[str, tuple[object, WizardDialog]] = {}
        document.wizard_wanted.connect(self.open_wizard)

    def wizards(self) -> list[tuple[str, Act]]:
        return self._for_each_game("New {} character…", self.open_wizard)

    def copies(self) -> list[tuple[str, Act]]:
        return self._for_each_game("Copy a {} character from paper…", self.copy_from_paper)

    def copy_from_paper(self, id: str, then: "Then" = None) -> None:
        from bedroll.gui.wizard.copy_from_paper import CopyDialog

        dialog = CopyDialog(self._document, self._window, id)
        dialog.then = then
        dialog.open()

    def randoms(self) -> list[tuple[str, Act]]:
        return self._for_each_game("Random {} character", self.add_random)

    def _for_each_game(self, title: str, act: Callable[[str], None]) -> list[tuple[str, Act]]:
        return [(title.format(listing.title), partial(act, id)) for id, listing in GAMES.items()]

    def new_menu(self) -> list[MenuEntry]:
        return [*self.wizards(), ("New campaign…", self.new_campaign)]

    def open_wizard(self, id: str, then: "Then" = None) -> None:
        """A wizard that was closed unfinished opens again where it was."""
        # A wizard is built from the packs and the text size of its time.
        makings = content(self._document.library, id), px(100)
        old_makings, old = self._wizards.get(id, (None, None))
        if old and makings == old_makings:
            old.then = then
            old.open()
            return
        wizard = game_ui(id).make_wizard(self._document, self._window)
        wizard.add_other_way("Random character", "dices", partial(self.add_random, id))
        wizard.add_other_way("Copy from paper", "copy", partial(self.copy_from_paper, id))
        wizard.accepted.connect(lambda: self._wizards.pop(id))
        self._wizards[id] = makings, wizard
        if old:
            if old.is_started:  # its draft may be ahead of a full disk's
                wizard.update_draft(lambda _: old.draft)
            old.deleteLater()
        wizard.then = then
        wizard.open()

    def unfinished(self) -> QWidget:
        """Buttons that open the wizards that have a draft."""
        return Unfinished(self._document, self.open_wizard)

    def add_random(self, id: str, then: "Then" = None) -> None:
        document = self._document
        character = game(id).random(content(document.library, id), Random())
        made = partial(then, character.id) if then else None
        document.send(Command.of(create, "", character), made, opens=True)

    def has_sample(self) -> bool:
        return sample.is_present(self._document.library)

    def toggle_sample(self) -> None:
        document = self._document
        if self.has_sample():
            document.run(lambda: sample.remove(document.library))
        elif step := document.attempt(partial(document.run_long, "Sample party", sample.add)):
            document.run(lambda: step, lambda: document.opened.emit(sample.IDS[0]))

    def new_campaign(self) -> None:
        from bedroll.gui.campaign.new import open_new_campaign

        open_new_campaign(self._document, self._window)

    def print_blank(self) -> None:
        self._print([])

    def print_all(self) -> None:
        entries = self._document.library.listed("character", status="alive")
        self._print([entry.id for entry in entries])

    def _print(self, ids: list[str]) -> None:
        from bedroll.gui.printing.dialog import open_print_dialog

        open_print_dialog(self._document, self._window, ids)

    def take_files(self, paths: Sequence[Path], record: Record | None = None) -> None:
        """Import files. One picture becomes the portrait of `record`, if that is a character.

        Markdown and folders go into the campaign that `record` is.
        """
        from bedroll.gui.library.importing import import_files
        from bedroll.gui.sheet.portrait import set_portrait

        if isinstance(record, Character) and len(paths) == 1 and is_picture(paths[0]):
            set_portrait(RecordHandle[Character](self._document, record.id), paths[0])
        elif any(map(is_adventure, paths)):
            from bedroll.gui.campaign.adventures import drop

            campaign = record.id if record and record.kind == "campaign" else None
            # Pictures that were dropped with their notes come in as those name them.
            rest = [one for one in paths if not (is_adventure(one) or is_picture(one))]
            drop(self._document, self._window, campaign, list(filter(is_adventure, paths)))
            self.take_files(rest)
        elif paths:
            import_files(self._document, self._window, paths)

    def choose_imports(self) -> None:
        from bedroll.gui.library.importing import choose_imports

        choose_imports(self._window, self.take_files)

    def export_all(self) -> None:
        from bedroll.gui.library.exporting import open_export

        open_export(self._document, self._window, None)

    def open_homebrew(self) -> None:
        from bedroll.gui.homebrew.dialog import open_homebrew

        open_homebrew(self._document, self._window)

    def open_bin(self) -> None:
        from bedroll.gui.library.bin import open_bin

        open_bin(self._document, self._window)

    def open_backups(self, problem: str = "") -> None:
        from bedroll.gui.library.restoring import open_backups

        open_backups(self._document, self._window, problem)

    def open_about(self) -> None:
        from bedroll.gui.help.about import open_about

        open_about(self._window, self._document.library.folder)
