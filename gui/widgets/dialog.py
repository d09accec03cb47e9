"""The one kind of dialog: a title, a body that scrolls, a line for messages and some buttons."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from bedroll.core.base.errors import Refused
from bedroll.gui.theme.colors import Tone
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.announce import announce
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.field import handle_undo_keys
from bedroll.gui.widgets.focus import TabsInReadingOrder
from bedroll.gui.widgets.layout import (
    STRETCH,
    Piece,
    Scroll,
    Surface,
    add,
    column,
    row,
    settle_before_paint,
    settle_layouts,
)
from bedroll.gui.widgets.record_area import RecordArea, area_around
from bedroll.gui.widgets.text import Callout, Elided, Label
from bedroll.gui.widgets.unsent import KeptTyping, Texts, drafts_in, submit_typing, texts_of

_TITLE_BAR = 40
_TALLEST = 720


class Dialog(TabsInReadingOrder, QDialog):
    """Fill it with `add` and `add_button`, then `open` it. It never blocks, and deletes itself.

    It is as tall as its content unless `height` is given, and never larger than the screen.
    A body with a list or a scrolling part of its own wants `scroll=False`.

    Closing it drops no typing: see `add_cancel` for a form, and `submit_on_close` otherwise.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        intro: str = "",
        *,
        width: int = 460,
        height: int = 0,
        scroll: bool = True,
    ) -> None:
        super().__init__(parent.window() if parent else None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.area: RecordArea | None = (
            parent.area if isinstance(parent, Dialog) else area_around(parent)
        )
        """Where the record that it is about is shown, if it is about one."""
        self._is_form = False
        self._first_texts: Texts = {}
        self._history: tuple[Act, Act] | None = None
        self._wanted = QSize(px(width), px(height))
        self.title = Elided(title, "subtitle")
        self.intro = Label("", tone="muted", wrap=True)
        self.body = column(gap=10, margins=(18, 4, 18, 12))
        self.footer = row(STRETCH, margins=(18, 9, 18, 9))
        self._tools = row((self.title, 1))
        self._head = column(self._tools, self.intro, gap=0, margins=(18, 12, 18, 6))
        inside: Scroll | QLayout = self.body
        if scroll:
            inside = Scroll(self.body)
            inside.setMinimumHeight(px(30))  # Qt's own least would squeeze a long intro
        self._buttons = Surface(self.footer, "card", None, radius=0)
        self._message_line = self._place_message()
        self._over_buttons = column(margins=(18, 0, 18, 0))
        self._middle = column(
            self._head, (inside, 1), self._over_buttons, self._message_line, self._buttons, gap=0
        )
        self.frame = row((self._middle, 1), gap=0)
        self.setLayout(self.frame)
        self.intro.say(intro)

    def _place_message(self) -> QLayout:
        """Make the line for messages, and give what stands between the body and the footer."""
        self.message = Callout()
        return column(self.message, margins=(18, 0, 18, 6))

    def add(self, *pieces: Piece) -> None:
        add(self.body, *pieces)

    def add_over_buttons(self, widget: QWidget) -> None:
        """For what must stay in view however the body scrolls."""
        self._over_buttons.addWidget(widget)

    def add_tools(self, *pieces: Piece) -> None:
        """Put controls at the right of the title."""
        add(self._tools, *pieces)

    def add_button(self, text: str, act: Act | None = None, *, primary: bool = False) -> Button:
        """A button at the right of the footer. Without `act` it closes the dialog."""
        button = Button(
            text, lambda: self.attempt(act or self.reject), kind="primary" if primary else "plain"
        )
        self.footer.addWidget(button)
        return button

    def replace_footer(self, question: QWidget) -> None:
        """Show something that must be answered in place of the buttons, until `restore_footer`."""
        self._buttons.hide()
        self._middle.addWidget(question)
        question.show()
        if not self._wanted.height():
            more = QSize(0, question.minimumHeight() - self._buttons.height())
            self.resize(self.size().expandedTo(self._needed_size() + more))

    def restore_footer(self) -> None:
        self._buttons.show()

    def add_cancel(self) -> Button:
        """For a form, which saves nothing until its button is pressed.

        Only Cancel drops what was typed. After Esc it is there when the form is next opened.
        """
        self._is_form = True
        return self.add_button("Cancel", self._cancel)

    def _cancel(self) -> None:
        self._is_form = False
        self.dismiss()

    def attempt(self, act: Act) -> None:
        """Run `act`, and show here why it was refused if it was."""
        save_typing()
        self.message.say("")
        try:
            act()
        except Refused as refusal:
            self.say(str(refusal), "bad")

    def say(self, text: str, tone: Tone = "warn") -> None:
        self._show_message(text, tone)
        announce(self, text, urgent=tone == "bad")

    def _show_message(self, text: str, tone: Tone) -> None:
        """The dialog grows for the message, which would otherwise cover the field it is about."""
        self.message.say(text, tone)
        if text:
            self.grow()

    def grow(self) -> None:
        """Make room for what has been added, unless the height was given."""
        if self.isVisible() and not self._wanted.height():
            self.resize(self.size().expandedTo(self._needed_size()))

    def hear(self, text: str, tone: Tone) -> None:
        """Repeat a message of the window's bar, if it matters."""
        self._show_message("" if tone == "muted" else text, tone)

    def on_history_keys(self, undo: Act, redo: Act) -> None:
        """A dialog shuts out the window's shortcuts, so one that edits needs these of its own."""
        self._history = undo, redo

    def open(self) -> None:
        self.fit()
        super().open()
        self.activateWindow()
        self.focus_first()
        if self.area:
            self.area.add_dialog(self)
        if self._is_form:
            self._first_texts = texts_of(self)
        if KeptTyping.of(self).restore(self._form_key(), self):
            self.say("What you typed before is still here.", "accent")

    def _form_key(self) -> tuple[str, str]:
        return self.area.record_id if self.area else "", self.windowTitle()

    def fit(self) -> None:
        """Take the size that the content needs now."""
        self.resize(self._needed_size())

    def _needed_size(self) -> QSize:
        if self.isVisible():
            settle_layouts()
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        width = min(max(self._wanted.width(), self.body.minimumSize().width() + 12), room.width())
        parts = (self._head, self.body, self._over_buttons, self._message_line, self.footer)
        height = self._wanted.height() or px(10) + sum(_height(part, width) for part in parts)
        return QSize(width, min(height, max(self._wanted.height(), px(_TALLEST)), room.height()))

    def event(self, event: QEvent) -> bool:
        settle_before_paint(event)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._history:
            handle_undo_keys(event, *self._history)
        if event.key() == Qt.Key.Key_Escape and (drafts := drafts_in(self)):
            KeptTyping.of(self).keep_drafts(self._form_key(), drafts)
            self.dismiss()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        """Done, Close, Esc and the title bar. It stays open once to show why typing was refused."""
        save_typing()
        if submit_typing(self):
            self.dismiss()

    def dismiss(self) -> None:
        """Close without pressing any button, as when the dialog's record has gone."""
        if self._is_form:
            KeptTyping.of(self).keep(self._form_key(), self, self._first_texts)
        super().reject()

    def done(self, result: int) -> None:
        save_typing()
        super().done(result)
        if parent := self.parentWidget():
            parent.activateWindow()


class StayOpenDialog(Dialog):
    """Stays open for the next thing, as a shop does, and tells what was done.

    Its messages stand in the footer, so that no button moves from under the pointer.
    """

    def _place_message(self) -> QLayout:
        self.message = Callout(role="small")
        self.footer.setContentsMargins(px(18), px(3), px(18), px(3))
        self.footer.addStrut(px(44))  # two lines
        self.footer.insertWidget(0, self.message, 999, Qt.AlignmentFlag.AlignVCenter)
        return column()

    def hear(self, text: str, tone: Tone) -> None:
        self._show_message(text, "accent" if tone == "muted" else tone)


def _height(part: QLayout, width: int) -> int:
    return part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height()
