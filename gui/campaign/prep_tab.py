"""The one place for all that a GM prepares: plans and their encounters, notes, and roll tables."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker

from bedroll.core.adventures.folder import own_adventure
from bedroll.core.base.model import by_id, find
from bedroll.core.campaign import entries, plans
from bedroll.core.campaign.records import Plan
from bedroll.core.campaign.view import prep_list
from bedroll.core.campaign.view.prep_list import Kind, PrepKey, PrepRow
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import (
    CampaignRequest,
    NewEntry,
    Place,
    PrepKind,
    PrintHandout,
    PrintRunSheet,
    ShowEntry,
)
from bedroll.gui.campaign import adventures
from bedroll.gui.campaign.context import CampaignContext, CampaignTab
from bedroll.gui.campaign.encounter_editor import EncounterEditor
from bedroll.gui.campaign.live_page import Spot
from bedroll.gui.campaign.page_panes import NotePane, PagePane, PlanPane
from bedroll.gui.campaign.panes import Panes
from bedroll.gui.campaign.table_editor import TableEditor
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, show_menu
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField
from bedroll.gui.widgets.text import Label, set_shown

_NOTHING_YET = (
    "Keep here all that you prepare, where only you can see it: a plan for each session with its "
    "encounters, notes on people and places, and roll tables.\n\n"
    "Or drop an adventure on this window, as a Markdown file or a folder such as an Obsidian "
    "vault. Its stat blocks can join a fight, and its tables and dice roll with a click."
)
_NO_NOTES = "Notes that the GM shares are kept here, with any that you write."


def _items(rows: Iterable[PrepRow]) -> list[ListItem[PrepKey]]:
    return [
        ListItem(one.key, one.title, one.detail, one.aside, one.icon, indented=one.depth)
        for one in rows
    ]


class PrepTab(CampaignTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._key: PrepKey | None = None
        """That of what is on show."""
        self._opened: dict[str, bool] = {}
        """The folders that have been opened or closed."""
        self._tree: ItemList[PrepKey] = ItemList(
            "Prep list", self._pick, self._toggle, row_height=28
        )
        self._tree.clicked.connect(self._tree.open_current)
        self._tree.doubleClicked.disconnect()
        self._found: ItemList[PrepKey] = ItemList(
            "Found in the prep", self._pick, self._next_match, empty="No prep has those words."
        )
        self._search = SearchField("Search the prep", self._found)
        self._search.textChanged.connect(self._searched)
        self._gm_tools = [
            Button("New plan", context.shows(NewEntry("plan")), "notebook-pen"),
            Button("New roll table", context.shows(NewEntry("table")), "dices"),
            Button("Adventure", self._show_adventure_menu, "folder-input"),
        ]
        new_note = Button("New note", context.shows(NewEntry("note")), "plus")
        self.tools.setLayout(row(STRETCH, new_note, *self._gm_tools, gap=6))
        left = Surface(column(self._search, (self._tree, 1), (self._found, 1), gap=6, margins=6))
        left.setFixedWidth(px(244))
        self._panes = Panes()
        self.setLayout(row(left, (Scroll(self._panes), 1), gap=10, margins=(10, 0, 10, 10)))

    def _choose_adventure(self, *, folder: bool) -> None:
        context = self._context
        adventures.choose_adventure(
            context.document, context.page, context.handle.id, folder=folder
        )

    def _bring_ours(self) -> None:
        context = self._context
        ours = own_adventure(context.game)
        adventures.bring_in(context.document, context.page, context.handle.id, [ours])

    def _send_adventure(self) -> None:
        context = self._context
        shown = context.library.entry(self._key.id) if self._key else None
        folder = shown.folder if shown else ""
        adventures.SendingDialog(context.document, context.page, context.handle.id, folder).open()

    def _show_adventure_menu(self) -> None:
        lines: list[MenuEntry] = [
            ("Bring in a folder…", partial(self._choose_adventure, folder=True)),
            ("Bring in a Markdown file…", partial(self._choose_adventure, folder=False)),
            (f"Add Bedroll’s own: {own_adventure(self._context.game).name}", self._bring_ours),
            None,
            ("Save as a folder…", self._send_adventure),
        ]
        show_menu(self._gm_tools[-1], lines)

    def reset(self) -> None:
        self._key = None
        self._opened = {}
        self._clear_search()

    def _clear_search(self) -> None:
        with QSignalBlocker(self._search):
            self._search.setText("")

    def printout(self) -> CampaignRequest:
        key = self._key
        if key and key.kind in ("plan", "encounter"):
            return PrintRunSheet(key.id)
        return PrintHandout(key.id) if key and key.kind == "note" else super().printout()

    def go_to(self, place: Place) -> None:
        if isinstance(place, ShowEntry):
            self._open(place)
        elif isinstance(place, NewEntry):
            self._add(cast(PrepKind, place.kind))

    def _open(self, place: ShowEntry) -> None:
        reader = self._context.reader
        entry = reader.library.entry(place.id)
        if entry is None or entry.campaign != reader.id:
            return
        key = PrepKey(cast(Kind, entry.kind), entry.id)
        if entry.kind == "plan" and place.words and not place.part:
            key = next(prep_list.found_rows(reader, [entry], place.words)).key
        elif entry.kind == "plan" and by_id(reader.part(entry.id, Plan).encounters, place.part):
            key = PrepKey("encounter", entry.id, place.part)
        self._clear_search()
        self._show(key)
        if isinstance(pane := self._panes.current, PagePane):
            pane.land(place)
            if pane.is_writing:
                pane.write_at(Spot())

    def _show(self, key: PrepKey) -> None:
        save_typing()
        self._key = key
        self._opened |= dict.fromkeys(prep_list.folders_above(self._context.reader, key), True)
        self.refresh()
        self._tree.select(key)

    def _pick(self, key: PrepKey) -> None:
        """A folder leaves the page as it is."""
        if key.kind == "folder":
            return
        self._show(key)
        if isinstance(pane := self._panes.current, PagePane):
            pane.trail.forget()
            pane.land(ShowEntry(key.id, words=self._search.text().strip()))

    def _toggle(self, key: PrepKey) -> None:
        if key.kind == "folder":
            self._opened[key.id] = not self._opened[key.id]
            self._show_tree()

    def _searched(self) -> None:
        save_typing()
        self._found.select(None)
        self.refresh()
        if self._found.items and self._search.text().strip():
            self._found.select_first()
        elif isinstance(pane := self._panes.current, PagePane):
            pane.page.land_on("")

    def _next_match(self, _: PrepKey) -> None:
        if isinstance(pane := self._panes.current, PagePane):
            pane.page.next_match()

    def _add(self, kind: PrepKind) -> None:
        """A note takes the open one's folder and topic, and an encounter goes in the open plan."""
        context = self._context
        last = context.library.entry(self._key.id) if self._key else None

        def made(id: str) -> None:
            encounters = context.reader.part(id, Plan).encounters if kind == "encounter" else ()
            self._clear_search()
            self._show(PrepKey(kind, id, encounters[-1].id if encounters else ""))
            pane = self._panes.current
            if isinstance(pane, PagePane | EncounterEditor | TableEditor):
                pane.name.type_over()

        if kind == "note":
            command = Command.of(entries.add_note, context.handle)
            if last and last.kind == "note":
                command = command.given(topic=last.topic, folder=last.folder)
        elif kind == "encounter":
            plan = last.id if last and last.kind == "plan" else ""
            command = Command.of(plans.add_encounter, context.handle, plan)
        else:
            add = plans.add_plan if kind == "plan" else entries.add_table
            command = Command.of(add, context.handle)
        context.add_record(command, made)

    def refresh(self) -> None:
        reader = self._context.reader
        typed = self._search.text().strip()
        for tool in self._gm_tools:
            set_shown(tool, self._context.is_gm)
        before = self._key
        self._key = self._still_here(self._key)
        if typed:
            found = reader.library.search_records(reader.id, typed)
            self._found.show_state(_items(prep_list.found_rows(reader, found, typed)))
        else:
            self._show_tree()
            if self._key != before or self._tree.current is None:
                self._tree.select(self._key)
        set_shown(self._tree, not typed)
        set_shown(self._found, bool(typed))
        self._show_pane()

    def _show_tree(self) -> None:
        shown = self._key.id if self._key else ""
        rows = prep_list.prep_rows(self._context.reader, self._opened.setdefault, shown)
        self._tree.show_state(_items(rows))

    def _still_here(self, key: PrepKey | None) -> PrepKey | None:
        """An encounter is followed to another plan. For anything else that has gone, the first."""
        reader = self._context.reader
        if key and key.encounter:
            nearest = sorted(plans.in_order(reader), key=lambda one: one.id != key.id)
            for plan in map(reader.record, (one.id for one in nearest)):
                if plan and by_id(plan.encounters, key.encounter):
                    return key._replace(id=plan.id)
            return self._still_here(PrepKey("plan", key.id))
        if key and (reader.record(key.id) or by_id(reader.content.roll_tables, key.id)):
            return key
        first = [*plans.in_order(reader)[:1], *reader.listed("note", limit=1)]
        return next((PrepKey(one.kind, one.id) for one in reader.readable(first)), None)

    def _show_pane(self) -> None:
        context = self._context
        key = self._key
        record = context.reader.record(key.id if key else "")
        if key is None:
            self._panes.show_one(self._invitation).title.setText(
                "Prep" if context.is_gm else "Notes"
            )
            self._invited.setText(_NOTHING_YET if context.is_gm else _NO_NOTES)
            set_shown(self._ways, context.is_gm)
        elif key.kind == "note":
            self._panes.show_one(self._note_pane, lambda pane: pane.show_entry(record))
        elif key.kind == "plan":
            self._panes.show_one(self._plan_pane, lambda pane: pane.show_entry(record))
        elif key.kind == "encounter":
            plan = cast(Plan, context.document.shown(key.id))
            self._panes.show_one(self._encounter_pane).show_state(plan, key.encounter)
        else:
            table = record or find(context.reader.content.roll_tables, key.id)
            self._panes.show_one(self._table_pane).show_entry(table)

    def _note_pane(self) -> NotePane:
        return NotePane(self._context, self._open)

    def _plan_pane(self) -> PlanPane:
        return PlanPane(self._context, self._open)

    def _encounter_pane(self) -> EncounterEditor:
        return EncounterEditor(self._context)

    def _table_pane(self) -> TableEditor:
        return TableEditor(self._context)

    def _invitation(self) -> Card:
        card = Card("Prep", "notebook-pen")
        self._invited = Label("", tone="muted", wrap=True)
        ways = Flow(
            Button(
                "Plan a session", self._context.shows(NewEntry("plan")), "notebook-pen", "primary"
            ),
            Button(
                "Bring in a folder…", partial(self._choose_adventure, folder=True), "folder-input"
            ),
            Button(f"Try ours: {own_adventure(self._context.game).name}", self._bring_ours, "map"),
        )
        self._ways = boxed(ways)
        card.add(self._invited, self._ways, STRETCH)
        return card
