"""After a death, the player is one click from the table again."""

from bedroll.gui.campaign import doors
from bedroll.gui.campaign.desk import Desk
from bedroll.gui.widgets.buttons import Button, icon_button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import Surface, column, row
from bedroll.gui.widgets.text import Elided, Icon


class Loss(Surface):
    """Offers a replacement for the last of the desk's fallen."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._id, self._words = desk, "", Elided("", "strong")
        replace = Button(
            "Bring in a replacement",
            lambda: doors.replace(desk, self._id),
            "user-plus",
            "primary",
            small=True,
        )
        gear = Button("Pass on gear", lambda: doors.hand_over(desk, self._id), small=True)
        head = row(Icon("skull"), (self._words, 1), icon_button("x", "Not now", self._dismiss))
        super().__init__(column(head, Flow(replace, gear), gap=4, margins=8), "sunken", radius=8)

    def _dismiss(self) -> None:
        self._desk.fallen.waiting.pop()
        self.refresh()

    def refresh(self) -> None:
        waiting = self._desk.fallen.waiting
        if waiting:
            self._id = waiting[-1].id
            self._words.setText(f"{waiting[-1].name} has died")
        self.setVisible(bool(waiting))
