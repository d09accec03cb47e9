"""What a phone loads only to read: a panel's texts, a linked note, older lines and the rules."""

from functools import partial

from markupsafe import Markup

from bedroll.core.base.amounts import read_hp_change
from bedroll.core.base.errors import Refused
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.content.reference import articles
from bedroll.core.notes.links import PAGE, Link, Links
from bedroll.core.notes.markdown import html
from bedroll.core.table.view import linked_record, picture_tag, shared_log
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.templates import draw

_GMS_TABLES = ("foes", "roll_tables")
_OLDER_LINES = 100


def reading(reader: CampaignReader, viewer: Viewer, id: str, key: str) -> str | None:
    """For a key such as `panel:weapons`. None for any that is an offer's."""
    match key.split(":", 1):
        case ["panel", name] if panel := viewer.sheet(id).panel(name):
            return draw("dialogs.html", "explained", panel)
        case ["link", target]:
            return _linked(viewer, id, target)
        case ["log", line] if line.isascii() and line.isdigit() and len(line) < 16:
            lines = shared_log(reader, _OLDER_LINES, before=int(line))
            return draw("dialogs.html", "older", lines, len(lines) == _OLDER_LINES)
    return None


def _linked(viewer: Viewer, id: str, target: str) -> str:
    character = viewer.record(id)
    if (record := linked_record(viewer.library, character, target)) is None:
        raise Refused("That is no longer there to read.")
    # Another character's notes are their player's own.
    text = "" if record.kind == "character" else record.notes
    links = Links.of_notebook(viewer.library, character)
    shown = html(text, links, _link, partial(picture_tag, of=target))
    return draw("dialogs.html", "linked", record, Markup(shown))


def prose(text: str, links: Links) -> Markup:
    """Markdown as HTML, with links that can be followed."""
    return Markup(html(text, links, _link, picture_tag))


def _link(link: Link) -> str:
    return draw("notes.html", "link", link, bool(link.target and link.target.kind == PAGE))


def damage_preview(viewer: Viewer, id: str, typed: str) -> str:
    """What this much damage would do. Dice count at their highest."""
    amount, heals = read_hp_change(typed)
    _, most = amount.span()
    if heals or most < 0:
        return ""
    left, words = viewer.sheet(id).health.foresee(most)
    return draw(
        "dialogs.html", "damage_preview", f"At most: {words}" if amount.dice else words, left
    )


def rules(viewer: Viewer, id: str) -> str:
    """Homebrew that a character can take is open to all. Foes and roll tables are the GM's."""
    character = viewer.record(id)
    content = viewer.content(character.game)
    hidden = {table: () for table in _GMS_TABLES if table in content.tables()}
    return draw("dialogs.html", "rules", articles(content.but(**hidden), character.rules))
