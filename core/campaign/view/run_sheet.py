"""A session's plan on paper: the GM's run sheet."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.embedded_pictures import keys_in
from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Encounter, Note, Plan
from bedroll.core.campaign.treasure import loot_words
from bedroll.core.campaign.view.lists import foe_row, open_goals
from bedroll.core.campaign.view.rows import party_rows
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import pictures, text_blocks
from bedroll.core.sheet import Block, Detail, Entry, Illustration, Section, Sheet, Stat, prose


def run_sheet(reader: CampaignReader, id: str) -> Sheet:
    """All of it is for the GM alone."""
    plan, campaign = reader.part(id, Plan), reader.campaign
    party = tuple(
        Entry(
            row.name,
            text=join_with_dots(
                f"HP {row.hp} of {row.max_hp}",
                f"armor {row.armor.total}",
                *(tag.text for tag in row.tags),
            ),
        )
        for row, *_ in party_rows(reader)
    )
    goals = tuple(Entry(one.title, text=one.value) for one in open_goals(reader))
    sections = (
        Section("about", "Notes", text_blocks(plan.notes, Links(reader.library, reader.id))),
        Section("pictures", "Pictures", tuple(_linked_pictures(reader, plan))),
        Section("party", "The Party", party),
        Section("goals", "Open Goals", goals),
        *(
            Section("encounter", one.name, tuple(_encounter_blocks(reader, one)))
            for one in plan.encounters
        ),
    )
    facts = (Stat("Day", f"{campaign.day:,}"),)
    shown = tuple(one for one in sections if one.blocks)
    lines = Section("notes", "What Happened", room=(10, 60))
    return Sheet(campaign.game, plan.name, facts, (*shown, lines))


def _linked_pictures(reader: CampaignReader, plan: Plan) -> Iterator[Illustration]:
    """Those of the notes that the plan links to, but for any that its own text shows."""
    links = Links(reader.library, reader.id)
    text = "\n\n".join((plan.notes, *(one.notes for one in plan.encounters)))
    printed = {one.key for one in pictures(text, links)}
    ids = dict.fromkeys(link.target.id for link in links.inside(text) if link.target)
    for note in map(reader.record, ids):
        if isinstance(note, Note):
            for key in (note.portrait, *keys_in(f"{note.notes}\n{note.gm_notes}")):
                if key and key not in printed:
                    printed.add(key)
                    yield Illustration(partial(links.whole_picture, key), note.name)


def _encounter_blocks(reader: CampaignReader, encounter: Encounter) -> Iterator[Block]:
    for foe in encounter.foes:
        shown = foe_row(reader, foe)
        pencil = "   ".join(f"{number}: ______" for number in range(1, foe.count + 1))
        details = (
            Detail("Fights", shown.detail),
            Detail("Notes", foe.notes),
            Detail("HP now", pencil),
        )
        yield Entry(
            foe.counted_name(),
            text=shown.value,
            details=tuple(one for one in details if one.text),
        )
    if not encounter.foes:
        yield from prose("No foes yet.")
    yield from text_blocks(encounter.notes, Links(reader.library, reader.id), "Tactics:")
    yield from prose(loot_words(reader, encounter), "Loot:")
