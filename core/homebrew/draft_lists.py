"""Lists typed in the editor that their entry refuses, such as a half-written roll table.

A pack holds only what can be played, so they wait in a file beside the library until mended.
"""

from pathlib import Path
from typing import Any

from pydantic import Field

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model
from bedroll.core.content.packs import Pack, PackEntry
from bedroll.core.storage.drafts import DraftFile


class _Kept(Model):
    entries: dict[str, dict[str, tuple[str, ...]]] = Field(default_factory=dict)
    """Each entry's lists, by the name of their field."""


class DraftLists:
    def __init__(self, folder: Path) -> None:
        self._file, self._kept = DraftFile(folder, "homebrew"), _Kept()

    def load(self) -> None:
        if saved := self._file.load(_Kept):
            self._kept = saved.draft

    def of(self, pack: Pack, entry: PackEntry) -> dict[str, tuple[str, ...]]:
        return self._kept.entries.get(_key(pack, entry), {})

    def note(self, pack: Pack, entry: PackEntry, field: str, value: Any) -> None:
        """Keep `value` if it is lines that the entry refuses. Else drop the field's draft."""
        lists = {name: lines for name, lines in self.of(pack, entry).items() if name != field}
        is_lines = isinstance(value, tuple) and all(isinstance(line, str) for line in value)
        if is_lines and value and refusal(entry, field, value):
            lists[field] = value
        if lists != self.of(pack, entry):
            entries = self._kept.entries | {_key(pack, entry): lists}
            self._kept = _Kept(entries={key: one for key, one in entries.items() if one})
            self._file.save("", 0, self._kept)


def refusal(entry: PackEntry, field: str, lines: tuple[str, ...]) -> str:
    """Why the entry can't have these lines, if it can't."""
    try:
        entry.but(**{field: lines})
    except Refused as refused:
        return str(refused)
    return ""


def _key(pack: Pack, entry: PackEntry) -> str:
    return f"{pack.id} {entry.id}"
