"""A deed, and the choice that it earns: more HP, or attribute points with their new odds."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, removed
from bedroll.core.base.text import counted
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing
from bedroll.core.games.brigand.actions.advancing import Buy
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    Attribute,
    key_of,
)
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Brigand, Deed
from bedroll.core.games.brigand.view.catalogue import changed_odds
from bedroll.core.games.brigand.view.rolls import Point
from bedroll.core.views.offers import Offer, why_offer
from bedroll.gui.forms.chips import Chips, put_back_chip
from bedroll.gui.games.brigand.dialogs.catalogue import Catalogue
from bedroll.gui.sheet.context import SheetContext
from bedroll.gui.sheet.offer_buttons import OfferButton
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.choices import Choice, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, Card, Rows, boxed, column, form, row
from bedroll.gui.widgets.number_fields import Stepper
from bedroll.gui.widgets.text import Elided, Label, set_shown
from bedroll.gui.widgets.unsent import submit_on_close


class _ChangeRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._odds = Elided("", "small_strong"), Label("", "small")
        self.setLayout(row((self._name, 1), self._odds))

    def show_state(self, point: Point) -> None:
        self._name.setText(point[0])
        self._odds.setText(point[1])


class _DeedRow(QWidget):
    def __init__(self, context: SheetContext[Brigand]) -> None:
        super().__init__()
        self._handle = context.handle
        self._words, self._strike = Label("", "small", wrap=True), OfferButton(context)
        self.setLayout(row((self._words, 1), self._strike))

    def show_state(self, deed: Deed) -> None:
        words = derived.deed_words(deed)
        strike = Command.of(advancing.remove_deed, self._handle, deed.id)
        self._words.setText(f"{words}. {deed.reward or 'Its advance is due.'}")
        self._strike.show_state(
            Offer(
                "",
                strike,
                icon="x",
                style="quiet",
                tooltip="Strike out",
                accessible_name=f"Strike out {words}",
            )
        )


class AdvanceDialog(Dialog):
    def __init__(self, context: SheetContext[Brigand]) -> None:
        intro = "Each deed earns one of two rewards."
        super().__init__(context.front, "Advance", intro, width=800, height=500)
        self._context, self._handle = context, context.handle
        self._buys: tuple[Buy, ...] = ()
        self._due: Choice[Deed | None] = Choice("Deed", on_pick=self._refresh)
        self._kind = Segmented("Kind of deed", list(derived.DEEDS.items()))
        self._story = Field("What happened", "What happened?")
        self._story.setMaxLength(MAX_NAME)
        self._new_deed = boxed(row(self._kind, (self._story, 1)))
        self._log = Rows(partial(_DeedRow, context), column(gap=0))
        self._log_title = Label("Deeds so far", "heading")
        rewards = row((self._hp_card(), 1), (self._points_card(), 3), gap=10)
        self.add(self._due, self._new_deed, (rewards, 1), column(self._log_title, self._log, gap=0))
        self._later = Button("Note the deed, and choose later", self._note, "bookmark")
        self.footer.insertWidget(0, self._later)
        self.add_button("Close")
        submit_on_close(self._story, self._later)
        self._handle.watch(self, self._show)

    def _hp_card(self) -> Card:
        card = Card("Hit points", "heart")
        self._hp = Label("", "figure")
        words = "Your maximum rises by 1d8, and so does your current HP."
        roll = Button("Roll 1d8 HP", self._toughen, "dices", "primary").wide()
        card.add(self._hp, Label(words, "small", "muted", wrap=True), STRETCH, roll)
        return card

    def _points_card(self) -> Card:
        self._left = Label("", "small_strong")
        why = OfferButton(self._context)
        why.show_state(why_offer("these points", "attribute_points"))
        card = Card("Attribute points", "chevrons-up", [self._left, why])
        self._scores, lines = {}, []
        for name, title in ATTRIBUTE_NAMES.items():
            stepper = Stepper(
                f"{title} gain", partial(self._raise, name), most=99, digits=1, running=False
            )
            self._scores[name] = stepper, Label("", "strong")
            lines.append((title, row(*self._scores[name], STRETCH)))
        self._changes = Rows(_ChangeRow, column(gap=2), "Spend a point to see how the odds move.")
        self._bought = Chips()
        self._buy = Button("Weapon, armor, skill or spell…", self._shop, "plus", "link", small=True)
        take = Button("Take the points", self._improve, "check", "primary")
        middle = row((form(*lines), 4), (column(self._changes, STRETCH), 5))
        card.add((middle, 1), self._bought, row(self._buy, STRETCH), take.wide())
        return card

    def _raise(self, name: Attribute, points: int) -> None:
        self._buys = (*(buy for buy in self._buys if buy != name), *[name] * points)
        self._refresh()

    def _put_back(self, place: int) -> None:
        self._buys = removed(self._buys, place)
        self._refresh()

    def _show(self, hero: Brigand) -> None:
        due: list[tuple[Deed | None, str]] = [
            (one, derived.deed_words(one)) for one in hero.unclaimed
        ]
        self._due.set_choices([*due, (None, "A new deed")])
        set_shown(self._due, bool(due))
        self._log.show_state(hero.deeds[::-1])
        set_shown(self._log_title, bool(hero.deeds))
        self._hp.setText(f"{hero.max_hp} → {hero.max_hp + 1} to {hero.max_hp + 8}")
        self._refresh()

    def _refresh(self, *_: object) -> None:
        hero, buys = self._handle.state, self._buys
        set_shown(self._new_deed, self._due.value is None)
        set_shown(self._later, self._due.value is None)
        try:
            after = advancing.bought(hero, buys)
        except Refused as refusal:
            after = hero
            self.say(str(refusal), "bad")
        left = advancing.points_left(hero, buys)
        words = f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}"
        self._left.say(words, "bad" if left < 0 else "ink")
        for name, (stepper, label) in self._scores.items():
            stepper.show_state(buys.count(name))
            was, now = hero.score(name), after.score(name)
            label.say(*((f"{was} → {now}", "ink") if now != was else (f"now {was}", "muted")))
        self._changes.show_state(changed_odds(hero, after))
        self._bought.show_state(
            put_back_chip(one.name, partial(self._put_back, place))
            for place, one in enumerate(buys)
            if not isinstance(one, str)
        )
        set_shown(self._buy, hero.rules.attribute_points == "creation")

    def _shop(self) -> None:
        dialog = Dialog(self, "Spend points", width=760, height=540, scroll=False)

        def take(buy: Buy) -> None:
            advancing.bought(hero, [buy])
            dialog.accept()
            self._buys += (buy,)
            self._refresh()

        hero = advancing.bought(self._handle.state, self._buys)
        catalogue = Catalogue(lambda buy: dialog.attempt(partial(take, buy)), "Buy", priced=True)
        catalogue.show_state(hero, self._context.viewer.content(GAME_ID))
        dialog.add((catalogue, 1))
        dialog.add_cancel()
        dialog.open()

    def _claim(self, command: Command) -> None:
        """For the deed that is picked, or else for the one that is typed."""
        deed = self._due.value.id if self._due.value else ""
        claim = command.given(deed=deed, kind=self._kind.value, text=self._story.text())
        self._context.send(claim, self._done)

    def _toughen(self) -> None:
        self._claim(Command.of(advancing.take_hp, self._handle))

    def _improve(self) -> None:
        gains = dict(zip(advancing.GAINS, map(self._buys.count, ATTRIBUTES), strict=True))
        goods = tuple(key_of(buy) for buy in self._buys if not isinstance(buy, str))
        self._claim(Command.of(advancing.take_points, self._handle, goods=goods).given(**gains))

    def _note(self) -> None:
        note = Command.of(advancing.record_deed, self._handle, self._kind.value, self._story.text())
        self._context.send(note, self._done)

    def _done(self) -> None:
        self._story.clear()
        self.accept()


def open_advance(context: SheetContext[Brigand], _: str) -> None:
    AdvanceDialog(context).open()
