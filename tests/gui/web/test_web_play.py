"""Playing through the server, with no browser."""

import json
import re
import signal
import subprocess
import sys

import pytest

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import put
from bedroll.core.campaign import fights, handouts
from bedroll.core.campaign.reader import quietly
from bedroll.core.commands.command import Command
from bedroll.core.commands.dice_and_notes import roll_dice
from bedroll.core.table.seats import Seats
from bedroll.core.views.viewer import Viewer
from bedroll.gui.theme.colors import TONES
from bedroll.gui.web import addresses
from bedroll.gui.web.assets import asset
from bedroll.gui.web.server import TableServer

from support.campaign import seated
from support.commands import send
from support.library import picture
from support.printing import BARROWS, read
from support.table import LOOPBACK, Phone


def wound(table, name):
    """The command of the sheet's Damage button, for someone with 30 HP and no armor."""
    most = {"rolled_hp": 30, "abilities": ()} if table[name].game == BARROWS else {"max_hp": 30}
    table.set(name, hp=30, items=(), **most)
    return Viewer(table.library).sheet(table.id_of(name)).health.damage


def typed(amount):
    return {"amount": {"kind": "amount", "text": amount}}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_tap_reaches_everyone_and_the_gms_blow_reaches_the_phone(opened, library, game_id):
    opening = opened(game_id)
    damage, brakka = wound(opening.table, "Brakka"), opening.phone("Brakka")
    with (
        brakka.listen() as own,
        opening.phone("Fen").listen() as other,
        opening.phone("Table screen").listen() as screen,
    ):
        assert brakka.do(damage, typed=typed("2+2"))["saved"]
        own.until("banner", "<b>26</b>")
        other.until("log", "30 → 26")
        screen.until("party", "<b>26</b>")
        send(library, damage.given(amount=Amount(number=5)))
        own.until("banner", "<b>21</b>")


def test_a_roll_sends_other_phones_only_its_own_line_of_the_log(opened):
    opening = opened()
    id, brakka = opening.table.id_of("Brakka"), opening.phone("Brakka")
    brakka.do(Command.of(roll_dice, id, read_amount("d4")))
    with opening.phone("Fen").listen() as events:
        events.next()
        before = events.section("log")
        brakka.do(Command.of(roll_dice, id, read_amount("d8")))
        events.next()
    line, *places = events.news.pop("log")
    assert ("d8" in line, events.news) == (True, {})
    assert places == list(range(len(places)))
    assert events.section("log") == line + before


def test_dice_are_asked_for_until_they_are_typed(opened):
    opening = opened()
    damage, phone = wound(opening.table, "Brakka"), opening.phone("Brakka")
    need = phone.do(damage, typed=typed("2d6"), throws=[])["need"]
    assert (need["count"], need["sides"]) == (2, 6)
    assert "can't show 9" in phone.do(damage, typed=typed("2d6"), throws=["9 1"])["message"]
    phone.do(damage, typed=typed("2d6"), throws=["3 4"])
    assert opening.table["Brakka"].hp == 23


def test_a_repeated_request_counts_once_even_across_a_restart(opened):
    opening = opened()
    damage, phone = wound(opening.table, "Brakka"), opening.phone("Brakka")
    action = {"id": "once", "run": phone.run(), "typed": typed("3")}
    assert phone.do(damage, **action) == phone.do(damage, **action)
    opening.server.stop()
    opening.start(opening.server.port)
    assert "reopened" in phone.do(damage, **action)["message"]
    assert opening.table["Brakka"].hp == 27
    assert phone.do(damage, typed=typed("1"))["saved"]


def test_notes_keep_what_the_gm_wrote_meanwhile_and_are_one_step(opened):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    table.set("Brakka", notes="First.\n\nFrom the GM.")
    answer = phone.do(notes={"was": "First.", "text": "Mine.\n\nFirst."})
    assert answer["notes"] == table["Brakka"].notes == "Mine.\n\nFirst.\n\nFrom the GM."
    phone.do(notes={"was": answer["notes"], "text": f"More. {answer['notes']}"})
    phone.do(undo=True)
    assert table["Brakka"].notes == "First.\n\nFrom the GM."


def test_a_player_sets_a_portrait_and_takes_their_pdf_home(opened):
    opening = opened()
    phone = opening.phone("Brakka")
    assert json.loads(phone.ask("portrait", picture()).data)["saved"]
    key = opening.table["Brakka"].portrait
    assert opening.phone("Table screen").ask(f"portrait/{key}").data.startswith(b"\xff\xd8")
    front = read(phone.ask("sheet.pdf").data)[0]
    assert ("Brakka" in front.text, len(front.pictures)) == (True, 1)


def test_the_screen_shows_only_revealed_foes_and_no_numbers(opened, library):
    opening = opened()
    table, screen = opening.table, opening.phone("Table screen")
    for name in "Wight", "Lurker":
        send(library, Command.of(fights.add_foes, table.id, name, Amount(number=4321)))
    wight = table.foe("Wight")
    send(library, Command.of(fights.reveal, table.id, [wight.id], True))
    with screen.listen() as events:
        events.until("foes", "Wight")
        for hp, state in (1234, "Hurt"), (0, "Down"):
            table.change(
                quietly(table.fight.but(foes=put(table.fight.foes, table.foe("Wight").but(hp=hp))))
            )
            events.until("foes", f">{state}<")
    assert not re.search("Lurker|4,?321|1,?234", "".join(screen.heard))


def test_the_gms_open_roll_is_shown_as_the_gms(opened, library):
    opening = opened()
    send(library, Command.of(roll_dice, opening.table.id, read_amount("d6")), "4")
    assert "The GM</h2>" in opening.phone("Table screen").ask().text


def test_a_roll_that_is_taken_back_leaves_the_screen(opened, library):
    opening = opened()
    phone, screen = opening.phone("Brakka"), opening.phone("Table screen")
    roll = Viewer(library).sheet(opening.table.id_of("Brakka")).panel("attributes").rows[0]
    phone.do(roll.offer.command)
    assert "The next roll shows here" not in screen.ask().text
    phone.do(undo=True)
    assert "The next roll shows here" in screen.ask().text


def test_a_handout_takes_the_screen_and_its_picture_is_served_only_meanwhile(opened, library):
    opening = opened()
    table, screen, key = (
        opening.table,
        opening.phone("Table screen"),
        library.add_portrait(picture()),
    )
    text = "Meet at **dusk**. <script>x</script>"
    table.add(
        "note", id="n", name="Letter", notes=text, gm_notes="SECRET", gm_only=True, portrait=key
    )
    assert screen.ask(f"portrait/{key}").status == 404
    with screen.listen() as events:
        send(library, Command.of(handouts.reveal, table.id, "n", "picture"))
        events.until("handout", key)
        shown = screen.ask(f"portrait/{key}")
        assert (shown.status, shown.headers["Cache-Control"]) == (200, "no-store")
        assert "Letter" not in "".join(screen.heard)
        send(library, Command.of(handouts.reveal, table.id, "n"))
        events.until("handout", "<strong>dusk</strong>")
    assert not re.search("SECRET|<script>x", "".join(screen.heard))
    send(library, Command.of(handouts.take_back, table.id, "n"))
    assert screen.ask(f"portrait/{key}").status == 404


def test_the_pages_have_the_windows_colors():
    styles = asset("base.css").data.decode()
    for tone, colors in TONES.items():
        assert tuple(re.findall(f"--{tone.replace('_', '-')}: (#\\w+)", styles)) == colors


def test_a_port_in_use_is_named(opened, library):
    opening = opened()
    with pytest.raises(Refused, match=f"using port {opening.server.port}"):
        TableServer(library.folder, opening.table.id, LOOPBACK, opening.server.port).start()


def test_a_home_network_is_chosen_and_a_public_address_never(monkeypatch):
    def listed(**interfaces):
        adapters = [
            addresses.ifaddr.Adapter(name, name, [addresses.ifaddr.IP(ip, 24, name)])
            for name, ip in interfaces.items()
        ]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
        return [one.ip for one in addresses.addresses()]

    assert listed(docker0="172.17.0.1", wlan0="10.0.0.5")[0] == "10.0.0.5"
    assert listed(eth0="8.8.8.8", lo=LOOPBACK) == [LOOPBACK, "8.8.8.8"]


@pytest.mark.skipif(sys.platform == "win32", reason="It can't be sent an interrupt there.")
def test_serve_prints_its_links_and_stops_when_interrupted(library):
    table = seated(library, BARROWS)
    command = [sys.executable, "-m", "bedroll", "serve", "--campaign", table.id, "--json"]
    with subprocess.Popen(
        [*command, "--host", LOOPBACK, "--port", "0"], stdout=subprocess.PIPE
    ) as server:
        try:
            links = json.loads(server.stdout.readline())
            assert [seat["id"] for seat in links["seats"]] == table.party_ids()
            seat = links["seats"][0]
            assert Seats(library, table.id).listed()[1].token in seat["url"]
            assert seat["name"] in Phone(seat["url"]).ask().text
            assert "The Long Road" in Phone(links["table"]).ask().text
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0
