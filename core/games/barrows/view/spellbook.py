"""Writing, picking and swapping spells: in the wizard, at a new level, or by hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, by_id, find, new_id
from bedroll.core.base.text import fold, join_with_dots, one_line, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import magic
from bedroll.core.games.barrows.content import GAME_ID, Spell, SpellKind
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.parts import Panel

Unsaved = Callable[..., SetAnswers]
"""Applies a command to a hero who is only a draft. Its keywords are more answers to set."""

_KINDS: dict[SpellKind, str] = {
    "spell": "Spell",
    "cantrip": "Cantrip",
    "enhancement": "Enhancement",
}
_ICONS = {"spell": "wand-sparkles", "cantrip": "sparkle", "enhancement": "circle-plus"}
_CASTING = ("int", "Int, as a mage"), ("wis", "Wis, as a priest")
_STARTERS = "The game lists no spells. The starter list is Bedroll’s own."


class SpellbookWords:
    """For a screen that draws the known spells apart from those on offer."""

    add = "Add"
    no_name = "Type the spell’s name."
    editing = "Click one to edit or forget it."
    on_offer = "Spells to learn"
    reading = "Click a spell to read all of it here."
    learn = "Learn"
    none_picked = "Choose a spell from the list."


class Spellbook:
    """Without `unsaved`, each change is saved at once, and the form's button adds a new spell."""

    def __init__(self, hero: Hero, asking: Asking, unsaved: Unsaved | None = None) -> None:
        self._hero = hero
        self._asking = asking
        self._unsaved = unsaved
        self._content = asking.viewer.content(GAME_ID)

    def _action(self, command: Command) -> Command | SetAnswers:
        return self._unsaved(command) if self._unsaved else command

    def questions(self) -> list[Question]:
        casting = Question(
            "casts_with",
            "Casts with",
            "one",
            _CASTING,
            value=self._hero.casts_with,
            saves=lambda name: self._action(Command.of(magic.set_casting, self._hero, name)),
        )
        return [casting, self._known(), *self._writing(), *self._editing()]

    def _known(self) -> Question:
        hero = self._hero
        unknown = (one for one in self._content.spells if not by_id(hero.spells, one.id))
        spells = (*hero.spells, *unknown)
        places = {one.id: place for place, one in enumerate(self._content.spells)}

        def saves(ids: Sequence[str]) -> Command | SetAnswers:
            picked = tuple(find(spells, id) for id in ids)
            return self._action(Command.of(magic.set_spells, hero, picked))

        counts = (
            (len(derived.mastered(hero)), derived.spells_allowed(hero), "spells"),
            (len(derived.cantrips(hero)), derived.cantrips_allowed(hero), "cantrips"),
        )
        return Question(
            "known",
            "Spells",
            "several",
            [_choice(one) for one in sorted(spells, key=lambda one: places.get(one.id, -1))],
            hint=_STARTERS,
            value=tuple(one.id for one in hero.spells),
            note=" and ".join(f"{has} of {due} {what}" for has, due, what in counts if has or due),
            saves=saves,
        )

    def _new_kind(self) -> SpellKind:
        kind: SpellKind = self._asking.one("new_kind", _KINDS, "spell")
        return kind

    def new_spell(self) -> Spell | None:
        """The one that is typed: the tables' if the hero lacks it, or else a new one."""
        text = one_line(self._asking.text("new_spell"))
        if not text:
            return None
        from bedroll.core.games.barrows import typed_spells
        from bedroll.core.reading.lists import read_thing
        from bedroll.core.reading.names import Names

        lacking = (one for one in self._content.spells if not by_id(self._hero.spells, one.id))
        written = read_thing(text, Names((one.name, one) for one in lacking))
        kind = self._new_kind()
        dice = 2 if self._asking.tick("new_harms") and kind == "spell" else 0
        name = shorten(written.name, MAX_NAME)
        spell = written.entry or Spell(id=new_id(), name=name, kind=kind, dice=dice)
        try:
            return typed_spells.as_written(spell, written, self._hero)
        except Refused:
            return spell.but(text=written.details)

    def _reading(self) -> str:
        """A mere name needs no telling."""
        spell = self.new_spell()
        if spell is None or fold(spell.name) == fold(self._asking.text("new_spell")):
            return ""
        from bedroll.core.games.barrows import typed_spells

        return join_with_dots(
            f"Read as {typed_spells.describe(spell, self._hero)}", shorten(spell.text, 60)
        )

    def learning(self) -> Command:
        return Command.of(magic.learn_spell, self._hero, self.new_spell())

    def _writing(self) -> list[Question]:
        adding = []
        if self._unsaved:
            action = self._unsaved(self.learning(), new_spell=None, new_harms=None)
            adding.append(Offer(SpellbookWords.add, action, icon="plus", style="plain"))
        name = Question(
            "new_spell",
            "New spell",
            "line",
            hint="Type any name for a new spell",
            note=self._reading(),
            heading="Write your own",
            offers=adding,
        )
        kind = Question("new_kind", "Kind of new spell", "one", list(_KINDS.items()))
        harms = Question("new_harms", "Deals damage", "tick", hint="It then deals 2d6 + level.")
        return [name, kind, harms] if self._new_kind() == "spell" else [name, kind]

    def _editing(self) -> list[Question]:
        hero = self._hero
        if not hero.spells:
            return []
        spell = by_id(hero.spells, self._asking.text("open_spell"))
        choices = [("", "None"), *((one.id, one.name) for one in hero.spells)]
        which = Question("open_spell", "Spell to edit", "one", choices, heading="Edit a spell")
        if spell is None:
            return [which._replace(value="")]
        forget = self._action(Command.of(magic.forget_spell, hero, spell.id))
        forgetting = Offer("Forget it", forget, icon="trash-2", style="danger")
        return [which._replace(value=spell.id, offers=[forgetting]), *self.fields(spell)]

    def fields(self, spell: Spell) -> list[Question]:
        def edit(field: str, value: Any) -> Command | SetAnswers:
            return self._action(Command.of(magic.edit_spell, self._hero, spell.id, field, value))

        fields = (
            Question("name", "Spell name", "line", least=1),
            Question("text", "Effect", "text"),
            Question("kind", "Kind", "one", list(_KINDS.items())),
            Question("dice", "Damage dice", "number", most=20),
            Question("damage", "Damage bonus", "number", least=-99, most=99),
        )
        return [
            one._replace(
                argument=f"spell_{one.argument}",
                value=getattr(spell, one.argument),
                saves=partial(edit, one.argument),
            )
            for one in fields
            if one.argument not in spell.idle_fields()
        ]


def _choice(spell: Spell) -> FormChoice:
    icon = "flame" if spell.harms else _ICONS[spell.kind]
    return FormChoice(spell.id, spell.name, one_line(spell.text), spell.facts(), icon)


def spells_form(hero: Hero, asking: Asking) -> Form:
    book = Spellbook(hero, asking)
    intro = "A spell is any name and text that you like."
    form = Form("Spells", None, book.questions(), "Done", intro, stays_open=True)
    if book.new_spell() is None:
        return form
    return form._replace(command=book.learning(), button=SpellbookWords.add)


def spell_form(hero: Hero, asking: Asking, id: str) -> Form:
    return Form(
        "Edit the spell", None, Spellbook(hero, asking).fields(find(hero.spells, id)), "Done"
    )


def spell_texts_form(hero: Hero, _: Asking) -> Form:
    panels = []
    for spell in hero.spells:
        facts = f"damage {derived.spell_damage(hero, spell)}" if spell.harms else spell.facts()
        text = spell.text or "No text yet."
        panels.append(Panel(spell.id, join_with_dots(spell.name, facts), "", text=text))
    return Form(f"{hero.name}’s spells", None, (), "Close", preview=panels)
