"""The Beasts & Barrows sheet."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from bedroll.core.games.barrows import kit, rules
from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.state import Hero, Roll
from bedroll.gui.games.barrows import dialogs
from bedroll.gui.games.barrows.panels.abilities import Abilities
from bedroll.gui.games.barrows.panels.attributes import Attributes, Skills
from bedroll.gui.games.barrows.panels.holders import Filler, Later
from bedroll.gui.games.barrows.panels.inventory import Inventory
from bedroll.gui.games.barrows.panels.milestone import Milestone
from bedroll.gui.games.barrows.panels.result import Result
from bedroll.gui.games.barrows.panels.vitals import Vitals
from bedroll.gui.games.barrows.panels.weapons import Weapons
from bedroll.gui.games.barrows.play import Play
from bedroll.gui.page import Command, NumberCommand
from bedroll.gui.sheet.page import SheetPage
from bedroll.gui.sheet.terms import term
from bedroll.gui.subject import Subject
from bedroll.gui.theme.type import px
from bedroll.gui.widgets.buttons import Button, MenuEntry
from bedroll.gui.widgets.layout import Shows


class HeroPage(SheetPage[Hero]):
    def __init__(self, subject: Subject[Hero]) -> None:
        super().__init__(subject, GAME_ID)
        play = self.play = Play(subject, self, lambda: self.show_state(subject.state))
        self._vitals, self._result = Vitals(play), Result(play)
        self._breath = Later(self._last_breath, rules.at_last_breath)
        self._shown: tuple[str, Roll | None, bool] = ("", None, False)
        magic = Later(self._magic, lambda hero: rules.has_magic(hero) or kit.scrolls(hero.items))
        company = Later(self._company, lambda hero: hero.companions)
        self._level_up = Button(
            "Level up", lambda: dialogs.level_up.open_level_up(play), "chevrons-up"
        )
        day = "Restores luck and pays the hirelings."
        self.header.add_tools(
            Button(
                "Rest",
                lambda: dialogs.rest.open_rest(play),
                "moon",
                "banner",
                about=term(GAME_ID, "rest"),
            ),
            Button("New day", lambda: play.act(resting.new_day), "sunrise", "banner", about=day),
            self._level_up,
        )
        self.notes.field.setMinimumHeight(px(26))
        self.header.more = self._menu
        self.arrange(
            [self._vitals, Attributes(play), Skills(play), (Filler(self.notes), 1)],
            [self._result, self._breath, Weapons(play), magic, (Filler(self.log), 1)],
            [Abilities(play), (Inventory(play), 1), company, Milestone(play)],
        )

    def _magic(self) -> Shows[Hero]:
        from bedroll.gui.games.barrows.panels.magic import Magic

        return Magic(self.play)

    def _company(self) -> Shows[Hero]:
        from bedroll.gui.games.barrows.panels.company import Company

        return Company(self.play)

    def _last_breath(self) -> Shows[Hero]:
        from bedroll.gui.games.barrows.panels.breath import LastBreath

        return LastBreath(self.play)

    def show_state(self, state: Hero) -> None:
        super().show_state(state)
        self._level_up.set_label("Level up", kind="brass" if state.levels_earned else "banner")
        self._level_up.setAccessibleDescription("A level is earned" if state.levels_earned else "")
        id, roll, dying = self._shown
        self._shown = state.id, state.last_roll, rules.at_last_breath(state)
        rolled = state.last_roll is not None and state.last_roll != roll
        if id == state.id and (rolled or (rules.at_last_breath(state) and not dying)):
            QTimer.singleShot(0, self, self._reveal)

    def _reveal(self) -> None:
        """On a small screen, a result or a Last Breath must not land out of sight."""
        scroll = self.findChild(QScrollArea)
        panels: tuple[QWidget, ...] = (self._result, self._breath)
        for panel in panels:
            if scroll and panel.isVisible():
                scroll.ensureWidgetVisible(panel, 0, px(10))

    def reset(self) -> None:
        self.play.forget()
        self._vitals.reset()

    def _menu(self) -> Iterable[MenuEntry]:
        return [(one.title, one.run) for one in dialogs.commands.editors(self.play)]

    def commands(self) -> Iterable[Command | NumberCommand]:
        return dialogs.commands.commands(self.play)


def make_page(subject: Subject[Hero]) -> HeroPage:
    return HeroPage(subject)
