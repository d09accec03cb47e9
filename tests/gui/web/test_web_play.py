"""Playing through the server, with no browser."""

import json
import re
import signal
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import new_id, put
from bedroll.core.campaign import fights, handouts
from bedroll.core.campaign.reader import quietly
from bedroll.core.commands.characters import die
from bedroll.core.commands.command import Command
from bedroll.core.commands.dice_and_notes import roll_dice
from bedroll.core.games.barrows.items import Item
from bedroll.core.inventory import commands as inventory
from bedroll.core.notes import notebook
from bedroll.core.table.seats import Seats
from bedroll.core.views.viewer import Viewer
from bedroll.gui.theme.colors import TONES
from bedroll.gui.web import addresses, sections
from bedroll.gui.web.assets import asset
from bedroll.gui.web.server import TableServer

from support.campaign import seated
from support.commands import send
from support.library import picture
from support.printing import BARROWS, read, words
from support.table import LOOPBACK, Phone, attributes


def wound(table, name):
    """The command of the sheet's Damage button, for someone with 30 HP and no armor."""
    most = {"rolled_hp": 30, "abilities": ()} if table[name].game == BARROWS else {"max_hp": 30}
    table.set(name, hp=30, items=(), **most)
    return Viewer(table.library).sheet(table.id_of(name)).health.damage


@pytest.mark.parametrize("game_id", GAMES)
def test_a_tap_reaches_everyone_and_the_gms_blow_reaches_the_phone(opened, library, game_id):
    opening = opened(game_id)
    damage, brakka = wound(opening.table, "Brakka"), opening.phone("Brakka")
    with (
        brakka.listen() as own,
        opening.phone("Fen").listen() as other,
        opening.phone("Table screen").listen() as screen,
    ):
        assert brakka.do(damage, amount="2+2")["saved"]
        own.until("banner", "<b>26</b>")
        other.until("log", "30 → 26")
        screen.until("party", "<b>26</b>")
        send(library, damage.given(amount=Amount(number=5)))
        own.until("banner", "<b>21</b>")


def test_a_sheet_is_drawn_again_only_for_a_step_that_can_change_it(opened, monkeypatch):
    def draw(reader, viewer, seat, drawn):
        names.append(seat.name)
        return sheet_sections(reader, viewer, seat, drawn)

    names = []
    sheet_sections = sections.sheet_sections
    monkeypatch.setattr(sections, "sheet_sections", draw)
    opening = opened()
    damage = wound(opening.table, "Brakka")
    brakka = opening.phone("Brakka")
    fen = opening.phone("Fen")
    fen.ask()
    brakka.do(damage, amount="4")
    assert "30 → 26" in fen.ask().text
    assert names == ["Fen"]
    brakka.do(Command.of(die, opening.table["Brakka"], "A fall"))
    fen.ask()
    assert names == ["Fen", "Fen"]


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
    need = phone.do(damage, amount="2d6", throws=[])["need"]
    assert (need["count"], need["sides"]) == (2, 6)
    assert "can't show 9" in phone.do(damage, amount="2d6", throws=["9 1"])["message"]
    phone.do(damage, amount="2d6", throws=["3 4"])
    assert opening.table["Brakka"].hp == 23


def test_a_repeated_request_counts_once_even_across_a_restart(opened):
    opening = opened()
    damage, phone = wound(opening.table, "Brakka"), opening.phone("Brakka")
    action = {"id": new_id(), "amount": "3"}
    first = phone.do(damage, **action)
    assert phone.do(damage, **action) == first
    opening.server.stop()
    opening.start(opening.server.port)
    assert phone.do(damage, **action) == phone.do(id=action["id"], check=True) == first
    assert ("30 → 27" in first["label"], opening.table["Brakka"].hp) == (True, 27)


def test_a_request_that_was_given_up_on_never_lands(opened):
    opening = opened()
    damage, phone, id = wound(opening.table, "Brakka"), opening.phone("Brakka"), new_id()
    assert not phone.do(id=id, check=True)["saved"]
    assert not phone.do(damage, id=id, amount="3")["saved"]
    assert opening.table["Brakka"].hp == 30


def test_undo_takes_back_play_and_leaves_writing_and_redo_brings_it_back(opened):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    phone.do(wound(table, "Brakka"), amount="3")
    phone.write(table.id_of("Brakka"), "", "One.\n\nTwo.\n\nThree.")
    phone.do(history="undo")
    assert (table["Brakka"].hp, table["Brakka"].notes) == (30, "One.\n\nTwo.\n\nThree.")
    phone.do(history="redo")
    assert table["Brakka"].hp == 27


def test_notes_keep_what_the_gm_wrote_meanwhile(opened):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    table.set("Brakka", notes="First.\n\nFrom the GM.")
    answer = phone.write(table.id_of("Brakka"), "First.", "Mine.\n\nFirst.")
    assert answer["text"]["text"] == table["Brakka"].notes == "Mine.\n\nFirst.\n\nFrom the GM."


def test_a_page_edited_in_two_places_or_removed_meanwhile_loses_nothing(opened, library):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    id = table.id_of("Brakka")
    phone.write(id, "", "Salt", page="p")
    send(library, Command.of(notebook.write_page, id, "p", "Salt and iron"))
    assert phone.write(id, "Salt", "Salt burns", page="p")["text"] == {
        "name": "New page",
        "text": "Salt and iron\nSalt burns",
    }
    send(library, Command.of(notebook.remove_page, id, "p"))
    phone.write(id, "Salt burns", "Salt burns them", page="p")
    assert [page.notes for page in table["Brakka"].notebook] == ["Salt burns them"]


def test_typing_on_after_a_link_doubles_nothing(opened):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    phone.write(table.id_of("Brakka"), "", "Ask [[fen]]", page="p")
    answer = phone.write(table.id_of("Brakka"), "Ask [[fen]]", "Ask [[fen]] why", page="p")
    assert answer["text"]["text"] == "Ask [[Fen]] why"


def test_the_taker_of_a_gift_gets_its_warning(opened):
    opening = opened()
    table = opening.table
    table.set("Fen", items=(), silver=0)
    table.set("Brakka", items=(Item(id="anvil", name="Anvil", slots=20),))
    give = Command.of(inventory.give, table.id_of("Brakka"), "anvil", table.id_of("Fen"))
    assert opening.phone("Brakka").do(give)["mood"] == "muted"
    with opening.phone("Fen").listen() as events:
        events.until("log", "ncumbered")


def test_a_page_follows_a_change_that_is_not_its_characters(opened, library):
    opening = opened()
    table, phone = opening.table, opening.phone("Brakka")
    phone.write(table.id_of("Brakka"), "", "Ask [[Fen]]", page="p")
    with phone.listen() as events:
        events.until("notebook", ">Fen</button>")
        table.set("Fen", name="Fenwick")
        events.until("notebook", ">Fenwick</button>")


def test_the_log_goes_back_past_its_first_page(opened, library):
    opening = opened()
    phone, id = opening.phone("Brakka"), opening.table.id_of("Brakka")
    for sides in range(101, 126):
        send(library, Command.of(roll_dice, id, read_amount(f"d{sides}")), "1")
    page = phone.ask().text
    (older,) = (key for key in attributes(page, "data-open") if key.startswith("log:"))
    earlier = phone.open(older)["html"]
    assert ("d106" in page, "d105" in page) == (True, False)
    assert ("d106" in earlier, "d105" in earlier, "d101" in earlier) == (False, True, True)


def test_a_player_sets_a_portrait_and_takes_their_pdf_home(opened):
    opening = opened()
    phone = opening.phone("Brakka")
    phone.write(opening.table.id_of("Brakka"), "", "The reeve lies", page="p")
    assert json.loads(phone.ask("portrait", picture()).data)["saved"]
    key = opening.table["Brakka"].portrait
    assert opening.phone("Table screen").ask(f"portrait/{key}").data.startswith(b"\xff\xd8")
    pdf = phone.ask("sheet.pdf")
    front, *others = read(pdf.data)
    assert "The reeve lies" in words(others)
    assert "Content-Security-Policy" not in pdf.headers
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
    phone.do(history="undo")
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

    direct = "Microsoft Wi-Fi Direct Virtual Adapter"
    for name in "docker0", "bridge100", "waydroid0", "ztabcdef12", "ZeroTier One", direct:
        assert listed(**{name: "192.168.2.1"}, wlan0="10.0.0.5")[0] == "10.0.0.5"
    assert listed(en0="192.0.0.2") == [LOOPBACK]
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
            assert seat["name"] in Phone(links["join"]).ask().text
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0


def test_an_onlooker_is_sent_a_tap_first_and_the_player_all_of_it_at_once(opened):
    opening = opened()
    damage = wound(opening.table, "Brakka")
    brakka, fen = opening.phone("Brakka"), opening.phone("Fen")
    with brakka.listen() as own, fen.listen() as onlooker:
        own.until("banner", "30")
        onlooker.until("banner", "Fen")
        brakka.do(damage, amount="7")
        own.until("log", "23")
        assert {"log", "banner"} <= own.news.keys()
        onlooker.until("log", "23")
        fen.do(Command.of(roll_dice, opening.table["Fen"], read_amount("d6")))
        onlooker.until("history", "d6")
        own.until("log", "d6")


def test_a_notebook_s_picture_is_kept_as_large_as_a_note_s_and_a_portrait_is_not(opened):
    opening = opened()
    phone = opening.phone("Brakka")
    phone.write(opening.table.id_of("Brakka"), "", "The way in", page="p")
    sketch = BytesIO()
    Image.new("RGB", (1600, 800), "white").save(sketch, "PNG")
    for address in ("portrait?page=p", "portrait"):
        assert json.loads(phone.ask(address, sketch.getvalue()).data)["saved"]
    brakka = opening.table["Brakka"]
    key = brakka.notebook[0].portrait
    replies = (
        phone.ask(f"portrait/{one}") for one in (f"{key}?whole", key, f"{brakka.portrait}?whole")
    )
    assert [Image.open(BytesIO(one.data)).width for one in replies] == [1600, 640, 640]
