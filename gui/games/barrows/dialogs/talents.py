"""Choosing skills and abilities: in the wizard, at a new level, or by hand."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import by_id
from bedroll.core.base.text import dotted, fold, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.packs import PackEntry
from bedroll.core.games.barrows.actions import advancing
from bedroll.core.games.barrows.content import GAME_ID, Skill
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.colors import Tone
from bedroll.gui.widgets.choices import Option
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Grid, column, row
from bedroll.gui.widgets.text import Label

T = TypeVar("T", bound=PackEntry)


class TalentPicker(QWidget, Generic[T]):
    """Any number can be picked. The count says how that stands with the book."""

    def __init__(self, title: str, entries: Sequence[T], on_click: Callable[[T], object]) -> None:
        super().__init__()
        self._count = Label("", "strong")
        self._options: list[tuple[T, Option]] = [
            (one, Option(one.name, shorten(one.text or one.facts(), 200), partial(on_click, one)))
            for one in entries
        ]
        head = row(Label(title, "heading"), STRETCH, self._count)
        most = 3 if len(entries) > 9 else 2
        grid = Grid([option for _, option in self._options], width=196, most=most, gap=6)
        self.setLayout(column(head, grid, STRETCH, gap=4))

    def show_state(self, picked: Sequence[T], due: int, suggested: Collection[str] = ()) -> None:
        liked = set(map(fold, suggested))
        for entry, option in self._options:
            option.setChecked(by_id(picked, entry.id) is not None)
            rolls = entry.facts() if isinstance(entry, Skill) else ""
            option.aside.setText(dotted("suits you" if fold(entry.name) in liked else "", rolls))
        tone: Tone = "good" if len(picked) == due else "warn" if len(picked) > due else "muted"
        self._count.say(f"{len(picked)} of {due} chosen", tone)


def _open(context: SheetContext[Hero], table: str, toggle: Callable[..., Command]) -> None:
    intro = "Tick what the character has. The table may give more than the book does."
    dialog = Dialog(context.front, f"Edit {table}", intro, width=800)
    # What the hero has stays on offer, even if its pack is gone.
    entries = (*getattr(context.viewer.content(GAME_ID), table), *getattr(context.state, table))
    offered = list({one.id: one for one in entries}.values())
    picker = TalentPicker(table.capitalize(), offered, lambda one: context.send(toggle(one)))
    dialog.add(picker)
    dialog.add_button("Done", primary=True)
    context.handle.watch(
        dialog,
        lambda hero: picker.show_state(getattr(hero, table), derived.gained(hero.level, table)),
    )
    dialog.open()


def open_skills(context: SheetContext[Hero], _: str) -> None:
    _open(context, "skills", partial(Command.of, advancing.toggle_skill, context.state))


def open_abilities(context: SheetContext[Hero], _: str) -> None:
    _open(context, "abilities", partial(Command.of, advancing.toggle_ability, context.state))
