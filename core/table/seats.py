"""Each seat's token, and the table's code.

They are kept beside the library, so no export or backup holds one.

A seat is a player's. It is filed under the character that they play now, and moves to their next.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import Field, ValidationError

from bedroll.core.audience import TABLE, Audience, player
from bedroll.core.base.model import Model
from bedroll.core.base.names import distinct_names
from bedroll.core.files.user_files import reason, write_file
from bedroll.core.storage.errors import Unavailable
from bedroll.core.storage.library import Library

SEATS_FILE = "seats.json"
SCREEN = ""
"""Stands for the table screen, where a seat has its character's id."""

_TOKEN_BYTES = 16


class _Link(Model):
    token: str = Field(default_factory=lambda: secrets.token_urlsafe(_TOKEN_BYTES), min_length=20)
    made: int = 0
    """How many characters it has made since the table was opened."""

    def has_token(self, token: str) -> bool:
        return secrets.compare_digest(self.token.encode(), token.encode(errors="replace"))


class Code(_Link):
    """The one link for the whole table."""

    is_open: bool = True
    on_screen: bool = False


class _Kept(_Link):
    read_only: bool = False
    offered: bool = False
    request: str = ""
    """The one by which its player came to this character. A repeat of it finds the seat again."""


class _File(Model):
    campaigns: dict[str, dict[str, _Kept]] = Field(default_factory=dict)
    codes: dict[str, Code] = Field(default_factory=dict)


class Seat(NamedTuple):
    id: str
    """Its character's, or `SCREEN`."""
    name: str
    token: str
    read_only: bool
    status: str = "alive"
    """Its character's."""
    offered: bool = False
    """Whether anyone who has the table's code may take it."""
    made: int = 0

    @property
    def audience(self) -> Audience:
        return TABLE if self.id == SCREEN else player(self.id)


class Seats:
    """One campaign's seats. The file is read for every question, as other threads write it."""

    def __init__(self, library: Library, campaign: str) -> None:
        self._library = library
        self._campaign = campaign
        self._path = library.folder / SEATS_FILE
        self._parsed = b"", _File()
        self._seen = self._data()

    def listed(self) -> list[Seat]:
        """The table screen, then each character in play, then the fallen whose links still work.

        A character who is new gets a token here.
        """
        characters = self._library.listed("character", campaign=self._campaign)
        living = [one for one in characters if one.status == "alive"]
        if new := {SCREEN, *(one.id for one in living)} - self._kept().keys():
            with self._editing() as kept:
                kept |= {id: _Kept() for id in new - kept.keys()}
        kept = self._kept()
        seated = living + [one for one in characters if one.status != "alive" and one.id in kept]
        names = distinct_names(seated)
        players = (_seat(one.id, names[one.id], kept[one.id], one.status) for one in seated)
        return [_seat(SCREEN, "Table screen", kept[SCREEN]), *players]

    def find(self, token: str) -> Seat | None:
        """The dead and the retired keep their seats until they leave the campaign."""
        id = self._id_of(token)
        return None if id is None else self.seat(id)

    def seat(self, id: str) -> Seat | None:
        entry = self._library.entry(id or self._campaign)
        kept = self._kept().get(id)
        if entry and kept and (id == SCREEN or entry.campaign == self._campaign):
            return _seat(id, entry.name, kept, entry.status or "alive")
        return None

    def has_left(self, token: str) -> bool:
        """Whether this was the seat of a character who is no longer in the campaign."""
        return self._id_of(token) is not None and self.find(token) is None

    def taken_by(self, request: str) -> Seat | None:
        for id, kept in self._kept().items():
            if secrets.compare_digest(kept.request.encode(), request.encode(errors="replace")):
                return self.seat(id)
        return None

    def _id_of(self, token: str) -> str | None:
        return next((id for id, kept in self._kept().items() if kept.has_token(token)), None)

    def revoke(self, id: str) -> None:
        """The link stops working. A character in play gets another, which is not on offer."""
        seat = self.seat(id)
        with self._editing() as kept:
            kept.pop(id, None)
            if seat and seat.status == "alive":
                kept[id] = _Kept(read_only=seat.read_only)

    def set_read_only(self, id: str, read_only: bool) -> None:
        with self._editing() as kept:
            kept[id] = kept.get(id, _Kept()).but(read_only=read_only)

    def set_offered(self, id: str, offered: bool) -> None:
        with self._editing() as kept:
            kept[id] = kept.get(id, _Kept()).but(offered=offered)

    def give(self, id: str, request: str, *, mover: Seat | None, is_made: bool) -> None:
        """Seat a newcomer at this character, or move a fallen character's player to it."""
        with self._editing() as kept:
            own = kept.get(id, _Kept())
            if mover:
                moved = kept.pop(mover.id)
                own = moved.but(made=moved.made + is_made, read_only=own.read_only)
            elif is_made:
                self._set_code(self.code().but(made=self.code().made + 1))
            kept[id] = own.but(offered=False, request=request)

    def code(self) -> Code:
        """It is made when it is first asked for."""
        if self._campaign not in self._file().codes:
            with self._library.database.writing():
                self._set_code(self._file().codes.get(self._campaign, Code()))
        return self._file().codes[self._campaign]

    def change_code(self, *, is_open: bool | None = None, on_screen: bool | None = None) -> None:
        with self._library.database.writing():
            code = self.code()
            if is_open is not None:
                code = code.but(is_open=is_open)
            if on_screen is not None:
                code = code.but(on_screen=on_screen)
            self._set_code(code)

    def replace_code(self) -> None:
        """The old one stops working. The seats that it gave out go on."""
        with self._library.database.writing():
            self._set_code(Code(on_screen=self.code().on_screen))

    def begin_evening(self) -> None:
        """Every link may make its full number of characters again."""
        self.listed()
        if any(one.made for one in (self.code(), *self._kept().values())):
            with self._editing() as kept:
                self._set_code(self.code().but(made=0))
                kept |= {id: one.but(made=0) for id, one in kept.items()}

    def changed(self) -> bool:
        """Whether anyone has written the file since this was last asked."""
        seen = self._seen
        self._seen = self._data()
        return seen != self._seen

    def _data(self) -> bytes:
        try:
            return self._path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise Unavailable(f"Can't read {self._path}: {reason(error)}.") from error

    def _kept(self) -> dict[str, _Kept]:
        return self._file().campaigns.get(self._campaign, {})

    def _file(self) -> _File:
        if (data := self._data()) != self._parsed[0]:
            try:
                self._parsed = data, _File.model_validate_json(data or "{}")
            except ValidationError as error:
                raise Unavailable(
                    f"{self._path} is damaged. Delete it, and every seat gets a new link."
                ) from error
        return self._parsed[1]

    @contextmanager
    def _editing(self) -> Iterator[dict[str, _Kept]]:
        """The library's lock keeps the window and the server from undoing each other's edits."""
        with self._library.database.writing():
            kept = dict(self._kept())
            yield kept
            file = self._file()
            self._write(file.but(campaigns=file.campaigns | {self._campaign: kept}))

    def _set_code(self, code: Code) -> None:
        file = self._file()
        self._write(file.but(codes=file.codes | {self._campaign: code}))

    def _write(self, file: _File) -> None:
        write_file(self._path, file.model_dump_json(indent=1).encode())
        self._path.chmod(0o600)


def _seat(id: str, name: str, kept: _Kept, status: str = "alive") -> Seat:
    return Seat(
        id,
        name,
        token=kept.token,
        read_only=kept.read_only,
        status=status,
        offered=kept.offered and status == "alive",
        made=kept.made,
    )
