"""The cards of rolls and abilities. Long lists get slim rows, to fit on one screen."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bedroll.core.base.tally import Tally
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import magic
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.parts import Figure, Panel, Row, SheetView
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.sheet.panels import PanelCard
from bedroll.gui.sheet.row_buttons import RowButton, paint_bands
from bedroll.gui.sheet.terms import term
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import Surface, boxed, column, row
from bedroll.gui.widgets.stats import Pips, show_parts
from bedroll.gui.widgets.text import Callout, Elided, Icon, Label, set_shown, tip
from bedroll.gui.widgets.text_fields import TextField

_ROOMY = 4


class SlimButton(RowButton):
    """A row's button that can make do with one line."""

    slim = False

    def set_slim(self, slim: bool) -> None:
        if slim != self.slim:
            self.slim = slim
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(130), px(27)) if self.slim else super().sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.slim:
            super().paintEvent(event)
            return
        face, line = self.face, self.rect().adjusted(px(7), 0, -px(7), -px(4))
        note = f"{face.brief} {face.note}".strip()
        with paint.Painter(self) as painter:
            ink = self._ground(painter)
            paint_bands(painter, QRect(line.x(), px(21), line.width(), px(2)), face.bands)
            if face.icon:
                paint.icon(painter, QRect(px(4), 0, px(14), line.height()), face.icon, "accent", 12)
                line.adjust(px(12), 0, 0, 0)
            paint.text(painter, line, note, "small", "muted", paint.RIGHT)
            line.adjust(0, 0, -paint.text_width(note, "small") - px(2), 0)
            paint.text(painter, line, face.title, "small_strong", ink)


class _TwoAcross(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(px(4))
        self.setColumnStretch(0, 1)
        self.setColumnStretch(1, 1)

    def addWidget(self, widget: QWidget) -> None:  # type: ignore[override]
        super().addWidget(widget, *divmod(self.count(), 2))


class RollGridCard(PanelCard):
    """Roll buttons, two across."""

    def __init__(self, context: SheetContext[Hero], key: str) -> None:
        super().__init__(context, key, SlimButton, _TwoAcross())

    def show_panel(self, panel: Panel) -> None:
        super().show_panel(panel)
        slim = len(panel.rows) > _ROOMY
        buttons: list[SlimButton] = list(self.rows.findChildren(SlimButton))
        for button in buttons:
            button.set_slim(slim)


class MagicCard(RollGridCard):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__(context, "magic")
        self._pips, self._casts = Pips("Safe casts left", self._set_left), Figure("", Tally())
        tip(self._pips, "Safe casts left. Click one to mark it by hand.")
        self._count = Button(
            "", self._explain, kind="link", about=term(context.handle, "safe-casts")
        )
        self._price, why = Callout(tone="bad", role="small_strong"), OfferButton(context)
        why.show_state(why_offer(context.state, "so few casts", "safe_casts"))
        self._overcast = boxed(row((self._price, 1), why, gap=2))
        caption = Label("Enhance with", "small", "muted")
        caption.setFixedHeight(px(24))
        self._enhancements = OfferButtons(context, caption)
        self.head.insertWidget(2, self._pips)
        self.head.insertWidget(3, self._count)
        self.body.insertWidget(1, self._overcast)
        self.body.insertWidget(3, self._enhancements)

    def _set_left(self, left: int) -> None:
        self.context.send(Command.of(magic.set_casts_left, self.context.state, left))

    def _explain(self) -> None:
        show_parts(self._count, self._casts.label, self._casts.tally)

    def show_view(self, view: SheetView) -> None:
        super().show_view(view)
        enhancements = view.panel("enhancements")
        self._enhancements.show_state(enhancements.footer if enhancements else ())

    def show_panel(self, panel: Panel) -> None:
        (self._casts,), (count, *tools) = panel.figures, panel.offers
        super().show_panel(panel._replace(offers=tools, text=""))
        self._pips.show_state(derived.casts_left(self.context.state), self._casts.tally.total)
        self._count.set_label(count.label)
        self._price.say(panel.text)
        set_shown(self._overcast, bool(panel.text))


class _AbilityLine(QWidget):
    """The text goes under the name or, as `brief`, beside it as far as it fits."""

    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__()
        self._name, self._offers = Label("", "strong"), OfferButtons(context, wrap=False)
        self._beside = Elided("", "small", "muted")
        self._under = Label("", "small", "muted", wrap=True)
        top = row(self._name, (self._beside, 1), self._offers, gap=6)
        self.setLayout(column(top, self._under, gap=0))

    def show_state(self, ability: Row) -> None:
        tip(self, ability.about)
        self._name.setText(shorten(ability.title, 14 if ability.offers else 26))
        self._beside.setText(shorten(ability.brief, 300))
        self._under.say(shorten(ability.detail, 110))
        self._offers.show_state(ability.offers)


class AbilitiesCard(PanelCard):
    def __init__(self, context: SheetContext[Hero]) -> None:
        super().__init__(context, "abilities", _AbilityLine)

    def show_panel(self, panel: Panel) -> None:
        if len(panel.rows) + 2 * len(self.context.state.companions) > _ROOMY:
            panel = panel._replace(
                rows=[one._replace(brief=one.detail, detail="") for one in panel.rows]
            )
        super().show_panel(panel)


class MilestoneCard(Surface):
    def __init__(self, context: SheetContext[Hero]) -> None:
        save = context.handle.setter("Milestone", "milestone")
        self._goal = TextField("Next milestone", save, "Goal for your next level", "flat")
        self._reached = OfferButtons(context, wrap=False)
        parts = Icon("flag", "accent", 15), (self._goal, 1), self._reached
        super().__init__(row(*parts, gap=3, margins=(12, 4, 12, 4)))

    def show_view(self, view: SheetView) -> None:
        if panel := view.panel("milestone"):
            self._goal.show_state(panel.text)
            self._reached.show_state(panel.offers)
