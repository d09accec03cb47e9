"""Packs: the one format for the games' own tables and for homebrew."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Final, Literal, TypeVar, get_args

from pydantic import AfterValidator, Field

from bedroll import resources
from bedroll.core.base.model import Id, Model, Name, Prose
from bedroll.core.base.record import Record

FORMAT: Final = 3


class Editable(Model):
    """An entry, or a part of one such as a special, with what its editor needs to know."""

    names_from: ClassVar[Mapping[str, str]] = {}
    """Each field that names other entries, with the table that they are in."""

    def idle_fields(self) -> frozenset[str]:
        """Fields that can have no effect on this as it stands. Editors hide them."""
        return frozenset()

    def rare_fields(self) -> frozenset[str]:
        """Fields that few of this kind need. Editors fold them away until they are set."""
        return frozenset()


class PackEntry(Editable):
    """One row of a table. A character keeps its own copy of each entry that it takes."""

    starts_with: ClassVar[Mapping[str, object]] = {}
    """What a new entry in the editor has in place of the defaults for files."""

    id: Id = Field(description="Stays the same when the entry is renamed.")
    name: Name = Field(min_length=1)
    text: Prose = Field(default="", title="Description")

    @property
    def names(self) -> tuple[str, ...]:
        """What it is offered as."""
        return (self.name,)

    def facts(self) -> str:
        """The entry's numbers on one line, for lists and the rules reference."""
        return ""

    def points(self) -> tuple[tuple[str, str], ...]:
        """Parts that the reference explains one by one, each as a heading and its text."""
        return ()


class Pack(Record):
    """A game's subclass adds one `Many[SomeEntry]` field for each of its tables."""

    kind: ClassVar[str] = "pack"
    attributes: ClassVar[tuple[str, ...]] = ()
    """The short names of the game's attributes, which effects can raise."""
    fixed_tables: ClassVar[frozenset[str]] = frozenset()
    """Tables that only the built-in packs fill."""

    format: Annotated[Literal[1, 2, 3], AfterValidator(lambda _: FORMAT)] = FORMAT
    """Each format only adds fields, so an older pack is of today's format once it is read."""
    author: Name = ""
    about: Prose = ""
    gm_only: bool = False
    """Whether players' phones are kept from browsing it. It is the GM's choice, not its file's."""

    @classmethod
    def tables(cls) -> dict[str, type[PackEntry]]:
        """Each table's field name, with the type of its entries."""
        return {
            name: get_args(field.annotation)[0]
            for name, field in cls.model_fields.items()
            if name not in Pack.model_fields
        }


P = TypeVar("P", bound=Pack)


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    with path.open("rb") as file:
        return tomllib.load(file)


@cache
def word_lists(game: str) -> dict[str, list[str]]:
    """A game's names and other words for random characters, by list."""
    return read_toml(resources.FOLDER / "names" / f"{game}.toml")


def _folder(game: str) -> Path:
    return resources.FOLDER / "packs" / game


@cache
def builtin_table(game: str, entry: type[PackEntry], table: str, file: str = "") -> tuple[Any, ...]:
    """One built-in file's entries, for code that can't wait for all of them to load."""
    rows = read_toml(_folder(game) / f"{file or table}.toml")[table]
    return tuple(map(entry.model_validate, rows))


@cache
def builtin(pack: type[Pack]) -> Any:
    """All of a game's own tables, as one pack."""
    paths = sorted(_folder(pack.model_fields["game"].default).glob("*.toml"))
    files = [pack.model_validate(read_toml(path)) for path in paths]
    return merged(files)


def merged(packs: Sequence[P]) -> P:
    """The first pack, with the others' entries after its own."""
    first = packs[0]
    tables = {
        table: tuple(entry for pack in packs for entry in getattr(pack, table))
        for table in first.tables()
    }
    # Each pack is valid already, and together they may pass the limit that is set for one.
    return first.model_copy(update=tables)
