"""Foes, Brigand's rounds and blows from the tray, and the spotlight."""

import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change
from bedroll.core.campaign import damage, fights, foes, party, spoils
from bedroll.core.campaign.game_rules import Who
from bedroll.core.games.barrows.campaign import actions as barrows
from bedroll.core.games.brigand.actions import rolls, specials
from bedroll.core.games.brigand.campaign import actions, hits
from bedroll.core.games.brigand.campaign.foes import body_of
from bedroll.core.games.brigand.campaign.scene import FightStep
from bedroll.core.games.brigand.rules import derived, strike
from bedroll.core.games.brigand.state import Aim
from bedroll.core.storage.library import Library

from support.brigand import attacked, brigand, dice, picked
from support.campaign import BARROWS, BRIGAND, Table, seated
from support.library import file_of, take


def armor(table, name):
    return table.rules.foes.row(table.foe(name), table.campaign.rules).armor.total


def test_foes_of_one_name_are_numbered_on_and_kept_once(table):
    assert table.do(fights.add_foes, "Bandit", 6, "1", 2).label == "Add Bandit ×2"
    table.do(fights.add_foes, " Ogre ", 20)
    table.do(fights.add_foes, "Bandit", 7, "2")
    assert [foe.name for foe in table.fight.foes] == ["Bandit 1", "Bandit 2", "Ogre", "Bandit 3"]
    table.do(spoils.end_fight)
    assert (table.fighting(), table.fight.foes) == (False, ())
    assert [foe.name for foe in table.bestiary.foes] == ["Bandit", "Ogre"]
    table.do(fights.add_known, foes.called(table, "bandit").id)
    assert (table.fighting(), table.foe("Bandit").hp, armor(table, "Bandit")) == (True, 7, 2)


def test_one_blow_takes_in_friends_and_foes_as_one_step(table):
    table.do(fights.add_foes, "Ogre", 20, "2")
    hp, targets = table["Fen"].hp, [Who(table.id_of("Fen")), Who(table.foe("Ogre").id)]
    table.do(damage.deal, targets, 1, ignore_armor=True)
    assert (table["Fen"].hp, table.foe("Ogre").hp) == (hp - 1, 19)
    table.library.undo()
    table.do(damage.deal, targets[1:], 5)
    assert (table["Fen"].hp, table.foe("Ogre").hp) == (hp, 17)
    table.do(damage.heal, targets, 50)
    assert table.foe("Ogre").hp == 20


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        (("Ogre", 0), "at least 1"),
        (("Ogre", 10**6), "at most"),
        (("Ogre", 5, "thick"), "thick"),
        (("Ogre", 5, "-2"), "(?i)armor"),
        (("Ogre", 5, "2.5"), "2.5"),
        (("Ogre", 5, "99999"), "at most"),
        (("Ogre", 5, "", 201), "200 foes"),
        (("O" * 301, 5), "300"),
    ],
)
def test_a_foe_that_cannot_be_is_refused_with_the_reason(table, details, reason):
    with pytest.raises(Refused, match=reason):
        table.do(fights.add_foes, *details)
    assert not table.fighting()


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("", 0),
        (" +4 ", 4),
        ("４", 4),
        ("1,000", 1000),
        ("Chain, SHIELD", 7),
        ("chain and a shield", 7),
        ("leather armour + helmet", 5),
        ("hide 2, helmet", 5),
        ("Plate (8)", 8),
        ("chain, plate", 8),
        ("4+3", 7),
    ],
)
def test_brigand_armor_is_read_as_people_type_it(library, typed, total):
    table = seated(library, BRIGAND, [])
    table.do(fights.add_foes, "Guard", 5, typed)
    assert armor(table, "Guard") == total
    again = table.rules.foes.typed_armor(table.foe("Guard"))
    table.do(fights.add_foes, "Twin", 5, again)
    assert table.foe("Twin").pieces == table.foe("Guard").pieces


def blow(library, weapon, faces, specials=(), wears="leather, helmet", aim=None, scores=(2,) * 4):
    table = seated(library, BRIGAND, [brigand(weapon, scores=scores)])
    table.do(fights.add_foes, "Guard", 20, wears)
    rolled = picked(attacked(table["Osk"], weapon, faces), *specials)
    table.change(Change(rolled, "Rolled", "roll"))
    table.do(hits.apply_roll, rolled.id, [table.foe("Guard").id], aim)
    return table


def special(weapon, effect):
    return next(
        one.name for one in brigand(weapon).weapons[0].weapon.specials if one.effect == effect
    )


@pytest.mark.parametrize(
    ("weapon", "faces", "effect", "hp", "left"),
    [
        ("Greatsword", "12456", None, 19, 5),
        ("Greatsword", "11456", None, 13, 5),
        ("Greatsword", "11145", None, 0, 5),
        ("Greatsword", "12225", "kill", 0, 5),
        ("Mace", "122456", "ignore_lowest", 18, 5),
        ("Mace", "112225", "break_lowest", 13, 3),
        ("Crossbow", "1133456", "ignore_lowest", 7, 5),
    ],
)
def test_an_attack_lands_with_its_doubles_armor_and_specials(
    library, weapon, faces, effect, hp, left
):
    table = blow(library, weapon, faces, [special(weapon, effect)] if effect else [])
    assert (table.foe("Guard").hp, armor(table, "Guard")) == (hp, left)


def test_the_attacker_picks_the_piece_that_a_polearm_breaks(library):
    table = blow(
        library, "Polearm", "122256", [special("Polearm", "break_chosen")], aim=Aim(piece="0")
    )
    assert [piece.name for piece in table.foe("Guard").pieces if piece.broken] == ["Leather"]


def test_a_miss_has_nothing_to_apply_and_bolts_can_be_shared_out(library):
    table = seated(library, BRIGAND, [brigand("Sword", "Magic Missile")])
    table.do(fights.add_foes, "Guard", 20, "plate")
    osk, guard = table["Osk"], table.foe("Guard")
    assert not strike.has_effect(attacked(osk, "Sword", "22345").tray)
    assert strike.has_effect(attacked(osk, "Sword", "12345").tray)
    cast = specials.choose_special(rolls.cast(osk, dice("44"), osk.spells[0].id).state, 0).state
    ways = hits.ways(cast.tray, guard.id, body_of(guard.but(pieces=())), {})
    assert [way.words for way in ways] == ["2 × 3 = 6 damage", "3 damage"]


def test_initiative_is_rolled_each_round_and_bleeding_ticks_on_its_victims_turn(library):
    table = seated(library, BRIGAND, [brigand("Knife")])
    osk = table.id_of("Osk")
    table.do(fights.add_foes, "Guard", 9, "plate")
    table.do(fights.add_condition, table.foe("Guard").id, "bleeding")
    table.do(party.afflict, osk, "Bleeding")

    def state():
        return table.fight.round, table.fight.acting, table["Osk"].hp, table.foe("Guard").hp

    table.do(actions.new_round, TypedDice([9]), osk)
    assert state() == (1, "party", 6, 9)
    table.do(actions.other_side)
    assert state() == (1, "foes", 6, 7)
    with pytest.raises(Refused, match="Roll initiative"):
        table.do(actions.other_side)
    table.do(actions.new_round, TypedDice([10]), osk)
    assert state() == (2, "foes", 6, 5)
    table.do(spoils.end_fight)
    assert (table.fight.round, table["Osk"].conditions) == (0, ())


def test_the_spotlight_goes_round_again_once_all_have_had_it(library):
    table = seated(library, BARROWS)
    *first, last = table.party_ids()
    for id in first:
        table.do(barrows.toggle_spotlight, id)
    assert list(table.fight.spotlit) == first
    table.do(barrows.toggle_spotlight, last)
    assert table.fight.spotlit == ()


def test_those_yet_to_act_are_counted_until_their_names_fit(library):
    table = seated(library, BARROWS)
    *others, last = table.party_ids()
    said = []
    for id in others:
        table.do(barrows.toggle_spotlight, id)
        said.append(table.rules.offers.turn(table).words)
    assert said[-3] == "3 have yet to act"
    assert said[-1] == f"Yet to act: {table.names(20)[last]}"


def test_the_die_of_fate_starts_no_fight(library):
    table = seated(library, BARROWS)
    assert table.do(barrows.roll_fate, TypedDice([2])).label == "Die of fate: Ill fortune, [2]"
    assert (table.fight.fate, table.fighting()) == (2, False)


def test_what_lasts_through_a_turn_is_gone_when_the_other_side_acts(library):
    table = seated(library, BRIGAND, [brigand("Sword")])
    osk = table.id_of("Osk")
    table.do(fights.add_foes, "Guard", 9)
    table.do(fights.add_condition, table.foe("Guard").id, "stunned")
    table.do(party.afflict, osk, "Weapon as shield")

    def state():
        return derived.armor(table["Osk"]).total, [
            one.name for one in table.foe("Guard").conditions
        ]

    table.do(actions.new_round, TypedDice([20]), osk)
    assert state() == (3, ["Stunned"])
    table.do(actions.other_side)
    assert state() == (3, [])
    table.do(actions.new_round, TypedDice([20]), osk)
    assert state() == (0, [])


def test_a_roll_that_was_applied_is_known_as_such_on_another_laptop(library, tmp_path):
    seated(library, BARROWS, name="Another")
    table = blow(library, "Greatsword", "12456")
    with Library(tmp_path / "other") as other:
        take(other, file_of(library, table.id))
        there = Table(other, table.id)
        assert list(hits.aims_taken(FightStep(there), there["Osk"].tray)) == [there.foe("Guard").id]


def test_a_kept_foe_is_forgotten_but_stays_in_the_fight(table):
    for name in ("Bandit", "Ogre"):
        table.do(fights.add_foes, name, 6)
    table.do(fights.forget, foes.called(table, "bandit").id)
    assert [foe.name for foe in table.bestiary.foes] == ["Ogre"]
    assert [foe.name for foe in table.fight.foes] == ["Bandit", "Ogre"]


def test_a_part_of_a_known_name_adds_that_foe(library):
    table = seated(library, BARROWS)
    table.do(fights.add_foes, TypedDice((1,), (2,)), "2 wolf")
    assert [foe.name for foe in table.fight.foes] == ["Moor wolf 1", "Moor wolf 2"]


def test_a_kind_of_foe_is_the_one_whose_name_ends_in_it(library):
    table = seated(library, BARROWS)
    assert foes.read(table, "3 goblins").foe.name == "Ditch goblin"
    assert foes.read(table, "goblin a").foe.name == "Goblin aunt"
