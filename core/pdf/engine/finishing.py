"""What reportlab's canvas lacks, added with pypdf: attachments, marks, and the fields' details."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import md5
from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    ByteStringObject,
    ContentStream,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from bedroll.core.pdf.engine.drawing import FormField

_CENTRED = 1


class SheetMark(NamedTuple):
    """What a sheet's pages say of it, as page-piece data (ISO 32000-1, 14.5)."""

    game: str
    owner: str
    fillable: bool
    export: bytes
    """Joining PDFs keeps their pages and drops their attachments, so the pages carry this too."""


class PageExtras(NamedTuple):
    mark: SheetMark | None
    fields: Sequence[FormField]

    @property
    def printed_text_fields(self) -> list[FormField]:
        return [one for one in self.fields if isinstance(one.value, str) and one.value]


def finished(
    data: bytes,
    pages: Sequence[PageExtras],
    attachment: tuple[str, bytes] | None,
    check_cancel: Callable[[], object],
) -> bytes:
    """After its own pages, `data` has one with the look of each field that has printed text."""
    reader = PdfReader(BytesIO(data))
    writer = PdfWriter()
    writer.pdf_header = reader.pdf_header
    writer.metadata = info = reader.metadata or DictionaryObject()
    exports = _Exports(writer, attachment)
    looks = iter(reader.pages[len(pages) :])
    for drawn, extras in zip(reader.pages, pages, strict=False):
        check_cancel()
        printed = _finish_fields(drawn, extras.fields, looks)
        page = writer.add_page(drawn)
        if mark := extras.mark:
            private = _dictionary(
                Game=TextStringObject(mark.game),
                Owner=TextStringObject(mark.owner),
                Fillable=BooleanObject(True) if mark.fillable else None,
                Printed=printed if extras.fields else None,
                Export=exports.stream(mark.export) if mark.export else None,
                Of=exports.attached_checksum if mark.export else None,
            )
            piece = _dictionary(LastModified=info["/CreationDate"], Private=private)
            page.update(_dictionary(LastModified=info["/CreationDate"]))
            page.update(_dictionary(PieceInfo=_dictionary(Bedroll=piece)))
    if "/AcroForm" in reader.root_object:
        _add_tick_font(reader.root_object["/AcroForm"])
    for key, value in reader.root_object.items():
        if key not in writer.root_object:
            writer.root_object[key] = value.clone(writer)
    reader.close()
    writer.generate_file_identifiers()
    writer.write(file := BytesIO())
    return file.getvalue()


def _finish_fields(
    page: PageObject, fields: Sequence[FormField], looks: Iterator[PageObject]
) -> ArrayObject:
    """Gives the name and value of each field that is not printed empty, one after the other.

    They tell what has been typed since, even where a reader rewrites the fields' default values.
    """
    printed = ArrayObject()
    for reference, field in zip(page.annotations or (), fields, strict=True):
        widget = reference.get_object()
        widget.update(_dictionary(DV=widget["/V"]))
        if field.centred:
            widget.update(_dictionary(Q=NumberObject(_CENTRED)))
        if field.value:
            printed += (widget["/T"], widget["/V"])
        if isinstance(field.value, str):
            _set_look(widget["/AP"]["/N"], next(looks) if field.value else None)
        else:
            widget.update(_dictionary(DA=TextStringObject("/ZaDb 0 Tf 0 g")))
            widget.update(_dictionary(AP=_dictionary(N=widget["/AP"]["/N"])))
    return printed


def _add_tick_font(form: Any) -> None:
    """A reader that draws ticks anew looks for this font."""
    font = _dictionary(
        Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/ZapfDingbats")
    )
    form["/DR"]["/Font"].update(_dictionary(ZaDb=font))


def _set_look(appearance: Any, look: PageObject | None) -> None:
    """In our fonts, and marked as the part that a reader replaces (ISO 32000-1, 12.7.3.3)."""
    content = ContentStream(look["/Contents"] if look else None, None)
    content.operations = [([NameObject("/Tx")], b"BMC"), *content.operations, ([], b"EMC")]
    appearance.set_data(content.get_data())
    appearance.update(_dictionary(Resources=look["/Resources"] if look else DictionaryObject()))


class _Exports:
    """The exports in one file. Those that are the same share a stream."""

    def __init__(self, writer: PdfWriter, attachment: tuple[str, bytes] | None) -> None:
        self._writer = writer
        self._streams: dict[bytes, PdfObject] = {}
        self.attached_checksum = None
        if attachment:
            name, data = attachment
            self.attached_checksum = _checksum(data)
            attached = writer.add_attachment(name, b"")
            attached.alternative_name = TextStringObject(name)
            attached.description = TextStringObject(
                "The characters on these pages, for Bedroll to import"
            )
            attached.pdf_object.update(_dictionary(EF=_dictionary(F=self.stream(data))))

    def stream(self, data: bytes) -> PdfObject:
        """A reference to it."""
        if data not in self._streams:
            stream = StreamObject()
            stream.set_data(data)
            stream = stream.flate_encode()
            details = _dictionary(Size=NumberObject(len(data)), CheckSum=_checksum(data))
            stream.update(
                _dictionary(
                    Type=NameObject("/EmbeddedFile"),
                    Subtype=NameObject("/application/json"),
                    Params=details,
                )
            )
            stream.indirect_reference = None  # So that its copy becomes an object of the file.
            reference = stream.clone(self._writer).indirect_reference
            assert reference is not None
            self._streams[data] = reference
        return self._streams[data]


def _checksum(data: bytes) -> ByteStringObject:
    return ByteStringObject(md5(data, usedforsecurity=False).digest())


def _dictionary(**entries: PdfObject | None) -> DictionaryObject:
    """Entries that are None are left out."""
    return DictionaryObject(
        {NameObject(f"/{key}"): value for key, value in entries.items() if value is not None}
    )
