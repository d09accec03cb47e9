"""The right-hand side of the journal: a game session, a goal or the campaign itself."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from bedroll.core.base.dates import long_date, read_date
from bedroll.core.base.errors import Refused
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import list_first_few
from bedroll.core.campaign import entries, goals, sessions
from bedroll.core.campaign.records import Attendee, Campaign, Goal, Session, Written
from bedroll.core.campaign.view.lists import goal_offer, whose_goal
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Link, Target
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.linking import follow, links_of, secret_field
from bedroll.gui.campaign.people import open_ticks
from bedroll.gui.campaign.recap import Recap
from bedroll.gui.campaign.ticks import items_of
from bedroll.gui.notes.field import LinkedField
from bedroll.gui.notes.parts import WRITING, Backlinks, LinkedText, TitleField
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import Autosave, save_typing
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.choices import Check, DropDown
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Card, Grid, Piece, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ListItem
from bedroll.gui.widgets.number_fields import NumberField
from bedroll.gui.widgets.text import Elided, Label

W = TypeVar("W", bound=Written)


def set_in(handle: RecordHandle[W], field: str, value: object) -> None:
    handle.document.send(Command.of(entries.edit, handle, field, value))


class JournalEditor(QWidget, Generic[W]):
    def __init__(self, context: CampaignContext, hint: str) -> None:
        super().__init__()
        self.context = context
        self.gm_tools: list[QWidget] = []
        """What a player's copy hides."""
        self.handle: RecordHandle[W] = RecordHandle(context.document)
        self.name = TitleField("Title", self.setter("name"))
        shared = LinkedField(
            "Shared notes", self.setter("notes"), partial(links_of, context), self._follow, hint, 2
        )
        self.name.returnPressed.connect(lambda: shared.isVisible() and shared.setFocus())
        self._notes = LinkedText(
            context.document, "Notes", "feather", f"Players may read these. {WRITING}", shared
        )
        hint = "Kept off the chronicle, the phones and the players’ copy."
        secret = secret_field(context, "GM’s notes", self.setter("gm_notes"), hint)
        self.gm_notes = LinkedText(
            context.document, "GM only", "lock", f"Players never see this. {WRITING}", secret
        )
        self._backlinks = Backlinks(self._follow)

    def _follow(self, link: Link) -> None:
        follow(self.context, link)

    def setter(self, field: str) -> Callable[[Any], None]:
        return partial(set_in, self.handle, field)

    def arrange(
        self,
        *facts: Piece,
        beside: QWidget | None = None,
        lasting: bool = False,
    ) -> None:
        """A `lasting` record is not deleted from here."""
        tools = [] if lasting else [icon_button("trash-2", "Delete this", self._delete)]
        self.gm_tools += [self.gm_notes, *tools]
        words = column(row((self.name, 1), *tools), *facts, gap=6)
        head = Surface(row((words, 1), margins=(10, 8, 10, 10)))
        body = boxed(column((self._notes, 3), (self.gm_notes, 2), gap=10))
        if beside:
            body = Grid([body, beside], width=290, most=2, gap=10)
        self.setLayout(column(head, (body, 1), self._backlinks, gap=10))

    def _delete(self) -> None:
        self.context.send(Command.of(entries.delete, self.handle))

    def show_entry(self, record: W) -> None:
        if record.id != self.handle.id:
            save_typing()
            self.handle.id = record.id
        self.show_state(self.handle.state)

    def show_state(self, record: W) -> None:
        self.name.show_state(record.name)
        self._notes.show_state(record.notes)
        self.gm_notes.show_state(record.gm_notes)
        target = Target(record.id, record.kind, record.name)
        self._backlinks.show_state(links_of(self.context).to(target))
        for tool in self.gm_tools:
            tool.setVisible(self.context.is_gm)


def secrecy_check(on_tick: Callable[[bool], object]) -> Check:
    about = "Even its title stays off the recap, the chronicle and the players’ copy."
    return Check("All of it is GM only", on_tick, about=about)


class SessionEditor(JournalEditor[Session]):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context, "What happened, in your own words. It goes in the chronicle.")
        self._date = Field("Date", "3 Jan 2027")
        self._date.setFixedWidth(px(112))
        self._dating = Autosave(self._date, self._read_date, timed=False)
        self._date.textEdited.connect(self._dating.typed)
        self._date.editingFinished.connect(self._dating.finish)
        self._present = Elided("", tone="muted")
        self._recap = Recap()
        self._recap.setMinimumHeight(px(160))
        recap = Card("Recap", "scroll-text", about="Fights, loot, advances and deaths.")
        recap.add((self._recap, 1))
        change = Button("Attendance", self._open_attendance, "users", "link")
        self.arrange(row(self._date, (self._present, 1), change), beside=recap)

    def _read_date(self) -> None:
        try:
            self.setter("played")(read_date(self._date.text()))
        except Refused as refusal:
            self._date.complain(str(refusal))
        self._date.setText(long_date(self.handle.state.played))

    def show_state(self, record: Session) -> None:
        super().show_state(record)
        if not self._dating.busy:
            self._date.setText(long_date(record.played))
        self._present.setText(
            list_first_few(one.name for one in record.attendance) or "No one attended"
        )
        reader = self.context.reader
        self._recap.show_span(reader, sessions.span_of(reader, record.id))

    def _open_attendance(self) -> None:
        handle, there = self.handle.pinned(), self.handle.state.attendance
        members = self.context.reader.listed("character")
        names = {one.id: one.name for one in members} | {one.id: one.name for one in there}

        def save(ids: list[str]) -> None:
            set_in(handle, "attendance", tuple(Attendee(id=id, name=names[id]) for id in ids))

        items = [ListItem(id, name) for id, name in (names | distinct_names(members)).items()]
        open_ticks(self.context, "Who was there", items, [one.id for one in there], save)


class GoalEditor(JournalEditor[Goal]):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context, "What it will take, and what is known so far.")
        rules = context.rules.characters
        self._aim = DropDown("Kind", list(rules.aims.items()), self.setter("aim"))
        self._whose = Elided("", tone="muted")
        self._secret = secrecy_check(self._hide)
        self._done = OfferButton(context, small=False)
        self.gm_tools += [self._secret, self._done]
        change = Button("Whose", self._open_holders, "users", "link")
        self.arrange(
            row(self._aim, (self._whose, 1), change), row(self._secret, STRETCH, self._done)
        )

    def _hide(self, gm_only: bool) -> None:
        context = self.context
        context.send(Command.of(goals.set_gm_only, context.handle, self.handle.id, gm_only))

    def show_state(self, record: Goal) -> None:
        super().show_state(record)
        self._aim.show_state(record.aim)
        self._secret.setChecked(record.gm_only)
        reader = self.context.reader
        self._whose.setText(whose_goal(reader, record))
        self._done.show_state(goal_offer(reader, record))

    def _open_holders(self) -> None:
        handle, members = self.handle.pinned(), self.context.reader.members()

        def save(ids: list[str]) -> None:
            set_in(handle, "holders", () if len(ids) == len(members) else tuple(ids))

        whose, intro = self.handle.state.holders, "With no one ticked, it is the whole party’s."
        open_ticks(self.context, "Whose it is", items_of(members), whose, save, intro)


class CampaignEditor(JournalEditor[Campaign]):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context, "What the campaign is about. It opens the chronicle.")
        self._day = NumberField("Day", self.setter("day"), least=1, most=999_999)
        self.arrange(
            row(Label("Day", tone="muted"), self._day, STRETCH, margins=(4, 0, 0, 0)), lasting=True
        )

    def show_state(self, record: Campaign) -> None:
        super().show_state(record)
        self._day.show_state(record.day)
