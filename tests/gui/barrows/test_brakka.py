"""An armored warrior, from the wizard to level 5, with typed dice."""

from bedroll.core.games.barrows.rules import derived, load

from support.barrows import (
    buy,
    escape,
    hero,
    level_up,
    moment,
    open_wizard,
    sit_down,
    type_scores,
)  # fmt: skip


def make_brakka(player):
    open_wizard(player)
    player.type("Name", "Brakka")
    player.click("Warrior")
    player.click("Next")
    type_scores(player, 9, 5, 5, 3, 6, 3)
    player.click("Step: Abilities")
    player.click("Slay")
    player.click("Skirmish")
    player.click("Next")
    player.type("Dice for hit points", "5")
    player.type("Dice for silver", "6 6")
    player.click("Next")
    buy(player, "full armor", "long sword", "shield", "dagger")
    player.click("Finish")


def test_brakka(player):
    sit_down(player, hero("Heal", name="Fen", wis=2))
    make_brakka(player)
    assert player.state.silver == 10
    assert "5 of 12 slots" in player.text()
    player.click("Armor")
    assert "Armor\n4\nFull armor\n+2\nShield\n+1\nTough\n+1" in player.text()
    escape(player)

    with moment(player):
        player.click("Attack with Long sword")
        player.dice("3 4")
        assert "Partial success" in player.text()
        player.click("Deal d6+2")
        player.dice("4")
    assert "Long sword d6+1, Skirmish +1" in player.text()

    with moment(player):
        player.type("Damage or healing", 6, enter=False)
        assert "6 − 4 armor = 2 damage leaves 3 HP" in player.text()
        player.click("Damage")
    player.type("Damage or healing", 3)
    assert player.state.hp == 3

    with moment(player):
        player.click("Draw Dagger")
    assert derived.armor(player.state).total == 3
    player.click("Attack with Long sword")
    player.dice("5 5")
    with moment(player):
        player.click("Deal d6+2")
        player.dice("1")
        player.click("Reroll with the off hand")
        player.dice("4")
    assert "6 damage" in player.text()
    assert "Reroll with the off hand" not in player.text()

    player.type("Damage or healing", 7)
    with moment(player):
        player.click("Roll Last Breath")
        player.dice("3 5")
        assert "Bargaining with Death" in player.text()
        assert player.find("Refuse and die")
        player.type("Terms of the bargain", "The ogre's heart, by midwinter", enter=False)
        player.click("Strike the bargain")
    assert (player.state.hp, player.state.bargains[0].terms) == (
        1,
        "The ogre's heart, by midwinter",
    )
    assert "1 debt to Death" in player.text()

    player.open("Fen")
    with moment(player):
        player.click("Healing touch")
        player.click("Brakka, 1/5 HP")
        player.dice("2 4 5", "6")
    assert "Heals 7" in player.text()
    player.click("Why this result?")
    assert "Roll, once a rest" in player.text()
    escape(player)
    player.open("Brakka")
    assert player.state.hp == 5

    with moment(player):
        player.click("Ignore armor")
        player.type("Damage or healing", 2)
    with moment(player):
        player.click("Rest")
        assert "Against 3 HP: 50% better, 33% worse, 3.5 HP on average" in player.text()
        assert player.find("Keep 3 HP")
        player.click("Reroll HP")
        player.dice("2")
    assert (player.state.hp, derived.max_hp(player.state).total) == (2, 2)

    with moment(player):
        player.click("Gain, spend or give silver")
        player.type("Amount", 600)
    with moment(player):
        player.click("Add item")
        player.type("Name", "Wine cask", enter=False)
        player.type("Slots", 2)
        player.click("Add")
    with moment(player):
        player.click("Shop")
        player.type("Search wares", "light armor", enter=False)
        player.click("Take as loot")
        escape(player)
    assert "11 of 12 slots" in player.text()
    assert (player.state.silver, load.encumbered(player.state)) == (610, False)

    assert "Hit dice\n1 → 2" in level_up(player)
    assert "Long sword damage\nd6+2 → d6+4" in level_up(player, "Sway", "Slay")
    assert derived.hp_recipe(player.state) == "roll 2d6"
    level_up(player, "Strength")
    level_up(player)
    weapon = player.find("Attack with Long sword").accessibleDescription()
    assert weapon.startswith("2d6+4. str +2")
