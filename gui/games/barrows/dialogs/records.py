"""Small records: conditions, an ability's list, bargains with Death and the mishap table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.errors import Refused
from bedroll.core.games.barrows import rules
from bedroll.core.games.barrows.actions import health, talents
from bedroll.core.games.barrows.content import Mishap
from bedroll.core.games.barrows.state import Bargain, Hero, Jotting, by_id, find
from bedroll.core.model import replaced
from bedroll.core.record import Change, edit
from bedroll.core.text import one_line
from bedroll.gui.games.barrows.dialogs.forms import Editor, Fields
from bedroll.gui.games.barrows.panels.abilities import use_ability
from bedroll.gui.games.barrows.play import Play
from bedroll.gui.widgets.buttons import icon_button
from bedroll.gui.widgets.dialog import Dialog, ask
from bedroll.gui.widgets.fields import Field
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, column, form, row
from bedroll.gui.widgets.lists import Item, ItemList
from bedroll.gui.widgets.text import Label


def ask_condition(play: Play) -> None:
    field = Field("Condition", "Poisoned, blue, hunted…")

    def add() -> None:
        play.act(partial(health.add_condition, condition=field.text()))

    ask(play.page, "Add a condition", field, "Add", add, "A tag that stays until you click it.")


def _edit_jotting(play: Play, jotting: Jotting) -> None:
    heading = find(play.hero.abilities, jotting.ability).keeps or "Forms"
    kept = by_id(play.hero.jottings, jotting.id)
    read = (lambda hero: by_id(hero.jottings, jotting.id)) if kept else None
    editor = Editor(play, heading, jotting, talents.jot, read)
    editor.add(form(editor.fields.text("Name", "name"), editor.fields.notes("Details", "text")))
    editor.open()


def new_jotting(play: Play, ability_id: str) -> None:
    _edit_jotting(play, Jotting(ability=ability_id, name="New"))


def open_list(play: Play, ability_id: str) -> None:
    """The contacts, forms or rituals that an ability keeps."""
    ability = find(play.hero.abilities, ability_id)
    dialog = Dialog(play.page, ability.keeps, ability.text, width=520, height=420, scroll=False)

    def chosen() -> Jotting:
        if lines.current is None:
            raise Refused("Choose one from the list.")
        return find(play.hero.jottings, lines.current)

    def use() -> None:
        name = chosen().name
        dialog.accept()
        if ability.shifts:
            play.act(partial(talents.shift, form=name))
        else:
            use_ability(play, ability_id, name)

    def show(hero: Hero) -> None:
        kept = rules.jottings(hero, ability)
        lines.show_state([Item(one.id, one.name, one_line(one.text)) for one in kept])
        if lines.current is None:
            lines.select_first()
        for button in for_a_line:
            button.setEnabled(bool(kept))

    lines: ItemList[str] = ItemList(
        ability.keeps, on_open=lambda _: _edit_jotting(play, chosen()), empty="Nothing here yet."
    )
    dialog.add((Surface(column(lines, margins=4)), 1))
    dialog.add_button("Add…", partial(new_jotting, play, ability_id))
    for_a_line = [
        dialog.add_button("Edit…", lines.open_current),
        dialog.add_button(
            "Remove", lambda: play.act(partial(talents.strike_out, jotting_id=chosen().id))
        ),
    ]
    if ability.roll or ability.shifts:
        verb = "Take this shape" if ability.shifts else "Attempt"
        for_a_line.append(dialog.add_button(verb, use))
    dialog.add_button("Done", primary=True)
    play.subject.watch(dialog, show)
    dialog.open()


class _BargainRow(QWidget):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play, self._id = play, ""
        self._fields = Fields(Bargain, self._change)
        _, terms = self._fields.notes("Terms", "terms", "What does Death ask?")
        remove = icon_button("trash-2", "Remove this bargain", self._remove)
        self.setLayout(row((terms, 1), self._fields.check("Paid", "settled"), remove))

    def _remove(self) -> None:
        self._play.act(partial(health.strike_out_bargain, bargain_id=self._id))

    def _change(self, label: str, field: str, value: object) -> None:
        self._play.act(
            lambda hero: health.amend_bargain(
                hero, find(hero.bargains, self._id).but(**{field: value})
            )
        )

    def show_state(self, bargain: Bargain) -> None:
        self._id = bargain.id
        self._fields.show_state(bargain)


def open_bargains(play: Play) -> None:
    dialog = Dialog(
        play.page,
        "Bargains with Death",
        "What was promised, and what is paid.",
        width=520,
        height=340,
    )
    rows = Rows(partial(_BargainRow, play), empty="None, so far.")
    dialog.add(rows, STRETCH)
    dialog.add_button(
        "Add one",
        partial(
            play.act, lambda hero: edit(hero, "Bargains", bargains=(*hero.bargains, Bargain()))
        ),
    )
    dialog.add_button("Done", primary=True)
    play.subject.watch(dialog, lambda hero: rows.show_state(hero.bargains))
    dialog.open()


def open_mishaps(play: Play) -> None:
    intro = "The book’s table is only an example, so write your own."
    dialog = Dialog(play.page, "Mishap table", intro, width=860)

    def change(place: int, label: str, field: str, value: object) -> None:
        def action(hero: Hero) -> Change[Hero]:
            table = rules.mishaps(hero)
            return edit(
                hero,
                "Mishap table",
                mishaps=replaced(table, place, table[place].but(**{field: value})),
            )

        play.act(action)

    lines = [Fields(Mishap, partial(change, place)) for place in range(6)]
    for face, line in enumerate(lines, 1):
        hurts = line.check("Hurts", "hurts")
        hurts.setAccessibleName(f"Mishap {face} hurts")
        dialog.add(
            row(
                Label(str(face), "strong"),
                (line.text(f"Mishap {face}", "name")[1], 3),
                (line.text(f"Details of mishap {face}", "text", "Details")[1], 5),
                (line.text(f"Tag of mishap {face}", "condition", "Leaves no tag")[1], 2),
                hurts,
            )
        )

    def show(hero: Hero) -> None:
        for line, mishap in zip(lines, rules.mishaps(hero), strict=True):
            line.show_state(mishap)

    dialog.add(STRETCH)
    dialog.add_button(
        "Use the book’s", partial(play.act, partial(edit, label="Mishap table", mishaps=None))
    )
    dialog.add_button("Done", primary=True)
    play.subject.watch(dialog, show)
    dialog.open()
