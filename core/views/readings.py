"""How typed text was read, as part of a form."""

from collections.abc import Callable

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import sentences, shorten
from bedroll.core.reading.reading import Reading
from bedroll.core.views.parts import Panel, Row

_MOST_LINES = 12


def reading_preview(read: Callable[[], Reading]) -> list[Panel]:
    """For `Form.preview`. It is empty while nothing is typed."""
    try:
        reading = read()
    except Refused as refusal:
        return [Panel("reading", "Not understood", "", [], text=str(refusal))]
    return [reading_panel(reading)] if reading.understood else []


def reading_panel(reading: Reading) -> Panel:
    rows = [Row(shorten(line, 160)) for line in reading.understood[:_MOST_LINES]]
    if more := reading.understood[_MOST_LINES:]:
        rows.append(Row(f"and {len(more):,} more", faded=True))
    kept = sentences(*reading.kept)
    rows += [Row("Kept as moves or notes", detail=shorten(kept, 400))] if kept else []
    if reading.unused:
        rows.append(Row("Kept only as text", detail=shorten("; ".join(reading.unused), 400)))
    return Panel("reading", "Read as", "", rows)
