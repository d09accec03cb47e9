"""Browsing weapons, armor, skills and spells: a form's questions `table` and `entry`."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand.view.catalogue import ALL, BUY
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.parts import Panel, Row
from bedroll.gui.forms.live_form import LiveForm
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import StayOpenDialog
from bedroll.gui.widgets.layout import STRETCH, Rows, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem, SearchField, matching
from bedroll.gui.widgets.text import Callout, Label


class _PointRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._heading = Label("", "small_strong", wrap=True)
        self._text = Label("", "small", "muted", wrap=True)
        self.setLayout(column(self._heading, self._text, gap=0))

    def show_state(self, point: Row) -> None:
        self._heading.setText(point.title)
        self._text.say(point.detail)


class Catalogue(QWidget):
    """Its button takes the offer under the entry or, with `press`, is the form's main button."""

    def __init__(self, form: Form, take: Callable[[Offer], object], press: Act | None = None):
        super().__init__()
        self._take = take
        self._press = press
        kinds = form.asked("table")
        self._tab = kinds.value
        self._tabs = Segmented(kinds.label, [one[:2] for one in kinds.options], self._turn_to)
        self._list: ItemList[str] = ItemList(
            form.asked("entry").label, self._pick, self._open, empty="Nothing found."
        )
        self.search = SearchField("Search", self._list)
        self.search.textEdited.connect(self._searched)
        self._name = Label("", "subtitle", wrap=True)
        self._facts = Label("", "small", wrap=True)
        self._caution = Callout(role="small")
        self._points = Rows(_PointRow, column(gap=5))
        self._button = Button("", self._list.open_current, "plus", "primary").wide()
        about = column(self._name, self._facts, self._caution, self._points, STRETCH, gap=6)
        details = Surface(column((Scroll(about), 1), self._button, margins=(12, 6, 12, 10)))
        lists = row((Surface(column(self._list, margins=4)), 4), (details, 3))
        self.setLayout(column(row(self._tabs, (self.search, 1)), (lists, 1), gap=6))

    def show_form(self, form: Form) -> None:
        """Call it last: if no entry in view is picked, it picks the first, and the form changes."""
        entries = form.asked("entry")
        items = [
            ListItem(
                one.value, one.label, one.detail.partition("\n")[0], one.aside, one.icon, words
            )
            for one in entries.options
            for words in [f"{one.keywords} {one.detail}"]
        ]
        self._tabs.show_state(form.asked("table").value)
        self._list.show_state(matching(items, self.search.text()))
        self._list.select(entries.value, reveal=False)
        self._about = about = form.preview[0] if entries.value else Panel("", "", "")
        self._name.setText(about.title)
        self._facts.say(about.text)
        self._caution.say(" ".join(form.warnings) if self._press else entries.note)
        self._points.show_state(about.rows)
        self._button.set_label(about.footer[0].label if about.footer else form.button or BUY)
        self._button.setEnabled(self._list.current is not None)
        if self._list.current is None:
            self._list.select_first()

    def _answer(self, **answers: Any) -> None:
        self._take(Offer("", SetAnswers(answers)))

    def _turn_to(self, table: str) -> None:
        self._tab = table
        self.end_search()

    def end_search(self) -> None:
        self.search.clear()
        self._searched("")

    def _searched(self, query: str) -> None:
        """A search looks through every kind."""
        self._answer(table=ALL if query.strip() else self._tab, entry=None)

    def _pick(self, key: str) -> None:
        self._answer(entry=key)

    def _open(self, _: str) -> None:
        if self._press:
            self._press()
        else:
            self._take(self._about.footer[0])


class LootDialog(StayOpenDialog):
    def __init__(self, context: SheetContext[Any], opened: OpenForm) -> None:
        form = opened.form
        super().__init__(context.front, form.title, form.intro, width=760, height=590, scroll=False)
        self._live = LiveForm(self, opened, context, self._show)
        self._catalogue = Catalogue(form, self._live.take, lambda: self.attempt(self._add))
        self.add((self._catalogue, 1))
        self.footer.insertWidget(0, Button(form.other_buttons[0].label, self._make, "pencil"))
        self.add_button("Done")
        self._show(form)
        self.open()

    def _show(self, form: Form) -> None:
        self._catalogue.show_form(form)

    def focus_first(self) -> None:
        self._catalogue.search.setFocus()

    def _add(self) -> None:
        name = self._live.form.preview[0].title
        self._live.press()
        self._catalogue.search.selectAll()
        if self.message.tone == "warn" and self.message.text():
            self.say(f"Added {name}. {self.message.text()}")

    def _make(self) -> None:
        """It is of the kind whose tab was open before any search."""
        self._catalogue.end_search()
        self.accept()
        self._live.press(self._live.form.other_buttons[0])
