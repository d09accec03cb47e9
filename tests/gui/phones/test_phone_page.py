"""One phone's page: what it keeps, what it sends once, and whether everyone can use it."""

import re
import zlib

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import handouts, party
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions import health
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.pack import BrigandPack

from support.barrows import EMBER, hero
from support.brigand import brigand
from support.campaign import BARROWS, character
from support.library import picture

MARKUP = "<img src=x onerror=alert(1)> & “Ælfwynn” " + "W" * 60

TOO_SMALL = """() => [...document.querySelectorAll("button, a, summary, .choice, .button")]
  .filter((one) => one.checkVisibility())
  .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
  .map((one) => one.outerHTML.slice(0, 80))"""
TOO_WIDE = """() => [...document.querySelectorAll("body, main, dialog")]
  .filter((one) => one.scrollWidth > 360).map((one) => one.tagName)"""
BYTES_LOADED = """async () => {
  await document.fonts.ready;
  const loaded = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return loaded.map((one) => [new URL(one.name).origin === origin, one.transferSize]);
}"""


@pytest.fixture
def tam(evening):
    evening.begin(hero("Dagger", name="Tam", rolled_hp=20), hero(name="Fen"))
    return evening.phone("Tam")


def test_half_typed_text_outlasts_a_reload_and_a_closed_form(evening, tam):
    tam.type("Damage or healing", "12")
    tam.tap("Add a condition")
    tam.type("Condition", "Hunted by")
    tam.tap("Close", "Notes")
    tam.context.set_offline(True)
    tam.is_live(False)
    tam.type("Notes", "Unsent")
    address = tam.page.url
    tam.page.goto("about:blank")
    tam.context.set_offline(False)
    tam.page.goto(address)
    expect(tam.control("Damage or healing", "textbox")).to_have_value("12")
    tam.tap("Add a condition")
    expect(tam.control("Condition", "textbox")).to_have_value("Hunted by")
    tam.tap("Add", "Add a condition")
    expect(tam.control("Condition", "textbox")).to_have_value("")
    evening.gm_sees("Hunted by")
    assert evening.table["Tam"].notes == "Unsent"


def test_news_from_the_table_leaves_the_field_that_is_being_typed_in(evening, tam):
    tam.type("Damage or healing", "1")
    evening.gm_hits("Tam", "2")
    tam.shows("leaves 17 HP", "#health")
    tam.page.keyboard.type("0")
    tam.tap("Damage")
    tam.shows("8/20", "#banner")


def test_a_purchase_on_credit_and_the_gms_blow_are_told_in_the_shop(evening, tam):
    tam.tap("Gear", "Shop")
    tam.choose("Knife")
    tam.tap("Buy")
    tam.shows("Bought Knife: 10s. Not enough silver", "#dialog")
    tam.tap("Close", "Shop")
    evening.gm_hits("Tam", "2")
    tam.shows("HP 20 → 18", "#dialog")


def test_dice_can_be_typed_on_a_number_pad(tam):
    tam.roll_by_hand()
    tam.type("Damage or healing", "2")
    for key, digit in ("Type d", "6"), ("Type plus", "1"):
        tam.tap(key)
        tam.page.keyboard.type(digit)
    tam.shows("At most: 13 damage", "#health")
    tam.tap("Damage")
    tam.type("Or their total", "13")
    tam.tap("Use these")
    tam.shows("can't add up to 13", "#dice")
    tam.tap("Rolled 6", "Take back the last die")
    tam.dice("12")
    tam.shows("16/20", "#banner")


def test_a_roll_of_any_dice_shows_its_total(tam):
    tam.roll_by_hand()
    tam.tap("More", "Roll any dice")
    tam.type("Dice", "d100+1")
    tam.tap("Roll")
    tam.type("Total", "57")
    tam.tap("Use these")
    tam.shows("= 58", "#message")


def test_a_refusal_stays_in_its_form_and_a_blank_with_a_default_is_taken(evening):
    evening.begin(brigand(name="Osk"))
    osk = evening.phone("Osk")
    osk.tap("Rest")
    osk.type("HP from the GM", "1.5")
    osk.tap("Rest")
    osk.shows("not a whole number", "#dialog")
    osk.type("HP from the GM", "")
    osk.tap("Rest")
    expect(osk.page.locator("#dialog")).to_be_hidden()


def test_a_handout_arrives_and_leaves_the_gms_part_behind(evening, tam):
    table = evening.table
    table.add(
        "note", id="n", name="Letter", notes="At **dusk** <i>", gm_notes="SECRET", gm_only=True
    )
    evening.gm.document.send(Command.of(handouts.reveal, table.id, "n"))
    tam.shows("Letter", "#message")
    tam.tap("Notes")
    tam.shows("At dusk <i>", "#handouts")
    assert "SECRET" not in tam.page.content()


def test_the_notebook_has_links_and_pictures(evening, tam):
    key = evening.table.library.add_portrait(picture())
    evening.table.add("note", name="The Inn", notes="Run by **Mab**", portrait=key, gm_only=False)
    tam.tap("Notes", "New page")
    tam.type("Title", "Debts")
    tam.type("Text", "| Owed |\n|--:|\n| 5s <i> |\n\n[[Salt]] at ")
    tam.page.get_by_label("Link to").select_option("The Inn")
    tam.tap("Done")
    tam.shows("Salt at The Inn", "#notebook")
    expect(tam.page.get_by_role("cell", name="5s <i>")).to_have_css(
        "text-align", re.compile("right")
    )
    tam.tap("The Inn")
    tam.shows("Run by Mab", "#dialog")
    expect(tam.page.locator("#dialog img")).not_to_have_js_property("naturalWidth", 0)
    tam.tap("Close", "Salt")
    tam.type("Text", "See [[debts]]")
    tam.tap("Done")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture("green")}
    tam.page.get_by_label("Picture for Salt").set_input_files(file)
    expect(tam.page.locator("#notebook img")).not_to_have_js_property("naturalWidth", 0)
    tam.press(tam.page.locator("summary", has_text="Debts"))
    tam.tap("Debts")
    expect(tam.control("Write in Debts")).to_be_visible()
    assert [one.name for one in evening.table["Tam"].notebook] == ["Debts", "Salt"]


def test_a_title_stays_as_it_is_typed_while_it_saves(evening, tam):
    tam.tap("Notes", "New page")
    for keys in "Debts ", "to pay":
        tam.page.keyboard.type(keys)
        tam.shows("Saved", "#page-state")
    assert evening.table["Tam"].notebook[0].name == "Debts to pay"
    tam.type("Title", "")
    tam.shows("Saved", "#page-state")
    tam.page.keyboard.type("Owed\nFive")
    tam.shows("Saved", "#page-state")
    (page,) = evening.table["Tam"].notebook
    assert (page.name, page.notes) == ("Owed", "Five")


def test_what_is_typed_for_a_pet_replaces_what_was_there(evening, tam):
    tam.tap("More", "Add a pet")
    for field, keys in ("Name", "Soot"), ("Maximum HP", "8"):
        tam.control(field, "textbox").tap(position={"x": 5, "y": 20})
        tam.page.keyboard.type(keys)
    tam.tap("Add")
    (pet,) = evening.table["Tam"].companions
    assert (pet.name, pet.hp, pet.max_hp) == ("Soot", 8, 8)


def test_spells_are_picked_written_and_edited(evening):
    evening.begin(hero("Cast", name="Tam", level=3))
    tam = evening.phone("Tam")
    tam.tap("Choose more spells")
    first = tam.front.locator("[name=known] input[type=checkbox]").first
    expect(first).to_be_in_viewport()
    tam.press(first)
    tam.type("New spell", "Hex")
    tam.tap("Add", "Done", "Sheet", "More for Hex", "Edit…")
    tam.type("Effect", "Milk sours.")
    tam.tap("Done")
    expect(tam.page.locator("#dialog")).to_be_hidden()
    _, written = evening.table["Tam"].spells
    assert (written.name, written.text) == ("Hex", "Milk sours.")


def test_a_thiefs_switches_for_the_next_roll_fit_one_line(evening):
    evening.begin(hero("Backstab", "Dagger", name="Tam"))
    tam = evening.phone("Tam")
    tam.tap("Disadvantage")
    tam.page.evaluate("document.fonts.ready")
    chips = tam.page.locator(".next-roll button").all()
    assert len(chips) == 5 and len({one.bounding_box()["y"] for one in chips}) == 1


def test_the_keyboards_go_neither_heals_nor_harms(evening, tam):
    tam.type("Damage or healing", "3")
    tam.page.keyboard.press("Enter")
    tam.tap("Roll Strength")
    assert evening.table["Tam"].hp == 20


def test_a_minus_harms_and_a_plus_heals_whichever_button_is_tapped(evening, tam):
    tam.type("Damage or healing", "-3")
    tam.shows("leaves 17 HP", "#health")
    tam.tap("Heal")
    assert evening.table["Tam"].hp == 17
    evening.table.set("Tam", companions=[Companion(name="Rex", pet=True, hp=2, max_hp=9)])
    tam.tap("Sheet")
    tam.type("Damage or healing for Rex", "+3")
    tam.tap("Damage Rex")
    assert evening.table["Tam"].companions[0].hp == 5


def test_the_back_gesture_leaves_a_dialog_and_not_the_sheet(tam):
    tam.tap("Gear", "More for Dagger", "Sell")
    tam.page.go_back()
    tam.shows("Drop", "#dialog")
    tam.page.go_back()
    expect(tam.page.locator("#dialog")).to_be_hidden()
    tam.shows("Tam", "h1")


def test_a_search_never_adds_what_it_has_hidden(evening):
    evening.begin(brigand(name="Osk"))
    osk = evening.phone("Osk")
    osk.tap("Loot")
    osk.search("longb")
    expect(osk.front.locator(".catalogue .option:visible")).to_have_text([re.compile("Longbow")])
    expect(osk.front.get_by_role("button", name="Knife")).to_have_count(0)
    osk.choose("Longbow")
    osk.tap("Longbow")
    assert [one.name for one in evening.table["Osk"].items] == ["Longbow"]


def test_a_shield_stops_the_blow_that_is_typed(evening):
    evening.begin(brigand("Shield", name="Osk"))
    osk = evening.phone("Osk")
    osk.type("Damage or healing", "5")
    osk.tap("Damage")
    osk.type("Damage or healing", "14")
    osk.press(osk.page.locator("#health").get_by_role("button", name="Break"))  # The only one.
    expect(osk.control("Damage or healing", "textbox")).to_have_value("")
    after = evening.table["Osk"]
    assert (after.hp, after.armor[0].broken) == (6, True)


def test_odds_and_warnings_come_before_the_tap_and_choices_can_wait(evening):
    evening.begin(hero("Heal", "Athletics", name="Tam", level=3, dex=3, hp=2))
    tam = evening.phone("Tam")
    tam.tap("Rest")
    odds = tam.front.locator(".option").first
    with_healer = odds.inner_text()
    tam.choose("A healer attends")
    expect(odds).not_to_have_text(with_healer, use_inner_text=True)
    tam.tap("Close", "Level up")
    tam.choose("Dexterity")
    tam.shows("+4 dex", "#dialog footer")
    tam.tap("Close", "Choose more abilities")
    tam.choose("Cast", "Pet")
    tam.tap("Done", "Add your pet", "Close", "Choose more spells")
    tam.type("New spell", "Hex")
    tam.tap("Add", "Done")
    tam.roll_by_hand()
    tam.tap("Roll Athletics with str")
    tam.dice("662")
    tam.shows("Advantage: Athletics", "#result")
    tam.shows("It could not go better", "#result")
    assert [one.name for one in evening.table["Tam"].spells] == ["Hex"]


def test_a_deadly_overcast_asks_and_being_spared_is_told(evening):
    evening.begin(hero("Cast", name="Tam", spells=[EMBER], con=-1, hp=1))
    tam = evening.phone("Tam")
    tam.tap("Cast Ember")
    tam.shows("100% to drop you", "#dialog")
    tam.tap("Overcast")
    tam.roll_by_hand()
    tam.tap("Roll Last Breath")
    tam.dice("12")
    tam.shows("Nothing is final", "#result")
    evening.gm.document.send(Command.of(health.spare, evening.table["Tam"]))
    tam.shows("pared", "#message")
    expect(tam.page.locator("#result")).not_to_contain_text("Nothing is final")


def test_a_form_follows_its_answers_and_warns_before_it_saves(evening):
    evening.begin(brigand(name="Osk"))
    osk = evening.phone("Osk")
    osk.tap("Advance", "Raise Strength")
    expect(osk.front.locator(".warnings li")).to_be_in_viewport()
    osk.tap("Raise Strength", "Raise Strength")
    expect(osk.front.locator(".warnings li")).to_have_count(0)
    assert evening.table["Osk"].deeds == ()


@pytest.mark.parametrize("game_id", GAMES)
def test_hp_conditions_every_attack_and_an_award_are_in_view_together(evening, game_id):
    spells = [EMBER.but(id=name, name=name) for name in ("Ember", "Ward", "Glow")]
    evening.begin(
        hero("Cast", "Dagger", "Shortbow", name="Tam", spells=spells)
        if game_id == BARROWS
        else brigand("Sabre", "Knife", "Firebolt", name="Tam")
    )
    table, phone = evening.table, evening.phone("Tam")
    table.do(party.afflict, table.id_of("Tam"), "Bleeding")
    table.do(party.award, table.party_ids(), next(iter(table.rules.characters.aims)))
    phone.shows("Bleeding", "#status")
    tiles = phone.page.locator("#rolls .tile").all()
    assert len(tiles) > 9
    for one in *tiles, phone.page.locator("#status button"), phone.control("Damage"):
        expect(one).to_be_in_viewport(ratio=0.99)


def test_the_rules_leave_out_the_gms_foes_and_tables(evening):
    evening.begin(brigand(name="Osk"))
    secret = {"id": "s", "name": "SECRET"}
    tables = {"foes": [secret], "roll_tables": [secret | {"results": ["a", "b"]}]}
    evening.table.store(BrigandPack(name="Ours", skills=[{"id": "k", "name": "Knots"}], **tables))
    osk = evening.phone("Osk")
    osk.tap("More", "Read the rules")
    osk.shows("Knots", "#rules")
    assert "SECRET" not in osk.page.content()


def test_why_gives_the_ruling_behind_a_result(tam):
    tam.roll_by_hand()
    tam.tap("Roll Strength")
    tam.dice("66")
    tam.tap("Why this result")
    tam.shows(rulebook("beasts-and-barrows").ruling("criticals").title, "#dialog")


def test_a_seat_that_is_read_only_or_revoked_says_so(evening, tam):
    evening.control.seats.set_read_only(evening.table.id_of("Tam"), True)
    evening.control.seats_changed()
    tam.shows("Read-only", "#banner")
    expect(tam.control("Roll Strength")).to_have_css("opacity", "0.5")
    tam.tap("Roll Strength")
    tam.shows("read-only", "#message")
    evening.control.seats.revoke(evening.table.id_of("Tam"))
    evening.control.seats_changed()
    tam.shows("revoked", "#offline")


def test_a_phone_comes_back_with_its_seat(evening, tam):
    evening.table.set("Tam", campaign=None)
    tam.shows("has left this campaign", "#offline")
    evening.table.library.undo()
    expect(tam.page.locator("#offline")).to_be_hidden(timeout=30_000)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_first_load_is_under_300_kb_and_all_from_the_table(evening, game_id):
    evening.begin(character(game_id, "Tam", level=10))
    page = evening.phone("Tam").page
    own, sizes = zip(*page.evaluate(BYTES_LOADED), strict=True)
    first_event = len(zlib.compress(page.content().encode(), 1))  # The whole sheet comes again.
    assert all(own)
    assert 50_000 < sum(sizes) < 300_000 - first_event


def screens(phone):
    """Bring up each tab and a few of the things that open from it."""
    phone.roll_by_hand()
    phone.press(phone.page.locator(".tiles .tile").first)
    expect(phone.page.locator("#dice")).to_be_visible()
    yield "dice"
    phone.tap("Roll for me")
    expect(phone.page.locator("#result .die").first).to_be_visible()
    yield "play"
    long_form = "Level up" if phone.control("Level up").count() else "Loot"
    for tab, *openers in [
        ("Sheet", "Rest", long_form),
        ("Gear", "Details of Weapons", "More for"),
        ("Log",),
        ("Notes", "New page"),
        ("More",),
    ]:
        phone.press(phone.page.get_by_role("navigation").get_by_role("button", name=tab))
        yield tab
        for opener in openers:
            phone.tap(opener)
            yield opener
            phone.tap("Close")
    phone.tap("Read the rules")
    phone.search("damage")
    phone.page.locator("#rules summary:visible").first.tap()
    yield "rules"
    phone.tap("More", "Record a death", "Record the death")
    phone.shows("is dead", "#fate")
    yield "a death"
    phone.tap("Make my own", "Choose for me")
    yield "the wizard"


@pytest.mark.parametrize(("game_id", "scheme"), [(BARROWS, "light"), ("brigand", "dark")])
def test_every_screen_passes_axe_fits_a_thumb_and_shows_text_as_text(evening, game_id, scheme):
    evening.begin(character(game_id, MARKUP, seed=2, level=3))
    phone = evening.phone(MARKUP, scheme, (360, 740))
    for screen in screens(phone):
        found = Axe().run(phone.page)
        assert found.violations_count == 0, f"{screen}: {found.generate_report()}"
        assert phone.page.evaluate(TOO_SMALL) == [], screen
        assert phone.page.evaluate(TOO_WIDE) == [], screen
        assert phone.page.locator("img[onerror]").count() == 0, screen
    phone.shows(MARKUP, "h1")


def test_the_code_the_table_screen_and_a_dead_link_pass_axe(evening, tam):
    evening.control.seats.change_code(on_screen=True)
    assert Axe().run(evening.newcomer().page).generate_report().startswith("Found 0")
    tam.tap("Roll Strength")
    screen = evening.phone("Table screen")
    assert Axe().run(screen.page).generate_report().startswith("Found 0")
    screen.page.goto(screen.page.url[:-2] + "/")
    screen.shows("no seat")
    assert Axe().run(screen.page).generate_report().startswith("Found 0")
