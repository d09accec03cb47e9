"""The main window, and what its menus hold."""

from collections.abc import Iterable
from functools import partial

from bedroll.core.storage.library import Library
from bedroll.core.table.undo import redo_label, undo_label
from bedroll.gui.base.page import PaletteEntry
from bedroll.gui.shell.menus import EDITING, MenuItem, Menus, Role
from bedroll.gui.shell.pages_window import PagesWindow
from bedroll.gui.shell.status_bar import history_label
from bedroll.gui.table.reopening import offer_to_reopen
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import MenuEntry
from bedroll.gui.widgets.keys import control_key


class Window(PagesWindow):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.menus = Menus(self.menuBar(), self.document, _menu_items(self), self._page_menu)
        self.page_opened.connect(self.menus.show_kind)
        if entry := self.page_stack.entry:
            self.menus.show_kind(entry.kind)
        offer_to_reopen(self, self.document, self.settings)

    def _page_menu(self) -> Iterable[MenuEntry]:
        return self.page.menu() if self.page else self.library_commands.new_menu()

    def open_palette(self) -> None:
        from bedroll.gui.shell.palette import Palette

        save_typing()
        commands = [PaletteEntry(*one) for one in (self.page.menu() if self.page else ()) if one]
        commands += self.menus.commands()
        commands += (PaletteEntry(*one, "copy") for one in self.library_commands.copies())
        commands += (PaletteEntry(*one, "dices") for one in self.library_commands.randoms())
        Palette(self.document, self.page_stack, self._record, commands, self.sidebar.finder).open()


def _menu_items(window: Window) -> dict[str, list[MenuItem | None]]:
    commands, document, look = window.library_commands, window.document, window.appearance
    library = document.library

    def has_page() -> bool:
        return window.page is not None

    def theme(name: str, title: str, icon: str) -> MenuItem:
        return MenuItem(title, partial(look.set_theme, name), "", icon, lambda: look.theme == name)

    new_keys = iter(("Ctrl+N", "Ctrl+Shift+N"))
    return {
        "&File": [
            *(MenuItem(*wizard, next(new_keys, ""), "plus") for wizard in commands.wizards()),
            MenuItem("New campaign…", commands.new_campaign, icon="tent"),
            None,
            MenuItem("Import…", commands.choose_imports, "Ctrl+O", "folder-open"),
            MenuItem("Export everything…", commands.export_all, icon="share"),
            None,
            MenuItem("Print…", window.print_page, "Ctrl+P", "printer"),
            MenuItem("Print every living character…", commands.print_all, icon="printer"),
            MenuItem("Print blank sheets…", commands.print_blank, icon="printer"),
            None,
            MenuItem("Homebrew…", commands.open_homebrew, icon="flask-conical"),
            MenuItem("Bin…", commands.open_bin, icon="trash-2"),
            MenuItem("Backups…", commands.open_backups, icon="archive-restore"),
            None,
            MenuItem("Quit", window.close, "Ctrl+Q", "power", role=Role.QuitRole),
        ],
        "&Edit": [
            MenuItem(
                "Undo",
                document.undo,
                "Ctrl+Z",
                "undo-2",
                enabled=partial(undo_label, library),
                retitle=lambda: history_label("Undo", undo_label(library)),
            ),
            MenuItem(
                "Redo",
                document.redo,
                "Ctrl+Shift+Z; Ctrl+Y",
                "redo-2",
                enabled=partial(redo_label, library),
                retitle=lambda: history_label("Redo", redo_label(library)),
            ),
            None,
            *EDITING,
            None,
            MenuItem("Rename", window.rename, "F2", "pencil", enabled=has_page),
            MenuItem("Find or do anything…", window.open_palette, "Ctrl+K", "search"),
            MenuItem("Search characters", window.search, "Ctrl+F", "search"),
            None,
            MenuItem(
                "Roll my own dice",
                lambda: window.set_own_dice(not document.own_dice),
                "Ctrl+D",
                "dices",
                lambda: document.own_dice,
            ),
        ],
        "&Character": [],
        "&View": [
            MenuItem(
                "Next character", partial(window.step, 1), f"Ctrl+PgDown; {control_key()}+Tab"
            ),
            MenuItem(
                "Previous character",
                partial(window.step, -1),
                f"Ctrl+PgUp; {control_key()}+Shift+Tab",
            ),
            MenuItem(
                "Character list",
                window.toggle_list,
                "Ctrl+B",
                "panel-left",
                lambda: not window.sidebar.isHidden(),
            ),
            None,
            MenuItem("Larger text", partial(look.zoom, 1), "Ctrl++; Ctrl+=", "zoom-in"),
            MenuItem("Smaller text", partial(look.zoom, -1), "Ctrl+-", "zoom-out"),
            MenuItem("Usual text size", partial(look.zoom, 0), "Ctrl+0", "type"),
            None,
            theme("system", "Light or dark, as the system is", "sun-moon"),
            theme("light", "Light", "sun"),
            theme("dark", "Dark", "moon"),
        ],
        "&Help": [
            MenuItem("Rules reference", window.open_reference, "F1", "book-open"),
            MenuItem(
                "Sample party",
                commands.toggle_sample,
                icon="users",
                retitle=lambda: f"{'Remove' if commands.has_sample() else 'Add'} the sample party",
            ),
            MenuItem("About Bedroll", commands.open_about, icon="info", role=Role.AboutRole),
        ],
    }
