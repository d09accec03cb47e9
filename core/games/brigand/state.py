"""What is stored of a Brigand character: choices and rolled results. The rest is derived."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.base.model import MAX_NUMBER, Count, Id, Many, Model, Name, Prose, new_id
from bedroll.core.base.text import counted, join_with_dots, listed
from bedroll.core.character import Character, HouseRules
from bedroll.core.content.effects import Effects
from bedroll.core.games.brigand.content import (
    ATTRIBUTES,
    GAME_ID,
    Attribute,
    Exploding,
    Fumbles,
    Lasts,
    Skill,
    SpecialsRule,
    Spell,
    SpellFumbles,
    Stat,
    bare_hands,
)
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem

MAX_SCORE = 999
MAX_HP = 99_999
MAX_WAITING = 8
MAX_WOUNDS = 24
OPEN_ITEMS = 3
SIDES = ("Self-employed", "Works for the merchants")

Score = Annotated[int, Field(ge=1, le=MAX_SCORE)]
DeedKind = Literal["problem", "quest", "vengeance"]
Face = Annotated[int, Field(ge=1, le=6)]
Pool = Annotated[tuple[Face, ...], Field(min_length=1, max_length=MAX_POOL)]
Picks = Annotated[tuple[Count, ...], Field(max_length=MAX_POOL)]
ArmorStacking = Literal["sum", "best", "sum_min_one"]


class BrigandRules(HouseRules):
    attribute_order: Literal["in_order", "free"] = "in_order"
    starting_hp: Literal["d8", "eight", "d8_and_con"] = "d8"
    roll_under: Literal["under", "equal_or_under"] = "under"
    fumbles: Fumbles = "any_six"
    specials: SpecialsRule = "unless_fumbled"
    exploding: Exploding = "by_face"
    armor_stacking: ArmorStacking = "sum"
    healing: Literal["gm", "d8", "full"] = "gm"
    spell_fumbles: SpellFumbles = "fumble_wins"
    combo_ones: Literal["allowed", "barred"] = "allowed"
    lost_spells: Literal["new_day", "few_hours"] = "new_day"
    spell_armor: Literal["applies", "ignored"] = "applies"
    attribute_points: Literal["flat", "rising", "creation"] = "flat"


class Attributes(Model):
    str: Score = 1
    dex: Score = 1
    con: Score = 1
    spirit: Score = 1


class Condition(Model):
    """Known by its name, so that the same one never stacks."""

    name: Name = Field(min_length=1)
    per_turn: Stat = 0
    armor: Stat = 0
    lasts: Lasts = "fight"
    effects: Effects = ()
    ending: bool = False
    """The turn that it lasts through has begun."""
    ends_on_action: bool = False
    """Its holder's next action ends it, even where no one marks turns."""


class Rolled(Model):
    """A roll in the tray holds all that judges it, so later changes never rewrite it."""

    label: Name
    rules: BrigandRules


class D20Roll(Rolled):
    kind: Literal["test", "initiative"] = "test"
    face: int = Field(ge=1, le=20)
    score: int = Field(ge=-MAX_NUMBER, le=MAX_NUMBER)
    """The attribute, with any bonus to the roll."""


class SkillRoll(Rolled):
    kind: Literal["skill"] = "skill"
    faces: Pool
    skill: Skill
    attribute: Attribute
    bonus: int = Field(default=0, ge=0, le=MAX_POOL)


class Targeted(Rolled):
    """A roll that can be applied to foes."""

    id: Name = ""
    """Blank in a roll of format 1, which gets one when it is first applied or set aside."""
    targets: Many[Id] = ()
    """The foes that it has been applied to."""


class AttackRoll(Targeted):
    kind: Literal["attack"] = "attack"
    faces: Pool
    weapons: tuple[WeaponItem, ...] = Field(min_length=1, max_length=2)
    damage: Count
    picks: Picks = ()
    """The chosen specials, by their places among those of the weapons."""
    spent: tuple[Face, ...] = Field(default=(), max_length=4)
    """The set that exploded."""
    added: tuple[Face, ...] = Field(default=(), max_length=6)
    """The dice that it added."""
    extra: bool = False
    """An extra attack buys no specials."""
    owed: Count = 0
    """Extra attacks still to come after this one."""
    passed_on: Count = 0
    """How many of its extra attacks a later roll has taken over."""


class SpellRoll(Targeted):
    kind: Literal["spell"] = "spell"
    faces: Pool
    spell: Spell
    picks: Picks = ()
    outcome: Name = ""
    """What the spell's own die gave."""
    choice: Name = ""
    """The outcome that the caster prefers. It counts while a combo pays for the choosing."""


class HarmRoll(Targeted):
    """The damage that an item deals when it is used."""

    kind: Literal["harm"] = "harm"
    faces: tuple[Face, ...] = Field(default=(), max_length=MAX_POOL)
    """Its dice, if they were six-sided."""
    damage: Count
    sums: Prose


PoolRoll = AttackRoll | SpellRoll
TargetedRoll = AttackRoll | SpellRoll | HarmRoll
Roll = Annotated[
    D20Roll | SkillRoll | AttackRoll | SpellRoll | HarmRoll, Field(discriminator="kind")
]


Waiting = Annotated[
    tuple[Annotated[TargetedRoll, Field(discriminator="kind")], ...], Field(max_length=MAX_WAITING)
]


class Aim(Model):
    """What is chosen about a hit as it is applied to one target."""

    piece: Name = ""
    """The id of the piece to break or ignore, or that the target sheds to free a stuck weapon."""
    bolts: Annotated[Count, Field(ge=1)] | None = None
    """How many of a spell's bolts go to this target; by default, all that no other takes."""
    waive: bool = False
    """Whether to go without an optional condition, as a shove that only pushes does."""
    met: Many[Name] = ()
    """Each "when…" of the target's armor bonuses that holds for this hit, folded."""


class Hit(Model):
    """What comes at one target, before its armor is counted."""

    roll: Name = ""
    """The id of the roll that it came from, if any did."""
    damage: Count = 0
    double: bool = False
    times: Annotated[Count, Field(ge=1)] = 1
    """Armor comes off each of a spell's bolts."""
    kills: bool = False
    ongoing: bool = False
    """It is a condition's damage, which no shield stops."""
    effects: Many[Name] = ()
    """Those of its specials that break or ignore armor."""
    ignored: Many[Name] = ()
    """The ids of further pieces that it gets past."""
    conditions: Many[Condition] = ()
    stuck: Condition | None = None
    """What a weapon stuck in the target's armor does, unless that piece is shed."""
    waived: Many[Prose] = ()
    """What the attacker went without, in words."""
    aim: Aim = Field(default_factory=Aim)
    blocked: bool = False
    """The target gives up a shield to stop it."""
    stacking: ArmorStacking = "sum"


class Wound(Model):
    """A hit that has landed, with what it changed, so that it can be worked out again."""

    hit: Hit
    guards: Many[Condition] = ()
    """The conditions that gave armor at the time."""
    lost: Count = 0
    hp_left: Count = 0
    broken: Many[Id] = ()
    gave: Many[Name] = ()
    """The names of the conditions that it added."""
    shielded: bool = False
    """Whether the target had a shield that could have stopped it."""
    accepted: bool = False
    """The target has acted or been healed since, so it is too late for that shield."""

    @property
    def id(self) -> str:
        """What a merge knows it by."""
        return self.hit.roll


Wounds = Annotated[tuple[Wound, ...], Field(max_length=MAX_WOUNDS)]


class Stash(Model):
    """Coins that are kept somewhere. Its id is the place's folded name."""

    totals = frozenset({"coins"})
    money_field = "coins"

    id: Id
    name: Name = Field(min_length=1)
    coins: Count = 0


class Deed(Model):
    id: Id = Field(default_factory=new_id)
    kind: DeedKind = "quest"
    text: Name = ""
    reward: Name = ""
    """What its advance gave. Blank until the advance is claimed."""


def _own_hands() -> WeaponItem:
    hands = bare_hands()
    return WeaponItem(id="hands", name=hands.name, weapon=hands)


class Brigand(Character):
    typed_over: ClassVar[frozenset[str]] = Character.typed_over | {
        "side",
        "open_items",
        "banked_points",
    }
    totals = frozenset({"hp", "max_hp", "coins", "open_items", "banked_points"})
    transient = frozenset({"tray", "waiting", "wounds", "acted", "began_turn"})
    money_field = "coins"
    awards_field = "deeds"

    game: Id = GAME_ID
    rules: BrigandRules = Field(default_factory=BrigandRules)
    side: Name = ""
    attributes: Attributes = Field(default_factory=Attributes)
    hp: int = Field(default=1, ge=0, le=MAX_HP)
    max_hp: int = Field(default=1, ge=1, le=MAX_HP)
    hands: WeaponItem = Field(default_factory=_own_hands)
    items: Many[Item] = ()
    main_hand: Id | None = None
    off_hand: Id | None = None
    """The weapons chosen for dual wielding. Where one is unset, the hardest hitter stands in."""
    open_items: int = Field(default=OPEN_ITEMS, ge=0, le=20)
    """Useful things in the pack that have not been named yet."""
    coins: Count = 0
    stashes: Many[Stash] = ()
    skills: Many[Skill] = ()
    spells: Many[Spell] = ()
    lost_spells: Many[Id] = ()
    conditions: Many[Condition] = ()
    deeds: Many[Deed] = ()
    banked_points: Count = 0
    tray: Roll | None = None
    waiting: Waiting = ()
    """Earlier rolls that have not been applied to a foe yet, oldest first."""
    wounds: Wounds = ()
    acted: bool = False
    """Whether they have taken an action since their turn began."""
    began_turn: bool = False
    """Whether they began this turn on their own sheet, so that the GM does not begin it again."""

    def score(self, attribute: Attribute) -> int:
        """Without any bonus."""
        value: int = getattr(self.attributes, attribute)
        return value

    @property
    def carried(self) -> tuple[Item, ...]:
        return tuple(item for item in self.items if not item.place)

    @property
    def places(self) -> list[str]:
        names = (*(item.place for item in self.items), *(stash.name for stash in self.stashes))
        return [*filter(None, dict.fromkeys(names))]

    def kept_at(self, place: str) -> tuple[list[Item], int]:
        """The items and the coins."""
        coins = sum(stash.coins for stash in self.stashes if stash.name == place)
        return [item for item in self.items if item.place == place], coins

    @property
    def weapons(self) -> tuple[WeaponItem, ...]:
        return tuple(item for item in self.carried if isinstance(item, WeaponItem))

    @property
    def armor(self) -> tuple[ArmorItem, ...]:
        return tuple(item for item in self.carried if isinstance(item, ArmorItem))

    @property
    def gear(self) -> tuple[Gear, ...]:
        return tuple(item for item in self.carried if isinstance(item, Gear))

    @property
    def lost(self) -> tuple[Spell, ...]:
        """The spells that must be memorized again."""
        return tuple(spell for spell in self.spells if spell.id in self.lost_spells)

    @property
    def advances(self) -> int:
        return sum(1 for deed in self.deeds if deed.reward)

    @property
    def unclaimed(self) -> tuple[Deed, ...]:
        return tuple(deed for deed in self.deeds if not deed.reward)

    def rolls(self) -> Mapping[Hashable, Model]:
        pools = (one for one in (self.tray, *self.waiting) if one and not isinstance(one, D20Roll))
        found: dict[Hashable, Model] = {
            (isinstance(roll, Targeted) and roll.id) or (roll.label, roll.faces): roll
            for roll in pools
        }
        # A hit that a shield has since stopped has no HP left to give back.
        return found | {wound.hit.but(blocked=False): wound.hit for wound in self.wounds}

    def awards(self) -> Mapping[str, bool]:
        return {deed.id: bool(deed.reward) for deed in self.deeds}

    def with_awards(self, earned: int, taken: int, copies: Sequence[Self]) -> Self:
        known = [deed for copy in (*copies, self) for deed in copy.deeds]
        own = {deed.id: deed for deed in self.deeds}
        deeds: dict[str, Deed] = {}
        for deed in (*self.deeds, *known) if self.advances <= taken else known:
            if deed.reward and len(deeds) < taken:
                deeds.setdefault(deed.id, deed)
        for deed in known:
            if len(deeds) < earned:
                deeds.setdefault(deed.id, own.get(deed.id, deed).but(reward=""))
        in_order = [deeds.pop(id) for id in own if id in deeds]
        return self.but(deeds=(*in_order, *deeds.values()))

    def with_rewards_of(self, earlier: Self) -> Self:
        deeds = {deed.id: deed.but(reward="") for deed in self.deeds}
        deeds |= {deed.id: deed for deed in earlier.deeds if deed.reward}
        unrewarded = self.but(
            hp=min(max(self.hp - self.max_hp + earlier.max_hp, min(self.hp, 1)), MAX_HP),
            max_hp=earlier.max_hp,
            attributes=earlier.attributes,
            banked_points=earlier.banked_points,
            deeds=tuple(deeds.values()),
        )
        if self.rules.attribute_points == "creation":  # Then points buy skills and spells too.
            return unrewarded.but(skills=earlier.skills, spells=earlier.spells)
        return unrewarded

    def rewards_clash(self, other: Self, earlier: Self) -> bool:
        """They are for one deed, or both raise one attribute from what it was."""
        claimed, others = earlier.awards(), other.awards()
        return any(
            deed.reward and others.get(deed.id) and not claimed.get(deed.id) for deed in self.deeds
        ) or any(self.score(one) != earlier.score(one) != other.score(one) for one in ATTRIBUTES)

    def summary(self) -> str:
        if self.remembered_as:
            return self.remembered_as
        names = [one.name for one in self.weapons] + [one.name for one in self.spells]
        known_for = listed(list(dict.fromkeys(names))[:2])
        advances = counted(self.advances, "advance") if self.advances else ""
        return join_with_dots(known_for or "Unarmed", self.side, advances)

    def search_text(self) -> str:
        names = [one.name for one in (*self.skills, *self.spells, *self.items)]
        return "\n".join((self.player, self.summary(), self.notes, *names))
