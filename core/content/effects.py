"""What an item, ability or condition does to the numbers. Each game applies it by its rules."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from bedroll.core.base.amounts import Amount, DiceTerm
from bedroll.core.base.model import Model, Name
from bedroll.core.base.tally import Part
from bedroll.core.base.text import fold, listed, signed

MAX_EFFECTS = 12

EffectKind = Literal["roll", "damage", "armor", "attribute", "heal", "harm"]
"""`heal` and `harm` are rolled when the thing is used. The others are bonuses while it counts."""
Returns = Literal["never", "rest", "day"]
"""When spent uses come back."""
OneOff = Annotated[int, Field(ge=-99, le=99)]

KIND_NAMES: dict[EffectKind, str] = {
    "roll": "Bonus to a roll",
    "damage": "Bonus to damage",
    "armor": "Bonus to armor",
    "attribute": "Bonus to an attribute",
    "heal": "Heals when used",
    "harm": "Harms when used",
}
RETURN_NAMES: dict[Returns, str] = {"never": "Never", "rest": "At each rest", "day": "Each day"}
ROLL_NAMES = {"": "any roll", "attack": "attacks", "spell": "casting"}
"""What a roll's bonus can be on, beside an attribute or a skill."""


class Effect(Model):
    kind: EffectKind = "roll"
    bonus: OneOff = Field(default=0, description="The bonus or penalty, or what the dice add to.")
    on: Name = Field(
        default="",
        description="The attribute. For a roll, also attack, spell or a skill; blank is any roll.",
    )
    when: Name = Field(
        default="", description="Such as “against undead”. It is then a chip to tick at the roll."
    )
    dice: int = Field(default=0, ge=0, le=20, description="How many dice heal or harm.")
    sides: int = Field(default=6, ge=2, le=100)

    @property
    def is_rolled(self) -> bool:
        return self.kind in ("heal", "harm")

    @property
    def amount(self) -> Amount:
        """What it heals or harms."""
        dice = (DiceTerm(count=self.dice, sides=self.sides),) if self.dice else ()
        return Amount(number=self.bonus, dice=dice)

    def __str__(self) -> str:
        """`+3 damage against undead`, `+1 to attacks`, `heals 2d6 + 1`."""
        if self.is_rolled:
            what = f"{'heals' if self.kind == 'heal' else 'deals'} {self.amount}"
        elif self.kind == "roll":
            what = f"{signed(self.bonus)} to {ROLL_NAMES.get(fold(self.on), f'{self.on} rolls')}"
        elif self.kind == "damage" and fold(self.on) == "spell":
            what = f"{signed(self.bonus)} spell damage"
        else:
            what = f"{signed(self.bonus)} {self.on if self.kind == 'attribute' else self.kind}"
        return f"{what} {self.when}".strip()


Effects = Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)]


class Sourced(NamedTuple):
    """An effect that counts now, with the name of the item, ability or condition that gives it."""

    source: str
    effect: Effect


class Circumstances(NamedTuple):
    """What the table says of one roll or blow."""

    met: tuple[str, ...] = ()
    """Each `when` that is ticked, as `fold` gives it."""
    one_off: OneOff = 0


NOTHING_SPECIAL = Circumstances()


def bonus_parts(
    effects: Iterable[Sourced],
    kind: EffectKind,
    on: Collection[str] = (),
    now: Circumstances = NOTHING_SPECIAL,
) -> list[Part]:
    """The parts that these effects add to one number. A roll or damage also gets the one-off.

    `on` holds all that the number is known by: `("dex", "attack")`.
    """
    parts = [
        Part(f"{source} {effect.when}".strip(), effect.bonus)
        for source, effect in effects
        if effect.kind == kind
        and effect.bonus
        and (fold(effect.on) in map(fold, on) if effect.on else kind != "attribute")
        and (not effect.when or fold(effect.when) in now.met)
    ]
    if now.one_off and kind in ("roll", "damage"):
        parts.append(Part("One-off", now.one_off))
    return parts


def describe(effects: Iterable[Effect], uses: int = 0, returns: Returns = "never") -> str:
    """`+1 armor, heals 2d6, 3 uses a day`. Uses that never return are left to the caller."""
    period = {"day": "a day", "rest": "between rests"}.get(returns)
    recharge = [f"{'once' if uses == 1 else f'{uses} uses'} {period}"] if period and uses else []
    return ", ".join((*map(str, effects), *recharge))


def circumstance_words(effects: Iterable[Sourced]) -> dict[str, tuple[str, str]]:
    """For each `when` among these, under its key: the words as typed, and what it brings."""
    found: dict[str, list[Sourced]] = {}
    for one in effects:
        if one.effect.when and not one.effect.is_rolled:
            found.setdefault(fold(one.effect.when), []).append(one)
    return {
        key: (some[0].effect.when, listed(f"{source}: {effect}" for source, effect in some))
        for key, some in found.items()
    }
