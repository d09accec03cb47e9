"""A campaign of each game, played through the window with restarts, one of them in mid-fight."""

from bedroll.core.games.barrows.state import Companion

from support.barrows import hero
from support.brigand import brigand


def test_beasts_and_barrows(player, gm):
    pip = Companion(name="Pip", hp=3, max_hp=3, wage=2)
    gm.found(
        "Beasts & Barrows",
        [
            hero("Full armor", "Long sword", name="Brakka", player="Ana"),
            hero("Heal", name="Fen", companions=(pip,), silver=10),
            hero("Dagger", name="Tam", player="Cy", silver=8),
            hero("Cast", name="Ysolde", casts_used=1),
        ],
    )

    player.click("Start a session")
    player.click("Everyone")
    player.type("Damage or healing", 2)
    assert [
        gm.row(name).count(hp)
        for name, hp in (("Brakka", "HP 6"), ("Fen", "HP 4"), ("Pip", "HP 1"))
    ] == [1] * 3
    player.click("Add loot")
    player.type("Search, or name anything", "Silver chalice")
    player.click("Done")
    player.click("Split")
    player.type("Amount", 402)
    player.click("Rest")
    assert player.find("A healer attends: Fen").isChecked()
    assert player.find("Reroll", within=player.find("Fen’s choice")).isChecked()
    for name in ("Brakka", "Fen", "Tam"):
        player.click("Keep", within=player.find(f"{name}’s choice"))
    player.click("Reroll", within=player.find("Ysolde’s choice"))
    player.click("Start a new day, paying 2s")
    player.click("Rest")
    player.dice("2 5")
    assert "HP 5 of 5" in gm.row("Ysolde") and "Casts 1/1" in gm.row("Ysolde")
    assert "HP 4 of 6" in gm.row("Fen") and "Silver 108" in gm.row("Fen")
    player.click("Session notes")
    player.type("Shared notes", "We found the barrow.", enter=False)
    player.restart()

    assert "Day 2" in player.text()
    gm.menu("this campaign", "Start a new game session")
    player.click("Fight")
    gm.add_foes("Wight", 9, 1, 2)
    gm.hit(6, "Wight 1")
    player.click("Give the spotlight: Brakka")
    player.click("Die of fate")
    player.dice("2")
    gm.hit(5, "Tam", "Ysolde")
    player.restart()

    assert "HP 4 of 9" in gm.row("Wight 1") and "Ill fortune" in player.text()
    assert ("Waiting" in gm.row("Brakka"), "Waiting" in gm.row("Fen")) == (False, True)
    player.click("Last Breath: Ysolde")
    player.click("Roll Last Breath")
    player.dice("4 4")
    player.type("Terms of the bargain", "Her shadow")
    player.click("Close")
    player.click("Last Breath: Tam")
    player.click("Roll Last Breath")
    player.dice("1 3")
    player.click("Confirm the death")
    player.type("Cause of death", "A wight's claws")
    gm.hit(30, "All foes")
    player.click("End fight")
    player.click("Party")
    player.click("Award a milestone")
    player.type("What they did", "Cleared the barrow")
    gm.menu("Brakka", "Level up")
    player.click("Level up")
    player.restart()

    assert "Tam: Died: A wight's claws" in gm.recap()
    gm.menu("this campaign", "Start a new game session")
    player.click("Graveyard")
    assert "A wight's claws" in player.text()
    player.click("All to the treasure")
    player.click("Bring in a replacement")
    (new,) = (one for one in gm.table.party() if one.player == "Cy")
    assert new.level == 2 and f"HP {new.hp} of" in gm.row(new.name)
    assert (gm.table.campaign.purse, [one.name for one in gm.table.campaign.items]) == (
        110,
        ["Silver chalice", "Dagger"],
    )
    player.click("Add loot")
    player.type("Silver", 50)
    player.type("Silver", 999)
    player.click("Done")
    player.click("Undo")
    player.restart()

    assert gm.recap("Session 1") == [
        "The party: Found Silver chalice",
        "The party: Split a haul of 402s: 100s each and 2s to the treasure",
    ]
    assert gm.table.library.get(gm.table.sessions()[0].id).notes == "We found the barrow."
    assert gm.recap("Session 2") == [
        "Ysolde: Struck a bargain with Death: Her shadow",
        "Tam: Died: A wight's claws",
        "The party: Fought Wight ×2: 2 down",
        "Everyone: Reached a milestone: Cleared the barrow",
        "Brakka: Reached level 2",
    ]
    assert gm.recap("Session 3") == ["The party: Found 50s"]
    assert f"Brakka, Fen, Ysolde and {new.name}" in player.text()


def test_brigand(player, gm):
    gm.found(
        "Brigand",
        [
            brigand("Knife", name="Marta"),
            brigand("Mace", "Helmet", name="Osk"),
            brigand("Sword", "Shield", name="Ruel"),
            brigand("Firebolt", name="Wick", hp=1).but(player="Dee"),
        ],
    )

    player.click("Start a session")
    player.click("Add loot")
    player.pick("For", "Ruel")
    player.type("Search, or name anything", "chain")
    player.click("Done")
    assert "Armor 7" in gm.row("Ruel")
    player.click("Journal")
    player.click("Goals")
    player.click("New goal")
    player.type("Title", "The toll-keeper")
    player.pick("Kind", "Grudge")
    player.click("Whose")
    player.pick("Characters", "Osk")
    player.click("Done")
    player.restart()

    gm.menu("this campaign", "Start a new game session")
    player.click("Fight")
    gm.add_foes("Guard", 12, "leather, helmet", 2)
    player.click("Initiative")
    player.click("Marta is nearest")
    player.dice("4")
    assert "Round 1: the party acts" in player.text()
    player.click("Osk")
    player.click("Roll Mace")
    player.dice("1 1 2 2 2 5")
    player.click("Break")
    player.click("Apply to Guard 1")
    assert "HP 5 of 12" in gm.row("Guard 1") and "Leather broken" in gm.row("Guard 1")
    player.click("Wick")
    player.click("Roll Firebolt")
    player.dice("3 3")
    player.click("Set")
    player.restart()

    assert "Round 1: the party acts" in player.text()
    player.click("Apply to Guard 1")
    assert "HP 3 of 12" in gm.row("Guard 1") and not player.find_all("Apply to Guard 1")
    player.click("Foes’ turn")
    assert "HP 1 of 12" in gm.row("Guard 1")
    player.click("Double")
    gm.hit(3, "Wick", "Osk")
    assert "HP 5 of 8" in gm.row("Osk")
    player.click("Record the death: Wick")
    player.type("Cause of death", "A crossbow bolt")
    player.click("Next round")
    player.click("Osk is nearest")
    player.dice("17")
    assert "Round 2: the foes act" in player.text() and "Down" in gm.row("Guard 1")
    player.click("Bring in a replacement")
    (new,) = (one for one in gm.table.party() if one.player == "Dee")
    assert new.advances == 0 and not player.find_all("Bring in a replacement")
    player.click("End fight")
    player.restart()

    gm.menu("this campaign", "Start a new game session")
    player.click("Rest")
    player.type("HP that each regains", 2)
    assert "HP 7 of 8" in gm.row("Osk") and "Day 2" in player.text()
    player.click("Journal")
    player.click("Goals")
    player.pick("Entries", "The toll-keeper")
    player.click("Done: award the deed")
    player.pick("Entries", "Loose ends")
    assert "Osk: Took vengeance: The toll-keeper" in player.text()
    player.click("Party")
    gm.menu("Osk", "Claim an advance")
    player.click("Roll 1d8 HP")
    player.dice("6")
    player.restart()

    assert "HP 13 of 14" in gm.row("Osk")
    assert gm.recap("Session 1") == ["Ruel: Found Chain"]
    assert gm.recap("Session 2") == [
        "Wick: Died: A crossbow bolt",
        "The party: Fought Guard: 1 down",
    ]
    deed, advance = gm.recap("Session 3")
    assert deed == "Osk: Took vengeance: The toll-keeper"
    assert advance.startswith("Osk: Advance: ") and "14" in advance
