"""One planned encounter: its name, foes, tactics and loot."""

from contextlib import suppress
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find
from bedroll.core.base.text import fold, shorten
from bedroll.core.campaign import plans, treasure
from bedroll.core.campaign.records import Plan
from bedroll.core.campaign.view.plans import encounter_menu, how_it_went, planned_foes, planned_loot
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import NewEntry, ShowEntry, ShowTab
from bedroll.core.views.parts import Row
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.foe_entry import Adding, FoeEntry
from bedroll.gui.campaign.linking import secret_field
from bedroll.gui.notes.parts import TitleField
from bedroll.gui.sheet.offer_buttons import OfferButtons
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, MenuEntry, icon_button, menu_button
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, Surface, column, row
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Callout, Elided, Label, set_shown


class _Planned(Surface):
    """Foes, or an item of loot."""

    def __init__(self, context: CampaignContext) -> None:
        self._title, self._detail = Elided("", "strong"), Elided("", "small", "muted")
        self._offers = OfferButtons(context, wrap=False)
        words = column(self._title, self._detail, gap=0)
        super().__init__(row((words, 1), self._offers, margins=(8, 2, 4, 3)), "sunken", None, 8)

    def show_state(self, shown: Row) -> None:
        self._title.setText(shown.title)
        self._detail.say(shown.detail)
        self._offers.show_state(shown.offers)


class EncounterEditor(QWidget):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__()
        self._context, self._ids = context, ("", "")
        money = context.rules.items.money
        self.name = TitleField("Encounter’s name", partial(self._edit, "name"))
        start = Button("Start it", self._start, "play", about="Its foes stay hidden.")
        reveal = Button("Start and reveal", partial(self._start, reveal=True), "eye", "primary")
        more = menu_button("More for this encounter", self._menu)
        self._plan = Button("", self._open_plan, "notebook-pen", "link")
        another = Button("New encounter", context.shows(NewEntry("encounter")), "plus", "link")
        self._went = Callout("", "accent")
        self._afresh = Button("Start it afresh", partial(self._start, afresh=True), "rotate-ccw")
        head = Surface(
            column(
                row((self.name, 1), start, reveal, more),
                row(self._plan, another, STRETCH),
                row((self._went, 1), self._afresh),
                gap=2,
                margins=(10, 6, 8, 6),
            )
        )
        self._entry = FoeEntry(context, self._adding)
        self.name.returnPressed.connect(self._entry.name.setFocus)
        self._foes = Rows(partial(_Planned, context), column(gap=3))
        foes = Card("Foes", "swords", [self._entry.bestiary])
        foes.add(self._entry, self._foes)
        hint = "What they want, how they fight, when they give up. It stays in view in the fight."
        self._notes = secret_field(context, "Tactics", partial(self._edit, "notes"), hint)
        tactics = Card("Tactics", "lock")
        tactics.add((self._notes, 1))
        self._item = Field("An item of loot", "Any item, then Enter")
        self._item.returnPressed.connect(self._add_item)
        self._item.textChanged.connect(self._show_reading)
        self._reading = Label("", "small", "accent", wrap=True)
        self._purse = NumberField(f"{money.capitalize()} in the loot", digits=4, dice=True)
        self._purse.editingFinished.connect(self._set_money)
        self._items = Rows(partial(_Planned, context), column(gap=3))
        about = (
            "It is offered, with the fallen’s gear, when the fight ends. For a magic sword, add a "
            "sword, then give it a name and powers with its pencil."
        )
        loot = Card("Loot", "gem", about=about)
        add = icon_button("plus", "Add the item", self._add_item, "plain", small=False)
        loot.add(
            row((self._item, 1), add, self._purse, Label(money, tone="muted"), gap=4),
            self._reading,
            self._items,
        )
        self.setLayout(column(head, foes, (tactics, 1), loot, gap=8))

    def _edit(self, field: Literal["name", "notes"], value: str) -> None:
        context = self._context
        context.send(Command.of(plans.edit_encounter, context.handle, *self._ids, field, value))

    def _adding(self) -> Adding:
        campaign = self._context.handle
        return Adding(
            Command.of(plans.add_foes, campaign, *self._ids, ""),
            Command.of(plans.add_known, campaign, *self._ids, ""),
            Command.of(plans.add_random, campaign, *self._ids),
            "Add to the encounter",
        )

    def _show_reading(self, text: str) -> None:
        words = ""
        with suppress(Refused):
            words = treasure.read_loot(self._context.reader, text).reading.words(80)
        is_plain = fold(words) in ("", fold(text))
        self._reading.say("" if is_plain else shorten("Read as " + words.replace("\n", "; "), 240))

    def _add_item(self) -> None:
        add = Command.of(plans.add_loot, self._context.handle, *self._ids, self._item.text())
        self._context.send(add, self._item.clear)

    def _set_money(self) -> None:
        """Dice wait until it starts. What can't be read stays in the field."""
        if self._purse.isModified() and (amount := self._purse.take_amount()):
            self._purse.setModified(False)
            self._context.send(
                Command.of(plans.set_money, self._context.handle, *self._ids, amount)
            )

    def _start(self, reveal: bool = False, afresh: bool = False) -> None:
        context = self._context
        start = Command.of(plans.start_encounter, context.handle, *self._ids, reveal, afresh)
        context.send(start, context.shows(ShowTab("fight")))

    def _menu(self) -> list[MenuEntry]:
        reader = self._context.reader
        return self._context.entries(encounter_menu(reader, *plans.find(reader, *self._ids)))

    def _open_plan(self) -> None:
        self._context.show(ShowEntry(self._ids[0]))

    def show_state(self, planned: Plan, id: str) -> None:
        plan = planned.id
        encounter = find(planned.encounters, id)
        self._plan.set_label(f"In {shorten(planned.name, 40)}")
        self._went.say(how_it_went(encounter))
        set_shown(self._afresh, bool(encounter.survivors))
        if (plan, encounter.id) != self._ids:
            save_typing()
            self._set_money()
            self._purse.setModified(False)
            self._ids = plan, encounter.id
        reader = self._context.reader
        self.name.show_state(encounter.name)
        self._notes.show_state(encounter.notes)
        if not self._purse.isModified():
            self._purse.show_state(encounter.purse)
            self._purse.setText(str(encounter.money))
        self._foes.show_state(planned_foes(reader, plan, encounter))
        self._items.show_state(planned_loot(reader, plan, encounter))
