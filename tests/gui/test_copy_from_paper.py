"""Copying an existing character from paper."""

import pytest

from bedroll.core.games.barrows.rules import derived


def copy(player, game, typed):
    player.click("New")
    player.click(f"New {game} character")
    player.click("Copy from paper")
    for label, text in typed.items():
        player.type(label, text, enter=False)


def test_a_level_4_caster_takes_the_typing_and_four_clicks(player):
    typed = {
        "Name": "Ysolde", "Class": "Mage", "Level": "4", "INT": "+2", "CON": "1", "STR": "-1",
        "HP now": "9", "Max HP": "17", "Armor": "1", "Silver": "35s",
        "Skills": "lore, Tea ceremony", "Abilities": "Cast, Lucky",
        "Spells": "Hush\nSleep: a foe dozes off", "Weapons": "dagger\nMoonblade d6+3",
        "Armor and gear": "light armour, 3 torches, glass eye\nDagger", "Notes": "One.\n\nTwo.",
    }  # fmt: skip
    copy(player, "Beasts & Barrows", typed)
    assert player.unnamed() == []
    player.click("Make the character")
    hero = player.state
    assert player.clicks == 4
    assert (hero.level, hero.hp, derived.max_hp(hero).total, hero.silver) == (4, 9, 17, 35)
    assert (derived.armor(hero).total, hero.adjustments.armor, hero.casts_with) == (1, 0, "int")
    assert derived.is_caster(hero)
    assert [one.name for one in (*hero.skills, *hero.spells)] == [
        "Lore",
        "Tea ceremony",
        "Hush",
        "Sleep",
    ]
    assert [one.name for one in hero.items] == [
        "Dagger",
        "Moonblade",
        "Light armor",
        "Torches",
        "Glass eye",
    ]
    assert str(derived.weapon_damage(hero, hero.items[1])) == "d6+3"
    assert hero.notes == "One.\n\nTwo."
    assert [line.kind for line in player.library.journal()] == ["edit"]


def test_a_veteran_brigand(player):
    typed = {
        "Name": "Rook", "Strength": "5", "Dexterity": "3", "Max HP": "19", "Coins": "1,250",
        "Weapons": "greatsword\nChair leg: 7 dice, damage 2",
        "Armor": "Chain mail, helmet\nBearskin (armor 2)",
        "Spells": "Firebolt\nBlink: target 8", "Skills": "Track, Juggling",
        "Pack": "food\n3 torches",
        "Deeds": "Burned the tollhouse\nAvenged Marta",
    }  # fmt: skip
    copy(player, "Brigand", typed)
    player.click("Make the character")
    rook = player.state
    assert (rook.hp, rook.max_hp, rook.coins, rook.advances, rook.unclaimed) == (
        19,
        19,
        1250,
        2,
        (),
    )
    sword, leg = (one.weapon for one in rook.weapons)
    assert (bool(sword.specials), leg.name, leg.dice, leg.damage) == (True, "Chair leg", 2, 2)
    assert [one.name for one in rook.armor] == ["Chain", "Helmet", "Bearskin"]
    assert (rook.armor[2].armor.armor, rook.spells[1].target) == (2, 8)
    assert [one.name for one in rook.gear] == ["Pack", "Sleeping roll", "Food", "Torches"]
    assert rook.notes == ""


def test_the_preview_shows_what_was_matched_and_what_was_not_understood(player, qtbot):
    copy(player, "Beasts & Barrows", {"Level": "four", "Skills": "Lore, Tea"})
    qtbot.waitUntil(lambda: "Lore\nTea" in player.text())
    assert "“Level: four” went into the notes" in player.text()
    player.click("Make the character")
    assert "Type the character’s name" in player.text()


@pytest.mark.parametrize("how", ["close", "start over"])
def test_what_was_typed_is_kept(player, how):
    copy(player, "Brigand", {"Name": "Rook", "Pack": "Rope"})
    if how == "close":
        player.click("Close")
        player.restart()
        copy(player, "Brigand", {})
    else:
        player.click("Start over")
        player.click("Undo starting over")
    player.click("Make the character")
    assert (player.state.name, player.state.gear[-1].name) == ("Rook", "Rope")
    copy(player, "Brigand", {})
    assert "Nameless" in player.text()
