"""The form that compares weapons, as a chart."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.view.compare import HEADINGS
from bedroll.core.views.forms import Form
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Row
from bedroll.gui.forms.controls import Several
from bedroll.gui.forms.live_form import FormHost, LiveForm
from bedroll.gui.theme import paint
from bedroll.gui.theme.fonts import Role, px
from bedroll.gui.widgets.choices import Check
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Rows, Scroll, Surface, column, row
from bedroll.gui.widgets.text import Label, tip

_SHARES = (14, 17, 6, 6, 7, 50)
_SPECIALS_SHOWN = 4


def _columns(rect: QRect) -> list[QRect]:
    inside = rect.adjusted(px(8), 0, -px(4), 0)
    columns = []
    for place, share in enumerate(_SHARES):
        left = inside.x() + inside.width() * sum(_SHARES[:place]) // 100
        columns.append(QRect(left, rect.y(), inside.width() * share // 100 - px(6), rect.height()))
    return columns


def _paint_pair(painter: QPainter, room: QRect, upper: str, lower: str, role: Role) -> None:
    paint.text(painter, room.adjusted(0, px(2), 0, -px(16)), upper, role)
    paint.text(painter, room.adjusted(0, px(18), 0, -px(2)), lower, "small", "muted")


class _Headings(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(px(400), px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            for room, words in zip(_columns(self.rect()), HEADINGS, strict=True):
                paint.text(painter, room, words, "caption", "muted")


class _WeaponRow(QWidget):
    def show_state(self, weapon: Row) -> None:
        self._weapon = weapon
        self.setFixedHeight(px(37))
        self.setAccessibleName(weapon.title)
        self.setAccessibleDescription(weapon.about_text())
        tip(self, f"{weapon.title}\n{weapon.about_text()}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        weapon = self._weapon
        name, bar, *odds, specials = _columns(self.rect())
        with paint.Painter(self) as painter:
            if weapon.on:
                paint.box(painter, self.rect().adjusted(0, 1, 0, -1), "accent_soft")
                after = min(paint.text_width(weapon.title, "strong"), name.width() - px(14))
                mark = QRect(name.x() + after + px(4), px(4), px(16), px(16))
                paint.icon(painter, mark, weapon.icon, "accent", 14)
            else:
                rule = QRect(px(6), self.height() - 1, self.width() - px(12), 1)
                paint.box(painter, rule, "line", radius=0)
            for room, cell in zip((name, bar, *odds), weapon.cells, strict=False):
                _paint_pair(painter, room, "" if room is bar else cell.title, cell.detail, "strong")
            self._paint_bar(painter, bar)
            self._paint_specials(painter, specials)

    def _paint_specials(self, painter: QPainter, room: QRect) -> None:
        cells = self._weapon.cells[len(HEADINGS) - 1 :][:_SPECIALS_SHOWN]
        width = room.width() // max(3, len(cells))
        for place, cell in enumerate(cells):
            own = QRect(room.x() + place * width, 0, width - px(6), self.height())
            fits = paint.text_width(cell.detail, "small") <= own.width()
            _paint_pair(
                painter, own, cell.title, cell.detail if fits else cell.brief, "small_strong"
            )

    def _paint_bar(self, painter: QPainter, room: QRect) -> None:
        now, more = (float(share) * (room.width() - px(36)) for _, share in self._weapon.bands)
        whole = QRectF(room.x(), px(7), max(2, now + more), px(11))
        paint.box(painter, whole, None, "accent", 3)
        paint.box(painter, QRectF(whole.x(), whole.y(), max(2, now), px(11)), "accent", radius=3)
        figure = QRect(round(whole.right()) + px(5), px(2), px(44), px(19))
        paint.text(painter, figure, self._weapon.cells[1].title, "strong")


class CompareDialog(Dialog):
    def __init__(self, host: FormHost, opened: OpenForm) -> None:
        form = opened.form
        parent = host.document.front()
        super().__init__(parent, form.title, form.intro, width=1080, height=680, scroll=False)
        live = LiveForm(self, opened, host, self._show)
        armor, best = form.questions
        pairs = [one[:2] for one in armor.options]
        self._armor = Several(armor.label, pairs, partial(live.answer, "armor"), ranked=False)
        specials = Check(best.label, partial(live.answer, "specials"), about=best.hint)
        self._total = Label("", "strong")
        self._rows = Rows(_WeaponRow, column(gap=0))
        headings = row(_Headings(), margins=(0, 0, 10, 0))
        chart = column(headings, (Scroll(column(self._rows, STRETCH)), 1), gap=0, margins=4)
        self.add(row(self._total, (self._armor, 1), specials), (Surface(chart), 1))
        self.footer.insertWidget(0, Label(form.preview[0].text, "small", "muted"))
        self.add_button(form.button)
        self._show(form)
        self.open()

    def _show(self, form: Form) -> None:
        self._armor.show_state(form.questions[0].value)
        self._total.setText(f"{form.preview[0].title}:")
        self._rows.show_state(form.preview[0].rows)
