"""One pack: its entries in a list, beside the form of the one being edited."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import Model, by_id, new_id
from bedroll.core.base.record import Change, Step
from bedroll.core.content.packs import Pack, PackEntry
from bedroll.core.homebrew import editing, installed_packs
from bedroll.core.homebrew.cautions import Cautions
from bedroll.core.homebrew.draft_lists import DraftLists, refusal
from bedroll.core.homebrew.editing import noun, open_tables
from bedroll.core.homebrew.packfile import contents
from bedroll.core.views.model_forms import title_of
from bedroll.gui.base.document import Then
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.homebrew.model_form import ModelForm
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, icon_button, show_menu
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem, Picker
from bedroll.gui.widgets.text import Callout, Elided


class EntryKey(NamedTuple):
    table: str
    id: str


_ONLY_A_DRAFT = "Kept as a draft, while play uses the last good list. Clear it to get that back."

ABOUT = EntryKey("", "")
"""The pack's own name, author and description."""


class PackEditor(QWidget):
    def __init__(self, handle: RecordHandle[Pack]) -> None:
        super().__init__()
        self._handle, self._key = handle, ABOUT
        self._mentions: list[editing.Mention] | None = None
        """Where the open entry was named before its name was first typed in."""
        self._drafts = DraftLists(handle.document.library.folder)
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

    def load_drafts(self) -> None:
        self._drafts.load()

    def show_state(self, pack: Pack) -> None:
        entries = dict(_entries(pack))
        if self._key not in entries:
            self._key = ABOUT
        about = ListItem(ABOUT, "About this pack", contents(pack).capitalize())
        self._list.show_state([about, *(_item(key, entry) for key, entry in entries.items())])
        self._list.select(self._key)
        entry = entries.get(self._key)
        self._title.setText((entry or pack).name)
        self._facts.setText(entry.facts() if entry else "")
        self._remove.setVisible(entry is not None)
        drafts = self._drafts.of(pack, entry) if entry else {}
        self._cautions.say(_cautions(pack, self._key.table, entry, drafts) if entry else "")
        self._form_for(entry or pack).show_state((entry or pack).model_copy(update=drafts))

    def go_to(self, key: EntryKey) -> None:
        save_typing()
        self._key = key
        self._mentions = None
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

    def _edit_pack(self, field: str, value: object) -> None:
        self._save(lambda pack: Change(pack.but(**{field: value}), "Edited", "edit"))

    def _edit_entry(self, field: str, value: object) -> None:
        def change(entry: PackEntry) -> PackEntry:
            return entry.but(**{field: value})

        pack, (table, id) = self._handle.state, self._key
        if entry := by_id(getattr(pack, table), id):
            self._handle.document.attempt(partial(self._drafts.note, pack, entry, field, value))
        if entry and field in self._drafts.of(pack, entry):
            self.show_state(pack)
        else:
            if entry and field == "name" and self._mentions is None:
                self._mentions = editing.mentions_of(pack, table, id)
            mentions = self._mentions
            self._save(lambda pack: editing.change_entry(pack, table, id, change, mentions))

    def _remove_entry(self) -> None:
        table, id = self._key
        self._save(lambda pack: editing.remove_entry(pack, table, id))

    def _save(self, action: Callable[[Pack], Change[Pack]], then: Then = None) -> None:
        document, id = self._handle.document, self._handle.id
        document.run(lambda: Step.of(action(cast(Pack, document.library.get(id)))), then)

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

        self._save(lambda pack: editing.add_entry(pack, table, entry), begin)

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


def _entries(pack: Pack) -> list[tuple[EntryKey, PackEntry]]:
    tables = open_tables(type(pack))
    return [
        (EntryKey(table, entry.id), entry) for table in tables for entry in getattr(pack, table)
    ]


def _item(key: EntryKey, entry: PackEntry) -> ListItem[EntryKey]:
    detail = entry.facts() or entry.text[:200].partition("\n")[0]
    return ListItem(key, entry.name, detail, noun(type(entry)).capitalize())


def _cautions(pack: Pack, table: str, entry: PackEntry, drafts: dict[str, tuple[str, ...]]) -> str:
    fields = type(entry).model_fields
    doubts = [(name, _ONLY_A_DRAFT) for name in drafts] + list(Cautions(pack).of(table, entry))
    lines = [refusal(entry, *draft) for draft in drafts.items()]
    lines += (f"{title_of(name, fields[name])}: {doubt}" for name, doubt in doubts)
    return "\n".join(filter(None, lines))
