"""Finding dice and stat blocks in running text."""

import pytest

from bedroll.core.reading.dice import find_dice
from bedroll.core.reading.stat_block_search import find_stat_blocks, is_stat_block

ADVENTURE = """# The Drowned Mill

The wheel still turns. Drinking from the race heals 2 HP, and costs 1 STR.

## 1. Loft
### Flour Wraith

6 HP, 1 Armor, 8 STR, 14 DEX, 12 WIL, choking cloud (d6+d6)
- Regains 2 HP, if it is left alone.

Sacks line the walls.

## 2. Cellar
Under the stair, behind the barrels, sleep 3 eels (AC 7, HD 1, bite 1d4).
**Miller:** HP 9, armor 1, maul d6+1

> ## Weir Hag
> *Medium fey, neutral evil*
>
> **Armor Class** 14
>
> **Hit Points** 30 (4d8 + 12)
>
> **Challenge** 2 (450 XP)
>
> ### Actions
>
> ***Nails.*** *Melee Weapon Attack:* +4 to hit, one target. *Hit:* 7 (2d4 + 2) slashing damage.

## 3. Race
Toad\tGroup, Small
Tongue (d6 damage)\t3 HP\t0 Armor
Swallow a key
"""


def test_each_stat_block_of_a_page_is_found_with_its_name_and_lines():
    found = list(find_stat_blocks(ADVENTURE))
    assert [(one.block.name, one.line, one.end) for one in found] == [
        ("Flour Wraith", 7, 9),
        ("eels", 13, 14),
        ("Miller", 14, 15),
        ("Weir Hag", 19, 28),
        ("Toad", 31, 33),
    ]
    attacks = [one.block.strikes[0].name for one in found]
    assert attacks == ["Choking cloud", "Bite", "Maul", "Nails", "Tongue"]
    assert found[0].block.abilities == ["Regains 2 HP, if it is left alone."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4 HP, 9 STR, 12 WIL", True),
        ("Eel: HD 1, AC 7", True),
        ("6 HP, d6 cleaver.", True),
        ("It heals 2 HP.", False),
        ("4 HP", False),
        ("Plate gives AC 3.", False),
        ("Save or drop to 0 HP, 0 STR.", False),
    ],
)
def test_talk_of_hp_is_no_stat_block(text, expected):
    assert is_stat_block(text) == expected


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("2d4 wolves and D6+1 crows", ["2d4", "D6+1"]),
        ("worth 1d10 × 1,000 or (2d6+6)x5, on d%", ["1d10 × 1,000", "(2d6+6)x5", "d%"]),
        ("1d4 + 5% chance", ["1d4"]),
        ("1d6 + 2 × claw", ["1d6"]),
        ("3d6gp", ["3d6"]),
        ("Sword 2, road66, 0d6, 900d6, add6", []),
    ],
)
def test_dice_are_found_in_text(text, dice):
    assert [text[one.start : one.end] for one in find_dice(text)] == dice
