"""Game sessions, their recaps, dates and search."""

import time
from datetime import date

import pytest

from bedroll.core.base.dates import read_date
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import damage, party, sessions, treasure
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.commands.characters import die, retire, revive
from bedroll.core.storage import history

HOUR = 3600


@pytest.fixture
def wait(monkeypatch):
    """Lets some hours pass."""
    real, passed = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(passed) * HOUR)
    return passed.append


def recaps(table):
    spans = [one.span for one in reversed(sessions.latest(table))]
    return [[f"{one.who}: {one.text}" for one in sessions.recap(table, span)] for span in spans]


def test_a_recap_tells_only_what_mattered_and_each_thing_once(table):
    table.do(sessions.start)
    table.find("Ruby")
    table.find("Map")
    table.do(treasure.hand_over, table.id, table.id_of("Fen"), [(table.campaign.items[0].id, 1)])
    table.do(damage.deal, party.everyone(table), 1)
    table.do(party.new_day)
    table.do(party.award, table.party_ids()[:3], "quest", "The ford")
    table.change(die(table["Ysolde"], "drowned"))
    ((loot, advance, death),) = recaps(table)
    assert (loot, death) == ("The party: Found Ruby, Map", "Ysolde: Died: drowned")
    assert advance.startswith("Brakka, Fen and Marta: ") and advance.endswith(": The ford")


def test_a_recap_stays_true_through_undo_redo_and_a_return_from_death(table):
    table.do(sessions.start)
    table.change(die(table["Fen"], "a fall"))
    table.library.undo()
    assert recaps(table) == [[]]
    table.library.redo()
    table.change(revive(table["Fen"]))
    assert recaps(table) == [["Fen: Died: a fall", "Fen: Came back from the dead"]]


def test_no_line_is_lost_before_the_first_session_or_by_deleting_one(table):
    for name in "ABC":
        table.find(name)
        table.do(sessions.start)
    assert recaps(table) == [["The party: Found A, B"], ["The party: Found C"], []]
    table.library.commit(lambda: Step.delete(table.sessions()[1].id, "it"))
    assert recaps(table) == [["The party: Found A, B, C"], []]


def test_a_session_started_late_in_the_evening_takes_in_the_whole_evening(table, wait):
    table.do(sessions.start)
    wait(72)
    table.find("Forgotten last week")
    wait(96)
    assert sessions.under_way(table) is None
    table.find("Tonight")
    wait(1)
    table.do(sessions.start)
    assert recaps(table) == [["The party: Found Forgotten last week"], ["The party: Found Tonight"]]
    assert sessions.under_way(table).name == "Session 2"


def test_a_recap_that_is_cut_short_says_so(table):
    for amount in range(1, 4):
        table.do(treasure.find_money, table.party_ids()[amount], amount)
    assert [one.who for one in sessions.recap(table, sessions.Span(), 2)] == [
        "Earlier",
        "Marta",
        "Ysolde",
    ]
    assert len(sessions.recap(table, sessions.Span(), 3)) == 3


def test_search_finds_sessions_goals_notes_and_lines(table):
    table.do(sessions.start)
    table.store(table.library.get(table.sessions()[0].id).but(notes="Met Żofia at the ford"))
    table.add("note", name="The ford", topic="place")
    table.add("goal", name="Cross over", aim="quest", gm_notes="The FORD is watched")
    table.find("Map of the ford")
    found = table.library.search(table.id, "for")
    assert {"Session 1", "The ford", "Cross over"} <= {one.name for one in found.records}
    assert [line.text for line in found.lines] == ["Found Map of the ford"]
    assert [one.name for one in table.library.search(table.id, "zofia").records] == ["Session 1"]


@pytest.mark.parametrize(
    "typed",
    [
        "3 Jan 2027",
        " 3  JANUARY 2027 ",
        "Jan. 3rd, 2027",
        "2027-01-03",
        "2027/1/3",
        "Sun 3 Jan 2027",
    ],
)
def test_dates_are_read_as_people_write_them(typed):
    assert read_date(typed) == date(2027, 1, 3)


@pytest.mark.parametrize("typed", ["", "3/1/2027", "31 Feb 2027", "3 Jan 27", "soon", "9" * 5000])
def test_a_date_that_is_unclear_is_refused(typed):
    with pytest.raises(Refused, match="Write 3 Jan 2027"):
        read_date(typed)


def test_no_two_sessions_get_one_number_after_a_deletion(table):
    for _ in range(3):
        table.do(sessions.start)
    table.library.commit(lambda: Step.delete(table.sessions()[0].id, "it"))
    table.store(table.library.get(table.sessions()[-1].id).but(name="The ford"))
    table.do(sessions.start)
    titles = [one.title for one in chronicle(table.library, table.id).sections][1:]
    assert titles == ["Session 2", "Session 3: The ford", "Session 4"]


def test_last_time_is_the_last_session_even_if_its_recap_is_empty(table, wait):
    table.do(sessions.start)
    table.find("Ruby")
    for name in ("Session 1", "Session 2"):
        wait(7 * 24)
        assert sessions.last_time(table).session.name == name
        table.do(sessions.start)
        assert sessions.last_time(table).session.name == name
    table.find("Map")
    assert sessions.last_time(table).session.name == "Session 3"


def test_an_old_line_is_found_in_its_own_session(table):
    for name in "ABCDEF":
        table.do(sessions.start)
        table.find(name)
    lines = table.library.journal(campaign=table.id, kinds=("loot",))[::-1]
    ids = [one.id for one in table.sessions()]
    assert [sessions.holding(table, line.at) for line in lines] == ids
    assert [sessions.recap(table, sessions.span_of(table, id))[0].text for id in ids] == [
        line.text for line in lines
    ]


def test_a_recap_tells_of_a_death_taken_back_and_outlasts_the_bin(table):
    library, fen = table.library, table.id_of("Fen")
    table.do(sessions.start)
    table.change(die(table["Fen"], "a fall"))
    library.commit(lambda: history.go_back(library, history.moments(library, fen)[1]))
    (told,) = recaps(table)
    assert told[0] == "Fen: Died: a fall" and told[1].startswith("Fen: Taken back to ")
    table.do(party.delete)
    library.commit(lambda: history.bring_back(library, [table.id]))
    assert (recaps(table), table.party_size()) == ([told], 4)


def test_a_search_finds_a_member_by_their_notes_but_not_by_the_gm_s(table):
    table.set("Fen", notes="Owes the ferryman", gm_notes="Is a changeling")
    assert [one.name for one in table.library.search(table.id, "ferryman").records] == ["Fen"]
    assert table.library.search(table.id, "changeling").records == []


def test_sessions_keep_their_own_lines_on_a_clock_that_stands_still(table, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    for name in "ABC":
        table.do(sessions.start)
        table.find(name)
        table.find(name)
    assert recaps(table) == [[f"The party: Found {name}, {name}"] for name in "ABC"]


def test_a_line_joins_a_haul_for_what_it_is_and_not_for_its_words(table):
    table.find("Ruby")
    table.change(Change(table.campaign, "Found wanting by the judge", "loot"))
    assert [one.text for one in sessions.recap(table, sessions.Span())] == [
        "Found Ruby",
        "Found wanting by the judge",
    ]


@pytest.mark.parametrize("leave_play", [die, retire])
def test_the_dead_and_retired_are_remembered_as_they_were(table, leave_play):
    summary = table["Fen"].summary()
    table.change(leave_play(table["Fen"]))
    table.do(treasure.hand_over_all, table.id_of("Fen"), table.id)
    assert not table["Fen"].items
    assert summary in markdown(chronicle(table.library, table.id))


def test_one_who_died_in_format_1_is_remembered_too(table):
    summary = table["Fen"].summary()
    table.set("Fen", status="dead")
    table.do(treasure.hand_over_all, table.id_of("Fen"), table.id)
    assert table["Fen"].summary() == summary
