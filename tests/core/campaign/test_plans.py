"""Planned sessions and encounters, and what a fight leaves."""

import time

import pytest

from bedroll.core.audience import TABLE
from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import damage, fights, foes, party, plans, sessions, spoils, treasure
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view import rows
from bedroll.core.campaign.view.lists import aftermath
from bedroll.core.pdf.documents.campaign import run_sheet_pdf
from bedroll.core.pdf.printout import Options

from support.library import file_of
from support.printing import read, words


@pytest.fixture
def ids(table):
    """A plan's id and its encounter's. All of it but its title holds HUSH."""
    plan = table.add("plan", name="The night", notes="HUSH twist").id
    table.do(plans.add_encounter, plan)
    ids = plan, table.record(plan).encounters[0].id
    for field, value in ("name", "HUSH ford"), ("notes", "HUSH tactics"):
        table.do(plans.edit_encounter, *ids, field, value)
    table.do(plans.set_money, *ids, read_amount("d6x10"))
    table.do(plans.add_foes, *ids, "HUSH wolf", read_amount("d8"), "1", 2)
    table.do(plans.add_foes, *ids, "HUSH ogre", 9)
    table.do(plans.add_loot, *ids, "HUSH ruby")
    return ids


def start(table, ids):
    return table.do(plans.start_encounter, TypedDice([3], [7], [4]), *ids)


def recap(table):
    return [one.text for one in sessions.recap(table, sessions.Span())]


def test_an_encounter_starts_in_one_step_with_its_foes_notes_and_loot(table, ids):
    assert [one.name for _, one in plans.ready(table)] == ["HUSH ford"]
    start(table, ids)
    fight = table.fight
    assert [(foe.name, foe.hp) for foe in fight.foes] == [
        ("HUSH wolf 1", 3),
        ("HUSH wolf 2", 7),
        ("HUSH ogre", 9),
    ]
    assert (fight.name, fight.notes, fight.purse) == ("HUSH ford", "HUSH tactics", 40)
    assert not plans.ready(table)
    table.library.undo()
    assert not table.fighting() and plans.ready(table)


def test_an_encounter_played_twice_gives_its_loot_once(table, ids):
    start(table, ids)
    start(table, ids)
    assert (len(table.fight.foes), len(table.fight.items), table.fight.purse) == (6, 1, 40)


def test_a_plan_is_no_session_until_it_is_started_and_tonight_s_comes_first(
    table, ids, monkeypatch
):
    table.add("plan", name="A later one", encounters=[{"name": "Later"}])
    assert not table.sessions() and len(plans.ready(table)) == 2
    table.do(plans.start_session, ids[0], "The night")
    assert [one.name for one in table.sessions()] == ["Session 1: The night"]
    assert [one.name for _, one in plans.ready(table)] == ["HUSH ford"]
    next_week = time.time() + 7 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert [one.name for _, one in plans.ready(table)] == ["Later", "HUSH ford"], (
        "what was not played outlasts its session"
    )


def test_a_plan_joins_a_session_that_is_under_way(table, ids):
    table.do(sessions.start)
    table.do(plans.start_session, ids[0])
    assert len(table.sessions()) == 1


def test_nothing_planned_reaches_players_until_it_is_revealed_or_taken(table, ids):
    labels = [table.do(plans.start_session, ids[0]).label, start(table, ids).label]
    table.do(damage.deal, [Who(table.foe("HUSH ogre").id)], 9)
    assert not rows.foe_rows(table, TABLE)
    table.do(spoils.end_fight)
    shared = markdown(chronicle(table.library, table.id))
    assert "Fought 1 foe: 1 down" in shared
    assert "HUSH" not in f"{labels} {shared} {file_of(table.library, table.id, secrets=False)}"


def test_the_recap_names_revealed_foes_and_the_rest_on_request(table):
    table.do(fights.add_foes, "Brute", 4, "", 3)
    table.do(fights.add_foes, "Traitor", 4)
    one, two, three, four = (foe.id for foe in table.fight.foes)
    table.do(fights.reveal, [one, two, three], True)
    table.do(damage.deal, [Who(one)], 4)
    table.do(damage.deal, [Who(four)], 1)
    table.do(fights.set_fate, [two], "fled")
    table.do(fights.set_fate, [three], "yielded")
    seen = [(row.name, row.hp, row.tags[0].text) for row, *_ in rows.foe_rows(table, TABLE)]
    assert seen == [("Brute 1", 0, "Down"), ("Brute 2", 0, "Fled"), ("Brute 3", 0, "Yielded")]
    table.do(fights.remove, [one])
    table.do(spoils.end_fight)
    told = "Fought Brute ×3 and 1 other: 1 down, 1 fled, 1 yielded, 1 still standing"
    assert recap(table) == [told]
    table.do(spoils.name_foes)
    assert recap(table)[1] == "The foes were Brute ×3 and Traitor"


def test_a_foe_added_by_mistake_and_the_last_fight_s_foes_are_no_part_of_the_recap(table):
    for name in ("First", "Second"):
        table.do(fights.add_foes, name, 4)
        table.do(damage.deal, [Who(table.foe(name).id)], 1)
        table.do(fights.add_foes, "Mistake", 4)
        table.do(fights.remove, [table.foe("Mistake").id])
        table.do(spoils.end_fight)
    assert recap(table) == ["Fought 1 foe: 1 still standing"] * 2


def test_spoils_wait_until_they_are_taken_or_left(table, ids):
    start(table, ids)
    with pytest.raises(Refused, match="no spoils"):
        table.do(spoils.take_spoils, table.id)
    table.do(fights.set_fate, [foe.id for foe in table.fight.foes], "fled")
    table.do(spoils.end_fight)
    money, ruby = aftermath(table).rows
    table.do(spoils.take_spoils, table.id_of("Fen"), [ruby.key])
    table.do(spoils.take_spoils, table.id, [money.key])
    assert (table["Fen"].items[-1].name, table.campaign.purse) == ("HUSH ruby", 40)
    assert not aftermath(table).rows
    table.do(spoils.leave_spoils)
    assert aftermath(table) is None


def test_an_edit_can_reach_all_of_a_name_and_the_kept_foe(table):
    table.do(fights.add_foes, "Brute", 4, "", 2)
    table.do(fights.edit_foe, table.fight.foes[0].id, "Brute 1", 2, 4, "3", "", "Fears fire", True)
    assert [(foe.hp, foe.notes) for foe in table.fight.foes] == [
        (2, "Fears fire"),
        (4, "Fears fire"),
    ]
    kept = foes.called(table, "brute")
    assert (kept.max_hp, table.rules.foes.typed_armor(kept)) == (4, "3")


def test_money_typed_into_the_treasure_is_in_the_recap(table):
    table.do(treasure.set_purse, 50)
    table.do(treasure.set_purse, 45)
    assert recap(table) == [f"Found {table.rules.items.coins(50)}"]
    assert table.campaign.purse == 45


def test_an_award_to_all_who_were_there_does_not_list_them(table):
    table.do(sessions.start)
    table.do(party.award, table.party_ids(), "quest")
    table.do(party.award, table.party_ids()[:3], "quest")
    table.do(party.leave, table.id_of("Ysolde"))
    told = sessions.recap(table, sessions.latest(table)[0].span)
    assert [one.who for one in told] == ["Everyone", "Brakka, Fen and Marta"]


def test_the_run_sheet_has_all_of_the_plan_and_says_whose_it_is(table, ids):
    paper = words(read(run_sheet_pdf(table.library, table.id, ids[0], Options()).data))
    for told in ("twist", "wolf ×2", "tactics", "ruby"):
        assert f"HUSH {told}" in paper
    assert all(
        told in paper for told in ("The night", "1d8 HP", "1d6 × 10", "Brakka", "not for players")
    )


def test_a_foe_of_the_packs_is_added_by_name_and_is_not_kept(table):
    foe = foes.catalog(table)[0]
    table.do(fights.add_foes, RolledDice(), f"2 {foe.name.lower()}")
    assert [one.name for one in table.fight.foes] == [f"{foe.name} 1", f"{foe.name} 2"]
    assert table.rules.foes.typed_attacks(table.fight.foes[0]) and not table.bestiary.foes


def test_planned_loot_reads_a_count_and_a_plural(table, ids):
    table.do(plans.add_loot, *ids, "2 shields")
    rows = map(table.rules.items.row, plans.find(table, *ids)[1].items[1:])
    assert sum(one.quantity for one in rows if one.title.startswith("Shield")) == 2


def test_survivors_that_join_their_namesakes_are_numbered_anew(table, ids):
    start(table, ids)
    table.do(spoils.end_fight)
    table.do(fights.add_foes, "HUSH wolf", 5, count=2)
    table.do(plans.start_encounter, *ids)
    wolves = [f"HUSH wolf {number}" for number in (1, 2, 3, 4)]
    assert [foe.name for foe in table.fight.foes] == [*wolves, "HUSH ogre"]
