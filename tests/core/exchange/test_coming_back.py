"""A GM and a player both change a campaign, and the player's copy comes back."""

import json
from pathlib import Path

import pytest

from bedroll.core.audience import GM, TABLE, player
from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import party, sessions, treasure
from bedroll.core.character import NotebookPage
from bedroll.core.exchange import players_copy
from bedroll.core.exchange.bundle import ImportBundle, read_export
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.importing import import_bundle
from bedroll.core.exchange.review import review
from bedroll.core.games.barrows.items import Item

from support.laptops import Laptop
from support.library import (
    BNB,
    add,
    bundle_of,
    change,
    conflicts,
    delete,
    hand_over,
    names,
    picture,
    standings,
    take,
    tell,
)

CROWN = Item(id="crown", name="Crown")


def scroll(spell, **fields):
    return Item(name="Scroll", kind="scroll", spell=f"SECRET {spell}", **fields)


@pytest.fixture
def gm(library):
    gear = {"Brakka": (CROWN, scroll("fire", quantity=2)), "Fen": (scroll("ice"),), "Marta": ()}
    for name, items in gear.items():
        add(library, id=name, name=name, items=items, hp=5, silver=100, gm_notes="SECRET")
    library.commit(lambda: party.found(library, BNB, "Road", list(gear)))
    laptop = Laptop(library)
    add(library, laptop.reader.new("note", id="inn", name="Inn", notes="Warm", gm_notes="SECRET"))
    return laptop


@pytest.fixture
def home(gm, other):
    take(other, gm.file())
    return Laptop(other)


def test_the_changes_of_both_sides_are_all_there(gm, home):
    gm.do(treasure.find_item, "Marta", Item(name="Sword"))
    gm.set("Marta", hp=3)
    home.set("Marta", level=2, silver=90, notes="Bought boots")
    gm.takes(home)
    marta = gm["Marta"]
    assert (marta.hp, marta.level, marta.silver, marta.notes) == (3, 2, 90, "Bought boots")
    assert gm.holders_of("Sword") == ["Marta"]
    assert gm.takes(home) is None
    gm.library.undo()
    assert gm["Marta"].level == 1
    gm.takes(home)
    assert gm["Marta"] == marta


def test_what_the_gm_moved_is_not_doubled(gm, home):
    gm.do(hand_over, "Brakka", "Fen", [("crown", None)], 50)
    home.set("Brakka", notes="Rich")
    gm.takes(home)
    assert (gm.holders_of("Crown"), gm["Brakka"].notes) == (["Fen"], "Rich")
    assert (gm["Brakka"].silver, gm["Fen"].silver) == (50, 150)


@pytest.mark.parametrize(
    ("keep", "winner", "silver"),
    [("mine", "Fen", [0, 200, 100]), ("theirs", "Marta", [30, 100, 170])],
)
def test_what_both_sides_gave_away_goes_to_one(gm, home, keep, winner, silver):
    gm.do(hand_over, "Brakka", "Fen", [("crown", None)], 100)
    home.do(hand_over, "Brakka", "Marta", [("crown", None)], 70)
    ((label, sides),) = conflicts(gm.library, home.file()).items()
    assert (label, list(sides)) == ("Which of these happened?", ["mine", "theirs"])
    assert "Marta has 170 silver and one Crown." in sides["theirs"]
    gm.takes(home, keep=keep), home.takes(gm)
    for laptop in (gm, home):
        assert laptop.holders_of("Crown") == [winner]
        assert [one.silver for one in laptop.reader.party()] == silver
        handed = laptop.library.search(laptop.reader.id, "handed").lines
        assert [line.text.split()[-1] for line in handed] == [winner]


def test_a_purse_that_both_sides_emptied_pays_once(gm, home):
    gm.do(treasure.find_money, RolledDice(), gm.reader.id, Amount(number=60))
    home.takes(gm)
    gm.do(hand_over, gm.reader.id, "Fen", money=60)
    home.do(hand_over, gm.reader.id, "Marta", money=60)
    (label,) = conflicts(gm.library, home.file())
    assert "60 silver more than the treasure had" in label
    gm.takes(home, keep="theirs")
    assert [one.silver for one in gm.reader.party()] == [100, 100, 160]


@pytest.mark.parametrize("at_home", ["mine", "theirs"])
def test_crossing_files_never_lose_what_both_sides_gave_away(gm, home, at_home):
    gm.do(hand_over, "Brakka", "Fen", [("crown", None)])
    home.do(hand_over, "Brakka", "Marta", [("crown", None)])
    sent = gm.file()
    gm.takes(home, keep="mine")
    take(home.library, sent, keep=at_home)
    gm.takes(home, keep="mine")
    home.takes(gm)
    assert gm.holders_of("Crown") == home.holders_of("Crown") == ["Fen"]


def test_healing_on_both_sides_stops_at_the_maximum(gm, home):
    gm.set("Fen", hp=1, rolled_hp=6, abilities=())
    home.takes(gm)
    gm.set("Fen", hp=5), home.set("Fen", hp=6)
    gm.takes(home)
    assert gm["Fen"].hp == 6


def test_a_rule_that_only_the_merge_breaks_gets_a_warning(gm, home):
    gm.set("Fen", silver=30), home.set("Fen", silver=40)
    candidates = review(gm.library, bundle_of(home.file()))
    assert [one.warnings for one in candidates if one.warnings] == [["30s in debt."]]


@pytest.mark.parametrize("files", [[()], [("Brakka",), ("Fen",)], [("Fen",), ("Brakka",)]])
@pytest.mark.parametrize("count", [1, None])
def test_each_scroll_keeps_its_spell(gm, home, files, count):
    home.do(hand_over, "Brakka", "Fen", [(home["Brakka"].items[1].id, count)])
    for ids in files:
        take(gm.library, home.file(*ids), keep="theirs")
    assert gm.spells("Fen") == [("SECRET fire", count or 2), ("SECRET ice", 1)]
    assert gm.spells("Brakka") == ([("SECRET fire", 1)] if count else [])


@pytest.mark.parametrize("whole", [False, True])
def test_only_the_gm_changes_what_is_the_gms(gm, home, whole):
    before = {id: gm[id] for id in ("Fen", "inn", gm.reader.id)}
    home.set("Fen", gm_notes="Mine", items=(home["Fen"].items[0].but(identified=True),))
    home.set(gm.reader.id, rules=home.reader.campaign.rules.but(rest="heals"))
    delete(home.library, "inn")
    take(gm.library, home.file(secrets=whole), keep="theirs")
    assert {id: gm[id] for id in before} == before
    assert names(gm.library, "note") == ["Inn"]
    home.takes(gm)
    assert (names(home.library, "note"), home["Fen"].items[0].identified) == (["Inn"], False)


def test_a_scroll_that_the_gm_identifies_reaches_the_player(gm, home):
    gm.set("Fen", items=(gm["Fen"].items[0].but(identified=True),))
    home.takes(gm)
    assert home.spells("Fen") == [("SECRET ice", 1)]


def test_a_note_that_was_hidden_meanwhile_shows_both_texts_and_stays_hidden(gm, home):
    old = gm.file()
    gm.set("inn", gm_only=True, gm_notes="SECRET cult")
    home.set("inn", notes="Cold")
    (sides,) = conflicts(gm.library, home.file()).values()
    assert (sides["mine"], sides["theirs"]) == ("Warm", "Cold")
    gm.takes(home, keep="theirs")
    assert (gm["inn"].notes, gm["inn"].gm_only, gm["inn"].gm_notes) == ("Cold", True, "SECRET cult")
    home.takes(gm)
    take(home.library, old)
    assert names(home.library, "note") == []
    gm.set("inn", gm_only=False)
    home.takes(gm)
    assert names(home.library, "note") == ["Inn"]


@pytest.mark.parametrize("ids", [(), ("Fen",)])
def test_whom_the_gm_deleted_stays_in_the_bin(gm, home, ids):
    delete(gm.library, "Fen")
    home.set("Fen", notes="Still here")
    take(gm.library, home.file(*ids))
    assert (names(gm.library), gm["Fen"].notes) == (["Brakka", "Marta"], "Still here")


def test_an_undone_line_leaves_both_journals_and_a_redone_one_returns(gm, home):
    gm.do(treasure.find_money, RolledDice(), "Fen", Amount(number=5000))
    sent = gm.file()
    take(home.library, sent)
    gm.library.undo()
    home.takes(gm)
    assert (home.recap(), home["Fen"].silver) == ([], 100)
    gm.library.redo()
    home.takes(gm)
    assert (home.recap(), home["Fen"].silver) == (["Found 5,000s"], 5100)
    gm.library.undo()
    gm.do(treasure.find_money, RolledDice(), "Fen", Amount(number=500))
    gm.takes(home), home.takes(gm), take(home.library, sent)
    for laptop in (gm, home):
        assert (laptop.recap(), laptop["Fen"].silver) == (["Found 500s"], 600)


def test_refused_loot_leaves_both_journals_and_is_not_offered_again(gm, home):
    home.do(treasure.find_money, RolledDice(), "Fen", Amount(number=5000))
    gm.takes(home, choices={"Fen": "mine"})
    assert gm.takes(home) is None
    home.takes(gm), gm.takes(home)
    for laptop in (gm, home):
        assert (laptop.recap(), laptop["Fen"].silver) == ([], 100)
    home.library.undo()
    assert (home.recap(), home["Fen"].silver) == (["Found 5,000s"], 5100)


def test_untouched_older_records_ask_nothing(gm, home):
    for id in ("Brakka", "Fen", "Marta", "inn", gm.reader.id):
        gm.set(id, notes="Later")
    assert set(standings(gm.library, home.file()).values()) == {"older"}
    assert gm.takes(home) is None


def test_text_that_was_deleted_is_in_no_later_file(gm, home):
    home.set("Fen", notes="An embarrassment")
    gm.takes(home)
    gm.set("Fen", notes="")
    relayed = bundle_of(gm.file(secrets=True)).copies["Fen"].relayed
    assert relayed
    assert not any(b"embarrassment" in copy.json for copy in relayed)


def test_a_sheet_that_is_filled_in_further_is_not_counted_twice(gm):
    data = gm.file("Fen")
    gm.set("Fen", silver=130)
    for typed, silver in ((90, 120), (90, 120), (80, 110), (90, 110)):
        file = read_export(data, "sheet.pdf", bundle := ImportBundle(["sheet.pdf"]))
        copy = file.copies["Fen"]
        file.copies["Fen"] = copy._replace(record=copy.record.but(silver=typed), base=copy.record)
        asked = (one.key for found in review(gm.library, bundle) for one in found.questions)
        later = Choices(
            conflicts={key: "theirs" for key in asked if "/saving/" in key}, otherwise="mine"
        )
        import_bundle(gm.library, bundle, review(gm.library, bundle, later), later)
        assert gm["Fen"].silver == silver


def test_a_file_of_format_1_merges_where_its_base_is_known(library):
    data = (Path(__file__).parents[1] / "storage" / "samples" / "export-1.bedroll").read_bytes()
    take(library, data)
    raw = json.loads(data)
    entry = next(one for one in raw["records"] if "silver" in one["data"])
    id, silver = entry["data"]["id"], entry["data"]["silver"]
    change(library, id, silver=silver + 30)
    entry["data"]["silver"] -= 20
    entry["lineage"] = f"0123456789 {entry['lineage']}"
    take(library, json.dumps(raw).encode(), keep="mine")
    assert library.get(id).silver == silver + 10


def test_a_players_copy_knows_that_it_is_one_until_someone_takes_over(gm, home):
    library, id = home.library, home.reader.id
    assert players_copy.viewer(gm.library, gm["Fen"]) == GM
    assert players_copy.viewer(library, home["Fen"]) == TABLE
    library.commit(lambda: players_copy.play_as(library, id, "Fen"))
    assert players_copy.viewer(library, home["inn"]) == player("Fen")
    assert b"players_copy" not in home.file(secrets=True)
    library.commit(lambda: players_copy.take_over(library, id))
    assert players_copy.viewer(library, home["Fen"]) == GM


def test_loot_that_both_sides_recorded_is_told_once(gm, home):
    for laptop in (gm, home):
        laptop.do(treasure.find_money, RolledDice(), "Fen", Amount(number=50))
    gm.takes(home, keep="mine"), home.takes(gm), gm.takes(home)
    for laptop in (gm, home):
        assert (laptop.recap(), laptop["Fen"].silver) == (["Found 50s"], 150)


@pytest.mark.parametrize(("keep", "recap"), [("mine", []), ("theirs", ["Died: a fall"])])
def test_the_recap_tells_of_a_death_only_if_it_stands(gm, home, keep, recap):
    tell(home.library, "Fen", "Died: a fall", "death")
    home.set("Fen", status="dead", cause_of_death="a fall", gm_notes="x", player="Jo")
    gm.set("Fen", status="retired", player="Sam")
    gm.takes(home, keep=keep), home.takes(gm)
    assert gm.recap() == home.recap() == recap


def test_a_notebooks_pages_merge_and_bring_their_pictures(gm, home):
    page = NotebookPage(name="Map", portrait=home.library.add_portrait(picture()))
    home.set("Fen", notebook=(page,))
    gm.set("Fen", notebook=(NotebookPage(name="Debts"),))
    take(gm.library, home.file(secrets=True))
    assert [one.name for one in gm["Fen"].notebook] == ["Debts", "Map"]
    assert gm.library.portrait(gm["Fen"].notebook[1].portrait) == picture()


def test_a_player_hands_nothing_out_and_learns_no_foe(gm, home):
    gm.set("inn", foe="SECRET wight")
    assert b"SECRET" not in gm.file()
    home.set("inn", handout="note", on_screen=True, foe="Rat", notes="Cold")
    before = gm["inn"]
    take(gm.library, home.file(secrets=True))
    assert gm["inn"] == before.but(notes="Cold")


def test_links_are_shown_by_title_and_follow_a_second_copy(gm, home):
    home.set("Fen", notes="Slept at [[#inn|the sign]]")
    (fen,) = (one for one in review(gm.library, bundle_of(home.file())) if one.record.id == "Fen")
    assert fen.differences == ["Notes: none → Slept at [[Inn|the sign]]"]
    gm.takes(home, choices={gm.reader.id: "both"})
    (copy,) = gm.library.named("character", "Fen (imported)")
    (inn,) = gm.library.listed("note", campaign=copy.campaign)
    assert gm[copy.id].notes == f"Slept at [[#{inn.id}|the sign]]"


def test_someone_who_took_over_neither_replaces_nor_bins_a_secret_unasked(gm, home):
    home.library.commit(lambda: players_copy.take_over(home.library, home.reader.id))
    home.set("Fen", gm_notes="My plot")
    delete(home.library, "inn")
    (sides,) = conflicts(gm.library, home.file(secrets=True)).values()
    assert (sides["mine"], sides["theirs"]) == ("SECRET", "My plot")
    take(gm.library, home.file(secrets=True), keep="mine")
    assert (gm["Fen"].gm_notes, names(gm.library, "note")) == ("SECRET", ["Inn"])


def test_a_players_sessions_fights_and_deletions_never_reach_the_gm(gm, home):
    before = {entry.id: gm[entry.id] for entry in gm.library.listed(None)}
    home.do(sessions.start)
    add(home.library, home.reader.new("fight", status="on"))
    home.do(party.leave, "Fen")
    delete(home.library, "Marta")
    take(gm.library, home.file(secrets=True), keep="theirs")
    assert {entry.id: gm[entry.id] for entry in gm.library.listed(None)} == before


def test_a_player_cannot_send_back_a_refusal_of_what_the_gm_did(gm, home):
    gm.set("Fen", hp=1)
    with pytest.raises(Refused, match="can’t refuse the GM’s changes"):
        home.takes(gm, choices={"Fen": "mine"})


def test_leaving_the_campaign_gives_a_player_no_say_in_secrets(gm, home):
    home.do(party.leave, "Fen")
    home.set("Fen", gm_notes="Mine", silver=7)
    take(gm.library, home.file("Fen", secrets=True), keep="theirs")
    fen = gm["Fen"]
    assert (fen.gm_notes, fen.campaign, fen.silver) == ("SECRET", gm.reader.id, 7)


@pytest.mark.parametrize(("keep", "holder"), [("mine", "Brakka"), ("theirs", "Fen")])
def test_what_one_side_changed_and_the_other_gave_away_is_in_one_place(gm, home, keep, holder):
    gm.set("Brakka", items=(CROWN.but(place="stored"),))
    home.do(hand_over, "Brakka", "Fen", [("crown", None)])
    (label,) = conflicts(gm.library, home.file())
    assert label.startswith("Crown was changed here, and parted with in the other copy.")
    gm.takes(home, keep=keep)
    assert gm.holders_of("Crown") == [holder]
