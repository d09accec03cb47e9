"""The one interface through which the window reaches a game's own screens."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from bedroll.core.base.games import GAMES
from bedroll.gui.theme.colors import Tone

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from bedroll.core.views.open_form import OpenForm
    from bedroll.gui.base.document import Document
    from bedroll.gui.base.page import Page
    from bedroll.gui.base.record_handle import RecordHandle
    from bedroll.gui.campaign.context import CampaignContext, FightTools
    from bedroll.gui.sheet.context import SheetContext
    from bedroll.gui.widgets.dialog import Dialog
    from bedroll.gui.wizard.dialog import WizardDialog


OwnForms = Mapping[object, Callable[["SheetContext[Any]", "OpenForm"], "Dialog"]]
"""What opens each form that is drawn by hand, by the function that makes the form."""


class GameUi(Protocol):
    """Each method loads its screens when it is first called."""

    def make_page(self, handle: "RecordHandle[Any]") -> "Page[Any]": ...

    def make_wizard(self, document: "Document", parent: "QWidget") -> "WizardDialog": ...

    def own_forms(self) -> "OwnForms": ...

    def fight_tools(self, context: "CampaignContext") -> "FightTools": ...


class GameBadge(NamedTuple):
    emblem: str
    tone: Tone


BADGES = {"beasts-and-barrows": GameBadge("swords", "moss"), "brigand": GameBadge("axe", "wine")}


def game_title(id: str) -> str:
    """A library can hold records of a game that only a newer Bedroll has."""
    return GAMES[id].title if id in GAMES else "Unknown game"


def game_ui(id: str) -> GameUi:
    found: GameUi = import_module(f"bedroll.gui.games.{GAMES[id].package}.ui").UI
    return found
