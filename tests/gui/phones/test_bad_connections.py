"""Double taps, and requests and answers that never arrive."""

import pytest
from playwright.sync_api import expect

from bedroll.core.campaign import party
from bedroll.core.commands.command import Command
from bedroll.core.notes import notebook

from support.barrows import EMBER, hero
from support.brigand import brigand
from support.commands import send

# Each of `losses` says what becomes of the next request. They go on once `release()` is called.
UNRELIABLE = """(losses) => {
  const real = (window.realFetch ??= fetch);
  const held = new Promise((resolve) => (window.release = resolve));
  window.lost = 0;
  window.fetch = async (address, options) => {
    const loss = address === "do" && losses.shift();
    if (!loss) return real(address, options);
    if (loss === "answer") await real(address, options);
    lost++;
    await held;
    throw new TypeError("lost");
  };
}"""
ASLEEP_FOR_A_MINUTE = "() => { const now = Date.now; Date.now = () => now() + 60000; }"


@pytest.fixture
def tam(evening):
    evening.begin(
        hero("Cast", "Dagger", "Rations", name="Tam", rolled_hp=20, spells=[EMBER], silver=50),
        hero(name="Fen"),
    )
    return evening.phone("Tam")


def lose(phone, *losses):
    phone.page.evaluate(UNRELIABLE, losses)


def lost(phone):
    phone.page.wait_for_function("() => lost > 0")


class Steps:
    """Counts the steps that are saved."""

    def __init__(self, library):
        self._library = library
        self._seen = self._count()

    def _count(self):
        return self._library.database.row("SELECT count(*) FROM steps")[0]

    def new(self):
        seen = self._seen
        self._seen = self._count()
        return self._seen - seen


def test_a_double_tap_on_any_kind_of_control_acts_once(evening, tam):
    table, page = evening.table, tam.page
    steps = Steps(table.library)

    def twice(name, role="button", saves=0):
        tam.double_tap(tam.control(name, role) if isinstance(name, str) else name)
        assert steps.new() == saves, name

    twice("Advantage")
    expect(tam.control("Advantage")).to_have_attribute("aria-pressed", "true")
    twice("Cast Ember", saves=1)
    twice("Fold or unfold")
    expect(page.locator("#result .dice")).to_be_hidden()
    for _ in range(2):
        tam.type("Damage or healing", "3")
        twice("Damage", saves=1)
    hp = table["Tam"].hp
    twice("Undo", saves=1)
    assert table["Tam"].hp == hp + 3
    tam.double_tap(tam.control("Redo"))
    assert table["Tam"].hp == hp
    steps.new()

    twice("Gear")
    twice("More for Dagger")  # A line of its menu comes up under the finger.
    tam.shows("Drop", "#dialog")
    twice("Close")  # This uncovers the sheet.
    expect(page.locator("#dialog")).to_be_hidden()
    twice("Slot: Rations")
    twice("Use one up", saves=1)  # So does a menu's line.
    expect(page.locator("#dialog")).to_be_hidden()
    twice("Shop")
    twice("Rope", "radio")
    twice("Buy", saves=1)
    twice(page.locator("#dialog").get_by_role("button", name="Close"))

    twice("More")
    twice("I roll my own dice", "checkbox")
    expect(tam.control("I roll my own dice", "checkbox")).to_be_checked()
    twice("Play")
    twice("Roll Strength")
    twice("Rolled 4")  # Two dice can show one face, and each is drawn before it is used.
    expect(page.locator("#dice-thrown [role=img]")).to_have_count(2)
    twice("Use these", saves=1)
    twice("Die of fate")
    twice("Rolled 1", saves=1)  # Undo lies beneath.

    send(table.library, Command.of(notebook.add_page, table["Tam"], "Debts"))
    steps.new()
    twice("Notes")
    twice(page.locator("summary", has_text="Debts"))
    expect(tam.control("Write in Debts")).to_be_visible()


def test_a_double_tap_in_the_wizard_turns_one_page_and_makes_one_character(evening):
    evening.begin(brigand(name="Osk"))
    phone = evening.newcomer()
    phone.double_tap(phone.control("Make my own"))
    steps = phone.page.locator(".steps button").all_inner_texts()
    for step in steps:
        phone.shows(step, "#dialog-title")
        phone.double_tap(phone.control("Choose for me"))
        phone.double_tap(phone.control("Finish" if step == steps[-1] else "Next"))
    phone.arrives()
    assert evening.table.party_size() == 2


def test_a_double_tap_on_next_turn_bleeds_once(evening):
    evening.begin(brigand(name="Osk"))
    table, osk = evening.table, evening.phone("Osk")
    table.do(party.afflict, table.id_of("Osk"), "Bleeding")
    osk.shows("Bleeding", "#status")
    osk.double_tap(osk.control("Next turn"))
    assert table["Osk"].hp == 8 - table["Osk"].conditions[0].per_turn


@pytest.mark.parametrize("loss", ["request", "answer"])
def test_a_tap_that_is_lost_on_either_way_counts_once(evening, tam, loss):
    lose(tam, loss)
    tam.page.evaluate("release()")
    tam.type("Damage or healing", "3")
    tam.tap("Damage")
    expect(tam.control("Damage or healing", "textbox")).to_have_value("")
    assert evening.table["Tam"].hp == 17


def test_a_slow_tap_says_that_it_waits(tam):
    lose(tam, "request")
    tam.control("Roll Strength").tap()
    tam.shows("Waiting for the table", "#message")
    tam.page.evaluate("release()")
    tam.shows("Strength", "#result")
    expect(tam.page.locator("#message")).to_be_hidden()


def test_a_tap_saved_just_before_a_crash_is_said_to_have_counted(evening, tam):
    lose(tam, "answer")
    tam.type("Damage or healing", "3")
    tam.control("Damage").tap()
    lost(tam)
    evening.restart()
    tam.page.reload()
    tam.shows("Your last tap counted", "#message")
    expect(tam.control("Damage or healing", "textbox")).to_have_value("")
    assert evening.table["Tam"].hp == 17


def test_a_tap_does_not_land_when_the_phone_wakes(evening, tam):
    lose(tam, "request")
    tam.type("Damage or healing", "3")
    tam.control("Damage").tap()
    lost(tam)
    tam.page.evaluate(ASLEEP_FOR_A_MINUTE)
    tam.page.evaluate("release()")
    tam.settle()
    evening.gm_hits("Fen", "1")
    tam.shows("did not count", "#message")
    expect(tam.control("Damage or healing", "textbox")).to_have_value("3")
    assert evening.table["Tam"].hp == 20


@pytest.mark.parametrize("loss", ["request", "answer"])
@pytest.mark.parametrize("reloads", [False, True])
def test_typing_on_past_a_loss_is_stored_once(evening, tam, loss, reloads):
    tam.tap("Notes")
    lose(tam, loss)
    tam.control("Notes", "textbox").press_sequentially("The wight")
    lost(tam)
    tam.page.keyboard.type(" fears salt")
    if reloads:
        tam.page.reload()
        tam.tap("Notes")
    else:
        tam.page.evaluate("release()")
    tam.control("Notes", "textbox").press("Control+End")
    tam.page.keyboard.type(".\nAnd iron.")
    tam.shows("Saved", "#notes-state")
    expect(tam.control("Notes", "textbox")).to_have_value("The wight fears salt.\nAnd iron.")
    assert evening.table["Tam"].notes == "The wight fears salt.\nAnd iron."


def test_typing_while_an_answer_is_on_its_way_is_kept(evening, tam):
    tam.tap("Notes", "New page")
    tam.type("Title", "Debts")
    tam.control("Text", "textbox").press_sequentially("Five to Mab, and two to the reeve.")
    tam.shows("Saved", "#page-state")
    (page,) = evening.table["Tam"].notebook
    assert (page.name, page.notes) == ("Debts", "Five to Mab, and two to the reeve.")


def test_the_notebook_works_offline_and_keeps_what_the_gm_wrote_meanwhile(evening, tam):
    table = evening.table
    send(table.library, Command.of(notebook.add_page, table["Tam"], "Debts", "Five to Mab"))
    tam.tap("Notes")
    tam.shows("Debts", "#notebook")
    tam.context.set_offline(True)
    tam.is_live(False)
    tam.press(tam.page.locator("summary", has_text="Debts"))
    tam.tap("Write in Debts")
    tam.type("Text", "Five to Mab, paid")
    tam.tap("Done", "New page")
    tam.type("Title", "Clues")
    tam.tap("Done")
    tam.shows("Clues: kept on this phone", "#unsent")
    id = table["Tam"].notebook[0].id
    send(table.library, Command.of(notebook.write_page, table["Tam"], id, "Six to Mab"))
    tam.context.set_offline(False)
    expect(tam.page.locator("#unsent")).to_be_hidden()
    assert [(one.name, one.notes) for one in table["Tam"].notebook] == [
        ("Debts", "Six to Mab\nFive to Mab, paid"),
        ("Clues", ""),
    ]


@pytest.mark.parametrize("loss", ["request", "answer"])
def test_a_form_keeps_what_is_typed_past_a_loss(evening, tam, loss):
    tam.tap("Sheet", "Add a condition")
    lose(tam, loss)
    tam.page.keyboard.type("Hunted")
    lost(tam)
    tam.page.keyboard.type(" by wolves")
    tam.page.evaluate("release()")
    tam.settle()
    expect(tam.control("Condition", "textbox")).to_have_value("Hunted by wolves")
    lose(tam, loss)
    tam.page.evaluate("release()")
    tam.tap("Add")
    expect(tam.page.locator("#dialog")).to_be_hidden()
    assert evening.table["Tam"].conditions == ("Hunted by wolves",)
