"""What the players learn of a fight, and what a plan brings to one."""

from bedroll.core.audience import GM, TABLE
from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.campaign import damage, fights, foes, plans, sessions, spoils
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view import lists, rows
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health, rolls
from bedroll.core.table.screen import screen_view

from support.barrows import hero
from support.campaign import BARROWS, seated
from support.commands import send


def seen(table):
    return [one.row.name for one in rows.foe_rows(table, TABLE)]


def reveal(table, *names, revealed=True):
    table.do(fights.reveal, [table.foe(name).id for name in names], revealed)


def planned(table):
    plan = table.add("plan", name="The mill", encounters=[{"id": "e", "name": "At the ford"}])
    return plan.id, "e"


def test_the_players_numbers_count_only_the_foes_that_they_have_seen(table):
    table.do(fights.add_foes, "Guard", 5, "", 4)
    reveal(table, "Guard 3")
    assert seen(table) == ["Guard"]
    reveal(table, "Guard 1", "Guard 4")
    assert seen(table) == ["Guard", "Guard 2", "Guard 3"]
    reveal(table, "Guard 1", revealed=False)
    table.do(fights.set_fate, [table.foe("Guard 4").id], "fled")
    table.do(fights.remove, [table.foe("Guard 4").id])
    reveal(table, "Guard 1", "Guard 2")
    assert seen(table) == ["Guard", "Guard 2", "Guard 4"]


def test_a_foe_is_shown_under_another_name_until_it_is_unmasked(table):
    table.do(fights.add_foes, "Vampire", 9)
    foe = table.foe("Vampire")
    reveal(table, "Vampire")
    edit = (fights.edit_foe, foe.id, "Vampire", 9, 9, "", "", "")
    table.do(*edit, alias="Pale man")
    assert seen(table) == ["Pale man"]
    table.do(*edit, alias="")
    assert seen(table) == ["Vampire"]
    table.do(*edit, alias="Pale man")
    table.do(spoils.end_fight)
    (told,) = sessions.recap(table, sessions.Span())
    assert told.text == "Fought Pale man: 1 still standing"


def test_a_foe_typed_into_a_plan_joins_the_bestiary(table):
    table.do(plans.add_foes, *planned(table), "Mire imp", 7, "1", 3)
    assert foes.called(table, "mire imp").count == 1


def test_a_foe_of_an_older_plan_joins_the_bestiary_when_it_is_fought(table):
    foe = {"name": "Mire imp", "hp": 7, "max_hp": 7, "count": 2}
    plan = table.add("plan", name="Old", encounters=[{"id": "e", "name": "Ford", "foes": [foe]}])
    table.do(plans.start_encounter, plan.id, "e")
    assert [(one.name, one.count) for one in table.bestiary.foes] == [("Mire imp", 1)]


def test_planned_money_is_rolled_when_the_encounter_starts(table):
    ids = planned(table)
    table.do(plans.set_money, *ids, read_amount("3d6x10"))
    table.do(plans.start_encounter, TypedDice([1, 2, 4]), *ids)
    assert table.fight.purse == 70


def test_an_encounter_is_started_and_revealed_in_one_step(table):
    ids = planned(table)
    table.do(fights.add_foes, "Lurker", 5)
    table.do(plans.add_foes, *ids, "Guard", 7, "", 2)
    table.do(plans.start_encounter, *ids, reveal=True)
    assert seen(table) == ["Guard 1", "Guard 2"]


def test_the_gm_s_recap_has_the_place_and_every_foe_s_name(table):
    ids = planned(table)
    table.do(plans.add_foes, *ids, "Guard", 7, "", 3)
    table.do(plans.start_encounter, *ids)
    table.do(damage.deal, [Who(foe.id) for foe in table.fight.foes], 9)
    table.do(spoils.end_fight)
    (for_gm,) = sessions.recap(table, sessions.Span(), audience=GM)
    (for_all,) = sessions.recap(table, sessions.Span())
    assert for_gm.text == "At the ford. Fought Guard ×3: 3 down"
    assert for_all.text == "Fought 3 foes: 3 down"


def test_blow_by_blow_starts_with_the_fight(table):
    table.do(damage.deal, [Who(table.id_of("Fen"))], 1)
    table.do(fights.add_foes, "Guard", 5)
    assert [line.text for line in lists.fight_log(table, 20)] == ["Enter Guard"]


def test_a_last_breath_that_was_survived_is_in_the_recap(library):
    table = seated(library, BARROWS, [hero(hp=0)])
    send(library, Command.of(health.last_breath, table["Tam"]), "5 6")
    (told,) = sessions.recap(table, sessions.Span())
    assert (told.who, told.text) == ("Tam", "Took a Last Breath, and lived")


def test_the_table_screen_forgets_a_fight_s_last_roll_and_blow_when_it_ends(library):
    table = seated(library, BARROWS, [hero(name="Brakka")])
    table.do(fights.add_foes, "Wolf", 5)
    table.change(rolls.roll_attribute(table["Brakka"], TypedDice("3 4"), "dex"))
    table.change(health.damaged(table["Brakka"], 1, True))
    during = screen_view(table)
    assert during.roll.dice == (3, 4)
    assert during.blow.name == "Brakka"
    table.do(spoils.end_fight)
    after = screen_view(table)
    assert (after.roll, after.blow) == (None, None)
