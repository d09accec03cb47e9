"""The homebrew dialog: the library's packs, and the way in and out for their files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from bedroll import resources
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import new_id
from bedroll.core.base.record import Step
from bedroll.core.base.text import listed, shorten
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import delete
from bedroll.core.content.packs import Pack
from bedroll.core.files.home import PACKS_FOLDER
from bedroll.core.files.user_files import reason, write_file
from bedroll.core.homebrew import installed_packs
from bedroll.core.homebrew.editing import let_players_browse, open_tables, unused_name
from bedroll.core.homebrew.installed_packs import InstalledPack
from bedroll.core.homebrew.packfile import pack_bytes, read_pack
from bedroll.core.storage import pack_files
from bedroll.gui.base.document import Document
from bedroll.gui.base.games import game_title
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.homebrew.pack_editor import ABOUT, PackEditor
from bedroll.gui.library.importing import import_files
from bedroll.gui.library.pickers import choose_files, choose_new_file
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, icon_button, menu_button, show_menu
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, boxed, column, row
from bedroll.gui.widgets.text import Callout, Elided, Label, tip

_PROBLEMS_SHOWN = 2
_BROWSING = "Until this is ticked, phones show only what a character has been given from it."


def open_homebrew(document: Document, parent: QWidget) -> None:
    HomebrewDialog(document, parent).open()


class _FileTick(Check):
    """Whether players can browse a pack that is kept as a file."""

    def __init__(self, on_tick: Callable[[Path, bool], object]) -> None:
        super().__init__("", lambda ticked: on_tick(self._path, ticked), about=_BROWSING)

    def show_state(self, installed: InstalledPack) -> None:
        self._path = cast(Path, installed.path)
        self.set_label(f"Players can browse {shorten(self._path.name, 40)}")
        self.setChecked(not installed.pack.gm_only)


class HomebrewDialog(Dialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent, "Homebrew", width=960, height=680, scroll=False)
        self._document = document
        self._handle: RecordHandle[Pack] = RecordHandle(document)
        self._packs: DropDown[str] = DropDown("Pack", on_pick=self._open_pack)
        self._editor = PackEditor(self._handle)
        self._welcome = self._make_welcome()
        self._files = Callout(role="small")
        self._status = Elided("", "small", "muted")
        new = Button("New pack", lambda: show_menu(new, self._new_menu()), "plus")
        more = menu_button("More", self._more_menu, small=False)
        self._browsable = Check("Players can browse this pack", self._show_players, about=_BROWSING)
        self._file_ticks: Rows[InstalledPack] = Rows(lambda: _FileTick(self._show_file), Flow())
        self.add_tools(self._browsable, self._packs, new, more)
        self.add((self._editor, 1), (self._welcome, 1), self._files, self._file_ticks)
        self.footer.takeAt(0)
        self.footer.addWidget(icon_button("undo-2", "Undo", document.undo, small=False))
        self.footer.addWidget(icon_button("redo-2", "Redo", document.redo, small=False))
        self.footer.addWidget(self._status, 1)
        self._export = self.add_button("Export pack…", self._export_pack)
        self.add_button("Done", primary=True)
        self.on_history_keys(document.undo, document.redo)
        document.changed.connect(self._refresh)
        document.noticed.connect(self._noticed)
        self.attempt(self._editor.load_drafts)
        self._refresh()

    def _make_welcome(self) -> QWidget:
        cards = []
        for id, listing in GAMES.items():
            card = Card(listing.title)
            start = Button("Start a pack", partial(self._start, id), "plus", "primary")
            start.setAccessibleName(f"Start a pack for {listing.title}")
            example = Button("Add the example", partial(self._add_example, id), "book-open")
            example.setAccessibleName(f"Add the example for {listing.title}")
            tables = (name.replace("_", " ") for name in open_tables(game(id).pack))
            card.add(Label(f"Your own {listed(tables)}.", tone="muted", wrap=True), STRETCH)
            card.add(row(start, example, STRETCH))
            cards.append((card, 1))
        words = (
            "A pack holds your table's additions to a game. They are offered wherever the game's "
            "own are, and a character keeps what it has taken, whatever becomes of the pack."
        )
        heading = Label("Add your own rules", "title")
        inside = column(STRETCH, heading, Label(words, wrap=True), row(*cards, gap=12), STRETCH)
        return boxed(row(STRETCH, (inside, 12), STRETCH))

    def _refresh(self, ids: frozenset[str] | None = None) -> None:
        """Show the open pack, or the one that has just been changed, as by an undo."""
        packs = self._document.library.listed("pack")
        order = [pack.id for pack in packs]
        wanted = [*(id for id in order if ids and id in ids), self._handle.id, *order]
        self._handle.id = next((id for id in wanted if id in order), "")
        self._packs.set_choices(
            [(pack.id, f"{shorten(pack.name, 32)} · {game_title(pack.game)}") for pack in packs]
        )
        self._packs.show_state(self._handle.id)
        installed = installed_packs.installed(self._document.library)
        pack = next((one.pack for one in installed.packs if one.pack.id == self._handle.id), None)
        self._packs.setVisible(bool(packs))
        self._welcome.setVisible(pack is None)
        self._editor.setVisible(pack is not None)
        self._export.setVisible(pack is not None)
        self._browsable.setVisible(pack is not None)
        if pack:
            self._browsable.setChecked(not pack.gm_only)
            self._editor.show_state(self._handle.state)
        self._show_files(installed)

    def _show_files(self, installed: installed_packs.InstalledPacks) -> None:
        self._file_ticks.show_state([one for one in installed.packs if one.path])
        tip(self._files, "\n".join(installed.problems))
        if problems := installed.problems:
            rest = len(problems) - _PROBLEMS_SHOWN
            lines = [*problems[:_PROBLEMS_SHOWN], *([f"And {rest} more."] if rest > 0 else [])]
            self._files.say("\n".join(lines), "warn")
        else:
            names = listed(one.path.name for one in installed.packs if one.path)
            in_use = f"Also in use, from the packs folder: {shorten(names, 200)}"
            self._files.say(names and in_use, "muted")

    def _show_players(self, browsable: bool) -> None:
        handle = self._handle.pinned()
        self._document.run(lambda: Step.of(let_players_browse(handle.state, browsable)))

    def _show_file(self, path: Path, browsable: bool) -> None:
        self.attempt(partial(pack_files.show, self._document.library.database, path, browsable))
        self._document.changed.emit(None)

    def _noticed(self, text: str, tone: str) -> None:
        self._status.setText(text if tone == "muted" else "")

    def _open_pack(self, id: str) -> None:
        save_typing()
        self._handle.id = id
        self._refresh()
        if self._editor.isVisible():
            self._editor.go_to(ABOUT)

    def _new_menu(self) -> list[MenuEntry]:
        titles = [(id, listing.title) for id, listing in GAMES.items()]
        return [
            *((f"For {title}", partial(self._start, id)) for id, title in titles),
            None,
            *((f"Example for {title}", partial(self._add_example, id)) for id, title in titles),
        ]

    def _more_menu(self) -> list[MenuEntry]:
        entries: list[MenuEntry] = [
            ("Import a pack…", self._import),
            ("Show the packs folder", lambda: self.attempt(self._show_folder)),
        ]
        return [*entries, None, ("Delete this pack", self._delete)] if self._handle.id else entries

    def _start(self, game_id: str) -> None:
        self._create(game(game_id).pack(name="Our house rules"))

    def _add_example(self, game_id: str) -> None:
        self._create(read_pack(resources.FOLDER / "examples" / f"{game_id}.toml"))

    def _create(self, model: Pack) -> None:
        taken = (pack.name for pack in self._document.library.listed("pack"))
        pack = model.but(id=new_id(), name=unused_name(model.name, taken), gm_only=True)

        def begin() -> None:
            self._open_pack(pack.id)
            self._editor.start_typing()

        self._document.run(lambda: Step.create(pack), begin)

    def _delete(self) -> None:
        self._document.send(Command.of(delete, self._handle.id))

    def _import(self) -> None:
        take = partial(import_files, self._document, self)
        choose_files(self, "Import packs", "Bedroll packs (*.toml)", take)

    def _export_pack(self) -> None:
        pack = self._handle.state
        data = pack_bytes(pack)

        def write(path: Path) -> None:
            write_file(path, data)
            self.say(f"Exported to {path}", "good")

        choose_new_file(
            self, "Export pack", pack.name, ".toml", lambda path: self.attempt(partial(write, path))
        )

    def _show_folder(self) -> None:
        folder = self._document.library.folder / PACKS_FOLDER
        try:
            folder.mkdir(exist_ok=True)
        except OSError as error:
            raise Refused(f"Can't make {folder}: {reason(error)}.") from error
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.say(f"The packs folder is {folder}", "muted")
