"""Playing from a note or a plan: rolling its dice and tables, and ticking what has been seen."""

import zlib

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice, Faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_ENTRIES, Id, Name, Prose
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import normalize_for_search
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Written
from bedroll.core.commands.command import gm_command
from bedroll.core.content.roll_tables import roll_on
from bedroll.core.reading.dice import short_words
from bedroll.core.reading.tables import read_table
from bedroll.core.storage.kinds import gm_only


def _is_secret(reader: CampaignReader, source: str, secret: bool) -> bool:
    return secret or gm_only(reader.part(source, Written))


def _told(reader: CampaignReader, source: str, line: str, faces: Faces, secret: bool) -> Step:
    """The line is hidden again if its note ever is."""
    change = Change(reader.campaign, line, "roll", faces, secret=secret, about=source)
    return Step("Roll in secret" if secret else line, (change,))


@gm_command
def roll_dice(
    reader: CampaignReader, dice: Dice, source: Id, amount: Amount, words: Name, secret: bool
) -> Step:
    """`words` follow the dice on the page: `2d4 (5) wolves`. A hidden note's roll is secret."""
    if not amount.dice:
        raise Refused("Name the dice to roll, such as 2d6+1.")
    secret = _is_secret(reader, source, secret)
    rolled = amount.roll(dice, why=f"{short_words(amount)} {words}".strip())
    line = f"{short_words(amount)} ({rolled.total}) {words}".strip()
    return _told(reader, source, line, rolled.faces if amount.six_sided else (), secret)


@gm_command
def roll_table(
    reader: CampaignReader, dice: Dice, source: Id, text: Prose, title: Name, secret: bool
) -> Step:
    """A roll in the open does not give the title, which may come from a comment."""
    table = read_table(text)
    secret = _is_secret(reader, source, secret)
    rolled = roll_on(table, dice, title)
    line = f"{title if secret else 'A table'}, {rolled.number} on {table.dice}: {rolled.text}"
    return _told(reader, source, line, rolled.faces, secret)


def heading_key(source: str, title: str, namesakes_above: int) -> str:
    """What stands for a heading among those seen. It outlasts edits to the rest of the note."""
    return f"{source}#{zlib.crc32(normalize_for_search(title).encode()):x}.{namesakes_above}"


@gm_command
def set_seen(reader: CampaignReader, source: Id, key: Name, seen: bool) -> Step:
    """`key` is the id of the note itself, or a `heading_key`."""
    reader.part(source, Written)
    progress = reader.progress
    keys = [one for one in progress.seen if one != key]
    if seen:
        keys.append(key)
    if len(keys) > MAX_ENTRIES:
        raise Refused(f"A campaign keeps at most {MAX_ENTRIES:,} ticks. Untick some first.")
    return Step("Tick as seen" if seen else "Untick", (quietly(progress.but(seen=keys)),))
