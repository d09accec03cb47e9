"""The campaign as pages to read, for one audience. The GM previews the players' with this."""

from collections.abc import Iterator
from typing import NamedTuple

from bedroll.core.audience import GM, Audience, visible_lines, without_secrets
from bedroll.core.base.comments import players_text
from bedroll.core.base.games import game
from bedroll.core.base.model import by_id
from bedroll.core.base.nested import typed_texts
from bedroll.core.base.record import Record
from bedroll.core.base.text import join_with_dots, normalize_for_search, one_line
from bedroll.core.campaign import sessions
from bedroll.core.campaign.handouts import Handout, handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import TOPICS, Campaign, Note, Session, Written
from bedroll.core.campaign.treasure import item_rows
from bedroll.core.campaign.view.lists import entry_rows
from bedroll.core.character import Character
from bedroll.core.notes.links import Links
from bedroll.core.sheet_text import escaped, markdown
from bedroll.core.storage.library import Line
from bedroll.core.views.parts import Row

_LOG = "the log"
_TREASURE = "the treasure"
_UNTITLED = "handout "
_MOST_LINES = 200


class ReadingPage(NamedTuple):
    title: str
    subtitle: str = ""
    text: str = ""
    """Markdown, with links."""
    picture: str | None = None


def page_rows(reader: CampaignReader, audience: Audience, typed: str = "") -> Iterator[Row]:
    """The pages that hold every typed word. Between them they have all the text of an export."""
    words = normalize_for_search(typed).split()
    for row in _record_rows(reader, audience):
        texts = _texts_of(reader, audience, row.key) if words else ()
        held = normalize_for_search("\n".join((row.title, *texts)))
        if all(word in held for word in words):
            yield row
    if not words or _lines(reader, audience, typed, 1):
        yield Row("The journal", detail="Every roll and change", icon="scroll-text", key=_LOG)


def _record_rows(reader: CampaignReader, audience: Audience) -> Iterator[Row]:
    yield Row("About the campaign", icon="tent", key=reader.id)
    yield from (
        Row(_untitled(one), detail="Handout", icon="eye", key=_UNTITLED + one.id)
        for one in handouts(reader)
        if not one.title
    )
    for kind in ("note", "goal", "session", "character"):
        yield from entry_rows(reader.listed(kind, latest=kind == "session"), audience)
    yield Row("The treasure", icon="gem", key=_TREASURE)


def _untitled(handout: Handout) -> str:
    return "A passage" if handout.text else "A picture"


def _untitled_handout(reader: CampaignReader, key: str) -> Handout | None:
    is_one = key.startswith(_UNTITLED)
    return by_id(handouts(reader), key.removeprefix(_UNTITLED)) if is_one else None


def _lines(reader: CampaignReader, audience: Audience, typed: str, limit: int) -> list[Line]:
    if typed.strip():
        return reader.library.search_lines(reader.id, typed, limit, secrets=audience == GM)
    return visible_lines(audience, reader.library, campaign=reader.id, limit=limit)


def _texts_of(reader: CampaignReader, audience: Audience, key: str) -> list[str]:
    """All the typed text of a page, with links as they are read."""
    if shown := _untitled_handout(reader, key):
        return [shown.links.plain(shown.text)]
    record = reader.record(reader.id if key == _TREASURE else key)
    if record is None:
        return []
    seen = without_secrets(audience, record)
    if isinstance(seen, Campaign):
        found = typed_texts(seen.items) if key == _TREASURE else iter((seen.name, seen.notes))
    else:
        found = typed_texts(seen)
    links = Links(reader.library, reader.id, audience)
    return [links.plain(text) for text in dict.fromkeys(found)]


def reading_page(
    reader: CampaignReader, audience: Audience, key: str, typed: str = ""
) -> ReadingPage:
    """`key` is that of one of `page_rows`, and `typed` picks the journal's lines."""
    if key == _LOG:
        lines = _lines(reader, audience, typed, _MOST_LINES)
        order = "Newest first"
        if len(lines) == _MOST_LINES:
            order = f"The latest {_MOST_LINES}. A search finds the older ones too."
        return ReadingPage("The journal", order, _listed([(one.name, one.text) for one in lines]))
    if shown := _untitled_handout(reader, key):
        return ReadingPage(_untitled(shown), "Handout", players_text(shown.text), shown.picture)
    if key == _TREASURE:
        items = "".join(f"- {escaped(row.title)}\n" for row in item_rows(reader, reader.id))
        text = _with_the_rest(items, _texts_of(reader, audience, key))
        return ReadingPage("The treasure", reader.rules.items.coins(reader.campaign.purse), text)
    record = without_secrets(
        audience, reader.campaign if key == reader.id else reader.part(key, Record)
    )
    assert isinstance(record, Written | Character)
    text = record.notes
    if isinstance(record, Session):
        events = sessions.recap(reader, sessions.span_of(reader, key), _MOST_LINES)
        text += "\n\n" + _listed([(event.who, event.text) for event in events])
        text = _with_the_rest(text, [one.name for one in record.attendance], "Who was there")
    if isinstance(record, Character):
        sheet = markdown(game(record.game).describe(record.but(notes="")))
        text += "\n\n" + sheet.partition("\n")[2]
        others = [one for one in _texts_of(reader, audience, key) if one != record.name]
        text = _with_the_rest(text, others, "Also in their file")
    about = record.summary()
    if isinstance(record, Note):
        about = join_with_dots(TOPICS[record.topic], "Handout" if record.handout else "")
    picture = record.portrait if isinstance(record, Note | Character) else None
    return ReadingPage(record.name, about, text, picture)


def _with_the_rest(shown: str, texts: list[str], heading: str = "Descriptions") -> str:
    rest = [one_line(one) for one in texts if one not in shown and escaped(one) not in shown]
    listed = "".join(f"- {escaped(one)}\n" for one in rest)
    return f"{shown}\n\n## {heading}\n\n{listed}" if rest else shown


def _listed(lines: list[tuple[str, str]]) -> str:
    return "".join(f"- **{escaped(who)}:** {escaped(one_line(text))}\n" for who, text in lines)
