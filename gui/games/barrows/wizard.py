"""The Beasts & Barrows creation wizard."""

from typing import cast

from PySide6.QtWidgets import QWidget

from bedroll.core.games.barrows import checks, kit, load, rules
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, BarrowsPack, coins
from bedroll.core.games.barrows.creation import Draft
from bedroll.core.homebrew.shelf import content
from bedroll.core.text import signed
from bedroll.gui.document import Document
from bedroll.gui.games.barrows.steps.attributes import AttributesStep
from bedroll.gui.games.barrows.steps.choices import AbilitiesStep, SkillsStep, SpellsStep
from bedroll.gui.games.barrows.steps.fortune import FortuneStep, GearStep
from bedroll.gui.games.barrows.steps.identity import IdentityStep
from bedroll.gui.wizard.frame import Wizard
from bedroll.gui.wizard.preview import Portrayal

_STEPS = (
    IdentityStep,
    AttributesStep,
    SkillsStep,
    AbilitiesStep,
    SpellsStep,
    FortuneStep,
    GearStep,
)
_UNKNOWN = "–"


def portray(draft: Draft) -> Portrayal:
    hero = draft.hero()
    scores = zip(ATTRIBUTES, draft.scores, strict=True)
    weapons = kit.weapons(hero.items)
    lists = {
        "Skills": [skill.name for skill in hero.skills],
        "Abilities": [ability.name for ability in hero.abilities],
        "Spells": [spell.name for spell in rules.mastered(hero)],
        "Cantrips": [spell.name for spell in rules.cantrips(hero)],
        "Weapons": [f"{kit.title(one)} {rules.weapon_damage(hero, one)}" for one in weapons],
        "Gear": [kit.title(item) for item in hero.items if item not in weapons],
        "Company": [one.name for one in hero.companions],
    }
    return Portrayal(
        draft.name,
        hero.summary(),
        tuple(
            (name, signed(hero.attributes[name]) if score else _UNKNOWN) for name, score in scores
        ),
        (
            ("HP", _UNKNOWN if draft.hit_dice_missing() else str(hero.hp)),
            ("Hit dice", str(rules.hit_dice(hero).total)),
            ("Armor", str(rules.armor(hero).total)),
            ("Casts", str(rules.safe_casts(hero).total) if rules.has_magic(hero) else _UNKNOWN),
            ("Slots", f"{load.slots_used(hero)}/{load.slots(hero).total}"),
            ("Silver", coins(hero.silver) if draft.silver_dice else _UNKNOWN),
        ),
        tuple((heading, ", ".join(names)) for heading, names in lists.items()),
        (*checks.cautions(hero), *checks.departures(hero)),
    )


def make_wizard(document: Document, parent: QWidget) -> Wizard[Draft]:
    tables = cast(BarrowsPack, content(document.library, GAME_ID))
    steps = [step(tables) for step in _STEPS]
    return Wizard(document, parent, GAME_ID, Draft(), steps, portray, Draft.hero)
