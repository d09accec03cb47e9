"""Unfinished characters: one file for each game, beside the library and outside its history."""

from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Model
from bedroll.core.files.user_files import reason, write_file

D = TypeVar("D")

_FOLDER = "drafts"


class SavedDraft(Model, Generic[D]):
    name: str
    """The character's name so far, for lists."""
    step: int
    """The place of the wizard's open step among all its steps."""
    draft: D


class DraftFile:
    def __init__(self, folder: Path, game: str) -> None:
        self._path = folder / _FOLDER / f"{game}.json"

    def name(self) -> str | None:
        """The character's name so far, or None if there is no draft."""
        try:
            return self._read(SavedDraft[Any]).name if self._path.exists() else None
        except (OSError, ValidationError):
            return ""

    def _read(self, model: type[SavedDraft[D]]) -> SavedDraft[D]:
        return model.model_validate_json(self._path.read_bytes())

    def load(self, kind: type[D]) -> SavedDraft[D] | None:
        """A draft that can't be understood is put aside, so that the next does not replace it."""
        try:
            try:
                return self._read(SavedDraft[kind])  # type: ignore[valid-type]
            except ValidationError as error:
                aside = self._path.replace(self._path.with_suffix(".unreadable"))
                raise Refused(f"The last draft can’t be read. It is kept as {aside}.") from error
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Refused(f"The last draft can’t be read: {reason(error)}.") from error

    def save(self, name: str, step: int, draft: Model) -> None:
        saved = SavedDraft[Any](name=name, step=step, draft=draft)
        try:
            self._path.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise Refused(f"The draft can’t be saved: {reason(error)}.") from error
        write_file(self._path, saved.model_dump_json().encode())

    def delete(self) -> None:
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise Refused(f"The draft can’t be removed: {reason(error)}.") from error
