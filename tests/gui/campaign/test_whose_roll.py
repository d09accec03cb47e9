"""A roll that waits belongs to whoever made it, and to their turn."""

from bedroll.core.games.barrows.actions import company

from support.barrows import CONTENT, hero
from support.brigand import brigand
from support.campaign import BARROWS, BRIGAND


def begin(player, gm, game, *characters):
    table = gm.sit(game, characters)
    for button in ("My own dice", "Fight"):
        player.click(button)
    gm.add_foes("Brute", 20, count=2)
    return table


def test_after_foes_turn_a_click_picks_a_foe_though_a_hit_was_never_landed(player, gm):
    table = begin(player, gm, BRIGAND, brigand("Sword"))
    player.click("Initiative")
    player.click("Osk is nearest")
    player.dice("1")
    player.click("Roll Sword")
    player.dice("1 2 2 4 6")
    for name in ("Foes’ turn", "Brute 2", "Osk", "Brute 1"):
        player.click(name)
    assert player.find("Who acts").text() == "Brute 1"
    assert [foe.hp for foe in table.fight.foes] == [20, 20]
    player.click("Osk")
    player.click("Apply to Brute 1")
    assert table.foe("Brute 1").hp == 16


def test_a_hireling_does_not_show_its_employer_s_hit(player, gm):
    pip = company.recruit(CONTENT, CONTENT.hirelings[0]).but(name="Pip")
    table = begin(player, gm, BARROWS, hero("Dagger", name="Brann", companions=[pip]))
    player.click("Attack with Dagger")
    player.dice("5 6")
    player.click("Pip")
    assert not player.find_all("Deal d6") and not player.find_all("Apply to")
    player.click("Brann")
    player.click("Apply to Brute 1")
    player.dice("4")
    assert table.foe("Brute 1").hp == 16
