import re

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.storage.library import Library

from support.barrows import EMBER, hero
from support.brigand import brigand
from support.library import BNB, add, campaign_in, change, contents

every_game = pytest.mark.parametrize("game_id", GAMES)
PURSE = {BNB: "silver", "brigand": "coins"}


def make(game_id, name, *things):
    """Unarmored, with 12 HP and 100 in the purse."""
    if game_id == BNB:
        made = hero(*things, name=name, rolled_hp=30)
    else:
        made = brigand(*things, name=name, hp=30)
    with Library() as library:
        return add(library, made.but(hp=12, **{PURSE[game_id]: 100}))


def now(record):
    with Library() as library:
        return library.get(record.id)


def owned(record):
    return [item.name for item in now(record).items for _ in range(item.quantity)]


def refusal(bedroll, *words):
    """What a refused command says, once it is seen to have changed nothing."""
    with Library() as library:
        before = contents(library.folder)
    result = bedroll("do", *words, fails=True)
    assert (result.status, result.out, contents(library.folder)) == (1, "", before)
    return result.err


@every_game
@pytest.mark.parametrize(
    ("words", "hp", "purse"),
    [
        (["dmg", "5"], 7, 100),
        (["DMG 2x3-1"], 7, 100),
        (["pierce", "5"], 7, 100),
        (["heal", "d6+1", "--dice", "3"], 16, 100),
        (["--dice", "=11", "heal", "2d6"], 23, 100),
        (["hp", "5"], 5, 100),
        (["hp", "+5"], 17, 100),
        (["hp", "-d6", "--dice", "2"], 10, 100),
        (["gain", "1,250"], 12, 1350),
        (["spend", "30"], 12, 70),
    ],
)
def test_a_short_command_is_one_step_and_prints_its_line(bedroll, game_id, words, hp, purse):
    wren = make(game_id, "Wren")
    printed = bedroll("do", "wren", *words).out
    assert (now(wren).hp, getattr(now(wren), PURSE[game_id])) == (hp, purse)
    with Library() as library:
        _, *lines = reversed(library.journal(record=wren.id))
        assert printed.splitlines() == [line.text for line in lines]
        library.undo()
    assert now(wren) == wren


@every_game
def test_things_are_added_and_handed_over(bedroll, game_id):
    wren, fen = make(game_id, "Wren"), make(game_id, "Fen to Be")
    bedroll("do", "Wren", "add", "Key to the Crypt")
    with Library() as library:
        change(library, wren.id, items=[now(wren).items[0].but(quantity=3)])
    bedroll("do", "Wren", "give", "key to the crypt", "to", "Fen to Be")
    assert owned(fen) == ["Key to the Crypt"]
    bedroll("do", "Wren", "give 2 keys to", fen.id)
    assert (owned(wren), owned(fen)) == ([], ["Key to the Crypt"] * 3)


@every_game
def test_an_item_of_the_tables_comes_with_its_numbers(bedroll, game_id):
    make(game_id, "Wren")
    bedroll("do", "Wren", "add", "halberd" if game_id == BNB else "mace")
    assert re.search("^(Halberd|Mace) ", bedroll("do", "Wren").out, re.MULTILINE)


@every_game
def test_a_note_is_added_as_typed(bedroll, game_id):
    wren = make(game_id, "Wren")
    bedroll("do", "Wren", "note", "Owes Ýr 5×3 −", "<b>")
    assert bedroll("do", "Wren", "note", "2d6 wolves").out == "Added to the notes\n"
    assert now(wren).notes == "Owes Ýr 5×3 − <b>\n2d6 wolves"


@every_game
def test_any_dice_are_rolled(bedroll, game_id):
    wren = make(game_id, "Wren")
    assert "[3, 5] + 1 = 9" in bedroll("do", "Wren", "roll", "2d6+1", "--dice", "3 5").out
    faces, total = re.search(r"\[(.*)\] = (\d+)", bedroll("do", "Wren", "3d20").out).groups()
    assert sum(map(int, faces.split(","))) == int(total)
    assert now(wren) == wren


@pytest.mark.parametrize("name", ["dagger", "dag", "Ember", "stealth", "dex", "roll Dexterity"])
def test_a_hero_rolls_what_is_named(bedroll, name):
    with Library() as library:
        tam = add(library, hero("Cast", "Stealth", "Dagger", spells=[EMBER]))
    throw = "1 4 5" if name == "stealth" else "4 5"
    assert "[4, 5]" in bedroll("do", "Tam", name, "--dice", throw).out
    assert now(tam).last_roll.total == 9


@pytest.mark.parametrize("name", ["mace", "Sleep", "con", "spirit"])
def test_a_brigand_rolls_what_is_named(bedroll, name):
    osk = make("brigand", "Osk", "Mace", "Sleep")
    assert name in bedroll("do", "Osk", name).out.lower().replace("sleep", "Sleep")
    assert now(osk).tray


@every_game
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dmg"], "Type it as “dmg N”"),
        (["dmg", "1.5"], "not a whole number"),
        (["gain", "5 hp"], "not a whole number"),
        (["gain", "5 gold"], "not a whole number"),
        (["gain", "5 gems"], "not a whole number"),
        (["dmg", "lots"], "not a whole number"),
        (["dmg", "200d6"], "limit is 99"),
        (["dmg", "2d6", "--dice", "11"], "Type =11 for the total"),
        (["dmg", "d6+d8", "--dice", "3"], "one more --dice"),
        (["dmg", "d6", "--dice", "7"], "can't show 7"),
        (["h", "5"], "could mean"),
        (["roll", "5"], "such as 2d6"),
        (["note"], "note TEXT"),
        (["juggle"], "Nothing on offer"),
        (["give", "red key"], "give [N] ITEM to WHO"),
        (["give", "key to Fen"], "“Blue key” or “Red key”"),
        (["give", "crown to Fen"], "no “crown”"),
        (["give", "red key to Nobody"], "No one called"),
        (["give", "red key to Rook"], ", id "),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(bedroll, game_id, words, cause):
    for name in ("Wren", "Fen", "Rook", "Rook"):
        make(game_id, name)
    bedroll("do", "Wren", "add Red key")
    bedroll("do", "Wren", "add Blue key")
    assert cause in refusal(bedroll, "Wren", *words)


@every_game
@pytest.mark.parametrize("words", ["dmg -5", "heal -5", "give 0 key to Fen", "give 2 key to Fen"])
def test_an_amount_that_cannot_be_is_refused(bedroll, game_id, words):
    make(game_id, "Wren")
    make(game_id, "Fen")
    bedroll("do", "Wren", "add Key")
    assert refusal(bedroll, "Wren", words)


@every_game
def test_an_amount_may_be_followed_by_its_unit(bedroll, game_id):
    wren = make(game_id, "Wren")
    for words in "gain 30 Silver", "gain 5s", "spend (1+1) coins", "dmg 5 damage", "heal 3 HP":
        bedroll("do", "Wren", words)
    assert (getattr(now(wren), PURSE[game_id]), now(wren).hp) == (133, 10)
    bedroll("new", game_id, "--name", "Fen", "--campaign", "Barrow")
    assert "30" in bedroll("do", "--campaign", "Barrow", "loot 30 silver").out
    assert "Fen" in bedroll("do", "--campaign", "Barrow", "dmg 1 damage to Fen").out
    assert "put --campaign before it" in refusal(bedroll, "Barrow", "loot 30")


def test_a_name_must_be_given_and_be_one_characters(bedroll):
    ids = [make(BNB, "Rook").id for _ in range(2)]
    assert ids[0] in refusal(bedroll, "Rook", "dmg", "1")
    assert bedroll("do", fails=True).status == 2
    assert bedroll("do", ids[0], "dmg", "1", "--die", "3", fails=True).status == 2


def test_unused_dice_are_mentioned(bedroll):
    make(BNB, "Wren")
    assert "1 typed throw went unused" in bedroll("do", "Wren", "dmg 1", "--dice", "3").err


def test_an_open_last_breath_is_settled_before_healing(bedroll):
    wren = make(BNB, "Wren")
    bedroll("do", "Wren", "dmg", "12")
    assert "Last Breath" in refusal(bedroll, "Wren", "heal", "3")
    bedroll("do", "Wren", "the GM spares you")
    bedroll("do", "Wren", "heal", "3")
    assert now(wren).hp >= 3


@every_game
def test_all_that_is_listed_can_be_typed(bedroll, game_id):
    bedroll("new", game_id, "--name", "Wren", "--level", 5, "--seed", 3)
    listed = [re.split(r"\s{2,}", line)[0] for line in bedroll("do", "Wren").out.splitlines()]
    assert {"dmg N", "pierce N", "add NAME", "give [N] ITEM to WHO", "roll DICE"} <= set(listed)
    assert "rest" in listed and "Rest…" not in listed
    for words in listed[::3]:
        if words.endswith("…") or words in ("rest", "advance", "level up"):
            assert "--press" in bedroll("do", "Wren", words, "--questions").out
        elif not re.search(r" (N|NAME|WHO|TEXT|DICE)$", words):
            assert bedroll("do", "Wren", words).out
            with Library() as library:
                if len(library.journal()) > 1:  # To choose what is chosen makes no step.
                    library.undo()


def test_the_list_says_what_each_line_is_for(bedroll):
    make(BNB, "Wren", "Heal", "Dagger", "Rope")
    listed = [re.split(r"\s{2,}", line)[0] for line in bedroll("do", "Wren").out.splitlines()]
    touches = {"Touch: Wren, 12/30 HP", "Touch: Someone with no sheet"}
    assert {"sell ITEM for N", "Dagger: Throw with dex: 58%, for d6", *touches} <= set(listed)
    assert "Use Rope" in listed and "Rope: Use one up" not in listed
    assert "sell ITEM for N" in refusal(bedroll, "Wren", "sell")


@every_game
def test_a_campaign_has_words_of_its_own(bedroll, game_id):
    with Library() as library:
        campaign = campaign_in(library, game_id).campaign
    assert "loot N" in bedroll("do", "--campaign", "the road").out
    bedroll("do", "--campaign", "The Road", "loot", "2d6x10", "--dice", "7")
    bedroll("do", "day", "+2", "--campaign", "The Road")
    assert (now(campaign).purse, now(campaign).day) == (campaign.purse + 70, campaign.day + 2)


@every_game
def test_what_asks_something_takes_answers_and_never_prompts(bedroll, game_id):
    wren = make(game_id, "Wren")
    others = [make(game_id, name) for name in ("Fen", "Osk")]
    bedroll("do", "Wren", "add", "gem")
    assert re.search(
        r"To .*one of: Fen, Osk", bedroll("do", "Wren", "gem: give", "--questions").out
    )
    assert "No choice for “To”" in refusal(bedroll, "Wren", "gem: give", "--answer", "to=Tam")
    bedroll("do", "Wren", "gem: give", "--answer", "to=osk")
    assert [len(owned(one)) for one in (wren, *others)] == [0, 0, 1]
    assert "--answer “Amount=…”" in refusal(bedroll, "Wren", "give coins")
    bedroll("do", "Wren", "add a condition", "--answer", "condition=Blue")
    assert "Blue" in bedroll("show", "Wren").out
    purse = f"gain, spend or give {PURSE[game_id]}"
    bedroll("do", "Wren", purse, "--answer", "amount=30", "--press", "spend")
    assert getattr(now(wren), PURSE[game_id]) == 70


@every_game
def test_either_game_rests_with_no_answers(bedroll, game_id):
    wren = make(game_id, "Wren")
    assert "est" in bedroll("do", "Wren", "rest").out
    if game_id == BNB:
        assert now(wren).rolled_hp == wren.rolled_hp


@every_game
def test_new_makes_the_campaign_once_and_puts_characters_in_it(bedroll, game_id):
    assert bedroll("new", game_id, "--campaign", "The Road", "--count", 0).out == ""
    names = bedroll("new", game_id, "--campaign", "the road", "--count", 2).out.splitlines()
    with Library() as library:
        (campaign,) = library.listed("campaign")
        party = library.listed("character", campaign=campaign.id)
    assert (campaign.name, sorted(one.name for one in party)) == ("The Road", sorted(names))
    other = next(id for id in GAMES if id != game_id)
    assert "campaign" in bedroll("new", other, "--campaign", "The Road", fails=True).err
    assert "1 to" in bedroll("new", game_id, "--count", 0, fails=True).err


def test_the_first_words_of_an_action_on_a_thing_will_do(bedroll):
    wren = make(BNB, "Wren")
    bedroll("do", "Wren", "add potion of healing, potion of speed")
    assert "could mean" in refusal(bedroll, "Wren", "use potion")
    bedroll("do", "Wren", "use speed")
    bedroll("do", "Wren", "use potion")
    assert owned(wren) == []
