"""Two people write down the same evening, and nothing is made or lost."""

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.games import GAMES
from bedroll.core.campaign import party, treasure
from bedroll.core.games.barrows.actions import gear
from bedroll.core.games.barrows.actions.advancing import level_up
from bedroll.core.games.barrows.actions.company import hire
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.actions import advancing

from support.laptops import BRIGAND, laptops
from support.library import conflicts, take


@pytest.fixture
def both(library, other):
    return laptops(library, other)


def only_question(gm, home):
    ((label, answers),) = conflicts(gm.library, home.file()).items()
    return label, answers


@pytest.mark.parametrize(("keep", "gems"), [("mine", 1), ("theirs", 1), ("combined", 2)])
def test_a_gift_from_a_stack_that_both_wrote_down_is_one_event_or_two(both, keep, gems):
    gm, home = both
    for laptop in both:
        laptop.give("Brakka", "Gem", "Fen", 1)
    assert only_question(gm, home) == (
        "One event, or two? Both copies have: Gem from Brakka to Fen",
        {
            "mine": "Brakka has Gem ×2.\nFen has one Gem.",
            "combined": "Brakka has one Gem.\nFen has Gem ×2.",
        },
    )
    gm.takes(home, keep=keep), home.takes(gm)
    for laptop in both:
        assert laptop.counts("Gem") == {"Brakka": 3 - gems, "Fen": gems}


@pytest.mark.parametrize(("keep", "share"), [("mine", 30), ("combined", 60)])
def test_so_is_a_split_of_the_treasure_whatever_was_spent_since(both, keep, share):
    gm, home = both
    gm.find(gm.id, 200), home.takes(gm)
    for laptop in both:
        laptop.do(treasure.split, RolledDice(), ["Brakka", "Fen"], Amount(number=60), False)
    home.find("Fen", -7)
    assert only_question(gm, home)[0].startswith("One event, or two?")
    gm.takes(home, keep=keep)
    assert gm.money() == [200 - 2 * share, 100 + share, 93 + share]


def test_a_hand_over_that_one_copy_has_only_half_of_is_asked_about(both):
    gm, home = both
    gm.pay("Brakka", "Fen", 40)
    home.find("Fen", 40), home.find("Fen", -3)
    assert only_question(gm, home)[0].endswith("Fen gains 40 silver")
    gm.takes(home, keep="mine")
    assert gm.money() == [0, 60, 137]


def test_so_is_one_that_a_copy_wrote_down_in_two_goes(both):
    gm, home = both
    gm.give("Brakka", "Gem", "Fen", 2)
    home.give("Brakka", "Gem", "Fen", 1), home.give("Brakka", "Gem", "Fen", 1)
    gm.takes(home, keep="mine")
    assert gm.counts("Gem") == {"Brakka": 1, "Fen": 2}


@pytest.mark.parametrize(("keep", "stacks"), [("mine", [2, 1]), ("combined", [1, 1, 1])])
def test_a_gem_that_both_stashed_is_still_one_of_three(both, keep, stacks):
    gm, home = both
    for laptop in both:
        laptop.stash("Brakka", "Gem", "The oak", 1)
    gm.takes(home, keep=keep)
    assert [one.quantity for one in gm["Brakka"].items if one.name == "Gem"] == stacks
    assert {one.name for one in gm["Brakka"].stashes} == {"The oak"}
    assert keep == "combined" or len(gm["Brakka"].stashes) == 1


@pytest.mark.parametrize("has_ledger", [True, False])
@pytest.mark.parametrize(("keep", "silver"), [("mine", 200), ("theirs", 220), ("combined", 200)])
def test_the_only_crown_is_sold_once(both, keep, silver, has_ledger):
    gm, home = both
    for laptop, price in ((gm, 100), (home, 120)):
        laptop.change(gear.sell(laptop["Brakka"], "Crown", price))
    home.has_ledger = has_ledger
    label, answers = only_question(gm, home)
    assert label == "Which of these happened?"
    assert answers["theirs"] == (
        "Brakka gains 120 silver and loses Crown.\nBrakka has 220 silver and no Crown."
    )
    gm.takes(home, keep=keep)
    assert (gm["Brakka"].silver, gm.counts("Crown")) == (silver, {})


@pytest.mark.parametrize(("keep", "crowns"), [("mine", {}), ("theirs", {"Fen": 1})])
def test_what_one_copy_lost_and_the_other_gave_away_is_asked_about(both, keep, crowns):
    gm, home = both
    gm.set("Brakka", items=gm["Brakka"].items[1:])
    home.give("Brakka", "Crown", "Fen")
    assert only_question(gm, home)[0] == "Which of these happened?"
    gm.takes(home, keep=keep)
    assert gm.counts("Crown") == crowns


@pytest.mark.parametrize("has_gear", [True, False])
@pytest.mark.parametrize(("keep", "hired"), [("mine", 1), ("theirs", 1), ("combined", 2)])
def test_a_hireling_that_both_took_on_is_paid_for_as_often(both, keep, hired, has_gear):
    gm, home = both
    for laptop in both:
        wat = Companion(name="Wat", wage=5, items=[laptop.thing("Spear")] if has_gear else [])
        laptop.change(hire(laptop["Fen"], wat))
    gm.takes(home, keep=keep), home.takes(gm)
    for laptop in both:
        wats = [one for one in laptop["Fen"].companions if one.name == "Wat"]
        assert (len(wats), laptop["Fen"].silver) == (hired, 100 - 5 * hired)
        assert laptop.counts("Spear")["Fen"] == hired * has_gear


@pytest.mark.parametrize(("keep", "armor"), [("mine", []), ("theirs", [2])])
def test_a_hireling_that_one_dismissed_and_the_other_changed_is_as_chosen(both, keep, armor):
    gm, home = both
    gm.set("Fen", companions=[wat := Companion(name="Wat")]), home.takes(gm)
    gm.set("Fen", companions=[]), home.set("Fen", companions=[wat.but(armor=2)])
    gm.takes(home, keep=keep)
    assert [one.armor for one in gm["Fen"].companions] == armor


def test_two_purchases_for_one_price_are_no_question(both):
    gm, home = both
    for laptop, name in ((gm, "Rope"), (home, "Lute")):
        laptop.change(gear.buy(laptop["Fen"], laptop.thing(name).but(price=5)))
    gm.takes(home)
    assert (gm["Fen"].silver, len(gm["Fen"].items)) == (90, 2)


@pytest.mark.parametrize(("keep", "money"), [("mine", [0, 100, 90]), ("theirs", [0, 100, 105])])
def test_a_treasure_that_was_overspent_makes_up_the_whole_shortfall(both, keep, money):
    gm, home = both
    gm.find(gm.id, 40), home.takes(gm)
    home.pay(home.id, "Fen", 30), home.find("Fen", -25)
    gm.do(treasure.spend, RolledDice(), Amount(number=25))
    assert only_question(gm, home) == (
        "Between them, the copies take 15 silver more than the treasure had. Which stands?",
        {
            "mine": "The treasure has 0 silver.\nFen has 90 silver.",
            "theirs": "The treasure has 0 silver.\nFen has 105 silver.",
        },
    )
    gm.takes(home, keep=keep), home.takes(gm)
    assert gm.money() == home.money() == money


@pytest.mark.parametrize("keep", ["mine", "theirs", "combined"])
@pytest.mark.parametrize("taken", [(9, 9), (9, 5), (7, 6), (3, 2)])
def test_coins_that_both_took_from_one_hiding_place_are_taken_once(library, other, taken, keep):
    gm, home = laptops(library, other, BRIGAND)
    gm.set("Fen", stashes=[{"id": "oak", "name": "Oak", "coins": 9}]), home.takes(gm)
    for laptop, coins in zip((gm, home), taken, strict=True):
        left = [{"id": "oak", "name": "Oak", "coins": 9 - coins}] if coins < 9 else []
        laptop.set("Fen", coins=100 + coins, stashes=left)
    gm.takes(home, keep=keep)
    assert gm["Fen"].coins == 100 + min(9, sum(taken))
    assert gm["Fen"].coins + sum(one.coins for one in gm["Fen"].stashes) == 109


def test_what_a_rival_had_passed_on_falls_with_the_gift(both):
    gm, home = both
    gm.change(gear.sell(gm["Brakka"], "Crown", 50))
    home.give("Brakka", "Crown", "Fen"), home.change(gear.sell(home["Fen"], "Crown", 80))
    gm.takes(home, keep="mine")
    assert (gm.money(), gm.counts("Crown")) == ([0, 150, 100], {})


@pytest.mark.parametrize("is_awarded", [True, False])
@pytest.mark.parametrize(("keep", "gains"), [("mine", (3, 0)), ("theirs", (0, 5))])
def test_one_deed_has_one_reward(library, other, keep, gains, is_awarded):
    gm, home = laptops(library, other, BRIGAND)
    if is_awarded:
        gm.do(party.award, ["Fen"], "quest"), home.takes(gm)
    was = gm["Fen"]
    deeds = [was.deeds[0] if is_awarded else advancing.Deed() for _ in range(2)]
    gm.change(advancing.improve(was, deeds[0], ["str"] * 3))
    home.change(advancing.toughen(home["Fen"], deeds[1], TypedDice([5])))
    gm.takes(home, keep=keep), home.takes(gm)
    for fen in (gm["Fen"], home["Fen"]):
        assert (fen.score("str") - was.score("str"), fen.max_hp - was.max_hp) == gains
        assert (fen.hp - was.hp, fen.advances, len(fen.deeds)) == (gains[1], 1, 1)


def test_two_deeds_have_two(library, other):
    gm, home = laptops(library, other, BRIGAND)
    gm.do(party.award, ["Fen"], "quest"), gm.do(party.award, ["Fen"], "quest"), home.takes(gm)
    was = gm["Fen"]
    gm.change(advancing.improve(was, was.deeds[0], ["str"] * 3))
    home.change(advancing.toughen(home["Fen"], was.deeds[1], TypedDice([5])))
    gm.takes(home)
    fen = gm["Fen"]
    assert (fen.score("str"), fen.max_hp, fen.advances) == (was.score("str") + 3, was.max_hp + 5, 2)


@pytest.mark.parametrize(("keep", "raised"), [("mine", "str"), ("theirs", "dex")])
def test_one_level_raises_one_attribute(both, keep, raised):
    gm, home = both
    gm.do(party.award, ["Fen"], "milestone"), home.takes(gm)
    was = gm["Fen"].attributes
    gm.change(level_up(gm["Fen"], raises=("str",)))
    home.change(level_up(home["Fen"], raises=("dex",)))
    gm.takes(home, keep=keep)
    fen = gm["Fen"]
    assert (fen.level, fen.levels_earned) == (2, 0)
    assert fen.attributes == was.having(raised, was[raised] + 1)


@pytest.mark.parametrize(("keep", "due"), [("mine", 0), ("combined", 1)])
def test_a_level_taken_at_home_may_be_the_one_that_the_gm_awarded(both, keep, due):
    gm, home = both
    gm.do(party.award, ["Fen"], "milestone")
    home.change(level_up(home["Fen"]))
    gm.takes(home, keep=keep)
    assert (gm["Fen"].level, gm["Fen"].levels_earned) == (2, due)


def test_both_readying_one_of_a_stack_leaves_the_stack_whole(both):
    gm, home = both
    gm.set("Fen", items=[gm.thing("Dagger", 3).but(kind="weapon")]), home.takes(gm)
    for laptop in both:
        laptop.change(gear.move_item(laptop["Fen"], "Dagger", "main"))
    gm.takes(home)
    assert [(one.place, one.quantity) for one in gm["Fen"].items] == [("main", 1), ("pack", 2)]


def test_a_level_that_lost_and_was_then_undone_gives_way_to_the_other(both):
    gm, home = both
    gm.do(party.award, ["Fen"], "milestone"), home.takes(gm)
    gm.change(level_up(gm["Fen"], raises=("str",)))
    home.change(level_up(home["Fen"], raises=("dex",)))
    gm.takes(home, keep="mine")
    home.library.undo()
    home.takes(gm)
    assert (home["Fen"].level, home["Fen"].attributes) == (2, gm["Fen"].attributes)


def award_undone_and_spent(library, other, game_id):
    """Both had an award. The GM undoes it, while Fen's player spends theirs."""
    gm, home = laptops(library, other, game_id)
    gm.do(party.award, ["Brakka", "Fen"], "quest" if game_id == BRIGAND else "milestone")
    home.takes(gm)
    library.undo()
    fen = home["Fen"]
    if game_id == BRIGAND:
        home.change(advancing.improve(fen, fen.deeds[0], ["str"] * 3))
    else:
        home.change(level_up(fen, raises=("str",)))
    return gm, home


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("is_gm_asked", [True, False])
@pytest.mark.parametrize("stays", [True, False])
def test_an_award_that_was_undone_and_spent_is_asked_about(
    library, other, game_id, is_gm_asked, stays
):
    gm, home = award_undone_and_spent(library, other, game_id)
    wanted = (home if stays else gm)["Fen"]
    first, second = (gm, home) if is_gm_asked else (home, gm)
    label, answers = only_question(first, second)
    assert label.startswith("One copy took back an award")
    assert "Levels earned" not in str(answers)
    first.takes(second, keep="theirs" if stays == is_gm_asked else "mine"), second.takes(first)
    for laptop in (gm, home):
        assert (laptop["Fen"], laptop["Brakka"].awards()) == (wanted, {})


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    ("gms", "players", "awards"),
    [
        ("mine", "theirs", []),
        ("theirs", "mine", [True]),
        ("mine", "mine", [False]),
        ("theirs", "theirs", [False]),
    ],
)
def test_crossed_answers_to_that_leave_no_unearned_advance(
    library, other, game_id, gms, players, awards
):
    gm, home = award_undone_and_spent(library, other, game_id)
    wanted = (home if any(awards) else gm)["Fen"].attributes
    sent = gm.file()
    gm.takes(home, keep=gms), take(other, sent, keep=players)
    gm.takes(home), home.takes(gm)
    for fen in (gm["Fen"], home["Fen"]):
        assert (list(fen.awards().values()), fen.attributes) == (awards, wanted)
