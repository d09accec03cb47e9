"""From the table's code to the top level or the grave, with the GM touching nothing."""

import pytest
from playwright.sync_api import expect

from bedroll.core.base.games import GAMES, game
from bedroll.core.campaign import party
from bedroll.core.games.barrows.rules import derived

from support.campaign import BARROWS, BRIGAND, character


def pick(phone, question, count=1, skip=0):
    """Tick the first that are not ticked yet."""
    choices = phone.front.locator(f"fieldset[name={question}]")
    for _ in range(count):
        if (more := choices.locator("[data-unclip]:visible")).count():
            phone.press(more)
        phone.press(choices.locator(".option input:not(:checked)").nth(skip))


def asks(phone, question):
    return phone.front.locator(f"[name={question}]").count() > 0


def test_five_come_by_one_code_and_each_is_playing_in_a_tap(evening):
    evening.begin(character(BARROWS, "Fen"))
    table = evening.table
    evening.control.seats.set_offered(table.id_of("Fen"), True)
    phones = [evening.newcomer() for _ in range(5)]
    phones[0].tap("Play Fen")
    expect(phones[1].control("Play Fen")).to_have_count(0)
    for phone in phones[1:]:
        phone.tap("Roll a random character")
    names = [phone.arrives() for phone in phones]
    assert sorted(names) == sorted(one.name for one in table.party())
    assert [phone.taps for phone in phones] == [1] * 5
    phones[1].visit(evening.code)
    assert phones[1].arrives() == names[1]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_latecomer_makes_a_character_as_advanced_as_the_party(evening, game_id):
    evening.begin(character(game_id, "Fen", level=4))
    table, phone = evening.table, evening.newcomer()
    phone.type("Your own name", "Sam")
    phone.tap("Make my own")
    phone.shows("as far advanced as the party", "#dialog")
    while not phone.control("Finish").count():
        phone.tap("Choose for me", "Next")
    phone.tap("Choose for me", "Finish")
    made = table[phone.arrives()]
    assert (made.player, table.rules.characters.level(made)) == ("Sam", 4)
    assert phone.page.locator("#status button").count() == (game_id == BRIGAND)


def test_the_wizard_marks_dice_that_it_cannot_read_and_the_gm_can_tell_namesakes_apart(evening):
    evening.begin(character(BRIGAND, "Wick"))
    phone = evening.newcomer()
    phone.type("Your own name", "Ann")
    phone.tap("Make my own")
    phone.type("Dexterity", "345")
    phone.tap("Next")
    expect(phone.front.locator("[aria-invalid]")).to_have_accessible_name("Dexterity")
    phone.type("Dexterity", "3456")
    phone.tap("Choose for me", "Step: Name and side")
    phone.type("Name", "Wick")
    phone.tap("Finish")
    evening.gm_sees("Revoke Wick (Ann)")


def test_a_caster_goes_from_the_code_to_level_10(evening):
    evening.begin(game=BARROWS)
    table, phone, other = evening.table, evening.newcomer(), evening.newcomer()
    assert phone.page.evaluate("isSecureContext") is False
    other.tap("Make my own")
    other.type("Name", "Someone else")
    phone.tap("Make my own")
    phone.type("Name", "Ysolde")
    phone.choose("Mage")
    phone.tap("Next")
    for name, score in {"Intelligence": "11", "Constitution": "9"}.items():
        phone.type(name, score)
    phone.page.reload()
    expect(phone.control("Constitution", "textbox")).to_have_value("9")
    for name in "Strength", "Dexterity", "Wisdom", "Charisma":
        phone.type(name, "7")
    phone.tap("Next", "Next", "Next")
    phone.shows("Spells", "#dialog-title")
    pick(phone, "known", 3)
    phone.tap("Choose for me", "Next", "Roll hit points")
    phone.type("Silver", "65")
    phone.tap("Next")
    phone.choose("Dagger")
    phone.tap("Buy", "Finish")
    assert phone.arrives() == "Ysolde"
    typed_fields = 8
    assert phone.taps + typed_fields <= 25
    first = table["Ysolde"]
    assert (first.attributes.by_name()["int"], first.silver, first.items[0].name) == (
        2,
        100,
        "Dagger",
    )
    expect(other.control("Name", "textbox")).to_have_value("Someone else")

    for level in range(2, 11):
        table.do(party.award, [first.id], "milestone")
        awarded = phone.page.locator("#status").get_by_role("button", name="Level up")
        expect(awarded).to_be_in_viewport(ratio=0.99)
        phone.press(awarded)
        if level == 3:
            phone.tap("Show all of: A new ability")
            phone.choose("Pet")
            phone.type("Pet’s name", "Soot")
        for question in "raises", "skills", "abilities":
            if asks(phone, question) and (level, question) != (3, "abilities"):
                pick(phone, question, skip=level // 3)
        phone.type("New spell", f"Hex {level}")
        phone.tap("Add", "Level up")
        phone.shows(f"Level {level}", "#banner")
    hero = table["Ysolde"]
    assert (hero.level, hero.levels_earned, hero.companions[0].name) == (10, 0, "Soot")
    assert len(derived.mastered(hero)) == derived.spells_allowed(hero)
    assert len(hero.skills) == derived.gained(10, "skills")
    assert len(hero.abilities) == derived.gained(10, "abilities")
    assert not game(BARROWS).problems(hero)
    phone.tap("Cast Hex 10")
    phone.shows("Hex 10", "#result")


def test_a_brigand_advances_five_times_dies_and_is_replaced(evening):
    evening.begin(game=BRIGAND)
    table, phone = evening.table, evening.newcomer()
    phone.type("Your own name", "Sam")
    phone.tap("Make my own")
    for name, dice in {"Strength": "3456", "Dexterity": "2222", "Hit points": "5"}.items():
        phone.type(name, dice)
    phone.tap("Roll constitution", "Roll spirit", "Next")
    for weapon in "Sabre", "Greataxe":
        phone.choose(weapon)
        phone.tap(f"Buy {weapon}")
    phone.shows("0 of 3 points left", "#dialog footer")
    phone.tap("Next", "Next")
    phone.type("Name", "Osk")
    phone.tap("Finish")
    assert phone.arrives() == "Osk"
    typed_fields = 5
    assert phone.taps + typed_fields <= 25
    assert (table["Osk"].score("str"), table["Osk"].hp, table["Osk"].player) == (3, 5, "Sam")

    for deed in range(5):
        phone.tap("Advance")
        phone.type("What happened", f"Deed {deed}")
        if deed % 2:
            phone.tap("Raise Strength", "Raise Dexterity", "Raise Dexterity", "Take the points")
        else:
            phone.tap("Roll 1d8 HP")
        expect(phone.page.locator("#dialog")).to_be_hidden()
    osk = table["Osk"]
    assert (len(osk.deeds), osk.score("str"), osk.score("dex")) == (5, 5, 6)
    assert osk.max_hp >= 8

    link = phone.page.url
    phone.type("Damage or healing", "99")
    phone.tap("Damage")
    expect(phone.control("Record it")).to_be_in_viewport()
    phone.tap("Record it")
    phone.type("Cause of death", "A bad bridge")
    phone.tap("Record the death")
    phone.shows("Osk is dead", "#fate")
    confirmed = phone.taps
    phone.tap("Roll a random character")
    heir = phone.arrives()
    assert (phone.taps - confirmed, phone.page.url) == (1, link)
    assert [(one.name, one.player) for one in table.party()] == [(heir, "Sam")]
