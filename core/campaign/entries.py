"""Adding, editing and deleting the journal's entries: sessions, goals, notes and roll tables.

Any goal or note may be hidden later, so no step's label holds a title. Edits make no journal
line, so nothing that was typed and taken back lingers in one.
"""

from typing import Any, Literal

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Name, Prose, field_words
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.campaign.game_rules import campaign_rules
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Campaign, Goal, Note, PlayersCopy, Session, Topic, Written
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context
from bedroll.core.content.roll_tables import CampaignTable
from bedroll.core.notes.links import Links, linked_by_id
from bedroll.core.storage.kinds import campaign_of, gm_only
from bedroll.core.storage.library import Library

_TEXTS = ("notes", "gm_notes")


def _called(record: Written) -> str:
    return f"a {record.kind}" if not isinstance(record, Campaign | Session) else record.name


@gm_command
def add_goal(reader: CampaignReader) -> Step:
    goal = reader.new("goal", name="New goal", aim=next(iter(reader.rules.characters.aims)))
    return Step("Add a goal", (quietly(goal),))


@gm_command
def add_note(
    reader: CampaignReader, name: Name = "New note", topic: Topic = "other", folder: Name = ""
) -> Step:
    """The GM's starts hidden. One made in a player's copy is for all to read."""
    is_gms = not reader.listed(PlayersCopy.kind)
    note = reader.new("note", name=name, topic=topic, folder=folder, gm_only=is_gms)
    return Step("Add a note", (quietly(note), *waiting_links(reader.library, note)))


def waiting_links(library: Library, target: Record) -> list[Change[Record]]:
    """Store by id the links that were typed before anything had this title, which may be secret."""
    changes = []
    for record in Links(library, target.campaign).mentioning(target.name):
        texts = {
            field: linked_by_id(getattr(record, field), target.name, target.id) for field in _TEXTS
        }
        if record.id != target.id and (linked := record.but(**texts)) != record:
            changes.append(quietly(linked))
    return changes


@gm_command
def edit(record: Written, context: Context, field: str, value: Any) -> Step:
    if field not in record.editable:
        raise Refused(f"A {record.kind}’s {field_words(field)} can't be edited.")
    library, after = context.library, record.but(**{field: value})
    if field in _TEXTS:
        after = after.but(**{field: Links(library, campaign_of(record)).stored(value)})
    if isinstance(after, Goal) and field == "aim":
        campaign_rules(after.game).check_aim(after.aim)
    if isinstance(after, Note) and _takes_handout_back(after):
        after = after.but(handout="", on_screen=False, was_hidden=False)
    hidden = field in ("name", "gm_only") and gm_only(after)
    links = waiting_links(library, after) if hidden else []
    return Step(f"Edit {_called(record)}", (quietly(after), *links))


def _takes_handout_back(note: Note) -> bool:
    return note.gm_only if note.handout == "note" else not note.portrait


@gm_command
def add_to_notes(campaign: Campaign, context: Context, text: Name) -> Step:
    if not text:
        raise Refused("Type what to note.")
    return edit(campaign, context, "notes", f"{campaign.notes.rstrip()}\n{text}".lstrip())


@gm_command
def add_table(reader: CampaignReader) -> Step:
    return Step("Add a table", (quietly(reader.new("table", name="New table")),))


@gm_command
def edit_table(table: CampaignTable, field: Literal["name", "results"], value: Prose) -> Step:
    return Step("Edit a table", (quietly(table.but(**{field: value})),))


@gm_command
def delete_table(table: CampaignTable) -> Step:
    return Step.delete(table.id, "a table")


@gm_command
def delete(record: Written) -> Step:
    if isinstance(record, Campaign):
        raise Refused("A campaign is deleted with all its parts, from its own menu.")
    return Step.delete(record.id, _called(record))
