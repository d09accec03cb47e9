"""The forms and menu lines for giving, stashing and money, which both games' sheets offer."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.games import game
from bedroll.core.base.model import find
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import sentences, shorten
from bedroll.core.character import Character
from bedroll.core.commands.command import Command
from bedroll.core.inventory import commands
from bedroll.core.inventory.inventory import Storage, inventory_of
from bedroll.core.reading.reading import Reading
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.offers import MONEY_UNITS, Ask, Offer, ShortCommand
from bedroll.core.views.viewer import Viewer

_AMOUNT = Question("amount", "Amount", "amount")
_WHERE = Question("name", "Where", "line", hint="The mule, the cart, the inn’s cellar…")
_LARGEST_PARTY = 12


def _taker(character: Character, viewer: Viewer) -> Question:
    others = viewer.others(character.id)
    names = distinct_names(others)
    choices = [FormChoice(one.id, names[one.id], one.summary, icon="user") for one in others]
    return Question("to", "To", "one", choices)


def how_many(item: Any) -> list[Question]:
    most = item.count
    return [Question("quantity", "How many", "number", least=1, most=most)] if most > 1 else []


def _purse_words(character: Character) -> str:
    inventory = inventory_of(character)
    return f"The purse holds {inventory.coins(inventory.purse(character))}."


def give_form(character: Character, asking: Asking, item_id: str) -> Form:
    inventory = inventory_of(character)
    item = find(inventory.items(character), item_id)
    to = _taker(character, asking.viewer)
    command = Command.of(commands.give, character, item_id, quantity=1)
    return Form(f"Give {inventory.title(item)}", command, [to, *how_many(item)], "Give")


def stash_form(character: Character, asking: Asking, item_id: str) -> Form:
    inventory = inventory_of(character)
    item = find(inventory.items(character), item_id)
    return Form(
        f"Leave {inventory.title(item)}",
        Command.of(commands.stash, character, item_id, quantity=item.count),
        [_WHERE, *how_many(item)],
        "Leave it",
        "It counts for nothing until you take it along again.",
    )


def _sharers(character: Character, asking: Asking) -> Question | None:
    """Everyone in a campaign starts with a share."""
    near = [one for one in asking.viewer.others(character.id) if one.campaign == character.campaign]
    if not near or (not character.campaign and len(near) > _LARGEST_PARTY):
        return None
    names = distinct_names(near)
    return Question(
        "with",
        "Split with",
        "several",
        [(id, shorten(name, 50)) for id, name in names.items()],
        value=asking.several("with", names, names if character.campaign else ()),
        note="Split shares out new coins evenly. Nothing leaves your purse.",
    )


def purse_form(character: Character, asking: Asking) -> Form:
    inventory = inventory_of(character)
    questions = [_AMOUNT]
    buttons = [FormButton("Spend", command=Command.of(commands.spend_money, character, Amount()))]
    offers = [stash_money_offer(character)]
    if sharers := _sharers(character, asking):
        questions.append(sharers)
        split = Command.of(commands.split_find, character, Amount(), tuple(sharers.value))
        buttons.insert(0, FormButton("Split", command=split))
    if asking.viewer.others(character.id):
        offers.insert(0, give_money_offer(character))
    return Form(
        inventory.money.capitalize(),
        Command.of(commands.gain_money, character, Amount()),
        questions,
        "Gain",
        sentences(_purse_words(character), inventory.purse_note),
        offers=offers,
        other_buttons=buttons,
    )


def give_money_form(character: Character, asking: Asking) -> Form:
    to = _taker(character, asking.viewer)
    command = Command.of(commands.give_money, character, Amount())
    return Form("Give coins", command, [_AMOUNT, to], "Give", _purse_words(character))


def stash_money_form(character: Character, asking: Asking, place_id: str = "") -> Form:
    command = Command.of(commands.stash_money, character, Amount(), place_id)
    if not place_id:
        questions = [_AMOUNT, _WHERE]
        return Form("Leave coins", command, questions, "Leave them", _purse_words(character))
    place = find(inventory_of(character).places(character), place_id)
    title = f"Leave coins with {place.name}"
    return Form(title, command, [_AMOUNT], "Leave them", _purse_words(character))


def fetch_money_form(character: Character, asking: Asking, place_id: str) -> Form:
    place = find(inventory_of(character).places(character), place_id)
    command = Command.of(commands.fetch_money, character, Amount(number=place.money), place_id)
    return Form(f"Take coins from {place.name}", command, [_AMOUNT], "Take them")


def purse_offer(character: Character, label: str) -> Offer:
    name = f"Gain, spend or give {inventory_of(character).money}"
    return Offer(label, Ask.of(purse_form, character), icon="hand-coins", accessible_name=name)


def give_money_offer(character: Character) -> Offer:
    return Offer(
        "Give coins…", Ask.of(give_money_form, character), icon="gift", keywords="pay lend"
    )


def money_offers(character: Character) -> list[Offer]:
    """For Ctrl+K."""
    label = f"Split {inventory_of(character).money}…"
    split = Offer(label, Ask.of(purse_form, character), icon="coins", keywords="share loot")
    return [split, give_money_offer(character), stash_money_offer(character)]


def stash_money_offer(character: Character) -> Offer:
    return Offer(
        "Leave coins somewhere…",
        Ask.of(stash_money_form, character),
        icon="map-pin",
        keywords="mule cart bank stash",
    )


def stash_offers(character: Character, item: Any) -> list[Offer]:
    """For an item's menu."""
    return [
        *(
            Offer(
                f"Leave with {shorten(place.name, 40)}",
                Command.of(commands.stash, character, item.id, place.id),
            )
            for place in inventory_of(character).places(character)
            if item not in place.items
        ),
        Offer("Leave somewhere…", Ask.of(stash_form, character, item.id)),
    ]


def parting_offers(character: Character, viewer: Viewer, item: Any) -> Iterator[Offer]:
    """The last lines of an item's menu."""
    if viewer.others(character.id):
        yield Offer("Give…", Ask.of(give_form, character, item.id))
    several = item.count > 1
    if several:
        yield Offer("Drop one", Command.of(commands.drop, character, item.id, 1))
    yield Offer("Drop all" if several else "Drop", Command.of(commands.drop, character, item.id))


def place_menu(character: Character, place: Storage) -> list[Offer]:
    inventory = inventory_of(character)
    offers = [
        Offer(
            f"Take {shorten(inventory.title(item), 40)}",
            Command.of(commands.fetch, character, item.id),
        )
        for item in place.items
    ]
    if place.money:
        label = f"Take {inventory.coins(place.money)}…"
        offers.append(Offer(label, Ask.of(fetch_money_form, character, place.id)))
    return [*offers, Offer("Leave coins here…", Ask.of(stash_money_form, character, place.id))]


def gear_reading(character: Character, viewer: Viewer, text: str, times: int = 1) -> Reading:
    return game(character.game).read_gear(text, viewer.content(character.game), times).reading


def adding(character: Character, viewer: Viewer) -> ShortCommand:
    add = Command.of(commands.add_typed, character)
    reads = partial(gear_reading, character, viewer)
    return ShortCommand(("add",), "Add {}", add, "plus", "name", reads=reads)


def short_commands(character: Character, things: Iterable[Any]) -> Iterator[ShortCommand]:
    """`gain 5`, `spend 5`, and `give` for money and each of these things."""
    money = inventory_of(character).money
    gain = Command.of(commands.gain_money, character, Amount())
    spend = Command.of(commands.spend_money, character, Amount())
    yield ShortCommand(
        ("gain", money, "loot"), f"Gain {{}} {money}", gain, "coins", units=MONEY_UNITS
    )
    yield ShortCommand(
        ("spend", "pay"), f"Spend {{}} {money}", spend, "hand-coins", units=MONEY_UNITS
    )
    give_money = Command.of(commands.give_money, character, Amount())
    yield ShortCommand(("give",), f"Give {money}", give_money, "gift", thing=money)
    for item in things:
        give = Command.of(commands.give, character, item.id, quantity=1)
        yield ShortCommand(("give",), f"Give {item.name}", give, "gift", "to", thing=item.name)
