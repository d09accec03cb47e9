"""All that a campaign needs from its game. A method with a body is for games that lack the rule."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.record import Change
from bedroll.core.base.tally import Tally
from bedroll.core.campaign.foe_conversion import Converted
from bedroll.core.campaign.records import Blow, Foe
from bedroll.core.character import C
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import Sourced
from bedroll.core.inventory.inventory import Inventory
from bedroll.core.inventory.stacks import S
from bedroll.core.views.offers import Action, Ask, Offer

if TYPE_CHECKING:
    from bedroll.core.campaign.reader import CampaignReader
    from bedroll.core.reading.stat_blocks import StatBlock

F = TypeVar("F", bound=Foe)
Thing = TypeVar("Thing")

_NO_BLOCK = "In this game, a shield is not broken to stop a blow."


class Who(NamedTuple):
    """A character or a foe or, with `companion`, one of a character's hirelings or pets."""

    id: str
    companion: str = ""


class Damage(NamedTuple):
    """The number that the GM said, before armor."""

    amount: int
    ignore_armor: bool = False
    double: bool = False
    met: tuple[str, ...] = ()
    """Each "when…" of the targets' armor that holds for this blow, folded."""


class Tag(NamedTuple):
    text: str
    mood: Literal["muted", "good", "warn", "bad"] = "warn"
    """Good news can wait, so a fight leaves it out."""
    action: Action | None = None
    """What it asks for, which makes it a button."""


class PartyRow(NamedTuple):
    """One row of the party screen."""

    who: Who
    name: str
    detail: str
    hp: int
    max_hp: int
    armor: Tally
    gauges: tuple[str, ...] = ()
    """A value for each of `CharacterRules.gauges`."""
    tags: tuple[Tag, ...] = ()
    block: str = ""
    """The words on a button that stops the latest blow after all, while that is on offer."""
    armor_effects: tuple[Sourced, ...] = ()
    """The damage bar offers each "when…" among them."""


class ItemRow(NamedTuple):
    """What a list shows of an item."""

    id: str
    title: str
    detail: str
    quantity: int


class LooseEnd(NamedTuple):
    """Something on a sheet that the GM should remember between game sessions."""

    heading: str
    text: str
    secret: bool = False


class CharacterRules(Protocol[C]):
    gauges: tuple[str, ...]
    """The headings of the party screen's columns after HP and armor."""
    doubles: bool
    """Whether a blow can deal double damage."""
    advance: str
    """What the GM awards: "milestone"."""
    aims: Mapping[str, str]
    """The kinds of goal that earn it, with their titles."""

    def level(self, character: C) -> int:
        """As `Game.random` takes it."""

    def rows(self, character: C) -> tuple[PartyRow, ...]:
        """The character's row, then their companions'."""

    def hurt(self, character: C, companion: str, blow: Damage) -> Change[C]: ...

    def block(self, character: C) -> Change[C]:
        """Do what `PartyRow.block` offers."""
        raise Refused(_NO_BLOCK)

    def heal(self, character: C, companion: str, amount: int) -> Change[C]: ...

    def unsettled(self, character: C) -> str:
        """What the table should settle before the character heals or rests, as a sentence."""
        return ""

    def afflict(self, character: C, condition: str, content: Any) -> Change[C]:
        """Give a condition by its name."""

    def conditions(self, character: C) -> Sequence[str]: ...

    def relieve(self, character: C, condition: str) -> Change[C]: ...

    def new_day(self, character: C) -> Change[C]: ...

    def wages_due(self, character: C) -> int:
        return 0

    def held_rolls(self, character: C) -> Sequence[str]:
        """A key for each roll on the sheet that a fight could take up."""

    def after_fight(self, character: C) -> Change[C]:
        return Change(character, "")

    def award(self, character: C, aim: str, text: str, goal: str = "") -> Change[C]:
        """`goal` is the id of the goal that earned it, if one did."""

    def reword_award(self, character: C, goal: str, title: str, text: str) -> C:
        """The character with `text` wherever their sheet tells of the goal of this id or title."""
        return character

    def loose_ends(self, character: C) -> Sequence[LooseEnd]: ...


class ItemRules(Inventory[C, S]):
    """What a campaign needs besides, for its treasure and loot."""

    @abstractmethod
    def row(self, item: S) -> ItemRow: ...

    @abstractmethod
    def finds(self, content: Any) -> Sequence[S]:
        """One of each thing in the game's tables that could be loot."""

    @abstractmethod
    def several(self, item: S, quantity: int) -> tuple[S, ...]: ...

    def stored(self, items: tuple[S, ...], item: S) -> tuple[S, ...]:
        """A treasure's items, with one more. It keeps its id if it can: imports go by that."""
        return self.stacked(items, self.loosened(item))


class FoeRules(Protocol[F]):
    model: type[F]
    armor_hint: str
    attacks_hint: str
    has_random: bool = False

    def catalog(self, content: Any) -> Sequence[F]:
        """The packs' foes, each with its entry's id."""

    def from_block(self, block: "StatBlock", content: Any) -> Converted[F]:
        """It may raise `Refused`."""

    def numbers(self, foe: F) -> str:
        """Its attacks and the like, so written that they are read back the same."""

    def random(self, content: Any, random: Random, level: int) -> F:
        raise Refused("This game has no random foes.")

    def with_attacks(self, foe: F, attacks: str, content: Any) -> F:
        """`attacks` is as the GM typed it."""

    def typed_attacks(self, foe: F) -> str:
        """What `with_attacks` reads as this foe's attacks."""

    def stats(self, foe: F) -> str:
        """All but its HP and armor, on one line."""

    def gear(self, foe: F, content: Any) -> Sequence[Any]:
        """The items that it leaves when it falls or yields."""

    def conditions(self, foe: F) -> Sequence[str]: ...

    def with_condition(self, foe: F, condition: str, content: Any) -> F: ...

    def without_condition(self, foe: F, condition: str) -> F: ...

    def with_armor(self, foe: F, armor: str, content: Any) -> F:
        """`armor` is as the GM typed it."""

    def typed_armor(self, foe: F) -> str:
        """What `with_armor` reads as this foe's armor."""

    def row(self, foe: F, house_rules: Any) -> PartyRow:
        """As it is while it stands."""

    def hurt(self, foe: F, blow: Damage, house_rules: Any) -> tuple[F, str]:
        """The foe afterwards, and the sum in words."""

    def block(self, foe: F) -> tuple[F, str]:
        """Do what `PartyRow.block` offers."""
        raise Refused(_NO_BLOCK)


class Targets(NamedTuple):
    """What the latest roll of the one who acts can be applied to."""

    offers: Mapping[Who, Offer] = {}
    waiting: bool = False
    """It has been applied to no one yet, so a click anywhere on a row takes that row's offer."""


class Mark(NamedTuple):
    """Whether a character or a foe has acted, or has a hit to land."""

    switch: Offer | None
    """An icon on its row."""
    note: str = ""
    """What that means, in a word on the row."""


class OwnBlow(NamedTuple):
    """A character's latest hit, as their player can land it."""

    roll: str
    words: str
    """What stands over the targets: `Deal d6+1 to…`."""
    landed: Sequence[str]
    """The ids of the foes that have taken it."""
    land_on: Callable[[str], Action] | None
    """Takes a foe's id. None once the hit can reach no more."""


class Turn(NamedTuple):
    """Whose turn it is. Everyone at the table reads it."""

    words: str
    side: Literal["", "party", "foes"] = ""
    waiting: Sequence[str] = ()
    """The ids of the characters that the words name, as yet to act."""


class GameOffers(Protocol):
    """The game's own buttons and menu lines on a campaign's screens."""

    def rest(self, reader: "CampaignReader") -> Command:
        """Everyone's usual rest."""

    def rest_form(self, reader: "CampaignReader", ids: Sequence[str]) -> Ask:
        """A rest for these characters, or else for all."""

    def when_down(self, character: Any) -> Offer:
        """The button on the row of a character at 0 HP, as on their sheet."""

    def member(self, character: Any) -> Iterable[Offer]:
        """Lines of a character's menu, as on their sheet."""

    def foe(self, reader: "CampaignReader", foe: Any) -> Iterable[Offer]: ...

    def fight(self, reader: "CampaignReader") -> Iterable[Offer]: ...

    def turn(self, reader: "CampaignReader") -> Turn: ...

    def mark(self, reader: "CampaignReader", id: str) -> Mark | None: ...

    def targets(self, reader: "CampaignReader", actor: Who) -> Targets: ...

    def roller(self, character: Any) -> Who:
        """Whose the latest roll on a sheet is: the character's, or a companion's."""

    def own_blow(self, reader: "CampaignReader", character: Any) -> OwnBlow | None: ...

    def move_blow(self, reader: "CampaignReader", blow: Blow, to: Who | None) -> Command:
        """To take it off its target and, with `to`, land it there instead."""

    def amend_blow(self, reader: "CampaignReader", blow: Blow) -> Iterable[Offer]:
        """The other ways that it could have landed, such as by its target's own choice."""


class CampaignRules(NamedTuple):
    characters: CharacterRules[Any]
    items: ItemRules[Any, Any]
    foes: FoeRules[Any]
    offers: GameOffers
    has_employers: bool = False
    """Whether a note can be about one."""

    def check_aim(self, aim: str) -> None:
        if aim not in self.characters.aims:
            raise Refused(f"Choose what kind of {self.characters.advance} this is.")


def campaign_rules(game_id: str) -> CampaignRules:
    return game(game_id).campaign()
