"""Blows that players land and take, and that the GM takes back or moves."""

import pytest

from bedroll.core.audience import TABLE, player, visible_lines
from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import damage, fights, party, spoils
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view import blows, lists, public_fight, rows
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.campaign import actions
from bedroll.core.games.brigand.view.fight import turn_of
from bedroll.core.storage.library import Library
from bedroll.core.table import undo
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import Seat
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND, seated
from support.commands import send
from support.library import file_of
from support.offers import set_switches, sheet_offers

ATTACKS = {BARROWS: ("Attack with Long sword", "5 6"), BRIGAND: ("Roll Sword", "1 2 2 4 6")}
"""Each deals 4 before armor, once a 3 is rolled for the long sword."""


class Phone:
    def __init__(self, table, name):
        self.table, self.id = table, table.id_of(name)
        self.actions = SeatActions(table.library, Seat(self.id, name, "", False))

    def offer(self, name):
        view = Viewer(self.table.library, player(self.id)).sheet(self.id)
        return next((one for one in sheet_offers(view) if one.list_label.startswith(name)), None)

    def take(self, offer, *throws):
        set_switches(offer, self.table.library, self.id)
        return offer.command and self.actions.send(offer.command, throws)

    def tap(self, name, *throws):
        return self.take(self.offer(name), *throws)

    def attack(self):
        self.tap(*ATTACKS[self.table.campaign.game])

    @property
    def landing(self):
        return public_fight.landing(self.table, self.id)

    def target(self, name):
        return next(one.offer for one in self.landing.targets if one.foe.name == name)

    def hit(self, name):
        self.attack()
        return self.take(self.target(name), "3")

    def undo(self):
        return undo.undo(self.table.library, self.id)


def fight(library, game, *characters, hp=10):
    """Against two revealed foes with armor 1, whose true name is a secret, and a hidden one."""
    table = seated(library, game, characters)
    table.do(fights.add_foes, "HUSH", hp, "1", 3)
    first = table.fight.foes[0]
    texts = table.rules.foes.typed_armor(first), table.rules.foes.typed_attacks(first), ""
    table.do(fights.edit_foe, first.id, first.name, hp, hp, *texts, all_alike=True, alias="Thug")
    table.do(fights.reveal, [foe.id for foe in table.fight.foes[:2]], True)
    return table


@pytest.fixture(params=[BARROWS, BRIGAND])
def table(request, library):
    if request.param == BARROWS:
        return fight(library, BARROWS, *(hero("Long sword", name=n) for n in ("Ann", "Bo")), hp=5)
    return fight(library, BRIGAND, *(brigand("Sword", name=n) for n in ("Ann", "Bo")), hp=5)


def hp(table):
    return [foe.hp for foe in table.fight.foes]


def gm_takes(table, offers, label, *throws):
    offer = next(one for one in offers if one and one.label.startswith(label))
    return send(table.library, offer.command, *throws)


def gm_lands(table, attacker, target, *throws):
    offers = table.rules.offers.targets(table, Who(attacker)).offers
    return send(table.library, offers[Who(target)].command, *throws)


def test_a_player_lands_a_blow_and_learns_nothing_of_the_foe(table):
    ann = Phone(table, "Ann")
    outcome = ann.hit("Thug 2")
    assert hp(table) == [5, 2, 5]
    assert outcome.label.endswith("hits Thug 2")
    told = f"{outcome} {visible_lines(TABLE, table.library)} {ann.landing}"
    assert "HUSH" not in told and "armor" not in told.replace("armor=Tally", "").replace(
        "armor_", ""
    )
    assert lists.fight_log(table, 5)[0].text.startswith("HUSH 2: Ann’s")


def test_a_blow_lands_once_whoever_sends_it(table):
    ann = Phone(table, "Ann")
    ann.attack()
    first, second = ann.target("Thug 1"), ann.target("Thug 2")
    gms = table.rules.offers.targets(table, Who(ann.id)).offers[Who(table.foe("HUSH 3").id)]
    ann.take(first, "3")
    for late in (first, second):
        with pytest.raises(Refused, match="already"):
            ann.take(late, "3")
    with pytest.raises(Refused, match="already"):
        send(table.library, gms.command, "3")
    ann.attack()
    with pytest.raises(Refused, match="no longer"):
        ann.take(second, "3")
    assert hp(table) == [2, 5, 5]


def test_a_player_cannot_hit_a_hidden_foe(table):
    ann = Phone(table, "Ann")
    ann.attack()
    assert [one.foe.name for one in ann.landing.targets] == ["Thug 1", "Thug 2"]
    with pytest.raises(Refused, match="no longer in sight"):
        ann.actions.send(ann.target("Thug 1").command.given(foe=table.foe("HUSH 3").id), ["3"])


def test_a_hit_can_be_left_to_the_gm(table):
    ann = Phone(table, "Ann")
    ann.attack()
    ann.take(ann.landing.leave)
    assert (ann.landing.words, ann.landing.targets) == ("Left to the GM", ())
    assert table.rules.offers.mark(table, ann.id).note == "Hit to land"
    gm_lands(table, ann.id, table.foe("HUSH 1").id, "3")
    assert (ann.landing.words, hp(table)) == ("Landed", [2, 5, 5])


def test_the_gm_moves_an_old_blow_and_later_ones_are_worked_out_again(table):
    ann = Phone(table, "Ann")
    ann.hit("Thug 1")
    line = lists.fight_log(table, 5)[0]
    Phone(table, "Bo").hit("Thug 1")
    ann.attack()
    assert hp(table) == [0, 5, 5]
    gm_takes(table, blows.line_menu(table, line), "To HUSH 3 instead")
    assert hp(table) == [2, 5, 2]
    send(table.library, blows.last_blow(table).take_back.command)
    assert hp(table) == [2, 5, 5]
    assert "HUSH" not in str(visible_lines(TABLE, table.library))


def test_a_player_undoes_a_blow_unless_the_foe_has_been_hit_since(table):
    ann, bo = Phone(table, "Ann"), Phone(table, "Bo")
    ann.hit("Thug 1")
    bo.hit("Thug 2")
    ann.undo()
    assert hp(table) == [5, 2, 5]
    ann.take(ann.target("Thug 2"), "3")
    with pytest.raises(Refused) as refusal:
        bo.undo()
    assert hp(table) == [5, 0, 5] and "HUSH" not in str(refusal.value)


def test_an_attack_whose_damage_the_gm_has_dealt_cannot_be_undone(table):
    ann = Phone(table, "Ann")
    ann.attack()
    gm_lands(table, ann.id, table.foe("HUSH 1").id, "3")
    with pytest.raises(Refused, match="used since"):
        ann.undo()


def test_a_blow_shows_as_taken_until_the_player_acts(table):
    ann = Phone(table, "Ann")

    def taken():
        return [line.text for line in public_fight.blows_taken(table.library, ann.id)]

    for amount in (1, 2):
        table.do(damage.deal, [Who(ann.id)], amount)
    assert [text[:6] for text in taken()] == ["Took 1", "Took 2"]
    ann.attack()
    assert taken() == []


def test_an_attack_keeps_what_it_was_made_with_on_every_screen(library):
    table = fight(library, BARROWS, hero("Dagger", "Backstab"))
    tam = Phone(table, "Tam")
    tam.tap("Concealed")
    with Library(library.folder) as restarted:
        assert restarted.switches(tam.id) == {"concealed"}
    tam.tap("Attack with Dagger", "5 6")
    assert tam.offer("Deal d6+3") and not tam.offer("Concealed").on
    gm_lands(table, tam.id, table.foe("HUSH 1").id, "2")
    assert hp(table)[0] == 10 - (2 + 3 - 1)


def test_a_switch_is_in_no_step_and_no_file(library):
    table = seated(library, BARROWS, [hero("Dagger", "Backstab")])
    tam, step = Phone(table, "Tam"), library.next_undo()
    before = table["Tam"]
    tam.tap("Disadvantage")
    assert (library.next_undo(), table["Tam"]) == (step, before)
    assert "disadvantage" not in str(file_of(library, table.id))


def test_a_bonus_to_the_next_roll_waits_through_damage_taken(library):
    table = seated(library, BRIGAND, [brigand("Sword")])
    osk = Phone(table, "Osk")
    library.set_switches(osk.id, frozenset({"roll:1", "damage:2", "double"}))
    box = Viewer(library, player(osk.id)).sheet(osk.id).health
    osk.actions.send(box.damage.given(amount=Amount(number=1)), ())
    assert (table["Osk"].hp, library.switches(osk.id)) == (6, {"roll:1", "damage:2"})
    osk.tap("Roll Strength", "3")
    assert library.switches(osk.id) == {"damage:2"}


def test_a_circumstance_stays_set_until_the_fight_ends(library):
    table = fight(library, BRIGAND, brigand("Sword"))
    osk = Phone(table, "Osk")
    library.set_switches(osk.id, frozenset({"when:against undead"}))
    osk.attack()
    assert library.switches(osk.id)
    table.do(spoils.end_fight)
    assert not library.switches(osk.id)


def test_each_turn_s_bleeding_strikes_once_whoever_presses(library):
    table = fight(library, BRIGAND, brigand(hp=20))
    osk = Phone(table, "Osk")
    table.do(party.afflict, osk.id, "Bleeding")
    next_turn = osk.offer("Next turn")
    osk.take(next_turn)
    table.do(actions.new_round, TypedDice([1]), osk.id)
    assert table["Osk"].hp == 18 and not osk.offer("Next turn")
    with pytest.raises(Refused, match="GM is keeping"):
        osk.take(next_turn)
    table.do(actions.other_side)
    table.do(actions.new_round, TypedDice([1]), osk.id)
    assert table["Osk"].hp == 16


def foe_attacks(table, name, faces):
    id = table.foe(name).id
    gm_takes(table, turn_of(table, Viewer(table.library), id).rolls, "Hands", faces)
    return id


def test_the_gm_s_log_names_a_hidden_attacker_and_the_players_does_not(library):
    table = fight(library, BRIGAND, brigand(hp=20))
    gm_lands(table, foe_attacks(table, "HUSH 3", "1 2 4 6"), table.id_of("Osk"))
    told = [line.text for line in lists.fight_log(table, 2)]
    assert told[0].startswith("Osk: HUSH 3’s Hands, 4 damage") and "Osk" not in told[1]
    assert visible_lines(TABLE, library)[0].text.startswith("A foe’s attack")


def test_a_foe_s_unlanded_hit_ends_with_the_round(library):
    table = fight(library, BRIGAND, brigand())
    table.do(actions.surprise, "foes")
    foe_attacks(table, "HUSH 1", "1 2 4 6")
    step = send(library, Command.of(actions.new_round, table, table.id_of("Osk")), "1")
    assert (table.foe("HUSH 1").tray, table.foe("HUSH 1").acted) == (None, False)
    assert any("never landed" in one for change in step.changes for one in change.warnings)


def test_a_fumble_can_hit_an_ally_once(library):
    table = fight(library, BRIGAND, brigand("Sword"), brigand(name="Wick"))
    osk = Phone(table, "Osk")
    osk.tap("Roll Sword", "2 3 4 5 6")
    offers = turn_of(table, Viewer(library), osk.id).result.offers
    allies = next(one for one in offers if one.label.startswith("Hit an ally")).menu()
    gm_takes(table, allies, "Wick")
    with pytest.raises(Refused, match="already"):
        gm_takes(table, allies, "Wick")
    assert table["Wick"].hp == 4


def test_a_foe_s_blow_that_is_undone_under_later_play_can_land_afresh(library):
    table = fight(library, BRIGAND, brigand("Sword", hp=20))
    osk, thug = Phone(table, "Osk"), foe_attacks(table, "HUSH 1", "1 2 4 6")
    gm_lands(table, thug, osk.id)
    osk.attack()
    undo.undo(library)
    assert table["Osk"].hp == 20
    gm_lands(table, thug, osk.id)
    assert table["Osk"].hp == 16


def test_a_hit_that_a_shield_has_stopped_gives_back_no_hp_when_undone(library):
    table = fight(library, BRIGAND, brigand("Shield", hp=20).but(hp=10))
    osk = Phone(table, "Osk")
    table.do(damage.deal, [Who(osk.id)], 7)
    osk.actions.send(Command.of(health.break_shield, osk.id), ())
    with pytest.raises(Refused):
        undo.undo(library)
    assert table["Osk"].hp == 10


@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
def test_editing_a_foe_keeps_the_damage_that_it_took_meanwhile(library, game_id):
    table = seated(library, game_id)
    table.do(fights.add_foes, "Zog 9 hp")
    zog = Who(table.foe("Zog").id)
    editing = OpenForm(rows.row_menu(table, zog)[0].ask, Viewer(library))
    table.do(damage.deal, [zog], 4)
    editing.answer({"notes": "Fears fire"})
    send(library, editing.command())
    assert (table.foe("Zog").hp, table.foe("Zog").notes) == (5, "Fears fire")
