"""How moves, results and items are shown: their tones, icons and odds in words."""

from collections import Counter
from functools import lru_cache

from bedroll.core.dice import Faces
from bedroll.core.games.barrows.content import Gear
from bedroll.core.games.barrows.moves import BAND_NAMES, Move
from bedroll.core.games.barrows.state import Band
from bedroll.core.odds import percent
from bedroll.core.text import signed
from bedroll.gui.theme.colors import Tone
from bedroll.gui.widgets.stats import RollFace

BAND_TONES: dict[Band, Tone] = {
    "critical_success": "good",
    "success": "good",
    "partial": "warn",
    "miss": "bad",
    "critical_failure": "bad",
}
_EDGE_ICONS = {"advantage": "chevrons-up", "disadvantage": "chevrons-down"}
_KIND_ICONS = {
    "armor": "shirt",
    "clothes": "shirt",
    "shield": "shield",
    "scroll": "scroll",
    "property": "house",
    "service": "beer",
}


@lru_cache(maxsize=512)
def move_face(move: Move) -> RollFace:
    """The note is the chance of a partial success or better. The tooltip has every band."""
    odds = move.odds()
    lines = [f"{move.label}: 2d6, {move.modifier.explain() or '+0'}", move.why()]
    lines += [f"{BAND_NAMES[b]}: {percent(odds[b])} ({odds[b]})" for b in BAND_TONES if odds[b]]
    return RollFace(
        move.label,
        signed(move.modifier.total),
        percent(move.chance()),
        tuple((tone, odds[band]) for band, tone in BAND_TONES.items()),
        icon=_EDGE_ICONS.get(move.edge, "chevrons-down-up" if move.reasons else ""),
        about="\n".join(filter(None, lines)),
    )


def aim(move: Move) -> str:
    """`str +1`."""
    return f"{move.attribute} {signed(move.modifier.total)}"


def gear_icon(gear: Gear) -> str:
    if gear.kind == "weapon":
        return "bow-arrow" if gear.ranged else "sword"
    marks = (
        (gear.light_source or gear.rounds, "flame"),
        (gear.food, "drumstick"),
        (gear.holds, "backpack"),
    )
    return _KIND_ICONS.get(gear.kind) or next((icon for has, icon in marks if has), "package")


def dropped(faces: Faces, kept: Faces) -> list[int]:
    """The places of the dice that were not kept."""
    spare = Counter(faces) - Counter(kept)
    return [at for at, face in enumerate(faces) if faces[: at + 1].count(face) <= spare[face]]
