"""Gear: the slots, the purse, and what takes no slot."""

from bedroll.core.base.model import MAX_NUMBER
from bedroll.core.base.tally import Tally
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.parts import Figure, Panel, SheetView
from bedroll.gui.games.barrows.panels.slots import SlotGrid
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH, Card, row
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.stats import show_parts
from bedroll.gui.widgets.text import Icon, Label


class GearCard(Card):
    def __init__(self, context: SheetContext[Hero], tools: bool = True) -> None:
        self._context, self._has_tools, self._slots = context, tools, Figure("", Tally())
        self._tools = OfferButtons(context, wrap=False)
        self._why = OfferButtons(context, wrap=False)
        super().__init__("Gear", "backpack", [self._tools], term(context.handle, "slots"))
        save = context.handle.setter("Silver", "silver")
        self._silver = NumberField(
            "Silver", save, least=-MAX_NUMBER, digits=1, look="flat", role="strong", running=True
        )
        self._purse = OfferButton(context)
        self._load = Button(
            "", self._explain, kind="link", about=term(context.handle, "encumbrance")
        )
        self._grid, self._loose = SlotGrid(context), OfferButtons(context)
        self._hampered = Label("", "small", "muted", wrap=True)
        purse = Icon("coins", "warn", 15), self._silver, Label("silver", tone="muted"), self._purse
        line = row(*purse, STRETCH, self._load, self._why, gap=0)
        self.add(line, (self._grid, 1), self._loose, self._hampered)

    def _explain(self) -> None:
        show_parts(self._load, self._slots.label, self._slots.tally)

    def show_view(self, view: SheetView) -> None:
        panel = view.panel("gear")
        assert panel
        self.show_panel(panel)

    def show_panel(self, panel: Panel) -> None:
        (self._slots,), (purse, burden, *why) = panel.figures, panel.footer
        self._tools.show_state(panel.offers if self._has_tools else ())
        self._silver.show_state(self._context.state.silver)
        self._purse.show_state(
            purse._replace(label="", style="link", tooltip=purse.accessible_name)
        )
        self._load.set_label(burden.label, burden.icon, burden.style)
        self._why.show_state(why)
        self._grid.show_state(panel.rows, self._slots.tally.total)
        self._loose.show_state([one.offer for one in panel.rows if one.offer and not one.slots])
        self._hampered.say(panel.text)
