"""The Prep tab and its live pages, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from bedroll.core.adventures.folder import own_adventure
from bedroll.core.campaign import plans
from bedroll.core.campaign.handouts import handouts
from bedroll.gui.campaign.live_part import LivePart

from support.campaign import BARROWS, BRIGAND
from support.window import drop, settle

CRYPT = """## 1. Stair
> A bell sounds.

2d4 drowned men wait here. See [[#2. Ossuary]] and [[Old Tam]].

**Drowned Man:** 6 HP, 1 Armor, hook (d6)

## 2. Ossuary
| d4 | What comes |
|---|---|
| 1-3 | 4 Drowned Men |
| 4 | Silence |
"""
ROOMS = "".join(f"## Room {number}\n\n{'Bare stone. ' * 40}\n\n" for number in range(1, 201))
LONG = ROOMS.replace("## Room 150\n", "## Room 150\nA zither lies here.\n")


@pytest.fixture
def table(gm, player):
    player.window.resize(1366, 768)
    return gm.sit(BARROWS)


def open_note(player, table, text, name="Crypt", **fields):
    note = table.add("note", name=name, notes=text, gm_only=True, **fields)
    player.click("Prep")
    player.pick("Prep list", name)
    return note


def point_at(player, words):
    """The part that shows these words within the page's view, and where. None if none does."""
    for part in player.visible(LivePart):
        cursor = part.document().find(words)
        cursor.setPosition(max(0, cursor.position() - 1))
        point = part.cursorRect(cursor).center()
        if not cursor.isNull() and part.parentWidget().rect().contains(part.mapToParent(point)):
            return part, point
    return None


def click_on(player, words):
    part, point = point_at(player, words)
    QTest.mouseClick(part.viewport(), Qt.MouseButton.LeftButton, pos=point)
    settle()


def listed(player):
    return [item.title for item in player.find("Prep list").items]


@pytest.mark.parametrize(
    ("game", "key", "room", "foe"),
    [
        (BARROWS, "The Barrow", "2. The Hall", "Grave robber"),
        (BRIGAND, "The Ford by Night", "4. The Winch", "Toll thug"),
    ],
)
def test_from_dropping_a_folder_to_its_first_fight_is_three_clicks(
    gm, player, game, key, room, foe
):
    player.window.resize(1366, 768)
    table = gm.sit(game)
    player.clicks = 0
    drop(player, own_adventure(game))
    player.pick("Prep list", key)
    player.pick("Outline", room)
    (button,) = player.find_all(f"Add {foe} ×3 to the fight")
    assert not button.visibleRegion().isEmpty()
    player.click(button)
    assert player.clicks == 3 and len(table.fight.foes) == 3
    assert player.find_all("End fight") and point_at(player, room)


def test_clicked_dice_join_the_fight_and_the_note_stays_beside_it(table, player):
    open_note(player, table, CRYPT)
    player.click("My own dice")
    click_on(player, "2d4")
    player.dice("1 2")
    assert player.find("Rolled").text() == "2d4 (3) drowned men wait here"
    assert table.library.journal(limit=1)[0].secret
    player.click("Add Drowned Man ×3 to the fight")
    beside = player.find("The note beside")
    foe = player.find("Drowned Man 1", QAbstractButton)
    assert foe.mapToGlobal(foe.rect().topRight()).x() < beside.mapToGlobal(beside.pos()).x()
    player.click("Add Drowned Man to the fight", within=beside)
    assert len(table.fight.foes) == 4 and player.find_all("End fight")
    player.click("Party")
    player.click("Seen: 1. Stair")
    player.click("Close the note")
    assert not player.find_all("The note beside") and len(table.progress.seen) == 1


def test_a_rolled_result_joins_the_fight_from_a_page_and_from_a_table(table, player):
    open_note(player, table, CRYPT)
    player.click("My own dice")
    player.click("Roll on 2. Ossuary")
    player.dice("2")
    player.click("Add Drowned Man ×4 to the fight")
    player.click("Prep")
    player.click("New roll table")
    player.type("Results", "2 drowned men from the [[Crypt]]\nRain", enter=False)
    player.click("Roll in secret")
    player.dice("1")
    assert "[[" not in player.find("Rolled").text() and player.find_all("Crypt", QAbstractButton)
    player.click("Add Drowned Man ×2 to the fight")
    assert len(table.fight.foes) == 6 and player.find_all("End fight")


def test_a_quotation_or_any_paragraph_is_shown_and_taken_back(table, player):
    open_note(player, table, CRYPT)
    player.click("Show the players")
    part, point = point_at(player, "wait here")
    player.right_click(part.viewport(), point)
    player.click("Show the players this passage")
    assert [one.text[:8] for one in handouts(table)] == ["2d4 drow", "A bell s"]
    player.click("2 passages shown")
    player.click("Take it all back")
    assert handouts(table) == [] and player.unnamed() == []


def test_a_link_to_a_missing_note_makes_it_while_reading(table, player):
    open_note(player, table, CRYPT)
    click_on(player, "Old Tam")
    QTest.keyClicks(player.window.focusWidget(), "A ferryman")
    player.pick("Prep list", "Crypt")
    assert table.readable(table.listed("note"))[1].notes == "A ferryman"


def test_a_long_note_sets_only_what_is_in_view_and_keeps_its_place(table, player):
    open_note(player, table, LONG)
    assert len(player.window.findChildren(LivePart)) <= 3
    player.pick("Outline", "Room 120")
    player.click("Seen: Room 120")
    assert point_at(player, "Room 120") and not point_at(player, "Room 119")
    bar = player.find("Page").verticalScrollBar()
    bar.setValue(bar.value() - 160)
    assert point_at(player, "Room 119")
    bar.setValue(bar.maximum())
    assert point_at(player, "Room 200")
    player.pick("Outline", "Room 50")
    player.click("Edit")
    assert player.find("Shared notes").textCursor().block().text() == "## Room 50"


@pytest.mark.parametrize("box", ["Search the prep", "Search the journal", "Ctrl+K"])
@pytest.mark.parametrize("kind", ["note", "plan"])
def test_every_search_lands_on_its_match(table, player, box, kind):
    table.add(kind, name="Tomb", notes=LONG)
    if box == "Ctrl+K":
        player.press(box)
        player.type("A character, an action or a rule", "zither")
    else:
        player.click(box.split()[-1].capitalize())
        player.type(box, "zither", enter=False)
    part, _ = point_at(player, "zither")
    assert [one.cursor.selectedText() for one in part.extraSelections()] == ["zither"]


def test_a_folder_dropped_on_a_page_s_text_comes_in(table, player):
    open_note(player, table, CRYPT)
    drop(player, own_adventure(BARROWS), on=player.find("Text of the page"))
    assert "The Barrow" in listed(player)


def test_tab_brings_a_button_below_the_fold_into_view(table, player):
    open_note(player, table, "## Top\n" + "Line\n\n" * 60 + "## Bottom")
    player.find("Seen: Top").setFocus()
    player.press("Tab")
    assert player.find("Seen: Bottom").hasFocus() and point_at(player, "Bottom")


def test_notes_are_in_folders_that_open_and_close(table, player):
    table.add("note", name="Tam", folder="Bell/People")
    open_note(player, table, "Wet.", folder="Bell")
    assert listed(player)[:4] == ["Bell", "Crypt", "People", "Tam"]
    player.pick("Prep list", "People")
    player.click("New note")
    assert listed(player)[:5] == ["Bell", "Crypt", "New note", "People", "The packs’ tables"]
    player.type("Folder", "Bell/Places")
    assert listed(player)[:5] == ["Bell", "Crypt", "People", "Places", "New note"]


@pytest.mark.parametrize(("game", "name"), [(BARROWS, "Name"), (BRIGAND, "Item name")])
def test_an_encounter_moves_and_its_sword_is_written_found_and_sold(gm, player, game, name):
    table = gm.sit(game)
    table.do(plans.add_encounter)
    player.click("Prep")
    player.click("New encounter")
    player.type("An item of loot", "2d4 gems, 9 coins", enter=False)
    assert "Gems ×2d4" in player.text()
    player.type("An item of loot", "sword")
    player.click("Edit ")
    player.type(name, "Moonblade", enter=False)
    player.click("Done")
    gm.menu("this encounter", "Move up")
    assert listed(player)[1:3] == ["Encounter 2", "Encounter 1"]
    gm.menu("this encounter", "Move to a new plan")
    for button in ("Start it", "End fight", "Take all", "Party"):
        player.click(button)
    assert [one.name for one in table.campaign.items] == ["Moonblade"]
    gm.menu("the treasure", "Sell")
    player.type(f"{table.rules.items.money.capitalize()} for the lot", "80")
    assert (table.campaign.items, table.campaign.purse) == ((), 80)
