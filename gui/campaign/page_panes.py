"""A note or a plan, filling the page: set for play beside its outline, or open for writing."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from bedroll.core.base.embedded_pictures import embedded
from bedroll.core.campaign import entries
from bedroll.core.campaign.records import Note, Plan, Topic, Written
from bedroll.core.campaign.view.live_text import Field, seen_offer
from bedroll.core.campaign.view.notes import (
    foe_offers,
    handout_offers,
    shown_offers,
    topics_for,
    who_can_read,
)
from bedroll.core.campaign.view.plans import plan_offers, start_plan
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Target
from bedroll.core.views.dialogs import PrintRunSheet, ShowBeside, ShowEntry, ShowTab
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.editors import secrecy_check, set_in
from bedroll.gui.campaign.linking import follow, links_of, secret_field
from bedroll.gui.campaign.live_page import LivePage, Spot, Trail
from bedroll.gui.notes.field import LinkedField
from bedroll.gui.notes.parts import WRITING, Backlinks, Picture, TitleField
from bedroll.gui.notes.pictures import choose_picture
from bedroll.gui.sheet.offer_buttons import OfferButton, OfferButtons
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.choices import DropDown
from bedroll.gui.widgets.layout import STRETCH, Piece, Surface, boxed, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Elided, Icon, Label, set_shown, tip
from bedroll.gui.widgets.text_fields import TextField

W = TypeVar("W", bound=Written)

_OUTLINE = 196
_MOST_GM_LINES = 9
_ROOM_FOR_OUTLINE = 660


class PagePane(QWidget, Generic[W]):
    """It opens for reading, unless there is nothing to read yet."""

    def __init__(
        self, context: CampaignContext, open_entry: Callable[[ShowEntry], object], title: str
    ) -> None:
        super().__init__()
        self.context = context
        self.handle: RecordHandle[W] = RecordHandle(context.document)
        self.name = TitleField(title, self.setter("name"))
        self.name.returnPressed.connect(self._go_on_writing)
        self.fields: dict[Field, LinkedField] = {}
        self.is_writing = False
        self._open_entry = open_entry
        self.trail = Trail(self._go_back)
        self.page = LivePage(context, self._follow, edit=self.write_at, on_moved=self._moved)
        self._outline: ItemList[Spot] = ItemList("Outline", self.page.go_to, row_height=26)
        self._outline.setFixedWidth(px(_OUTLINE))
        self._outline.clicked.connect(lambda: self.page.go_to(self._outline.current or Spot()))
        self._edit = Button("Edit", self._switch, "pencil", small=True)
        about = "Keep it open beside the party or the fight."
        self._beside = Button("Beside", self._keep_beside, "panel-right", small=True, about=about)
        self._backlinks = Backlinks(partial(follow, context))
        self.picture_button = Button("Add a picture", self._add_picture, "image-plus", "link")

    def setter(self, field: str) -> Callable[[Any], None]:
        return partial(set_in, self.handle, field)

    def _go_on_writing(self) -> None:
        if self.is_writing:
            self.fields["notes"].setFocus()

    def arrange(self, title: list[Piece], facts: list[Piece], writing: QWidget) -> None:
        """`title` has the name among its pieces."""
        self._writing = writing
        self._delete = icon_button("trash-2", "Delete this", self._remove)
        top = row(self.trail.button, *title, self._beside, self._edit, self._delete, gap=6)
        head = column(top, *facts, gap=4, margins=(10, 0, 8, 0))
        self._reading = boxed(row((self.page, 1), self._outline, gap=4, margins=(0, 0, 6, 0)))
        rule = Surface(column(), "line", None, 0)
        rule.setFixedHeight(1)
        foot = row(self._backlinks, margins=(10, 0, 8, 0))
        body = column(
            head, rule, (self._reading, 1), (writing, 1), foot, gap=6, margins=(1, 8, 1, 6)
        )
        self.setLayout(column(Surface(body)))
        writing.hide()

    def show_entry(self, record: W) -> None:
        if record.id != self.handle.id:
            save_typing()
            self.handle.id = record.id
            self._reading.hide()  # or the text would be set before the outline has taken its room
            has_picture = bool(getattr(record, "portrait", None))
            self.is_writing = not (record.notes.strip() or record.gm_notes.strip() or has_picture)
            if self.is_writing:
                self._show_backlinks(record)
        self.show_state(self.handle.state)

    def show_state(self, record: W) -> None:
        self.name.show_state(record.name)
        self._edit.set_label(*(("Read", "book-open") if self.is_writing else ("Edit", "pencil")))
        set_shown(self._delete, self.context.is_gm)
        self._fit()
        if self.is_writing:
            for name, field in self.fields.items():
                field.show_state(getattr(record, name), record.id)
        elif self.page.show_state(record):
            self._show_outline()
            self._show_backlinks(record)
        set_shown(self._writing, self.is_writing)
        set_shown(self._reading, not self.is_writing)

    def _show_backlinks(self, record: W) -> None:
        target = Target(record.id, record.kind, record.name)
        self._backlinks.show_state(links_of(self.context).to(target))

    def _show_outline(self) -> None:
        rooms = self.page.rooms
        seen = set(self.context.reader.progress.seen)
        self._outline.show_state(
            [
                ListItem(
                    spot, room.title, aside="✓" if room.key in seen else "", indented=room.depth
                )
                for spot, room in rooms
            ]
        )
        self._fit()
        self._moved()

    def _fit(self) -> None:
        has_room = self.width() >= px(_ROOM_FOR_OUTLINE)
        set_shown(self._outline, len(self._outline.items) > 1 and has_room)
        set_shown(self._beside, self.context.has_room_beside and not self.is_writing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _moved(self) -> None:
        here = self.page.spot
        above = (one.key for one in reversed(self._outline.items) if one.key.field == here.field)
        self._outline.select(next((one for one in above if one.line <= here.line), None))

    def _follow(self, entry: ShowEntry) -> None:
        self.trail.leave(self.handle.id, self.page.spot)
        self._open_entry(entry)

    def _go_back(self, id: str, spot: Spot) -> None:
        self._open_entry(ShowEntry(id))
        if id == self.handle.id:
            self.page.go_to(spot)

    def land(self, place: ShowEntry) -> None:
        """On a heading, a line, or the words that were searched for."""
        if place.part or place.words:
            self.read()
        if self.is_writing:
            return
        self.page.land_on(place.words)
        if place.part:
            self.page.go_to_heading(place.part)
        elif place.line:
            self.page.go_to(Spot("notes", place.line))

    def read(self) -> None:
        save_typing()
        self.is_writing = self.is_writing and not self.handle.state.search_text().strip()
        self.show_state(self.handle.state)

    def write_at(self, spot: Spot) -> None:
        self.is_writing = True
        self.show_state(self.handle.state)
        field = self.fields[spot.field]
        field.setFocus()
        if (block := field.document().findBlockByNumber(spot.line)).isValid():
            field.setTextCursor(QTextCursor(block))
            field.verticalScrollBar().setValue(block.firstLineNumber())

    def _switch(self) -> None:
        """Either way, the same lines stay in view."""
        if not self.is_writing:
            self.write_at(self.page.spot)
            return
        line = self.fields["notes"].firstVisibleBlock().blockNumber()
        save_typing()
        self.is_writing = False
        self.show_state(self.handle.state)
        self.page.go_to(Spot("notes", line))

    def _keep_beside(self) -> None:
        self.context.show(ShowBeside(self.handle.id, *self.page.spot))

    def _add_picture(self) -> None:
        field = self.fields["notes"]

        def insert(key: str, name: str) -> None:
            field.setFocus()
            field.insertPlainText(f"\n{embedded(name, key)}\n")

        choose_picture(self.context.document, self, insert)

    def _remove(self) -> None:
        self.context.send(Command.of(entries.delete, self.handle))


class NotePane(PagePane[Note]):
    def __init__(self, context: CampaignContext, open_entry: Callable[[ShowEntry], object]) -> None:
        super().__init__(context, open_entry, "Title")
        self._picture = Picture(context.document, 36, self._picture_setter)
        self._seen = OfferButton(context)
        self._lock = Icon("lock", size=13)
        self._readers = Label("", "small", "muted")
        self._readers.setFixedHeight(px(24))
        readers = boxed(row(self._lock, self._readers, gap=4, margins=(2, 0, 6, 0)))
        self._handing = OfferButtons(context, readers)
        self._numbers = Elided("", "small", "muted")
        self._foe = OfferButtons(context, wrap=False)
        self._fighter = boxed(row((self._numbers, 1), self._foe))
        self._topic: DropDown[Topic] = DropDown("Topic", (), self.setter("topic"))
        self._folder = TextField("Folder", self.setter("folder"), "Folder, such as Town/People")
        self._secret = secrecy_check(self.setter("gm_only"))
        self.fields["notes"] = secret_field(context, "Shared notes", self.setter("notes"), WRITING)
        hint = "GM only: what stays yours even once the note is revealed."
        self.fields["gm_notes"] = secret_field(context, "GM’s notes", self.setter("gm_notes"), hint)
        lock = column(Icon("lock", size=13), STRETCH, margins=(0, 5, 0, 0))
        box = row(lock, (self.fields["gm_notes"], 1), gap=2, margins=(6, 2, 2, 2))
        self._gm_box = Surface(box, "sunken", radius=8)
        facts = row(self._topic, (self._folder, 1), self._secret, self.picture_button)
        boxes = column(facts, (self.fields["notes"], 2), self._gm_box, margins=(10, 2, 8, 0))
        title: list[Piece] = [self._picture, (self.name, 1), self._seen]
        self.arrange(title, [self._handing, self._fighter], boxed(boxes))

    def _picture_setter(self) -> Callable[[str | None], object]:
        return partial(set_in, self.handle.pinned(), "portrait")

    def show_state(self, record: Note) -> None:
        reader = self.context.reader
        is_gm = self.context.is_gm
        self._picture.show_state(record.portrait)
        self._seen.show_state(
            seen_offer(reader, record.id, record.id, record.name)._replace(label="Seen")
        )
        self._readers.setText(who_can_read(record))
        self._lock.name = "lock" if record.gm_only else "users"
        self._lock.update()
        self._handing.show_state([*handout_offers(reader, record), *shown_offers(reader, record)])
        numbers, offers = foe_offers(reader, record)
        self._numbers.setText(numbers)
        self._foe.show_state(offers)
        set_shown(self._fighter, bool(offers) and is_gm and bool(record.foe or self.is_writing))
        self._topic.set_choices(topics_for(reader, record))
        self._topic.show_state(record.topic)
        self._folder.show_state(record.folder)
        self._secret.setChecked(record.gm_only)
        lines = min(record.gm_notes.count("\n") + len(record.gm_notes) // 100, _MOST_GM_LINES)
        self.fields["gm_notes"].setFixedHeight(px(28 + 20 * lines))
        for tool in self._seen, self._handing, self._folder, self._secret, self._gm_box:
            set_shown(tool, is_gm)
        super().show_state(record)


class PlanPane(PagePane[Plan]):
    def __init__(self, context: CampaignContext, open_entry: Callable[[ShowEntry], object]) -> None:
        super().__init__(context, open_entry, "Plan’s title")
        self._start = Button("", self._start_session, "play", small=True)
        sheet = Button("Run sheet", self._print, "printer", small=True)
        self._offers = OfferButtons(context)
        hint = f"How it opens, who wants what, what might happen. Only you see it. {WRITING}"
        self.fields["notes"] = secret_field(context, "Plan’s notes", self.setter("notes"), hint)
        tools = row(STRETCH, self.picture_button)
        writing = boxed(column((self.fields["notes"], 1), tools, gap=2, margins=(10, 2, 8, 0)))
        self.arrange([(self.name, 1), self._start, sheet], [self._offers], writing)

    def _print(self) -> None:
        self.context.show(PrintRunSheet(self.handle.id))

    def _start_session(self) -> None:
        """The evening opens on the party, with last time's recap."""
        context = self.context
        start = start_plan(context.reader, self.handle.state)
        context.take(start, then=context.shows(ShowTab("party")))

    def show_state(self, record: Plan) -> None:
        reader = self.context.reader
        offer = start_plan(reader, record)
        self._start.set_label(offer.label)
        tip(self._start, offer.tooltip)
        self._start.setEnabled(record.status == "open")
        self._offers.show_state([*plan_offers(reader, record), *shown_offers(reader, record)])
        super().show_state(record)
