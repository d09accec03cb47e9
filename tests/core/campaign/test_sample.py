"""The sample campaigns."""

import re

import pytest

from bedroll.core import sample
from bedroll.core.adventures.folder import own_adventure
from bedroll.core.adventures.importing import review
from bedroll.core.adventures.reading import read_adventure
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.embedded_pictures import PICTURE, keys_in
from bedroll.core.base.games import GAMES, game
from bedroll.core.campaign import foes, plans, sessions
from bedroll.core.notes.links import Links
from bedroll.core.notes.outline import find_heading, outline
from bedroll.core.reading.stat_block_search import find_stat_blocks

from support.campaign import BARROWS, Table


@pytest.fixture(params=GAMES)
def table(request, library):
    library.commit(lambda: sample.add(library))
    return Table(library, f"sample-{request.param}")


def test_its_party_is_legal_and_varied(table):
    party = table.party()
    assert len({one.summary() for one in party}) == 4
    assert 1 <= sum(bool(one.spells) for one in party) <= 2
    assert not any(game(one.game).problems(one) for one in party)
    assert table.campaign.game != BARROWS or "Warrior" in {one.class_name for one in party}


def test_last_week_s_session_keeps_its_recap_when_the_next_starts(table):
    assert sessions.under_way(table) is None
    table.do(sessions.start)
    tonight, played = (sessions.recap(table, one.span) for one in sessions.latest(table))
    assert ([one.kind for one in played], tonight) == (["fight", "loot"], [])


def test_it_has_goals_and_treasure_and_every_link_leads_to_a_note(table):
    notes = {f"#{one.id}" for one in table.listed("note")}
    records = [table.campaign, *table.readable(table.library.listed(None, campaign=table.id))]
    assert set(re.findall(r"\[\[(#?[^#|\]]*)", PICTURE.sub("", str(records)))) == notes
    assert len(table.open_goals()) == 3 and table.campaign.items


def test_its_adventure_is_whole(table):
    adventure = read_adventure(own_adventure(table.campaign.game))
    assert not adventure.notices
    assert {one.status for one in review(table, adventure)} == {"same"}
    notes = table.readable(table.listed("note"))
    text = "\n\n".join(one.notes for one in notes)
    assert "Bedroll’s own" in text
    (key,) = keys_in(text)
    assert table.library.portrait(key)
    for link in Links(table.library, table.id).inside(text):
        headings = outline(table.record(link.target.id).notes)
        assert not link.heading or find_heading(headings, link.heading)
    blocks = [one for note in notes for one in find_stat_blocks(note.notes)]
    assert len(blocks) == len(re.findall(r"(?m)^\*\*.*? HP,", text)) > 6
    assert not any(foes.read(table, one.text).unused for one in blocks)


def test_an_encounter_is_ready_to_start(table):
    plan, encounter = plans.ready(table)[0]
    table.do(plans.start_encounter, RolledDice(), plan.id, encounter.id)
    assert len(table.fight.foes) == 4 and all(map(table.rules.foes.stats, table.fight.foes))


def test_removing_it_leaves_nothing_and_adding_it_again_tells_each_event_once(table):
    library = table.library
    library.commit(lambda: sample.remove(library))
    assert not library.listed(None)
    library.commit(lambda: sample.add(library))
    assert len(sessions.recap(table, sessions.Span())) == 2
