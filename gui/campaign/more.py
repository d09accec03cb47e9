"""The link that lengthens a list, so that a large campaign loads no more than a small one."""

from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.text import set_shown

_FIRST, _FURTHER = 10, 30


class More(Button):
    """Its list shows `limit` rows. `show_list` is called when that has grown."""

    def __init__(self, show_list: Act, first: int = _FIRST) -> None:
        super().__init__("", self._lengthen, "chevrons-down", "link")
        self._show_list, self._first = show_list, first
        self.limit = first

    def _lengthen(self) -> None:
        self.limit += max(_FURTHER, self.limit)
        self._show_list()

    def reset(self) -> None:
        self.limit = self._first

    def show_state(self, total: int) -> None:
        if total > self.limit:
            self.set_label(f"Show more of the other {total - self.limit:,}")
        set_shown(self, total > self.limit)
