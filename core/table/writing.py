"""Notes and notebook pages as a phone writes them. What others wrote meanwhile is kept too."""

from bedroll.core.base.merge_text import Paragraphs, merge_text
from bedroll.core.base.model import Id, Model, Name, Prose, by_id, put
from bedroll.core.base.record import Change
from bedroll.core.character import Character, NotebookPage
from bedroll.core.notes.links import Links
from bedroll.core.storage.library import Library

UNTITLED = "New page"


class Text(Model):
    name: Name = ""
    text: Prose = ""


class Writing(Model):
    character: Id
    page: Id | None = None
    """None for the character's notes. A page that is not there is made."""
    was: Text
    """What the phone began from."""
    now: Text


def text_of(library: Library, character: Character, page_id: str | None) -> Text | None:
    """As it is typed, with links by their titles."""
    if page_id is None:
        return Text(text=character.notes)
    if (page := by_id(character.notebook, page_id)) is None:
        return None
    return Text.model_construct(
        name=page.name, text=Links.of_notebook(library, character).editable(page.notes)
    )


def written(library: Library, character: Character, writing: Writing) -> Change[Character]:
    was = writing.was
    now = writing.now
    if writing.page is None:
        notes = merge_text(was.text, now.text, character.notes, _keep_both)
        return Change(character.but(notes=notes), "Notes edited", "edit", is_writing=True)
    # Links are compared as they are stored, since `[[the inn]]` comes back as `[[The Inn]]`.
    links = Links.of_notebook(library, character)
    old = by_id(character.notebook, writing.page)
    base = links.stored(was.text)
    theirs = links.stored(old.notes) if old else base
    name = old.name if old and now.name in ("", was.name) else now.name or UNTITLED
    notes = merge_text(base, links.stored(now.text), theirs, _keep_both)
    page = (old or NotebookPage(id=writing.page, name=name)).but(name=name, notes=notes)
    after = character.but(notebook=put(character.notebook, page))
    return Change(
        after, "Notebook edited" if old else "Notebook: page added", "edit", is_writing=True
    )


def _keep_both(_at: int, _was: Paragraphs, mine: Paragraphs, theirs: Paragraphs) -> Paragraphs:
    own = set(mine)
    return [paragraph for paragraph in theirs if paragraph not in own] + mine
