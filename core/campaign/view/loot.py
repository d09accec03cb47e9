"""Things that no character holds: writing one in full, and selling from the treasure."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import by_id
from bedroll.core.campaign import treasure
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Campaign
from bedroll.core.commands.command import Command
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.model_forms import Editor, FindEditor
from bedroll.core.views.offers import Ask, Menu, Offer


def editing(reader: CampaignReader, record: str, find: FindEditor) -> Ask:
    """The game's own item editor."""
    return Ask.of(game(reader.campaign.game).item_form, record, find)


def editor_of(items: Sequence[Any], id: str, store: Callable[[Any], Command]) -> Editor[Any]:
    if item := by_id(items, id):
        return Editor(item, store)
    raise Refused("That item is no longer here.")


def _treasure_editor(id: str, campaign: Campaign) -> Editor[Any]:
    return editor_of(campaign.items, id, partial(Command.of, treasure.edit_item, campaign))


def selling(reader: CampaignReader, id: str = "") -> Offer:
    ask = Ask.of(_sell_form, reader.id, id)
    return Offer("Sell from the treasure…", ask, icon="coins", keywords="loot")


def _sell_form(campaign: Campaign, asking: Asking, picked: str) -> Form:
    reader = CampaignReader(asking.viewer.library, campaign.id)
    rows = {one.id: one for one in treasure.item_rows(reader, campaign.id)}
    if not rows:
        raise Refused("The treasure holds nothing to sell.")
    thing = rows[asking.one("id", rows, picked if picked in rows else next(iter(rows)))]
    choices = [FormChoice(one.id, one.title, one.detail) for one in rows.values()]
    questions = [Question("id", "What", "one", choices)]
    if thing.quantity > 1:
        questions.append(Question("quantity", "How many", "number", least=1, most=thing.quantity))
    money = reader.rules.items.money.capitalize()
    questions.append(Question("price", f"{money} for the lot", "amount", least=1))
    command = Command.of(treasure.sell, campaign, thing.id, Amount(), thing.quantity)
    intro = "The GM says what it fetches, and the money goes in the treasure."
    return Form("Sell from the treasure", command.given(price=None), questions, "Sell", intro)


def treasure_menu(reader: CampaignReader, id: str | None) -> Menu:
    """`id` is that of the thing that is picked, if one is."""
    if not id:
        return [selling(reader)] if reader.campaign.items else []
    return [
        selling(reader, id),
        Offer("Edit it…", editing(reader, reader.id, partial(_treasure_editor, id)), gm_tool=True),
        Offer("Take it out of the treasure", Command.of(treasure.discard, reader, id)),
    ]
