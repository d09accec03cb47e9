"""The list of what mattered in a game session."""

from bedroll.core.campaign import sessions
from bedroll.core.campaign.camp import Camp
from bedroll.gui.sheet.log import LINE_ICONS
from bedroll.gui.widgets.lists import Item, ItemList

_MOST_LINES = 500


class Recap(ItemList[int]):
    def __init__(self) -> None:
        empty = "Loot, advances, bargains and deaths are listed here as they happen."
        super().__init__("Recap", empty=empty, row_height=40)

    def show_span(self, camp: Camp, span: sessions.Span) -> None:
        events = enumerate(sessions.recap(camp, span, _MOST_LINES))
        items = [Item(n, one.text, one.who, icon=LINE_ICONS[one.kind]) for n, one in events]
        if items != self.items:
            self.show_state(items)
