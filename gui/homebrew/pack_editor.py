"""One pack: its entries in a list, beside the form of the one being edited."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVarTuple, cast

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import Model, new_id
from bedroll.core.base.record import Change, Step
from bedroll.core.content.packs import Pack, PackEntry
from bedroll.core.homebrew import editing, installed_packs
from bedroll.core.homebrew.cautions import Cautions
from bedroll.core.homebrew.editing import noun, open_tables
from bedroll.core.homebrew.packfile import contents
from bedroll.gui.base.document import Then
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.forms.model_fields import title_of
from bedroll.gui.forms.model_form import ModelForm
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, icon_button, show_menu
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import Item, ItemList, Picker
from bedroll.gui.widgets.text import Callout, Elided

Arguments = TypeVarTuple("Arguments")


class EntryKey(NamedTuple):
    table: str
    id: str


ABOUT = EntryKey("", "")
"""The pack's own name, author and description."""


class PackEditor(QWidget):
    def __init__(self, handle: RecordHandle[Pack]) -> None:
        super().__init__()
        self._handle, self._key = handle, ABOUT
        self._forms: dict[type[Model], ModelForm] = {}
        self._list = ItemList("Entries", self.go_to)
        add = Button("Add", lambda: show_menu(add, self._add_menu()), "plus", "primary")
        copy = Button("Copy from…", self._choose_original, "copy", about="Start from any entry.")
        self._title = Elided("", "subtitle")
        self._facts = Elided("", "small", "muted")
        self._cautions = Callout(role="small")
        self._remove = icon_button("trash-2", "Remove this entry", self._remove_entry, small=False)
        self._form_area = column(gap=0)
        head = row((column(self._title, self._facts, gap=0), 1), self._remove, margins=(4, 0, 0, 0))
        self._scroll = Scroll(column(self._form_area, STRETCH, gap=10, margins=(4, 0, 10, 4)))
        entries = Surface(column(self._list, margins=4))
        left = column((entries, 1), row(add.wide(), copy.wide(), gap=6), gap=6)
        self.setLayout(
            row((left, 2), (column(head, (self._scroll, 1), self._cautions, gap=6), 5), gap=14)
        )

    def show_state(self, pack: Pack) -> None:
        entries = dict(_entries(pack))
        if self._key not in entries:
            self._key = ABOUT
        about = Item(ABOUT, "About this pack", contents(pack).replace("_", " ").capitalize())
        self._list.show_state([about, *(_item(key, entry) for key, entry in entries.items())])
        self._list.select(self._key)
        entry = entries.get(self._key)
        self._title.setText((entry or pack).name)
        self._facts.setText(entry.facts() if entry else "")
        self._remove.setVisible(entry is not None)
        self._cautions.say(_cautions(pack, self._key.table, entry) if entry else "")
        self._form_for(entry or pack).show_state(entry or pack)

    def go_to(self, key: EntryKey) -> None:
        save_typing()
        self._key = key
        self.show_state(self._handle.state)
        self._scroll.verticalScrollBar().setValue(0)

    def start_typing(self) -> None:
        next(form for form in self._forms.values() if not form.isHidden()).start_typing()

    def _form_for(self, model: Model) -> ModelForm:
        kind = type(model)
        if kind not in self._forms:
            self._forms[kind] = (
                ModelForm(kind, self._edit_pack, ("name", "author", "about"))
                if isinstance(model, Pack)
                else ModelForm(kind, self._edit_entry, content=self._on_offer)
            )
            self._form_area.addWidget(self._forms[kind])
        for other, form in self._forms.items():
            form.setVisible(other is kind)
        return self._forms[kind]

    def _edit_pack(self, change: Callable[[Pack], Pack]) -> None:
        self._save(_change_pack, change)

    def _edit_entry(self, change: Callable[[PackEntry], PackEntry]) -> None:
        self._save(editing.change_entry, *self._key, change)

    def _remove_entry(self) -> None:
        self._save(editing.remove_entry, *self._key)

    def _save(
        self,
        action: Callable[[Pack, *Arguments], Change[Pack]],
        *arguments: *Arguments,
        then: Then = None,
    ) -> None:
        document, id = self._handle.document, self._handle.id
        library = document.library
        document.run(lambda: Step.of(action(cast(Pack, library.get(id)), *arguments)), then)

    def _add_menu(self) -> list[MenuEntry]:
        return [
            (noun(kind).capitalize(), partial(self._add, table, editing.blank(kind)))
            for table, kind in open_tables(type(self._handle.state)).items()
        ]

    def _on_offer(self) -> Pack:
        pack: Pack = installed_packs.content(self._handle.document.library, self._handle.state.game)
        return pack

    def _add(self, table: str, original: PackEntry) -> None:
        taken = (entry.name for entry in getattr(self._on_offer(), table))
        entry = original.but(id=new_id(), name=editing.unused_name(original.name, taken))

        def begin() -> None:
            self.go_to(EntryKey(table, entry.id))
            self.start_typing()

        self._save(editing.add_entry, table, entry, then=begin)

    def _choose_original(self) -> None:
        entries = dict(_entries(self._on_offer()))
        intro = "The copy is yours to change. The original stays as it is."
        dialog = Dialog(self, "Copy an entry", intro, width=520, height=520, scroll=False)

        def copy(key: EntryKey) -> None:
            dialog.accept()
            self._add(key.table, entries[key])

        picker: Picker[EntryKey] = Picker("Entries to copy", on_open=copy)
        picker.show_state([_item(key, entry) for key, entry in entries.items()])
        picker.list.select_first()
        dialog.add((picker, 1))
        dialog.add_cancel()
        dialog.add_button("Copy", picker.list.open_current, primary=True)
        dialog.open()


def _change_pack(pack: Pack, change: Callable[[Pack], Pack]) -> Change[Pack]:
    return Change(change(pack), "Edited", "edit")


def _entries(pack: Pack) -> list[tuple[EntryKey, PackEntry]]:
    tables = open_tables(type(pack))
    return [
        (EntryKey(table, entry.id), entry) for table in tables for entry in getattr(pack, table)
    ]


def _item(key: EntryKey, entry: PackEntry) -> Item[EntryKey]:
    detail = entry.facts() or entry.text[:200].partition("\n")[0]
    return Item(key, entry.name, detail, noun(type(entry)).capitalize())


def _cautions(pack: Pack, table: str, entry: PackEntry) -> str:
    fields = type(entry).model_fields
    doubts = Cautions(pack).of(table, entry)
    return "\n".join(f"{title_of(name, fields[name])}: {doubt}" for name, doubt in doubts)
