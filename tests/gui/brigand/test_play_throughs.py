"""Three characters from the wizard on, by real clicks and typed dice."""

from support.brigand import item


def test_wick_the_would_be_wizard(player, table):
    table.wizard((1, 1, 2, 1), hp=1)
    player.click("Spells")
    assert all("cast 0%" in one.detail for one in player.find("Catalogue").items)
    table.buy("Spells", "Firebolt")
    assert "Firebolt can never be cast cleanly" in player.text()
    assert "2 of 3 points left" in player.text()
    table.buy("Attributes", "+1 Spirit")
    table.buy("Armor", "Leather")
    assert "never be cast" not in player.text()
    table.finish("Wick")
    assert "cast 47%" in table.says("Roll Firebolt")

    with table.moment():
        table.roll("Firebolt", "3 3")
        assert "Cast. 6 reaches 6." in table.tray
        assert not table.open("5 ft blast")
        player.click("Set afire")
    assert "5 damage, less armor. The target burns for 2" in player.text()
    table.roll("Firebolt", "6 4")
    assert "Fumble: it goes awry. 10 reaches 6, but with a 6 and no 1." in table.tray
    assert not player.state.lost_spells
    table.roll("Firebolt", "1 2")
    assert "the spell is lost" in table.tray
    assert not table.open("5 ft blast")
    assert player.find("Roll Firebolt").face.faded

    player.type("Damage or healing", 2, enter=False)
    assert "2 − armor 2 = 0 damage: 1 HP left" in player.text()
    player.click("Double")
    assert "2 × 2 − armor 2 = 2 damage: this kills you" in player.text()
    player.click("Double")
    player.click("Damage")
    assert player.state.hp == 1

    player.click("Memorize Firebolt again")
    assert not player.state.lost_spells
    assert "stays lost until a new day" in player.text()
    player.click("Undo")
    with table.moment():
        player.click("Rest")
        player.click("New day only")
    assert not player.state.lost_spells

    with table.moment():
        player.click("Advance")
        player.type("Spirit gain", 3)
        assert "cast 47% → 73%" in player.text()
        player.click("Take the points")
    with table.moment():
        player.click("Advance")
        table.roll("1d8 HP", "6")
    table.loot("Flight")
    with table.moment():
        player.click("3 mystery items")
        player.type("Item name", "Chalk")

    player.restart()
    wick = player.state
    assert (wick.attributes.spirit, wick.hp, wick.max_hp, wick.advances) == (5, 7, 7, 2)
    assert [spell.name for spell in wick.spells] == ["Firebolt", "Flight"]
    assert (wick.gear[-1].name, wick.open_items) == ("Chalk", 2)


def test_marta_the_duellist(player, table):
    table.wizard((2, 3, 3, 2), hp=2)
    table.buy("Weapons", "Sabre")
    table.buy("Weapons", "Knife")
    table.buy("Skills", "Emergency medical aid")
    table.finish("Marta")

    assert "Succeeds on 1–10" in table.says("Roll Initiative")
    table.roll("Initiative", "11")
    assert "The foes act first" in table.tray

    assert player.find("Roll Sabre + Knife, more dice").face.detail == "6 dice · 3 dmg"
    assert player.find("Roll Sabre + Knife, more damage").face.detail == "5 dice · 5 dmg"
    specials = ("Second attack", "Two more attacks", "Use as a shield", "Bleed")
    with table.moment():
        table.roll("Sabre + Knife, more dice", "123445")
        assert "Hit: 3 damage" in table.tray
        assert [table.open(name) for name in specials] == [True, False, True, True]
        player.click("Second attack")
    assert [table.open(name) for name in specials] == [True, False, False, False]
    assert "1, 2, 3, 4 (A), 4 (A), 5" in table.tray

    with table.moment():
        table.roll("the extra attack", "2 2 3 4 5 6")
        assert "Fumble" in table.tray
        assert not player.find_all("Second attack")
        player.click("Knife breaks")
    assert item(player.state, "Knife").broken
    assert not player.find_all("Roll Sabre + Knife")

    player.click("Next turn")
    with table.moment():
        table.roll("Sabre", "2 3 4 5 5")
        player.click("Use as a shield")
    assert table.armor == 3
    table.hit(4)
    assert player.state.hp == 1
    player.click("Next turn")
    assert "+3 armor, ends with this turn" in player.text()
    player.click("Next turn")
    assert table.armor == 0

    with table.moment():
        player.click("More for Emergency medical aid")
        table.roll("with con", "2 4 5")
    assert "Failure" in table.tray
    with table.moment():
        player.click("Retry with +1 die: 52%")
        player.dice("1 2 4 6")
        player.click("Heal someone")
        player.type("HP restored", 3)
    assert player.state.hp == 2

    table.loot("Helmet")
    player.type("Coins", "1,250")
    assert (table.armor, player.state.coins) == (3, 1250)

    with table.moment():
        player.click("Advance")
        player.type("What happened", "Found the miller's son")
        table.roll("1d8 HP", "5")
    with table.moment():
        player.click("Advance")
        player.type("Dexterity gain", 3)
        player.click("Take the points")
    table.loot("Pick locks")
    marta = player.state
    assert (marta.max_hp, marta.attributes.dex, marta.skills[-1].name) == (7, 6, "Pick locks")
    assert marta.deeds[0].text == "Found the miller's son"


def test_osk_the_axeman(player, table):
    table.wizard((3, 3, 1, 2), hp=8)
    table.buy("Weapons", "Greataxe")
    table.buy("Armor", "Helmet")
    assert "0 of 3 points left" in player.text()
    table.finish("Osk")

    with table.moment():
        table.roll("Greataxe", "2345556")
        assert "Fumble, unless it explodes" in table.tray
        player.click("Explode 5 5 5")
        player.dice("1 1 2 4 6")
    assert "Double: 12 damage" in table.tray
    assert table.tray.count("(new)") == 5
    assert table.tray.count("5 (spent)") == 3
    assert not table.open("Explode")
    player.click("Sweep an arc")
    assert "Every foe in the swing takes the damage." in player.text()

    table.hit(8)
    assert player.state.hp == 3
    with table.moment():
        player.click("Add a condition")
        player.click("Bleeding")
    player.click("Next turn")
    player.click("End fight")
    player.click("Next turn")
    assert (player.state.hp, player.state.conditions) == (1, ())

    with table.moment():
        player.click("Rest")
        assert "no rule for getting HP back" in player.text()
        player.type("HP from the GM", 4)
    assert player.state.hp == 5

    told = [table.loot(name) for name in ("Plate", "Leather", "Shield", "Mace")]
    assert "Greataxe takes both hands" in told[2]
    assert table.armor == 16
    player.click("Armor")
    assert "Leather\n+2" in player.text()
    player.press("Escape")

    with table.moment():
        player.click("Leather 2")
        player.click("Break")
    assert table.armor == 14
    with table.moment():
        player.type("Damage or healing", 8, enter=False)
        player.click("Double")
        assert "8 × 2 − armor 14 = 2 damage: 3 HP left" in player.text()
        player.click("Break the shield: take 0")
    assert (player.state.hp, table.armor) == (5, 11)
    assert not player.find("Double").isChecked()

    table.loot("Sleep")
    assert "cast 47%" in table.says("Roll Sleep")

    player.click("Advance")
    player.type("Strength gain", 3)
    player.click("Take the points")
    assert "10 dice · 5 dmg. kill 22%" in table.says("Roll Mace")
    for face in "47":
        player.click("Advance")
        table.roll("1d8 HP", face)
    assert (player.state.hp, player.state.max_hp) == (16, 19)
    table.roll("Mace", "6 1 4 2 1 4 3 5 1 4")
    assert "Mace: 1, 1, 1, 2, 3, 4, 4, 4, 5, 6. Kill." in table.tray
