"""A new level: only this level's choices, beside the numbers before and after."""

from functools import partial
from typing import Any

from bedroll.core.base.text import signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import advancing
from bedroll.core.games.barrows.actions.advancing import toggled
from bedroll.core.games.barrows.content import GAME_ID, Attribute
from bedroll.core.games.barrows.creation.drafts import previewed
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.rules.checks import new_problems
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Hero
from bedroll.core.games.barrows.view import forms
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.dialogs import DialogName
from bedroll.core.views.offers import OpenDialog
from bedroll.gui.games.barrows.dialogs.spellbook import Spellbook
from bedroll.gui.games.barrows.dialogs.talents import TalentPicker
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import (
    STRETCH,
    Captioned,
    Grid,
    Rows,
    Scroll,
    Surface,
    boxed,
    column,
)
from bedroll.gui.widgets.text import Label, set_shown, tip
from bedroll.gui.widgets.unsent import submit_typing


class LevelUpDialog(Dialog):
    def __init__(self, context: SheetContext[Hero]) -> None:
        hero, gains = context.state, advancing.next_level(context.state)
        long = gains.skills or gains.abilities or derived.has_magic(hero)
        width, height = (940, 640) if long else (720, 400)
        asked = forms.level_form(Scene(hero, context.viewer))
        super().__init__(context.front, asked.title, asked.intro, width=width, height=height)
        self._context, self._hero, self._gains = context, hero, gains
        assert asked.command
        self._command, self._after = asked.command, hero
        self._raises: dict[Attribute, Option] = {}
        self._pickers: dict[str, TalentPicker[Any]] = {}
        for question in asked.questions:
            if question.argument == "raises":
                self._offer_attributes(question.label)
            elif question.argument != "spells":
                table, entries = question.argument, [one.value for one in question.options]
                picker = TalentPicker(question.label, entries, partial(self._toggle, table))
                self._pickers[table] = picker
                self.add(picker)
        if not asked.questions:
            self.add(Label("There is nothing to choose at this level.", tone="muted"))
        self._book = Spellbook(context.viewer.content(GAME_ID), self._change_magic)
        heading = Label("Learn and swap spells", "heading")
        self._magic = boxed(column(heading, (self._book, 1), gap=4))
        self.add((self._magic, 99), STRETCH)
        self._figures = Rows(Captioned, column(gap=7))
        figures = column(Label("Before and after", "heading"), self._figures, STRETCH, margins=14)
        side = Surface(column(Scroll(figures)), radius=0)
        side.setFixedWidth(px(230))
        self.frame.addWidget(side)
        self.add_cancel()
        self.add_button("Level up and rest…", partial(self._finish, rest=True))
        self.add_button("Level up", partial(self._finish, rest=False), primary=True)
        self._pick()

    def focus_first(self) -> None:
        """With only spells to see to, start in their field, where Enter changes nothing."""
        if self._magic.isVisibleTo(self) and not (self._raises or self._pickers):
            self._book.focus_name()
        else:
            super().focus_first()

    def _offer_attributes(self, title: str) -> None:
        for name, label in ATTRIBUTE_NAMES.items():
            now = self._hero.attributes[name]
            rise = f"{signed(now)} → {signed(now + 1)}"
            aside = rise if now < derived.ATTRIBUTE_CAP else "at the limit"
            self._raises[name] = Option(label, "", partial(self._raise, name), aside)
            tip(self._raises[name], derived.ATTRIBUTE_USES[name])
        options = Grid(self._raises.values(), width=196, most=3, gap=6)
        self.add(Label(title, "heading"), options)

    def _toggle(self, table: str, entry: Any) -> None:
        picked = toggled(self._command.value(table), entry)
        self._pick(**{table: picked[-getattr(self._gains, table) :]})

    def _raise(self, name: Attribute) -> None:
        self._pick(raises=(*self._command.value("raises"), name)[-self._gains.attributes :])

    def _change_magic(self, command: Command) -> None:
        def change() -> None:
            after = previewed(self._after, command)
            moved = after.casts_with != self._after.casts_with
            self._pick(spells=after.spells, **({"casts_with": after.casts_with} if moved else {}))

        self.attempt(change)

    def _pick(self, **picks: object) -> None:
        self.attempt(partial(self._foresee, picks))

    def _foresee(self, picks: dict[str, object]) -> None:
        command = self._command.given(**picks)
        after = previewed(self._hero, command)
        self._command, self._after = command, after
        self.say(" ".join(new_problems(self._hero, after)))
        for table, picker in self._pickers.items():
            picker.show_state(self._command.value(table), getattr(self._gains, table))
        for name, option in self._raises.items():
            option.setChecked(name in self._command.value("raises"))
        if has_magic := derived.has_magic(after):
            self._book.show_state(after)
        set_shown(self._magic, has_magic)
        self._figures.show_state(advancing.differences(self._hero, after))

    def _finish(self, rest: bool) -> None:
        if not submit_typing(self):
            return

        def done() -> None:
            self.accept()
            if rest:
                self._context.open_dialog(OpenDialog(DialogName("rest")))

        self._context.send(self._command, done)


def open_level_up(context: SheetContext[Hero], _: str) -> None:
    LevelUpDialog(context).open()
