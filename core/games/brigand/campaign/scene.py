"""Both sides of a fight as fighters, so that a foe acts by a character's own rules."""

from dataclasses import replace
from typing import NamedTuple

from bedroll.core.base.dice import Dice, Faces, Throw
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id, put
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.campaign.fights import hp_change
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.campaign import foes
from bedroll.core.games.brigand.campaign.state import BrigandFight, Opponent
from bedroll.core.games.brigand.rules.harm import Body
from bedroll.core.games.brigand.state import Brigand


def fight_of(reader: CampaignReader) -> BrigandFight:
    fight = reader.fight
    assert isinstance(fight, BrigandFight)
    return fight


class NamedDice(NamedTuple):
    """Where several roll in one step, the prompt for typed dice says whose they are."""

    dice: Dice
    name: str

    def roll(self, count: int, sides: int = 6, *, why: str) -> Faces:
        return self.dice.roll(count, sides, why=f"{self.name}: {why}")

    def total(self, count: int, sides: int = 6, *, why: str) -> Throw:
        return self.dice.total(count, sides, why=f"{self.name}: {why}")


class FightStep:
    """Gathers the changes of one step, so that each starts from what the last one left."""

    def __init__(self, reader: CampaignReader) -> None:
        self.reader, self.fight = reader, fight_of(reader)
        self.changes: list[Change[Record]] = []
        self._heroes: dict[str, Brigand] = {}

    def foe(self, id: str) -> Opponent | None:
        return by_id(self.fight.foes, id)

    def has(self, id: str) -> bool:
        return bool(self.foe(id) or self.reader.member(id))

    def fighter(self, id: str) -> Brigand:
        if foe := self.foe(id):
            return foes.as_fighter(foe, self.reader.campaign)
        hero = self._heroes.get(id) or (self.has(id) and self.reader.character(id))
        if not isinstance(hero, Brigand):
            raise Refused("That one is no longer in the fight.")
        return hero

    def name(self, id: str) -> str:
        return (self.foe(id) or self.fighter(id)).name

    def body(self, id: str) -> Body:
        foe = self.foe(id)
        return foes.body_of(foe) if foe else health.body_of(self.fighter(id))

    def opponents(self, id: str) -> list[str]:
        """The ids of the other side, the fallen included."""
        return self.reader.party_ids() if self.foe(id) else [foe.id for foe in self.fight.foes]

    def add(self, change: Change[Brigand]) -> None:
        """A foe's line goes to the fight, under its name, where only the GM reads it."""
        fighter = change.state
        if foe := self.foe(fighter.id):
            self.fight = self.fight.but(foes=put(self.fight.foes, foes.with_fighter(foe, fighter)))
            line = change.line and f"{foe.name}: {change.line}"
            self.changes.append(Change(self.fight, line, change.kind, change.dice, change.warnings))
        else:
            self._heroes[fighter.id] = fighter
            self.changes.append(change)

    def set_body(self, id: str, body: Body, line: str) -> None:
        before = self.fighter(id)
        after = health.with_body(before, body)
        self.add(Change(after, line + hp_change(before.hp, body.hp), "harm"))

    def tell_gm(self, line: str) -> None:
        """Save the fight as it now is, with a line that stands for the players' in the GM's log."""
        self.changes.append(Change(self.fight, line, "harm"))

    def warn(self, warning: str) -> None:
        if warning and self.changes:
            last = self.changes[-1]
            self.changes[-1] = replace(last, warnings=(*last.warnings, warning))

    def step(self, label: str = "") -> Step:
        told = [one for one in self.changes if one.line]
        if blows := [one for one in told if one.state.id == self.fight.id and one.kind == "harm"]:
            told = blows
        lines = [
            one.line if one.state.id == self.fight.id else f"{one.state.name}: {one.line}"
            for one in told
        ]
        return Step(label or ". ".join(lines[:4]), tuple(self.changes))
