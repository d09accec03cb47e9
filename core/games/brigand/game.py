"""Brigand, as the rest of Bedroll sees it."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from bedroll.core.base.errors import Refused
from bedroll.core.character import HouseRules
from bedroll.core.commands.command import CommandType, commands_in
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.inventory import INVENTORY, BrigandInventory
from bedroll.core.games.brigand.rules import bonuses, derived, sheet_rolls
from bedroll.core.games.brigand.state import Brigand, BrigandRules

if TYPE_CHECKING:
    from bedroll.core.base.odds import RollOdds
    from bedroll.core.base.record import Record
    from bedroll.core.campaign.game_rules import CampaignRules
    from bedroll.core.game import Game
    from bedroll.core.games.brigand.pack import BrigandPack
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


class BrigandGame:
    character = Brigand
    house_rules: type[HouseRules] = BrigandRules
    max_level = 50

    @property
    def pack(self) -> "type[BrigandPack]":
        from bedroll.core.games.brigand.pack import BrigandPack

        return BrigandPack

    def random(
        self,
        content: "BrigandPack",
        random: Random,
        level: int = 1,
        rules: HouseRules | None = None,
    ) -> Brigand:
        from bedroll.core.games.brigand.creation.random_choices import random_character

        if not 1 <= level <= self.max_level:
            raise Refused(f"A new Brigand character's level runs from 1 to {self.max_level}.")
        house = rules if isinstance(rules, BrigandRules) else BrigandRules()
        return random_character(content, random, level, house)

    def problems(self, character: Brigand) -> Sequence[str]:
        return derived.problems(character)

    def max_hp(self, character: Brigand) -> int:
        return character.max_hp

    def facts(self, character: Brigand) -> dict[str, Any]:
        return {
            "attributes": {name: bonuses.score(character, name) for name in ATTRIBUTES},
            "hp": {"current": character.hp, "max": character.max_hp},
            "armor": derived.armor(character).total,
            "skills": [skill.name for skill in character.skills],
            "spells": [spell.name for spell in character.spells],
            "items": [item.name for item in character.items],
            "open_items": character.open_items,
            "coins": character.coins,
            "advances": character.advances,
            "conditions": [condition.name for condition in character.conditions],
        }

    def odds(self, character: Brigand) -> Sequence["RollOdds"]:
        return sheet_rolls.every_odds(character)

    def inventory(self) -> BrigandInventory:
        return INVENTORY

    def read_gear(self, text: str, content: "BrigandPack", times: int = 1) -> "Haul[Any]":
        from bedroll.core.games.brigand.typed_gear import read_gear

        return read_gear(text, content, times)

    def commands(self) -> dict[str, CommandType]:
        from bedroll.core.games.brigand import tray_commands
        from bedroll.core.games.brigand.actions import (
            advancing,
            editing,
            gear,
            health,
            rolls,
            using,
        )
        from bedroll.core.games.brigand.campaign import actions, foe_turns, hits

        own = advancing, editing, gear, health, rolls, using, tray_commands
        return commands_in(*own, actions, foe_turns, hits)

    def view(self, character: Brigand, viewer: "Viewer") -> "SheetView":
        from bedroll.core.games.brigand.view.sheet import sheet_view

        return sheet_view(character, viewer)

    def offers(self, character: Brigand, viewer: "Viewer") -> "Iterable[Offer | ShortCommand]":
        from bedroll.core.games.brigand.view.sheet import all_offers

        return all_offers(character, viewer)

    def item_form(self, record: "Record", asking: "Asking", find: "FindEditor") -> "Form":
        from bedroll.core.games.brigand.view.editing import any_item_form

        return any_item_form(record, asking, find)

    def wizard(self) -> "Wizard[Any]":
        from bedroll.core.games.brigand.view.wizard import WIZARD

        return WIZARD

    def describe(self, character: Brigand, secrets: bool = False) -> "Sheet":
        from bedroll.core.games.brigand.printing.front import describe

        return describe(character, secrets)

    def sheet_reader(self) -> "type[SheetReader[Brigand, BrigandPack]]":
        from bedroll.core.games.brigand.creation.written import BrigandReader

        return BrigandReader

    def printing(self) -> "Printing":
        from bedroll.core.games.brigand.printing import back, blank, design, front, party
        from bedroll.core.pdf.documents.design import Printing

        return Printing(
            design=design.DESIGN,
            fillable=front.fillable_front,
            blank=blank.blank,
            back=back.reference,
            cards=front.cards,
            overview=party.overview,
        )

    def campaign(self) -> "CampaignRules":
        from bedroll.core.games.brigand.campaign.game_rules import campaign_rules
        from bedroll.core.games.brigand.view.advance import advance_form

        return campaign_rules(advance_form)

    def campaign_records(self) -> "Mapping[str, type[Record]]":
        from bedroll.core.games.brigand.campaign.state import KINDS

        return KINDS


GAME: "Game[Brigand, BrigandPack]" = BrigandGame()
