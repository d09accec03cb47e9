"""The parts that each game's `view` describes a sheet with."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from bedroll.core.base.tally import Tally
from bedroll.core.commands.command import Command
from bedroll.core.views.offers import HP_UNITS, Ask, Menu, Offer, ShortCommand

Mood = Literal["muted", "line", "accent", "good", "warn", "bad", "brass", "moss", "wine"]
Bands = tuple[tuple[Mood, Fraction], ...]
"""The parts of an odds bar, from the left: each one's mood and chance."""


PanelRole = Literal[
    "attributes",
    "next roll",
    "weapons",
    "magic",
    "skills",
    "talents",
    "company",
    "turn",
    "gear",
    "",
]
"""What a sheet's panel is for, in any game. A screen that knows no game places it by this."""


class Row(NamedTuple):
    """One line of a panel: a roll with its odds, an ability, an item or a companion."""

    title: str
    value: str = ""
    note: str = ""
    """A roll's odds in words, since the bar's colors must not be the only sign."""
    bands: Bands = ()
    detail: str = ""
    """The second line."""
    icon: str = ""
    about: str | Callable[[], str] = ""
    """The number's parts and the exact odds. A function puts off the cost until they are read."""
    faded: bool = False
    offer: Offer | None = None
    """What pressing the row does."""
    offers: Sequence[Offer] = ()
    """The small buttons at its end."""
    key: str = ""
    """The id of the item, spell or companion that it shows."""
    amount: Command | None = None
    """What a box on the row sends with the `amount` typed in it, such as a hireling's damage."""
    healing: Command | None = None
    """What that box sends in its place to heal."""
    slots: int = 0
    on: bool = False
    """Whether it is in hand, worn or chosen."""
    brief: str = ""
    """What stands for `detail` where the row has only one line."""
    menu: Callable[[], Menu] | None = None
    """What a right-click opens, if none of its offers has that menu."""
    cells: "Sequence[Row]" = ()
    """What its words say, figure by figure, for a screen that is wide enough for a chart."""

    def about_text(self) -> str:
        return self.about if isinstance(self.about, str) else self.about()


class Figure(NamedTuple):
    """A derived number with its parts."""

    label: str
    tally: Tally
    icon: str = ""
    topic: str = ""
    """The id of the rules topic that explains it."""


class Panel(NamedTuple):
    key: str
    title: str
    icon: str
    rows: Sequence[Row] = ()
    offers: Sequence[Offer] = ()
    """The buttons and switches that concern the whole panel."""
    text: str = ""
    """A line about the whole panel, or what stands in for its rows while it has none."""
    figures: Sequence[Figure] = ()
    footer: Sequence[Offer] = ()
    """Buttons under the rows."""
    topic: str = ""
    """The id of the rules topic that explains it."""
    role: PanelRole = ""


class Health(NamedTuple):
    """`damage`, `heal`, `set_hp` and `set_max_hp` each wait for an `Amount` as `amount`."""

    hp: int
    max_hp: int
    figures: Sequence[Figure]
    damage: Command
    heal: Command
    set_hp: Command
    set_max_hp: Command
    foresee: Callable[[int], tuple[int, str]]
    """The HP that this much damage would leave, and the sum in words."""
    switches: Sequence[Offer] = ()
    """Beside the title: ticks for the next blow only, such as ignoring armor, and buttons."""
    offers: Sequence[Offer] = ()
    """Conditions to end, and whatever else ails the character."""
    block: Offer | None = None
    """What stops the blow whose damage is being typed, such as breaking a shield."""

    def short_commands(self) -> Iterator[ShortCommand]:
        hp = partial(ShortCommand, units=HP_UNITS)
        pierce = self.damage.given(ignore_armor=True)
        yield hp(("dmg", "damage", "hit"), "Take {} damage", self.damage, "sword")
        yield hp(("pierce",), "Take {} damage, ignoring armor", pierce, "shield-off")
        yield hp(("heal",), "Heal {} HP", self.heal, "heart-plus")
        yield ShortCommand(("hp",), "Set HP to {}", self.set_hp, "heart", current=self.hp)


class Die(NamedTuple):
    face: int
    look: Literal["plain", "dropped", "hit", "fumble", "spent", "picked"] = "plain"
    mark: str = ""
    """The letter of the special that it pays for."""
    added: bool = False
    """Whether an explosion brought it."""
    sides: int = 6


class Result(NamedTuple):
    """The latest roll, and what can follow from it."""

    label: str
    verdict: str
    mood: Mood
    dice: Sequence[Die] = ()
    total: str = ""
    detail: str = ""
    choices: Sequence[Row] = ()
    """What the dice can buy."""
    offers: Sequence[Offer] = ()
    why: Sequence[Offer] = ()
    """The "why?", if it rests on any house rules."""
    icon: str = ""


class SheetView(NamedTuple):
    tools: Sequence[Offer]
    """Beside the name: resting, advancing and the like."""
    health: Health
    result: Result
    panels: Sequence[Panel]
    alert: Panel | None = None
    """What must be settled before play goes on, such as a Last Breath."""
    menu: Callable[[], Menu] = tuple
    """The game's own lines of the character's menu."""
    settling: Callable[[Offer | None], Ask] | None = None
    """Opens the `alert` by itself, with what waits for it to be settled."""

    def panel(self, key: str) -> Panel | None:
        return next((one for one in (*self.panels, self.alert) if one and one.key == key), None)
