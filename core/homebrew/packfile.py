"""Packs as TOML files: reading, checking and writing them."""

import re
import tomllib
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

import tomli_w

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game, game_id
from bedroll.core.base.model import MAX_ENTRIES
from bedroll.core.base.text import counted, fold, listed, shorten, whole_number
from bedroll.core.content.packs import FORMAT, Pack, PackEntry
from bedroll.core.files.file_types import description, type_of
from bedroll.core.files.spelling import field, meant, without
from bedroll.core.files.user_files import MEGABYTE, over_limit, read_file
from bedroll.core.files.validation import (
    MAX_DEPTH,
    MAX_PROBLEMS,
    MAX_VALUES,
    BadFile,
    read_model,
    text_of,
    too_deep,
    too_many_values,
)
from bedroll.core.homebrew.cautions import Cautions
from bedroll.core.homebrew.editing import noun
from bedroll.core.storage.pack_files import MAX_BYTES

_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(rf"(?:^|[{{,\[])[ \t]*+(?:{_KEY}[ \t]*+\.[ \t]*+){{{MAX_DEPTH}}}", re.M)


def read_pack(path: Path) -> Pack:
    """A pack from a file. `BadFile.problems` names the entry and the field of each fault."""
    return parse_pack(read_file(path, MAX_BYTES), path.name)


def parse_pack(data: bytes, name: str) -> Pack:
    raw = _toml(data, name)
    _check_format(field(raw, "format"), name)
    game_of_pack = _game(field(raw, "game"), name)
    for table, entries in raw.items():
        # pydantic would first find the faults of every entry, however many there are.
        if isinstance(entries, list) and len(entries) > MAX_ENTRIES:
            limit = f"the limit is {MAX_ENTRIES:,} entries"
            raise BadFile([f"{name}, {shorten(table, 40)}: this is too long: {limit}."])
    given = without(raw, "game") | {"game": game_of_pack}
    if field(raw, "id") is None:
        # The same file must always give the same pack, or importing it twice would double it.
        key = f"{game_of_pack}/{fold(str(field(raw, 'name')))}"
        given["id"] = sha256(key.encode()).hexdigest()[:16]
    pack: Pack = read_model(game(game_of_pack).pack, given, name)
    if problems := [f"{name}, {fault}" for fault in faults(pack)]:
        raise BadFile(problems[:MAX_PROBLEMS])
    return pack


def faults(pack: Pack) -> Iterator[str]:
    """What is wrong with a homebrew pack whose entries are each valid."""
    if pack.campaign is not None:
        yield "campaign: there is no such field."
    for table in pack.tables():
        entries = getattr(pack, table)
        if entries and table in pack.fixed_tables:
            yield f"{table}: a pack can't add to this table."
        first: dict[str, int] = {}
        for number, entry in enumerate(entries, start=1):
            if (earlier := first.setdefault(fold(entry.id), number)) != number:
                place = _place(table, number, entry)
                yield f"{place}, id: entry {earlier} has the same one. Give each its own."


def _place(table: str, number: int, entry: PackEntry) -> str:
    return f"{table} {number} “{shorten(entry.name, 40)}”"


def contents(pack: Pack) -> str:
    """`2 weapons, 1 spell`."""
    counts = (
        counted(len(entries), noun(kind), table.replace("_", " "))
        for table, kind in pack.tables().items()
        if (entries := getattr(pack, table))
    )
    return ", ".join(counts) or "no entries"


def check_pack(path: Path) -> str:
    """What `bedroll check-pack` says of a valid pack: what it holds, then any cautions."""
    pack = read_pack(path)
    title, cautions = GAMES[pack.game].title, Cautions(pack)
    notes = (
        f"Note: {path.name}, {_place(table, number, entry)}, {name}: {doubt}"
        for table in pack.tables()
        for number, entry in enumerate(getattr(pack, table), start=1)
        for name, doubt in cautions.of(table, entry)
    )
    verdict = f"{path.name} is valid: “{pack.name}”, for {title} ({contents(pack)})."
    return "\n".join((verdict, *islice(notes, MAX_PROBLEMS)))


def _toml(data: bytes, name: str) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise over_limit(name, MAX_BYTES)
    if other := description(type_of(data)):
        raise BadFile([f"{name} is {other}, not a pack. A pack is a TOML text file."])
    text = text_of(data, name)
    if _DEEP_KEY.search(text):
        raise too_deep(name)
    if _has_too_many_values(text):
        raise too_many_values(name)
    try:
        raw = tomllib.loads(text)
    except RecursionError as error:
        raise too_deep(name) from error
    except ValueError as error:
        raise BadFile([f"{name}{_syntax_fault(str(error), text)}"]) from error
    if not raw:
        raise BadFile([f"{name} is empty."])
    if len(raw) > MAX_ENTRIES:  # Or each would be read for what it might have meant.
        raise BadFile([f"{name} is not a Bedroll pack: it has {len(raw):,} fields and tables."])
    return raw


def _has_too_many_values(text: str) -> bool:
    """Every value and table goes with one of these marks, so this needs no parsing."""
    return sum(map(text.count, "=,.[{")) > MAX_VALUES


def _syntax_fault(message: str, text: str) -> str:
    """tomllib's message, with the line itself and the usual cause."""
    if message.endswith("(at end of document)"):
        return " stops in the middle of a value. It may have been cut off."
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return " holds a number that is too long."
    line = text.split("\n")[int(found[2]) - 1][:200]
    if re.search(r"=[\s\[]*[“”„‘’]", line):
        cause = 'use straight quotes ("), not curly ones'
    elif odd := re.search(r"[^\S \t\r\n]|[\u200b-\u200f\ufeff]", line):
        cause = f"it holds an invisible character, U+{ord(odd[0]):04X}. Type its spaces again"
    elif line.startswith("```"):
        cause = "remove the ``` lines, which are not part of the pack"
    elif _is_toml_1_1(found[1], line):
        cause = (
            "packs are TOML 1.0, in which a { } table stays on one line with no comma at its "
            "end, and there is no \\e or \\x"
        )
    elif found[1].startswith(("Cannot overwrite", "Cannot declare")):
        cause = "this is given twice. Start each entry with its own [[table]] line"
    elif found[1].startswith(("Invalid value", "Expected newline")):
        cause = "put text in quotes, and write numbers plainly, such as 1000"
    else:
        cause = f"this is not TOML 1.0 ({found[1]})"
    return f", line {found[2]} ({shorten(line, 40)}): {cause}."


def _is_toml_1_1(message: str, line: str) -> bool:
    if message.startswith("Unescaped"):
        return bool(re.search(r"\\(e|x[0-9a-fA-F]{2})", line))
    in_table = message.startswith(("Invalid initial character for a key", "Unclosed inline table"))
    return in_table and "{" in line


def _check_format(typed: Any, name: str) -> None:
    """Before all else, since a newer pack's fields would read as mistakes."""
    try:
        version = whole_number(str(typed)[:20])
    except Refused:
        return
    if version > FORMAT:
        raise BadFile(
            [f"{name} needs a newer Bedroll: it is format {version}, and this one reads {FORMAT}."]
        )


def _game(typed: Any, name: str) -> str:
    lines = listed((f'game = "{id}"' for id in GAMES), "or")
    if not isinstance(typed, str):
        raise BadFile([f"{name} is not a Bedroll pack: it names no game. Start it with {lines}."])
    try:
        return game_id(typed)
    except Refused as error:
        hint = meant(typed, GAMES) or f" Write {lines}."
        raise BadFile([f"{name}, game: there is no “{shorten(typed, 40)}”.{hint}"]) from error


def pack_bytes(pack: Pack) -> bytes:
    """A file that `read_pack` reads back as the same pack. Defaults are left out."""
    fields = pack.model_dump(mode="json", exclude_defaults=True, exclude={"campaign", "gm_only"})
    head = {"format": pack.format, "game": pack.game, "id": pack.id}
    text = tomli_w.dumps(head | fields)
    data = text.encode()
    if len(data) > MAX_BYTES or _has_too_many_values(text):
        limit = f"the limits are {MAX_BYTES / MEGABYTE:g} MB and {MAX_VALUES:,} values"
        raise Refused(f"“{pack.name}” is too large for one file: {limit}. Split it in two.")
    return data
