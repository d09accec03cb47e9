"""A GM prepares an evening and runs it in the window, with a restart in mid-fight.

Each secret holds the word HUSH.
"""

import pytest

from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.pdf.documents.campaign import chronicle_pdf, party_sheet
from bedroll.core.pdf.printout import Options
from bedroll.core.table.seats import Seats
from bedroll.gui.web.server import TableServer

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND
from support.library import answer, file_of
from support.printing import member_sheets, read, words
from support.table import LOOPBACK, Phone


def prepare(player, gm, known_foe):
    """Two of a foe from the bestiary, with one of the GM's own, and a fight that never comes."""
    money = gm.table.rules.items.money.capitalize()
    player.click("My own dice")
    player.click("Prep")
    player.click("Plan a session")
    player.type("Plan’s title", "HUSH night")
    player.type("Plan’s notes", "HUSH twist", enter=False)
    player.click("New encounter")
    player.type("Encounter’s name", "HUSH ambush")
    gm.add_foes(known_foe, 5, "0", 2)
    gm.add_foes("HUSH spy", 3)
    player.type("Tactics", "HUSH tactics", enter=False)
    player.type("An item of loot", "Ruby")
    player.type(f"{money} in the loot", 40)
    player.click("New encounter")
    player.type("Encounter’s name", "HUSH second")
    player.click("Bestiary")
    player.click("Add to the encounter")
    player.type("An item of loot", "HUSH crown")
    player.click("In HUSH night")


def begin(player, gm, known_foe):
    player.click("Start this session")
    player.press("Return")
    player.click("Fight")
    player.click("Start: HUSH ambush")
    for number in (1, 2):
        gm.menu(f"{known_foe} {number}", "Reveal")
    assert player.find("The fight’s notes").text() == "HUSH tactics"


def finish(player, gm, known_foe):
    gm.menu(f"{known_foe} 2", "Yields")
    gm.menu("HUSH spy", "Flees")
    seen = players_see(gm.table)
    assert "hush" not in seen.lower() and f"{known_foe} 2" in seen
    player.click("End fight")
    player.click("Take all")
    fight, loot = gm.recap("Session 1")
    assert f"HUSH ambush. Fought {known_foe} ×2 and HUSH spy: 1 down, 1 fled, 1 yielded" in fight
    assert "40" in loot and "Ruby" in loot
    seen = players_see(gm.table)
    assert "hush" not in seen.lower() and "1 fled" in seen
    return [item.name for item in gm.table.campaign.items]


def players_see(table):
    """The players' file, the printouts, every seat's page and the table screen."""
    library, id = table.library, table.id
    printouts = (
        make(library, id, Options(journal=True))
        for make in (party_sheet, member_sheets, chronicle_pdf)
    )
    seen = [words(read(one.data)) for one in printouts]
    seen += [markdown(chronicle(library, id)), file_of(library, id, secrets=False).decode()]
    seats, server = Seats(library, id).listed(), TableServer(library.folder, id, LOOPBACK, 0)
    server.start()
    try:
        seen += [Phone(server.link(seat)).ask().text for seat in seats]
    finally:
        server.stop()
    return "\n".join(seen)


def test_brigand(player, gm):
    gm.sit(BRIGAND, [brigand("Sword", "Shield", hp=9), brigand(name="Wick")])
    player.window.resize(1366, 700)
    prepare(player, gm, "Bandit")
    begin(player, gm, "Bandit")
    player.click("Initiative")
    player.click("Osk is nearest")
    player.dice("2")
    before = player.clicks
    player.click("Osk")
    player.click("Roll Sword")
    player.dice("11246")
    player.click("Bandit 1")
    assert player.clicks - before == 3
    player.restart()

    assert "Down" in gm.row("Bandit 1") and "Round 1" in player.text()
    assert player.find("The fight’s notes").text() == "HUSH tactics"
    player.click("Foes’ turn")
    player.click("HUSH spy")
    player.click("Roll Hands")
    player.dice("1346")
    player.click("Wick")
    assert gm.table["Wick"].hp < 8
    assert len(finish(player, gm, "Bandit")) > 1, "the bandits’ gear is among the spoils"


def test_beasts_and_barrows(player, gm):
    gm.sit(BARROWS, [hero("Long sword", name="Brakka"), hero(name="Fen")])
    player.window.resize(1366, 700)
    prepare(player, gm, "Grave robber")
    begin(player, gm, "Grave robber")
    before = player.clicks
    player.click("Brakka")
    player.click("Attack with Long sword")
    player.dice("4 4")
    player.click("Grave robber 1")
    player.dice("6")
    assert player.clicks - before == 3
    player.restart()

    assert "Down" in gm.row("Grave robber 1")
    assert player.find("The fight’s notes").text() == "HUSH tactics"
    player.click("Strike back with HUSH spy")
    player.dice("2")
    assert gm.table["Brakka"].hp == 4
    assert "Ruby" in finish(player, gm, "Grave robber")


@pytest.mark.parametrize("game_id", [BARROWS, BRIGAND])
def test_the_run_sheet_prints_from_the_plan(player, gm, qtbot, tmp_path, game_id):
    gm.sit(game_id)
    prepare(player, gm, "Brute")
    player.click("Run sheet")
    qtbot.waitUntil(lambda: not player.front.worker.busy, timeout=30_000)
    player.click("Save as PDF")
    answer(player, tmp_path / "run.pdf")
    paper = words(read((tmp_path / "run.pdf").read_bytes()))
    assert all(f"HUSH {word}" in paper for word in ("twist", "tactics", "spy", "crown"))
