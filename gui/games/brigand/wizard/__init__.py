"""The wizard that makes a Brigand."""

from PySide6.QtWidgets import QWidget

from bedroll.core.games.brigand import creation, rules
from bedroll.core.games.brigand.content import ATTRIBUTES, GAME_ID, BrigandPack
from bedroll.core.games.brigand.creation import Draft
from bedroll.core.homebrew.shelf import content
from bedroll.core.text import counted
from bedroll.gui.document import Document
from bedroll.gui.games.brigand import faces
from bedroll.gui.games.brigand.wizard.details import NameStep, PackStep
from bedroll.gui.games.brigand.wizard.points import PointsStep
from bedroll.gui.games.brigand.wizard.rolled import DiceStep
from bedroll.gui.widgets.stats import RollFace
from bedroll.gui.wizard.frame import Wizard
from bedroll.gui.wizard.preview import Portrayal


def make_wizard(document: Document, parent: QWidget) -> Wizard[Draft]:
    def pack() -> BrigandPack:
        found: BrigandPack = content(document.library, GAME_ID)
        return found

    steps = [DiceStep(), PointsStep(pack), PackStep(), NameStep()]
    return Wizard(document, parent, GAME_ID, Draft(), steps, portray, creation.build)


def portray(draft: Draft) -> Portrayal:
    hero = creation.build(draft)
    rolled = all(draft.throws)

    def lines(rolls: list[RollFace]) -> str:
        return "\n".join(f"{face.title}: {face.value}, {face.note}" for face in rolls)

    singles = [attack for attack in rules.attacks(hero) if len(attack.weapons) == 1]
    unnamed = [counted(hero.open_items, "mystery item")] if hero.open_items else []
    return Portrayal(
        draft.name,
        draft.side or "A brigand of the Gold Road",
        tuple(
            (name, str(hero.score(name)) if throw else "–")
            for name, throw in zip(ATTRIBUTES, draft.throws, strict=True)
        ),
        (
            ("HP", str(hero.max_hp) if creation.has_hp(draft) else "–"),
            ("Armor", str(rules.armor(hero).total)),
            ("Points", str(draft.points_left).replace("-", "−")),
        ),
        (
            ("Attacks", lines([faces.attack_face(hero, one) for one in singles]) * rolled),
            ("Armor", ", ".join(f"{item.name} {item.armor.armor}" for item in hero.armor)),
            ("Spells", lines([faces.spell_face(hero, spell) for spell in hero.spells])),
            ("Skills", lines([faces.skill_face(hero, skill) for skill in hero.skills])),
            ("Pack", ", ".join([*(item.name for item in hero.gear), *unnamed])),
        ),
        tuple(creation.cautions(draft)) if draft.buys or draft.name else (),
    )
