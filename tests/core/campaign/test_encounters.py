"""Encounters over several sessions: moved, copied, survived, and with loot written in full."""

from bedroll.core.base.amounts import Amount
from bedroll.core.campaign import damage, fights, plans, spoils, treasure
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view import prep_list


def planned(table, *names):
    encounters = [{"id": name, "name": name} for name in names]
    return table.add("plan", name=f"Plan of {names[0]}", encounters=encounters).id


def encounters(table, plan):
    return table.library.get(plan).encounters


def order(table, plan):
    return [one.name for one in encounters(table, plan)]


def test_an_encounter_is_reordered_copied_and_moved(table):
    first, second = planned(table, "Ford", "Cave"), planned(table, "Inn")
    table.do(plans.add_foes, first, "Cave", "Imp", 3)
    table.do(plans.move_encounter, first, "Cave", first, 0)
    table.do(plans.start_encounter, first, "Cave")
    table.do(plans.copy_encounter, first, "Cave")
    cave, copy, _ = encounters(table, first)
    assert (copy.name, copy.played, copy.foes[0].name) == ("Cave (copy)", False, "Imp")
    assert copy.foes[0].id != cave.foes[0].id
    table.do(plans.move_encounter, first, "Ford", second)
    assert (order(table, first), order(table, second)) == (["Cave", "Cave (copy)"], ["Inn", "Ford"])
    table.library.undo()
    assert (len(order(table, first)), order(table, second)) == (3, ["Inn"])


def test_survivors_come_back_as_they_left_wherever_their_encounter_has_gone(table):
    first, second = planned(table, "Ford"), planned(table, "Inn")
    table.do(plans.add_foes, first, "Ford", "Imp", 5, count=3)
    table.do(plans.add_loot, first, "Ford", "Ruby")
    table.do(plans.start_encounter, first, "Ford")
    one, two, _ = (foe.id for foe in table.fight.foes)
    table.do(damage.deal, [Who(one)], 9)
    table.do(damage.deal, [Who(two)], 3)
    table.do(fights.set_fate, [two], "fled")
    table.do(fights.remove, [two])
    table.do(plans.move_encounter, first, "Ford", second)
    table.do(spoils.end_fight)
    table.do(spoils.leave_spoils)
    assert "Ford" in [encounter.name for _, encounter in plans.ready(table)]
    table.do(plans.start_encounter, second, "Ford")
    back = [(foe.name, foe.hp, foe.standing) for foe in table.fight.foes]
    assert back == [("Imp 2", 2, True), ("Imp 3", 5, True)] and not table.fight.items
    table.do(spoils.end_fight)
    table.do(plans.start_encounter, second, "Ford", afresh=True)
    assert [foe.hp for foe in table.fight.foes] == [5, 5, 5]


def test_loot_is_written_ahead_found_and_sold(table):
    plan = planned(table, "Ford")
    table.do(plans.add_loot, plan, "Ford", "2 necklaces")
    (item,) = encounters(table, plan)[0].items
    table.do(plans.edit_loot, plan, "Ford", item.but(name="Queen’s torc"))
    table.do(plans.start_encounter, plan, "Ford")
    table.do(spoils.end_fight)
    table.do(spoils.take_spoils, table.id)
    table.do(treasure.sell, table.campaign.items[0].id, Amount(number=70), 1)
    assert [(one.name, one.quantity) for one in table.campaign.items] == [("Queen’s torc", 1)]
    assert table.campaign.purse == 70


def test_a_search_finds_an_encounter_by_its_foes_and_a_note_by_its_line(table):
    plan = planned(table, "Ford", "Cave")
    table.do(plans.add_foes, plan, "Cave", "Mire imp", 3)
    table.add("note", name="Marsh", notes="# Marsh\n\n- Far out on the **mire**, a light.")
    found = table.library.search_records(table.id, "mire")
    rows = [(one.title, one.detail) for one in prep_list.found_rows(table, found, "mire")]
    assert rows == [("Marsh", "…on the mire, a light."), ("Cave", "Mire imp")]
