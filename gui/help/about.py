"""The About box: credits and licences."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bedroll import __version__, resources
from bedroll.core.base.games import GAMES
from bedroll.core.content.rulebook import rulebook
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import Captioned, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.text_fields import NotesField

_LIBRARIES = (
    "Qt and PySide6 (LGPL 3), pydantic (MIT), PDFium and pypdfium2 (BSD, Apache 2.0), "
    "reportlab and pypdf (BSD), Pillow (MIT-CMU), BudouX and regex (Apache 2.0), HarfBuzz (MIT), "
    "python-bidi (LGPL), aiohttp (Apache 2.0, MIT), Jinja and Segno (BSD), tqdm (MPL 2.0, MIT), "
    "ifaddr, Jeepney, markdown-it-py, pathvalidate, platformdirs, Tomli-W and wakepy (MIT), "
    "and SQLite (public domain)."
)


def _licences() -> list[ListItem[Path]]:
    """The packaged app has those of all that it bundles. The source has its fonts' and icons'."""
    folder = Path(getattr(sys, "_MEIPASS", resources.FOLDER), "licences")
    items = []
    for path in filter(Path.is_file, folder.rglob("*")):
        owner, *inner = path.relative_to(folder).parts
        title = f"{owner}: {path.stem}" if inner else path.stem.replace("-", " ")
        items.append(ListItem(path, title.removeprefix("fonts and icons: ")))
    return sorted(items, key=lambda item: item.title.casefold())


def open_about(parent: QWidget, folder: Path) -> None:
    intro = "An offline character manager. It never uses the internet."
    dialog = Dialog(parent, f"Bedroll {__version__}", intro, width=760, height=620)
    for id, listing in GAMES.items():
        dialog.add(Captioned(listing.title, rulebook(id).credit))
    dialog.add(Captioned("Built with", _LIBRARIES), Captioned("Your library is in", str(folder)))

    reader = NotesField("Licence", lambda _: None, lines=8)
    reader.setReadOnly(True)
    licences: ItemList[Path] = ItemList(
        "Licences",
        lambda path: reader.show_state(path.read_text("utf-8", "replace")),
        row_height=28,
    )
    licences.show_state(_licences())
    licences.select_first()
    browser = row((Surface(column(licences, margins=4)), 1), (reader, 2))
    dialog.add((column(Label("Licences", "caption", "accent"), (browser, 1), gap=4), 1))
    dialog.add_button("Close")
    dialog.open()
