"""Foes that fight: the bestiary, what is typed for one, and their turns."""

from random import Random

import pytest

from bedroll.core.audience import Audience
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.campaign import fights
from bedroll.core.campaign.game_rules import Who
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions import health, rolls
from bedroll.core.games.brigand.campaign import actions, foe_turns
from bedroll.core.games.brigand.campaign.foes import BrigandFoeRules
from bedroll.core.games.brigand.campaign.offers import next_turn_offer
from bedroll.core.games.brigand.campaign.state import Opponent
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.view.fight import foe_rolls, turn_of
from bedroll.core.views.viewer import Viewer

from support.brigand import CONTENT, Seat, brigand, item
from support.campaign import BRIGAND, seated
from support.commands import send, warnings

FOES = BrigandFoeRules()


class Gm:
    def __init__(self, library, foes, *heroes):
        self.table = seated(library, BRIGAND, heroes or [brigand("Sword", "Shield", hp=10)])
        self.send(Command.of(fights.add_foes, self.table, foes))

    def send(self, command, *throws):
        return send(self.table.library, command, *throws)

    def id(self, name):
        return next(
            (foe.id for foe in self.table.fight.foes if foe.name == name), None
        ) or self.table.id_of(name)

    def offers(self, actor):
        turn = turn_of(self.table, Viewer(self.table.library), self.id(actor))
        found = (*turn.rolls, *(row.offer for row in turn.result.choices), *turn.result.offers)
        return {one.list_label: one for one in found if one}

    def take(self, actor, name, *throws):
        return self.send(self.offers(actor)[name].command, *throws)

    def target(self, actor, name):
        return self.table.rules.offers.targets(self.table, Who(self.id(actor))).offers[
            Who(self.id(name))
        ]


def test_every_foe_in_the_bestiary_has_all_that_its_entry_names():
    catalog = FOES.catalog(CONTENT)
    assert len(catalog) >= 24
    for entry, foe in zip(CONTENT.foes, catalog, strict=True):
        assert [one.name for one in (*foe.held, *foe.spells)] == [*entry.weapons, *entry.spells]
        assert len(foe.pieces) == len(entry.armor) + bool(entry.hide)
        assert all(one.weapon.specials for one in foe.weapons)
        assert FOES.with_attacks(foe, FOES.typed_attacks(foe), CONTENT) == foe


@pytest.mark.parametrize(
    ("typed", "stats"),
    [
        ("Sword", "Sword 5 dice, 4 damage"),
        ("mace; STR 4", "Mace 8 dice, 5 damage"),
        ("bite 4d6 3 dmg as knife, str 6", "Bite 4 dice, 3 damage"),
        ("firebolt, spirit 3", "Firebolt (6) with 3 dice"),
    ],
)
def test_attacks_are_read_as_typed(typed, stats):
    assert (
        FOES.stats(FOES.with_attacks(Opponent(name="X", hp=1, max_hp=1), typed, CONTENT)) == stats
    )


@pytest.mark.parametrize("typed", ["swrod", "bite 4d 3 as spoon", "bite 0d 3", "str 0"])
def test_attacks_that_cannot_be_read_are_refused(typed):
    with pytest.raises(Refused):
        FOES.with_attacks(Opponent(name="X", hp=1, max_hp=1), typed, CONTENT)


def test_random_foes_are_armed_and_leave_their_gear():
    for seed in range(20):
        foe = FOES.random(CONTENT, Random(seed), 2)
        assert foe.weapons and len(FOES.gear(foe, CONTENT)) == len(
            (*foe.weapons, *foe.pieces, *foe.spells)
        )
    wolf = next(one for one in FOES.catalog(CONTENT) if one.name == "Wolf")
    assert not FOES.gear(wolf, CONTENT)


def test_a_foe_attacks_through_the_tray_and_its_victim_is_offered_the_shield(library):
    gm = Gm(library, "Toll thug")
    gm.take("Toll thug", "Roll Mace", "112345")
    assert gm.target("Toll thug", "Osk").label == "10 → 3"
    gm.send(gm.target("Toll thug", "Osk").command)
    gm.take("Toll thug", "Choose: Stun")
    osk = gm.table["Osk"]
    assert (osk.hp, [one.name for one in osk.conditions]) == (3, ["Stunned"])
    saved = health.break_shield(osk).state
    assert (saved.hp, item(saved, "Shield").broken) == (10, True)


def test_a_hidden_foe_is_not_named_in_its_victims_journal(library):
    gm = Gm(library, "Wolf")
    gm.take("Wolf", "Roll Bite", "1145")
    gm.send(gm.target("Wolf", "Osk").command)
    lines = " ".join(line.text for line in library.journal(record=gm.id("Osk")))
    assert "HP 10 → 7" in lines and "Wolf" not in lines and "Bite" not in lines


def test_a_hit_lands_once_though_its_victim_has_moved_on(library):
    gm = Gm(library, "Wolf")
    gm.take("Wolf", "Roll Bite", "1145")
    apply = gm.target("Wolf", "Osk").command
    gm.send(apply)
    gm.take("Osk", "Roll Sword", "22345")
    hp = gm.table["Osk"].hp
    gm.send(apply.given(first=False))
    assert gm.table["Osk"].hp == hp < gm.table["Osk"].max_hp


def test_one_click_rolls_a_group_and_each_hit_waits_for_a_victim(library):
    gm = Gm(library, "3 wolf")
    step = gm.take("Wolf 1", "All 3: Bite", "2345", "1145", "1345")
    assert step.label == "Wolf 1: Miss. Wolf 2: Double: 6 damage. Wolf 3: Hit: 3 damage"
    gm.send(gm.target("Wolf 2", "Osk").command)
    assert [(one.verdict, one.mood) for one in foe_rolls(gm.table)] == [
        ("Miss", "muted"),
        ("Double: 6 damage → Osk", "muted"),
        ("Hit: 3 damage", "good"),
    ]


def test_a_foe_casts_loses_its_spell_reloads_and_fumbles(library):
    gm = Gm(library, "Hag: 9 hp, hide 1, armor 1, sleep, crossbow")
    gm.take("Hag", "Roll Sleep", "12")
    assert "is lost" in warnings(gm.take("Hag", "Roll Sleep", "33"))[0]
    assert gm.target("Hag", "Osk").label == "Asleep"
    gm.take("Hag", "Roll Crossbow", "2234566")
    gm.take("Hag", "Hit yourself for 8")
    assert "flat on your back" in gm.take("Hag", "Roll on Fumbles", "5").label
    gm.take("Hag", "Reload Crossbow")
    assert (gm.table.foe("Hag").hp, gm.table.foe("Hag").weapons[0].unloaded) == (3, False)


def test_a_foe_has_only_a_fighters_commands(library):
    gm = Gm(library, "Wolf")
    with pytest.raises(Refused, match="can't do that"):
        gm.send(Command.of(foe_turns.foe_acts, gm.table, gm.id("Wolf"), "add_coins", {"amount": 1}))


def test_surprise_and_who_has_acted(library):
    gm = Gm(library, "Wolf")

    def acted():
        return gm.table["Osk"].acted, gm.table.foe("Wolf").acted

    assert gm.send(Command.of(actions.surprise, gm.table, "foes")).label == "Surprise: the foes act"
    gm.take("Wolf", "Roll Bite", "2345")
    gm.send(Command.of(actions.new_round, gm.table, gm.id("Osk")), "3")
    gm.take("Osk", "Roll Sword", "22345")
    assert (gm.table.fight.round, acted()) == (1, (True, False))
    gm.send(Command.of(actions.other_side, gm.table))
    assert acted() == (False, False)
    gm.send(Command.of(actions.new_round, gm.table, gm.id("Osk")), "3")
    assert acted() == (False, False)
    with pytest.raises(Refused, match="under way"):
        gm.send(Command.of(actions.surprise, gm.table, "party"))


def test_a_round_starts_once_from_the_initiative_that_a_player_has_rolled(library):
    gm = Gm(library, "Wolf")

    def first_offer():
        return next_turn_offer(gm.table).action.lines()[0]

    gm.send(Command.of(rolls.initiative, gm.table["Osk"]), "20")
    offer = first_offer()
    assert offer.label == "As Osk rolled: the foes act first"
    assert gm.send(offer.command).label == "Round 1: the foes act"
    with pytest.raises(Refused, match="begun already"):
        gm.send(offer.command)
    gm.send(Command.of(actions.other_side, gm.table))
    assert first_offer().label.startswith("Osk is nearest")


def test_a_player_cannot_end_a_fight_that_the_gm_has_revealed(library):
    gm = Gm(library, "Wolf")

    def buttons():
        view = game(BRIGAND).view(gm.table["Osk"], Viewer(library))
        return [one.label for one in view.panel("fight").offers]

    assert "End fight" in buttons()
    gm.table.do(fights.reveal, [gm.id("Wolf")], True)
    assert buttons() == ["Next turn"]


def test_everyone_tests_dex(library):
    gm = Gm(library, "Wolf", brigand(), brigand(name="Wick"))
    assert (
        gm.send(Command.of(actions.test_everyone, gm.table), "9", "10").label
        == "Everyone tests dex: Wick fails"
    )


def test_a_players_late_special_changes_the_hit_and_names_no_hidden_foe(library):
    gm = Gm(library, "Hidden duke: 20 hp, leather", brigand("Mace"))
    player = Seat(library, gm.table["Osk"], Audience("player", gm.id("Osk")))
    player.take("Roll Mace", "133345")
    gm.send(gm.target("Osk", "Hidden duke").command)
    assert "duke" not in player.take("Choose: Break lowest armor").label + repr(player.view.result)
    assert gm.table.foe("Hidden duke").hp == 15


def test_a_foes_hit_offers_armor_that_counts_only_sometimes(library):
    ward = Gear(name="Amulet", effects=[Effect(kind="armor", bonus=2, when="against undead")])
    hero = brigand("Shield", hp=10)
    gm = Gm(library, "Ghoul: 8 hp, claws 2d 6", hero.but(items=(*hero.items, ward)))
    gm.take("Ghoul", "Roll Claws", "13")
    usual, warded = gm.target("Ghoul", "Osk").menu()
    assert usual.label == "6 − armor 3 = 3 damage"
    assert warded.label == "6 − armor 5 = 1 damage; counts Amulet against undead"
    gm.send(warded.command)
    assert gm.table.character(hero.id).hp == 9
    gm.send(gm.target("Ghoul", "Osk").menu()[0].command)
    assert gm.table.character(hero.id).hp == 7
