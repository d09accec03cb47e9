"""What can be done next. A button, a menu line, Ctrl+K and `bedroll do` all take an `Offer`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, Literal, NamedTuple, ParamSpec

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import HasId
from bedroll.core.commands.command import Command
from bedroll.core.reading.reading import Reading

if TYPE_CHECKING:
    from bedroll.core.views.answers import Asking
    from bedroll.core.views.dialogs import Request
    from bedroll.core.views.forms import Form

Arguments = ParamSpec("Arguments")

Style = Literal["plain", "primary", "danger", "quiet", "link", "chip", "banner", "brass"]
Switches = frozenset[str]
"""What is set for a record's next roll, such as advantage. See `Library.switches`."""


class Ask(NamedTuple):
    """Opens a form. mypy checks the arguments against the function that makes it."""

    make: "Callable[[Asking], Form]"
    function: "Callable[..., Form]"
    """The window knows by this a form that it draws by hand."""
    record: str = ""

    @staticmethod
    def of(
        function: "Callable[Concatenate[Any, Asking, Arguments], Form]",
        record: HasId | str,
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Ask":
        """A form that is made again, from the record as it then is, after each answer or change."""
        id = record if isinstance(record, str) else record.id

        def make(asking: "Asking") -> "Form":
            return function(asking.viewer.record(id), asking, *values, **named)

        return Ask(make, function, id)

    @staticmethod
    def new(
        function: "Callable[Concatenate[Asking, Arguments], Form]",
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Ask":
        """As `of`, for a form that is about no record yet."""
        return Ask(lambda asking: function(asking, *values, **named), function)

    @staticmethod
    def fixed(
        function: "Callable[Arguments, Form]",
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Ask":
        """A form whose questions stay as they are."""
        return Ask(lambda _: function(*values, **named), function)


class OpenMenu(NamedTuple):
    lines: "Callable[[], Menu]"


class SetSwitches(NamedTuple):
    switches: Switches


class SetAnswers(NamedTuple):
    """Within a form, gives some answers, as to turn to another step. None takes one away."""

    answers: Mapping[str, Any] | Callable[[], Mapping[str, Any]]
    """A function is called only once the offer is taken, so it may roll dice or refuse."""


class OpenDialog(NamedTuple):
    """Opens what only the window has."""

    request: "Request"
    record: str = ""
    """The id of the character that it is about, if that is not the one on show."""
    then: "Offer | None" = None
    """What waits for the dialog to be settled, for it to offer."""
    otherwise: Command | Ask | OpenMenu | None = None
    """What stands in for it where there is no window."""


Action = Command | Ask | OpenMenu | SetSwitches | SetAnswers | OpenDialog


class SettleFirst(Refused):
    """The table must settle something first. The window opens its dialog, then offers to go on.

    Going on sends the command again, with its argument `anyway` set if it has one.
    """

    def __init__(self, message: str, dialog: OpenDialog, verb: str = "Go on") -> None:
        super().__init__(message)
        self.dialog = dialog
        self.verb = verb


class Offer(NamedTuple):
    """Give all but the first two fields by keyword. Without an action it is only words."""

    label: str
    action: Action | None = None
    icon: str = ""
    style: Style = "chip"
    tooltip: str = ""
    accessible_name: str = ""
    """What it is called out of its place, as by a screen reader, if not the label."""
    on: bool | None = None
    """For a switch, whether it is on."""
    keywords: str = ""
    """Other words that Ctrl+K finds it by."""
    short_names: tuple[str, ...] = ()
    """What names it outright when typed: a weapon's, spell's, skill's or attribute's names."""
    opens: bool = False
    """Whether to open the record that the command makes."""
    gm_tool: bool = False
    """Whether a player's copy leaves it out."""
    topic: str = ""
    """The id of a rules topic, which stands in for a blank tooltip."""

    @property
    def list_label(self) -> str:
        return self.accessible_name or self.label

    @property
    def without_window(self) -> Action | None:
        """What taking it does on a phone or the command line."""
        return self.action.otherwise if isinstance(self.action, OpenDialog) else self.action

    @property
    def command(self) -> Command | None:
        return action if isinstance(action := self.without_window, Command) else None

    @property
    def ask(self) -> Ask | None:
        return action if isinstance(action := self.without_window, Ask) else None

    @property
    def menu(self) -> "Callable[[], Menu] | None":
        return action.lines if isinstance(action := self.without_window, OpenMenu) else None


Menu = Sequence[Offer | None]
"""None is a separator."""


def as_icon(offer: Offer) -> Offer:
    """The offer as a quiet icon. Its label becomes its name and tooltip."""
    return offer._replace(label="", style="quiet", tooltip=offer.label, accessible_name=offer.label)


def more_offer(name: str, menu: Callable[[], Menu]) -> Offer:
    """The "…" at the end of a row."""
    return as_icon(Offer(f"More for {name}", OpenMenu(menu), icon="ellipsis"))


HP_UNITS = ("hp", "damage", "dmg")
MONEY_UNITS = ("silver coins", "silver", "coins", "coin", "sp", "s")
TICKED = "those ticked"
"""In the title of a short command with `targets`, where a name goes."""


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
    placeholder: str = ""
    """How a hint shows what follows, if not by that argument's name."""
    units: tuple[str, ...] = ()
    """Words that may follow its amount, as in `gain 5 silver`."""
    thing: str = ""
    """For `give`, the name of what is handed over."""
    current: int | None = None
    """For a running total, its value now, so that `hp +5` can be shown as what it comes to."""
    reads: Callable[[str], Reading] | None = None
    """How the command will read the text that follows."""
    targets: Callable[[], Sequence[tuple[str, Any]]] | None = None
    """The names that `to WHO` can give after the amount, each with one of its `targets`."""
