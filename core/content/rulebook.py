"""A game's rules in our words, and our rulings where its text is silent.

A topic or an entry's note follows the house rules through fields in braces:

- `{fumbles}` is the text of that ruling's chosen reading, marked as a ruling.
- `{fumbles: any_six = a 6 | else = two 6s}` is the wording given for the chosen reading. Several
  readings may share one (`sum, best = ...`), and it may be empty.
- `{ours: A sentence.}` is marked as Bedroll's ruling, and may hold the other fields.
"""

import re
from functools import cache

from bedroll import resources
from bedroll.core.base.model import Model
from bedroll.core.character import HouseRules
from bedroll.core.content.packs import PackEntry, read_toml

_INNERMOST_FIELD = re.compile(r"\{([\w-]+)(?::([^{}]*))?\}")


def marked(text: str, source: str = "Bedroll’s ruling") -> str:
    """`text`, saying that it is not from the game's book."""
    text = text.strip()
    return f"{text.removesuffix('.')} ({source}){'.' * text.endswith('.')}" if text else ""


class Topic(Model):
    id: str
    title: str
    group: str
    text: str


class EntryNote(Model):
    """What our rulings and the house rules add to entries of one table."""

    table: str
    ids: tuple[str, ...] = ()
    """Left out, it means every entry of the table, homebrew included."""
    text: str = ""
    """Follows the entry's own text."""
    facts: str = ""
    """Replaces the entry's own facts, unless it comes out empty."""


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

    def stated(self, rules: HouseRules) -> str:
        """The chosen reading's text, marked as our ruling or as the table's house rule."""
        reading = self.reading(rules)
        is_default = reading is self.readings[0]
        return marked(reading.text) if is_default else marked(reading.text, "house rule")

    def switched(self, rules: HouseRules, reading: Reading) -> tuple[HouseRules, str]:
        """`rules` with this reading chosen, and the journal line that tells of it."""
        return rules.but(**{self.id: reading.id}), f"House rule, {self.title}: {reading.label}"


class Rulebook(Model):
    credit: str
    topics: tuple[Topic, ...]
    rulings: tuple[Ruling, ...]
    notes: tuple[EntryNote, ...] = ()

    @property
    def switches(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if len(ruling.readings) > 1)

    def topic(self, id: str) -> Topic:
        return next(topic for topic in self.topics if topic.id == id)

    def ruling(self, id: str) -> Ruling:
        return {ruling.id: ruling for ruling in self.rulings}[id]

    def entry_text(self, table: str, entry: PackEntry) -> str:
        """The entry's own text, followed by the notes on it."""
        parts = (entry.text, *(note.text for note in self._notes_on(table, entry)))
        return " ".join(filter(None, parts))

    def entry_facts(self, table: str, entry: PackEntry) -> str:
        replacements = (note.facts for note in self._notes_on(table, entry) if note.facts)
        return next(replacements, entry.facts())

    def _notes_on(self, table: str, entry: PackEntry) -> list[EntryNote]:
        return [
            note
            for note in self.notes
            if note.table == table and (not note.ids or entry.id in note.ids)
        ]

    def under(self, rules: HouseRules) -> "Rulebook":
        """This book with the fields of its topics and notes filled in."""
        topics = [topic.but(text=self.filled(topic.text, rules)) for topic in self.topics]
        notes = [
            note.but(text=self.filled(note.text, rules), facts=self.filled(note.facts, rules))
            for note in self.notes
        ]
        return self.but(topics=topics, notes=notes)

    def filled(self, template: str, rules: HouseRules) -> str:
        """One of our own texts with its fields filled in. A user's text is never a template."""
        text, count = _INNERMOST_FIELD.subn(
            lambda field: self._field(field[1], field[2], rules), template
        )
        return self.filled(text, rules) if count else re.sub(" +", " ", text).strip()

    def _field(self, name: str, body: str | None, rules: HouseRules) -> str:
        if name == "ours":
            return marked(body or "")
        ruling = self.ruling(name)
        return ruling.stated(rules) if body is None else _wording(ruling, body, rules)


def _wording(ruling: Ruling, choices: str, rules: HouseRules) -> str:
    """The one of `a = ... | b, c = ... | else = ...` that fits. Every reading must have one."""
    wordings = {
        id.strip(): wording.strip()
        for ids, _, wording in (choice.partition("=") for choice in choices.split("|"))
        for id in ids.split(",")
    }
    known, other = {reading.id for reading in ruling.readings}, wordings.pop("else", None)
    if wordings.keys() - known or (other is None and known - wordings.keys()):
        raise ValueError(f"The readings of {ruling.id} are {sorted(known)}: {choices}")
    return wordings.get(ruling.reading(rules).id, other or "")


@cache
def _templates(game: str) -> Rulebook:
    return Rulebook.model_validate(read_toml(resources.FOLDER / "rules" / f"{game}.toml"))


@cache
def rulebook(game: str, rules: HouseRules | None = None) -> Rulebook:
    """A game's rules as they read under these house rules, or else under the defaults."""
    return _templates(game).under(rules or HouseRules())
