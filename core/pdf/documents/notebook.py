"""A character's notebook on paper."""

from bedroll.core.character import Character
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import text_blocks
from bedroll.core.sheet import Block, Entry, Section
from bedroll.core.storage.library import Library


def notebook_section(library: Library, character: Character) -> Section:
    links = Links.of_notebook(library, character)
    blocks: list[Block] = []
    for page in character.notebook:
        blocks += (Entry(page.name), *text_blocks(page.notes, links, picture=page.portrait))
    return Section("notebook", "Notebook", tuple(blocks))
