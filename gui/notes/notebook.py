"""A character's notebook: a list of pages beside the one that is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import by_id
from bedroll.core.base.names import natural_key
from bedroll.core.character import Character, NotebookPage
from bedroll.core.commands.command import Command
from bedroll.core.exchange.players_copy import viewer
from bedroll.core.notes import notebook
from bedroll.core.notes.links import PAGE, Link, Links, Target, preview
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.notes.field import LinkedField
from bedroll.gui.notes.parts import (
    LINKING,
    WRITING,
    Backlinks,
    LinkedText,
    Picture,
    TitleField,
    open_target,
)
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ListItem, Picker
from bedroll.gui.widgets.text import Label

_EMPTY = "Keep a page for each person, place and clue, and link them to one another."


def open_notebook(handle: RecordHandle[Character], parent: QWidget, page: str) -> None:
    own = viewer(handle.document.library, handle.state).character
    if own in (None, handle.id):
        NotebookDialog(handle.pinned(), parent, page).open()
    else:
        handle.document.say(
            f"{handle.state.name}’s notebook is for their player and the GM.", "warn"
        )


class NotebookDialog(Dialog):
    def __init__(self, handle: RecordHandle[Character], parent: QWidget, page: str) -> None:
        title = f"{handle.state.name}’s notebook"
        intro = "Only their player and the GM can read it."
        super().__init__(parent, title, intro, width=900, height=580, scroll=False)
        self._handle, self._document, self._open = handle, handle.document, page
        self._picker: Picker[str] = Picker("Pages", self._turn_to)
        self._name = TitleField("Title", self._rename)
        self._picture = Picture(self._document, 64, self._picture_setter)
        field = LinkedField("Page", self._write, self._links, self._follow, LINKING)
        self._text = LinkedText(self._document, "Notes", "feather", WRITING, field)
        self._backlinks = Backlinks(self._follow)
        remove = icon_button("trash-2", "Remove this page", self._remove)
        head = Surface(row(self._picture, (self._name, 1), remove, margins=8))
        self._page = boxed(column(head, (self._text, 1), self._backlinks))
        self._empty = boxed(column(Label(_EMPTY, tone="muted", wrap=True), STRETCH, margins=8))
        pages = boxed(column((self._picker, 1), Button("New page", self._add, "plus").wide()))
        pages.setFixedWidth(px(240))
        self.add((row(pages, (self._page, 1), (self._empty, 1), gap=12), 1))
        self.add_button("Done", primary=True)
        handle.watch(self, self._show)

    def _links(self) -> Links:
        return Links.of_notebook(self._document.library, self._handle.state)

    def _current(self) -> NotebookPage | None:
        return by_id(self._handle.state.notebook, self._open)

    def _show(self, character: Character) -> None:
        pages = sorted(character.notebook, key=lambda page: natural_key(page.name))
        page = self._current() or next(iter(pages), None)
        self._open = page.id if page else ""
        self._picker.show_state(
            [ListItem(one.id, one.name, preview(one.notes, 60), words=one.notes) for one in pages]
        )
        self._picker.list.select(self._open)
        self._empty.setVisible(page is None)
        self._page.setVisible(page is not None)
        if page:
            self._name.show_state(page.name)
            self._picture.show_state(page.portrait)
            self._text.show_state(page.notes, page.id)
            self._backlinks.show_state(self._links().to(Target(page.id, PAGE, page.name)))

    def _turn_to(self, id: str) -> None:
        save_typing()
        self._open = id
        self._show(self._handle.state)

    def _add(self, name: str = "New page") -> None:
        def added() -> None:
            self._turn_to(self._handle.state.notebook[-1].id)
            self._name.type_over()

        self._document.send(Command.of(notebook.add_page, self._handle, name), added)

    def _rename(self, name: str) -> None:
        self._document.send(Command.of(notebook.rename_page, self._handle, self._open, name))

    def _write(self, text: str) -> None:
        self._document.send(Command.of(notebook.write_page, self._handle, self._open, text))

    def _remove(self) -> None:
        self._document.send(Command.of(notebook.remove_page, self._handle, self._open))

    def _picture_setter(self) -> Callable[[str | None], object]:
        command = partial(Command.of, notebook.set_page_picture, self._handle, self._open)
        return lambda key: self._document.send(command(key))

    def _follow(self, link: Link) -> None:
        """A link to a page that there is not yet makes it."""
        if link.wanted:
            self._add(link.wanted)
        elif link.target and link.target.kind == PAGE:
            self._turn_to(link.target.id)
        elif link.target:
            self.accept()
            open_target(self._document, link.target.id)
