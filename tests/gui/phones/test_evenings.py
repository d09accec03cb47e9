"""An evening of each game, on four phones and in the GM's window."""

from playwright.sync_api import expect

from support.barrows import EMBER, hero
from support.brigand import brigand
from support.library import picture
from support.printing import read


def owned(character):
    return [item.name for item in character.items]


def test_an_evening_of_beasts_and_barrows(evening, tmp_path):
    evening.begin(
        hero("Athletics", "Long sword", "Light armor", name="Brakka", str=1, rolled_hp=10),
        hero("Cast", name="Ysolde", spells=[EMBER], int=2, con=1),
        hero("Heal", name="Fen", silver=30, true_name="Fenwick-under-Ash"),
        hero("Stealth", name="Kuno", rolled_hp=2),
    )
    table = evening.table
    brakka, ysolde, fen, kuno = map(evening.phone, ("Brakka", "Ysolde", "Fen", "Kuno"))
    assert brakka.page.evaluate("isSecureContext") is False
    evening.gm_sees("4 players connected")

    # A fight. Everyone sees each roll, and the GM's blow shows on the phone.
    brakka.roll_by_hand()
    brakka.tap("Attack with Long sword")
    brakka.dice("45")
    brakka.shows("Full success", "#result")
    brakka.tap("Deal")
    brakka.dice("6")
    evening.gm_sees("Long sword deals 7 damage")
    fen.tap("Log")
    fen.shows("Long sword deals 7 damage", "#log")
    evening.gm_hits("Brakka", "4")
    brakka.shows("7/10", "#banner")
    brakka.shows("HP 10 → 7", "#taken")
    brakka.type("Damage or healing", "3")
    brakka.shows("leaves 5 HP", "#health")
    brakka.tap("Damage")
    brakka.shows("5/10", "#banner")
    ysolde.tap("Cast Ember")
    ysolde.shows("Casting Ember", "#result")
    assert table["Ysolde"].casts_used == 1

    # Each undoes only their own step.
    brakka.tap("Undo")
    assert (table["Brakka"].hp, table["Ysolde"].casts_used) == (7, 1)
    evening.gm.click("Undo")
    brakka.shows("10/10", "#banner")
    assert table["Ysolde"].casts_used == 1

    # Fen's Wi-Fi drops in the middle of a note.
    fen.tap("Notes")
    fen.context.set_offline(True)
    fen.is_live(False)
    fen.type("Notes", "The wight fears <b>salt</b>")
    evening.gm_hits("Fen", "1")
    fen.context.set_offline(False)
    fen.shows("5/6", "#banner")
    fen.shows("Saved", "#notes-state")
    assert table["Fen"].notes == "The wight fears <b>salt</b>"

    # Kuno meets Death, and comes back.
    kuno.roll_by_hand()
    kuno.tap("Log")
    evening.gm_hits("Kuno", "5")
    kuno.shows("Last Breath", "#alert")
    kuno.tap("Roll Last Breath")
    kuno.type("Or their total", "11")
    kuno.tap("Use these")
    kuno.shows("1/2", "#banner")

    # The laptop restarts while Fen is typing an amount.
    fen.tap("Play")
    fen.type("Damage or healing", "1")
    evening.restart()
    fen.tap("Heal")
    fen.shows("6/6", "#banner")

    # In town: shopping, a gift, a rest and a level.
    fen.tap("Gear", "Shop")
    fen.search("rations")
    fen.choose("Rations")
    fen.tap("Buy", "Close", "Slot: Rations", "Give")
    fen.choose("Kuno")
    fen.tap("Give")
    assert table["Fen"].silver < 30
    kuno.tap("Gear", "Slot: Rations", "Use one up")
    assert "Rations" not in owned(table["Fen"]) + owned(table["Kuno"])
    ysolde.tap("Sheet", "Rest", "Rest")
    assert table["Ysolde"].casts_used == 0
    brakka.tap("Level up", "Level up")
    brakka.shows("Level 2", "#banner")

    # Going home.
    ysolde.tap("More")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": picture()}
    ysolde.page.get_by_label("Set a portrait").set_input_files(file)
    expect(ysolde.page.locator("#banner img")).not_to_have_js_property("naturalWidth", 0)
    with ysolde.page.expect_download() as download:
        ysolde.tap("Save my PDF", role="link")
    assert download.value.suggested_filename == "Ysolde.pdf"
    assert "Ember" in read(download.value.path().read_bytes())[0].text
    assert not any("Fenwick" in one.page.content() for one in (brakka, ysolde, kuno))


def test_an_evening_of_brigand(evening):
    evening.begin(
        brigand("Mace", "Shield", name="Osk", scores=(3, 3, 1, 2), hp=6),
        brigand("Firebolt", name="Wick"),
        brigand("Knife", name="Marta"),
        brigand(name="Jory"),
    )
    table = evening.table
    osk, wick, marta, jory = map(evening.phone, ("Osk", "Wick", "Marta", "Jory"))
    evening.gm_sees("4 players connected")

    marta.roll_by_hand()
    marta.tap("Roll Initiative")
    marta.dice([3])
    assert table["Marta"].tray

    # A hit, and a special from the tray.
    osk.roll_by_hand()
    osk.tap("Roll Mace")
    osk.dice("1444255"[: osk.page.locator("#dice-thrown .die").count()])
    osk.shows("Hit", "#result")
    osk.tap("Choose: Break lowest armor")
    expect(osk.page.locator("#result .die.picked")).to_have_count(3)
    jory.tap("Log")
    jory.shows("Break lowest armor", "#log")
    wick.roll_by_hand()
    wick.tap("Roll Firebolt")
    wick.dice("33")
    evening.gm_sees("Firebolt")

    # The GM's blow would kill Osk, so he breaks his shield.
    evening.gm_hits("Osk", "16")
    osk.shows("0/6", "#banner")
    osk.tap("Break")
    osk.shows("6/6", "#banner")

    # Marta's phone drops off, and nothing that she taps meanwhile is done later by surprise.
    marta.type("Damage or healing", "2")
    marta.context.set_offline(True)
    marta.is_live(False)
    marta.tap("Damage")
    marta.shows("not sent", "#message")
    marta.context.set_offline(False)
    marta.is_live()
    assert table["Marta"].hp == 8
    marta.tap("Damage")
    marta.shows("6/8", "#banner")

    # The laptop restarts while Jory is naming something from his pack.
    jory.tap("Gear", "mystery items")
    jory.type("Item name", "Chal")
    evening.restart()
    jory.page.keyboard.type("k")
    jory.tap("Reveal it", "Chalk", "Give…")
    jory.choose("Wick")
    jory.tap("Give")
    wick.tap("Gear")
    wick.shows("Chalk", "#gear")

    # Loot, a rest and an advance.
    jory.tap("Play", "Loot")
    jory.choose("Armor")
    jory.search("helm")
    jory.choose("Helmet")
    jory.tap("Helmet")
    assert "Helmet" in owned(table["Jory"])
    marta.tap("Rest")
    marta.type("HP from the GM", "2")
    marta.tap("Rest")
    marta.shows("8/8", "#banner")
    osk.tap("Advance")
    osk.type("What happened", "Held the bridge")
    osk.tap("Roll 1d8 HP")
    osk.dice("5")
    osk.shows("/11", "#banner")
    wick.tap("More", "Read the rules")
    wick.search("fumble")
    wick.shows("Fumbles", "#rules")
