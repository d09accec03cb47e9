"""Only the table gets in, and only so much of it."""

import json
from contextlib import ExitStack
from functools import partial
from time import monotonic

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights, handouts, party
from bedroll.core.commands.characters import duplicate
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import delete, set_field
from bedroll.core.exchange.exporting import everything
from bedroll.core.games.barrows.items import Item
from bedroll.core.notes import notebook
from bedroll.gui.web import limits, routes, server

from support.commands import send
from support.library import file_of
from support.printing import BARROWS, read, words
from support.table import attributes, bare_socket

PATHS = ["", "events", "refusal", "rules", "sheet.pdf", "portrait/x"]


def rename(character, name="Other"):
    return Command.of(set_field, character, "Name", "name", name)


@pytest.fixture(params=["a seat", "the code"])
def visitor(request):
    """Gives a phone at either kind of link. Both have the same guards."""
    return lambda table: table.phone("Brakka") if request.param == "a seat" else table.newcomer()


def test_a_missing_or_wrong_token_gets_nothing(opened, visitor):
    phone = visitor(opened())
    token = phone.link.path.split("/")[2]
    other_door = f"/t/{token}/" if phone.link.path.startswith("/join") else f"/join/{token}/"
    wrong = phone.link.path[:-2] + "é/".encode().hex() + "/"
    for start in (
        "/",
        "/t/",
        "/t//",
        "/join/",
        other_door,
        wrong,
        "/t/%C3%A9/",
        phone.link.path[:-3] + "/",
    ):
        for path, body in (*((one, None) for one in PATHS), ("do", "{}"), ("portrait", "x")):
            assert phone.ask(start + path, body).status == 403
    assert phone.ask("/static/..%2Ftemplates%2Fbase.html").status == 404
    assert not any("Brakka" in text for text in phone.heard)


def test_a_revoked_link_ends_at_once_and_the_new_one_works(opened):
    table = opened()
    old = table.phone("Brakka")
    with old.listen() as events:
        events.next()
        table.seats.revoke(table.table.id_of("Brakka"))
        table.server.notify()
        assert events.next() == "revoked"
    assert (old.ask().status, old.ask("do", "{}").status) == (403, 403)
    assert "Brakka" in table.phone("Brakka").ask().text


def test_a_link_that_another_program_revokes_ends_without_a_heartbeat(opened, monkeypatch):
    monkeypatch.setattr(routes, "HEARTBEAT", 3600)
    table = opened()
    with table.phone("Brakka").listen() as events:
        events.next()
        table.seats.revoke(table.table.id_of("Brakka"))
        assert events.next() == "revoked"


def test_a_page_never_shows_what_was_taken_back_just_before(opened, library, monkeypatch):
    monkeypatch.setattr(server, "_WATCH", 3600)
    opening = opened()
    table, phone, screen = opening.table, opening.phone("Brakka"), opening.phone("Table screen")
    table.add("note", id="n", name="The ransom")
    for command, is_shown in (handouts.reveal, True), (handouts.take_back, False):
        send(library, Command.of(command, table.id, "n"))
        assert ("From the GM" in phone.ask().text) == is_shown
        assert ("The ransom</h2>" in screen.ask().text) == is_shown


def test_a_character_who_leaves_the_campaign_loses_their_seat(opened):
    table = opened()
    phone = table.phone("Fen")
    table.table.set("Fen", campaign=None)
    reply = phone.ask()
    assert (reply.status, "has left this campaign" in reply.text) == (403, True)


def test_a_seat_acts_only_on_its_own_character_and_never_as_the_gm(opened, library):
    table = opened()
    phone, brakka, fen = table.phone("Brakka"), table.table["Brakka"], table.table["Fen"]
    before = library.undo_label()
    for command in (
        rename(fen),
        rename(table.table.id),
        Command.of(delete, brakka),
        Command.of(duplicate, brakka),
        Command.of(party.new_day, table.table.id),
        Command.of(set_field, brakka, "Notes", "gm_notes", "x"),
        Command.of(set_field, brakka, "Campaign", "campaign", None),
    ):
        assert not phone.do(command)["saved"]
    assert library.undo_label() == before


def test_a_read_only_seat_and_the_table_screen_only_look(opened):
    table = opened()
    brakka, phone = table.table["Brakka"], table.phone("Brakka")
    table.seats.set_read_only(brakka.id, True)
    for action in {"command": rename(brakka)}, {"history": "undo"}, {"switches": ["advantage"]}:
        assert "read-only" in phone.do(**action)["message"]
    assert "read-only" in phone.write(brakka.id, "", "x")["message"]
    assert phone.ask("portrait", b"x").status == 409
    screen = table.phone("Table screen")
    assert {screen.ask(path).status for path in ("rules", "sheet.pdf", "foresee")} == {403}
    assert screen.ask("do", json.dumps({"id": "1" * 16, "history": "undo"})).status == 403
    assert table.table["Brakka"] == brakka


def test_a_foreign_host_or_origin_is_refused(opened, visitor):
    table = opened()
    phone, port = visitor(table), table.server.port
    for host in f"elsewhere.test:{port}", "192.0.2.1", "[", "":
        assert phone.ask(Host=host).status in (400, 421)
    for origin in "http://elsewhere.test", "null", f"http://127.0.0.1:{port + 1}":
        assert phone.ask("do", "{}", Origin=origin).status == 403
    assert not any("Brakka" in text for text in phone.heard)
    reply = phone.ask(Origin=f"http://127.0.0.1:{port}")
    assert reply.status == 200
    assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert reply.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "body", ["", "[]", "{", '{"id": "1"}', "[" * 5000, '{"id": "1234567812345678", "x": 1}']
)
def test_a_malformed_request_is_refused(opened, visitor, body):
    assert visitor(opened()).ask("do", body).status == 400


def test_a_malformed_command_is_refused_in_words(opened):
    table = opened()
    phone, id = table.phone("Brakka"), table.table.id_of("Brakka")
    name = rename(id).type.name
    for command in (
        {"name": "nothing", "record": id, "arguments": {}},
        {"name": name, "record": id, "arguments": {"cls": 1, "self": 2}},
        {"name": name, "record": id, "arguments": {"label": [], "field": "name"}},
    ):
        assert phone.do(command)["mood"] == "bad"
    assert "not a picture" in phone.ask("portrait", b"words").text


def test_a_body_past_the_limit_is_refused(opened, visitor):
    table = opened(body=1000, picture=2000)
    phone = visitor(table)
    assert phone.ask("do", " " * 1001).status == 413
    assert phone.ask("do", iter([b" " * 1001])).status == 413
    assert table.phone("Brakka").ask("portrait", b" " * 2001).status == 413


def test_one_link_past_its_rate_does_not_hold_up_a_seat(opened, visitor):
    table = opened(burst=5, requests_a_second=0.01)
    brakka, fen = visitor(table), table.phone("Fen")
    assert [brakka.ask().status for _ in range(7)][-2:] == [429, 429]
    assert [fen.ask("/t/guess/").status for _ in range(7)][-1] == 429
    assert fen.ask().status == 200


@pytest.mark.parametrize("limit", ["connections", "connections_per_device"])
def test_connections_past_the_limit_are_turned_away(opened, limit):
    port = opened(**{limit: 3}).server.port
    with ExitStack() as stack:
        *_, last = (stack.enter_context(bare_socket(port)) for _ in range(4))
        assert last.recv(100).startswith(b"HTTP/1.1 503")


def test_a_connection_that_says_nothing_is_dropped(opened):
    with bare_socket(opened(idle=0.1).server.port) as silent:
        assert silent.recv(100) == b""


def test_a_page_that_hangs_up_logs_nothing(opened, caplog):
    table = opened()
    phone = table.phone("Brakka")
    for _ in range(20):
        with bare_socket(table.server.port) as hasty:
            hasty.sendall(
                f"GET {phone.link.path}events HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
            )
    assert (phone.ask().status, caplog.text) == (200, "")


def test_a_phone_that_waits_for_its_pdf_is_not_dropped(opened, monkeypatch):
    def an_hour_later(*_):
        monkeypatch.setattr(limits, "monotonic", lambda: monotonic() + 3600)
        phone.ask()  # Each arrival drops those that are idle.
        return b"%PDF"

    phone = opened().phone("Brakka")
    monkeypatch.setattr(routes, "_sheet_pdf", an_hour_later)
    assert phone.ask("sheet.pdf").data == b"%PDF"


def test_a_links_oldest_stream_gives_way(opened, visitor):
    phone = visitor(opened(streams_per_seat=1, streams_for_code=1))
    with phone.listen() as first:
        first.next()
        with phone.listen() as second:
            assert (second.next(), first.next()) == ("sections", "replaced")


def test_a_phone_that_stops_reading_holds_up_nobody(opened):
    table = opened()
    brakka, fen = table.phone("Brakka"), table.phone("Fen")
    with brakka.listen(), fen.listen() as events:
        for number in range(40):
            table.table.set("Brakka", notes=f"{number}é" * 60_000)
            table.server.notify()
            assert fen.ask().status == 200
        table.table.set("Fen", name="Still here")
        events.until("banner", "Still here")


def test_no_export_holds_a_token(opened, library):
    seats = opened().seats
    tokens = [link.token for link in (*seats.listed(), seats.code())]
    data = file_of(library, *everything(library), journal=True)
    assert not any(token.encode() in data for token in tokens)


def explore(phone, *, press=True):
    """Open every menu and form, and press every button on them and on the sheet."""
    waiting = [((), phone.ask().text)]
    seen = set()
    commands = []
    presses = []
    while waiting:
        path, page = waiting.pop()
        commands += attributes(page, "data-command")
        presses += ((path, key) for key in attributes(page, "data-press"))
        for key in set(attributes(page, "data-open")) - seen:
            seen.add(key)
            answer = phone.open(*path, key)
            assert answer["html"], answer
            waiting.append(((*path, key), answer["html"]))
    jobs = [partial(phone.do, json.loads(command)) for command in dict.fromkeys(commands)]
    jobs += (partial(phone.open, *path, press=key) for path, key in presses)
    for job in jobs if press else ():
        if job()["label"]:
            phone.ask()
            phone.do(history="undo")
    return len(commands)


@pytest.mark.parametrize("game_id", GAMES)
def test_no_answer_holds_a_secret_and_no_button_changes_one(opened, library, game_id):
    opening = opened(game_id)
    table = opening.table
    table.set("Brakka", gm_notes="SECRET spy")
    table.set("Fen", gm_notes="SECRET heir")
    if game_id == BARROWS:
        scroll = Item(name="Scroll", kind="scroll", spell="SECRET doom")
        table.set("Brakka", items=(*table["Brakka"].items, scroll))
        table.set("Fen", true_name="SECRET name")
    table.add("note", name="SECRET note", gm_only=True)
    table.add("goal", name="SECRET goal", aim="x", gm_only=True)
    send(library, Command.of(fights.add_foes, table.id, "SECRET foe", {"number": 7}))
    before = table.party()
    phone, screen = opening.phone("Brakka"), opening.phone("Table screen")
    newcomer = opening.newcomer()
    assert explore(phone) > 20
    explore(newcomer, press=False)
    for one in phone, screen, newcomer:
        with one.listen() as events:
            events.next()
    phone.ask("rules")
    pdf = phone.ask("sheet.pdf").data
    heard = [*phone.heard, *screen.heard, *newcomer.heard, screen.ask().text, words(read(pdf))]
    assert not [text for text in heard if "SECRET" in text]
    assert table.party() == before


def test_a_notebook_shows_titles_but_never_a_hidden_notes(opened, library):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    table.add("note", id="inn", name="The Inn")
    table.add("note", id="cult", name="SECRET cult", gm_only=True)
    send(library, Command.of(notebook.add_page, table["Fen"], "SECRET diary"))
    phone.do(Command.of(notebook.add_page, table["Brakka"], "Clues", "[[the inn]] [[#cult]]"))
    explore(phone, press=False)
    assert not phone.open("link:cult")["html"]
    heard = "".join(phone.heard)
    assert "(unknown)" in heard
    assert "[[The Inn]]" in heard
    assert "SECRET" not in heard


def test_trouble_with_the_gms_files_does_not_name_them(opened, library):
    phone = opened().phone("Brakka")
    (library.folder / "seats.json").write_text("{")
    reply = phone.ask("/t/guess/")
    assert (reply.status, "Tell the GM" in reply.text, "seats.json" in reply.text) == (
        409,
        True,
        False,
    )


def test_a_name_stays_text(opened):
    table, name = opened(), '<img src=x>"><b>'
    table.table.set("Brakka", name=name, notes=f"</textarea>{name}")
    table.seats.set_offered(table.table.id_of(name), True)
    for phone in table.phone(name), table.phone("Table screen"), table.newcomer():
        page = phone.ask().text
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x" not in page
