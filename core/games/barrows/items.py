"""What a hero can own: an entry of the gear table, and their own stack of it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bedroll.core.base.model import Count, Id, Name, new_id
from bedroll.core.base.portable import Portable
from bedroll.core.base.text import counted, signed
from bedroll.core.content.effects import Effects, Returns, describe
from bedroll.core.content.packs import PackEntry
from bedroll.core.games.barrows.content import (
    Bonus,
    Few,
    GearKind,
    Names,
    Points,
    formula,
)

Quantity = Annotated[int, Field(ge=1, le=9_999)]
Place = Literal["pack", "main", "off", "worn", "stored"]
"""`main` and `off` are hands. What is `stored`, at home or on a mule, takes no slots."""


_FOR_ATTACKS = frozenset({"ranged", "light", "stationary"})
_FOR_CARRYING = frozenset(
    {"slots", "per_slot", "small_variants", "two_handed", "armor", "heavy", "light_source"}
)
_FOR_SERVICES = frozenset({"id", "name", "text", "kind", "group", "price", "variants"})

_USUAL_FIELDS: dict[GearKind, tuple[str, ...]] = {
    "gear": ("slots", "uses"),
    "weapon": ("slots", "dice", "damage", "ranged", "two_handed", "light"),
    "armor": ("slots", "armor", "heavy"),
    "shield": ("slots", "armor"),
    "clothes": ("slots",),
    "scroll": ("dice", "damage"),
    "property": ("holds",),
    "service": ("variants",),
}

_SHELVES = {
    **dict.fromkeys(("Boats", "Carts", "Horses", "Property"), "Mounts and property"),
    "Fire oil": "Adventuring gear",
}


class Gear(PackEntry):
    names_from: ClassVar[Mapping[str, str]] = {"bought_with": "gear"}

    kind: GearKind = Field(
        default="gear", description="Property takes no slots. A service is paid for and not kept."
    )
    group: Name = Field(default="Other", title="Shop shelf")
    price: Count = Field(default=0, description="In silver.")
    slots: Few = Field(
        default=1, description="When carried. Worn armor and clothes take at most one."
    )
    per_slot: int = Field(
        default=1, ge=1, le=999, description="How many of them share those slots."
    )
    variants: Names = Field(
        default=(), title="Sold as", description="Names that the buyer picks from."
    )
    small_variants: Names = Field(
        default=(), title="Also sold as", description="Three share a slot."
    )
    dice: Few = Field(
        default=0,
        title="Damage dice",
        description="How many d6. They give an attack, unless it burns or is a scroll.",
    )
    damage: Bonus = Field(default=0, title="Damage bonus")
    ranged: bool = Field(default=False, description="Attacks with dex, not str.")
    two_handed: bool = Field(default=False, title="Two-handed")
    light: bool = Field(default=False, description="In the off hand, it gives a damage reroll.")
    stationary: bool = Field(default=False, description="Its damage bonus is lost on the move.")
    armor: Few = Field(default=0, description="Subtracted from damage while it is worn or held.")
    heavy: bool = Field(
        default=False, description="Hampers running, sneaking, swimming and leaping."
    )
    uses: int = Field(
        default=1, ge=1, le=999, description="Uses in each one, as with four torches."
    )
    returns: Returns = Field(default="never", title="Uses return")
    effects: Effects = Field(default=(), description="Bonuses, and dice that heal or harm.")
    rounds: Few = Field(
        default=0, title="Burns for", description="Rounds of damage when set alight."
    )
    holds: Points = Field(
        default=0, description="Slots that a mount carries, or that a pack adds by a house rule."
    )
    food: bool = Field(default=False, description="Can be eaten at a rest.")
    light_source: bool = Field(default=False, description="The GM's sheet lists it.")
    serves_as: Name = Field(
        default="", description="What abilities know it as, such as holy water."
    )
    bought_with: Names = Field(
        default=(), description="What a random character must also buy, to be able to use it."
    )

    @property
    def attacks(self) -> bool:
        """Whether it gives an attack roll. The damage of a scroll or a blaze needs none."""
        if self.kind == "weapon":
            return True
        return bool(self.dice or self.damage) and not self.rounds and self.kind != "scroll"

    @property
    def stays_when_empty(self) -> bool:
        """Whether it outlasts its uses, as a wand does. Food, lights and fuel are used up."""
        used_up = self.food or self.light_source or self.rounds
        return self.returns != "never" or (self.uses > 1 and not used_up)

    def idle_fields(self) -> frozenset[str]:
        if self.kind == "service":
            return frozenset(Gear.model_fields) - _FOR_SERVICES
        idle = frozenset() if self.attacks else _FOR_ATTACKS
        if self.kind == "property":
            return idle | _FOR_CARRYING | {"light"}
        held = self.attacks or self.kind == "shield" or self.light_source
        return idle if held else idle | {"two_handed"}

    def rare_fields(self) -> frozenset[str]:
        usual = {"kind", "group", "price", "effects", *_USUAL_FIELDS[self.kind]}
        usual |= {"returns"} if "uses" in usual else set()
        return frozenset(Gear.model_fields) - usual - PackEntry.model_fields.keys()

    @property
    def shelf(self) -> str:
        """Its `group`, with the shop's smallest ones put together."""
        return _SHELVES.get(self.group, self.group)

    @property
    def names(self) -> tuple[str, ...]:
        """What it can be bought as."""
        return tuple(filter(None, (*self.small_variants, *self.variants))) or (self.name,)

    def facts(self) -> str:
        damage = formula(self.dice, self.damage) if self.dice or self.damage else "no damage"
        facts = (
            self.attacks and (f"{damage} standing still" if self.stationary else damage),
            self.attacks and self.ranged and "ranged",
            self.two_handed and "two hands",
            self.rounds and f"{damage} a round for {counted(self.rounds, 'round')}",
            self.armor and f"armor {self.armor if self.kind == 'armor' else signed(self.armor)}",
            self.uses > 1 and self.returns == "never" and f"{self.uses} uses",
            self.kind == "property" and self.holds and f"carries {counted(self.holds, 'slot')}",
            describe(self.effects, self.uses, self.returns) or False,
        )
        return ", ".join(fact for fact in facts if isinstance(fact, str))


class Item(Gear, Portable):
    """A stack of one thing. Whatever is held or worn is a stack of one."""

    totals = frozenset({"quantity", "used"})
    linked = (("place", "stash"),)
    gm_fields = frozenset({"identified"})
    count_field = "quantity"

    id: Id = Field(default_factory=new_id)
    quantity: Quantity = 1
    used: Points = 0
    """Uses spent from the top one of the stack."""
    place: Place = "pack"
    stash: Id | None = None
    """Where it is `stored`, if that has a name: a mount's id, or that of a place."""
    magic: bool = Field(default=False, description="Marks it in your slots. It changes no number.")
    to_hit: Bonus = Field(
        default=0, description="Added to the attack roll. The game advises extra damage instead."
    )
    blessing: Few = Field(default=0, description="Added to a weapon's damage, or to armor.")
    spell: Name = Field(default="", description="It is not shown until the scroll is identified.")
    identified: bool = Field(default=False, description="Shows which spell the scroll holds.")
    single_use: bool = Field(default=False, description="Casting from it uses it up.")

    @property
    def secrets(self) -> frozenset[str]:
        """Fields that stay out of players' copies, as a record's do."""
        return frozenset(() if self.identified else ("spell",))

    @property
    def lacks_secret(self) -> bool:
        """Whether an import should look for the spell that the sender's copy left out."""
        return self.kind == "scroll" and not self.spell

    @property
    def kept_at(self) -> str:
        return self.stash or ""

    def packed(self) -> Self:
        return self.but(place="pack", stash=None)

    @property
    def ready(self) -> bool:
        return self.place in ("main", "off", "worn")

    @property
    def uses_left(self) -> int:
        return max(self.quantity * self.uses - self.used, 0)

    @property
    def stays_when_empty(self) -> bool:
        return super().stays_when_empty or (self.magic and self.uses > 1)
