"""How typed text was read, as part of a form."""

from bedroll.core.base.text import shorten
from bedroll.core.reading.reading import Reading
from bedroll.core.views.parts import Panel, Row

_MOST_LINES = 12


def reading_panel(reading: Reading) -> Panel:
    """For `Form.preview`."""
    rows = [Row(shorten(line, 160)) for line in reading.understood[:_MOST_LINES]]
    if more := reading.understood[_MOST_LINES:]:
        rows.append(Row(f"and {len(more):,} more", faded=True))
    kept = "; ".join(reading.kept)
    rows += [Row("Kept as moves or notes", detail=shorten(kept, 400))] if kept else []
    if reading.unused:
        rows.append(Row("Not used", detail=shorten("; ".join(reading.unused), 400), faded=True))
    return Panel("reading", "Read as", "", rows)
