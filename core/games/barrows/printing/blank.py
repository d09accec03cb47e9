"""The front of a Beasts & Barrows sheet that is to be filled in by hand."""

from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.printing.front import attributes, last_breath, results, skills
from bedroll.core.games.barrows.rules import derived, load
from bedroll.core.sheet import (
    ANY_ROOM,
    BlankRows,
    Boxes,
    Entry,
    Section,
    Sheet,
    Slots,
    Stat,
    Stats,
    Text,
    notes,
)


def blank() -> Sheet:
    labels = ("Class", "Race", "Level", "Player", "Perk", "Milestone")
    facts = tuple(Stat(label, short=label == "Level") for label in labels)
    vitals = (
        Stats((Stat("HP now", live=True), Stat("Max HP"), Stat("Armor"), Stat("Hit dice"))),
        Text("roll your hit dice and keep one for each level.", "HP:"),
        last_breath("2d6 + con"),
    )
    magic = (
        Entry("Safe casts", "hit dice + con", boxes=(Boxes("", 10, key="casts"),)),
        Text(
            "2d6 + int or wis. Damage 2d6 + level. Each unsafe cast deals you d6 + level.",
            "Cast:",
        ),
    )
    gear = (Stats((Stat("Silver", live=True),)), Slots(load.BASE_SLOTS + derived.ATTRIBUTE_CAP))
    weapons = BlankRows((("Weapon", 5), ("Attack", 2), ("Damage", 3)), 3)
    company = BlankRows((("Name", 6), ("HP", 2), ("Armor", 2), ("Damage", 3), ("Wage", 2)), 4)
    sections = (
        attributes(None),
        results("dice"),
        Section("vitals", "Life and Limb", vitals),
        Section("weapons", "Weapons", (weapons,), "2d6 + attribute, hit on 7+"),
        skills(None),
        Section("abilities", "Abilities", room=(3, 6)),
        Section("magic", "Magic", magic, "level + 2 spells", (3, ANY_ROOM)),
        Section("gear", "Gear", gear, "12 + con slots"),
        Section("company", "Hirelings and Pets", (company,)),
        Section("bargains", "Debts to Death", room=(1, ANY_ROOM)),
        *notes(None),
    )
    return Sheet(GAME_ID, "", facts, sections)
