"""The dead and the retired, the gear that they leave, and who takes their place."""

from bedroll.core.campaign import treasure
from bedroll.core.campaign.view.lists import grave, graves
from bedroll.core.campaign.view.offers import replacement
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import ShowTab
from bedroll.gui.campaign.context import CampaignContext, CampaignTab, as_items
from bedroll.gui.campaign.loot import HandOverDialog
from bedroll.gui.campaign.roster import wizard_button
from bedroll.gui.theme.fonts import px
from bedroll.gui.widgets.buttons import Button, MenuEntry, menu_button
from bedroll.gui.widgets.flow import Flow
from bedroll.gui.widgets.layout import STRETCH, Card, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import ItemList
from bedroll.gui.widgets.text import Icon, Label


class GraveyardTab(CampaignTab):
    def __init__(self, context: CampaignContext) -> None:
        super().__init__(context)
        self._list: ItemList[str] = ItemList("The dead and retired", self._show_grave)
        self._icon = Icon("skull", "muted", 30)
        self._name = Label("", "title", wrap=True)
        self._who = Label("", tone="muted", wrap=True)
        self._fate = Label("", "strong", wrap=True)
        replace = Button(
            "Bring in a replacement",
            self._replace,
            "user-plus",
            "primary",
            about="A random, equipped character for the same player, a match for the party.",
        )
        make = wizard_button(context)
        more = menu_button("More for this character", self._menu, small=False)
        words = column(self._name, self._who, self._fate, gap=2)
        stone = column(
            row(self._icon, (words, 1), gap=12), row(replace, make, more, STRETCH), margins=14
        )
        self._gear: ItemList[str] = ItemList(
            "Gear left behind",
            on_open=self._pass_on,
            empty="Nothing is left.",
            row_height=28,
        )
        self._gear.setMinimumHeight(px(90))
        self._pass = Button("Pass on…", self._pass_on, "arrow-right-left", small=True)
        self._pool = Button("All to the treasure", self._to_treasure, "gem", small=True)
        left = Card("Left behind", "backpack", about="Gear of the dead, to pass on.")
        left.add(Flow(self._pass, self._pool), (self._gear, 1))
        self._grave = Scroll(column(Surface(stone), (left, 1), gap=10))
        graves = Surface(column(self._list, margins=4))
        self.setLayout(row((graves, 1), (self._grave, 2), gap=10, margins=(10, 0, 10, 10)))

    def refresh(self) -> None:
        first = self._list.items[0].key if self._list.items else None
        items = as_items(graves(self._context.reader))
        self._list.show_state(items)
        if items and (self._list.current is None or items[0].key != first):
            self._list.select(items[0].key)
        self._show_grave()

    @property
    def _id(self) -> str:
        return self._list.current or ""

    def _show_grave(self, _: object = None) -> None:
        reader = self._context.reader
        character = reader.record(self._id)
        self._grave.setVisible(character is not None)
        if character is None:
            return
        self._shown = shown = grave(reader, character)
        self._icon.name = shown.icon
        self._icon.update()
        self._name.setText(character.name)
        self._who.setText(shown.who)
        self._fate.setText(shown.fate)
        self._gear.show_state(as_items(shown.left_behind))
        for button in (self._pass, self._pool):
            button.setEnabled(bool(shown.left_behind))

    def _replace(self) -> None:
        context = self._context
        context.take(replacement(context.reader, self._id), then=context.shows(ShowTab()))

    def _pass_on(self, _: object = None) -> None:
        HandOverDialog(self._context, self._id, self._gear.current).open()

    def _to_treasure(self) -> None:
        campaign = self._context.handle.id
        self._context.send(Command.of(treasure.hand_over_all, campaign, self._id, campaign))

    def _menu(self) -> list[MenuEntry]:
        return self._context.entries(self._shown.menu)
