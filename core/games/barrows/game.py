"""Beasts & Barrows, as the rest of Bedroll sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from bedroll.core.base.odds import RollOdds
from bedroll.core.character import HouseRules
from bedroll.core.commands.command import CommandType, commands_in
from bedroll.core.games.barrows.content import ATTRIBUTES, MAX_LEVEL
from bedroll.core.games.barrows.inventory import INVENTORY, BarrowsInventory
from bedroll.core.games.barrows.rules import derived, load, moves
from bedroll.core.games.barrows.rules.checks import problems
from bedroll.core.games.barrows.rules.derived import max_hp
from bedroll.core.games.barrows.rules.moves import sheet_moves
from bedroll.core.games.barrows.state import BarrowsRules, Hero

if TYPE_CHECKING:
    from bedroll.core.base.record import Record
    from bedroll.core.campaign.game_rules import CampaignRules
    from bedroll.core.game import Game
    from bedroll.core.games.barrows.pack import BarrowsPack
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


class BarrowsGame:
    character = Hero
    house_rules: type[HouseRules] = BarrowsRules
    max_level = MAX_LEVEL

    @property
    def pack(self) -> "type[BarrowsPack]":
        from bedroll.core.games.barrows.pack import BarrowsPack

        return BarrowsPack

    def random(
        self,
        content: "BarrowsPack",
        random: Random,
        level: int = 1,
        rules: HouseRules | None = None,
    ) -> Hero:
        from bedroll.core.games.barrows.creation.drafts import Draft
        from bedroll.core.games.barrows.creation.random_choices import Chooser

        draft = Draft.checked(level=level, rules=rules or BarrowsRules())
        return Chooser(content, random).everything(draft).hero()

    def problems(self, character: Hero) -> Sequence[str]:
        return problems(character)

    def max_hp(self, character: Hero) -> int:
        return max_hp(character).total

    def facts(self, character: Hero) -> dict[str, Any]:
        hero = character
        return {
            "attributes": {name: moves.added_to_rolls(hero, name) for name in ATTRIBUTES},
            "hp": {"current": hero.hp, "max": derived.max_hp(hero).total},
            "armor": derived.armor(hero).total,
            "skills": [skill.name for skill in hero.skills],
            "abilities": [ability.name for ability in hero.abilities],
            "spells": [spell.name for spell in derived.mastered(hero)],
            "cantrips": [spell.name for spell in derived.cantrips(hero)],
            "items": [item.name for item in hero.items],
            "class": hero.class_name,
            "race": hero.race,
            "level": hero.level,
            "hit_dice": derived.hit_dice(hero).total,
            "safe_casts": derived.safe_casts(hero).total,
            "silver": hero.silver,
            "slots": {"used": load.slots_used(hero), "max": load.slots(hero).total},
        }

    def odds(self, character: Hero) -> Sequence[RollOdds]:
        return [
            RollOdds(
                move.label,
                "move",
                {
                    "attribute": move.attribute or "",
                    "modifier": move.modifier.total,
                    "edge": move.edge,
                },
                {str(band): chance for band, chance in move.odds().items()},
            )
            for move in sheet_moves(character)
        ]

    def inventory(self) -> BarrowsInventory:
        return INVENTORY

    def read_gear(self, text: str, content: "BarrowsPack", times: int = 1) -> "Haul[Any]":
        from bedroll.core.games.barrows.typed_gear import read_gear

        return read_gear(text, content, times)

    def commands(self) -> dict[str, CommandType]:
        from bedroll.core.games.barrows.actions import (
            advancing,
            company,
            fighting,
            gear,
            health,
            magic,
            resting,
            rolls,
            talents,
            using,
        )
        from bedroll.core.games.barrows.campaign import actions, blows

        own = advancing, company, fighting, gear, health, magic, resting, rolls, talents
        return commands_in(*own, using, actions, blows)

    def view(self, character: Hero, viewer: "Viewer") -> "SheetView":
        from bedroll.core.games.barrows.view.sheet import sheet_view

        return sheet_view(character, viewer)

    def offers(self, character: Hero, viewer: "Viewer") -> "list[Offer | ShortCommand]":
        from bedroll.core.games.barrows.view.sheet import offers

        return offers(character, viewer)

    def item_form(self, record: "Record", asking: "Asking", find: "FindEditor") -> "Form":
        from bedroll.core.games.barrows.view.item_editor import any_item_form

        return any_item_form(record, asking, find)

    def wizard(self) -> "Wizard[Any]":
        from bedroll.core.games.barrows.view.wizard import WIZARD

        return WIZARD

    def describe(self, character: Hero, secrets: bool = False) -> "Sheet":
        from bedroll.core.games.barrows.printing.front import describe

        return describe(character, secrets)

    def sheet_reader(self) -> "type[SheetReader[Hero, BarrowsPack]]":
        from bedroll.core.games.barrows.creation.written import HeroReader

        return HeroReader

    def printing(self) -> "Printing":
        from bedroll.core.games.barrows.printing import back, blank, design, front, party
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
        from bedroll.core.games.barrows.campaign.game_rules import CAMPAIGN_RULES

        return CAMPAIGN_RULES

    def campaign_records(self) -> "Mapping[str, type[Record]]":
        from bedroll.core.games.barrows.campaign.state import KINDS

        return KINDS


GAME: "Game[Hero, BarrowsPack]" = BarrowsGame()
