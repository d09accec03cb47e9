"""The foes of a fight and, between fights, the spoils and the encounters that are ready."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.campaign import fights, spoils
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.view.lists import aftermath, holders
from bedroll.core.campaign.view.offers import encounter_offers, reveal_offer
from bedroll.core.campaign.view.rows import traits_by_kind
from bedroll.core.commands.command import Command
from bedroll.gui.campaign.context import CampaignContext, as_items
from bedroll.gui.campaign.damage_bar import DamageBar
from bedroll.gui.campaign.foe_entry import Adding, FoeEntry
from bedroll.gui.campaign.rows import RowState, TickableRow
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, Surface, column, row
from bedroll.gui.widgets.lists import ItemList
from bedroll.gui.widgets.text import Label, set_shown

_MOST_ENCOUNTERS = 8
_MOST_TRAITS = 8
_SPOIL_ROW = 26


class Foes(Card):
    def __init__(
        self, context: CampaignContext, bar: DamageBar, on_pick: Callable[[Who, QWidget], object]
    ) -> None:
        self._context, self._bar = context, bar
        self.entry = FoeEntry(context, self._adding)
        self._all = Check("All", self._tick_all, small=True)
        self._all.setAccessibleName("All foes")
        self._reveal = OfferButton(context)
        tools = [self._all, self._reveal, self.entry.bestiary]
        super().__init__("Foes", "swords", tools, "A foe is a name, HP and armor.")
        empty = "Type a name and HP, or paste a stat block. A name from the bestiary will do too."
        self._rows = Rows(partial(TickableRow, context, bar.tick, on_pick), column(gap=2), empty)
        self._traits = Label("", "small", "muted", wrap=True)
        self._traits.setAccessibleName("The foes’ traits")
        self._ready = Rows(partial(OfferButtons, context))
        self._spoils = _Spoils(context)
        self.add(self.entry, self._rows, self._traits, self._spoils, self._ready, STRETCH)

    def _adding(self) -> Adding:
        campaign = self._context.handle
        return Adding(
            Command.of(fights.add_foes, campaign, ""),
            Command.of(fights.add_known, campaign, ""),
            Command.of(fights.add_random, campaign),
            "Add to the fight",
        )

    def _tick_all(self, on: bool) -> None:
        foes = self._context.reader.fight.foes
        self._bar.set_ticks([Who(foe.id) for foe in foes if foe.standing or not on], on)

    def show_rows(self, rows: Sequence[RowState]) -> None:
        self._rows.show_state(rows)
        standing = [one.ticked for one in rows if not one.out]
        self._all.setEnabled(bool(standing))
        self._all.setChecked(bool(standing) and all(standing))

    def refresh(self) -> None:
        reader = self._context.reader
        fight = reader.fight
        self._reveal.show_state(reveal_offer(reader, fight))
        set_shown(self._reveal, bool(fight.foes))
        self._traits.say("\n".join(traits_by_kind(reader)[:_MOST_TRAITS]))
        self._spoils.refresh()
        self._ready.show_state([] if fight.foes else encounter_offers(reader)[:_MOST_ENCOUNTERS])


class _Spoils(Surface):
    """What the recap says of the fight that has just ended, and the gear that it left."""

    def __init__(self, context: CampaignContext) -> None:
        self._context = context
        self._told = Label("", "strong", wrap=True)
        self._offers = OfferButtons(context)
        self._list: ItemList[str] = ItemList("Spoils", None, self._take_one, row_height=_SPOIL_ROW)
        self._to = DropDown("Spoils go to", holders(context.reader))
        self._one = Button("Take it", self._take_one, small=True)
        every = Button("Take all", partial(self._take, None), "gem", "primary", small=True)
        taking = column(self._list, row((self._to, 1), self._one, every, gap=4), gap=4, margins=4)
        self._taking = Surface(taking)
        parts = column(self._told, self._taking, self._offers, gap=6, margins=8)
        super().__init__(parts, "sunken", radius=8)

    def refresh(self) -> None:
        shown = aftermath(self._context.reader)
        set_shown(self, shown is not None)
        if shown:
            self._told.say(shown.text)
            self._offers.show_state(shown.offers)
            self._list.show_state(as_items(shown.rows))
            self._list.setFixedHeight(px(_SPOIL_ROW) * min(len(shown.rows), 8) + 2)
            self._to.set_choices(holders(self._context.reader))
            set_shown(self._taking, bool(shown.rows))

    def _take(self, ids: list[str] | None) -> None:
        context = self._context
        context.send(Command.of(spoils.take_spoils, context.handle, self._to.value, ids))

    def _take_one(self, _: object = None) -> None:
        self._take([self._list.current or self._list.items[0].key])
