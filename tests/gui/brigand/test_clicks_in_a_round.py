"""What a round of three against five costs the GM."""

import pytest

from bedroll.core.base.dice import RolledDice
from bedroll.core.campaign import fights
from bedroll.core.campaign.view.public_fight import landing
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import Seat
from bedroll.core.views.viewer import Viewer

from support.brigand import brigand
from support.campaign import BRIGAND, seated
from support.offers import sheet_offers

PARTYS_TURN = [
    ("Marta", "Sword", "1 2 3 5 5", None, "Thug 1"),
    ("Osk", "Mace", "1 2 2 4 6 6", "Ignore lowest armor", "Thug 2"),
    ("Wick", "Spear", "1 3 3 5 6", "Hobble", "Pikeman 1"),
]
FOES_DICE = ["1 2 3 5 5", "2 3 4 5 6", "1 2 2 4 6", "1 4 4 5 6", "1 1 2 5 5"]
"""Four hits and a fumble."""


@pytest.fixture
def camp(player, table):
    party = [brigand(weapon, name=name, hp=30) for name, weapon, *_ in PARTYS_TURN]
    reader = seated(player.library, BRIGAND, party)
    reader.do(fights.add_foes, RolledDice(), "Thug: 20 hp, leather, sword", count=3)
    reader.do(fights.add_foes, RolledDice(), "Pikeman: 20 hp, spear", count=2)
    reader.do(fights.reveal, [foe.id for foe in reader.fight.foes], True)
    player.document.changed.emit(None)
    player.open(reader.campaign.name)
    player.clicks = 0
    player.click("Initiative")
    player.click("Osk is nearest")
    player.dice("1")
    return reader


def foes_turn(player):
    player.click("Foes’ turn")
    player.click("All 5 attack")
    player.dice(*FOES_DICE)


def finish_the_round(player, camp):
    foes_turn(player)
    assert player.find("Show the roll of Thug 2").accessibleDescription() == "Fumble"
    for name in ("Osk", "Osk", "Hobble", "Wick", "Pikeman 2: Hobble", "Marta"):
        player.click(name)
    assert [foe.hp for foe in camp.fight.foes] == [18, 15, 20, 16, 20]
    assert [(one.hp, len(one.conditions)) for one in camp.party()] == [(22, 1), (22, 0), (26, 1)]


def test_with_phones_it_is_at_most_12_clicks(player, camp):
    def on_the_phone(name, words, *throws):
        id = camp.id_of(name)
        seat, blow = Seat(id, name, "", False), landing(camp, id)
        offers = sheet_offers(Viewer(camp.library, seat.audience).sheet(id))
        offers += [one.offer for one in blow.targets] if blow else []
        offer = next(one for one in offers if one.list_label == words)
        SeatActions(camp.library, seat).send(offer.command, throws)
        player.document.changed.emit(None)

    for name, weapon, dice, special, foe in PARTYS_TURN:
        on_the_phone(name, f"Roll {weapon}", dice)
        if special:
            on_the_phone(name, f"Choose: {special}")
        on_the_phone(name, f"Land it on {foe}")
    finish_the_round(player, camp)
    assert player.clicks <= 12


def test_without_phones_it_is_at_most_27_clicks(player, table, camp):
    for name, weapon, dice, special, foe in PARTYS_TURN:
        player.click(name)
        table.roll(weapon, dice)
        if special:
            player.click(special)
        player.click(foe)
    finish_the_round(player, camp)
    assert player.clicks <= 27


def test_a_double_click_lands_one_hit_and_the_bar_moves_it(player, camp):
    foes_turn(player)
    player.double_click("Osk")
    assert camp["Osk"].hp == 26
    player.click("Move the last blow")
    player.click("To Wick instead")
    assert (camp["Osk"].hp, camp["Wick"].hp) == (30, 26)
    player.click("Take back the last blow")
    assert camp["Wick"].hp == 30
