"""What a player's copy of a campaign or a character offers."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll.core.audience import TABLE
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Record
from bedroll.core.exchange import players_copy
from bedroll.core.exchange.exporting import SUFFIX, export
from bedroll.core.files.user_files import write_file
from bedroll.gui.base.document import Document, Then
from bedroll.gui.base.long_job import run_long_in
from bedroll.gui.library.pickers import choose_new_file
from bedroll.gui.widgets.buttons import MenuEntry
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH


def players_menu(document: Document, parent: QWidget, record: Record) -> list[MenuEntry]:
    """Nothing, in the GM's copy."""
    if (id := players_copy.copied_whole(document.library, record)) is None:
        return []
    choose: list[MenuEntry] = [
        ("Choose my character…", partial(choose_character, document, parent, id))
    ]
    take_over = partial(players_copy.take_over, document.library, id)
    return [
        ("Send to the GM…", partial(send_to_gm, document, parent, id)),
        *(choose if document.library.get(id).kind == "campaign" else []),
        ("Take over as GM", partial(document.run, take_over)),
    ]


def choose_character(document: Document, parent: QWidget, campaign: str, then: Then = None) -> None:
    library = document.library
    dialog = Dialog(
        parent,
        "Which character is yours?",
        "Your file is named after them, and holds their notebook and True Name.",
    )
    own = players_copy.viewer(library, library.get(campaign)).character

    def choose(id: str) -> None:
        document.run(partial(players_copy.play_as, library, campaign, id), chosen)

    def chosen() -> None:
        dialog.accept()
        if then:
            then()

    members = library.listed("character", campaign=campaign, status="alive")
    for member, name in zip(members, distinct_names(members).values(), strict=True):
        dialog.add(option := Option(name, member.summary, partial(choose, member.id)))
        option.setChecked(member.id == own)
    dialog.add(STRETCH)
    dialog.add_button("Close")
    dialog.open()


def send_to_gm(document: Document, parent: QWidget, id: str) -> None:
    """One file with the whole campaign, or the lone character, and its journal."""
    library = document.library
    audience = players_copy.viewer(library, library.get(id))
    if audience == TABLE and library.count("character", campaign=id, status="alive"):
        choose_character(document, parent, id, partial(send_to_gm, document, parent, id))
        return
    sender = library.entry(audience.character or id) or library.get(id)

    def save(path: Path) -> None:
        job = partial(export, ids=[id], audience=audience, journal=True)
        write_file(path, run_long_in(library, parent, "Exporting", job))
        document.say(f"Saved {path}. Send that file to your GM.", "good")

    name = f"For the GM - {sender.name}"
    choose_new_file(
        parent, "Send to the GM", name, SUFFIX, lambda path: document.attempt(partial(save, path))
    )
