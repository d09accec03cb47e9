"""Which model reads each kind of record. Models load when they are first needed."""

from importlib import import_module
from typing import TYPE_CHECKING

from bedroll.core.games import GAMES, game

if TYPE_CHECKING:
    from bedroll.core.record import Record

_CAMPAIGN_KINDS = "bedroll.core.campaign.kinds"


def model_of(kind: str, game_id: str) -> "type[Record] | None":
    """None if this Bedroll has no such kind or game."""
    if game_id not in GAMES:
        return None
    models: dict[str, type[Record]]
    if kind in ("character", "pack"):
        models = {"character": game(game_id).character, "pack": game(game_id).pack}
    else:
        models = import_module(_CAMPAIGN_KINDS).KINDS
    return models.get(kind)


def campaign_of(record: "Record") -> str | None:
    """The campaign whose journal tells of this record."""
    return record.id if record.kind == "campaign" else record.campaign


def gm_only(record: "Record") -> bool:
    """Whether the whole record is kept from players."""
    return bool(getattr(record, "gm_only", False))


def is_part(kind: str) -> bool:
    """Whether records of this kind exist only within a campaign."""
    return kind not in ("character", "pack", "campaign")
