"""Skills, abilities and spells. Any of them can be left for later."""

from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions.advancing import toggled
from bedroll.core.games.barrows.creation.drafts import Draft, previewed, toggle_ability
from bedroll.core.games.barrows.creation.random_choices import Chooser
from bedroll.core.games.barrows.rules import derived
from bedroll.gui.games.barrows.dialogs.spellbook import Spellbook
from bedroll.gui.games.barrows.dialogs.talents import TalentPicker
from bedroll.gui.wizard.frame import WizardStep


class _TalentStep(WizardStep[Draft]):
    table: str

    def build(self) -> QWidget:
        self._picker = TalentPicker("", getattr(self.wizard.content, self.table), self.toggle)
        return self._picker

    def toggle(self, entry: Any) -> None:
        self.wizard.put(self.table, toggled(getattr(self.wizard.draft, self.table), entry))

    def show_state(self, draft: Draft) -> None:
        liked = getattr(Chooser(self.wizard.content).class_of(draft), self.table)
        due = derived.gained(draft.level, self.table)
        self._picker.show_state(getattr(draft, self.table), due, liked)


class SkillsStep(_TalentStep):
    title, table = "Skills", "skills"
    intro = "A roll that a skill covers has advantage: 3d6, keeping the highest two."

    def choose(self, draft: Draft, random: Random) -> Draft:
        return Chooser(self.wizard.content, random).skills(draft)


class AbilitiesStep(_TalentStep):
    title, table = "Abilities", "abilities"
    intro = "What sets you apart. Take Cast if you want spells."

    def toggle(self, entry: Any) -> None:
        self.wizard.update_draft(partial(toggle_ability, ability=entry))

    def choose(self, draft: Draft, random: Random) -> Draft:
        return Chooser(self.wizard.content, random).abilities(draft)


class SpellsStep(WizardStep[Draft]):
    title = "Spells"
    intro = "A name is enough, and you can leave some blank to finish later."

    def build(self) -> QWidget:
        self._book = Spellbook(self.wizard.content, self._send)
        return self._book

    def _send(self, command: Command) -> None:
        def change(draft: Draft) -> Draft:
            after = previewed(draft.hero().but(spells=draft.spells), command)
            return draft.but(spells=after.spells, casts_with=after.casts_with)

        self.wizard.update_draft(change)

    def show_state(self, draft: Draft) -> None:
        self._book.show_state(draft.hero().but(spells=draft.spells))

    def choose(self, draft: Draft, random: Random) -> Draft:
        return Chooser(self.wizard.content, random).spells(draft)

    def applies(self, draft: Draft) -> bool:
        return derived.has_magic(draft.hero())
