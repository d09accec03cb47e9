"""What can be done next. A button, a menu line, Ctrl+K and `bedroll do` all take an `Offer`."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NUMBER
from bedroll.core.commands.command import Command

Style = Literal["plain", "primary", "danger", "quiet", "link", "chip", "banner", "brass"]
Switches = frozenset[str]
"""What is set on a screen for the next roll only, such as advantage. It is never stored."""


class Question(NamedTuple):
    """One field of a form. It starts from the command's argument, and its answer replaces it."""

    argument: str
    label: str
    kind: Literal["amount", "number", "line", "text", "tick", "one", "several"]
    """An amount may be dice. `one` and `several` pick from `choices`."""
    choices: Sequence[tuple[Any, str]] = ()
    """Each value, with its words."""
    hint: str = ""
    least: int = 0
    most: int = MAX_NUMBER
    """The range of a `number`."""


class Form(NamedTuple):
    """What must be asked before a command can be sent."""

    title: str
    command: Command
    questions: Sequence[Question]
    button: str
    intro: str = ""


class DialogName(NamedTuple):
    """A dialog that the window has of its own."""

    name: str
    about: str = ""
    """The id of the item, spell or companion that it opens on."""
    record: str = ""
    """The id of the character that it is about, if that is not the one on show."""
    then: "Offer | None" = None
    """What waits for the dialog to be settled, for it to offer."""


class SettleFirst(Refused):
    """The table must settle something first. The window opens its dialog, then offers to go on.

    Going on sends the command again, with its argument `anyway` set if it has one.
    """

    def __init__(self, message: str, record: str, dialog: DialogName, verb: str = "Go on") -> None:
        super().__init__(message)
        self.dialog, self.verb = dialog._replace(record=record), verb


class Offer(NamedTuple):
    """Taking it sends its `command`, opens its `dialog`, `form` or `menu`, or sets `switches`."""

    label: str
    command: Command | None = None
    icon: str = ""
    style: Style = "chip"
    about: str = ""
    """The tooltip."""
    name: str = ""
    """What it is called out of its place, as by a screen reader, if not the label."""
    on: bool | None = None
    """For a switch, whether it is on."""
    menu: "Callable[[], Menu] | None" = None
    form: Callable[[], Form] | None = None
    dialog: DialogName | None = None
    """The window opens this in place of any form."""
    switches: Switches | None = None
    """The screen's switches afterwards. With a command, they are set once it is saved."""
    words: str = ""
    """Other words that Ctrl+K finds it by."""
    short_names: tuple[str, ...] = ()
    """What names it outright when typed: a weapon's, spell's, skill's or attribute's names."""
    opens: bool = False
    """Whether to open the record that the command makes."""
    gm_tool: bool = False
    """Whether a player's copy leaves it out."""
    topic: str = ""
    """The id of a rules topic, which is the tooltip if there is no `about`."""

    @property
    def title(self) -> str:
        """What it is called in a list."""
        return self.name or self.label


Menu = Sequence[Offer | None]
"""None is a separator."""


def as_icon(offer: Offer) -> Offer:
    """The offer as a quiet icon. Its label becomes its name and tooltip."""
    return offer._replace(label="", style="quiet", about=offer.label, name=offer.label)


def more_offer(name: str, menu: Callable[[], Menu]) -> Offer:
    """The "…" at the end of a row."""
    return as_icon(Offer(f"More for {name}", icon="ellipsis", menu=menu))


def why_offer(what: str, *rulings: str) -> Offer:
    """The "why?" beside something that rests on these rulings."""
    dialog = DialogName("house_rules", " ".join(rulings))
    return Offer("why?", style="link", name=f"Why {what}?", dialog=dialog)


class ShortCommand(NamedTuple):
    """A word and what follows it, such as `dmg 6`."""

    words: tuple[str, ...]
    """The first is the one that is suggested."""
    title: str
    """With `{}` where what follows goes: `Take {} damage`."""
    command: Command
    icon: str = ""
    argument: str = "amount"
    """The argument of the command that what follows becomes."""
    thing: str = ""
    """For `give`, the name of what is handed over."""
    current: int | None = None
    """For a running total, its value now, so that `hp +5` can be shown as what it comes to."""
