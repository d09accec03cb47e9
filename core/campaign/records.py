"""What is stored of a campaign. Its party is the characters whose `campaign` is its id."""

from datetime import date
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dates import long_date
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import Count, Id, Many, Model, Name, Prose, new_id
from bedroll.core.base.record import Record
from bedroll.core.base.text import counted, join_with_dots, stack
from bedroll.core.character import HouseRules
from bedroll.core.content.roll_tables import CampaignTable
from bedroll.core.notes.links import preview
from bedroll.core.reading.dice import short_words

MAX_FOES = 200
MAX_FOE_HP = 99_999
MAX_BLOWS = 24
GM_ONLY = "GM only"
UNNAMED_FIGHT = "Fight"

Topic = Literal["person", "place", "employer", "ruling", "other"]
TOPICS: dict[Topic, str] = {
    "person": "Person",
    "place": "Place",
    "employer": "Employer",
    "ruling": "Table ruling",
    "other": "Other",
}


class Written(Record):
    """A record with notes that players may read, and notes that they may not."""

    secrets: ClassVar[frozenset[str]] = frozenset({"gm_notes"})
    commented: ClassVar[frozenset[str]] = frozenset({"notes"})
    typed_over: ClassVar[frozenset[str]] = frozenset()
    editable: ClassVar[frozenset[str]] = frozenset({"name", "notes", "gm_notes"})
    """The fields that the journal's editor sets, with no line to tell of it."""

    notes: Prose = ""
    gm_notes: Prose = ""

    def search_text(self) -> str:
        return f"{self.notes}\n{self.gm_notes}"


class Campaign(Written):
    """A game's subclass gives `rules` and `items` their types."""

    kind: ClassVar[str] = "campaign"
    typed_over: ClassVar[frozenset[str]] = frozenset({"name", "day"})
    editable: ClassVar[frozenset[str]] = Written.editable | {"day"}
    totals = frozenset({"purse"})
    money_field = "purse"

    rules: HouseRules
    day: int = Field(default=1, ge=1, le=999_999)
    purse: Count = Field(default=0, title="Money in the treasure")
    items: Many[Any] = ()

    def summary(self) -> str:
        return f"Day {self.day:,} · {GAMES[self.game].title}"


class Attendee(Model):
    """The name is kept, for the day when the character is no longer in the library."""

    id: Id
    name: Name


class Session(Written):
    """One evening of play. It holds the journal's lines from `began` until the next one's."""

    kind: ClassVar[str] = "session"
    editable: ClassVar[frozenset[str]] = Written.editable | {"played", "attendance"}

    began: float = Field(ge=0, lt=1e10)
    """Unix time."""
    played: date
    attendance: Many[Attendee] = ()

    def summary(self) -> str:
        return long_date(self.played)

    def search_text(self) -> str:
        names = (one.name for one in self.attendance)
        return "\n".join((super().search_text(), self.summary(), self.played.isoformat(), *names))


class Note(Written):
    kind: ClassVar[str] = "note"
    secrets: ClassVar[frozenset[str]] = Written.secrets | {"foe", "folder", "source", "imported"}
    editable: ClassVar[frozenset[str]] = Written.editable | {
        "topic",
        "gm_only",
        "portrait",
        "foe",
        "folder",
    }
    linked = (("gm_only", "handout", "on_screen", "was_hidden"),)

    topic: Topic = "person"
    gm_only: bool = False
    portrait: Id | None = None
    """The key of a picture in the library."""
    foe: Name = ""
    """The name of the foe in the bestiary whose numbers this person has."""
    handout: Literal["", "note", "picture"] = ""
    """What of it is on the players' phones."""
    on_screen: bool = False
    was_hidden: bool = False
    """Whether it was GM only until it was handed out, and so will be again once taken back."""
    folder: Name = ""
    """Such as `The Drowned Bell/People`. The first part is the name of its adventure."""
    source: Name = ""
    """The adventure and the path of the file that it was imported from."""
    imported: Name = ""
    """A digest of what was last imported, which tells whether it has been edited since."""

    def summary(self) -> str:
        state = (GM_ONLY if self.gm_only else "", "Handout" if self.handout else "")
        return join_with_dots(*state, TOPICS[self.topic], preview(self.notes, 60))


class Goal(Written):
    """A milestone, quest or grudge, which turns into an advance when it is done."""

    kind: ClassVar[str] = "goal"
    editable: ClassVar[frozenset[str]] = Written.editable | {"aim", "holders"}

    aim: Id
    """One of the keys of the game's `CharacterRules.aims`."""
    holders: Many[Id] = ()
    """Whose it is. With no one here, it is the whole party's."""
    status: Literal["open", "done"] = "open"
    awarded: Many[Id] = ()
    """Who has had its award."""
    gm_only: bool = False

    def summary(self) -> str:
        hidden = GM_ONLY if self.gm_only else ""
        return join_with_dots(
            hidden, self.aim.capitalize(), "done" if self.status == "done" else ""
        )


class PlayersCopy(Record):
    """Marks a campaign, or a lone character, that first came here without its secrets.

    It never goes into a file.
    """

    kind: ClassVar[str] = "players_copy"

    name: Name = Field(default="Being a player", min_length=1)
    character: Id | None = None
    """The player's own."""


class Passage(Model):
    """A piece of a note or a plan, as it was when the players were shown it."""

    id: Id = Field(default_factory=new_id)
    source: Id
    text: Prose = ""
    picture: Id | None = None
    on_screen: bool = False


class Progress(Record):
    """How far play has come through the prep. It is kept apart, so that play edits no note."""

    kind: ClassVar[str] = "progress"
    gm_only: ClassVar[bool] = True

    name: Name = Field(default="What has been seen and shown", min_length=1)
    seen: Many[Name] = ()
    """Each is a note's id, or what `live_pages.heading_key` gives."""
    passages: Many[Passage] = ()
    """The latest first."""


JOURNAL_KINDS: dict[str, type[Record]] = {
    one.kind: one for one in (Session, Note, Goal, CampaignTable, PlayersCopy, Progress)
}
"""The kinds of record that are the same in every game."""


Fate = Literal["", "fled", "yielded"]
Outcome = Literal["standing", "down", "fled", "yielded"]


class Foe(Model):
    """A game's subclass adds armor, attacks and conditions."""

    totals = frozenset({"hp"})

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    hp: int = Field(ge=0, le=MAX_FOE_HP)
    max_hp: int = Field(ge=1, le=MAX_FOE_HP)
    hit_dice: Amount | None = None
    """What each foe of this name rolls for HP, if they do."""
    notes: Prose = ""
    fate: Fate = ""
    revealed: bool = False
    """Whether the players may see it, and whether it is hurt."""
    alias: Name = Field(default="", title="Name that players see")
    """What the players call it, if not by its own name."""
    seen_as: Name = ""
    """Set when it is first revealed, with a number that counts only those they have seen."""
    count: int = Field(default=1, ge=1, le=MAX_FOES)
    """In an encounter, how many like it enter."""
    count_dice: Amount | None = None
    """What is rolled for that when the encounter starts. `count` is then the most it can be."""
    planned: Name = ""
    """In a fight, the id of the encounter's foe that it is one of."""

    @property
    def public_name(self) -> str:
        """What the players call it once it is revealed."""
        return self.seen_as or self.alias or self.name

    @property
    def outcome(self) -> Outcome:
        return (self.fate or "standing") if self.hp else "down"

    @property
    def standing(self) -> bool:
        """Whether it is still in the fight."""
        return self.outcome == "standing"

    def counted_name(self) -> str:
        """`Wolf ×3` or `Wolf ×2d4`."""
        if self.count_dice:
            return f"{self.name} ×{short_words(self.count_dice)}"
        return stack(self.name, self.count)

    def special_moves(self) -> tuple[str, ...]:
        """What it can do beside attacking, in a game that lists that."""
        return ()

    def typed_hp(self) -> str:
        """What a GM types for the HP of another like it."""
        return str(self.hit_dice or self.max_hp)


class Met(Model):
    """What the recap needs of a foe that has left the fight."""

    name: Name
    outcome: Outcome
    revealed: bool
    seen_as: Name = ""

    @property
    def public_name(self) -> str:
        return self.seen_as or self.name


class Blow(Model):
    """A roll that has landed on one target. A game's subclass adds what taking it back needs.

    Once its target has been hit again, `hits` stands in the way of an undo, which would only give
    the HP back. The game's own command works the later hits out again.
    """

    totals = frozenset({"hits"})
    linked = (("hits", "result"),)

    id: Id = Field(default_factory=new_id)
    name: Name
    """Whose it was, for the GM: `Guard 2’s Sword`."""
    label: Name
    """That of its roll: `Sword`."""
    roll: Name
    attacker: Id
    target: Id
    companion: Name = ""
    """Which of the target's companions took it, if one did."""
    result: Prose = ""
    """What it did, in a game where that can change afterwards."""
    hits: Count = 1
    """How many its target has taken, from this one on."""


class Fight(Record):
    """A campaign has one, which each fight uses in turn. A game's subclass types its lists."""

    kind: ClassVar[str] = "fight"
    gm_only: ClassVar[bool] = True

    name: Name = Field(default=UNNAMED_FIGHT, min_length=1)
    status: Literal["on", "over"] = "over"
    began: float = Field(default=0, ge=0, lt=1e10)
    """When the latest fight began, in Unix time."""
    earlier_rolls: Many[Name] = ()
    """What the party's sheets held then, by `CharacterRules.held_rolls`. They land on no one."""
    foes: Annotated[tuple[Foe, ...], Field(max_length=MAX_FOES)] = ()
    notes: Prose = ""
    met: Many[Met] = Field(default=(), title="Foes that have left")
    blows: Many[Blow] = ()
    """The latest, oldest first."""
    items: Many[Any] = Field(default=(), title="Spoils")
    purse: Count = Field(default=0, title="Money in the spoils")

    @property
    def keeps_turns(self) -> bool:
        """Whether the GM is marking whose turn it is."""
        return False

    @property
    def is_public(self) -> bool:
        """An ambush is a fight too, so the players learn of one from a foe or from its turns."""
        return self.keeps_turns or any(foe.revealed for foe in self.foes)


class Survivor(Model):
    """One of an encounter's foes, as it left the last fight."""

    planned: Id
    name: Name = Field(min_length=1)
    hp: int = Field(ge=1, le=MAX_FOE_HP)
    max_hp: int = Field(ge=1, le=MAX_FOE_HP)
    fate: Fate = ""


class Encounter(Model):
    """A fight that is ready to start. A game's subclass types `foes` and `items`."""

    id: Id = Field(default_factory=new_id)
    name: Name = Field(min_length=1)
    notes: Prose = Field(default="", title="Tactics")
    foes: Annotated[tuple[Foe, ...], Field(max_length=MAX_FOES)] = ()
    items: Many[Any] = Field(default=(), title="Loot")
    purse: Count = Field(default=0, title="Money")
    purse_dice: Amount | None = Field(default=None, title="Money to roll")
    """In place of `purse`: what is rolled when it starts."""
    played: bool = False
    survivors: Many[Survivor] = ()

    @property
    def money(self) -> Amount:
        return self.purse_dice or Amount(number=self.purse)

    def search_text(self) -> str:
        return "\n".join((self.name, self.notes, *(one.name for one in (*self.foes, *self.items))))


class Plan(Written):
    """The GM's preparation for one session. A game's subclass types `encounters`."""

    kind: ClassVar[str] = "plan"
    gm_only: ClassVar[bool] = True
    editable: ClassVar[frozenset[str]] = frozenset({"name", "notes"})

    status: Literal["open", "done"] = "open"
    """It is done once its session has started."""
    began: float = Field(default=0, ge=0, lt=1e10)
    """When it was started, in Unix time."""
    encounters: Many[Encounter] = ()

    def summary(self) -> str:
        started = "started" if self.status == "done" else ""
        return join_with_dots(counted(len(self.encounters), "encounter"), started)

    def search_text(self) -> str:
        return "\n".join((self.notes, *(one.search_text() for one in self.encounters)))


class Bestiary(Record):
    """The foes that a campaign has met, newest first, kept for reuse."""

    kind: ClassVar[str] = "bestiary"
    gm_only: ClassVar[bool] = True

    name: Name = Field(default="Kept foes", min_length=1)
    foes: Many[Foe] = ()
