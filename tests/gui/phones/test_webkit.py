"""The main path in Safari's engine."""

from support.campaign import BARROWS
from support.webkit import webkit_phone


def test_from_the_code_through_the_wizard_and_play_to_the_next_character(evening):
    evening.begin(game=BARROWS)
    table = evening.table
    with webkit_phone(evening.code) as phone:
        assert phone.evaluate("return isSecureContext") is False
        phone.type("Your own name", "Sam")
        phone.tap("Make my own", "Choose for me")
        phone.shows("Choose for me", "body:not([aria-busy=true]) #dialog")
        phone.call("/refresh", {})
        phone.shows("Choose for me", "#dialog")
        while not phone.evaluate("return document.querySelector('footer [data-press]')"):
            phone.tap("Next", "Choose for me")
            phone.shows("Choose for me", "body:not([aria-busy=true]) #dialog")
        phone.tap("Choose for me", "Finish", "Roll Strength")
        phone.shows("Strength", "#result")
        (first,) = table.party()
        assert first.player == "Sam"

        phone.tap("Level up", "Level up")
        phone.shows("Level 2", "#banner")
        phone.tap("Undo")
        phone.shows("Level 1", "#banner")
        phone.tap("Notes")
        phone.type("Notes", "Salt works")
        phone.shows("Saved", "#notes-state")
        phone.visit(evening.code)
        phone.shows(first.name, "h1")

        phone.tap("More", "Record a death", "Record the death", "Roll a random character")
        phone.tap("Roll Dexterity")
        phone.shows("Dexterity", "#result")
    assert table[first.name].notes == "Salt works"
    assert [one.player for one in table.party()] == ["Sam"]
