"""Membership, house rules and what is done to the whole party."""

from random import Random

import pytest

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.campaign import damage, fights, goals, party, sessions, spoils, treasure
from bedroll.core.campaign.game_rules import Who
from bedroll.core.commands.characters import choose_house_rule, die, duplicate, retire
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions.resting import Rest
from bedroll.core.games.barrows.campaign import actions as barrows
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.campaign import actions as brigands
from bedroll.core.storage import history

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND, NAMES, character, seated
from support.commands import send
from support.library import spoil


def everything(table):
    entries = table.library.listed(None)
    return {entry.id: table.library.get(entry.id) for entry in entries}


def switch(table):
    ruling = rulebook(table.campaign.game).switches[0]
    send(table.library, Command.of(choose_house_rule, table.id, ruling.id, ruling.readings[1].id))


def test_house_rules_reach_the_party_and_whoever_joins_in_one_step(table):
    usual = table.campaign.rules
    switch(table)
    assert table.campaign.rules != usual
    assert {one.rules for one in table.party()} == {table.campaign.rules}
    late = table.store(character(table.campaign.game, "Wick"))
    table.do(party.join, [late.id])
    assert table["Wick"].rules == table.campaign.rules
    for _ in range(3):
        table.library.undo()
    assert {one.rules for one in (table.campaign, *table.party())} == {usual}


def test_a_new_campaign_keeps_house_rules_that_all_its_characters_share(library):
    table = seated(library, BRIGAND, [brigand(name=name, healing="d8") for name in "AB"])
    assert table.campaign.rules.healing == "d8"


def test_a_character_of_another_game_cannot_join(library):
    table, stranger = seated(library, BRIGAND), character(BARROWS, "Tam")
    table.store(stranger)
    with pytest.raises(Refused, match="Tam is not a Brigand character"):
        table.do(party.join, [stranger.id])


def test_those_who_leave_retire_or_die_are_out_of_the_party(table):
    marta = table.id_of("Marta")
    table.do(party.leave, marta)
    table.change(retire(table["Fen"]))
    table.change(die(table["Brakka"], "an ogre"))
    assert [one.name for one in table.party()] == ["Ysolde"]
    assert [one.name for one in table.members("dead")] == ["Brakka"]
    assert table.library.get(marta).campaign is None


def test_deleting_a_campaign_keeps_its_characters_and_the_bin_gives_it_back_whole(table):
    table.do(sessions.start)
    table.do(fights.add_foes, "Ogre", 9)
    before = everything(table)
    table.do(party.delete)
    assert {one.name for one in table.library.listed(None)} == set(NAMES)
    table.library.commit(lambda: history.bring_back(table.library, [table.id]))
    assert everything(table) == before


def test_one_unreadable_character_does_not_stop_the_table(table):
    spoil(table.library, table.id_of("Fen"))
    table.do(party.new_day)
    assert (table.campaign.day, len(table.party())) == (2, 3)


def test_a_blow_meets_each_ones_own_armor_hirelings_included(library):
    pip = Companion(name="Pip", hp=3, max_hp=3)
    heroes = [hero("Full armor", name="Brakka", companions=(pip,)), hero(name="Ysolde")]
    table = seated(library, BARROWS, heroes)
    table.do(damage.deal, party.everyone(table), 2)
    assert [(one.hp, [c.hp for c in one.companions]) for one in table.party()] == [
        (6, [1]),
        (4, []),
    ]
    table.do(damage.deal, [Who(heroes[0].id)], 2, ignore_armor=True)
    table.do(damage.heal, party.everyone(table), 1)
    assert [(one.hp, [c.hp for c in one.companions]) for one in table.party()] == [
        (5, [2]),
        (5, []),
    ]


def test_a_double_is_doubled_before_armor(library):
    table = seated(library, BRIGAND, [brigand("Leather")])
    table.do(damage.deal, party.everyone(table), 3, double=True)
    assert table["Osk"].hp == 4


def test_a_new_day_pays_wages_and_restores_luck(library):
    hands = (Companion(name="Pip", wage=2), Companion(name="Nan", wage=5, days_ahead=1))
    table = seated(library, BARROWS, [hero("Lucky", companions=hands, silver=10, luck_used=1)])
    assert table.do(party.new_day).label == "Day 2 begins, with 2s in wages"
    assert (table["Tam"].silver, table["Tam"].luck_used, party.wages_due(table)) == (8, 0, 7)


def test_each_hero_rests_as_their_player_chose(library):
    fen, ysolde = hero("Heal", name="Fen", hp=2), hero("Cast", name="Ysolde", hp=1, casts_used=1)
    table = seated(library, BARROWS, [fen, ysolde])
    choices = {fen.id: Rest(healer=True), ysolde.id: Rest(reroll=True, healer=True)}
    table.do(barrows.rest, TypedDice([2, 5]), choices, new_day=True)
    assert (table["Fen"].hp, table["Ysolde"].hp, table["Ysolde"].casts_used) == (2, 5, 0)
    assert table.campaign.day == 2


def test_brigands_rest_by_the_house_rule(library):
    party_of = [brigand("Sleep", name=name, healing="d8").but(hp=1) for name in "AB"]
    table = seated(library, BRIGAND, party_of)
    table.set("A", lost_spells=(party_of[0].spells[0].id,))
    table.do(brigands.rest, TypedDice([3], [8]), table.party_ids())
    assert [(one.hp, one.lost_spells) for one in table.party()] == [(4, ()), (8, ())]
    assert table.campaign.day == 2


def test_a_grudge_turns_into_an_advance_for_its_holder_once(library):
    table = seated(library, BRIGAND)
    goal = table.add("goal", name="The baron", aim="grudge", holders=(table.id_of("Fen"),))
    table.do(goals.complete, goal.id)
    deeds = {one.name: [(d.kind, d.text) for d in one.unclaimed] for one in table.party()}
    assert deeds == {"Brakka": [], "Fen": [("vengeance", "The baron")], "Marta": [], "Ysolde": []}
    with pytest.raises(Refused, match="done already"):
        table.do(goals.complete, goal.id)


def test_another_milestone_leaves_the_one_on_the_sheet(library):
    table = seated(library, BARROWS, [hero(milestone="Find the heir")])
    table.do(party.award, table.party_ids(), "milestone", "Slay the worm")
    assert (table["Tam"].milestone, table["Tam"].levels_earned) == ("Find the heir", 1)
    table.do(party.award, table.party_ids(), "milestone")
    assert (table["Tam"].milestone, table["Tam"].levels_earned) == ("", 2)


@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
@pytest.mark.parametrize(("dead", "level"), [("A", 4), ("ABCD", 3)])
def test_a_replacement_is_legal_and_of_the_partys_level(library, game_id, dead, level):
    levels = zip("ABCD", (1, 3, 4, 9), strict=True)
    table = seated(
        library, game_id, [character(game_id, n, 1, lv, player=n * 2) for n, lv in levels]
    )
    switch(table)
    table.do(sessions.start)
    for name in dead:
        table.change(die(table[name]))
    made = library.get(table.do(party.replacement, table.id_of("A")).ids[0])
    assert (table.rules.characters.level(made), made.player) == (level, "AA")
    assert (made.campaign, made.rules) == (table.id, table.campaign.rules)
    assert not game(game_id).problems(made)
    assert library.get(table.sessions()[0].id).attendance[-1].name == made.name


def wealth(table):
    holders = [table.id, *(one.id for one in table.listed("character"))]
    things = sum(ware.quantity for id in holders for ware in treasure.item_rows(table, id))
    return sum(treasure.purse(table, id) for id in holders), things


def test_split_gives_equal_shares_and_the_odd_coins_to_the_treasure(table):
    before = [treasure.purse(table, id) for id in table.party_ids()]
    table.do(treasure.split, table.party_ids(), 602, found=True)
    assert [treasure.purse(table, id) - 150 for id in table.party_ids()] == before
    assert table.campaign.purse == 2
    with pytest.raises(Refused, match="The treasure holds only 2"):
        table.do(treasure.split, table.party_ids(), 3, found=False)


def test_part_of_a_stack_can_be_handed_over(table):
    table.find("Ruby", 5)
    table.do(treasure.hand_over, table.id, table.id_of("Fen"), [(table.campaign.items[0].id, 2)])
    assert [one.title for one in treasure.item_rows(table, table.id)] == ["Ruby ×3"]
    assert treasure.item_rows(table, table.id_of("Fen"))[-1].title == "Ruby ×2"


def test_the_gear_of_the_dead_is_passed_on(table):
    fen = table.id_of("Fen")
    table.do(treasure.find_money, fen, 7)
    table.change(die(table["Fen"]))
    before = wealth(table)
    table.do(treasure.hand_over_all, fen, table.id)
    assert (treasure.item_rows(table, fen), treasure.purse(table, fen)) == ([], 0)
    assert wealth(table) == before


def test_random_play_makes_and_loses_nothing_and_each_action_is_one_undo(table):
    random, goods, ids = Random(6), table.rules.items, table.party_ids()
    table.do(treasure.find_money, table.id, 500)
    for item in goods.finds(table.content)[:12]:
        table.do(treasure.find_item, table.id, item, 2)
    rich, states, dice = wealth(table), [], RolledDice(random)

    def hand_over(reader):
        giver, taker = random.sample([table.id, *ids], 2)
        wares = treasure.item_rows(reader, giver)
        items = [(random.choice(wares).id, random.choice((1, None)))] if wares else []
        return treasure.hand_over(reader, dice, giver, taker, items, read_amount("d8"))

    actions = (
        hand_over,
        hand_over,
        lambda reader: treasure.split(
            reader, dice, random.sample(ids, 3), Amount(number=random.randint(1, 50)), found=False
        ),
        lambda reader: damage.deal(reader, dice, party.everyone(reader), read_amount("d6")),
        lambda reader: damage.heal(reader, dice, party.everyone(reader), Amount(number=2), True),
        lambda reader: party.award(reader, ids[:2], "quest", "A deed"),
        lambda reader: fights.add_foes(reader, dice, "Rat", Amount(number=2), "", 2),
        spoils.end_fight,
        party.new_day,
        sessions.start,
    )
    for _ in range(80):
        before = everything(table)
        try:
            table.do(random.choice(actions))
        except Refused:
            assert everything(table) == before
        else:
            states.append(before)
        assert wealth(table) == rich
    assert len(states) > 60
    for state in reversed(states):
        table.library.undo()
        assert everything(table) == state


def test_a_character_of_another_game_is_no_part_of_the_party_whatever_it_claims(library):
    table = seated(library, BRIGAND)
    table.store(character(BARROWS, "Tam", campaign=table.id))
    assert [one.name for one in table.party()] == list(NAMES)


def test_a_scroll_typed_as_loot_is_a_scroll(library):
    table = seated(library, BARROWS)
    table.find("Dusty scroll")
    assert [one.title for one in treasure.item_rows(table, table.id)] == [
        "Dusty scroll (unidentified)"
    ]


def test_things_from_a_character_and_their_copy_stay_apart(table):
    copy = duplicate(table["Fen"])
    table.change(copy)
    table.do(party.join, [copy.state.id])
    for giver in (copy.state.id, table.id_of("Fen")):
        table.do(treasure.hand_over_all, giver, table.id)
    ids = [one.id for one in table.campaign.items]
    assert len(set(ids)) == len(ids) and table.campaign.items[0].id == copy.state.items[0].id


def test_a_condition_is_given_by_name_and_ended(table):
    people, id = table.rules.characters, table.id_of("Fen")
    with pytest.raises(Refused, match="a word or two"):
        table.do(party.afflict, id, "  ")
    table.do(party.afflict, id, " Hunted ")
    assert list(people.conditions(table["Fen"])) == ["Hunted"]
    table.change(people.relieve(table["Fen"], "Hunted"))
    assert not people.conditions(table["Fen"])


def test_a_thing_is_taken_out_of_the_treasure(table):
    table.find("Ruby", 2)
    table.find("Map")
    done = table.do(treasure.discard, table.campaign.items[0].id)
    assert done.label == "Take Ruby ×2 out of the treasure"
    assert [item.name for item in table.campaign.items] == ["Map"]
