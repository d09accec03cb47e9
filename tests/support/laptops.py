"""A GM and a player, each with a copy of one campaign."""

import json
from collections import Counter

from bedroll.core.base import nested
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import party, sessions
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.brigand.items import Gear
from bedroll.core.inventory import commands as inventory

from support.library import BNB, add, change, file_of, hand_over, take

BRIGAND = "brigand"


class Laptop:
    has_ledger = True
    """Files of format 2 have none."""

    def __init__(self, library):
        self.library = library
        self.id = library.listed("campaign")[0].id
        self.reader = CampaignReader(library, self.id)

    def __getitem__(self, id):
        return self.library.get(id)

    def do(self, action, *arguments, **options):
        self.library.commit(lambda: action(self.reader, *arguments, **options))

    def run(self, action, id, *arguments, actor=""):
        command = Command.of(action, id, *arguments)
        self.library.commit(lambda: step_for(self.library, command, RolledDice()), actor=actor)

    def change(self, made, actor=""):
        self.library.commit(lambda: Step.of(made), actor=actor)

    def set(self, id, **fields):
        change(self.library, id, **fields)

    def thing(self, name, count=1):
        return (Item if self[self.id].game == BNB else Gear)(id=name, name=name, quantity=count)

    def _stack(self, id, name):
        return next(item.id for item in self[id].items if item.name == name)

    def give(self, giver, name, taker, count=None, actor=""):
        self.run(inventory.give, giver, self._stack(giver, name), taker, count, actor=actor)

    def stash(self, id, name, place, count=None, actor=""):
        self.run(inventory.stash, id, self._stack(id, name), "", place, count, actor=actor)

    def pay(self, giver, taker, money):
        self.do(hand_over, giver, taker, money=money)

    def find(self, id, money):
        """Money below zero is spent."""
        holder = self[id]
        after = holder.but(**{holder.money_field: getattr(holder, holder.money_field) + money})
        self.change(Change(after, f"Found {money}", "loot"))

    def file(self, *ids, secrets=False):
        data = file_of(self.library, *ids or [self.id], secrets=secrets)
        if self.has_ledger:
            return data
        raw = json.loads(data)
        for record in raw["records"]:
            record.pop("ledger", None)
        return json.dumps(raw).encode()

    def takes(self, other, **options):
        return take(self.library, other.file(), **options)

    def money(self):
        """The treasure's, and then each character's."""
        return [getattr(one, one.money_field) for one in (self[self.id], *self.reader.party())]

    def counts(self, name):
        """How many of a thing each character has, wherever they keep it."""
        found = Counter()
        for character in self.reader.party():
            for entry in nested.entries(character):
                if getattr(entry, "name", "") == name:
                    found[character.name] += entry.quantity
        return found

    def holders_of(self, name):
        return list(self.counts(name))

    def spells(self, id):
        return sorted((one.spell, one.quantity) for one in self[id].items if one.kind == "scroll")

    def recap(self):
        return [event.text for event in sessions.recap(self.reader, sessions.Span())]


def laptops(library, other, game_id=BNB):
    """Brakka has a Crown and three Gems, and both he and Fen have 100 in money."""
    money = {"silver" if game_id == BNB else "coins": 100}
    for name in ("Brakka", "Fen"):
        add(library, game_id=game_id, id=name, name=name, items=(), **money)
    library.commit(lambda: party.found(library, game_id, "Road", ["Brakka", "Fen"]))
    gm = Laptop(library)
    gm.set("Brakka", items=[gm.thing("Crown"), gm.thing("Gem", 3)])
    take(other, gm.file())
    return gm, Laptop(other)
