"""Preparing sessions in private: each plan's notes, and its encounters."""

from functools import partial

from bedroll.core.base.model import by_id
from bedroll.core.campaign import entries, plans
from bedroll.core.campaign.records import Plan
from bedroll.core.campaign.view.plans import encounter_rows, plan_rows, start_plan
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import (
    CampaignRequest,
    Place,
    PrintRunSheet,
    ShowEntry,
    ShowTab,
)
from bedroll.gui.campaign.context import CampaignContext, CampaignTab, as_items
from bedroll.gui.campaign.encounter_editor import EncounterEditor
from bedroll.gui.campaign.linking import secret_field
from bedroll.gui.notes.parts import WRITING, LinkedText, TitleField
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.choices import Choice
from bedroll.gui.widgets.layout import STRETCH, Card, Grid, Scroll, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ItemList
from bedroll.gui.widgets.text import Label, set_shown, tip

_NOTHING_YET = (
    "Plan a session here, where only you can see it: your notes, and encounters with their foes, "
    "tactics and loot. At the table each encounter starts in one click, and all of it prints as "
    "a run sheet."
)


def _invitation(title: str, words: str, button: Button, icon: str) -> Card:
    """It stands in for what has not been made yet."""
    card = Card(title, icon)
    card.add(Label(words, tone="muted", wrap=True), row(button, STRETCH), STRETCH)
    return card


class PrepTab(CampaignTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._id = ""
        """The id of the one on show."""
        self._plans: Choice[str] = Choice("Plan", [], self._show_plan)
        self._new = Button("New plan", self._add_plan, "plus")
        self._print = Button("Run sheet", lambda: context.show(self.printout()), "printer")
        self.tools.setLayout(row(STRETCH, self._plans, self._new, self._print, gap=6))
        self._name = TitleField("Plan’s title", partial(self._edit, "name"))
        self._start = Button("", self._start_session, "play")
        delete = icon_button("trash-2", "Delete this plan", self._delete)
        head = Surface(row((self._name, 1), self._start, delete, margins=(10, 6, 8, 6)))
        hint = "How it opens, who wants what, what might happen."
        field = secret_field(context, "Plan’s notes", partial(self._edit, "notes"), hint)
        self._notes = notes = LinkedText("Notes", "lock", f"Only you see these. {WRITING}", field)
        about = "A fight that is ready to start, with its foes, tactics and loot."
        self._list: ItemList[str] = ItemList("Encounters", self._show_encounter)
        self._list.setMinimumHeight(px(92))
        add = Button("New encounter", self._add_encounter, "plus", "link")
        encounters = Card("Encounters", "swords", [add])
        encounters.add((self._list, 1))
        self._editor = EncounterEditor(context)
        add_first = Button("Add the first encounter", self._add_encounter, "plus", "primary")
        self._no_encounter = _invitation("No encounter yet", about, add_first, "swords")
        left = boxed(column(head, (notes, 1), (encounters, 1), gap=8))
        right = boxed(column((self._editor, 1), (self._no_encounter, 1)))
        self._body = Grid([left, right], width=400, most=2, gap=8)
        first = Button("Plan a session", self._add_plan, "notebook-pen", "primary")
        self._empty = _invitation("Prep", _NOTHING_YET, first, "notebook-pen")
        page = column((self._body, 1), (self._empty, 1), margins=(10, 0, 10, 10))
        self.setLayout(column(Scroll(page)))

    def _add_plan(self) -> None:
        def made(id: str) -> None:
            self._show_plan(id)
            self._name.type_over()

        self._context.add_record(Command.of(plans.add_plan, self._context.handle), made)

    def _show_plan(self, id: str) -> None:
        save_typing()
        self._id = id
        self.refresh()

    def _edit(self, field: str, value: str) -> None:
        self._context.send(Command.of(entries.edit, self._id, field, value))

    def _delete(self) -> None:
        self._context.send(Command.of(entries.delete, self._id))

    def _start_session(self) -> None:
        """The evening opens on the party, with last time's recap."""
        context = self._context
        context.take(start_plan(context.reader, self._plan()), then=context.shows(ShowTab("party")))

    def go_to(self, place: Place) -> None:
        if isinstance(place, ShowEntry):
            self._show_plan(place.id)
        else:
            self._add_plan()

    def printout(self) -> CampaignRequest:
        return PrintRunSheet(self._id) if self._id else super().printout()

    def _add_encounter(self) -> None:
        def added() -> None:
            self._list.select(self._list.items[-1].key)
            self._show_encounter()
            self._editor.name.type_over()

        self._context.send(Command.of(plans.add_encounter, self._context.handle, self._id), added)

    def refresh(self) -> None:
        reader = self._context.reader
        rows = plan_rows(reader)
        if all(one.key != self._id for one in rows):
            self._id = rows[0].key if rows else ""
        found = reader.record(self._id)
        set_shown(self._empty, not found)
        for part in (self._body, self._print, self._new):
            set_shown(part, bool(found))
        set_shown(self._plans, len(rows) > 1)
        self._plans.set_choices([(one.key, one.title) for one in rows])
        self._plans.show_state(self._id)
        if found:
            plan = self._plan()
            self._name.show_state(plan.name)
            self._notes.show_state(plan.notes)
            offer = start_plan(reader, plan)
            self._start.set_label(offer.label)
            tip(self._start, offer.tooltip)
            self._start.setEnabled(plan.status == "open")
            self._list.show_state(as_items(encounter_rows(plan)))
            if self._list.current is None:
                self._list.select_first()
            self._show_encounter()

    def _plan(self) -> Plan:
        plan = self._context.document.shown(self._id)
        assert isinstance(plan, Plan)
        return plan

    def _show_encounter(self, _: object = None) -> None:
        plan = self._plan()
        encounter = by_id(plan.encounters, self._list.current)
        set_shown(self._no_encounter, encounter is None)
        set_shown(self._editor, encounter is not None)
        if encounter:
            self._editor.show_state(plan.id, encounter)
