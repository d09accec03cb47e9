"""What is typed on a hero's sheet and in the wizard means what the player meant, and is kept."""

import pytest

from bedroll.core.games.barrows.state import Companion

from support.barrows import EMBER, form_party, hero, open_wizard, sit_down


@pytest.mark.parametrize(
    ("typed", "modifier"), [("+2", 2), ("-1", -1), ("0", 0), ("2", -1), ("11", 2)]
)
def test_the_wizard_takes_a_modifier_or_a_roll(player, typed, modifier):
    wizard = open_wizard(player)
    player.click("Step: Attributes")
    player.type("Strength roll", typed)
    player.click("Swap Strength")
    player.click("Swap Wisdom")
    assert wizard.draft.hero().attributes["wis"] == modifier
    player.click("Choose for me")
    assert None not in wizard.draft.scores


def test_the_wizard_shows_its_reading_and_keeps_it_through_a_restart(player):
    open_wizard(player)
    player.click("Step: Attributes")
    player.type("Strength roll", "+2", enter=False)
    assert "A modifier of +2" in player.text()
    player.restart()
    assert open_wizard(player).draft.hero().attributes["str"] == 2


def test_starting_silver_takes_a_total_and_asks_about_eleven(player):
    wizard = open_wizard(player)
    player.click("Step: HP")
    player.type("Dice for silver", "7")
    assert wizard.draft.starting_silver == 70
    player.type("Dice for silver", "11")
    assert wizard.draft.starting_silver == 70
    player.click("A total of 11")
    assert wizard.draft.starting_silver == 110


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [("2", "Critical failure"), ("7", "Partial success"), ("=12", "Critical success")],
)
def test_a_move_takes_a_total(player, typed, outcome):
    sit_down(player, hero(str=1))
    player.click("Roll Strength")
    player.dice(typed)
    assert player.state.last_roll.outcome == outcome
    assert player.state.last_roll.faces == ()


def test_eleven_on_a_move_is_asked_about(player):
    sit_down(player, hero())
    player.click("Roll Strength")
    player.dice("11")
    player.click("A total of 11")
    assert player.state.last_roll.outcome == "Full success"


def test_damage_and_its_reroll_take_totals(player):
    sit_down(player, hero("Sword", "Dagger", level=5))
    player.click("Draw Dagger")
    player.click("Attack with Sword")
    player.dice("8")
    player.click("Deal")
    player.dice("4")
    player.click("Reroll with the off hand")
    player.dice("9")
    assert player.state.last_roll.outcome == "10 damage"


def test_a_sign_changes_silver_and_a_companions_hp(player):
    sit_down(player, hero(silver=120, companions=[Companion(name="Hob", hp=9, max_hp=9)]))
    player.type("Silver", "-5")
    player.type("Damage to Hob", "d6+1")
    player.dice("4")
    player.type("Damage to Hob", "+2")
    assert (player.state.silver, player.state.companions[0].hp) == (115, 6)


def test_enter_at_a_new_level_leaves_the_casting_attribute(player):
    sit_down(player, hero("Cast", casts_with="wis", spells=[EMBER]))
    player.click("Level up")
    player.press("Return")
    player.type("New spell", "Sleep", enter=False)
    player.click("Level up")
    assert (player.state.level, player.state.casts_with) == (2, "wis")
    assert [one.name for one in player.state.spells] == ["Ember", "Sleep"]


def test_a_typed_spell_is_kept_on_closing_and_harms_only_if_told_to(player):
    sit_down(player, hero("Cast", con=1))
    player.click("Edit spells")
    player.click("Deals damage")
    player.type("New spell", "Zap")
    player.type("New spell", "Sleep", enter=False)
    player.click("Done")
    for name, offered in (("Sleep", False), ("Zap", True)):
        player.click(f"Cast {name}")
        player.dice("5 5")
        assert bool(player.find_all("Deal")) == offered


def test_deaths_terms_are_kept_as_they_are_typed(player):
    sit_down(player, hero(name="Oda", hp=0, breath="bargaining"), hero(hp=0, breath="bargaining"))
    player.type("Terms of the bargain", "My shadow", enter=False)
    player.open("Oda")
    assert player.find("Terms of the bargain").text() == ""
    player.open("Tam")
    player.click("Strike the bargain")
    assert player.state.bargains[0].terms == "My shadow"


def test_namesakes_are_told_apart_where_one_is_picked(player):
    rooks = [hero(name="Rook", level=level) for level in (1, 2)]
    sit_down(player, *rooks, hero("Heal", "Rope", silver=10))
    form_party(player)
    player.click("Slot: Rope")
    player.click("Give")
    player.click("Rook (Level 2)")
    player.click("Give")
    assert [len(player.library.get(one.id).items) for one in rooks] == [0, 1]
    player.click("Gain, spend or give silver")
    assert player.find("Rook (Level 1)").isChecked()
    player.click("Cancel")
    player.click("Healing touch")
    player.click("Rook (Level 1)")
    player.dice("4 4 4", "1")
    assert player.library.get(rooks[0].id).touched


def test_a_number_and_enter_after_an_attack_roll_nothing(player):
    player.add(hero("Long sword"))
    player.click("Attack with Long sword")
    lines = len(player.library.journal())
    player.press("8")
    player.press("Return")
    assert len(player.library.journal()) == lines
    player.press("Return")
    assert len(player.library.journal()) == lines + 1
