"""A game's content: its own tables, the packs in the library and those in the packs folder."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from bedroll.core.audience import GM, Audience, sees
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.content.packs import Pack, PackEntry, builtin, merged
from bedroll.core.files.file_types import has_pack_suffix, type_of_file
from bedroll.core.files.home import PACKS_FOLDER
from bedroll.core.storage import pack_files

if TYPE_CHECKING:
    from bedroll.core.storage.library import Library


class InstalledPack(NamedTuple):
    pack: Pack
    path: Path | None
    """None for a pack that the library holds."""


class InstalledPacks(NamedTuple):
    packs: tuple[InstalledPack, ...]
    problems: tuple[str, ...]


def content(library: "Library", game_id: str, audience: Audience = GM) -> Any:
    """One pack of the game's type with every entry on offer, the built-in ones first."""
    packs = (one.pack for one in installed(library).packs)
    return _joined(
        game_id, tuple(one for one in packs if one.game == game_id and sees(audience, one))
    )


def problems(library: "Library") -> tuple[str, ...]:
    """A sentence for each pack that is not on offer, naming it and the cause."""
    return installed(library).problems


def installed(library: "Library") -> InstalledPacks:
    """Every homebrew pack. A file is read again only when it has changed."""
    packs: dict[str, InstalledPack] = {}
    found: list[str] = []
    for entry in library.listed("pack"):
        try:
            packs[entry.id] = InstalledPack(cast(Pack, library.get(entry.id)), None)
        except Refused as error:
            found.append(str(error))
    for path, stamp in _files(library.folder, found):
        pack = _read(path, stamp, not pack_files.is_shown(library.database, path))
        if pack is None:
            continue
        if isinstance(pack, str):
            found.append(pack)
            continue
        first = packs.setdefault(pack.id, InstalledPack(pack, path))
        if first.path != path and first.pack != pack.but(gm_only=first.pack.gm_only):
            other = first.path.name if first.path else "the library"
            found.append(
                f"{path.name} is not used: {other} holds another version of “{first.pack.name}”. "
                "Remove one, or give this one an id of its own."
            )
    return InstalledPacks(tuple(packs.values()), tuple(found))


def _files(home: Path, found: list[str]) -> list[tuple[Path, object]]:
    """Each possible pack, with what tells that it has changed. Faults are added to `found`."""
    try:
        paths = pack_files.paths(home)
    except OSError as error:
        found.append(f"Can't read the packs in {home / PACKS_FOLDER}: {error.strerror}.")
        return []
    stats = ((path, path.stat() if path.exists() else None) for path in paths)
    return [(path, one and (one.st_mtime_ns, one.st_ctime_ns, one.st_size)) for path, one in stats]


@lru_cache(maxsize=512)
def _read(path: Path, stamp: object, gm_only: bool) -> Pack | str | None:
    """The pack, or its fault. None for a text file that is not meant as one."""
    from bedroll.core.homebrew.packfile import read_pack

    if not has_pack_suffix(path) and type_of_file(path) != "pack":
        return None
    try:
        return read_pack(path).but(gm_only=gm_only)
    except Refused as error:
        return str(error)


@lru_cache(maxsize=4)
def _joined(game_id: str, packs: tuple[Pack, ...]) -> Any:
    kind: Any = game(game_id).pack
    return merged([builtin(kind), *map(_set_apart, packs)]) if packs else builtin(kind)


def _set_apart(pack: Pack) -> Pack:
    """The pack with entry ids that no other pack has, and that stay the same as it is edited."""

    def own(entry: PackEntry) -> PackEntry:
        mark = sha256(f"{pack.id}\n{entry.id}".encode()).hexdigest()[:12]
        return entry.but(id=f"{entry.id[:100]}@{mark}")

    return pack.but(**{table: tuple(map(own, getattr(pack, table))) for table in pack.tables()})
