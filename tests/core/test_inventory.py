from random import Random

import pytest

from bedroll.core.audience import player
from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step
from bedroll.core.campaign import party, treasure
from bedroll.core.campaign.game_rules import campaign_rules
from bedroll.core.commands.command import Command
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.inventory import commands

from support.commands import send


class Pair:
    """Ash has 3 gems and 10 coins, and Bram nothing."""

    def __init__(self, library, id):
        self.library, self.inventory, self.game = library, game(id).inventory(), id
        self.ash = self.add("Ash", 10, self.things("Gem", 3))
        self.bram = self.add("Bram", 0, ())
        library.commit(lambda: party.found(library, id, "The Road", [self.ash, self.bram]))

    def things(self, name, count):
        rules = campaign_rules(self.game).items
        return rules.several(
            game(self.game).read_gear(name, content(self.library, self.game)).items[0], count
        )

    def add(self, name, money, items, id=None):
        rules = game(id or self.game)
        made = rules.random(content(self.library, id or self.game), Random(1))
        made = made.but(name=name, items=items, **{rules.inventory().money: money})
        self.library.commit(lambda: Step.create(made))
        return made.id

    def do(self, function, who, *values, **named):
        command = Command.of(function, who, *values, **named)
        return send(self.library, command, actor=player(who))

    def items(self, who):
        return self.library.get(who).items

    def places(self, who):
        return [
            one for one in self.inventory.places(self.library.get(who)) if one.name == "The inn"
        ]

    def has(self, who):
        one = self.library.get(who)
        return [self.inventory.title(item) for item in one.items], self.inventory.purse(one)


@pytest.fixture(params=GAMES)
def pair(library, request):
    return Pair(library, request.param)


def coins(number):
    return Amount(number=number)


def test_a_gift_joins_the_takers_stack(pair):
    for _ in range(2):
        pair.do(commands.give, pair.ash, pair.items(pair.ash)[0].id, pair.bram, 1)
    assert (pair.has(pair.ash), pair.has(pair.bram)) == ((["Gem"], 10), (["Gem ×2"], 0))


def test_own_coins_are_given_and_a_find_is_new_coins(pair):
    pair.do(commands.give_money, pair.ash, coins(4), pair.bram)
    assert (pair.has(pair.ash)[1], pair.has(pair.bram)[1]) == (6, 4)
    pair.do(commands.split_find, pair.ash, coins(5), (pair.bram,))
    assert (pair.has(pair.ash)[1], pair.has(pair.bram)[1]) == (9, 6)


def test_what_is_left_somewhere_comes_back_to_its_stack(pair):
    pair.do(commands.stash, pair.ash, pair.items(pair.ash)[0].id, name="The inn", quantity=2)
    pair.do(commands.stash_money, pair.ash, coins(7), name="the INN")
    (inn,) = pair.places(pair.ash)
    assert (inn.name, inn.items[0].count, inn.money) == ("The inn", 2, 7)
    pair.do(commands.fetch, pair.ash, inn.items[0].id)
    pair.do(commands.fetch_money, pair.ash, coins(7), inn.id)
    assert pair.has(pair.ash) == (["Gem ×3"], 10)
    assert pair.places(pair.ash) == []


def test_an_empty_thing_warns_and_can_be_recharged(pair):
    (wand,) = pair.things("Wand", 1)
    who = pair.library.get(pair.ash).but(items=[wand.but(uses=2)])
    for _ in range(2):
        who = pair.inventory.use(who, wand.id).state
    again = pair.inventory.use(who, wand.id)
    assert (again.state, again.warnings) == (who, ("Wand is empty.",))
    assert commands.recharge(who, wand.id).state.items[0].uses_left == 2


def test_what_can_not_be_done_says_why(pair):
    gem = pair.items(pair.ash)[0].id
    for function, values, words in (
        (commands.drop, (gem, 4), "only 3 of Gem"),
        (commands.recharge, (gem,), "nothing to recharge"),
        (commands.give, (gem, pair.ash), "someone else"),
        (commands.give_money, (coins(11), pair.bram), "holds only 10"),
        (commands.gain_money, (coins(-1),), "below 0"),
        (commands.split_find, (coins(9),), "at least one character"),
        (commands.stash, (gem,), "Say where"),
        (commands.fetch, (gem,), "is carrying Gem"),
        (commands.stash_money, (coins(0), "", "The inn"), "at least 1"),
        (commands.fetch_money, (coins(1), "nowhere"), "Say where"),
    ):
        with pytest.raises(Refused, match=words):
            pair.do(function, pair.ash, *values)
    assert pair.has(pair.ash) == (["Gem ×3"], 10)


def test_a_gift_across_games_names_the_cause(pair):
    stranger = pair.add("Osk", 0, (), next(id for id in GAMES if id != pair.game))
    gift = Command.of(commands.give, pair.ash, pair.items(pair.ash)[0].id, stranger)
    with pytest.raises(Refused, match="don't cross games"):
        send(pair.library, gift)


def test_the_taker_is_told_that_a_gift_encumbers_them_and_the_giver_is_not(library):
    pair = Pair(library, "beasts-and-barrows")
    ash = library.get(pair.ash).but(items=pair.things("Anvil", 30))
    library.commit(lambda: Step.create(ash))
    step = pair.do(commands.give, pair.ash, ash.items[0].id, pair.bram)
    assert not any(change.warnings for change in step.changes)
    assert "Encumbered" in next(one.line for one in step.changes if one.state.id == pair.bram)


def test_a_whole_pack_is_handed_over_in_one_change_of_each_sheet(pair):
    (gem,) = pair.things("Gem", 1)
    hoard = [gem.but(id=str(number), name=f"Gem {number}") for number in range(300)]
    ash = pair.library.get(pair.ash).but(items=hoard)
    pair.library.commit(lambda: Step.create(ash))
    step = send(pair.library, Command.of(treasure.hand_over_all, ash.campaign, ash.id, pair.bram))
    assert len(pair.items(pair.bram)) == 300
    assert len(step.changes) < 10


@pytest.mark.parametrize("id", GAMES)
@pytest.mark.parametrize(
    ("text", "money"),
    [
        ("silver necklace worth 50s and 100 coins", Amount(number=100)),
        ("an idol and 100 coins", Amount(number=100)),
        ("a purse with a key and 100 coins", None),
    ],
)
def test_coins_after_an_and_are_money_unless_they_are_in_the_thing(library, id, text, money):
    haul = game(id).read_gear(text, content(library, id))
    assert (len(haul.items), haul.money) == (1, money)
