"""A PDF as something to import: the exports that it carries, and what was typed on its sheets."""

import logging
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader, apply_configuration
from pypdf.errors import LimitReachedError

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import by_id
from bedroll.core.base.record import Record
from bedroll.core.base.text import fold, shorten
from bedroll.core.character import Character
from bedroll.core.content.packs import Pack
from bedroll.core.exchange.exporting import ATTACHMENT
from bedroll.core.exchange.limits import MAX_BYTES
from bedroll.core.exchange.pdf.attachments import checksum_of, unpacked
from bedroll.core.exchange.pdf.form_reading import FoundSheet, found_sheets
from bedroll.core.files.user_files import MEGABYTE
from bedroll.core.written.answer import Answer
from bedroll.core.written.field_names import BLANK, tooltip_name
from bedroll.core.written.reader import Read, derived_id

MAX_ANSWERS = 1_000
"""Fields typed into on one sheet."""
_MAX_OTHER_STREAM = 16 * MEGABYTE


class PdfPart(NamedTuple):
    """One export in a PDF, with the sheets that were printed from it."""

    export: bytes | None
    """None for blank sheets."""
    sheets: tuple[FoundSheet, ...]


class Typed(NamedTuple):
    characters: list[Character]
    """Those that were typed on, as they now are. One from a blank sheet has a new id."""
    notices: dict[str, str]


def read_pdf(data: bytes, name: str) -> list[PdfPart]:
    """At least one part. A file that was joined from several has one for each character."""
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with apply_configuration(
            maximum_declared_stream_length=MAX_BYTES,
            zlib_maximum_output_length=_MAX_OTHER_STREAM,
            lzw_maximum_output_length=_MAX_OTHER_STREAM,
            run_length_maximum_output_length=_MAX_OTHER_STREAM,
        ):
            parts, rest = _parts(PdfReader(BytesIO(data)))
    except LimitReachedError as error:
        limit = f"{MAX_BYTES // MEGABYTE} MB"
        raise Refused(
            f"{name} is damaged, or unpacks to more than the limit of {limit}."
        ) from error
    except Exception as error:  # A malformed file can make pypdf raise anything.
        raise Refused(f"{name} is a PDF that is cut off, damaged or locked.") from error
    if any(not sheet.owner.startswith(BLANK) for sheet in rest if sheet.game):
        raise Refused(
            f"{name} has lost the character that was attached to it, so its typing can’t be "
            "merged. The program that saved it drops attachments: fill it in with another."
        )
    blanks = tuple(sheet for sheet in rest if sheet.game)
    if parts or any(sheet.answers("") for sheet in blanks if sheet.fields):
        return [*parts, PdfPart(None, blanks)] if blanks else parts
    if any(map(_is_flattened, blanks)):
        raise Refused(_flattened(name))
    raise Refused(
        f"{name} is a PDF with no Bedroll characters in it: it is an empty or party sheet, "
        "or another program made or re-saved it."
    )


def _parts(reader: PdfReader) -> tuple[list[PdfPart], list[FoundSheet]]:
    """The exports with their sheets, and the sheets that have none."""
    groups: list[tuple[Any, list[FoundSheet]]] = [
        (attached.pdf_object["/EF"]["/F"], [])  # type: ignore[index]
        for attached in reader.attachment_list
        if ATTACHMENT in (attached.name, attached.alternative_name)
    ]
    whole = {checksum_of(stream): sheets for stream, sheets in groups}
    rest = []
    for sheet in found_sheets(reader.pages):
        if sheet.mark and "/Export" in sheet.mark:
            if (printed_with := bytes(sheet.mark["/Of"].original_bytes)) in whole:
                whole[printed_with].append(sheet)
            else:
                groups.append((sheet.mark["/Export"], [sheet]))
        elif whole and not sheet.owner.startswith(BLANK):
            groups[0][1].append(sheet)
        else:
            rest.append(sheet)
    exports = unpacked([stream for stream, _ in groups], MAX_BYTES)
    parts = zip(exports, groups, strict=True)
    return [PdfPart(export, tuple(sheets)) for export, (_, sheets) in parts], rest


def typed_characters(
    part: PdfPart, printed: Sequence[Record], content: Callable[[str], Pack], name: str
) -> Typed:
    """Read a part's sheets. `printed` is what its export holds, and `content` a game's tables."""
    typed = Typed([], {})
    characters = [one for one in printed if isinstance(one, Character)]
    for sheet, base in _with_owners(part, characters, name):
        if base and sheet.owner and not sheet.printed:
            sheet.take_as_printed(game(base.game).describe(base))
        answers = sheet.answers(tooltip_name(base.name) if base else "")
        if _is_flattened(sheet):
            typed.notices[_flattened(f"{base.name}’s sheet" if base else "A blank sheet")] = ""
        if len(answers) > MAX_ANSWERS:
            raise Refused(f"{name} holds too much: the limit is {MAX_ANSWERS:,} fields a sheet.")
        if not answers or not (base or sheet.fields):
            continue
        game_id = base.game if base else sheet.game
        reader = game(game_id).sheet_reader()
        read: Read[Character]
        if base:
            read = reader.changed(answers, content(game_id), base)
        else:
            read = reader.new(answers, content(game_id), _new_id(sheet, answers, typed.characters))
        if base and by_id(typed.characters, base.id) not in (None, read.character):
            raise Refused(f"{name} has two filled-in sheets of {base.name}. Import one at a time.")
        read_as = [f"Read as {'; '.join(read.understood)}."] if read.understood else []
        who = shorten(read.character.name, 40)
        for notice in (*read_as, *read.notices):
            typed.notices[f"{who}: {notice}"] = read.character.id
        if read.character != base and read.character not in typed.characters:
            typed.characters.append(read.character)
    return typed


def _with_owners(
    part: PdfPart, characters: Sequence[Character], name: str
) -> Iterator[tuple[FoundSheet, Character | None]]:
    """Sheets of format 1 don't name their owners, but are in the order of the export."""
    unnamed = [sheet for sheet in part.sheets if not sheet.owner]
    if unnamed and len(unnamed) != len(characters):
        raise Refused(
            f"{name} was joined from, or cut out of, the sheets of an earlier Bedroll. "
            "Import the files as they were before."
        )
    in_order, by_owner = iter(characters), {one.id: one for one in characters}
    for sheet in part.sheets:
        if part.export is None or not sheet.owner:
            yield sheet, next(in_order, None)
        elif sheet.owner in by_owner:
            yield sheet, by_owner[sheet.owner]
        else:
            raise Refused(f"{name} has a sheet whose character is no longer attached to it.")


def _new_id(sheet: FoundSheet, answers: Sequence[Answer], others: Sequence[Character]) -> str:
    """The same whenever this sheet is imported. Many people may fill in one blank file."""
    name = next((fold(answer.text) for answer in answers if answer.key == "Name"), "")
    id = derived_id(sheet.owner, name)
    while by_id(others, id):
        id = derived_id(id)
    return id


def _is_flattened(sheet: FoundSheet) -> bool:
    return bool(sheet.mark) and "/Fillable" in sheet.mark and not sheet.fields


def _flattened(what: str) -> str:
    return (
        f"{what} was flattened or printed to a file, so what was typed on it can’t be read. "
        "Import a copy that was saved with its fields."
    )
