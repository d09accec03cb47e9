"""The GM refuses a part of what a player sends, and both know who sent and refused what."""

import json

import pytest

from bedroll.core.audience import TABLE
from bedroll.core.base.dice import TypedDice
from bedroll.core.campaign import party, sessions
from bedroll.core.exchange import players_copy
from bedroll.core.exchange.answers import note_sent, who_has_answered
from bedroll.core.exchange.candidates import refusals_told
from bedroll.core.exchange.review import review
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.actions.company import hire
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.actions import advancing

from support.laptops import BRIGAND, laptops
from support.library import add, bundle_of, names, parts, take


@pytest.fixture
def both(library, other):
    return laptops(library, other)


def told(home, gm):
    return refusals_told(review(home.library, bundle_of(gm.file()))).splitlines()[1:]


def test_their_money_is_refused_and_not_their_notes(both):
    gm, home = both
    home.find("Fen", 5_000), home.set("Fen", notes="A quiet week")
    sent = home.file()
    assert list(parts(gm.library, sent)) == ["Fen gains 5,000 silver", "Fen: Notes"]
    take(gm.library, sent, refuse=["Fen gains 5,000 silver"])
    assert take(gm.library, sent) is None
    home.find("Fen", -3)
    gm.takes(home), home.takes(gm)
    for laptop in both:
        assert (laptop["Fen"].silver, laptop["Fen"].notes) == (97, "A quiet week")
        assert laptop.recap() == ["Found -3"]


def test_their_notes_are_refused_and_not_their_money(both):
    gm, home = both
    home.find("Fen", 5), home.set("Fen", notes="A rude word")
    gm.takes(home, refuse=["Fen: Notes"])
    assert (gm["Fen"].silver, gm["Fen"].notes) == (105, "")
    assert b"rude" not in gm.file()


def test_the_sender_is_told_once_what_was_refused(both):
    gm, home = both
    home.give("Brakka", "Crown", "Fen"), home.set("Fen", hp=1, player="Jo")
    gm.takes(home, refuse=["Crown from Brakka to Fen", "Fen: HP"])
    assert told(home, gm) == ["•  Crown from Brakka to Fen", "•  Fen: HP"]
    home.takes(gm)
    gm.find("Fen", 1)
    assert (told(home, gm), home["Fen"].player) == ([], "Jo")


@pytest.mark.parametrize("has_ledger", [True, False])
@pytest.mark.parametrize("refused", ["Brakka", "Fen"])
def test_the_halves_of_a_hand_over_fall_together(both, refused, has_ledger):
    gm, home = both
    home.has_ledger = has_ledger
    home.give("Brakka", "Crown", "Fen"), home.pay("Fen", "Brakka", 30)
    gm.takes(home, choices={refused: "mine"}), home.takes(gm)
    for laptop in both:
        assert (laptop.counts("Crown"), laptop.money()) == ({"Brakka": 1}, [0, 100, 100])


@pytest.mark.parametrize("first", ["Brakka", "Fen"])
@pytest.mark.parametrize("refused", ["Brakka", "Fen"])
def test_even_when_they_come_in_separate_files(both, first, refused):
    gm, home = both
    home.give("Brakka", "Crown", "Fen")
    for id in sorted(("Brakka", "Fen"), key=lambda id: id != first):
        choices = {refused: "mine"} if id == refused else {}
        take(gm.library, home.file(id), choices=choices, keep="theirs")
    assert gm.counts("Crown") == {"Brakka": 1}


def test_taking_one_record_whole_takes_the_other_half_too(both):
    gm, home = both
    gm.give("Brakka", "Crown", "Fen")
    home.set("Brakka", notes="Mine")
    gm.takes(home, choices={"Brakka": "theirs"})
    assert gm.counts("Crown") == {"Brakka": 1}


def test_what_was_bought_with_refused_coins_falls_with_them(library, other):
    gm, home = laptops(library, other, BRIGAND)
    home.find("Fen", 500), home.pay("Fen", "Brakka", 550)
    gm.takes(home, refuse=["Fen gains 500 coins"])
    assert gm.money() == [0, 200, 0]
    assert told(home, gm) == ["•  550 coins from Fen to Brakka", "•  Fen gains 500 coins"]


def test_all_their_money_goes_at_once_with_what_it_bought(both):
    gm, home = both
    home.find("Fen", 500), home.change(gear.buy(home["Fen"], home.thing("Lute").but(price=400)))
    gm.takes(home, refuse=["Fen: all their money"])
    assert (gm["Fen"].silver, gm["Fen"].items) == (100, ())


def test_a_hireling_goes_with_their_wage(both):
    gm, home = both
    was = gm["Fen"]
    home.change(hire(home["Fen"], Companion(name="Wat", wage=5)))
    (part,) = parts(gm.library, home.file())
    assert part == "Fen gains Wat and loses 5 silver"
    gm.takes(home, refuse=[part])
    assert gm["Fen"] == was


def test_a_deed_and_its_reward_fall_together(library, other):
    gm, home = laptops(library, other, BRIGAND)
    was = gm["Fen"]
    home.do(party.award, ["Fen"], "quest")
    home.change(advancing.toughen(home["Fen"], home["Fen"].deeds[0], TypedDice([8])))
    home.set("Fen", notes="Slew it")
    advance, notes = parts(gm.library, home.file())
    assert (advance, notes) == ("Fen earns 1 advance and takes 1 advance", "Fen: Notes")
    gm.takes(home, refuse=[advance]), home.takes(gm)
    assert gm["Fen"] == home["Fen"] == was.but(notes="Slew it")


def test_a_replacement_character_is_named_and_can_be_refused(both):
    gm, home = both
    add(home.library, id="Wick", name="Wick", items=())
    home.do(party.join, ["Wick"]), home.give("Brakka", "Crown", "Wick")
    sent = home.file()
    take(gm.library, sent, refuse=["Wick joins the party"])
    assert take(gm.library, sent) is None
    assert (names(gm.library), gm.counts("Crown")) == (["Brakka", "Fen"], {"Brakka": 1})
    assert "•  Wick joins the party" in told(home, gm)
    home.takes(gm)
    assert (home["Wick"].campaign, home.counts("Crown")) == (None, {"Brakka": 1})
    assert not any(item.name == "Crown" for item in home["Wick"].items)


def test_a_game_session_that_a_player_wrote_up_arrives_as_a_note(both):
    gm, home = both
    home.do(sessions.start)
    home.set(home.reader.sessions()[0].id, notes="We crossed the ford.")
    gm.takes(home)
    (note,) = gm.library.listed("note")
    assert (note.name, gm[note.id].notes) == ("Session 1", "We crossed the ford.")
    home.takes(gm)
    assert (gm.takes(home), gm.reader.sessions()) == (None, [])


def test_the_gm_sees_who_sent_what_and_who_has_answered(both):
    gm, home = both
    home.library.commit(lambda: players_copy.play_as(home.library, home.id, "Fen"))
    assert who_has_answered(gm.library, gm.id) == ""
    note_sent(gm.library, [gm.id], TABLE)
    assert who_has_answered(gm.library, gm.id).endswith("Still to answer: Brakka and Fen.")

    home.find("Brakka", 1)
    sent = home.file()
    found = review(gm.library, bundle_of(sent))
    assert [(one.record.name, one.senders) for one in found if one.senders] == [
        ("Brakka", ["Fen’s player"])
    ]
    take(gm.library, sent)
    assert who_has_answered(gm.library, gm.id).endswith("Answered: Fen. Still to answer: Brakka.")
    gm.library.undo()
    assert "Answered" not in who_has_answered(gm.library, gm.id)
    take(gm.library, sent)
    note_sent(gm.library, [gm.id], TABLE)
    take(gm.library, sent)
    assert "Answered" not in who_has_answered(gm.library, gm.id)


def test_no_refusal_names_a_hidden_note(both):
    gm, home = both
    add(gm.library, gm.reader.new("note", id="inn", name="Inn")), home.takes(gm)
    home.set("inn", notes="Cold")
    gm.set("inn", gm_only=True, name="SECRET den")
    gm.takes(home, choices={"inn": "mine"})
    gm.set("inn", gm_only=False, name="Inn")
    assert b"SECRET" not in gm.file()


def test_a_ledger_that_was_tampered_with_changes_no_total(both):
    gm, home = both
    home.give("Brakka", "Gem", "Fen", 1)
    raw = json.loads(home.file())
    for row in (row for record in raw["records"] for row in record.get("ledger", ())):
        row[-1] *= -1_000_000
    take(gm.library, json.dumps(raw).encode())
    assert gm.counts("Gem") == {"Brakka": 2, "Fen": 1}
