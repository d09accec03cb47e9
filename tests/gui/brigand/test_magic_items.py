"""Items that work, through the window."""

from bedroll.core.content.effects import Effect

from support.brigand import brigand, entry


def add(player, name):
    player.click("Add an item")
    player.click("Add a potion or magic item")
    player.click(name)


def test_a_sword_against_undead(player, table):
    bane = Effect(kind="damage", bonus=3, when="against undead")
    player.add(brigand(entry("Sword").but(effects=[bane])))
    player.click("Against undead")
    assert "5 dice · 7 dmg" in table.says("Roll Sword")
    table.roll("Sword", "11345")
    assert "Double: 14 damage" in table.tray
    assert "5 dice · 4 dmg" in table.says("Roll Sword")


def test_a_one_off_modifier(player, table):
    player.add(brigand())
    player.click("Modify the next roll")
    player.click("+2")
    table.roll("Strength", "11")
    assert "Success. The d20 shows 11; it succeeds on 1–11." in table.tray


def test_a_potion_and_a_wand_that_recharges(player, table):
    player.add(brigand().but(hp=1))
    add(player, "Healing draught")
    add(player, "Wand of sparks")
    for name, face in (("Healing draught", "5"), ("Wand of sparks", "4")):
        player.click(name)
        player.click("Use")
        player.dice(face)
    assert player.state.hp == 6 and "6 damage" in table.tray
    assert player.find("Wand of sparks · 2/3") and not player.find_all("Healing draught")
    player.click("Rest")
    player.click("New day only")
    assert player.find("Wand of sparks · 3/3")


def test_any_item_can_be_given_an_effect(player, table):
    player.add(brigand("Knife"))
    add(player, "Make your own")
    player.type("Item name", "Lucky ring")
    assert "Uses come back" not in player.text()
    player.click("Add an effect")
    player.type("Bonus", 2)
    player.click("Done")
    assert "4 dmg" in table.says("Roll Knife")


def test_a_scroll_is_added_by_its_spell(player, table):
    player.add(brigand())
    player.click("Add an item")
    player.click("Add a scroll")
    player.click("Add")
    assert player.state.items[-1].spell


def test_a_weapon_is_left_on_the_mule(player, table):
    player.add(brigand("Mace"))
    player.click("More for Mace")
    player.click("Leave somewhere")
    player.type("Where", "Mule")
    assert not player.find_all("Roll Mace")
    player.click("Mule: 1 item")
    player.click("Take Mace")
    assert player.find("Roll Mace")


def test_a_spell_can_be_read_without_casting_it(player, table):
    player.add(brigand("Sleep"))
    player.click("More for Sleep")
    player.click("Read")
    assert "dozes off" in player.text() and player.state.tray is None


def test_the_weapons_stay_put_at_0_hp(player, table):
    player.add(brigand("Mace", "Shield", hp=3))
    button = player.find("Roll Mace")
    before = button.mapTo(player.window, button.rect().topLeft())
    table.hit(9)
    assert button.mapTo(player.window, button.rect().topLeft()) == before
