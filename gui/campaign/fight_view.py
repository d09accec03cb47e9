"""A fight: the party, the game's own tools, and the foes."""

from collections.abc import Sequence

from bedroll.core.campaign import fights
from bedroll.gui.campaign.blows import BlowBar
from bedroll.gui.campaign.desk import Desk, View
from bedroll.gui.campaign.foes import Foes
from bedroll.gui.campaign.roster import Roster
from bedroll.gui.sheet.log import Lines
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH, Card, Grid, Piece, Scroll, boxed, column, row

_MOST_LINES = 14


class FightView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.game = desk.screens.fight_tools(desk)
        self.bar = BlowBar(desk, self._show_sides)
        self._roster = Roster(desk, self.bar, self.game)
        self.foes = Foes(desk, self.bar, self.game)
        self._lines = Lines()
        log = Card("Blow by blow", "scroll-text")
        log.add((self._lines, 1))
        self._end = Button("End fight", desk.doing(fights.end), "flag")
        self.tools.setLayout(row(STRETCH, *self.game.bar, self._end, gap=6))
        columns: tuple[Sequence[Piece], ...] = (
            [(self._roster, 1)],
            [self.foes, (log, 1)],
            self.game.panels,
        )
        cells = [boxed(column(*pieces, gap=10)) for pieces in columns]
        grid = Grid(cells, width=316, most=3, gap=10, fill=True)
        bar = row(self.bar, margins=(10, 8, 10, 8))
        self.setLayout(column((Scroll(column(grid, margins=(10, 0, 10, 0))), 1), bar, gap=0))

    def _show_sides(self) -> None:
        camp = self._desk.camp
        members, fight = camp.members(), camp.fight
        self.bar.keep({one.id for side in (members, fight.foes) for one in side})
        self._roster.show_members(members)
        self.foes.show_fight(fight)
        self._end.setEnabled(fight.status == "on")

    def refresh(self) -> None:
        self.game.refresh()
        self._show_sides()
        camp = self._desk.camp
        own = {camp.id, camp.fight.id}
        lines = camp.library.journal(campaign=camp.id, limit=3 * _MOST_LINES)
        self._lines.show_state(
            [
                line if line.record in own else line._replace(text=f"{line.name}: {line.text}")
                for line in lines
                if line.kind != "edit"
            ][:_MOST_LINES]
        )

    def reset(self) -> None:
        self.bar.reset()
        self._roster.reset()
        self.foes.reset()
