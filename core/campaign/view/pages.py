"""The campaign as pages to read, for one audience. The GM previews the players' with this."""

from collections.abc import Iterator
from typing import NamedTuple

from bedroll.core.audience import Audience, visible_lines, without_secrets
from bedroll.core.base.record import Record
from bedroll.core.base.text import dotted, shorten
from bedroll.core.campaign import sessions
from bedroll.core.campaign.handouts import handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import TOPICS, Note, Session, Written
from bedroll.core.campaign.treasure import item_rows
from bedroll.core.campaign.view.lists import entry_rows
from bedroll.core.character import Character
from bedroll.core.sheet_text import escaped
from bedroll.core.views.parts import Row

_LOG, _TREASURE, _PICTURE = "the log", "the treasure", "picture of "
_MOST_LINES = 100


class ReadingPage(NamedTuple):
    title: str
    subtitle: str = ""
    text: str = ""
    """Markdown, with links."""
    picture: str | None = None


def page_rows(reader: CampaignReader, audience: Audience) -> Iterator[Row]:
    yield Row("About the campaign", icon="tent", key=reader.id)
    yield from (
        Row("A picture", detail="Handout", icon="image", key=_PICTURE + one.id)
        for one in handouts(reader)
        if not one.title
    )
    for kind in ("note", "goal", "session", "character"):
        yield from entry_rows(reader.listed(kind, latest=kind == "session"), audience)
    yield Row("The treasure", icon="gem", key=_TREASURE)
    yield Row("What has happened", icon="scroll-text", key=_LOG)


def reading_page(reader: CampaignReader, audience: Audience, key: str) -> ReadingPage:
    """`key` is that of one of `page_rows`."""
    if key == _LOG:
        lines = visible_lines(audience, reader.library, campaign=reader.id, limit=_MOST_LINES)
        told = _listed([(line.name, line.text) for line in lines if line.kind != "edit"])
        return ReadingPage("What has happened", "Newest first", told)
    if key == _TREASURE:
        items = "".join(f"- {escaped(row.title)}\n" for row in item_rows(reader, reader.id))
        return ReadingPage("The treasure", reader.rules.items.coins(reader.campaign.purse), items)
    if key.startswith(_PICTURE):
        pictures = {_PICTURE + one.id: one.picture for one in handouts(reader)}
        return ReadingPage("A picture", "Handout", picture=pictures.get(key))
    record = without_secrets(
        audience, reader.campaign if key == reader.id else reader.part(key, Record)
    )
    assert isinstance(record, Written | Character)
    text = record.notes
    if isinstance(record, Session):
        events = sessions.recap(reader, sessions.span_of(reader, key), _MOST_LINES)
        text += "\n\n" + _listed([(event.who, event.text) for event in events])
    about = record.summary()
    if isinstance(record, Note):
        about = dotted(TOPICS[record.topic], "Handout" if record.handout else "")
    picture = record.portrait if isinstance(record, Note | Character) else None
    return ReadingPage(record.name, about, text, picture)


def _listed(lines: list[tuple[str, str]]) -> str:
    return "".join(f"- **{escaped(who)}:** {escaped(shorten(text, 600))}\n" for who, text in lines)
