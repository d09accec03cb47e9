"""One phone's page: what it keeps, what it sends once, and whether everyone can use it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import handouts
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.pack import BrigandPack

from support.barrows import hero
from support.brigand import brigand
from support.campaign import character

MARKUP = "<img src=x onerror=alert(1)> & “Ælfwynn” " + "W" * 60

LOSE_ONE_ANSWER = """() => {
  const real = fetch;
  window.fetch = async (address, options) => {
    const response = await real(address, options);
    if (address !== "do") return response;
    window.fetch = real;
    throw new TypeError("lost");
  };
}"""
TOO_SMALL = """() => [...document.querySelectorAll("button, a, summary, label.tick, label.button")]
  .filter((one) => one.checkVisibility())
  .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
  .map((one) => one.outerHTML.slice(0, 80))"""
BYTES_LOADED = """async () => {
  await document.fonts.ready;
  const loaded = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return loaded.map((one) => [new URL(one.name).origin === origin, one.transferSize]);
}"""


@pytest.fixture
def tam(evening):
    evening.begin(hero("Dagger", name="Tam", rolled_hp=20), hero(name="Fen"))
    return evening.phone("Tam")


def test_a_request_whose_answer_is_lost_counts_once(evening, tam):
    tam.page.evaluate(LOSE_ONE_ANSWER)
    tam.type("Damage or healing", "3")
    tam.control("Damage").click(click_count=2)
    expect(tam.control("Damage or healing", "textbox")).to_have_value("")
    assert evening.table["Tam"].hp == 17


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
    tam.page.keyboard.type("0\n")
    tam.shows("8/20", "#banner")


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


def test_the_notebook_is_read_and_written(evening, tam):
    tam.tap("Notes", "New page")
    tam.type("Title", "Debts")
    tam.type("Text", "[[Fen]]: **5s** <i>")
    tam.tap("Add", "Debts")
    tam.shows("Fen: 5s <i>", "#dialog")
    tam.tap("Write")
    expect(tam.control("Text", "textbox")).to_have_value("[[Fen]]: **5s** <i>")
    tam.type("Text", "Fen: paid")
    tam.tap("Keep")
    assert [(one.name, one.notes) for one in evening.table["Tam"].notebook] == [
        ("Debts", "Fen: paid")
    ]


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
    tam.tap("Roll Strength")
    tam.shows("read-only", "#message")
    evening.control.seats.revoke(evening.table.id_of("Tam"))
    evening.control.seats_changed()
    tam.shows("no longer works", "#offline")


def test_a_phone_comes_back_with_its_seat(evening, tam):
    evening.table.set("Tam", campaign=None)
    tam.shows("no longer works", "#offline")
    evening.table.library.undo()
    expect(tam.page.locator("#offline")).to_be_hidden(timeout=30_000)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_first_load_is_under_300_kb_and_all_from_the_table(evening, game_id):
    evening.begin(character(game_id, "Tam", level=10))
    page = evening.phone("Tam").page
    own, sizes = zip(*page.evaluate(BYTES_LOADED), strict=True)
    first_event = len(page.content().encode())  # The stream starts with the whole sheet again.
    assert all(own)
    assert 50_000 < sum(sizes) < 300_000 - first_event


def screens(phone):
    """Bring up each tab and a few of the things that open from it."""
    phone.roll_by_hand()
    phone.page.locator(".panel-weapons button.face").first.tap()
    expect(phone.page.locator("#dice")).to_be_visible()
    yield "dice"
    phone.tap("Roll for me")
    expect(phone.page.locator("#result .die").first).to_be_visible()
    yield "play"
    for opener in "Details of Weapons", "Rest", "More for":
        phone.tap(opener)
        yield opener
        phone.tap("Close")
    phone.tap("Level up" if phone.control("Level up").count() else "Loot")
    yield "a long form"
    phone.tap("Close")
    for tab in "Gear", "Log", "Notes", "More":
        phone.page.get_by_role("navigation").get_by_role("button", name=tab).tap()
        yield tab
    phone.tap("Read the rules")
    phone.search("damage")
    phone.page.locator("#rules summary:visible").first.tap()
    yield "rules"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game_id", GAMES)
def test_every_screen_passes_axe_fits_a_thumb_and_shows_text_as_text(evening, game_id, scheme):
    evening.begin(character(game_id, MARKUP, seed=2, level=3))
    phone = evening.phone(MARKUP, scheme)
    for screen in screens(phone):
        found = Axe().run(phone.page)
        assert found.violations_count == 0, f"{screen}: {found.generate_report()}"
        assert phone.page.evaluate(TOO_SMALL) == [], screen
        assert phone.page.evaluate("document.documentElement.scrollWidth") == 360, screen
        assert phone.page.locator("img").count() == 0, screen
    phone.shows(MARKUP, "h1")


def test_the_table_screen_and_a_dead_link_pass_axe(evening, tam):
    tam.tap("Roll Strength")
    screen = evening.phone("Table screen")
    assert Axe().run(screen.page).generate_report().startswith("Found 0")
    screen.page.goto(screen.page.url[:-2] + "/")
    screen.shows("no seat")
    assert Axe().run(screen.page).generate_report().startswith("Found 0")
