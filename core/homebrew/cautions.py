"""What is allowed in a pack but probably not meant."""

from collections.abc import Iterator

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, shorten
from bedroll.core.content.packs import Pack, PackEntry, builtin, merged
from bedroll.core.content.roll_tables import RollTable
from bedroll.core.files.spelling import meant


class Cautions:
    """Judges a pack's entries beside each other and the game's own."""

    def __init__(self, pack: Pack) -> None:
        own = builtin(type(pack))
        both = merged([own, pack])
        self._taken = {table: _names(own, table) for table in pack.tables()}
        self._known = {table: _names(both, table) for table in pack.tables()}

    def of(self, table: str, entry: PackEntry) -> Iterator[tuple[str, str]]:
        """Each doubtful field, and why."""
        if fold(entry.name) in self._taken[table]:
            yield "name", "the game has an entry of this name too, and both are offered."
        if isinstance(entry, RollTable):
            try:
                entry.read()
            except Refused as refusal:
                yield "results", f"it can’t be rolled. {refusal}"
        for field, source in entry.names_from.items():
            known = self._known[source]
            for name in getattr(entry, field):
                if fold(name) not in known:
                    unknown = f"“{shorten(name, 40)}” is in neither this pack nor the game."
                    yield field, unknown + meant(name, known.values())


def _names(pack: Pack, table: str) -> dict[str, str]:
    """Every name that the table's entries go by, under its key."""
    return {
        fold(name): name for entry in getattr(pack, table) for name in (entry.name, *entry.names)
    }
