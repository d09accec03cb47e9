"""The Beasts & Barrows creation wizard."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import signed
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, coins
from bedroll.core.games.barrows.creation.drafts import Draft
from bedroll.core.games.barrows.rules import checks, derived, kit, load
from bedroll.core.views.wizard import DraftSummary
from bedroll.gui.base.document import Document
from bedroll.gui.games.barrows.wizard.attributes import AttributesStep
from bedroll.gui.games.barrows.wizard.choices import AbilitiesStep, SkillsStep, SpellsStep
from bedroll.gui.games.barrows.wizard.hp_and_gear import FortuneStep, GearStep
from bedroll.gui.games.barrows.wizard.identity import IdentityStep
from bedroll.gui.wizard.frame import Wizard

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


def summarize(draft: Draft) -> DraftSummary:
    hero = draft.hero()
    scores = zip(ATTRIBUTES, draft.scores, strict=True)
    weapons = kit.weapons(hero.items)
    lists = {
        "Skills": [skill.name for skill in hero.skills],
        "Abilities": [ability.name for ability in hero.abilities],
        "Spells": [spell.name for spell in derived.mastered(hero)],
        "Cantrips": [spell.name for spell in derived.cantrips(hero)],
        "Weapons": [f"{kit.title(one)} {derived.weapon_damage(hero, one)}" for one in weapons],
        "Gear": [kit.title(item) for item in hero.items if item not in weapons],
        "Company": [one.name for one in hero.companions],
    }
    return DraftSummary(
        draft.name,
        hero.summary(),
        tuple(
            (name, signed(hero.attributes[name]) if score else _UNKNOWN) for name, score in scores
        ),
        (
            ("HP", _UNKNOWN if draft.hit_dice_missing() else str(hero.hp)),
            ("Hit dice", str(derived.hit_dice(hero).total)),
            ("Armor", str(derived.armor(hero).total)),
            ("Casts", str(derived.safe_casts(hero).total) if derived.has_magic(hero) else _UNKNOWN),
            ("Slots", f"{load.slots_used(hero)}/{load.slots(hero).total}"),
            ("Silver", coins(hero.silver) if draft.silver_dice else _UNKNOWN),
        ),
        tuple((heading, ", ".join(names)) for heading, names in lists.items()),
        (*checks.cautions(hero), *checks.departures(hero)),
    )


def make_wizard(document: Document, parent: QWidget) -> Wizard[Draft]:
    return Wizard(document, parent, GAME_ID, Draft(), _STEPS, summarize, Draft.hero)
