"""Who may see what. Everything that leaves the GM's own screen is filtered here.

- A record with `gm_only` set is hidden whole, with every journal line that ever told of it.
- A record, or an entry in its lists, names its hidden fields in `secrets`.
- In the fields that it names in `commented`, comments and front matter are hidden.
- A journal line can be `secret` itself.
"""

from functools import cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from bedroll.core.base import nested
from bedroll.core.base.comments import players_text
from bedroll.core.base.model import Model
from bedroll.core.base.record import R, Record
from bedroll.core.storage.kinds import gm_only

if TYPE_CHECKING:
    from bedroll.core.storage.library import Library, Line

OWN_SECRETS = frozenset({"true_name", "notebook"})
"""The secrets of a character that its own player knows. All others are the GM's."""


class Audience(NamedTuple):
    role: Literal["gm", "player", "table"]
    character: str | None = None
    """The id of a player's own character."""


GM = Audience("gm")
TABLE = Audience("table")
"""Everyone at once: a shared screen, a handout, the players' copy of a campaign."""


def player(character: str) -> Audience:
    return Audience("player", character)


def gm_or_table(secrets: bool) -> Audience:
    """The audience that an "include secrets" option chooses."""
    return GM if secrets else TABLE


def sees(audience: Audience, record: Record) -> bool:
    """Whether the audience may know that the record exists, and its name."""
    return audience == GM or not gm_only(record)


def sees_id(audience: Audience, library: "Library", id: str) -> bool:
    """As `sees`, for a record in the library or its bin. It is not loaded."""
    entry = library.entry(id) or library.entry(id, binned=True)
    return audience == GM or not (entry and entry.gm_only)


def can_have_secrets(model: Model) -> bool:
    return _has_secrets(model.__class__)


@cache
def _has_secrets(kind: type) -> bool:
    """`hasattr` is slow on a pydantic class that lacks the name."""
    return hasattr(kind, "secrets")


def hidden_fields(audience: Audience, model: Any) -> frozenset[str]:
    """The fields of a record, or of one entry in it, that the audience may not read."""
    if audience == GM or not can_have_secrets(model):
        return frozenset()
    secrets: frozenset[str] = model.secrets
    own = isinstance(model, Record) and model.id == audience.character
    return secrets - OWN_SECRETS if own else secrets


def excluded(audience: Audience, model: Model) -> dict[Any, Any]:
    """The hidden fields at every depth, in the form that pydantic's `exclude` takes."""
    if audience == GM:
        return {}
    found: dict[Any, Any] = dict.fromkeys(hidden_fields(audience, model), True)
    for name, entries in nested.lists(model):
        within = {place: excluded(audience, entry) for place, entry in enumerate(entries)}
        if name not in found and any(within.values()):
            found[name] = {place: fields for place, fields in within.items() if fields}
    return found


def without_secrets(audience: Audience, record: R) -> R:
    """The record with its hidden fields at their defaults. It is for showing, never for saving."""
    return record if audience == GM else _stripped(audience, record)


def _stripped(audience: Audience, model: nested.M) -> nested.M:
    """The same object, if it hides nothing."""
    changed: dict[str, Any] = {}
    for name, entries in nested.lists(model):
        if (stripped := tuple([_stripped(audience, entry) for entry in entries])) != entries:
            changed[name] = stripped
    for name in hidden_fields(audience, model):
        blank = type(model).model_fields[name].get_default(call_default_factory=True)
        if blank != getattr(model, name):
            changed[name] = blank
    for name in model.commented:
        if (text := players_text(getattr(model, name))) != getattr(model, name):
            changed[name] = text
    return model.model_copy(update=changed) if changed else model


def holds_secrets(audience: Audience, record: Record) -> bool:
    """Whether anything in the record is kept from the audience."""
    return not sees(audience, record) or without_secrets(audience, record) != record


def sees_line(audience: Audience, library: "Library", line: "Line") -> bool:
    told_of = filter(None, (line.record, line.about))
    hidden = line.secret or not all(sees_id(audience, library, id) for id in told_of)
    return audience == GM or not hidden


def visible_lines(audience: Audience, library: "Library", **filters: Any) -> "list[Line]":
    """`Library.journal` with the same filters, less the lines that `sees_line` refuses."""
    return library.journal(secrets=audience == GM, **filters)
