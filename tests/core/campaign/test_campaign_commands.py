"""A campaign played by commands alone, each passed through JSON, and its views."""

import subprocess
import sys

import pytest

from bedroll.core.audience import TABLE, player
from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import (
    damage,
    entries,
    fights,
    goals,
    handouts,
    live_pages,
    party,
    plans,
    sessions,
    spoils,
    treasure,
)
from bedroll.core.campaign.command_list import CAMPAIGN_COMMANDS
from bedroll.core.campaign.game_rules import Damage, Who
from bedroll.core.campaign.view import lists, rows
from bedroll.core.campaign.view.offers import campaign_offers
from bedroll.core.commands.characters import die
from bedroll.core.commands.command import Command
from bedroll.core.views.offers import Offer, SettleFirst
from bedroll.core.views.typed_words import TypedWords
from bedroll.core.views.viewer import Viewer

from support.barrows import hero
from support.campaign import BARROWS, seated
from support.commands import send
from support.offers import command_of

ONE = Amount(number=1)


def say(table, words, *throws, ticked=()):
    """Do what these words would in Ctrl+K."""
    offers = campaign_offers(table, ticked)
    command = TypedWords(Viewer(table.library), table.campaign, offers).offer(words).command
    return send(table.library, command, *throws)


def take(table, offers, label, **answers):
    offer = next(one for one in offers if one and one.label.startswith(label))
    return send(table.library, command_of(offer, Viewer(table.library), **answers))


def test_an_evening_is_played_from_what_is_on_offer(table):
    library, fen, marta = table.library, Who(table.id_of("Fen")), Who(table.id_of("Marta"))
    say(table, "Start a new game session")
    goal = say(table, "New goal").changes[0].state
    send(library, Command.of(entries.edit, goal, "name", "The ford"))
    send(library, Command.of(fights.add_foes, table, "Wolf", read_amount("d8"), "1", 2), [5], [8])
    wolf = Who(table.foe("Wolf 2").id)
    assert rows.foe_rows(table)[1].foresee(Damage(4)) == 5
    say(table, "dmg d6", [4], ticked=[wolf])
    say(table, "heal 1", ticked=[wolf])
    assert [foe.hp for foe in table.fight.foes] == [5, 6]
    take(table, rows.row_menu(table, wolf), "Edit", hp=0)
    take(table, rows.row_menu(table, wolf), "Remove all")
    assert [foe.name for foe in table.fight.foes] == ["Wolf 1"]
    take(table, rows.row_menu(table, fen), "Add a condition", condition="Soaked")
    assert "Soaked" in table.rules.characters.conditions(table["Fen"])
    take(table, rows.row_menu(table, fen), "End Soaked")
    take(table, rows.row_menu(table, marta), "Record a death", cause="wolves")
    for words in ("End fight", "loot 50", "spend 8", "add Ruby", "give ruby to fen", "day +2"):
        say(table, words)
    say(table, "note The ford is watched")
    say(table, "New day")
    take(table, [lists.goal_offer(table, library.get(goal.id))], "Done")
    take(table, lists.grave(table, table["Marta"]).menu, "Leave")

    campaign = table.campaign
    assert (campaign.purse, campaign.day, campaign.notes) == (42, 4, "The ford is watched")
    assert "Ruby" in [item.name for item in table["Fen"].items]
    assert not table.rules.characters.conditions(table["Fen"]) and not table.fighting()
    death, fight, loot, award = sessions.recap(table, sessions.Span())
    assert (death.text, loot.text[-4:]) == ("Died: wolves", "Ruby")
    assert fight.text == "Fought 1 foe: 1 down"
    assert award.who == "Everyone" and award.text.endswith("The ford")


def test_the_usual_rest_is_on_offer(table):
    offers = [one for one in campaign_offers(table) if isinstance(one, Offer)]
    assert "Rest" in take(table, offers, "Rest").label


def misplaced(table):
    """Each command where it does not apply, with a part of its refusal."""
    fen, marta, note = table.id_of("Fen"), table.id_of("Marta"), table.add("note", name="Hesk")
    goal = table.add("goal", name="Ford", aim="quest", holders=(marta,))
    table.change(die(table["Marta"]))
    plan = table.add(
        "plan", name="Next", encounters=[{"id": "e", "name": "Ford"}], status="done"
    ).id
    return [
        ("no longer in the party", damage.deal, table, [Who(marta)], ONE),
        ("below 0", damage.heal, table, [Who(fen)], Amount(number=-1)),
        ("shield", damage.block, table, fen),
        ("not a campaign", entries.add_goal, fen),
        ("not a campaign", entries.add_note, note),
        ("Type what", entries.add_to_notes, table, " "),
        ("can't be edited", entries.edit, goal, "status", "done"),
        ("what kind", entries.edit, goal, "aim", "whim"),
        ("with all its parts", entries.delete, table),
        ("not a campaign", entries.add_table, note),
        ("can't be done with", entries.edit_table, note, "name", "Omens"),
        ("can't be done with", entries.delete_table, note),
        ("has no picture", handouts.reveal, table, note.id, "picture"),
        ("No handout", handouts.clear_screen, table),
        ("not handed out", handouts.take_back, table, note.id),
        ("nothing there", handouts.show_passage, table, note.id, "%% Hush %%"),
        ("not being shown", handouts.take_passages_back, table, ["gone"]),
        ("Name the dice", live_pages.roll_dice, table, note.id, ONE, "", False),
        ("two results", live_pages.roll_table, table, note.id, "Crows", "Omens", False),
        ("no longer in this campaign", live_pages.set_seen, table, "gone", "gone", True),
        ("no longer in this campaign", plans.move_encounter, table, plan, "e", "gone"),
        ("no longer in the plan", plans.copy_encounter, table, plan, "gone"),
        ("no longer here", plans.edit_loot, table, plan, "e", table["Fen"].items[0]),
        ("no longer here", treasure.edit_item, table, table["Fen"].items[0]),
        ("no longer", treasure.sell, table, "gone", ONE),
        ("no foe’s numbers", fights.add_person, table, note.id),
        ("from 1 to 200", fights.add_foes, table, "Rat", ONE, "", 201),
        ("no longer here", fights.add_known, table, "nobody"),
        ("no longer here", fights.forget, table, "nobody"),
        ("no longer here", fights.edit_foe, table, fen, "Fen", 1, 1, "", "", ""),
        ("at least one foe", fights.remove, table, []),
        ("Type the HP", fights.add_foes, table, "3 nobodies"),
        ("random foes|from 1 to 200", fights.add_random, table, 201),
        ("no longer here", fights.set_fate, table, [fen], "fled"),
        ("no longer here", fights.reveal, table, [fen], True),
        ("No foe in the fight", fights.reveal_named, table, "Fen"),
        ("no longer here", fights.add_condition, table, fen, "Cold"),
        ("no longer here", fights.end_condition, table, fen, "Cold"),
        ("not a campaign", fights.edit_notes, fen, ""),
        ("no ended fight", spoils.name_foes, table),
        ("no spoils", spoils.take_spoils, table, fen),
        ("no spoils", spoils.leave_spoils, table),
        ("at least 1", treasure.set_purse, table, 0),
        ("not a campaign", plans.add_plan, fen),
        ("started already", plans.start_session, table, plan),
        ("not a session’s plan", plans.add_encounter, table, note.id),
        ("at least 0", plans.set_money, table, plan, "e", Amount(number=-1)),
        ("at least 1", plans.edit_encounter, table, plan, "e", "name", " "),
        ("no longer in the plan", plans.remove_encounter, table, plan, "gone"),
        ("Type the HP", plans.add_foes, table, plan, "e", "Nobody"),
        ("no longer here", plans.add_known, table, plan, "e", "nobody"),
        ("random foes|from 1 to 200", plans.add_random, table, plan, "e", 0),
        ("no longer here", plans.edit_foe, table, plan, "e", fen, "Fen", 1, ONE, "", "", ""),
        ("at least 1", plans.add_loot, table, plan, "e", "Ruby", 0),
        ("no longer in the encounter", plans.remove_from, table, plan, "e", fen),
        ("no longer in the plan", plans.start_encounter, table, plan, "gone"),
        ("No fight", spoils.end_fight, table),
        ("No one in the party", goals.complete, table, goal.id),
        ("open already", goals.reopen, table, goal.id),
        ("not a goal", goals.set_gm_only, table, note.id, True),
        ("not a campaign", party.delete, fen),
        ("Already in", party.join, table, [fen]),
        ("no longer in this", party.leave, table, note.id),
        ("no longer in this", party.replacement, table, "nobody"),
        ("not a campaign", party.apply_rules, fen),
        ("is dead", party.afflict, table, marta, "Cold"),
        ("no such condition", party.relieve, table, fen, "Cold"),
        ("not a campaign", party.new_day, goal),
        ("at least 1", party.set_day, table, read_amount("-1")),
        ("is dead", party.award, table, [marta], "quest"),
        ("not a campaign", sessions.start, fen),
        (".", treasure.find_item, table, table.id, {"colour": "red"}),
        ("at least 1", treasure.find_named, table, fen, "Ruby", 0),
        ("no longer in this", treasure.find_money, table, "nobody", ONE),
        ("holds only", treasure.spend, table, ONE),
        ("holds only", treasure.give_money, table, ONE, fen),
        ("no longer", treasure.give, table, "nothing", fen),
        ("no longer", treasure.discard, table, "nothing"),
        ("someone else", treasure.hand_over, table, fen, fen, (), ONE),
        ("holds only", treasure.hand_over, table, table.id, fen, (), ONE),
        ("nothing left", treasure.hand_over_all, table, table.id, fen),
        ("is dead", treasure.split, table, [fen, marta], ONE, True),
    ]


def test_each_command_is_refused_where_it_does_not_apply_and_to_players(table):
    cases = [(words, Command.of(*parts)) for words, *parts in misplaced(table)]
    assert {command.type.name for _, command in cases} == set(CAMPAIGN_COMMANDS)
    for words, command in cases:
        with pytest.raises(Refused, match=words):
            send(table.library, command)
        with pytest.raises(Refused, match="Only the GM"):
            send(table.library, command, actor=player(table.id_of("Fen")))


def test_a_heal_waits_for_last_breath_unless_it_is_sent_anyway(library):
    table = seated(library, BARROWS, [hero(hp=0)])
    heal = Command.of(damage.heal, table, party.everyone(table), ONE)
    with pytest.raises(SettleFirst, match="Last Breath"):
        send(library, heal)
    send(library, heal.given(anyway=True))
    assert table["Tam"].hp == 1


def test_the_table_s_views_hold_no_secret_and_no_offer(table):
    table.set("Fen", hp=0, gm_notes="HUSH")
    table.add("goal", name="HUSH", aim="quest", gm_only=True)
    table.add("note", name="HUSH", gm_only=True)
    table.do(fights.add_foes, "HUSH", 4)
    party_rows = list(rows.party_rows(table, TABLE))
    seen = [
        party_rows,
        rows.foe_rows(table, TABLE),
        lists.open_goals(table, TABLE),
        lists.entry_rows([*table.listed("note"), *table.listed("goal")], TABLE),
    ]
    assert "Fen" in str(seen) and "HUSH" not in str(seen)
    assert not any(one.buttons for one in party_rows)
    assert "HUSH" in str(rows.foe_rows(table)) and "HUSH" in str(lists.fight_log(table, 20))


def test_a_campaign_s_views_load_no_qt():
    script = """
import sys
from bedroll.core import sample
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view import lists, offers, rows
from bedroll.core.storage.library import Library
library = Library()
library.commit(sample.add)
for entry in library.listed("campaign"):
    reader = CampaignReader(library, entry.id)
    assert offers.campaign_offers(reader) and lists.fight_log(reader, 5) is not None
    assert all(rows.row_menu(reader, one.row.who) for one in rows.party_rows(reader))
print([name for name in sys.modules if "PySide" in name])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")
