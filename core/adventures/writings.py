"""A campaign's writing, each piece with the path that it has in an exported folder."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bedroll.core.adventures.properties import properties, stem_of
from bedroll.core.audience import GM, Audience, sees, without_secrets
from bedroll.core.base.comments import players_text
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record
from bedroll.core.base.text import fold, lines
from bedroll.core.campaign.handouts import handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Encounter, Foe, Note, Plan
from bedroll.core.campaign.treasure import loot_words
from bedroll.core.content.roll_tables import CampaignTable
from bedroll.core.files.user_files import file_name

ABOUT = "About the campaign"
_FOLDERS = {"session": "Sessions", "goal": "Goals", "plan": "Plans", "table": "Tables"}


class Writing(NamedTuple):
    path: str
    title: str
    text: str
    """As it is stored, but for what the audience may not read."""
    gm_text: str = ""
    picture: str | None = None
    record: Record | None = None
    """None for what is only part of one, such as an encounter."""


def writings(reader: CampaignReader, audience: Audience) -> list[Writing]:
    """Players' notes are in no folders, since a folder's name is the GM's."""
    taken: set[str] = set()
    found = []
    for one in sorted(_unplaced(reader, audience), key=_has_moved):
        stem = path = one.path
        number = 1
        while fold(path) in taken:
            number += 1
            path = f"{stem} {number}"
        taken.add(fold(path))
        found.append(one._replace(path=f"{path}.md"))
    return found


def _has_moved(writing: Writing) -> bool:
    """Of two namesakes, one that came from a path has the first claim to it."""
    return writing.path != stem_of(getattr(writing.record, "source", ""))


def safe_name(name: str) -> str:
    """For a file or a folder, and fit to stand in a link."""
    return file_name(name.translate(str.maketrans("[]|#^", "()-  ")), "")


def _unplaced(reader: CampaignReader, audience: Audience) -> Iterator[Writing]:
    """Their paths have no suffixes yet, and two may be the same."""
    entries = [one for kind in ("note", *_FOLDERS) for one in reader.listed(kind)]
    records = reader.readable(tracked(entries, "Reading the campaign"))
    seen: list[Any] = [without_secrets(audience, one) for one in records if sees(audience, one)]
    for record in seen:
        path = f"{_FOLDERS.get(record.kind)}/{safe_name(record.name)}"
        if isinstance(record, CampaignTable):
            yield Writing(path, record.name, record.results, record=record)
        elif isinstance(record, Note):
            path = _path_of(record)
            yield Writing(path, record.name, record.notes, record.gm_notes, record.portrait, record)
        else:
            yield Writing(path, record.name, record.notes, record.gm_notes, record=record)
        for encounter in record.encounters if isinstance(record, Plan) else ():
            text = _encounter_text(reader, encounter)
            yield Writing(f"{path}/{safe_name(encounter.name)}", encounter.name, text)
    campaign = without_secrets(audience, reader.campaign)
    if campaign.notes or campaign.gm_notes:
        yield Writing(ABOUT, ABOUT, campaign.notes, campaign.gm_notes, record=campaign)
    whole = {one.id for one in seen}
    for handout in handouts(reader) if audience != GM else ():
        if handout.id not in whole:
            title = handout.title or "A handout"
            text = players_text(handout.text)
            yield Writing(f"Handouts/{safe_name(title)}", title, text, picture=handout.picture)


def _path_of(note: Note) -> str:
    """It keeps the name of the file that it came from, while that still gives its title."""
    name = posixpath.basename(stem_of(note.source))
    is_numbered = re.fullmatch(rf"{re.escape(safe_name(note.name))} \d+", name)
    if not (name and (is_numbered or properties(name, note.notes).title == note.name)):
        name = note.name
    return "/".join(safe_name(part) for part in (*note.folder.split("/"), name) if part.strip())


def _encounter_text(reader: CampaignReader, encounter: Encounter) -> str:
    loot = loot_words(reader, encounter)
    foes = (_stat_block(reader, foe) for foe in encounter.foes)
    return "\n\n".join(filter(None, (encounter.notes, *foes, loot and f"Loot: {loot}")))


def _stat_block(reader: CampaignReader, foe: Foe) -> str:
    rules = reader.rules.foes
    armor = rules.typed_armor(foe)
    numbers = (
        f"{foe.typed_hp()} HP",
        f"armor {armor}" if armor.isdigit() else armor,
        rules.typed_attacks(foe),
    )
    return lines(f"**{foe.counted_name()}:** {', '.join(filter(None, numbers))}", foe.notes)
