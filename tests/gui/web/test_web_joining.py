"""Coming to a character: by the table's code, and after a death."""

import json

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.base.model import new_id
from bedroll.core.campaign import party
from bedroll.core.commands.characters import die, retire
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.table import undo
from bedroll.core.table.arrivals import MOST_MADE

from support.campaign import character
from support.commands import send
from support.printing import BARROWS
from support.table import Phone, attributes


def cookie_of(phone):
    return phone.ask().headers["Set-Cookie"].partition(";")[0]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_newcomer_rolls_a_character_that_nobodys_undo_takes_away(opened, library, game_id):
    opening = opened(game_id)
    newcomer = opening.newcomer()
    phone = newcomer.follow(newcomer.do(random=True, player="Sam"))
    (made,) = (one for one in opening.table.party() if one.player == "Sam")
    assert attributes(phone.ask().text, "data-seat") == [made.id]
    assert not phone.do(history="undo")["saved"]
    assert made.name not in undo.undo_label(library)


def test_a_newcomers_name_goes_on_an_offered_sheet_that_has_none(opened):
    opening = opened()
    opening.table.set("Brakka", player="Ann")
    for name in "Fen", "Brakka":
        opening.seats.set_offered(opening.table.id_of(name), True)
        assert opening.newcomer().do(take=opening.table.id_of(name), player="Sam")["go"]
    assert [one.player for one in opening.table.party()] == ["Ann", "Sam"]


def test_the_code_names_the_party_and_holds_no_seats_token(opened):
    opening = opened()
    opening.seats.set_offered(opening.table.id_of("Fen"), True)
    newcomer = opening.newcomer()
    with newcomer.listen() as events:
        events.next()
    page = newcomer.ask().text
    assert ("Brakka" in page, "Play Fen" in page, "Play Brakka" in page) == (True, True, False)
    assert not any(seat.token in "".join(newcomer.heard) for seat in opening.seats.listed())


def test_only_an_offered_character_can_be_taken_and_only_once(opened):
    opening = opened()
    table, seats, newcomer = opening.table, opening.seats, opening.newcomer()
    old_link = opening.phone("Fen")
    stranger = table.store(character(BARROWS, "Stranger"))
    seats.set_offered(table.id_of("Brakka"), True)
    seats.revoke(table.id_of("Brakka"))
    seats.set_offered(stranger.id, True)
    for id in *table.party_ids(), stranger.id, table.id:
        assert not newcomer.do(take=id)["go"]
    seats.set_offered(table.id_of("Fen"), True)
    assert newcomer.do(take=table.id_of("Fen"))["go"] == old_link.link.path
    assert "not on offer" in opening.newcomer().do(take=table.id_of("Fen"))["message"]


def test_the_code_does_nothing_that_a_seat_does(opened):
    opening = opened()
    newcomer, brakka = opening.newcomer(), opening.table["Brakka"]
    rename = Command.of(set_field, brakka, "Name", "name", "Other")
    for action in {"command": rename}, {"history": "undo"}, {"switches": ["advantage"]}:
        assert not newcomer.do(**action)["saved"]
    assert not newcomer.write(brakka.id, "", "")["text"]
    assert not newcomer.open("panel:gear")["html"]
    assert {newcomer.ask(path).status for path in ("rules", "sheet.pdf", "portrait/x")} == {403}
    assert opening.table["Brakka"] == brakka


def test_a_repeated_request_makes_one_character_and_finds_no_revoked_seat(opened):
    opening = opened()
    newcomer, id = opening.newcomer(), new_id()
    answer = newcomer.do(id=id, random=True)
    assert newcomer.do(id=id, random=True) == newcomer.do(id=id, check=True) == answer
    assert opening.table.party_size() == 3
    opening.seats.revoke(attributes(newcomer.follow(answer).ask().text, "data-seat")[0])
    assert not newcomer.do(id=id, check=True)["go"]


def test_the_code_returns_a_browser_to_its_seat_until_that_is_revoked(opened):
    opening = opened()
    fen, newcomer = opening.phone("Fen"), opening.newcomer()
    cookie = cookie_of(fen)
    opening.seats.change_code(is_open=False)
    assert newcomer.ask(Cookie=cookie).headers["Location"] == fen.link.path
    opening.seats.change_code(is_open=True)
    again = newcomer.ask("do", json.dumps({"id": new_id(), "random": True}), Cookie=cookie)
    assert (json.loads(again.data)["go"], opening.table.party_size()) == (fen.link.path, 2)
    opening.seats.revoke(opening.table.id_of("Fen"))
    assert "Take a seat" in newcomer.ask(Cookie=cookie).text


def test_a_closed_or_replaced_code_ends_and_its_seats_go_on(opened):
    opening = opened()
    newcomer = opening.newcomer()
    seat = newcomer.follow(newcomer.do(random=True))
    with newcomer.listen() as events:
        events.next()
        opening.seats.change_code(is_open=False)
        assert events.next() == "revoked"
    assert (newcomer.ask().status, newcomer.ask("do", "{}").status) == (403, 403)
    assert "closed" in newcomer.ask().text
    opening.seats.replace_code()
    assert [one.ask().status for one in (newcomer, opening.newcomer(), seat)] == [403, 200, 200]


def test_the_code_makes_only_so_many_characters(opened):
    opening = opened("brigand")
    answers = [opening.newcomer().do(random=True) for _ in range(MOST_MADE + 1)]
    assert ("limit" in answers[-1]["message"], opening.table.party_size()) == (True, 2 + MOST_MADE)
    opening.seats.replace_code()
    assert opening.newcomer().do(random=True)["go"]


def test_the_table_screen_has_the_code_only_while_it_is_shown_and_open(opened):
    opening = opened()
    screen = opening.phone("Table screen")
    for is_open, on_screen in (True, False), (True, True), (False, True):
        opening.seats.change_code(is_open=is_open, on_screen=on_screen)
        assert ("Scan it" in screen.ask().text) == (is_open and on_screen)


@pytest.mark.parametrize(("fate", "words"), [(die, "Brakka is dead"), (retire, "has retired")])
def test_the_same_link_leads_to_the_next_character(opened, library, fate, words):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    table.set("Brakka", player="Sam")
    assert "You are playing" in phone.do(random=True)["message"]
    send(library, Command.of(fate, table["Brakka"]))
    assert words in phone.ask().text
    rename = Command.of(set_field, table["Brakka"], "Name", "name", "Other")
    assert "out of play" in phone.do(rename)["message"]
    assert phone.do(random=True)["go"] == phone.link.path
    (heir,) = (one for one in table.party() if one.player == "Sam")
    assert attributes(phone.ask().text, "data-seat") == [heir.id]
    assert "Brakka" not in [seat.name for seat in opening.seats.listed()]


def test_a_death_can_be_undone_or_followed_by_an_offered_character(opened):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    phone.do(Command.of(die, table["Brakka"]))
    assert phone.do(history="undo")["saved"]
    assert table["Brakka"].status == "alive"
    phone.do(history="redo")
    assert not phone.do(take=table.id_of("Fen"))["go"]
    opening.seats.set_offered(table.id_of("Fen"), True)
    assert phone.do(take=table.id_of("Fen"))["go"] == phone.link.path
    assert attributes(phone.ask().text, "data-seat") == [table.id_of("Fen")]


def test_a_dead_characters_link_is_listed_until_it_is_revoked(opened, library):
    opening = opened()
    phone = opening.phone("Brakka")
    send(library, Command.of(die, opening.table["Brakka"]))
    assert (opening.seats.listed()[-1].name, opening.seats.listed()[-1].status) == (
        "Brakka",
        "dead",
    )
    opening.seats.revoke(opening.table.id_of("Brakka"))
    assert phone.ask().status == 403
    assert [seat.name for seat in opening.seats.listed()] == ["Table screen", "Fen"]


def test_a_link_from_before_there_was_a_code_still_works(opened, library):
    opening = opened()
    token = "a-token-of-last-week-s"
    kept = {opening.table.id_of("Fen"): {"token": token, "read_only": False}}
    (library.folder / "seats.json").write_text(json.dumps({"campaigns": {opening.table.id: kept}}))
    link = opening.newcomer().link._replace(path=f"/t/{token}/")
    assert ">Fen</h1>" in Phone(link.geturl()).ask().text


def test_the_gms_replacement_is_offered_to_the_dead_characters_player_alone(opened):
    opening = opened()
    table = opening.table
    phone = opening.phone("Brakka")
    phone.do(Command.of(die, table["Brakka"]))
    table.do(party.replacement, table.id_of("Brakka"))
    (made,) = (one for one in table.party() if one.name != "Fen")
    assert f"take-{made.id}" in phone.ask().text
    assert not opening.newcomer().do(take=made.id)["go"]
    assert phone.do(take=made.id)["go"] == phone.link.path
    assert attributes(phone.ask().text, "data-seat") == [made.id]
