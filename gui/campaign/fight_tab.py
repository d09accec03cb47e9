"""A fight: the party, the rolls of whoever acts, and the foes."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.base.model import by_id
from bedroll.core.base.text import join_with_dots, shorten
from bedroll.core.campaign import fights, spoils
from bedroll.core.campaign.game_rules import Mark, Targets, Who
from bedroll.core.campaign.view.lists import fight_log
from bedroll.core.campaign.view.rows import RowView, actor_name, foe_rows, traits
from bedroll.core.commands.command import Command
from bedroll.core.storage.library import Line
from bedroll.core.storage.past_steps import step_of_line
from bedroll.core.views.dialogs import Place
from bedroll.core.views.offers import Offer
from bedroll.gui.base.games import game_ui
from bedroll.gui.campaign.context import FIGHT_COLUMN, CampaignContext
from bedroll.gui.campaign.fight_log import FightLog, LastBlow
from bedroll.gui.campaign.foes import Foes
from bedroll.gui.campaign.linking import secret_field
from bedroll.gui.campaign.roster import PlayTab
from bedroll.gui.campaign.rows import RowState, TickableRow
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dice_question import DiceQuestion
from bedroll.gui.widgets.layout import Card, Scroll, Surface, column, row, scroll_around
from bedroll.gui.widgets.text import Elided, Icon, Label, set_shown, tip

_MOST_LINES = 40
_SHORT = 360
_FEW_FOES = 6
"""So many leave room under them for the notes."""

Columns = tuple[tuple[QWidget, ...], ...]
"""The cards of each column."""


class _Middle(QWidget):
    """The game's panels scroll by themselves, so this asks for no more height than there is."""

    def hasHeightForWidth(self) -> bool:
        return False


class FightTab(PlayTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context, self._pick)
        context.set_actor = self._set_actor
        self._last_blow = LastBlow(context)
        self.bar.add_tool(self._last_blow)
        self._game = game_ui(context.game).fight_tools(context)
        self._foes = Foes(context, self.bar, self._pick)
        self._targets, self._last_roll, self._was_on = Targets(), 0, False
        self._waiting_for: Who | None = None
        """Whose roll was waiting for a target at the last refresh."""
        self._seen = True
        """False while the actor's roll is a phone's, which only a target's own button applies."""
        self._is_picked = False
        """Whether anyone has been picked, or has rolled. A small screen then shows their rolls."""
        self._other = ""
        """Who has rolled on a phone while the GM was busy."""
        self._tactics = secret_field(context, "The fight’s notes", self._save_notes, "")
        self._tactics.setMinimumHeight(px(30))
        self._notes = Card("Notes", "lock", about="Only you see these.")
        self._notes.add((self._tactics, 1))
        notes = Button("Notes", self._show_notes, "lock", "link", about="Your notes on this fight.")
        self._log = FightLog(context, notes)
        self._actor = Elided("", "subtitle")
        self._actor.setAccessibleName("Who acts")
        tip(self._actor, "Click a row to pick who acts.")
        self._about = Label("", "small", wrap=True)
        self._about.setAccessibleName("Its traits")
        self._rolled = Button("", self._show_other, "smartphone", "link")
        name = row(Icon("play", "brass"), (self._actor, 1), self._rolled)
        self._head = Surface(column(name, self._about, gap=0, margins=(10, 4, 10, 4)))
        self._panels = _Middle()
        self._panels.setLayout(column(self._head, *self._game.panels, gap=6))
        self._panels.setMinimumHeight(px(180))
        about = "End fight: it goes in the recap, and what lasts only for a fight ends too."
        self._end = Button("End fight", context.sends(spoils.end_fight), "flag", about=about)
        self.tools.setLayout(row(*self._game.bar, self._end, gap=6))
        self._columns = [column(gap=8) for _ in range(3)]
        self._scrolls = [Scroll(one) for one in self._columns]
        self._arranged: Columns = ()
        sides = row(*((one, 1) for one in self._scrolls), gap=8, margins=(10, 0, 10, 0))
        self.setLayout(column((sides, 1), row(self.bar, margins=(10, 6, 10, 6)), gap=0))
        self.resize(context.page.size())
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self._game.fit(is_short=self.height() < px(_SHORT))

    def _wanted_columns(self) -> Columns:
        """Each column scrolls by itself, so a long list of foes moves nothing else out of sight."""
        party, foes, panels, rest = self._roster, self._foes, self._panels, (self._notes, self._log)
        across = (self.width() - px(10)) // px(FIGHT_COLUMN)
        if across >= 3 and len(self._context.reader.fight.foes) <= _FEW_FOES:
            return (party, self._log), (panels,), (foes, self._notes)
        if across >= 3:
            return (party, *rest), (panels,), (foes,)
        if across < 2:
            return ((party, foes, panels, *rest),)
        if self._is_picked or self._context.reader.fight.keeps_turns:
            return (party, foes, *rest), (panels,)
        return (party, *rest), (foes, panels)

    def _arrange(self) -> None:
        if (wanted := self._wanted_columns()) == self._arranged:
            return
        self._arranged, focus = wanted, self.window().focusWidget()
        for place, (layout, scroll) in enumerate(zip(self._columns, self._scrolls, strict=True)):
            cards = wanted[place] if place < len(wanted) else ()
            for card in cards:
                layout.removeWidget(card)
                layout.addWidget(card, int(card is cards[-1] or card is self._notes))
            scroll.setVisible(bool(cards))
        if focus:  # A card that changes its column loses the focus.
            focus.setFocus()

    def _pick(self, who: Who, anchor: QWidget) -> None:
        """A roll that waits lands on the row. Otherwise it acts next, and alone is ticked."""
        if self._seen and self._targets.waiting and who in self._targets.offers:
            self._context.take(self._targets.offers[who], anchor)
        else:
            self.bar.pick(who)
            self._set_actor(who)

    def _set_actor(self, who: Who) -> None:
        self._context.actor = who
        self._is_picked = True
        self._seen = True
        self.refresh()

    def _show_other(self) -> None:
        self.bar.ticked = {}
        if character := self._context.reader.living(self._other):
            self._set_actor(self._context.rules.offers.roller(character))

    def _is_busy(self) -> bool:
        """Whether the GM is in the middle of something."""
        questions: list[DiceQuestion] = list(self.window().findChildren(DiceQuestion))
        asking = any(one.isVisible() for one in questions)
        return bool(self.bar.ticked) or self._targets.waiting or asking

    def _heard(self, line: Line) -> None:
        """Whoever rolls acts, but a phone's roll never takes the screen from a busy GM."""
        context, reader = self._context, self._context.reader
        step = step_of_line(reader.library, line.id)
        by_phone, by_actor = bool(step and step.actor), line.record == context.actor.id
        if by_phone and self._is_busy() and not by_actor:
            self._other = line.record
            return
        self._seen = not by_phone
        self._is_picked |= reader.fighting() and line.at > reader.fight.began
        if list(self.bar.ticked) == [context.actor] and line.record != reader.id:
            self.bar.ticked = {}  # Rolling shows that the one who was picked is not the victim.
        if character := reader.living(line.record):
            context.actor = context.rules.offers.roller(character)

    def _show_actor(self) -> None:
        context, reader = self._context, self._context.reader
        for line in reader.library.journal(campaign=reader.id, kinds=("roll",), limit=1):
            if line.id != self._last_roll:
                self._last_roll = line.id
                self._heard(line)
        if (next_actor := self._game.next_actor()) and next_actor != context.actor:
            if list(self.bar.ticked) == [context.actor]:
                self.bar.ticked = {}
            context.actor = next_actor
            self._seen = True
        if self._other == context.actor.id:
            self._other = ""
        other = reader.member(self._other)
        self._rolled.set_label(f"{shorten(other.name, 16)} rolled: show" if other else "")
        set_shown(self._rolled, bool(other))
        if not (name := actor_name(reader, context.actor)):
            context.actor = Who(next((one.id for one in reader.members(limit=1)), ""))
            name = actor_name(reader, context.actor)
        self._actor.setText(name)
        foe = by_id(reader.fight.foes, context.actor.id)
        self._about.say(traits(foe) if foe else "")
        tip(self._about, foe.notes[:2000] if foe else "")
        set_shown(self._head, bool(name))

    def _mark(self, who: Who) -> Mark | None:
        context = self._context
        return None if who.companion else context.rules.offers.mark(context.reader, who.id)

    def row_state(self, view: RowView) -> RowState:
        who, state = view.row.who, self.bar.row_state(view)
        switch, note = self._mark(who) or (None, "")
        offers = [*filter(None, [self._targets.offers.get(who)]), *state.buttons]
        detail = "" if view.foe and state.out else join_with_dots(note, view.row.detail)
        return state._replace(
            row=view.row._replace(detail=detail),
            buttons=offers,
            mark=switch,
            acts=who == self._context.actor,
        )

    def show_rows(self) -> None:
        super().show_rows()
        self._foes.show_rows(list(map(self.row_state, foe_rows(self._context.reader))))

    def _show_target(self) -> None:
        """On a small screen the other side's rows are further down their column."""
        if not any(one.verticalScrollBar().maximum() for one in self._scrolls):
            return
        rows: list[TickableRow] = list(self.findChildren(TickableRow))
        targets = [
            one for one in rows if one.isVisible() and one.face.row.who in self._targets.offers
        ]
        hidden = all(one.visibleRegion().boundingRect().height() < one.height() for one in targets)
        if targets and hidden and (scroll := scroll_around(targets[0])):
            scroll.ensureWidgetVisible(targets[0], 0, px(8))

    def _show_notes(self) -> None:
        self._notes.show()
        self._tactics.setFocus()

    def _save_notes(self, notes: str) -> None:
        self._context.send(Command.of(fights.edit_notes, self._context.handle, notes))

    def refresh(self) -> None:
        context, reader = self._context, self._context.reader
        fight = reader.fight
        self._show_actor()
        if self._was_on and fight.status == "over":
            self._is_picked = False
            self.bar.ticked = {}
            if self._end.hasFocus():
                self.bar.amount.setFocus()
        self._was_on = fight.status == "on"
        self._game.refresh()
        was_waiting = self._targets.waiting
        self._targets = context.rules.offers.targets(reader, context.actor)
        landed = self._waiting_for == context.actor and not self._targets.waiting
        if landed and list(self.bar.ticked) == [context.actor]:
            self.bar.ticked = {}  # It was ticked by being picked, and is no victim.
        self._waiting_for = context.actor if self._targets.waiting else None
        self._arrange()
        focus = self.window().focusWidget()
        in_tab = focus is not None and self.isAncestorOf(focus)
        self._last_blow.refresh()
        self.show_rows()
        self._foes.refresh()
        if focus and in_tab and not focus.isVisibleTo(self):  # a button that is used up
            self.take_focus()
        if self._targets.waiting and not was_waiting:
            QTimer.singleShot(0, self, self._show_target)
        self._end.setEnabled(self._was_on)
        self._notes.set_title(fight.name if fight.notes else "Notes", "lock")
        self._tactics.show_state(fight.notes)
        set_shown(self._notes, bool(fight.notes) or self._tactics.hasFocus())
        self._log.show_state(fight_log(reader, _MOST_LINES))

    def go_to(self, place: Place) -> None:
        self._foes.entry.name.setFocus()

    def offers(self) -> Iterable[Offer]:
        return self._game.offers()

    def take_focus(self) -> None:
        self.bar.amount.setFocus()

    def reset(self) -> None:
        super().reset()
        self._foes.entry.reset()
