"""Campaigns to test with."""

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import party, treasure
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import step_for
from bedroll.core.table.command_json import every_command

from support.characters import rolled

BARROWS, BRIGAND = "beasts-and-barrows", "brigand"
NAMES = ("Brakka", "Fen", "Marta", "Ysolde")


def character(game_id, name, seed=0, level=1, **changes):
    return rolled(game_id, seed, level, name=name, **changes)


class Table(CampaignReader):
    """A campaign, with short ways to act on it and read it by name."""

    def do(self, action, *arguments, **options):
        """Run a command, with any dice first and plain numbers for amounts, or another action."""
        if action not in {one.function for one in every_command().values()}:
            return self.library.commit(lambda: action(self, *arguments, **options))
        dice = TypedDice()
        if arguments and isinstance(arguments[0], TypedDice | RolledDice):
            dice, *arguments = arguments
        command = Command.of(action, self, *arguments, **options)
        amounts = {
            name: Amount(number=value)
            for name, value in command.arguments.items()
            if command.type.parameters[name].annotation in (Amount, Amount | None)
            and isinstance(value, int)
        }
        return self.library.commit(lambda: step_for(self.library, command.given(**amounts), dice))

    def id_of(self, name):
        return next(one.id for one in self.listed("character") if one.name == name)

    def __getitem__(self, name):
        return self.library.get(self.id_of(name))

    def change(self, change):
        self.library.commit(lambda: Step.of(change))

    def set(self, who, **fields):
        self.change(Change(self[who].but(**fields), "Set", "edit"))

    def add(self, kind, **fields):
        return self.store(self.new(kind, **fields))

    def store(self, record):
        self.library.commit(lambda: Step("Store", (quietly(record),)))
        return record

    def find(self, name, quantity=1):
        """Add loot to the treasure."""
        self.do(treasure.find_named, self.id, name, quantity)

    def foe(self, name):
        return next(foe for foe in self.fight.foes if foe.name == name)


def seated(library, game_id, characters=None, name="The Long Road"):
    """A new campaign with these characters, or with four random ones."""
    if characters is None:
        characters = [character(game_id, one, seed) for seed, one in enumerate(NAMES)]
    library.commit(lambda: Step("Create", tuple(quietly(one) for one in characters)))
    step = party.found(library, game_id, name, [one.id for one in characters])
    library.commit(lambda: step)
    return Table(library, step.changes[0].state.id)
