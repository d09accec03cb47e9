"""The bar that damages or heals whoever is ticked, friend or foe."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import damage
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.records import MAX_FOE_HP
from bedroll.core.campaign.view import next_damage
from bedroll.core.campaign.view.rows import RowView, before_healing
from bedroll.core.commands.command import Command
from bedroll.core.views.offers import Offer, SetSwitches, Switches
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.rows import RowState
from bedroll.gui.campaign.unsettled import settle_first
from bedroll.gui.sheet.health import DAMAGE, HEAL
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.layout import Rows, Surface, row
from bedroll.gui.widgets.number_fields import DamageField
from bedroll.gui.widgets.text import Elided, set_shown, tip


class _Switch(Check):
    def __init__(self, set_switches: Callable[[Switches], None]) -> None:
        super().__init__("", lambda _: set_switches(self._after), small=True)
        self._after: Switches = frozenset()

    def show_state(self, offer: Offer) -> None:
        assert isinstance(offer.action, SetSwitches)
        self._after = offer.action.switches
        self.set_label(offer.label)
        self.setChecked(bool(offer.on))
        tip(self, offer.tooltip)


class DamageBar(Surface):
    """The ticks go once they are used, so that the next blow never lands on the last target."""

    def __init__(self, context: CampaignContext, redraw: Callable[[], object]) -> None:
        self._context, self._redraw = context, redraw
        self.ticked: dict[Who, None] = {}
        """In the order of ticking. A foe is a `Who` too."""
        self._picked: Who | None = None
        """Whose tick came only from being picked to act."""
        self.sending = False
        """While a blow is saved. The rows are drawn again right after, without their ticks."""
        self.amount = DamageField(MAX_FOE_HP)
        self.amount.textChanged.connect(self._changed)
        self.amount.returnPressed.connect(self._entered)
        self._switches = Rows(partial(_Switch, self._set_switches), row())
        self._whom = Elided("", "small", "muted")
        self._heal = Button("Heal", self._heal_typed, "heart-plus", about=HEAL)
        controls = row(
            self.amount,
            Button("Damage", self._deal_typed, "sword", "danger", about=DAMAGE),
            self._heal,
            self._switches,
            (self._whom, 1),
            margins=(10, 6, 10, 6),
        )
        super().__init__(controls)
        self._controls = controls
        self._tool: QWidget | None = None

    def add_tool(self, tool: QWidget) -> None:
        """While it is shown, it has the room of the bar's hint."""
        self._tool = tool
        self._controls.addWidget(tool, 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heal.set_terse(self.width() < px(480))

    def _changed(self, _: object) -> None:
        self._redraw()

    def _set_switches(self, switches: Switches) -> None:
        self._context.document.set_switches(self._context.handle.id, switches)
        self._take_focus()

    def tick(self, who: Who) -> None:
        self.set_ticks([who], who not in self.ticked)

    def set_ticks(self, whom: Iterable[Who], on: bool) -> None:
        """One who was only picked is no victim, once the other side is ticked."""
        some, is_member = dict.fromkeys(whom), self._context.reader.member
        if picked := self._picked:
            if on and all(bool(is_member(who.id)) != bool(is_member(picked.id)) for who in some):
                self.ticked.pop(picked, None)
            self._picked = None
        self.ticked = self.ticked | some if on else {w: None for w in self.ticked if w not in some}
        self._take_focus()
        self._redraw()

    def pick(self, who: Who) -> None:
        """Tick only the one who acts next. The caller redraws."""
        self.ticked, self._picked = {who: None}, who
        self._take_focus()

    def _take_focus(self) -> None:
        """A click leaves the hands ready to type. The keyboard keeps its place, to tick more."""
        focus = QApplication.focusWidget()
        if not isinstance(focus, QAbstractButton) or focus.underMouse():
            self.amount.setFocus()

    def refresh(self) -> None:
        """Forget the ticks of those who have left the table."""
        reader = self._context.reader
        self.ticked = {who: None for who in self.ticked if damage.is_present(reader, who)}
        self._context.ticked = list(self.ticked)
        self._switches.show_state(next_damage.switches(reader, self.ticked))
        count = len(self.ticked)
        self._whom.setText(
            f"{count:,} ticked" if count else "Click who is hit, then type the number."
        )
        set_shown(self._whom, self._tool is None or self._tool.isHidden())

    def row_state(self, view: RowView) -> RowState:
        ticked, after, foe = view.row.who in self.ticked, None, view.foe
        if ticked and view.foresee and not self.amount.heals:
            with suppress(Refused):
                amount = self.amount.number()
                after = view.foresee(next_damage.of(self._context.reader, amount))
        revealed, out = (foe.revealed, not foe.standing) if foe else (False, not view.row.hp)
        return RowState(view.row, ticked, after, view.buttons, revealed, out)

    def _entered(self) -> None:
        (self._heal_typed if self.amount.heals else self._deal_typed)()

    def _typed(self) -> Amount | None:
        if (amount := self.amount.take_amount()) is None:
            self.amount.setFocus()
        return amount

    def _deal_typed(self) -> None:
        if amount := self._typed():
            deal = next_damage.command(self._context.reader, list(self.ticked))
            self.send(deal.given(amount=amount))

    def _heal_typed(self) -> None:
        if amount := self._typed():
            self.send(Command.of(damage.heal, self._context.handle, list(self.ticked), amount))

    def send(self, command: Command) -> None:
        """Damage or healing, from here or from Ctrl+K."""
        context, heals = self._context, command.type.function is damage.heal
        if heals and (asked := before_healing(context.reader, command)):
            settle_first(context, asked, self._used)
        else:
            self.sending = True
            try:
                context.send(command, self._used)
            finally:
                self.sending = False

    def _used(self) -> None:
        self.reset()
        self._redraw()

    def reset(self) -> None:
        self.ticked = {}
        with QSignalBlocker(self.amount):
            self.amount.setText("")
