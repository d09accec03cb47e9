"""Beasts & Barrows, as the rest of Bedroll sees it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from bedroll.core.character import HouseRules
from bedroll.core.games.barrows.content import MAX_LEVEL, BarrowsPack
from bedroll.core.games.barrows.state import BarrowsRules, Hero

if TYPE_CHECKING:
    from bedroll.core.game import Game
    from bedroll.core.odds import RollOdds


class Barrows:
    character = Hero
    pack = BarrowsPack
    house_rules: type[HouseRules] = BarrowsRules
    max_level = MAX_LEVEL

    def random(
        self, content: BarrowsPack, random: Random, level: int = 1, rules: HouseRules | None = None
    ) -> Hero:
        from bedroll.core.games.barrows.creation import Draft
        from bedroll.core.games.barrows.suggestions import Chooser

        draft = Draft.checked(level=level, rules=rules or BarrowsRules())
        return Chooser(content, random).everything(draft).hero()

    def problems(self, character: Hero) -> Sequence[str]:
        from bedroll.core.games.barrows.checks import problems

        return problems(character)

    def facts(self, character: Hero) -> dict[str, Any]:
        from bedroll.core.games.barrows import load, rules

        hero = character
        return {
            "attributes": hero.attributes.by_name(),
            "hp": {"current": hero.hp, "max": rules.max_hp(hero).total},
            "armor": rules.armor(hero).total,
            "skills": [skill.name for skill in hero.skills],
            "abilities": [ability.name for ability in hero.abilities],
            "spells": [spell.name for spell in rules.mastered(hero)],
            "cantrips": [spell.name for spell in rules.cantrips(hero)],
            "items": [item.name for item in hero.items],
            "class": hero.class_name,
            "race": hero.race,
            "level": hero.level,
            "hit_dice": rules.hit_dice(hero).total,
            "safe_casts": rules.safe_casts(hero).total,
            "silver": hero.silver,
            "slots": {"used": load.slots_used(hero), "max": load.slots(hero).total},
        }

    def odds(self, character: Hero) -> Sequence["RollOdds"]:
        from bedroll.core.games.barrows.moves import sheet_moves
        from bedroll.core.odds import RollOdds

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


GAME: "Game[Hero, BarrowsPack]" = Barrows()
