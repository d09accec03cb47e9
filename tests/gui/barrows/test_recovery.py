"""Healing and rests: an open Last Breath comes first, and hirelings rest too."""

import pytest

from bedroll.core.games.barrows.state import Companion

from support.barrows import form_party, hero, sit_down


def dying(*picks, **fields):
    return hero(*picks, hp=0, breath="failed", **fields)


def heal(player):
    player.type("Damage or healing", "3", enter=False)
    player.click("Heal")


def take_hardy(player):
    player.click("Edit abilities")
    player.click("Hardy")


def touch(player):
    player.click("Healing touch")
    player.click("Tam")


WAYS = [
    heal,
    take_hardy,
    touch,
    lambda player: player.type("Current HP", "4"),
    lambda player: player.click("Rest"),
    lambda player: player.click("Level up"),
]


@pytest.mark.parametrize("way", WAYS)
def test_an_open_last_breath_is_put_to_the_table_first(player, way):
    start = dying("Heal")
    sit_down(player, start)
    way(player)
    assert "Tam failed Last Breath" in player.text()
    player.click("Close")
    assert player.state == start


@pytest.mark.parametrize(("way", "button", "hp"), [(heal, "Heal 3", 4), (take_hardy, "Go on", 7)])
def test_once_the_gm_spares_the_hero_the_healing_goes_on(player, way, button, hp):
    sit_down(player, dying())
    way(player)
    assert not player.find(button).isEnabled()
    player.click("The GM spares you")
    player.click(button)
    assert (player.state.hp, player.state.breath) == (hp, "none")


def test_the_partys_rest_settles_last_breath_and_takes_in_hirelings(player):
    company = [Companion(name="Hob", hp=2, max_hp=6), Companion(name="Wat", hp=0, max_hp=3)]
    tam, oda = dying(), hero(name="Oda", companions=company)
    sit_down(player, tam, oda)
    form_party(player)
    player.open("The Barrow Road")
    player.click("Rest")
    assert not player.find("Wat rests").isChecked()
    player.click("Keep", within=player.find("Tam’s choice"))
    player.click("Rest")
    assert player.library.get(tam.id).breath == "failed"
    player.click("The GM spares you")
    player.click("Go on with the rest")
    assert player.front is player.window
    assert [one.hp for one in player.library.get(oda.id).companions] == [6, 0]


def test_a_pet_rests_with_its_owner(player):
    sit_down(player, hero(companions=[Companion(name="Soot", pet=True, hp=1, max_hp=5)]))
    player.click("Rest")
    player.click("Keep")
    assert player.state.companions[0].hp == 5
