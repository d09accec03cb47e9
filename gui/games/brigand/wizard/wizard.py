"""The wizard that makes a Brigand."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.text import counted
from bedroll.core.games.brigand.content import ATTRIBUTES, GAME_ID
from bedroll.core.games.brigand.creation import drafts
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.view import rolls
from bedroll.core.views.parts import Row
from bedroll.core.views.wizard import DraftSummary
from bedroll.gui.base.document import Document
from bedroll.gui.games.brigand.wizard.details import NameStep, PackStep
from bedroll.gui.games.brigand.wizard.points import PointsStep
from bedroll.gui.games.brigand.wizard.rolled import DiceStep
from bedroll.gui.wizard.frame import Wizard


def make_wizard(document: Document, parent: QWidget) -> Wizard[Draft]:
    steps = [DiceStep, PointsStep, PackStep, NameStep]
    return Wizard(document, parent, GAME_ID, Draft(), steps, summarize, drafts.build)


def summarize(draft: Draft) -> DraftSummary:
    hero = drafts.build(draft)
    rolled = all(draft.throws)

    def lines(rows: list[Row]) -> str:
        return "\n".join(f"{row.title}: {row.value}, {row.note}" for row in rows)

    singles = [attack for attack in derived.attacks(hero) if len(attack.weapons) == 1]
    unnamed = [counted(hero.open_items, "mystery item")] if hero.open_items else []
    return DraftSummary(
        draft.name,
        draft.side or "A brigand of the Gold Road",
        tuple(
            (name, str(hero.score(name)) if throw else "–")
            for name, throw in zip(ATTRIBUTES, draft.throws, strict=True)
        ),
        (
            ("HP", str(hero.max_hp) if drafts.has_hp(draft) else "–"),
            ("Armor", str(derived.armor(hero).total)),
            ("Points", str(draft.points_left).replace("-", "−")),
        ),
        (
            ("Attacks", lines([rolls.attack_row(hero, one) for one in singles]) * rolled),
            ("Armor", ", ".join(f"{item.name} {item.armor.armor}" for item in hero.armor)),
            ("Spells", lines([rolls.spell_row(hero, spell) for spell in hero.spells])),
            ("Skills", lines([rolls.skill_row(hero, skill) for skill in hero.skills])),
            ("Pack", ", ".join([*(item.name for item in hero.gear), *unnamed])),
        ),
        tuple(drafts.cautions(draft)) if draft.buys or draft.name else (),
    )
