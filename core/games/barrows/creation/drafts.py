"""A hero in the making. Every step can be gone back to, and the rest still stands."""

from typing import Annotated

from pydantic import Field

from bedroll.core.base.amounts import read_number
from bedroll.core.base.dice import Dice, read_faces
from bedroll.core.base.digits import plain_digits
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Many, Model, Name, by_id, new_id, replaced, without
from bedroll.core.base.record import Change
from bedroll.core.base.text import signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions.resting import best
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    MAX_LEVEL,
    Ability,
    Attribute,
    CastingAttribute,
    Skill,
    Spell,
)
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import (
    ATTRIBUTE_NAMES,
    AbilityNote,
    BarrowsRules,
    Companion,
    Hero,
    Modifier,
    Modifiers,
    Thrown,
    Total,
)

UNNAMED = "Nameless"


class TypedModifier(Model):
    """An attribute that was given outright, with no roll behind it."""

    value: Modifier


Score = Annotated[int, Field(ge=2, le=12)] | TypedModifier


def modifier_of(score: Score) -> int:
    return score.value if isinstance(score, TypedModifier) else derived.modifier_for(score)


class Draft(Model):
    id: Id = Field(default_factory=new_id)
    rules: BarrowsRules = Field(default_factory=BarrowsRules)
    name: Name = ""
    player: Name = ""
    true_name: Name = ""
    class_name: Name = ""
    race: Name = ""
    perk: Name = ""
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    scores: tuple[Score | None, ...] = (None,) * len(ATTRIBUTES)
    """The 2d6 total or the modifier given to each attribute, in the usual order."""
    raises: tuple[Attribute, ...] = ()
    """The attribute points of levels 4, 7 and 10."""
    skills: Many[Skill] = ()
    abilities: Many[Ability] = ()
    jottings: Many[AbilityNote] = ()
    spells: Many[Spell] = ()
    casts_with: CastingAttribute = "int"
    hit_dice: Thrown = ()
    silver_dice: Annotated[tuple[Annotated[int, Field(ge=1, le=12)], ...], Field(max_length=2)] = ()
    """The two faces, or else their total alone."""
    spent: Total = 0
    items: Many[Item] = ()
    companions: Many[Companion] = ()

    @property
    def starting_silver(self) -> int:
        return 10 * sum(self.silver_dice)

    @property
    def counted_raises(self) -> tuple[Attribute, ...]:
        return self.raises[: derived.gained(self.level, "attributes")]

    def modifiers(self) -> Modifiers:
        return Modifiers(
            **{
                ATTRIBUTE_NAMES[name].lower(): (modifier_of(score) if score else 0)
                + self.counted_raises.count(name)
                for name, score in zip(ATTRIBUTES, self.scores, strict=True)
            }
        )

    def hero(self) -> Hero:
        """The hero so far. Spells and dice that later choices left unused stay in the draft."""
        shared = {name: value for name, value in self if name in Hero.model_fields}
        shared["name"] = self.name or UNNAMED
        hero = Hero(
            **shared,
            attributes=self.modifiers(),
            silver=self.starting_silver - self.spent,
        )
        cantrips, spells = derived.cantrips_allowed(hero), derived.spells_allowed(hero)
        known = (one for one in self.spells if (cantrips if one.kind == "cantrip" else spells))
        faces = self.hit_dice[: derived.hit_dice(hero).total]
        tamer = any(ability.companion for ability in self.abilities)
        hero = hero.but(
            companions=tuple(one for one in self.companions if tamer or not one.pet),
            rolled_hp=sum(best(faces, self.level)) or 1,
            spells=tuple(known),
        )
        return hero.but(hp=derived.max_hp(hero).total)

    def hit_dice_missing(self) -> int:
        return max(derived.hit_dice(self.hero()).total - len(self.hit_dice), 0)

    def shopped(self, hero: Hero) -> "Draft":
        """The draft, once an action has changed its hero's gear, companions or purse."""
        spent = self.starting_silver - hero.silver
        return self.but(items=hero.items, companions=hero.companions, spent=spent)


def previewed(hero: Hero, command: Command) -> Hero:
    """What a command that rolls no dice would make of a hero who is not in the library yet."""
    change = command.type.function(hero, **command.arguments)
    assert isinstance(change, Change) and isinstance(change.state, Hero)
    return change.state


def roll_scores(draft: Draft, dice: Dice) -> Draft:
    throws = [dice.total(2, why=f"Attribute roll {number} of 6") for number in range(1, 7)]
    return draft.but(scores=tuple(throw.total for throw in throws))


def swap_scores(draft: Draft, first: Attribute, second: Attribute) -> Draft:
    one, other = ATTRIBUTES.index(first), ATTRIBUTES.index(second)
    scores = replaced(draft.scores, one, draft.scores[other])
    return draft.but(scores=replaced(scores, other, draft.scores[one]))


def roll_hit_dice(draft: Draft, dice: Dice) -> Draft:
    """Roll the dice that a higher con or level has added or, if none is missing, all again."""
    if not draft.hit_dice_missing():
        draft = draft.but(hit_dice=())
    faces = dice.roll(draft.hit_dice_missing(), why="Hit dice")
    return draft.but(hit_dice=draft.hit_dice + faces)


def roll_silver(draft: Draft, dice: Dice) -> Draft:
    return draft.but(silver_dice=dice.total(2, why="Starting silver").parts)


def put_back(draft: Draft, id: str) -> Draft:
    """Undo the purchase of one item, or the hiring of a companion."""
    if hired := by_id(draft.companions, id):
        refund = hired.wage * (hired.days_ahead + 1)
        return draft.but(companions=without(draft.companions, id), spent=draft.spent - refund)
    items, item = kit.taken(draft.items, id, 1)
    return draft.but(items=items, spent=draft.spent - item.price)


def read_score(text: str) -> Score:
    """An attribute, typed as a total (`7`), as two dice (`3 4`) or as a modifier (`+2`, `0`)."""
    typed = plain_digits(text)
    if typed.startswith(("+", "-")) or typed == "0":
        return TypedModifier.checked(value=read_number(typed))
    if not typed.isdigit():
        return sum(read_faces(text, 2))
    total = read_number(typed)
    if not 2 <= total <= 12:
        ways = "a total from 2 to 12, two dice such as 3 4, or a modifier such as +1"
        raise Refused(f"Two dice can't add up to {total:,}. Type {ways}.")
    return total


def describe_score(score: Score) -> str:
    """`A roll of 7 gives +1`, or `A modifier of +2`."""
    modifier = signed(modifier_of(score))
    if isinstance(score, TypedModifier):
        return f"A modifier of {modifier}"
    return f"A roll of {score} gives {modifier}"


def write_score(score: Score | None) -> str:
    """What `read_score` reads back as `score`."""
    return signed(score.value) if isinstance(score, TypedModifier) else str(score or "")
