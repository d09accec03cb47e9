"""The bar that damages or heals whoever is ticked, friend or foe."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from bedroll.core.campaign import fights
from bedroll.core.campaign.records import MAX_FOE_HP
from bedroll.core.campaign.table import Blow, Who
from bedroll.core.errors import Refused
from bedroll.gui.campaign.desk import Desk
from bedroll.gui.sheet.hit_points import DAMAGE, HEAL
from bedroll.gui.theme.type import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.fields import NumberField
from bedroll.gui.widgets.layout import Surface, row
from bedroll.gui.widgets.text import Elided


class BlowBar(Surface):
    """The ticks go once they are used, so that the next blow never lands on the last target."""

    def __init__(self, desk: Desk, redraw: Callable[[], object]) -> None:
        self._desk, self._redraw = desk, redraw
        self.ticked: dict[Who, None] = {}
        """In the order of ticking. A foe is a `Who` too."""
        self.amount = NumberField("Damage or healing", most=MAX_FOE_HP, hint="Amount")
        self.amount.textChanged.connect(lambda: redraw())
        self.amount.returnPressed.connect(lambda: self._use(self.hurt))
        self._ignore = Check(
            "Ignore armor",
            lambda _: redraw(),
            small=True,
            about="Armor stops none of the next blow.",
        )
        self._double = Check(
            "Double", lambda _: redraw(), small=True, about="The next blow does double damage."
        )
        self._whom = Elided("", "small", "muted")
        self._heal = Button("Heal", lambda: self._use(self.heal), "heart-plus", about=HEAL)
        controls = row(
            self.amount,
            Button("Damage", lambda: self._use(self.hurt), "sword", "danger", about=DAMAGE),
            self._heal,
            self._ignore,
            *([self._double] if desk.table.people.doubles else []),
            (self._whom, 1),
            margins=(10, 6, 10, 6),
        )
        super().__init__(controls)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heal.set_terse(self.width() < px(480))

    @property
    def blow(self) -> Blow | None:
        """What is typed, if it can be read."""
        with suppress(Refused):
            return self._blow(self.amount.number())
        return None

    def _blow(self, amount: int) -> Blow:
        return Blow(amount, self._ignore.isChecked(), self._double.isChecked())

    def tick(self, who: Who) -> None:
        self.set_ticks([who], who not in self.ticked)

    def set_ticks(self, whom: Iterable[Who], on: bool) -> None:
        some = dict.fromkeys(whom)
        self.ticked = self.ticked | some if on else {w: None for w in self.ticked if w not in some}
        # A click leaves the hands ready to type. The keyboard keeps its place, to tick some more.
        focus = QApplication.focusWidget()
        if not isinstance(focus, QAbstractButton) or focus.underMouse():
            self.amount.setFocus()
        self._redraw()

    def refresh(self, foes: Collection[str] = ()) -> None:
        """Forget the ticks of those who have left the table."""
        camp = self._desk.camp
        self.ticked = {who: None for who in self.ticked if who.id in foes or camp.member(who.id)}
        count = len(self.ticked)
        self._whom.setText(
            f"{count:,} ticked" if count else "Click who is hit, then type the number."
        )

    def _use(self, act: Callable[[int], object]) -> None:
        if (amount := self.amount.take()) is None:
            self.amount.setFocus()
        else:
            act(amount)

    def hurt(self, amount: int) -> None:
        targets, blow = list(self.ticked), self._blow(amount)
        self._desk.act(lambda camp: fights.hurt_any(camp, targets, blow), self._used)

    def heal(self, amount: int) -> None:
        targets = list(self.ticked)
        self._desk.act(lambda camp: fights.heal_any(camp, targets, amount), self._used)

    def _used(self) -> None:
        self.reset()
        self._redraw()

    def reset(self) -> None:
        self.ticked = {}
        self._ignore.setChecked(False)
        self._double.setChecked(False)
        with QSignalBlocker(self.amount):
            self.amount.setText("")
