"""A note or a plan, set to be read and played from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from bedroll.core.campaign import fights, handouts, live_pages, written_foes
from bedroll.core.campaign.records import Written
from bedroll.core.campaign.view.live_text import Field, LiveText, Room
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Link
from bedroll.core.notes.markdown import NotePicture
from bedroll.core.notes.matches import matching_lines
from bedroll.core.notes.outline import find_heading, outline
from bedroll.core.notes.page_parts import Part
from bedroll.core.views.dialogs import ShowBeside, ShowEntry
from bedroll.core.views.offers import Offer, OpenDialog
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.linking import follow
from bedroll.gui.campaign.live_part import LivePart, PageActs
from bedroll.gui.campaign.rolled import Rolled
from bedroll.gui.notes.pictures import open_picture
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import MenuEntry, icon_button, show_menu
from bedroll.gui.widgets.layout import column
from bedroll.gui.widgets.long_page import LongPage

_FIELDS: tuple[Field, ...] = ("notes", "gm_notes")
_ROLLS = live_pages.roll_dice, live_pages.roll_table
_ADD_FOES = fights.add_known, fights.add_person
_HEADING_WITHIN = 12
"""So many lines above a stat block, its heading is brought along beside the fight."""


class Spot(NamedTuple):
    field: Field = "notes"
    line: int = 0


class LivePage(QWidget):
    """It sets its text again only once that, or what has been seen and shown, has changed."""

    def __init__(
        self,
        context: CampaignContext,
        open_entry: Callable[[ShowEntry], object],
        *,
        edit: Callable[[Spot], object] | None = None,
        on_moved: Callable[[], object] = object,
    ) -> None:
        """`open_entry` is for a link to another note."""
        super().__init__()
        self._context = context
        self._open_entry = open_entry
        self._edit = edit
        self._on_moved = on_moved
        self._record: Written | None = None
        self._shown: object = None
        self._texts: list[LiveText] = []
        self._parts: list[tuple[LiveText, Part]] = []
        self._words = ""
        self._matches: list[Spot] = []
        self._aimed_at = Spot()
        self.view = LongPage(self._make_part, self._fill, self._moved, widest=760, margin=24)
        self.view.setAccessibleName("Page")
        self._pointed: tuple[LivePart, QPoint] | None = None
        self._more = icon_button("ellipsis-vertical", "More for this passage", self._show_more)
        self._more.setParent(self.view.viewport())
        self._more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._more.hide()
        self._rolled = Rolled(context, self.take)
        self.setLayout(column((self.view, 1), column(self._rolled, margins=(8, 0, 8, 0)), gap=6))

    def show_state(self, record: Written) -> bool:
        """Whether anything has changed."""
        context = self._context
        shown = record, context.reader.progress.seen, context.reader.progress.passages
        if (shown, context.reader.count("note")) == self._shown:
            return False
        self._shown = shown, context.reader.count("note")
        is_other = self._record is None or record.id != self._record.id
        self._record = record
        self._texts = [
            LiveText(context.reader, record, field, context.is_gm)
            for field in _FIELDS
            if field == "notes" or (context.is_gm and record.gm_notes.strip())
        ]
        self._parts = [(live, part) for live in self._texts for part in live.parts]
        if is_other:
            self.view.show_parts(())
            self._rolled.hide()
            self._words = ""
        self.view.show_parts([px(20 + len(part.text) // 3) for _, part in self._parts])
        if is_other:
            self.go_to(Spot())
        else:
            self.view.arrange()
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        """Meanwhile the notes that it links to may be renamed or edited."""
        self._shown = None

    def leaveEvent(self, event: QEvent) -> None:
        self._more.hide()

    def _make_part(self) -> LivePart:
        made = LivePart(self._context, PageActs(self.take, self._follow, self._look_at))
        made.pointed_at.connect(self._point_at)
        made.menu_wanted.connect(self._show_menu)
        return made

    def _fill(self, widget: LivePart, number: int, width: int) -> int:
        live, part = self._parts[number]
        portrait = None if number else getattr(live.record, "portrait", None)
        height = widget.show_part(live, part, width, portrait)
        widget.mark(self._words)
        return height

    def _moved(self) -> None:
        self._more.hide()
        self._on_moved()

    @property
    def rooms(self) -> Sequence[tuple[Spot, Room]]:
        return [
            (Spot(live.field, room.line), room)
            for live in self._texts
            for room in live.rooms.values()
        ]

    @property
    def spot(self) -> Spot:
        """What is at the top of the view, or was last gone to if the page has not moved since."""
        if self.view.aim:
            return self._aimed_at
        for part in self.view.in_view:
            if part.geometry().bottom() > px(40):
                return self._spot_in(part, QPoint(px(30), px(24) - part.y()))
        return Spot()

    def _spot_in(self, part: LivePart, point: QPoint) -> Spot:
        found = part.passage_at(point)
        return Spot(part.live.field, found[0][0] if found else 0)

    def go_to(self, spot: Spot, words: str = "") -> None:
        self._aimed_at = spot
        self.view.go_to(partial(self._place_of, spot, words))

    def _place_of(self, spot: Spot, words: str) -> tuple[int, int]:
        """A match gets some lines above it, to be read in its place."""
        numbers = (
            number
            for number, (live, part) in enumerate(self._parts)
            if live.field == spot.field and part.line <= spot.line
        )
        number = max(numbers, default=0)
        part = self.view.part(number)
        if words:
            return number, part.top_of_match(spot.line, words) - px(90)
        return number, part.top_of(spot.line) - px(4) if spot != Spot() else 0

    def go_to_heading(self, wanted: str) -> None:
        for live in self._texts:
            if found := find_heading(outline(live.text), wanted):
                self.go_to(Spot(live.field, found.line))
                return
            if wanted.startswith("^") and (place := live.text.find(wanted)) >= 0:
                self.go_to(Spot(live.field, live.text.count("\n", 0, place)))
                return
        self._context.document.say(f"That note has no heading “{wanted}”.", "warn")

    def land_on(self, words: str) -> None:
        """Tint these words, and go to the first of the lines that hold the most of them."""
        self._words = words
        counts = (
            {
                Spot(live.field, line): count
                for live in self._texts
                for line, count in matching_lines(live.links.plain(live.text), words).items()
            }
            if words
            else {}
        )
        most = max(counts.values(), default=0)
        self._matches = [spot for spot, count in counts.items() if count == most]
        for part in self.view.in_view:
            part.mark(words)
        self.next_match()

    def next_match(self) -> None:
        if self._matches and self._words:
            self._matches.append(self._matches.pop(0))
            self.go_to(self._matches[-1], self._words)

    def take(self, offer: Offer, anchor: QWidget | None = None) -> None:
        """A roll's result shows under the page. Foes open the fight, with the page beside it."""
        action = offer.action
        function = offer.command and offer.command.type.function
        record = self._record
        if record is None:
            return
        if function in _ROLLS:
            written = f"{record.notes}\n{record.gm_notes}"
            self._context.take(offer, then=partial(self._rolled.show_latest, record.id, written))
        elif function in _ADD_FOES or offer.ask:
            beside = ShowBeside(record.id, *self._spot_of(anchor))
            self._context.take(offer, then=self._context.shows(beside))
        elif isinstance(action, OpenDialog) and isinstance(action.request, ShowEntry):
            self._open_entry(action.request)
        else:
            self._context.take(offer, anchor)

    def _spot_of(self, anchor: QWidget | None) -> Spot:
        part = next((one for one in self.view.in_view if anchor and one.isAncestorOf(anchor)), None)
        if not (part and anchor) or anchor is part:
            return self.spot
        spot = self._spot_in(part, anchor.pos())
        near = (line for line in part.live.rooms if 0 <= spot.line - line <= _HEADING_WITHIN)
        return spot._replace(line=max(near, default=spot.line))

    def _follow(self, link: Link) -> None:
        if link.target and link.target.kind in written_foes.KINDS:
            self._open_entry(ShowEntry(link.target.id, link.heading))
        elif link.target or link.wanted:
            follow(self._context, link)
        elif self._record:
            self._open_entry(ShowEntry(self._record.id, link.heading))

    def _look_at(self, picture: NotePicture) -> None:
        context = self._context
        buttons = []
        if context.is_gm and self._record:
            show = Command.of(
                handouts.show_passage, context.handle, self._record.id, "", picture.key
            )
            buttons.append(("Show the players", partial(context.send, show)))
        open_picture(context.document, self, picture.key, picture.caption, buttons)

    def _point_at(self, part: LivePart, point: QPoint) -> None:
        found = part.passage_at(point) if self._context.is_gm else None
        self._pointed = part, point
        if found:
            self._more.resize(self._more.sizeHint())
            self._more.move(part.x() - self._more.width(), max(0, part.y() + found[1] - px(2)))
        self._more.setVisible(bool(found))

    def _show_more(self) -> None:
        if self._pointed:
            show_menu(self._more, self._menu(*self._pointed))

    def _show_menu(self, part: LivePart, point: QPoint) -> None:
        show_menu(part, self._menu(part, point), point)

    def _menu(self, part: LivePart, point: QPoint) -> list[MenuEntry]:
        found = part.passage_at(point)
        live = LiveText(self._context.reader, part.live.record, part.live.field, part.live.is_gm)
        offers = live.menu(*found[0]) if found else ()
        entries: list[MenuEntry] = [one and (one.label, partial(self.take, one)) for one in offers]
        if part.textCursor().hasSelection():
            entries.append(("Copy", part.copy))
        if self._edit:
            entries.append(("Edit here", partial(self._edit, self._spot_in(part, point))))
        return entries


class Trail:
    """The way back along the links that have been followed."""

    def __init__(self, go: Callable[[str, Spot], object]) -> None:
        self._go = go
        self._steps: list[tuple[str, Spot]] = []
        self.button = icon_button("arrow-left", "Back", self._back)
        self.button.hide()

    def leave(self, id: str, spot: Spot) -> None:
        self._steps.append((id, spot))
        self.button.show()

    def forget(self) -> None:
        self._steps = []
        self.button.hide()

    def _back(self) -> None:
        step = self._steps.pop()
        self.button.setVisible(bool(self._steps))
        self._go(*step)
