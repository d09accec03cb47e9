"""A game's rules in our words, and our rulings where its text is silent."""

from functools import cache

from bedroll import resources
from bedroll.core.character import C, HouseRules
from bedroll.core.content import read_toml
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

    def switched(self, rules: HouseRules, reading: Reading) -> tuple[HouseRules, str]:
        """`rules` with this reading chosen, and the journal line that tells of it."""
        return rules.but(**{self.id: reading.id}), f"House rule, {self.title}: {reading.label}"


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
    return Rulebook.model_validate(read_toml(resources.FOLDER / "rules" / f"{game}.toml"))


def set_house_rule(character: C, ruling: Ruling, reading: Reading) -> Change[C]:
    rules, line = ruling.switched(character.rules, reading)
    return Change(character.but(rules=rules), line)
