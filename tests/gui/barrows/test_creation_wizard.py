import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from bedroll.core.base.record import Step
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import derived

from support.barrows import buy, open_wizard, type_scores
from support.window import settle


@pytest.mark.parametrize(("kind", "level"), [("Thief", 1), ("Priest", 10)])
def test_choose_for_me_on_every_page_makes_a_legal_hero(player, kind, level):
    wizard = open_wizard(player)
    wizard.resize(910, 440)
    player.click(kind)
    player.type("Level", level)
    while player.front is wizard:
        player.click("Choose for me")
        assert player.unnamed() == []
        assert wizard.width() == 910
        assert not any(one.horizontalScrollBar().maximum() for one in player.visible(QScrollArea))
        player.click("Finish" if player.find_all("Finish") else "Next")
    assert (player.state.class_name, player.state.level) == (kind, level)
    assert GAME.problems(player.state) == []


def test_finish_goes_back_to_what_is_missing_and_back_loses_nothing(player):
    wizard = open_wizard(player)
    player.click("Mage")
    player.click("Step: Spells")
    player.type("New spell", "Salt & <b>iron")
    player.click("Step: Gear")
    player.click("Finish")
    assert "Give the character a name." in player.text()
    player.type("Name", "Wren")
    player.click("Step: Abilities")
    player.click("Cast")
    assert wizard.draft.hero().spells == ()
    player.click("Cast")
    assert "Salt & <b>iron" in player.text()
    player.click("Step: Who")
    player.click("Warrior")
    assert [one.name for one in wizard.draft.skills] == ["Athletics", "Survival"]
    assert [one.name for one in wizard.draft.abilities] == ["Cantrips", "Cast"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("13", "can't add up to 13"),
        ("7 1", "can't show 7"),
        ("1 2 3", "3 dice"),
        ("x", "is not a die"),
    ],
)
def test_an_impossible_attribute_roll_is_explained_and_changes_nothing(player, typed, message):
    wizard = open_wizard(player)
    player.click("Next")
    player.type("Strength roll", "9")
    player.type("Strength roll", typed)
    assert message in player.text()
    assert wizard.draft.scores[0] == 9


def test_a_higher_con_keeps_the_hit_die_already_rolled(player):
    wizard = open_wizard(player)
    player.click("Next")
    type_scores(player, 12, 6, 6, 6, 6, 6)
    player.click("Step: HP")
    player.type("Dice for hit points", "5")
    player.click("Step: Attributes")
    player.click("Swap Strength")
    player.click("Swap Constitution")
    player.click("Step: HP")
    assert "roll 3 more" in player.text()
    player.type("Dice for hit points", "1 2 3")
    assert wizard.draft.hero().hp == 5


def test_overspending_warns_and_a_purchase_can_be_put_back(player):
    open_wizard(player)
    player.click("Step: HP")
    player.type("Dice for silver", "1 1")
    player.click("Next")
    buy(player, "full armor", "guide")
    assert "45s in debt" in player.text()
    player.click("Put back Full armor")
    player.click("Put back Guide")
    assert "20s to spend" in player.text()


def test_a_whole_hero_by_keyboard(player):
    wizard = open_wizard(player)
    settle()
    while player.front is wizard:
        for _ in range(80):
            player.press("Shift+Tab")
            focus = wizard.focusWidget()
            if isinstance(focus, QAbstractButton) and focus.accessibleName() == "Choose for me":
                break
        player.press("Space")
        player.press("Alt+Right")
    assert GAME.problems(player.state) == []


def test_homebrew_works_wherever_the_books_content_does(player):
    pack = BarrowsPack(
        name="Marsh folk",
        classes=[{"id": "c", "name": "Eeler", "abilities": ["Slippery"], "weapons": ["Gaff"]}],
        abilities=[{"id": "a", "name": "Slippery", "armor": 3, "roll": "dex", "keeps": "Pools"}],
        gear=[{"id": "g", "name": "Gaff", "kind": "weapon", "price": 5, "dice": 2}],
    )
    player.document.run(lambda: Step.create(pack))
    wizard = open_wizard(player)
    player.click("Eeler")
    while player.front is wizard:
        player.click("Choose for me")
        player.click("Finish" if player.find_all("Finish") else "Next")
    assert player.find("Attack with Gaff").accessibleDescription().startswith("2d6")
    assert player.find("Roll Slippery")
    assert player.find("Pools")
    assert derived.armor(player.state).total >= 3


def test_double_clicks_skip_no_step_and_make_one_character(player):
    open_wizard(player)
    player.click("Choose for me")
    player.double_click("Next")
    assert player.find("Roll all six")
    while player.find_all("Next"):
        player.click("Choose for me")
        player.click("Next")
    player.double_click("Finish")
    assert len(player.library.listed("character")) == 1
