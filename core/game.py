"""The one interface through which the rest of Bedroll reaches a game."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from bedroll.core.character import C, HouseRules
from bedroll.core.content.packs import P

if TYPE_CHECKING:
    from bedroll.core.base.odds import RollOdds
    from bedroll.core.base.record import Record
    from bedroll.core.campaign.game_rules import CampaignRules
    from bedroll.core.commands.command import CommandType
    from bedroll.core.inventory.inventory import Inventory
    from bedroll.core.pdf.documents.design import Printing
    from bedroll.core.reading.lists import Haul
    from bedroll.core.sheet import Sheet
    from bedroll.core.views.answers import Asking
    from bedroll.core.views.forms import Form
    from bedroll.core.views.model_forms import FindEditor
    from bedroll.core.views.offers import Offer, ShortCommand
    from bedroll.core.views.parts import SheetView
    from bedroll.core.views.viewer import Viewer
    from bedroll.core.views.wizard import Wizard
    from bedroll.core.written.reader import SheetReader


class Game(Protocol[C, P]):
    """Each method loads its part of the game when it is first called."""

    character: type[C]
    house_rules: type[HouseRules]
    max_level: int

    @property
    def pack(self) -> type[P]: ...

    def random(
        self, content: P, random: Random, level: int = 1, rules: HouseRules | None = None
    ) -> C:
        """A legal, named, sensibly equipped character. The same seed differs only in its ids."""

    def problems(self, character: C) -> Sequence[str]:
        """Where the character departs from the book. None of it stops play."""

    def max_hp(self, character: C) -> int:
        """Where healing stops."""

    def facts(self, character: C) -> dict[str, Any]:
        """The game's own keys of `bedroll show --json`."""

    def odds(self, character: C) -> Sequence["RollOdds"]:
        """The exact odds of every roll on the sheet."""

    def inventory(self) -> "Inventory[C, Any]": ...

    def read_gear(self, text: str, content: P, times: int = 1) -> "Haul[Any]":
        """The things and the money that typed words list, each thing so many times over."""

    def commands(self) -> "dict[str, CommandType]":
        """The game's own commands, by name."""

    def view(self, character: C, viewer: "Viewer") -> "SheetView":
        """The sheet in play."""

    def offers(self, character: C, viewer: "Viewer") -> "Iterable[Offer | ShortCommand]":
        """All that Ctrl+K and `bedroll do` can do with the character."""

    def item_form(self, record: "Record", asking: "Asking", find: "FindEditor") -> "Form":
        """Edits an item that no character holds. `find` gives it, and the way to store it."""

    def wizard(self) -> "Wizard[Any]":
        """The steps that make a character."""

    def describe(self, character: C, secrets: bool = False) -> "Sheet":
        """The sheet on paper and as text."""

    def sheet_reader(self) -> "type[SheetReader[C, P]]":
        """Reads what someone has written on a sheet."""

    def printing(self) -> "Printing": ...

    def campaign(self) -> "CampaignRules": ...

    def campaign_records(self) -> "Mapping[str, type[Record]]":
        """The model of each kind of campaign record that the game has its own of."""
