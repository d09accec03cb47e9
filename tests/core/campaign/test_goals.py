"""Goals: one award each, and a title that is hidden whenever GM only is ticked."""

import pytest

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import entries, goals, party, sessions
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for

from support.campaign import BRIGAND, character, seated
from support.library import file_of


def levels(table):
    return {one.name: table.rules.characters.level(one) for one in table.party()}


def shared(table):
    """All that players can be given of the campaign."""
    library = table.library
    lines = visible_lines(TABLE, library, campaign=table.id, limit=None)
    story = markdown(chronicle(library, table.id))
    recap = sessions.recap(table, sessions.Span())
    return f"{lines} {story} {recap} {file_of(library, table.id, secrets=False).decode()}"


def test_a_goal_done_twice_is_awarded_once(table):
    goal = table.add("goal", name="The ford", aim="quest")
    for act in (goals.complete, goals.reopen, goals.complete):
        table.do(act, goal.id)
    assert set(levels(table).values()) == {2}
    assert table.library.get(goal.id).status == "done"
    assert len(sessions.recap(table, sessions.Span())) == 1


def test_a_holder_added_after_the_award_gets_theirs(table):
    fen, marta = table.id_of("Fen"), table.id_of("Marta")
    goal = table.add("goal", name="The ford", aim="quest", holders=(fen,))
    table.do(goals.complete, goal.id)
    assert "stays with Fen" in goals.reopen(table, goal.id).changes[0].warnings[0]
    table.do(goals.reopen, goal.id)
    table.store(table.library.get(goal.id).but(holders=(fen, marta)))
    table.do(goals.complete, goal.id)
    assert levels(table) == {"Brakka": 1, "Fen": 2, "Marta": 2, "Ysolde": 1}


def test_a_goal_done_in_format_1_is_not_awarded_again(table):
    goal = table.add("goal", name="The ford", aim="quest", status="done")
    table.do(goals.reopen, goal.id)
    table.do(goals.complete, goal.id)
    assert set(levels(table).values()) == {1}


def test_an_award_that_was_undone_can_be_made_again(table):
    goal = table.add("goal", name="The ford", aim="quest")
    table.do(goals.complete, goal.id)
    table.library.undo()
    table.do(goals.complete, goal.id)
    assert set(levels(table).values()) == {2}


@pytest.mark.parametrize(
    "order",
    [
        "hide complete",
        "complete hide",
        "complete rename hide",
        "complete reopen hide complete",
        "complete hide delete",
        "complete leave hide join",
    ],
)
def test_a_hidden_goal_is_hidden_whenever_it_was_ticked(table, order):
    id, fen = table.add("goal", name="HUSH heir", aim="quest").id, table.id_of("Fen")
    acts = {
        "hide": lambda reader: goals.set_gm_only(reader, id, True),
        "complete": lambda reader: goals.complete(reader, id),
        "reopen": lambda reader: goals.reopen(reader, id),
        "rename": lambda reader: step_for(
            reader.library, Command.of(entries.edit, id, "name", "HUSH prince"), TypedDice()
        ),
        "delete": lambda reader: entries.delete(reader.record(id)),
        "leave": lambda reader: party.leave(reader, fen),
        "join": lambda reader: party.join(reader, [fen]),
    }
    labels = [table.do(acts[name]).label for name in order.split()]
    assert "HUSH" not in f"{labels} {shared(table)}"
    assert set(levels(table).values()) == {2}


def test_a_goal_that_is_revealed_again_is_told_again(library):
    table = seated(library, BRIGAND, [character(BRIGAND, "Fen")])
    goal = table.add("goal", name="The heir", aim="quest")
    table.do(goals.complete, goal.id)
    table.do(goals.set_gm_only, goal.id, True)
    assert table["Fen"].deeds[-1].text == goals.UNTOLD
    table.do(goals.set_gm_only, goal.id, False)
    assert table["Fen"].deeds[-1].text == "The heir"
    assert sessions.recap(table, sessions.Span())[0].text.endswith("The heir")


def test_only_a_goal_of_this_campaign_can_be_done(table):
    other = seated(table.library, table.campaign.game, [], "Another road")
    with pytest.raises(Refused, match="no longer in this campaign"):
        table.do(goals.complete, other.add("goal", name="Theirs", aim="quest").id)
    with pytest.raises(Refused, match="not a goal"):
        table.do(goals.complete, table.add("note", name="Hesk").id)
