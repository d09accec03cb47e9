"""Writing, picking and swapping spells: in the wizard, at a new level, or by hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import by_id, find
from bedroll.core.base.text import dotted, one_line
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import magic
from bedroll.core.games.barrows.content import GAME_ID, CastingAttribute, Spell, SpellKind
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.rules.editing import Value
from bedroll.core.games.barrows.state import Hero
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.forms.model_fields import ModelFields
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, Choice, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Captioned, Scroll, Surface, boxed, column, form, row
from bedroll.gui.widgets.lists import Item, Picker
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.widgets.unsent import submit_on_close

_KINDS: list[tuple[SpellKind, str]] = [
    ("spell", "Spell"),
    ("cantrip", "Cantrip"),
    ("enhancement", "Enhancement"),
]
_CASTING: list[tuple[CastingAttribute, str]] = [
    ("int", "Int, as a mage"),
    ("wis", "Wis, as a priest"),
]
_ICONS = {"spell": "wand-sparkles", "cantrip": "sparkle", "enhancement": "circle-plus"}


def _icon(spell: Spell) -> str:
    return "flame" if spell.harms else _ICONS[spell.kind]


class Spellbook(QWidget):
    """The hero's own spells beside the ones on offer. `send` hears each change."""

    _hero: Hero

    def __init__(self, content: BarrowsPack, send: Callable[[Command], object]) -> None:
        super().__init__()
        self._content, self._send = content, send
        self._open: str | None = None
        self._attribute = Segmented("Casts with", _CASTING, self._set_casting)
        self._counts, self._known = Label("", "strong", wrap=True), Chips()
        self._name = Field("New spell", "Type any name for a new spell")
        self._kind = Choice(
            "Kind of new spell", _KINDS, lambda kind: self._harmful.setEnabled(kind == "spell")
        )
        self._harmful = Check("Deals damage", about="A new spell then deals 2d6 + level.")
        f = self._fields = ModelFields(Spell, self._edit)
        self._damage = {
            field: boxed(row(Label(label, tone="muted"), STRETCH, f.control(label, field)))
            for field, label in (("dice", "Damage dice"), ("damage", "Damage bonus"))
        }
        details = form(
            f.row("Spell name", "name"),
            f.row("Effect", "text"),
            f.row("Kind", "kind", choices=_KINDS),
        )
        forget = Button("Forget it", self._forget, "trash-2", "danger", small=True)
        self._editor = Surface(
            column(details, *self._damage.values(), row(STRETCH, forget), margins=10)
        )
        self._picker: Picker[str] = Picker("Spells to learn", self._describe, self._learn)
        self._text = Label("Click a spell to read all of it here.", "small", wrap=True)
        reading = Scroll(self._text)
        reading.setFixedHeight(px(56))
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._picker.setMinimumHeight(px(170))
        add = Button("Add", self._write, "plus")
        self._name.returnPressed.connect(add.click)
        submit_on_close(self._name, add)
        mine = column(
            Label("Casting roll", "caption", "muted"),
            self._attribute,
            self._name,
            self._harmful,
            row((self._kind, 1), add, gap=4),
            self._counts,
            self._known,
            self._editor,
            STRETCH,
        )
        note = "The game lists no spells. The starter list is Bedroll’s own."
        learn = Button("Learn", self._learn_chosen, "book-open")
        foot = row((Label(note, "small", "muted", wrap=True), 1), learn)
        theirs = column((self._picker, 1), reading, foot, gap=6)
        self.setLayout(row((boxed(mine), 2), (boxed(theirs), 3), gap=14))

    def focus_name(self) -> None:
        self._name.setFocus()

    def _write(self) -> None:
        name, harmful = one_line(self._name.text()), self._harmful.isChecked()
        if not name:
            self._name.complain("Type the spell’s name.")
            return
        self._name.clear()
        self._harmful.setChecked(False)
        spell = magic.spell_called(self._content, self._hero, name, self._kind.value, harmful)
        self._send(Command.of(magic.learn_spell, self._hero, spell))

    def _describe(self, id: str) -> None:
        spell = find(self._content.spells, id)
        self._text.setText(f"{spell.name}: {spell.text or spell.facts()}")

    def _learn(self, id: str) -> None:
        self._send(Command.of(magic.learn_spell, self._hero, find(self._content.spells, id)))
        self._picker.search.clear()

    def _learn_chosen(self) -> None:
        if self._picker.list.current is None:
            self._picker.search.complain("Choose a spell from the list.")
        self._picker.list.open_current()

    def _set_casting(self, attribute: CastingAttribute) -> None:
        self._send(Command.of(magic.set_casting, self._hero, attribute))

    def _edit(self, field: str, value: Value) -> None:
        self._send(Command.of(magic.edit_spell, self._hero, self._open or "", field, value))

    def _forget(self) -> None:
        self._send(Command.of(magic.forget_spell, self._hero, self._open or ""))

    def _select(self, id: str) -> None:
        save_typing()
        self._open = None if id == self._open else id
        self.show_state(self._hero)

    def _chip(self, spell: Spell) -> Chip:
        about = f"{spell.text}\nClick to edit or forget it.".strip()
        select = partial(self._select, spell.id)
        return Chip(spell.name, select, _icon(spell), about, on=spell.id == self._open)

    def show_state(self, hero: Hero) -> None:
        self._hero = hero
        self._attribute.show_state(hero.casts_with)
        counts = (
            (len(derived.mastered(hero)), derived.spells_allowed(hero), "spells"),
            (len(derived.cantrips(hero)), derived.cantrips_allowed(hero), "cantrips"),
        )
        known = " and ".join(f"{has} of {due} {what}" for has, due, what in counts if has or due)
        self._counts.say(
            known and known + (". Click one to edit or forget it." if hero.spells else "")
        )
        self._known.show_state(map(self._chip, hero.spells))
        spell = by_id(hero.spells, self._open)
        set_shown(self._editor, spell is not None)
        if spell:
            self._fields.show_state(spell)
            for field, part in self._damage.items():
                set_shown(part, field not in spell.idle_fields())
        unknown = (one for one in self._content.spells if not by_id(hero.spells, one.id))
        self._picker.show_state(
            [Item(one.id, one.name, one_line(one.text), one.facts(), _icon(one)) for one in unknown]
        )


def open_spellbook(context: SheetContext[Hero], _: str) -> None:
    intro = "A spell is any name and text that you like."
    dialog = Dialog(context.front, "Spells", intro, width=900, height=670)
    book = Spellbook(context.viewer.content(GAME_ID), context.send)
    dialog.add((book, 1))
    dialog.add_button("Done", primary=True)
    context.handle.watch(dialog, book.show_state)
    dialog.open()
    book.focus_name()


def show_texts(context: SheetContext[Hero], _: str) -> None:
    hero = context.state
    dialog = Dialog(context.front, f"{hero.name}’s spells", width=520)
    for spell in hero.spells:
        facts = f"damage {derived.spell_damage(hero, spell)}" if spell.harms else spell.facts()
        dialog.add(Captioned(dotted(spell.name, facts), spell.text or "No text yet."))
    dialog.add(STRETCH)
    dialog.add_button("Close", primary=True)
    dialog.open()
