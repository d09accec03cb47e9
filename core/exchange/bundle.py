"""Reading what can be imported: export files, Bedroll's PDFs and packs. No library is touched."""

from base64 import b64decode
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from zlib import crc32

from pydantic import Field, StringConstraints, ValidationError
from pydantic_core import to_json

from bedroll.core.balance.events import Posting
from bedroll.core.balance.holdings import Account
from bedroll.core.base import nested
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game, game_id
from bedroll.core.base.model import MAX_NUMBER, Count, Id, Model, Name, Prose
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import LineKind, Record
from bedroll.core.base.text import fold, shorten
from bedroll.core.content.packs import Pack
from bedroll.core.exchange.exporting import FORMAT
from bedroll.core.exchange.limits import (
    MAX_BYTES,
    MAX_LINES,
    MAX_POSTINGS,
    MAX_RECORDS,
    MAX_RELAYED,
)
from bedroll.core.exchange.past_copies import PastCopy, read_relayed
from bedroll.core.exchange.pictures import with_picture_keys
from bedroll.core.exchange.players_copy import PLAYERS_COPY
from bedroll.core.exchange.unpacking import parse_json
from bedroll.core.files import spelling
from bedroll.core.files.file_types import has_pack_suffix, type_of
from bedroll.core.files.user_files import read_file
from bedroll.core.files.validation import MAX_PROBLEMS, MAX_VALUES, BadFile, M, read_model
from bedroll.core.storage.imports import Refusal
from bedroll.core.storage.journal import quotes_writing
from bedroll.core.storage.kinds import model_of
from bedroll.core.storage.library import Line
from bedroll.core.storage.portraits import has_picture, portrait_key
from bedroll.core.storage.retractions import Retraction
from bedroll.core.storage.version_vectors import MAX_MARKS, VersionVector

NO_HISTORY = VersionVector.of(["file"])
"""For a pack or anything else written by hand. Each follows on from the last one imported."""

_Lineage = Annotated[str, Field(max_length=MAX_MARKS * 40)]
_Time = Annotated[float, Field(ge=0, le=32_000_000_000, allow_inf_nan=False)]
_Text = Annotated[str, Field(max_length=200)]
_Posting = tuple[
    _Text, _Time, _Text, _Text, Annotated[int, Field(ge=-2 * MAX_NUMBER, le=2 * MAX_NUMBER)]
]
_Reference = Annotated[Id, StringConstraints(strip_whitespace=True)]


class _Header(Model):
    bedroll: Literal["export"]
    format: Annotated[int, Field(ge=1)]
    version: Name = ""
    audience: Literal["gm", "player", "table"] | None = None
    """Whom the file was made for. Format 1 does not say."""
    sender: _Reference | None = None


class _Wrapper(Model):
    kind: Id
    lineage: _Lineage = ""
    notebook_lineage: _Lineage = ""
    by: Literal["player", "former player"] | None = None
    earlier: Annotated[str, Field(max_length=MAX_RELAYED)] = ""
    checksum: int | None = None
    ledger: Annotated[tuple[_Posting, ...], Field(max_length=MAX_POSTINGS)] = ()


class _Removed(Model):
    id: Id
    lineage: _Lineage


class _Refused(Model):
    record: _Reference
    head: _Text
    text: Prose
    mark: _Text


class _Retracted(Model):
    record: _Reference
    at: _Time
    turns: Count


class _Line(Model):
    at: _Time
    record: _Reference
    name: Name
    kind: LineKind
    text: Prose
    dice: Annotated[tuple[Annotated[int, Field(ge=1, le=100)], ...], Field(max_length=10_000)] = ()
    secret: bool = False
    campaign: _Reference | None = None
    about: _Reference | None = None
    found: Prose = ""


class Copy(NamedTuple):
    """A record as a file has it."""

    record: Record
    lineage: VersionVector
    file: str
    has_secrets: bool = False
    """Whether it was exported whole, so that a blank secret was blank for its sender too."""
    by_player: bool = False
    """Whether it comes from a player's copy of its campaign."""
    by_former_player: bool = False
    relayed: tuple[PastCopy, ...] = ()
    base: Record | None = None
    """What it was before a PDF's form was filled in."""
    json: bytes = b""
    """The record's, if the file had it just as it is."""
    notebook_lineage: VersionVector | None = None
    """None if the file leaves the notebook out."""
    postings: tuple[Posting, ...] = ()
    blank: Record | None = None
    """The character of an empty sheet, if this one was written on a blank."""
    placed: Record | None = None
    """The record in the campaign that it has here, once that is known."""

    @property
    def is_gms_whole(self) -> bool:
        return self.has_secrets and not self.by_player


@dataclass(eq=False)
class ImportedFile:
    name: str
    format: int = FORMAT
    sender: str | None = None
    """The id of the character whose player sent it, if it says."""
    copies: dict[str, Copy] = field(default_factory=dict)
    removed: dict[str, VersionVector] = field(default_factory=dict)
    """Each record that the sender has taken out of a campaign, or hidden."""
    lines: list[Line] = field(default_factory=list)
    retractions: list[Retraction] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    is_printed: bool = False
    """Whether it came attached to sheets."""

    def add(self, copy: Copy) -> None:
        if self.copies.setdefault(id := copy.record.id, copy).record != copy.record:
            raise Refused(f"{self.name} holds two different records with the id “{id}”.")


@dataclass
class ImportBundle:
    """All that some files hold."""

    files: list[str] = field(default_factory=list)
    """Their names."""
    contents: list[ImportedFile] = field(default_factory=list)
    portraits: dict[str, bytes] = field(default_factory=dict)
    notices: dict[str, str] = field(default_factory=dict)
    """What the user should hear of how the files were read, each with its character's id."""

    @property
    def copies(self) -> dict[str, Copy]:
        """By id. Of two copies of one record, this has the later file's."""
        return {id: copy for file in self.contents for id, copy in file.copies.items()}


Content = Callable[[str], Pack]


def read_files(paths: Iterable[Path], content: Content) -> ImportBundle:
    """`content` gives the tables that names typed on a sheet are looked up in."""
    bundle = ImportBundle()
    for path in paths:
        # A file's name need not be text, but the journal lines that tell of it must be.
        bundle.files.append(name := shorten(path.name.encode(errors="replace").decode(), 100))
        found = type_of(data := read_file(path, MAX_BYTES))
        if found == "pack" or (found == "unknown" and has_pack_suffix(path)):
            from bedroll.core.homebrew.packfile import parse_pack

            bundle.contents.append(file := ImportedFile(name))
            pack = parse_pack(data, name).but(gm_only=True)
            file.add(Copy(pack, NO_HISTORY, name, has_secrets=True))
        elif found == "pdf":
            read_sheets(data, name, bundle, content)
        else:
            read_export(data, name, bundle)
    return bundle


def read_sheets(data: bytes, name: str, bundle: ImportBundle, content: Content) -> None:
    """Add a PDF's characters to `bundle`, with what was typed on their sheets."""
    from bedroll.core.exchange.pdf.parts import read_pdf, typed_characters

    for part in read_pdf(data, name):
        if part.export is None:
            bundle.contents.append(file := ImportedFile(name))
        else:
            file = read_export(part.export, name, bundle)
            file.is_printed = True
        printed = [copy.record for copy in file.copies.values()]
        typed = typed_characters(part, printed, content, name)
        bundle.notices |= typed.notices
        for character in typed.characters:
            if copy := file.copies.get(character.id):
                file.copies[character.id] = copy._replace(
                    record=character, base=copy.record, json=b""
                )
            else:
                blank = game(character.game).sheet_reader().empty(character.id)
                file.add(Copy(character, NO_HISTORY, name, has_secrets=True, blank=blank))


def read_export(data: bytes, name: str, bundle: ImportBundle) -> ImportedFile:
    """Add an export file to `bundle`."""
    raw = parse_json(data, name)
    if spelling.field(raw, "bedroll") is None:
        raise Refused(f"{name} is JSON, but not a file that Bedroll exported.")
    first = {key: spelling.field(raw, key) for key in ("bedroll", "format")}
    if (found := read_model(_Header, first, name).format) > FORMAT:
        raise Refused(
            f"{name} is from a newer Bedroll (format {found}; this one reads up to {FORMAT}). "
            "Update Bedroll to import it."
        )
    sections = ("records", "removed", "portraits", "journal", "retracted", "refused")
    header = read_model(_Header, spelling.without(raw, *sections), name)
    records = _section(raw, "records", MAX_RECORDS, name)
    if not records:
        raise Refused(f"{name} holds no characters.")
    keys = _portraits(spelling.field(raw, "portraits") or {}, name, bundle)
    file = ImportedFile(name, header.format, header.sender)
    for number, entry in enumerate(tracked(records, "Reading"), start=1):
        file.add(_copy(entry, name, number, keys))
        entry.clear()  # Its memory serves the next, and is not all freed in one long pause.
    for entry in _section(raw, "removed", MAX_RECORDS, name):
        removed = read_model(_Removed, entry, f"{name}, removed")
        file.removed[removed.id] = VersionVector.of(removed.lineage.split())
    for entry in _section(raw, "retracted", MAX_LINES, name):
        retracted = _one_of_many(_Retracted, entry, f"{name}, retracted")
        file.retractions.append(Retraction(retracted.record, retracted.at, retracted.turns))
    for entry in _section(raw, "refused", MAX_RECORDS, name):
        file.refusals.append(Refusal(**vars(read_model(_Refused, entry, f"{name}, refused"))))
    for number, entry in enumerate(tracked(_section(raw, "journal", MAX_LINES, name), "Reading")):
        line = _one_of_many(_Line, entry, f"{name}, journal line {number + 1}")
        if file.format < 3 and quotes_writing(line.kind, line.text):
            line = line.but(secret=True)
        file.lines.append(Line(0, **line.__dict__))
    bundle.contents.append(file)
    return file


def _section(raw: Any, key: str, limit: int, name: str) -> list[Any]:
    entries = spelling.field(raw, key) or []
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadFile([f"{name}, {key}: this should be a list of tables."])
    if len(entries) > limit:
        raise BadFile([f"{name}, {key}: this is too long: the limit is {limit:,} entries."])
    return entries


def _portraits(raw: Any, name: str, bundle: ImportBundle) -> dict[str, str]:
    """Add a file's pictures, and give the library's key for each of the file's."""
    if not isinstance(raw, dict):
        raise BadFile([f"{name}, portraits: this should be a table."])
    keys = {}
    for key, text in raw.items():
        from bedroll.core.portrait import check

        try:
            data = b64decode(text)
            check(data)
        except (ValueError, TypeError) as error:
            raise BadFile([f"{name}, portraits: a picture is damaged."]) from error
        except Refused as error:
            raise BadFile([f"{name}, portraits: {error}"]) from error
        keys[fold(key)] = portrait_key(data)
        bundle.portraits[portrait_key(data)] = data
    return keys


def _copy(entry: dict[str, Any], name: str, number: int, portraits: dict[str, str]) -> Copy:
    data = spelling.field(entry, "data")
    place = f"{name}, record {number}{spelling.title(data)}"
    wrapper = _one_of_many(_Wrapper, spelling.without(entry, "data"), place)
    typed = spelling.field(data, "game")
    if not isinstance(typed, str):
        raise BadFile([f"{place}: “data” should be a table that names a game."])
    try:
        id = game_id(typed)
    except Refused as error:
        raise BadFile([f"{place}: {error}"]) from error
    model = model_of(fold(wrapper.kind), id)
    if model is None or model.kind == PLAYERS_COPY:
        kind = shorten(wrapper.kind, 40)
        raise BadFile([f"{place}: {GAMES[id].title} has no kind of record called “{kind}”."])
    record, json = _as_exported(model, data, wrapper.checksum)
    if record is None:
        record = read_model(model, spelling.without(data, "game") | {"game": id}, place)
        record = nested.rebuilt(record, nested.dedupe_ids)
    if isinstance(record, Pack):
        from bedroll.core.homebrew.packfile import faults

        if problems := [f"{place}, {fault}" for fault in faults(record)]:
            raise BadFile(problems[:MAX_PROBLEMS])
    whole = not record.secrets or spelling.field(data, "gm_notes") is not None
    if not json or has_picture(json):
        record, json = with_picture_keys(record, lambda key: portraits.get(fold(key))), b""
    lineage = VersionVector.of(wrapper.lineage.split()) if wrapper.lineage.strip() else NO_HISTORY
    of_notebook = VersionVector.of(wrapper.notebook_lineage.split() or lineage.marks)
    return Copy(
        record,
        lineage,
        name,
        has_secrets=whole,
        by_player=wrapper.by == "player",
        by_former_player=wrapper.by == "former player",
        relayed=read_relayed(wrapper.earlier),
        json=json,
        notebook_lineage=None if spelling.field(data, "notebook") is None else of_notebook,
        postings=tuple(
            Posting(mark, at, Account(where, kind), amount)
            for mark, at, where, kind, amount in wrapper.ledger
            if mark in lineage
        ),
    )


def _as_exported(
    model: type[Record], data: Any, checksum: int | None
) -> tuple[Record | None, bytes]:
    """Data that still matches its checksum needs no tidying, which is most of the work."""
    with suppress(ValueError):
        if checksum and len(json := to_json(data)) <= MAX_VALUES and crc32(json) == checksum:
            return model.model_validate_json(json), json
    return None, b""


def _one_of_many(model: type[M], entry: dict[str, Any], place: str) -> M:
    """There may be a great many, so only a faulty one is read with care."""
    try:
        return model.model_validate(entry)
    except ValidationError:
        return read_model(model, entry, place)
