"""What both games do alike when they make a foe of a stat block."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.text import lines
from bedroll.core.campaign.records import Foe
from bedroll.core.reading.reading import not_used

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

F = TypeVar("F", bound=Foe)

CONVERTED = "Converted by Bedroll’s own rule from:"


class Converted(NamedTuple, Generic[F]):
    foe: F
    abilities: Sequence[str] = ()
    """They are in its moves or its notes."""
    unused: Sequence[str] = ()


def hp_fields(hp: Amount) -> dict[str, Any]:
    """Of a foe that has not entered yet. Any dice are kept, for each like it to roll."""
    most = hp.span()[1]
    return {"hp": most, "max_hp": most, "hit_dice": hp if hp.dice else None}


def hp_of(block: "StatBlock", sides: int) -> Amount:
    """HP are taken as they are. Hit dice become the game's own, and less than one is half a die."""
    count, bonus = block.hit_dice or (0, 0)
    hp = block.hp or read_amount(f"{count}d{sides}{bonus:+}" if count else f"d{sides // 2}")
    return hp if hp.span()[1] > 0 else Amount(number=1)


def armor_steps(armor_class: int) -> int:
    """1 from an ascending armor class of 12, 2 from 15, and 3 from 18."""
    return min(max((armor_class - 9) // 3, 0), 3)


def notes_of(block: "StatBlock", abilities: Sequence[str], unused: Sequence[str]) -> str:
    """What the GM needs in a fight comes first."""
    source = lines(*block.stat_lines).replace("\t", " ") if block.is_foreign else ""
    rest = [one for one in unused if one not in source]
    converted = source and f"{CONVERTED} {source}"
    return lines(*abilities, converted, not_used(rest))
