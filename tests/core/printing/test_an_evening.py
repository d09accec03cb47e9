"""All that changes in an evening can be typed into a fillable sheet."""

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Modifiers
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.state import Attributes, BrigandRules, Deed
from bedroll.core.written.field_names import read_name

from support.characters import rolled
from support.forms import widgets, with_pypdf
from support.library import bundle_of
from support.printing import BARROWS, BRIGAND, laden, read, words


@pytest.fixture
def played(printed):
    """Prints a character, types into the sheet, and gives what comes back, with the notices."""

    def run(character, typed):
        bundle = bundle_of(with_pypdf(printed(character, fillable=True).data, typed))
        (copy,) = bundle.copies.values()
        return copy.record, [one.removeprefix(f"{character.name}: ") for one in bundle.notices]

    return run


def rook(**fields):
    usual = {"attributes": Attributes(str=2, dex=2, con=1, spirit=1), "hp": 4, "max_hp": 6}
    return rolled(BRIGAND, name="Rook", **usual | fields)


def test_a_hero_takes_an_awarded_level(played):
    hero = rolled(BARROWS, attributes=Modifiers(strength=-1), abilities=(), levels_earned=1)
    typed = {"Level": "2", "STR": "0", "DEX": "+1", "abilities/line//1": "Lucky"}
    after, notices = played(hero, typed)
    assert (after.level, after.levels_earned) == (2, 0)
    assert after.attributes == Modifiers(dexterity=1)
    assert [one.name for one in after.abilities] == ["Lucky"]
    assert notices == ["Read as Lucky."]


def test_a_level_that_was_not_awarded_is_taken_with_a_notice(played):
    after, notices = played(rolled(BARROWS), {"Level": "+1"})
    assert (after.level, after.levels_earned) == (2, 0)
    assert notices == ["Level 2 had not been awarded when the sheet was printed."]


def test_a_hero_uses_up_and_drops_things(played):
    items = (
        Item(id="s", name="Sword", kind="weapon", dice=1, place="main"),
        Item(id="d", name="Dart", kind="weapon", dice=1, quantity=3),
        Item(id="t", name="Torches", uses=4),
        Item(id="n", name="Nails", uses=30),
    )
    typed = {"gone/s/1": True, "used/d/1": True, "used/t/1": True, "gone/t/1": True}
    after, notices = played(rolled(BARROWS, items=items), typed | {"used/n/1": "12"})
    assert [(one.name, one.uses_left) for one in after.items] == [("Dart", 2), ("Nails", 18)]
    assert notices == []


def test_a_brigand_uses_up_and_drops_things(played):
    weapon = rook().weapons[0]
    things = (Gear(id="r", name="Rope"), Gear(id="t", name="Torch", quantity=3))
    typed = {f"gone/{weapon.id}/1": True, "gone/r/1": True, "gone/t/1": True, "gone/t/3": True}
    after, notices = played(rook(items=(weapon, *things)), typed)
    assert after.items == (things[1].but(quantity=1),)
    assert notices == []


def test_what_rose_on_the_sheet_is_the_advance_of_a_deed(played):
    hero = rook(deeds=(Deed(id="a", text="Robbed the coach"),))
    typed = {"Strength": "4", "Spirit": "+1", "Max HP": "6+5", "deeds/line//1": "Slew the ogre"}
    after, notices = played(hero, typed)
    assert (after.score("str"), after.score("spirit"), after.max_hp) == (4, 2, 11)
    rewards = ["Strength 2 → 4, Spirit 1 → 2", "Max HP 6 → 11"]
    assert [deed.reward for deed in after.deeds] == rewards
    assert notices[1] == "“Slew the ogre” has had its advance: Max HP 6 → 11."


def test_a_ticked_deed_is_the_one_whose_advance_was_taken(played):
    hero = rook(deeds=tuple(Deed(id=id) for id in "abc"))
    after, _ = played(hero, {"Max HP": "9", "claimed/b/1": True, "claimed/c/1": True})
    assert [deed.reward for deed in after.deeds] == ["", "Max HP 6 → 9", "advance taken on paper"]


def test_a_lowered_attribute_takes_no_advance(played):
    after, notices = played(rook(deeds=(Deed(),)), {"Strength": "-1", "Max HP": "5"})
    assert (after.score("str"), len(after.unclaimed), notices) == (1, 1, [])


def test_points_left_over_are_banked_where_the_table_banks_them(played):
    rules = BrigandRules(attribute_points="rising")
    after, _ = played(rook(rules=rules, deeds=(Deed(),), banked_points=1), {"Spirit": "2"})
    assert (after.banked_points, after.unclaimed) == (2, ())


@pytest.mark.parametrize("game_id", GAMES)
def test_the_empty_lines_are_for_gear_and_notes(printed, game_id):
    for seed in range(6):
        printout = printed(rolled(game_id, seed), fillable=True, paper="letter")
        names = [read_name(one["/T"]) for _, one in widgets(printout.data)]
        lines = [name.section for name in names if name.key in ("line", "slot")]
        assert printout.pages == 2
        assert "house_rules" not in lines
        assert lines.count("gear") + lines.count("pack") >= 6
        assert "notes" in lines


@pytest.mark.parametrize("game_id", GAMES)
def test_a_laden_fillable_sheet_is_whole_and_tidy(printed, game_id):
    character, typed = laden(game_id, 3, 60, 6)
    pages = read(printed(character, fillable=True, reference=False).data)
    assert [page.outside() + page.overlaps() for page in pages] == [[]] * len(pages)
    sheet = words(pages).replace(" ", "")
    assert [word for word in typed if word not in sheet] == []
