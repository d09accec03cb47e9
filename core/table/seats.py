"""Each seat's token. They are kept beside the library, so no export or backup holds one."""

import secrets
from typing import NamedTuple

from pydantic import Field, ValidationError

from bedroll.core.audience import TABLE, Audience, player
from bedroll.core.base.model import Model
from bedroll.core.base.names import distinct_names
from bedroll.core.files.user_files import read_file, write_file
from bedroll.core.storage.errors import Unavailable
from bedroll.core.storage.library import Library

SEATS_FILE = "seats.json"
SCREEN = ""
"""Stands for the table screen, where a seat has its character's id."""

_TOKEN_BYTES = 16
_MAX_FILE = 10_000_000


class _Kept(Model):
    token: str = Field(default_factory=lambda: secrets.token_urlsafe(_TOKEN_BYTES), min_length=20)
    read_only: bool = False


class _File(Model):
    campaigns: dict[str, dict[str, _Kept]] = Field(default_factory=dict)


class Seat(NamedTuple):
    id: str
    """Its character's, or `SCREEN`."""
    name: str
    token: str
    read_only: bool

    @property
    def audience(self) -> Audience:
        return TABLE if self.id == SCREEN else player(self.id)


class Seats:
    """One campaign's seats. The file is read again whenever something has changed it."""

    def __init__(self, library: Library, campaign: str) -> None:
        self._library, self._campaign = library, campaign
        self._path = library.folder / SEATS_FILE
        self._read: tuple[object, _File] = None, _File()
        self._seen = self._stamp()

    def listed(self) -> list[Seat]:
        """The table screen, then each character in play. A new one gets its token here."""
        party = self._library.listed("character", campaign=self._campaign, status="alive")
        names = {SCREEN: "Table screen", **distinct_names(party)}
        if new := names.keys() - self._kept().keys():
            self._save({id: _Kept() for id in new})
        kept = self._kept()
        return [Seat(id, name, kept[id].token, kept[id].read_only) for id, name in names.items()]

    def find(self, token: str) -> Seat | None:
        """The dead and the retired keep their seats until they leave the campaign."""
        for id, kept in self._kept().items():
            if secrets.compare_digest(kept.token.encode(), token.encode(errors="replace")):
                entry = self._library.entry(id or self._campaign)
                if entry and (id == SCREEN or entry.campaign == self._campaign):
                    return Seat(id, entry.name, kept.token, kept.read_only)
        return None

    def revoke(self, id: str) -> None:
        """The seat's link stops working, and it gets another."""
        self._save({id: _Kept(read_only=self._kept().get(id, _Kept()).read_only)})

    def set_read_only(self, id: str, read_only: bool) -> None:
        self._save({id: self._kept().get(id, _Kept()).but(read_only=read_only)})

    def changed(self) -> bool:
        """Whether anyone has written the file since this was last asked."""
        seen, self._seen = self._seen, self._stamp()
        return seen != self._seen

    def _stamp(self) -> object:
        try:
            stat = self._path.stat()
        except FileNotFoundError:
            return None
        return stat.st_ino, stat.st_mtime_ns, stat.st_size

    def _kept(self) -> dict[str, _Kept]:
        return self._file().campaigns.get(self._campaign, {})

    def _file(self) -> _File:
        if (stamp := self._stamp()) is None:
            return _File()
        if stamp != self._read[0]:
            try:
                self._read = stamp, _File.model_validate_json(read_file(self._path, _MAX_FILE))
            except ValidationError as error:
                raise Unavailable(
                    f"{self._path} is damaged. Delete it, and every seat gets a new link."
                ) from error
        return self._read[1]

    def _save(self, changed: dict[str, _Kept]) -> None:
        campaigns = self._file().campaigns | {self._campaign: self._kept() | changed}
        write_file(self._path, _File(campaigns=campaigns).model_dump_json(indent=1).encode())
        self._path.chmod(0o600)
        self._read = None, _File()
