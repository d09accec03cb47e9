"""The spellbook's questions: the hero's own spells beside the ones on offer."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.spellbook import SpellbookWords as Words
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.open_form import OpenForm
from bedroll.gui.forms.chips import Chip, Chips
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.forms.preview import FormOffers
from bedroll.gui.forms.questions import Questions
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, DropDown, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ListItem, Picker
from bedroll.gui.widgets.text import Label, set_shown
from bedroll.gui.widgets.unsent import submit_on_close


class Spellbook(QWidget):
    def __init__(self, live: LiveForm) -> None:
        super().__init__()
        self._live = live
        casting, known, name, kind, harms = map(
            live.form.asked, ("casts_with", "known", "new_spell", "new_kind", "new_harms")
        )
        self._attribute = Segmented(
            casting.label, casting.pairs, partial(live.answer, "casts_with")
        )
        self._counts = Label("", "strong", wrap=True)
        self._known = Chips()
        self._name = Field(name.label, name.hint)
        self._name.textEdited.connect(partial(live.answer, name.argument))
        self._reading = Label("", "small", "accent", wrap=True)
        self._kind = DropDown(kind.label, kind.pairs, partial(live.answer, kind.argument))
        self._harms = Check(harms.label, partial(live.answer, harms.argument), about=harms.hint)
        add = Button(Words.add, self._write, "plus")
        self._name.returnPressed.connect(add.click)
        submit_on_close(self._name, add, on_escape=False)
        self._fields = Questions(live.answer, lambda: None, live.take)
        self._forget = FormOffers(live.take, wrap=False)
        self._editor = Surface(column(self._fields, row(STRETCH, self._forget), margins=10))
        mine = column(
            Label(casting.label, "caption", "muted"),
            self._attribute,
            self._name,
            self._reading,
            self._harms,
            row((self._kind, 1), add, gap=4),
            self._counts,
            self._known,
            self._editor,
            STRETCH,
        )
        self._picker: Picker[str] = Picker(Words.on_offer, self._describe, self._learn)
        self._picker.setMinimumHeight(px(170))
        self._text = Label(Words.reading, "small", wrap=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        reading = Scroll(self._text)
        reading.setFixedHeight(px(56))
        learn = Button(Words.learn, self._learn_chosen, "book-open")
        foot = row((Label(known.hint, "small", "muted", wrap=True), 1), learn)
        theirs = column((self._picker, 1), reading, foot, gap=6)
        self.setLayout(row((boxed(mine), 2), (boxed(theirs), 3), gap=14))

    def focus_name(self) -> None:
        self._name.setFocus()

    def _write(self) -> None:
        save_typing()
        question = self._live.form.asked("new_spell")
        if not question.value:
            self._name.complain(Words.no_name)
        elif question.offers:
            self._live.take(question.offers[0])
        else:
            self._live.press()

    def _describe(self, id: str) -> None:
        spell = next(one for one in self._live.form.asked("known").options if one.value == id)
        self._text.setText(f"{spell.label}: {spell.detail or spell.aside}")

    def _learn(self, id: str) -> None:
        save_typing()
        self._live.answer("known", [*self._live.form.asked("known").value, id])
        self._picker.search.clear()

    def _learn_chosen(self) -> None:
        if self._picker.list.current is None:
            self._picker.search.complain(Words.none_picked)
        self._picker.list.open_current()

    def _open(self, id: str) -> None:
        save_typing()
        self._live.answer("open_spell", "" if id == self._live.answers.get("open_spell") else id)

    def show_state(self, form: Form) -> None:
        self._reading.say(form.asked("new_spell").note)
        self._attribute.show_state(form.asked("casts_with").value)
        if "new_spell" not in self._live.answers:
            self._name.setText("")
        self._kind.show_state(form.asked("new_kind").value)
        harms = form.question("new_harms")
        self._harms.setEnabled(harms is not None)
        self._harms.setChecked(bool(harms and harms.value))
        which = form.question("open_spell")
        self._show_spells(form.asked("known"), which.value if which else "")
        fields = [one for one in form.questions if one.argument.startswith("spell_")]
        self._fields.show_state(form._replace(questions=fields), self._live.answers)
        self._forget.show_offers(which.offers if which else ())
        set_shown(self._editor, bool(fields))

    def _show_spells(self, known: Question, open_id: str) -> None:
        spells = {one.value: one for one in known.options}
        own = [spells.pop(id) for id in known.value]
        hint = f". {Words.editing}" if own else ""
        self._counts.say(known.note and known.note + hint)
        self._known.show_state(
            Chip(
                one.label,
                partial(self._open, one.value),
                one.icon,
                one.detail,
                on=one.value == open_id,
            )
            for one in own
        )
        self._picker.show_state(
            [
                ListItem(one.value, one.label, one.detail, one.aside, one.icon)
                for one in spells.values()
            ]
        )


def open_spellbook(context: SheetContext[Hero], opened: OpenForm) -> Dialog:
    dialog = Dialog(context.front, opened.form.title, opened.form.intro, width=900, height=670)
    book: Spellbook = Spellbook(
        LiveForm(dialog, opened, context, lambda form: book.show_state(form))
    )
    book.show_state(opened.form)
    dialog.add((book, 1))
    dialog.add_button("Done", primary=True)
    dialog.open()
    book.focus_name()
    return dialog
