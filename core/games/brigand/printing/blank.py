"""The front of a Brigand sheet that is to be filled in by hand."""

from bedroll.core.content.packs import builtin_table
from bedroll.core.games.brigand.content import GAME_ID, Skill
from bedroll.core.games.brigand.printing.front import (
    ADVANCE,
    attributes,
    dice_key,
    healing,
    initiative,
    open_items,
    rule,
)
from bedroll.core.games.brigand.state import OPEN_ITEMS, BrigandRules
from bedroll.core.sheet import (
    ANY_ROOM,
    BlankRows,
    Checklist,
    PrintedOption,
    Section,
    Sheet,
    Stat,
    Stats,
    Text,
    notes,
)


def blank() -> Sheet:
    usual = BrigandRules()
    numbers = Stats((Stat("HP now", live=True), Stat("Max HP"), Stat("Armor", protects=True)))
    weapons = BlankRows((("Weapon and specials", 7), ("Dice", 2), ("Damage", 2)), 9)
    spells = BlankRows((("Spell and combos", 7), ("Target", 2), ("Lost", 2)), 6)
    armor = BlankRows((("Piece", 7), ("Armor", 2), ("Broken", 2)), 3)
    pack = (Stats((Stat("Coins", live=True),)), Text("Pack, sleeping roll and food."))
    skills = builtin_table(GAME_ID, Skill, "skills")
    choices = tuple(PrintedOption(one.name, one.attribute, False) for one in skills)
    sections = (
        attributes(None),
        dice_key(usual),
        Section(
            "vitals", "Life", (numbers, initiative("under dex + 8"), healing(usual)), "dead at 0"
        ),
        Section(
            "weapons",
            "Weapons",
            (weapons, rule("hands", usual, "Hands:")),
            "attribute + bonus dice",
        ),
        Section("spells", "Spells", (rule("spells", usual), spells)),
        Section("armor", "Armor", (armor, rule("shields", usual, "Shield:"))),
        Section("skills", "Skills", (Checklist(choices), rule("skills", usual))),
        Section("pack", "Pack", (*pack, *open_items(OPEN_ITEMS)), room=(2, ANY_ROOM)),
        Section("conditions", "Conditions", room=(1, 2)),
        Section("deeds", "Deeds", aside=ADVANCE, room=(3, 4)),
        *notes(None),
    )
    return Sheet(GAME_ID, "", (Stat("Player"), Stat("Side of the road")), sections)
