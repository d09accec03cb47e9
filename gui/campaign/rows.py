"""One line of a party or a fight: who, their HP and armor, and what ails them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bedroll.core.base.text import shorten
from bedroll.core.campaign.game_rules import PartyRow, Tag, Who
from bedroll.core.campaign.view.rows import row_menu
from bedroll.core.views.offers import Offer
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.row_columns import (
    ARMOR_WIDTH,
    GAUGE_WIDTH,
    HP_WIDTH,
    TOOLS_WIDTH,
    gauges_that_fit,
    paint_armor,
    paint_hp,
    paint_name,
    right_part,
)
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme import paint
from bedroll.gui.theme.colors import SOFT, Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import MenuEntry, Pressable, menu_button, show_menu
from bedroll.gui.widgets.layout import Rows, column
from bedroll.gui.widgets.stats import Meter
from bedroll.gui.widgets.text import tip

_HEIGHT, _TAG_LINE = 46, 19
_MOST_TAGS = 12


class RowState(NamedTuple):
    row: PartyRow
    ticked: bool
    after: int | None
    """The HP that the damage being typed would leave."""
    buttons: Sequence[Offer]
    """The first goes within the row. In a fight the second does too, and no more are shown."""
    revealed: bool
    out: bool
    """Down, fled or yielded."""
    mark: Offer | None = None
    """The icon beside the row's menu."""
    acts: bool = False


class _TickArea(Pressable):
    """Lies over the box that its row paints."""

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class TickableRow(Pressable):
    """A click ticks it, for the damage or healing that is typed next.

    In a fight, which gives `on_pick`, only its box and Space do, and a click picks it.
    It places its parts itself: with a layout, each part shown would lay out the whole window.
    """

    def __init__(
        self,
        context: CampaignContext,
        on_tick: Callable[[Who], object],
        on_pick: Callable[[Who, QWidget], object] | None = None,
    ) -> None:
        super().__init__("", self._pressed)
        self._context, self._on_tick, self._on_pick = context, on_tick, on_pick
        self._gauges = () if on_pick else context.rules.characters.gauges
        self._tags: list[tuple[QRect, Tag]] = []
        self._box = _TickArea("", self._tick)
        self._prompts = [OfferButton(context) for _ in range(2 if on_pick else 1)]
        self._mark = OfferButton(context)
        self._more, self._meter = menu_button("More", self._menu), Meter(5)
        self._buttons = Rows(partial(OfferButton, context), column(gap=3))
        for part in self._box, self._meter, *self._prompts, self._mark, self._more, self._buttons:
            part.setParent(self)
        self._box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._box.setVisible(on_pick is not None)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        tip(self, self._tooltip)

    @property
    def _who(self) -> Who:
        return self.face.row.who

    def nextCheckState(self) -> None:
        """A click only asks: the next state says whether the row is ticked."""

    def _tick(self) -> None:
        self._on_tick(self._who)

    def _pressed(self) -> None:
        if self._on_pick:
            self._on_pick(self._who, self)
        else:
            self._tick()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._tick()
        else:
            super().keyPressEvent(event)

    def _tooltip(self) -> str:
        return f"{self.accessibleName()}\n{self.accessibleDescription()}"

    def _menu(self) -> list[MenuEntry]:
        return self._context.entries(row_menu(self._context.reader, self._who))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        show_menu(self, self._menu(), event.pos())

    def show_state(self, face: RowState) -> None:
        self.face, shown = face, face.row
        self.setChecked(face.ticked)
        self.setAccessibleName(shown.name)
        self.setAccessibleDescription(". ".join(filter(None, self._words())))
        self._more.setAccessibleName(f"More for {shown.name}")
        self._box.setAccessibleName(f"Tick {shown.name}")
        self._buttons.show_state(self._under)
        mark = face.mark and face.mark._replace(
            accessible_name=f"{face.mark.accessible_name}: {shown.name}"
        )
        prompts = zip_longest(self._prompts, face.buttons[: len(self._prompts)])
        for button, offer in *prompts, (self._mark, mark):
            if offer:
                button.show_state(offer)
            button.setVisible(offer is not None)
        self._meter.show_state(shown.hp, shown.max_hp, face.after)
        self._fit()
        self.update()

    def _words(self) -> Iterator[str]:
        shown = self.face.row
        yield "Acts" if self.face.acts else ""
        yield "Revealed" if self.face.revealed else ""
        yield shown.detail
        yield f"HP {shown.hp} of {shown.max_hp}"
        yield f"Armor {shown.armor.total}" + (
            f" ({shown.armor.explain()})" if shown.armor.total else ""
        )
        yield from (f"{a} {b}" for a, b in zip(self._gauges, shown.gauges, strict=False) if b)
        yield from (tag.text for tag in shown.tags)

    def sizeHint(self) -> QSize:
        return QSize(px(270), self.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    @property
    def _left(self) -> int:
        return px(50 if self._who.companion else 32)

    @property
    def _gauges_shown(self) -> int:
        return len(gauges_that_fit(self._gauges, self.width()))

    @property
    def _right(self) -> int:
        return self.width() - right_part(self._gauges_shown)

    @property
    def _under(self) -> Sequence[Offer]:
        """The buttons that go under the row."""
        return () if self._on_pick else self.face.buttons[1:]

    def _place_prompts(self) -> int:
        """In a fight they go under the numbers, and otherwise before them. Gives the room left."""
        end = self.width() - px(TOOLS_WIDTH + 2) if self._on_pick else self._right
        for button in self._prompts[: len(self.face.buttons)]:
            width = min(button.sizeHint().width(), end - self._left)
            button.setGeometry(end - width, px(22), width, px(20))
            end -= width + px(3)
        return min(self._right - px(4), end - px(1))

    def _fit(self) -> None:
        """Tags wrap, so that no condition is ever out of sight.

        In a fight they come before the detail, and buttons lie over them, so that only a change
        of conditions can change the row's height.
        """
        shown, self._tags = self.face.row, []
        tags = shown.tags[:_MOST_TAGS]
        if more := len(shown.tags) - len(tags):
            tags += (Tag(f"{more:,} more", "muted"),)
        left, end = self._left, self._place_prompts()
        right = self._right - px(4) if self._on_pick else end
        self._room = end - left
        self._detail_left = x = left
        if shown.detail and not self._on_pick:
            x += paint.text_width(shown.detail, "small") + px(7)
        y = px(24)
        for tag in tags:
            width = paint.text_width(shorten(tag.text, 40), "small_strong") + px(12)
            if x + width > right and (x > left or y > px(24) or not self._on_pick):
                y += px(_TAG_LINE + (y == px(24)))
                x = left
                right = self.width() - px(6)
            self._tags.append((QRect(x, y, min(width, right - x), px(17)), tag))
            x += width + px(4)
            if self._on_pick and y == px(24):
                self._detail_left = x
        self._detail_width = max(0, end - self._detail_left)
        self._place_parts(y + px(19 if self._on_pick else _HEIGHT - 24))

    def _place_parts(self, bottom: int) -> None:
        """Any buttons go under `bottom`."""
        width, side, buttons = self.width(), px(24), px(27) * len(self._under)
        self._box.setGeometry(0, 0, self._left - px(3), px(_HEIGHT))
        self._meter.setGeometry(
            self._right + px(6), px(30 if self._on_pick else 33), px(HP_WIDTH - 12), px(5)
        )
        shown = (one for one in self._prompts if one.isVisibleTo(self))
        is_covered = any(one.geometry().intersects(self._meter.geometry()) for one in shown)
        self._meter.setVisible(bool(self.face.row.max_hp) and not (is_covered and self._on_pick))
        self._more.setGeometry(width - side - px(3), px(10), side, side)
        self._mark.setGeometry(width - 2 * side - px(4), px(10), side, side)
        self._buttons.setGeometry(px(32), bottom - px(2), width - px(35), max(0, buttons - px(3)))
        self.setFixedHeight(bottom + buttons)

    def paintEvent(self, event: QPaintEvent) -> None:
        ticked = self.face.ticked
        with paint.Painter(self) as painter:
            border: Tone | None = "accent" if ticked or self.hot else None
            paint.box(painter, self.rect(), "accent_soft" if ticked else "sunken", border, 8)
            if self.face.acts:
                paint.box(painter, self.rect(), None, "brass", 8, width=2)
            self.paint_focus(painter, radius=8)
            square = QRect(self._left - px(24), px(15), px(16), px(16))
            paint.box(
                painter, square, "accent" if ticked else "card", None if ticked else "edge", 4
            )
            if ticked:
                paint.icon(painter, square, "check", "on_accent", 13)
            if self._who.companion:
                arrow = QRect(px(6), px(13), px(16), px(16))
                paint.icon(painter, arrow, "corner-down-right", "edge")
            left, right = self._left, self._right
            self._paint_words(painter, left, right)
            self._paint_numbers(painter, right)

    def _paint_words(self, painter: QPainter, left: int, right: int) -> None:
        """A name with nothing under it stands level with its box."""
        shown = self.face.row
        name = QRect(left, px(3 if self._on_pick else 4), right - left - px(2), px(20))
        in_the_way = self._room < min(name.width() - px(2), paint.text_width(shown.name, "strong"))
        if not (shown.detail or in_the_way or (self._tags and self._tags[0][0].y() == px(24))):
            name.moveTop(px(13))
        if self.face.revealed:
            name.adjust(0, 0, -px(16), 0)
            eye = QRect(name.right() + px(2), name.y(), px(14), px(20))
            paint.icon(painter, eye, "eye", "muted", 12)
        paint_name(painter, name, shown.name, "muted" if self.face.out else "ink")
        detail = QRect(self._detail_left, px(24), self._detail_width, px(17))
        paint.text(painter, detail, shown.detail, "small", "muted")
        for rect, tag in self._tags:
            paint.box(painter, rect, SOFT.get(tag.mood, "card"), "line", rect.height() / 2)
            inside = rect.adjusted(px(5), 0, -px(5), 0)
            paint.text(painter, inside, tag.text, "small_strong", tag.mood, paint.CENTER)

    def _paint_numbers(self, painter: QPainter, x: int) -> None:
        shown = self.face.row
        top, height = (0, px(26)) if self._on_pick else (px(5), px(_HEIGHT))
        paint_hp(painter, QRect(x + px(4), top, px(HP_WIDTH - 8), px(26)), shown, self.face.after)
        x += px(HP_WIDTH)
        paint_armor(painter, QRect(x, 0, px(ARMOR_WIDTH), height), shown.armor.total)
        x += px(ARMOR_WIDTH)
        for value in shown.gauges[: self._gauges_shown]:
            gauge = QRect(x, 0, px(GAUGE_WIDTH), px(_HEIGHT))
            paint.text(
                painter, gauge, value or "–", "body", "ink" if value else "muted", paint.CENTER
            )
            x += px(GAUGE_WIDTH)
