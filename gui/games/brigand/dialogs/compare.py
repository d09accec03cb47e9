"""A chart of every weapon in this character's hands, against a chosen armor."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.base.odds import percent
from bedroll.core.games.brigand.content import GAME_ID, Armor
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import compare, derived
from bedroll.core.games.brigand.rules.armor import Piece, protection
from bedroll.core.games.brigand.state import Brigand
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Rows, Scroll, Surface, column, row
from bedroll.gui.widgets.text import Label, tip

_HEADINGS = ("Weapon", "Expected damage", "Hit", "Kill", "Fumble", "Specials")
_SHARES = (14, 17, 6, 6, 7, 50)
_SPECIALS_SHOWN = 4


def _cells(rect: QRect) -> list[QRect]:
    inside, cells, share = rect.adjusted(px(8), 0, -px(4), 0), [], 0
    for part in _SHARES:
        left = inside.x() + inside.width() * share // 100
        cells.append(QRect(left, rect.y(), inside.width() * part // 100 - px(6), rect.height()))
        share += part
    return cells


def _moved(now: Fraction, then: Fraction) -> str:
    return f"{percent(now)} → {percent(then)}"


class _Bar(NamedTuple):
    ranked: compare.Ranked
    longest: Fraction
    owned: bool


class _Headings(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(px(400), px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            for cell, words in zip(_cells(self.rect()), _HEADINGS, strict=True):
                paint.text(painter, cell, words, "caption", "muted")


class _WeaponRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(px(37))

    def show_state(self, bar: _Bar) -> None:
        self._bar = bar
        now, raised, then = bar.ranked
        lines = [
            f"{'Yours. ' if bar.owned else ''}Now, then with +1 {raised}:",
            f"Expected damage {float(now.damage):.1f} → {float(then.damage):.1f}",
            f"Hit {_moved(now.hit, then.hit)}",
            f"Kill {_moved(now.kill, then.kill)}",
            f"Fumble {_moved(now.fumble, then.fumble)}",
        ]
        for (special, chance), (_, later) in zip(now.specials, then.specials, strict=True):
            lines.append(f"{special.point()[0]} {_moved(chance, later)}")
        self.setAccessibleName(now.attack.label)
        self.setAccessibleDescription("\n".join(lines))
        tip(self, "\n".join((now.attack.label, *lines)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, raised, then = self._bar.ranked
        name, bar, *odds, specials = _cells(self.rect())
        with paint.Painter(self) as painter:
            if self._bar.owned:
                paint.box(painter, self.rect().adjusted(0, 1, 0, -1), "accent_soft")
            else:
                rule = QRect(px(6), self.height() - 1, self.width() - px(12), 1)
                paint.box(painter, rule, "line", radius=0)
            pool = f"{derived.dice_words(now.attack.pool.total)} · {now.attack.damage.total} dmg"
            self._pair(painter, name, now.attack.label, pool)
            if self._bar.owned:
                after = min(paint.text_width(now.attack.label, "strong"), name.width() - px(14))
                mark = QRect(name.x() + after + px(4), px(4), px(16), px(16))
                paint.icon(painter, mark, "backpack", "accent", 14)
            self._paint_bar(painter, bar, now.damage, then.damage, raised)
            for cell, key in zip(odds, ("hit", "kill", "fumble"), strict=True):
                self._pair(
                    painter, cell, percent(getattr(now, key)), f"→ {percent(getattr(then, key))}"
                )
            self._paint_specials(painter, specials)

    def _paint_specials(self, painter: QPainter, room: QRect) -> None:
        now, _, then = self._bar.ranked
        width = room.width() // max(3, min(_SPECIALS_SHOWN, len(now.specials)))
        for place, (special, chance) in enumerate(now.specials[:_SPECIALS_SHOWN]):
            cell = QRect(room.x() + place * width, 0, width - px(6), self.height())
            moved = _moved(chance, then.specials[place][1])
            with_set = f"{derived.set_name(special)}: {moved}"
            fits = paint.text_width(with_set, "small") <= cell.width()
            self._pair(painter, cell, special.name, with_set if fits else moved, "small_strong")

    def _pair(
        self, painter: QPainter, cell: QRect, upper: str, lower: str, role: Role = "strong"
    ) -> None:
        paint.text(painter, cell.adjusted(0, px(2), 0, -px(16)), upper, role)
        paint.text(painter, cell.adjusted(0, px(18), 0, -px(2)), lower, "small", "muted")

    def _paint_bar(
        self, painter: QPainter, cell: QRect, now: Fraction, then: Fraction, raised: str
    ) -> None:
        scale = (cell.width() - px(36)) / float(self._bar.longest or 1)
        whole = QRectF(cell.x(), px(7), max(2, float(then) * scale), px(11))
        paint.box(painter, whole, None, "accent", 3)
        filled = QRectF(whole.x(), whole.y(), max(2, float(now) * scale), px(11))
        paint.box(painter, filled, "accent", radius=3)
        figure = QRect(round(whole.right()) + px(5), px(2), px(44), px(19))
        paint.text(painter, figure, f"{float(now):.1f}", "strong")
        later = f"→ {float(then):.1f} with +1 {raised}"
        paint.text(painter, cell.adjusted(0, px(18), 0, -px(2)), later, "small", "muted")


class CompareDialog(Dialog):
    def __init__(self, parent: QWidget, hero: Brigand, content: BrigandPack) -> None:
        intro = "Exact odds of one attack. After each arrow: with one more point in its attribute."
        super().__init__(
            parent, f"Weapons for {hero.name}", intro, width=1080, height=680, scroll=False
        )
        self._hero, self._worn = hero, dict[str, Armor]()
        self._weapons = compare.weapons_for(hero, content)
        self._chips = {
            one: Button(f"{one.name} {one.armor}", kind="chip", on_toggle=partial(self._wear, one))
            for one in content.armor
        }
        self._total = Label("", "strong")
        about = "A roll that does not explode buys the one special that helps most: "
        about += "ignored or broken armor, extra attacks or a beheading."
        self._specials = Check("Count the best special", lambda _: self._refresh(), about=about)
        self._rows = Rows(_WeaponRow, column(gap=0))
        headings = row(_Headings(), margins=(0, 0, 10, 0))
        chart = column(headings, (Scroll(column(self._rows, STRETCH)), 1), gap=0, margins=4)
        self.add(row(self._total, (Flow(*self._chips.values()), 1), self._specials))
        self.add((Surface(chart), 1))
        note = "Axes explode when they can. A kill counts as double damage. Bleeding is left out."
        self.footer.insertWidget(0, Label(note, "small", "muted"))
        self.add_button("Close")
        self._refresh()

    def _wear(self, armor: Armor, on: bool) -> None:
        if on:
            self._worn[armor.slot] = armor
        else:
            del self._worn[armor.slot]
        self._refresh()

    def _refresh(self) -> None:
        hero = self._hero
        for armor, chip in self._chips.items():
            chip.setChecked(armor in self._worn.values())
        worn = [Piece(one.id, one.name, one.armor, one.slot) for one in self._worn.values()]
        self._total.setText(f"Against armor {protection(worn, hero.rules).total}:")
        ranked = compare.rank(hero, self._weapons, worn, specials=self._specials.isChecked())
        longest = max((one.then.damage for one in ranked), default=Fraction(1))
        self._rows.show_state(
            [_Bar(one, longest, one.now.attack.weapons[0] in hero.weapons) for one in ranked]
        )


def open_compare(context: SheetContext[Brigand], _: str) -> None:
    CompareDialog(context.front, context.state, context.viewer.content(GAME_ID)).open()
