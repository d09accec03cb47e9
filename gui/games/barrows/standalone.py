"""A hero's dialogs for screens that have no sheet under them, such as a campaign's party."""

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows import rules
from bedroll.core.games.barrows.state import Hero
from bedroll.gui.games.barrows import dialogs
from bedroll.gui.games.barrows.panels.breath import LastBreath
from bedroll.gui.games.barrows.panels.result import Result
from bedroll.gui.games.barrows.play import Play
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH
from bedroll.gui.widgets.text import set_shown


def open_last_breath(subject: Subject[Hero], parent: QWidget) -> None:
    dialog = Dialog(parent, f"Last Breath of {subject.state.name}", width=420, height=380)
    play = Play(subject, dialog, lambda: None)
    breath, result = LastBreath(play), Result(play)
    dialog.add(result, breath, STRETCH)
    dialog.add_button("Close")

    def show(hero: Hero) -> None:
        due = rules.at_last_breath(hero)
        breath.show_state(hero)
        result.show_state(hero)
        set_shown(breath, due)
        rolled = hero.last_roll is not None and hero.last_roll.purpose == "breath"
        set_shown(result, rolled and (hero.breath != "none" or not due))

    subject.watch(dialog, show)
    dialog.open()


def open_level_up(subject: Subject[Hero], parent: QWidget) -> None:
    dialogs.level_up.open_level_up(Play(subject, parent, lambda: None))
