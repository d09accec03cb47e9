"""The box in which foes are typed or pasted."""

from PySide6.QtWidgets import QApplication

from support.printing import BARROWS, BRIGAND

BLOCK = "Reed Man\n5 HP, 1 Armor, 9 STR, 7 WIL, scythe (d8)\n- It regains 2 HP at dusk."


def test_a_stat_line_is_shown_as_it_is_read_and_the_boxes_beside_it_overrule_it(player, gm):
    table = gm.sit(BARROWS)
    player.click("Fight")
    player.type("Foe’s name", "2 eels: HP 5, AC 4, bite 1d4, XP 10", enter=False)
    assert "Eel ×2: 5 HP · armor 2 · Bite d4" in player.text()
    assert "Not used: XP 10" in player.text()
    player.type("Foe’s armor", "1", enter=False)
    assert "Eel ×2: 5 HP · armor 1" in player.text()
    player.click("Add the foe")
    assert [(foe.name, foe.armor) for foe in table.fight.foes] == [("Eel 1", 1), ("Eel 2", 1)]
    assert "Not used" not in player.text()


def test_a_pasted_block_opens_beside_its_numbers_which_can_be_corrected(player, gm):
    table = gm.sit(BRIGAND)
    player.click("Fight")
    player.find("Foe’s name").setFocus()
    QApplication.clipboard().setText(BLOCK)
    player.press("Ctrl+V")
    assert "Reed Man: 5 HP · armor 1 · Scythe 4 dice, 5 damage" in player.text()
    assert player.find("Attacks").toPlainText() == "Scythe 4d 5"
    player.type("HP", "8", enter=False)
    player.type("How many", "2", enter=False)
    player.click("Add to the fight")
    assert [(foe.name, foe.hp) for foe in table.fight.foes] == [
        ("Reed Man 1", 8),
        ("Reed Man 2", 8),
    ]
    assert table.fight.foes[0].notes.startswith("It regains 2 HP at dusk.")
