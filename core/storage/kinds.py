"""Which model reads each kind of record. Models load when they are first needed."""

from typing import TYPE_CHECKING

from bedroll.core.base.games import GAMES, game

if TYPE_CHECKING:
    from bedroll.core.base.record import Record

WHOLE_KINDS = ("character", "pack", "campaign")


def model_of(kind: str, game_id: str) -> "type[Record] | None":
    """None if this Bedroll has no such kind or game."""
    if game_id not in GAMES:
        return None
    if kind in ("character", "pack"):
        model: type[Record] = getattr(game(game_id), kind)
        return model
    return game(game_id).campaign_records().get(kind)


def campaign_of(record: "Record") -> str | None:
    """The campaign whose journal tells of this record."""
    return record.id if record.kind == "campaign" else record.campaign


def gm_only(record: "Record") -> bool:
    """Whether the whole record is kept from players."""
    return bool(getattr(record, "gm_only", False))


def is_part(kind: str) -> bool:
    """Whether records of this kind exist only within a campaign."""
    return kind not in WHOLE_KINDS
