"""A character's notebook. Its pages are part of the character, and go wherever they go."""

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Name, Prose, find, put, without
from bedroll.core.base.record import Change
from bedroll.core.character import Character, NotebookPage
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context
from bedroll.core.notes.links import Links


def _saved(
    character: Character, context: Context, page: NotebookPage, line: str
) -> Change[Character]:
    """Every page is linked afresh, since this one may be what a link was waiting for."""
    pages = put(character.notebook, page)
    links = Links.of_notebook(context.library, character.but(notebook=pages))
    linked = tuple(one.but(notes=links.stored(one.notes)) for one in pages)
    return Change(character.but(notebook=linked), line, "edit", is_writing=True)


@command
def add_page(
    character: Character, context: Context, name: Name = "New page", notes: Prose = ""
) -> Change[Character]:
    return _saved(
        character, context, NotebookPage.checked(name=name, notes=notes), "Notebook: page added"
    )


@command
def write_page(
    character: Character, context: Context, page: Id, notes: Prose, name: Name = ""
) -> Change[Character]:
    """With no `name`, the title stays."""
    old = find(character.notebook, page)
    return _saved(
        character, context, old.but(notes=notes, name=name or old.name), "Notebook edited"
    )


@command
def rename_page(character: Character, page: Id, name: Name) -> Change[Character]:
    renamed = find(character.notebook, page).but(name=name)
    after = character.but(notebook=put(character.notebook, renamed))
    return Change(after, "Page renamed", "edit", is_writing=True)


@command
def set_page_picture(
    character: Character, context: Context, page: Id, picture: Id | None
) -> Change[Character]:
    """`picture` is the key of one in the library."""
    if picture and not context.library.portrait(picture):
        raise Refused("That picture is not in the library.")
    changed = find(character.notebook, page).but(portrait=picture)
    return Change(
        character.but(notebook=put(character.notebook, changed)), "Notebook edited", "edit"
    )


@command
def remove_page(character: Character, page: Id) -> Change[Character]:
    find(character.notebook, page)
    after = character.but(notebook=without(character.notebook, page))
    return Change(after, "Notebook: page removed", "edit")
