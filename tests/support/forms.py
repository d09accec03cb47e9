"""Fills in and joins PDFs with the programs that people use. Fields go by their names' ends."""

import ctypes
import ctypes.util
import json
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from urllib.parse import quote
from xml.sax.saxutils import escape, quoteattr

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject
from pypdfium2 import raw

_JARS = [Path(f"/usr/share/java/{name}.jar") for name in ("pdfbox2", "fontbox2", "commons-logging")]
_MUPDF_SCRIPT = """
var document = new PDFDocument("0.pdf");
TYPED.forEach(function (typed) {
    var page = document.loadPage(typed.page), widget = page.getWidgets()[typed.place];
    if (typeof typed.value == "string") widget.setTextValue(typed.value);
    else widget.toggle();
    page.update();
});
document.save("out.pdf");
"""


def widgets(data):
    """Each field's dictionary, with its page's number."""
    pages = enumerate(PdfReader(BytesIO(data)).pages)
    return [(number, one.get_object()) for number, page in pages for one in page.annotations or ()]


def _chosen(data, typed):
    found = widgets(data)
    return [
        (*next(one for one in found if one[1]["/T"].endswith(f"/{end}")), value)
        for end, value in typed.items()
    ]


def _state(value):
    return {True: "Yes", False: "Off"}.get(value, value)


def _written(writer):
    writer.write(saved := BytesIO())
    return saved.getvalue()


def run(folder, command, *files):
    """Run a program on `0.pdf`, `1.pdf` and so on, and give its `out.pdf`."""
    if not shutil.which(command.split()[0]):
        pytest.skip(f"{command.split()[0]} is not installed")
    for number, data in enumerate(files):
        (folder / f"{number}.pdf").write_bytes(data)
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return (folder / "out.pdf").read_bytes()


def with_pypdf(data, typed, _folder=None):
    writer = PdfWriter(clone_from=BytesIO(data))
    for page, widget, value in _chosen(data, typed):
        text = value if isinstance(value, str) else f"/{_state(value)}"
        writer.update_page_form_field_values(writer.pages[page], {widget["/T"]: text})
    return _written(writer)


def with_defaults_rewritten(data):
    """As a reader leaves it that makes each field's value its default."""
    writer = PdfWriter(clone_from=BytesIO(data))
    for widget in (one.get_object() for page in writer.pages for one in page.annotations or ()):
        widget[NameObject("/DV")] = widget["/V"]
    return _written(writer)


def with_pdfium(data, typed, _folder):
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        form = document.formenv
        pages = list(document)
        for number, widget, value in _chosen(data, typed):
            page, (left, bottom, right, top) = pages[number], map(float, widget["/Rect"])
            for press in raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp:
                press(form, page, 0, (left + right) / 2, (bottom + top) / 2)
            if isinstance(value, str):
                raw.FORM_SelectAllText(form, page)
                for letter in value:
                    raw.FORM_OnChar(form, page, ord(letter), 0)
            raw.FORM_ForceToKillFocus(form)
        document.save(saved := BytesIO())
    return saved.getvalue()


def with_pdftk(data, typed, folder):
    fields = "".join(
        f"<field name={quoteattr(widget['/T'])}><value>{escape(_state(value))}</value></field>"
        for _, widget, value in _chosen(data, typed)
    )
    xfdf = f'<?xml version="1.0" encoding="UTF-8"?><xfdf><fields>{fields}</fields></xfdf>'
    (folder / "typed.xfdf").write_text(xfdf, encoding="utf-8")
    return run(folder, "pdftk 0.pdf fill_form typed.xfdf output out.pdf", data)


def with_pdfbox(data, typed, folder):
    if not (all(jar.exists() for jar in _JARS) and shutil.which("javac")):
        pytest.skip("PDFBox or the JDK is not installed")
    shutil.copy(Path(__file__).with_name("FillIn.java"), folder)
    pairs = " ".join(
        f"{quote(widget['/T'])} {quote(_state(value))}" for _, widget, value in _chosen(data, typed)
    )
    java = f"java -XX:TieredStopAtLevel=1 -Duser.home=. -cp {':'.join(map(str, _JARS))}"
    return run(folder, f"{java} FillIn.java {pairs}", data)


def with_qpdf(data, typed, folder):
    """Only the values are set, and qpdf draws them."""
    writer = PdfWriter(clone_from=BytesIO(data))
    values = {widget["/T"]: value for _, widget, value in _chosen(data, typed)}
    for widget in (one.get_object() for page in writer.pages for one in page.annotations or ()):
        if isinstance(value := values.get(widget["/T"]), str):
            widget[NameObject("/V")] = TextStringObject(value)
        elif value is not None:
            widget[NameObject("/V")] = NameObject(f"/{_state(value)}")
    writer.set_need_appearances_writer()
    return run(folder, "qpdf --generate-appearances 0.pdf out.pdf", _written(writer))


def with_mupdf(data, typed, folder):
    every = widgets(data)
    steps = [
        {
            "page": page,
            "place": [one["/T"] for at, one in every if at == page].index(widget["/T"]),
            "value": value,
        }
        for page, widget, value in _chosen(data, typed)
    ]
    (folder / "fill.js").write_text(_MUPDF_SCRIPT.replace("TYPED", json.dumps(steps)))
    return run(folder, "mutool run fill.js", data)


class _Mapping(ctypes.Structure):
    _fields_ = (("area", ctypes.c_double * 4), ("field", ctypes.c_void_p))


class _MappingList(ctypes.Structure):
    _fields_ = (("mapping", ctypes.POINTER(_Mapping)), ("next", ctypes.c_void_p))


def with_poppler(data, typed, folder):
    """Through the library behind Evince."""
    if not (path := ctypes.util.find_library("poppler-glib")):
        pytest.skip("poppler-glib is not installed")
    poppler, pointer = ctypes.CDLL(path), ctypes.c_void_p
    poppler.poppler_document_new_from_file.restype = pointer
    poppler.poppler_document_get_page.restype = pointer
    poppler.poppler_page_get_form_field_mapping.restype = ctypes.POINTER(_MappingList)
    poppler.poppler_form_field_get_name.restype = ctypes.c_char_p
    (source := folder / "0.pdf").write_bytes(data)
    document = pointer(poppler.poppler_document_new_from_file(source.as_uri().encode(), None, None))
    for number, widget, value in _chosen(data, typed):
        page = pointer(poppler.poppler_document_get_page(document, number))
        link, fields = poppler.poppler_page_get_form_field_mapping(page), {}
        while link:
            field = pointer(link[0].mapping[0].field)
            fields[poppler.poppler_form_field_get_name(field).decode()] = field
            link = ctypes.cast(link[0].next, type(link))
        field = fields[widget["/T"]]
        if isinstance(value, str):
            poppler.poppler_form_field_text_set_text(field, value.encode())
        else:
            poppler.poppler_form_field_button_set_state(field, value)
    assert poppler.poppler_document_save(document, (folder / "out.pdf").as_uri().encode(), None)
    return (folder / "out.pdf").read_bytes()


def _joined_by_pypdf(_folder, *files):
    writer = PdfWriter()
    for data in files:
        writer.append(BytesIO(data))
    return _written(writer)


def _command(command):
    return lambda folder, *files: run(folder, command, *files)


FILLERS = [with_pypdf, with_pdfium, with_pdftk, with_poppler, with_pdfbox, with_qpdf, with_mupdf]
JOINERS = {
    "pypdf": _joined_by_pypdf,
    "pdfunite": _command("pdfunite 0.pdf 1.pdf out.pdf"),
    "pdftk": _command("pdftk 0.pdf 1.pdf cat output out.pdf"),
    "qpdf": _command("qpdf 0.pdf --pages . 1.pdf -- out.pdf"),
}
