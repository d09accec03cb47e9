"""The campaign page, one habit at a time."""

import re
from functools import partial

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import fights, sessions, treasure
from bedroll.core.campaign.reader import quietly
from bedroll.core.commands.characters import die
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.rules import derived
from bedroll.core.notes.links import link
from bedroll.core.storage import versions
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.lists import ItemList

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND, NAMES, character, seated
from support.library import answer, spoil
from support.printing import read, words
from support.window import settle

each_game = pytest.mark.parametrize("game_id", GAMES)


@each_game
def test_every_view_and_dialog_names_its_controls_and_fits_the_smallest_window(player, gm, game_id):
    table = gm.sit(game_id)
    table.set("Fen", name="Ser Bartholomew " * 18)
    table.do(sessions.start)
    table.do(fights.add_foes, "A foe of a very long name " * 10, 99_999, "9999", 3)
    table.add("goal", name="G" * 300, aim="quest")
    table.add("note", name="N" * 300)
    encounter = {"name": "E" * 300, "foes": table.fight.foes}
    for _ in range(2):
        table.add("plan", name="P" * 300, encounters=[encounter])
    table.change(die(table["Marta"].but(name="M" * 300), "d" * 300))
    player.document.changed.emit(None)
    player.window.resize(910, 480)

    def check():
        assert not player.unnamed()
        assert player.window.centralWidget().minimumSizeHint().width() <= 910
        assert not any(one.horizontalScrollBar().isVisible() for one in player.visible(QScrollArea))

    for dialog in ("Rest", "Award", "Add loot", "Hand over", "Split"):
        player.click(dialog)
        check()
        assert player.front.minimumSizeHint().height() <= 440
        player.press("Escape")
    for view in ("Party", "Fight", "Prep", "Journal"):
        player.click(view)
        check()
    for shelf, entry in (("Goals", "GG"), ("Sessions", "About")):
        player.click(shelf)
        player.pick("Entries", entry)
        check()
    player.click("Prep")
    player.pick("Prep list", "NN")
    for _ in ("Read", "Edit"):
        check()
        player.click("Edit" if player.find_all("Edit") else "Read")


def test_a_blow_is_previewed_and_its_ticks_go_once_it_lands(player, gm):
    table = gm.sit(BRIGAND, [brigand("Leather"), brigand(name="Wick")])
    player.click("Osk")
    player.type("Damage or healing", 5, enter=False)
    assert player.find("Osk").face.after == 5
    player.click("Damage")
    player.type("Damage or healing", 5)
    assert "Tick at least one" in player.text()
    assert (table["Osk"].hp, table["Wick"].hp) == (5, 8)
    player.click("Osk")
    player.type("Damage or healing", "lots")
    assert table["Osk"].hp == 5
    player.type("Damage or healing", " +2 ", enter=False)
    player.click("Heal")
    assert table["Osk"].hp == 7


def test_a_fight_by_keyboard_alone(player, gm):
    table = gm.sit(BARROWS, [hero()])

    def command(text):
        player.press("Ctrl+K")
        QTest.keyClicks(player.front.focusWidget(), text)
        player.press("Return")

    def tab_to(name):
        for _ in range(60):
            player.press("Tab")
            if player.window.focusWidget().accessibleName() == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    command("add a foe")
    QTest.keyClicks(player.window.focusWidget(), "Ogre")
    player.press("Tab")
    QTest.keyClicks(player.window.focusWidget(), "12")
    player.press("Return")
    for name in ("Ogre", "Tam"):
        tab_to(name)
        player.press("Space")
    command("dmg 4")
    assert (table.foe("Ogre").hp, table["Tam"].hp) == (8, 2)
    command("end fight")
    command("split 30")
    assert (table.fighting(), table["Tam"].silver) == (False, 30)


@each_game
def test_foes_are_kept_recalled_and_edited(player, gm, game_id):
    table = gm.sit(game_id)
    player.click("Fight")
    gm.add_foes("Wolf", 5, 1)
    player.click("End fight")
    player.type("Foe’s name", "wolf")
    player.click("Bestiary")
    player.type("How many", 2, enter=False)
    player.click("Add to the fight")
    assert [(foe.name, foe.hp) for foe in table.fight.foes] == [
        ("Wolf", 5),
        ("Wolf 2", 5),
        ("Wolf 3", 5),
    ]
    gm.menu("Wolf 2", "Edit")
    player.type("Armor", 3)
    gm.hit(4, "Wolf 2", "Wolf 3")
    assert [foe.hp for foe in table.fight.foes] == [5, 4, 2]
    gm.menu("Wolf 3", "Remove")
    assert len(table.fight.foes) == 2


def test_the_attacker_is_asked_where_there_is_a_choice(player, gm):
    table = gm.sit(BRIGAND, [brigand("Polearm")])
    player.click("My own dice")
    player.click("Fight")
    gm.add_foes("Knight", 20, "plate, shield")
    player.click("Roll Polearm")
    player.dice("122256")
    player.click("Break")
    player.click("Apply to Knight")
    player.click("5 − armor 8 = 0 damage; Shield breaks")
    assert [piece.broken for piece in table.foe("Knight").pieces] == [False, True]


def test_items_and_money_are_handed_over(player, gm):
    table = gm.sit(BARROWS, [hero("Long sword", name="Brakka", silver=20), hero(name="Fen")])
    gm.menu("Brakka", "Hand something over")
    player.pick("To", "Fen")
    player.pick("Things", "Long sword")
    player.click("Hand over the item")
    player.pick("To", "The treasure")
    player.type("Silver", 15)
    assert "Brakka holds 5s" in player.text()
    player.click("Done")
    assert ([one.name for one in table["Fen"].items], table.campaign.purse) == (["Long sword"], 15)
    player.click("Undo")
    assert (table["Brakka"].silver, table.campaign.purse) == (20, 0)


@each_game
def test_characters_join_leave_and_retire_and_share_the_house_rules(player, gm, game_id):
    player.add(character(game_id, "Wick"))
    table = gm.sit(game_id)
    reading = rulebook(game_id).switches[0].readings[1]
    gm.menu("this campaign", "House rules")
    player.click(reading.label)
    player.click("Done")
    player.click("Add to the party")
    player.click("Add from the library")
    player.pick("Who joins", "Wick")
    player.click("Add them")
    gm.menu("Fen", "Retire")
    gm.menu("Marta", "Leave")
    assert [one.name for one in table.party()] == ["Brakka", "Wick", "Ysolde"]
    assert {rulebook(game_id).switches[0].reading(one.rules) for one in table.party()} == {reading}
    player.click("Graveyard")
    gm.menu("this character", "Bring back into play")
    assert table["Fen"].status == "alive"


def test_typing_is_saved_to_the_note_that_it_was_typed_in(player, gm):
    table = gm.sit(BARROWS)
    player.click("Prep")
    for name in ("Hesk", "The vault"):
        player.click("New note")
        player.type("Title", name)
        player.type("Shared notes", f"About {name}", enter=False)
    player.click("All of it is GM only")
    player.type("GM’s notes", "Under the chapel", enter=False)
    player.pick("Prep list", "Hesk")
    notes = [(one.notes, one.gm_notes, one.gm_only) for one in table.readable(table.listed("note"))]
    assert notes == [("About Hesk", "", True), ("About The vault", "Under the chapel", False)]
    player.type("Search the prep", "chap", enter=False)
    found = player.find("Found in the prep")
    assert [(one.title, one.detail) for one in found.items] == [("The vault", "Under the chapel")]
    player.click("Delete this")
    assert found.items == []


def test_a_session_has_a_date_and_attendance_and_a_found_line_leads_to_it(player, gm):
    table = gm.sit(BRIGAND)
    player.click("Start a session")
    table.find("Ruby")
    player.click("Session notes")
    player.type("Date", "march 3rd 2026")
    player.type("Date", "3/4/2026")
    player.click("Attendance")
    player.pick("Characters", "Fen")
    player.click("Done")
    player.click("New game session")
    player.type("Search the journal", "ruby", enter=False)
    assert gm.entries() == ["Found Ruby"]
    assert (player.find("Title").text(), player.find("Date").text()) == ("Session 1", "3 Mar 2026")
    assert "Brakka, Marta and Ysolde" in player.text()


def test_true_names_show_only_when_asked_for(player, gm):
    gm.sit(BARROWS, [hero(true_name="Ashwen")])
    player.click("Journal")
    player.click("Goals")
    assert "Ashwen" not in player.text()
    player.click("Show secrets")
    assert "Tam: Ashwen" in player.text()
    player.click("Party")
    player.click("Journal")
    assert "Ashwen" not in player.text()


def test_two_campaigns_share_a_page_and_nothing_else(player, gm):
    first = gm.sit(BRIGAND)
    second = seated(player.library, BRIGAND, [brigand()], "Another road")
    second.do(fights.add_foes, "Ogre", 9)
    player.document.changed.emit(None)
    player.click("About the campaign")
    player.type("Shared notes", "Only the first", enter=False)
    player.open("Another road")
    assert "HP 9" in gm.row("Ogre")
    player.click("About the campaign")
    assert player.find("Shared notes").text() == ""
    assert (first.campaign.notes, second.campaign.notes) == ("Only the first", "")
    gm.menu("this campaign", "Delete the campaign")
    player.click("Undo")
    assert second.foe("Ogre").hp == 9


def test_an_unreadable_character_leaves_the_rest_in_play(player, gm):
    table = gm.sit(BRIGAND)
    spoil(player.library, table.id_of("Fen"))
    player.click("New day")
    assert "Can’t be read" in gm.row("Fen") and table.campaign.day == 2
    player.click("Fight")
    assert "HP" in gm.row("Marta")


def test_printing_and_markdown(player, gm, qtbot, tmp_path):
    gm.sit(BARROWS, [hero(true_name="Ashwen")])

    def saved():
        qtbot.waitUntil(lambda: not player.front.worker.busy, timeout=30_000)
        player.click("Save as PDF")
        answer(player, path := tmp_path / f"{player.clicks}.pdf")
        return words(read(path.read_bytes()))

    player.click("Print")
    assert "Ashwen" not in saved()
    player.click("The GM’s copy")
    assert "True Name Ashwen" in saved()
    player.click("Chronicle")
    assert "A chronicle of" in saved()
    player.click("Save as Markdown")
    answer(player, tmp_path / "tale.md")
    assert (tmp_path / "tale.md").read_text(encoding="utf-8").startswith("# The Long Road")
    player.click("Everyone’s sheets")
    player.click("Cards to cut out")
    sheets = saved()
    assert "Last Breath" in sheets and "Ashwen" not in sheets


def test_a_large_campaign_loads_only_what_is_in_sight(player, gm, monkeypatch):
    one = hero()
    table = seated(
        player.library, BARROWS, [one.but(id=f"h{n}", name=f"H{n:03}") for n in range(200)]
    )
    evening = table.new("session", name="Evening", began=0, played="2020-01-01")
    evenings = [quietly(evening.but(id=f"s{n}", began=n)) for n in range(500)]
    loot = [Change(table.campaign, f"Took coin {n}", "loot") for n in range(2_000)]
    player.library.commit(lambda: Step("Years", (*evenings, *loot)))
    player.document.changed.emit(None)
    player.open("The Long Road")
    player.quit()

    parsed, parse = [], versions.parse
    monkeypatch.setattr(versions, "parse", lambda *of: parsed.append(of) or parse(*of))
    player.start()
    for view in ("Fight", "Journal"):
        player.click(view)
    assert len(gm.entries()) == 15 + 1, "and About the campaign"
    player.click("Show more")
    assert len(gm.entries()) == 45 + 1
    player.click("Goals")
    player.type("Search the journal", "coin 1234", enter=False)
    assert gm.entries() == ["Took coin 1234"]
    assert len(parsed) <= 15
    player.click("Party")
    player.click("Everyone")
    player.type("Damage or healing", 1)
    player.click("Show more")
    settle()
    assert "HP 5 of 6" in gm.row("H039") and gm.table["H199"].hp == 5


def test_a_large_party_rests_whole_though_only_a_page_of_it_shows(player, gm):
    table = gm.sit(BARROWS, [hero("Cast", name=f"H{n:02}", casts_used=1) for n in range(14)])
    player.click("Rest")
    assert len(player.find_all("H", Check)) == 10
    player.click("Rest")
    assert not any(one.casts_used for one in table.party())
    player.click("Undo")
    player.click("Rest")
    player.click("Show more")
    player.click("H12 rests")
    player.click("Rest")
    assert [one.name for one in table.party() if one.casts_used] == ["H12"]


@each_game
def test_each_of_two_deaths_is_offered_its_replacement(player, gm, game_id):
    table = gm.sit(game_id)
    for name in ("Fen", "Marta"):
        table.set(name, player=f"{name}’s player")
        gm.menu(name, "Record a death")
        player.type("Cause of death", "a troll")
    for name in ("Marta", "Fen"):
        assert f"{name} has died" in player.text()
        player.click("Bring in a replacement")
    assert {"Fen’s player", "Marta’s player"} <= {one.player for one in table.party()}
    assert "has died" not in player.text()


def test_the_party_view_leads_to_open_goals_and_marks_a_secret_one(player, gm):
    table = gm.sit(BRIGAND)
    player.window.resize(1280, 720)
    table.add("goal", name="The crown", aim="quest")
    table.add("goal", name="The ford", aim="quest", status="done")
    table.add("goal", name="The traitor", aim="grudge", gm_only=True)
    player.document.changed.emit(None)
    goals = player.find("Open goals", ItemList)
    assert [one.title for one in goals.items] == ["The crown", "The traitor"]
    assert [one.icon for one in goals.items] == ["target", "lock"]
    player.pick(goals, "The crown")
    assert player.find("Title").text() == "The crown"


def test_on_the_smallest_screen_the_tray_comes_beside_the_party_once_it_is_needed(player, gm):
    gm.sit(BRIGAND)
    player.window.resize(910, 480)
    player.click("Fight")
    gm.add_foes("Guard", 5, count=6)

    def in_sight():
        names = ("Brakka", "Guard 1", "More rolls")
        return [not player.find(one, QAbstractButton).visibleRegion().isEmpty() for one in names]

    assert in_sight() == [True, True, False]
    player.click("Fen")
    assert in_sight() == [True, False, True]
    player.click("End fight")
    assert not player.find("Foe’s name").visibleRegion().isEmpty()


@each_game
def test_split_shares_out_the_treasure_that_is_there_and_does_not_find_it_again(
    player, gm, game_id
):
    table = gm.sit(game_id)
    table.do(treasure.find_money, table.id, 42)
    player.click("Split")
    player.press("Return")
    assert table.campaign.purse == 2
    player.click("Split")
    player.type("Amount", 41)
    assert table.campaign.purse == 3


def test_foes_of_one_long_name_can_be_told_apart(player, gm):
    gm.sit(BRIGAND, [brigand("Sword")])
    player.click("My own dice")
    player.click("Fight")
    gm.add_foes("Barrow wight of the ninth mound by the ford", 12, "chain, shield", 2)
    player.click("Roll Sword")
    player.dice("11246")
    assert [one.label[-11:] for one in player.find_all("Apply to")] == [
        "12 → 11",
        "12 → 11",
    ]
    rows = player.find_all("Barrow wight", QAbstractButton)
    assert rows[0].grab().toImage() != rows[1].grab().toImage()
    gm.menu(rows[0].accessibleName(), "Break Shield")
    assert "Armor 4" in rows[0].accessibleDescription()


def test_a_healing_rule_picked_at_one_members_rest_is_the_partys(player, gm):
    table = gm.sit(BRIGAND, [brigand("Sword")])
    player.open("Osk")
    player.click("Rest")
    player.click("A night heals all")
    assert table.campaign.rules == table["Osk"].rules
    assert table.campaign.rules.healing != "gm"


@each_game
def test_clicking_the_attacker_and_then_the_victim_damages_only_the_victim(player, gm, game_id):
    table = gm.sit(game_id)
    player.click("Fight")
    gm.add_foes("Brute", 9)
    before = table["Fen"].hp
    player.click("Fen")
    assert player.find("Who acts").text() == "Fen" and "Acts" in gm.row("Fen")
    player.click("Brute")
    player.type("Damage or healing", 2)
    assert (table["Fen"].hp, table.foe("Brute").hp) == (before, 7)


@each_game
def test_a_foe_s_name_completes_but_a_new_name_is_never_taken_for_a_known_one(player, gm, game_id):
    table = gm.sit(game_id)
    player.click("Fight")
    gm.add_foes("Quartz golem", 9, 2)
    player.type("Foe’s name", "quar")
    player.type("Foe’s name", "quartz g", enter=False)
    player.press("Down")
    assert player.find("Foe’s HP").text() == "9"
    gm.add_foes("Quartz", 3)
    found = [(foe.name, foe.hp) for foe in table.fight.foes]
    assert found == [("Quartz golem", 9), ("Quartz golem 2", 9), ("Quartz", 3)]
    player.type("Foe’s name", "Zzyx")
    assert "Type the HP of “Zzyx”" in player.text() and player.find("Foe’s name").text() == "Zzyx"


@each_game
def test_four_characters_and_eight_foes_fit_a_laptop_s_screen(player, gm, game_id):
    table = gm.sit(game_id)
    player.window.resize(1366, 700)
    player.click("Fight")
    gm.add_foes("Brute", 9, "1", 8)
    table.do(fights.edit_notes, "They hold the bank.")
    player.document.changed.emit(None)
    player.click("Fen")
    names = [*NAMES, *(foe.name for foe in table.fight.foes)]
    parts = [player.find(name, QAbstractButton) for name in names]
    for part in (*parts, player.find("Who acts"), player.find("The fight’s notes")):
        assert part.visibleRegion().boundingRect().height() == part.height(), part.accessibleName()


def test_an_award_offers_the_open_goal_and_its_row_offers_the_advance(player, gm):
    table = gm.sit(BRIGAND)
    goal = table.add("goal", name="The baron", aim="grudge", holders=(table.id_of("Fen"),))
    player.click("Award")
    player.pick("Open goal", "The baron")
    player.click("Award")
    assert table.record(goal.id).status == "done"
    assert [one.name for one in table.party() if one.unclaimed] == ["Fen"]
    player.click("1 advance to claim: Fen")
    assert player.front is not player.window
    player.press("Escape")
    assert not player.find("Fen", QAbstractButton).isChecked()


def test_new_loot_is_in_sight_however_long_the_treasure(player, gm):
    table = gm.sit(BARROWS)
    for number in range(30):
        table.find(f"Gem {number}")
        player.document.changed.emit(None)
    settle()
    things = player.find("Things in the treasure")
    assert things.viewport().rect().intersects(things.visualRect(things.model().index(29, 0)))


def test_a_replacement_made_in_the_wizard_joins_the_party(player, gm):
    table = gm.sit(BRIGAND)
    gm.menu("Fen", "Record a death")
    player.type("Cause of death", "a troll")
    player.click("Make one")
    while player.find_all("Next", QAbstractButton):
        player.click("Choose for me")
        player.click("Next")
    player.click("Choose for me")
    player.click("Finish")
    assert table.party_size() == 4 and player.state.campaign == table.id


def test_a_replacement_copied_from_paper_joins_the_party(player, gm):
    table = gm.sit(BRIGAND)
    gm.menu("Fen", "Record a death")
    player.type("Cause of death", "a troll")
    player.click("Make one")
    player.click("Copy from paper")
    player.type("Name", "Oda", enter=False)
    player.click("Make the character")
    assert (player.state.name, player.state.campaign) == ("Oda", table.id)


def test_a_brigand_campaign_speaks_of_nothing_that_its_game_lacks(player, gm):
    gm.sit(BRIGAND).do(sessions.start)
    said = []
    for view in ("Party", "Fight", "Prep", "Journal"):
        player.click(view)
        said += [player.text(), *(one.toolTip() for one in player.visible())]
    for entry in ("Print the chronicle", "Export"):
        gm.menu("this campaign", entry)
        said += [player.text(), *(one.toolTip() for one in player.visible())]
        player.press("Escape")
    assert not re.findall("True Name|bargain|level", " ".join(said))


def test_last_time_reads_a_link_as_its_title_unless_that_is_hidden(player, gm):
    table = gm.sit(BRIGAND)
    table.do(sessions.start)
    known, hidden = table.add("note", name="Hesk"), table.add("note", name="HUSH", gm_only=True)
    session = table.record(table.sessions()[0].id)
    table.store(session.but(notes=f"We met **{link(known)}** and {link(hidden)}."))
    player.document.changed.emit(None)
    assert "We met Hesk and (unknown)." in player.text()


def test_a_phone_s_roll_neither_interrupts_the_gm_nor_lands_by_a_stray_click(player, gm):
    table = gm.sit(BRIGAND, [brigand("Sword"), brigand(name="Wick")])
    player.click("Fight")
    gm.add_foes("Brute", 20, count=2)

    def phone_rolls():
        osk = table["Osk"]
        roll = Command.of(rolls.attack, osk, derived.attacks(osk)[0].key)
        step = partial(step_for, player.library, roll, TypedDice("1 2 2 4 6"))
        player.library.commit(step, actor="seat")
        player.document.changed.emit(None)
        settle()

    player.click("Brute 2")
    phone_rolls()
    assert player.find("Who acts").text() == "Brute 2" and player.find("Brute 2").isChecked()
    player.click("Osk rolled")
    player.click("Brute 1")
    hurt = table.foe("Brute 1").hp
    assert hurt < 20
    phone_rolls()
    player.click("Brute 1")
    assert table.foe("Brute 1").hp == hurt and player.find("Who acts").text() == "Brute 1"


def test_planned_money_takes_dice_and_keeps_what_cannot_be_read(player, gm):
    table = gm.sit(BARROWS)
    for button in ("My own dice", "Prep", "Plan a session", "New encounter"):
        player.click(button)
    player.type("Silver in the loot", "3d6x")
    assert player.find("Silver in the loot").text() == "3d6x"
    player.type("Silver in the loot", "3d6x10")
    assert player.find("Silver in the loot").text() == "3d6 × 10"
    player.click("Start it")
    player.dice("9")
    assert table.fight.purse == 90
    assert player.window.focusWidget().accessibleName() == "Damage or healing"


def test_the_focus_goes_to_the_amount_when_a_row_s_button_is_used_up(player, gm):
    gm.sit(BRIGAND, [brigand("Shield")])
    player.click("Fight")
    gm.hit(5, "Osk")
    player.click("Break the shield instead")
    assert player.window.focusWidget().accessibleName() == "Damage or healing"


def test_the_graveyard_has_a_tab_only_while_someone_lies_in_it(player, gm):
    gm.sit(BARROWS)
    assert not player.find_all("Graveyard")
    gm.menu("Fen", "Record a death")
    player.type("Cause of death", "a troll")
    player.click("Graveyard")
    player.click("Undo")
    assert not player.find_all("Graveyard") and "HP" in gm.row("Fen")


def test_only_the_ticked_brigands_rest(player, gm):
    table = gm.sit(BRIGAND, [brigand(name=name).but(hp=1) for name in ("Osk", "Wick")])
    player.click("Rest")
    player.click("Tick none")
    player.click("Wick")
    player.type("HP that each regains", 2)
    assert (table["Osk"].hp, table["Wick"].hp, table.campaign.day) == (1, 3, 2)
