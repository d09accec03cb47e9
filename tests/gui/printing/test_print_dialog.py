from threading import Event

import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit

from bedroll.core.base.errors import Refused
from bedroll.core.character import NotebookPage
from bedroll.core.pdf.documents import sheets
from bedroll.core.pdf.engine.rendering import Pages
from bedroll.core.pdf.printout import PAPERS, Options
from bedroll.core.pdf.thread import PDF_THREAD
from bedroll.gui.printing.printer import printer_for, send
from bedroll.gui.theme.style import apply_theme
from bedroll.gui.widgets.choices import Check

from support.library import answer
from support.printing import BARROWS, BRIGAND, read, rolled, stored, words


@pytest.fixture
def pages(player, qtbot):
    """Waits for the dialog in front to finish, and reads what it made."""

    def wait():
        qtbot.waitUntil(lambda: not player.front.worker.busy, timeout=30_000)
        return read(player.front.printout.data)

    return wait


@pytest.fixture
def slow(monkeypatch):
    """Holds any job of several characters at its first one, until this is set."""
    go_on, real = Event(), sheets.character_sheets

    def held(library, ids, options, progress):
        while len(ids) > 1 and not go_on.wait(0.002):
            progress(1, len(ids))
        return real(library, ids, options, progress)

    monkeypatch.setattr(sheets, "character_sheets", held)
    yield go_on
    go_on.set()


def open_for(player, character):
    player.add(character)
    player.click("Print")
    return player.front


def test_the_preview_follows_the_options_and_is_what_is_saved(player, pages, tmp_path):
    dialog = open_for(player, rolled(BARROWS, name="Ysolde", true_name="Ixchel"))
    assert len(pages()) == 2
    assert "Ixchel" not in words(pages())
    assert "Page 1 of 2" in player.text()
    assert player.unnamed() == []
    player.click("Next page")
    assert "Page 2 of 2" in player.text()

    for option in ("Letter", "Rules on the back", "True Names and GM notes"):
        player.click(option)
    (front,) = pages()
    assert "Ixchel" in front.text
    assert dialog.view.pages.sizes == [PAPERS["letter"]]

    player.click("Save as PDF")
    answer(player, tmp_path / "out")
    assert (tmp_path / "out.pdf").read_bytes() == dialog.printout.data
    assert "Saved 1 page" in player.text()

    player.click("Close")
    player.click("Print")
    (front,) = pages()
    assert front.width == 612
    assert "Ixchel" not in front.text


def test_blank_sheets_need_no_character(player, pages):
    player.click("Print blank sheets")
    assert "Beasts & Barrows" in pages()[0].text
    player.pick("What to print", "Blank: Brigand")
    assert "Side of the road" in pages()[0].text


def test_an_awkward_name_gives_a_sensible_file_name(player, pages):
    open_for(player, rolled(BRIGAND, name='AC/DC: "Who?"'))
    player.click("Save as PDF")
    assert isinstance(player.front, QFileDialog)
    assert player.front.findChild(QLineEdit, "fileNameEdit").text() == "AC-DC Who.pdf"


def test_a_file_open_elsewhere_is_named_and_left_as_it_was(player, pages, tmp_path, monkeypatch):
    def in_use(*_):
        raise PermissionError

    dialog = open_for(player, rolled(BRIGAND))
    pages()
    path = tmp_path / "out.pdf"
    path.write_bytes(b"old")
    player.click("Save as PDF")
    player.front.setOption(QFileDialog.Option.DontConfirmOverwrite)
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "replace", in_use)
        answer(player, path)
    assert "open in another program" in dialog.message.text()
    assert path.read_bytes() == b"old"


def test_missing_characters_are_named(player, pages):
    open_for(player, rolled(BRIGAND, name="Ras ᚠ"))
    pages()
    assert "U+16A0" in player.text()


def test_a_long_export_shows_progress_and_can_be_cancelled(player, pages, slow, qtbot, tmp_path):
    stored(player.library, rolled(BARROWS, 1), rolled(BARROWS, 2))
    dialog = open_for(player, rolled(BRIGAND))
    player.pick("What to print", "All 3")
    qtbot.waitUntil(lambda: "Preparing 2 of 3" in player.text())
    assert "so far" in player.text()

    player.click("Save as PDF")
    answer(player, tmp_path / "first.pdf")
    player.click("Close")
    assert player.front is dialog
    player.click("Cancel")
    assert "Cancelled" in player.text()

    player.click("Save as PDF")
    answer(player, tmp_path / "second.pdf")
    slow.set()
    assert len(pages()) == 6
    assert [path.name for path in tmp_path.glob("*.pdf")] == ["second.pdf"]


def test_the_theme_never_reaches_the_page(player, pages):
    player.add(rolled(BARROWS))
    seen = []
    for dark in (True, False):
        apply_theme(dark)
        player.click("Print")
        pages()
        seen.append(player.front.view.pages.render(0, 1))
        player.click("Close")
    assert seen[0] == seen[1]


@pytest.mark.parametrize("pages_are_ready", [True, False])
def test_with_no_printer_print_says_so(player, pages, monkeypatch, pages_are_ready):
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    dialog = open_for(player, rolled(BRIGAND))
    if pages_are_ready:
        pages()
    player.click("Print…")
    pages()
    assert player.front is dialog
    assert "No printer is set up" in dialog.message.text()
    player.click("Close")
    assert player.front is not dialog


def test_a_pdf_with_secrets_says_so_in_its_name(player, pages):
    dialog = open_for(player, rolled(BRIGAND, name="Rook", gm_notes="A spy."))
    assert dialog.job().title == "Rook"
    player.click("GM notes")
    assert "A spy." in words(pages())
    player.click("Save as PDF…")
    assert player.front.selectedFiles()[0].endswith("GM only - Rook.pdf")


def test_printing_goes_through_the_system_dialog(player, pages, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.NativeFormat)
    dialog = open_for(player, rolled(BRIGAND))
    player.click("Rules on the back")
    pages()
    player.click("Print…")
    chooser = player.front
    assert isinstance(chooser, QPrintDialog)
    chooser.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
    chooser.printer().setResolution(100)
    chooser.done(QPrintDialog.DialogCode.Accepted)
    (page,) = pages()
    assert "Sent 1 page" in dialog.message.text()
    (spooled,) = read((tmp_path / "spool.pdf").read_bytes())
    (picture,) = spooled.pictures
    assert picture[:4] == pytest.approx((0, 0, page.width, page.height), abs=2)


def test_a_page_range_prints_only_those_pages(qapp, tmp_path):
    data = sheets.blank_sheet(BARROWS, Options("letter")).data
    printer = printer_for("Test", PAPERS["letter"])
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    printer.setResolution(72)
    printer.setPrintRange(QPrinter.PrintRange.PageRange)
    printer.setFromTo(2, 2)
    assert send(data, printer, lambda *_: None) == 1
    spooled = Pages((tmp_path / "spool.pdf").read_bytes())
    assert spooled.render(0, 1) == Pages(data).render(1, 1)
    printer.setFromTo(5, 6)
    with pytest.raises(Refused, match="last page is 2"):
        send(data, printer, lambda *_: None)


def test_a_brigand_is_offered_gm_notes_and_the_notebook_but_no_true_name(player, pages):
    notebook = (NotebookPage(name="Suspects"),)
    dialog = open_for(player, rolled(BRIGAND, gm_notes="A spy", notebook=notebook))
    pages()
    assert not any("True Name" in one.label for one in dialog.findChildren(Check))
    player.click("GM notes")
    player.click("The notebook")
    assert "A spy" in words(pages())
    assert "Suspects" in words(pages())


def test_closing_does_not_wait_for_a_file_that_is_being_written(player, monkeypatch):
    begun, go_on, ended = Event(), Event(), Event()

    def writing(*_):
        begun.set()
        go_on.wait(10)
        ended.set()

    monkeypatch.setattr(sheets, "character_sheets", writing)
    dialog = open_for(player, rolled(BRIGAND))
    assert begun.wait(10)
    player.click("Close")
    assert player.front is not dialog
    assert not ended.is_set()
    go_on.set()
    PDF_THREAD.submit(int).result()
