"""Brigand's tables. The rules act on these typed fields, never on an entry's id or name."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from bedroll.core.base.model import Model, Name
from bedroll.core.base.text import counted, join_with_dots
from bedroll.core.content.effects import Effects, Returns, describe
from bedroll.core.content.packs import Editable, PackEntry, builtin_table

GAME_ID = "brigand"
MAX_TARGET = 40
MAX_SPECIALS = 12

Attribute = Literal["str", "dex", "con", "spirit"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
ATTRIBUTE_NAMES: dict[Attribute, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "spirit": "Spirit",
}
Slot = Literal["shield", "helmet", "under", "body"]
Lasts = Literal["turn", "fight", "cleared"]
Stat = Annotated[int, Field(ge=0, le=9_999)]
Cost = Annotated[int, Field(ge=0, le=99, description="In creation points.")]

Fumbles = Literal["any_six", "two_sixes", "never"]
Exploding = Literal["by_face", "by_set"]
SpecialsRule = Literal["unless_fumbled", "on_a_hit", "always"]
SpellFumbles = Literal["fumble_wins", "cast_wins", "both"]
SetKind = Literal["pair", "triple", "quad", "run2", "run3"]

BLAST = "blast"
"""The ladder of the combos that spread a spell's damage over an area."""

BREAKING = ("break_lowest", "break_chosen")
IGNORING = ("ignore_lowest", "ignore_shields", "ignore_all")
"""The effects that get past armor."""

_OUR_RULINGS = {
    "guard": "Bedroll’s ruling: it lasts that long, and adds nothing to a shield.",
    "explode": "Bedroll’s ruling: once an attack, before the verdict, so it needs no hit.",
    "ignore_shields": "Bedroll’s ruling: nor can it be broken to stop the hit.",
    "sweep": "Bedroll’s ruling: three 1s kill only the target, and the rest take double.",
}

Counts = Sequence[int]
"""How many dice show each face, from the 1s to the 6s."""


class Shape(NamedTuple):
    """A set takes `depth` dice of each of `width` faces in a row."""

    name: str
    width: int
    depth: int

    @property
    def size(self) -> int:
        return self.width * self.depth

    def opens(self, counts: Counts) -> bool:
        """Whether these counts, of faces in a row, hold the set on their first face."""
        return len(counts) >= self.width and min(counts[: self.width]) >= self.depth

    def faces(self, start: int) -> tuple[int, ...]:
        return tuple(range(start, start + self.width)) * self.depth


SHAPES: dict[SetKind, Shape] = {
    "pair": Shape("pair", 1, 2),
    "triple": Shape("triple", 1, 3),
    "quad": Shape("quad", 1, 4),
    "run2": Shape("run of 2", 2, 1),
    "run3": Shape("run of 3", 3, 1),
}


class Inflicts(Model):
    """The fields of anything that can leave a condition behind."""

    condition: Name = Field(default="", description="Left on the target: Stunned.")
    per_turn: Stat = Field(
        default=0, title="Damage a turn", description="Through any armor. A special needs a hit."
    )
    lasts: Lasts = Field(
        default="fight",
        description="A turn is the target's next. To last until cleared, a special needs a hit.",
    )


class Bought(Editable):
    """What a set of dice buys."""

    needs: SetKind = Field(title="Dice", description="The set of dice that buys it.")
    name: Name = Field(min_length=1, description="A few words, for its button.")
    text: Name = Field(default="", title="Description")
    effect: str = "story"
    amount: Stat = Field(default=0, description="The number that the effect uses.")

    @property
    def full_text(self) -> str:
        """The text, followed by any ruling of ours on its effect."""
        return self.text

    def idle_fields(self) -> frozenset[str]:
        idle = set() if getattr(self, "condition", "") else {"per_turn", "lasts", "optional"}
        if self.effect not in ("extra_attacks", "guard", "extra_bolts", "longer"):
            idle.add("amount")
        return frozenset(idle)

    def rare_fields(self) -> frozenset[str]:
        return frozenset({"condition", "ladder"})

    def point(self) -> tuple[str, str]:
        return f"{self.name} ({SHAPES[self.needs].name})", self.full_text


class Special(Inflicts, Bought):
    effect: Literal[
        "story",
        "extra_attacks",
        "explode",
        "guard",
        "kill",
        "sweep",
        "lodge",
        "ignore_lowest",
        "ignore_shields",
        "ignore_all",
        "break_lowest",
        "break_chosen",
    ] = Field(
        default="story",
        description="What Bedroll works out; story leaves it to the table. extra_attacks gives "
        "Amount more attacks, guard gives Amount armor, sweep spreads the damage to several foes "
        "and lodge leaves the weapon in the target.",
    )
    optional: bool = Field(
        default=False,
        title="Condition is optional",
        description="The attacker chooses whether the target gets it.",
    )

    @property
    def needs_hit(self) -> bool:
        """Whether it wounds or fells. A condition that outlasts the fight is a wound."""
        injures = self.per_turn > 0 or (bool(self.condition) and self.lasts == "cleared")
        return injures or self.effect in ("kill", "sweep", *IGNORING)

    @property
    def spreads(self) -> bool:
        """Whether it carries the damage to others than the target."""
        return self.effect == "sweep"

    @property
    def full_text(self) -> str:
        return " ".join(filter(None, (self.text, _OUR_RULINGS.get(self.effect))))


class Combo(Inflicts, Bought):
    effect: Literal["story", "extra_bolts", "longer", "crowd", "choose", "hold"] = Field(
        default="story",
        description="What Bedroll works out; story leaves it to the table. extra_bolts adds Amount "
        "bolts, longer multiplies the duration by Amount, crowd reaches as many people as the dice "
        "total, choose lets the caster pick the outcome and hold puts the condition on the caster.",
    )
    ladder: Name = Field(
        default="",
        description="Of the chosen combos that share this word, only the largest counts. "
        "A combo on the ladder blast spreads the damage to several targets.",
    )

    @property
    def spreads(self) -> bool:
        return self.ladder == BLAST


def set_and_name(bought: Bought) -> str:
    """`pair: second attack`."""
    return f"{SHAPES[bought.needs].name}: {bought.name[0].lower()}{bought.name[1:]}"


class Powers(Model):
    """The fields of anything that can change the numbers, or be used."""

    effects: Effects = ()
    uses: int = Field(default=0, ge=0, le=999, description="Such as a wand's charges.")
    returns: Returns = Field(default="never", title="Uses come back")

    def power_words(self) -> str:
        """`+1 armor, heals 2d6, 3 uses a day`."""
        return describe(self.effects, self.uses, self.returns)

    def idle_fields(self) -> frozenset[str]:
        return frozenset(() if self.uses else ("returns",))


class Weapon(Powers, PackEntry):
    cost: Cost = 1
    attributes: tuple[Attribute, ...] = Field(
        default=("str",), min_length=1, max_length=4, description="The wielder picks."
    )
    dice: int = Field(
        default=0, ge=0, le=50, title="Bonus dice", description="Added to the attribute."
    )
    damage: Stat = 0
    two_handed: bool = Field(default=False, title="Two-handed")
    ranged: bool = False
    throw: bool = Field(
        default=False, title="Can be thrown", description="With dex, and the same dice."
    )
    reserve: bool = Field(
        default=False, title="Can reserve", description="Holds an attack for a charge."
    )
    reload: bool = Field(
        default=False, title="Needs reloading", description="A turn after each shot."
    )
    adds_attributes: bool = Field(
        default=False,
        title="Adds its attributes",
        description="Rolls them all together, as Hands do.",
    )
    damage_per_die: Stat = Field(
        default=0, title="Damage per die", description="More damage for each die in the pool."
    )
    specials: tuple[Special, ...] = Field(default=(), max_length=MAX_SPECIALS)

    def rare_fields(self) -> frozenset[str]:
        return frozenset({"reserve", "reload", "adds_attributes", "damage_per_die", "uses"})

    def traits(self) -> tuple[str, ...]:
        words = {
            "two hands": self.two_handed,
            "ranged": self.ranged,
            "can be thrown": self.throw,
            "can reserve an attack": self.reserve,
            "a turn to reload": self.reload,
        }
        return tuple(word for word, has in words.items() if has)

    def formula(self) -> str:
        """`str + 3d6 · damage 4`."""
        pool = (" + " if self.adds_attributes else " or ").join(self.attributes)
        damage = [str(self.damage)] if self.damage or not self.damage_per_die else []
        damage += [f"{self.damage_per_die} per die"] if self.damage_per_die else []
        bonus = f" + {self.dice}d6" if self.dice else ""
        return join_with_dots(f"{pool}{bonus}", f"damage {' + '.join(damage)}")

    def facts(self) -> str:
        return join_with_dots(
            self.formula(), *self.traits(), self.power_words(), *map(set_and_name, self.specials)
        )

    def points(self) -> tuple[tuple[str, str], ...]:
        return tuple(special.point() for special in self.specials)


class Armor(Powers, PackEntry):
    cost: Cost = 1
    armor: Stat = Field(default=1, description="Taken off the damage of each hit.")
    slot: Slot = Field(
        default="body",
        title="Worn as",
        description="One of each counts. A shield can be broken to take 0.",
    )

    def facts(self) -> str:
        worn = {"shield": "one arm", "helmet": "head", "under": "goes under a suit", "body": "suit"}
        return join_with_dots(f"armor {self.armor}", worn[self.slot], self.power_words())


class Skill(PackEntry):
    cost: Cost = 1
    attribute: Attribute = Field(default="dex", title="Usual attribute")
    heals: bool = Field(default=False, description="A success offers to restore HP.")
    effects: Effects = ()

    def facts(self) -> str:
        return join_with_dots(f"usually {self.attribute}", describe(self.effects))


class Spell(Inflicts, PackEntry):
    cost: Cost = 1
    target: int = Field(default=6, ge=1, le=MAX_TARGET, description="What the dice must add up to.")
    damage: Stat = Field(default=0, description="Of each bolt.")
    area: bool = Field(
        default=False, title="Covers an area", description="Its damage reaches several targets."
    )
    minutes: Stat = Field(
        default=0,
        title="Minutes per spirit",
        description="For a spell that lasts longer with more spirit.",
    )
    outcomes: tuple[Name, ...] = Field(
        default=(), max_length=20, description="A die picks one at each casting."
    )
    combos: tuple[Combo, ...] = Field(default=(), max_length=MAX_SPECIALS)

    def idle_fields(self) -> frozenset[str]:
        return frozenset(() if self.condition else ("per_turn", "lasts"))

    def facts(self) -> str:
        numbers = [f"target {self.target}"]
        numbers += [f"damage {self.damage}"] if self.damage else []
        numbers += ["an area"] if self.area else []
        numbers += [self.outcome_words()] if self.outcomes else []
        numbers += [f"{counted(self.minutes, 'minute')} per spirit"] if self.minutes else []
        return join_with_dots(*numbers, *map(set_and_name, self.combos))

    def outcome_words(self) -> str:
        """`d4: 1 sight, 2 sound, 3 touch, 4 smell`, or nothing."""
        faces = ", ".join(f"{face} {one}" for face, one in enumerate(self.outcomes, 1))
        return f"d{len(self.outcomes)}: {faces}" if faces else ""

    def points(self) -> tuple[tuple[str, str], ...]:
        return tuple(combo.point() for combo in self.combos)


Purchase = Weapon | Armor | Skill | Spell
TableName = Literal["weapons", "armor", "skills", "spells"]
TABLES: dict[TableName, type[Purchase]] = {
    "weapons": Weapon,
    "armor": Armor,
    "skills": Skill,
    "spells": Spell,
}


def key_of(entry: Purchase) -> str:
    """`weapon:sword`. An id alone is unique only within its table."""
    return f"{type(entry).__name__.lower()}:{entry.id}"


def bare_hands() -> Weapon:
    hands: Weapon = builtin_table(GAME_ID, Weapon, "weapons", "weapons_unarmed")[0]
    return hands
