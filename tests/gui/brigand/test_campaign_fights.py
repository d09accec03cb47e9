"""A Brigand fight in a campaign, clicked out of order."""

import pytest

from bedroll.core.campaign import fights
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.items import Gear

from support.brigand import brigand, item
from support.campaign import BRIGAND, Table, seated


@pytest.fixture
def sit(player, table):
    def run(*heroes, wears=""):
        reader = seated(player.library, BRIGAND, heroes)
        reader.do(fights.add_foes, "Guard", 20, wears, 2)
        player.document.changed.emit(None)
        player.open(reader.campaign.name)
        player.click("Fight")
        return reader

    return run


def test_a_special_chosen_after_applying_lands(player, table, sit):
    reader = sit(brigand("Mace"), wears="leather")
    table.roll("Mace", "133345")
    player.click("Apply to Guard 1")
    player.click("Break lowest armor")
    assert (reader.foe("Guard 1").hp, reader.foe("Guard 1").pieces[0].broken) == (15, True)
    player.click("Apply to Guard 2")
    assert "Mace reaches only 1 target" in player.text()
    player.click("Guard 1: applied")
    player.click("Take it back")
    assert (reader.foe("Guard 1").hp, reader.foe("Guard 2").hp) == (20, 15)


def test_exploding_on_the_sheet_changes_the_hit_on_the_foe(player, table, sit):
    reader = sit(brigand("Hand Axe", scores=(1, 1, 1, 1)))
    player.open("Osk")
    table.roll("Hand Axe", "1442")
    player.click("Apply to Guard 1")
    player.click("Explode 4 4")
    player.dice("1235")
    assert reader.foe("Guard 1").hp == 12
    assert not player.find_all("Apply to Guard 1")


def test_a_hit_waits_through_an_extra_attack_and_a_restart(player, table, sit):
    reader = sit(brigand("Sabre"))
    table.roll("Sabre", "1225")
    player.click("Second attack")
    table.roll("the extra attack", "2345")
    player.restart()
    player.click("Waiting: Sabre, Hit: 3 damage")
    player.click("Bring it back")
    player.click("Apply to Guard 2")
    assert Table(player.library, reader.id).foe("Guard 2").hp == 17
    assert not player.find_all("Waiting") and not player.find_all("Roll the extra attack")


@pytest.mark.parametrize(
    "clicks", [["Break the shield instead"], ["More for Osk", "Break the shield to take 0"]]
)
def test_the_blow_offers_the_shield_on_the_party_screen(player, table, sit, clicks):
    reader = sit(brigand("Shield", hp=6))
    player.click("Osk")
    table.hit(16)
    for name in clicks:
        player.click(name)
    assert (reader["Osk"].hp, item(reader["Osk"], "Shield").broken) == (6, True)


def test_on_the_sheet_the_shield_stops_the_typed_hit_or_else_the_latest(player, table):
    player.add(brigand("Shield", hp=6))
    table.hit(5)
    player.type("Damage or healing", 16, enter=False)
    player.click("Break the shield: take 0")
    assert player.state.hp == 4
    player.click("Undo")
    table.hit(16)
    player.click("Break the shield: take 0, back to 4 HP")
    assert player.state.hp == 4


def test_a_scroll_is_found_and_learned(player, table, sit):
    reader = sit(brigand())
    player.click("Party")
    player.click("Add loot")
    player.pick("For", "Osk")
    player.type("Search, or name anything", "sleep")
    player.click("Done")
    player.open("Osk")
    player.click("Scroll of Sleep")
    player.click("Learn Sleep")
    assert [spell.name for spell in reader["Osk"].spells] == ["Sleep"]


def test_namesakes_are_told_apart_for_initiative_and_healing(player, table, sit):
    rooks = [brigand("Forage herbs", name="Rook").but(player=one, hp=1) for one in ("Ann", "Bo")]
    reader = sit(*rooks)
    player.click("Initiative")
    player.click("Rook (Bo) is nearest")
    player.dice("3")
    assert reader.fight.roller == rooks[1].id
    player.document.opened.emit(rooks[0].id)
    table.roll("Forage herbs", "1 4")
    player.click("Heal someone")
    player.pick("Patient", "Rook (Bo)")
    player.type("HP restored", "d4+1")
    player.dice("3")
    assert player.library.get(rooks[1].id).hp == 5


def test_closing_the_advance_keeps_the_deed_that_was_typed(player, table):
    player.add(brigand())
    player.click("Advance")
    player.type("What happened", "Burned the toll house", enter=False)
    player.click("Close")
    assert [deed.text for deed in player.state.deeds] == ["Burned the toll house"]


def test_a_rest_takes_dice_and_the_palette_a_change_of_hp(player, table):
    player.add(brigand(hp=20).but(hp=1))
    player.click("Rest")
    player.type("HP from the GM", "2d4")
    player.dice("3 2")
    player.press("Ctrl+K")
    player.type(player.front.focusWidget(), "hp +5")
    assert player.state.hp == 11


def test_a_foe_is_armed_and_attacks_in_three_clicks(player, table, sit):
    camp = sit(brigand("Shield", hp=6))
    player.click("Guard 1")
    player.click("Give a weapon")
    player.click("Flail")
    before = player.clicks
    player.click("Guard 2")
    table.roll("Flail", "1345")
    player.click("Osk")
    assert (player.clicks - before, camp["Osk"].hp) == (3, 2)
    player.click("Break the shield instead")
    assert camp["Osk"].hp == 6


def test_surprise_a_group_and_who_has_acted(player, table, sit):
    camp = sit(brigand(hp=20))
    player.click("Initiative")
    player.click("Surprise: the foes")
    player.click("Guard 1")
    player.click("All 2: Hands")
    player.dice("2345", "1345")
    player.click("Osk")
    assert camp["Osk"].hp == 16 and "Surprise: the foes act" in player.text()
    player.click("Has acted: Guard 1")
    assert [foe.acted for foe in camp.fight.foes] == [False, True]
    player.click("Everyone tests dex")
    player.dice("15")
    assert "Everyone tests dex: Osk fails" in player.text()


def test_the_damage_bar_offers_armor_that_counts_only_sometimes(player, table, sit):
    ward = Gear(name="Amulet", effects=[Effect(kind="armor", bonus=2, when="against undead")])
    hero = brigand(hp=10).but(items=[ward])
    reader = sit(hero)
    for clicks, hp in ((["Against undead"], 8), ([], 6), (["Against undead"], 2)):
        assert not player.find_all("Against undead")
        for name in ("Tick Osk", *clicks):
            player.click(name)
        player.type("Damage or healing", 4)
        assert reader.character(hero.id).hp == hp, "in a fight it stays ticked until it is unticked"
