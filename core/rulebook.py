"""A game's rules in our words, and our rulings where its text is silent."""

import tomllib
from functools import cache

from bedroll import resources
from bedroll.core.character import C, HouseRules
from bedroll.core.model import Model
from bedroll.core.record import Change


class Topic(Model):
    id: str
    title: str
    group: str
    text: str


class Reading(Model):
    id: str
    label: str
    """A few words, for a button or a printed sheet."""
    text: str


class Ruling(Model):
    """The first reading is the default. One with several is a house rule that tables can switch."""

    id: str
    title: str
    why: str
    readings: tuple[Reading, ...]

    def reading(self, rules: HouseRules) -> Reading:
        chosen = getattr(rules, self.id, self.readings[0].id)
        return next(reading for reading in self.readings if reading.id == chosen)


class Rulebook(Model):
    credit: str
    topics: tuple[Topic, ...]
    rulings: tuple[Ruling, ...]

    @property
    def switches(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if len(ruling.readings) > 1)

    def topic(self, id: str) -> Topic:
        return next(topic for topic in self.topics if topic.id == id)

    def ruling(self, id: str) -> Ruling:
        return next(ruling for ruling in self.rulings if ruling.id == id)


@cache
def rulebook(game: str) -> Rulebook:
    with (resources.FOLDER / "rules" / f"{game}.toml").open("rb") as file:
        return Rulebook.model_validate(tomllib.load(file))


def set_house_rule(character: C, ruling: Ruling, reading: Reading) -> Change[C]:
    after = character.but(rules=character.rules.but(**{ruling.id: reading.id}))
    return Change(after, f"House rule, {ruling.title}: {reading.label}")
