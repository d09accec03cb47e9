"""Name, class, race and level."""

from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QLayout

from bedroll.core.base.text import fold
from bedroll.core.games.barrows.creation.drafts import Draft
from bedroll.core.games.barrows.creation.random_choices import Chooser
from bedroll.core.games.barrows.pack import HeroClass
from bedroll.gui.forms.model_fields import ModelFields
from bedroll.gui.games.barrows.dialogs.editing import identity_rows
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.layout import STRETCH, Grid, column, form, row
from bedroll.gui.wizard.frame import WizardStep


class IdentityStep(WizardStep[Draft]):
    title = "Who are you?"
    intro = "A class only suggests skills and abilities, and a race changes no numbers."

    def build(self) -> QLayout:
        f = self._fields = ModelFields(Draft, self._put)
        self._classes = [(one.name, self._option(one)) for one in self.wizard.content.classes]
        invent = icon_button("dices", "Invent a name", self._invent_name, "plain", small=False)
        own_class = f.control("Class", "class_name", "Or your own: alchemist, hedge priest…")
        classes = Grid((option for _, option in self._classes), width=180, most=2, gap=6)
        fields = form(
            ("Name", row((f.control("Name", "name"), 1), invent, gap=4)),
            f.row("Player", "player", "Optional"),
            ("Class", column(classes, own_class, gap=6)),
            *identity_rows(f, "Optional, and kept secret"),
        )
        return column(fields, STRETCH)

    def _option(self, kind: HeroClass) -> Option:
        about = f"{kind.text}\n{kind.facts()}".strip()
        return Option(kind.name, about, partial(self._put, "class_name", kind.name))

    def _put(self, field: str, value: Any) -> None:
        if field == "class_name":
            self.wizard.update_draft(partial(Chooser(self.wizard.content).take_class, name=value))
        else:
            self.wizard.put(field, value)

    def _invent_name(self) -> None:
        self.wizard.put("name", Chooser(self.wizard.content).name())

    def show_state(self, draft: Draft) -> None:
        self._fields.show_state(draft)
        for name, option in self._classes:
            option.setChecked(fold(name) == fold(draft.class_name))

    def choose(self, draft: Draft, random: Random) -> Draft:
        chooser = Chooser(self.wizard.content, random)
        after = chooser.identity(draft)
        return chooser.take_class(after.but(class_name=draft.class_name), after.class_name)

    def missing(self, draft: Draft) -> str:
        return "" if draft.name else "Give the character a name."
