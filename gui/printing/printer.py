"""A PDF's pages to a printer."""

from contextlib import closing

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPrintSupport import QPrinter

from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import Stopped
from bedroll.core.pdf.engine.rendering import Pages
from bedroll.core.pdf.printout import Progress
from bedroll.gui.printing.page_view import as_image

_MOST_DPI = 400


def printer_for(title: str, page: tuple[float, float]) -> QPrinter:
    """The usual printer, set for pages of this size in points."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setCreator("Bedroll")
    printer.setFullPage(True)
    printer.setPageSize(QPageSize(QSizeF(*sorted(page)), QPageSize.Unit.Point))
    if page[0] > page[1]:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    return printer


def require_printer(printer: QPrinter) -> None:
    """With no printer, Qt falls back to a file, and then its dialog opens only on Linux."""
    if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise Refused(
            "No printer is set up on this computer. Add one in the system’s settings, "
            "or use Save as PDF and print the file elsewhere."
        )


def send(data: bytes, printer: QPrinter, progress: Progress) -> int:
    """Print the pages that the user chose, and say how many. Qt allows this on any thread."""
    with closing(Pages(data)) as pages:
        numbers = _chosen(printer, len(pages.sizes))
        if not numbers:
            raise Refused(f"Nothing was printed: the last page is {len(pages.sizes)}.")
        painter = QPainter()
        if not painter.begin(printer):
            raise Refused("The printer did not take the job. Check it, or save as PDF instead.")
        try:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            for done, number in enumerate(numbers):
                progress(done, len(numbers))
                if done:
                    printer.newPage()
                _draw(pages, number, printer, painter)
        except Stopped:
            printer.abort()
            raise
        finally:
            painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused("The printer reported a fault. Check it, or save as PDF instead.")
    return len(numbers)


def _chosen(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    some = printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty()
    numbers = [number for number in range(count) if not some or ranges.contains(number + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return (
        numbers * copies if printer.collateCopies() else [n for n in numbers for _ in range(copies)]
    )


def _draw(pages: Pages, number: int, printer: QPrinter, painter: QPainter) -> None:
    """A page at its true size, or smaller if the paper is, and turned to lie as the paper does."""
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    image = as_image(pages.render(number, min(printer.resolution(), _MOST_DPI) / 72))
    width, height = pages.sizes[number]
    if (width > height) != (paper.width() > paper.height()):
        image, width, height = image.transformed(QTransform().rotate(-90)), height, width
    scale = min(printer.resolution() / 72, paper.width() / width, paper.height() / height)
    target = QRectF(0, 0, width * scale, height * scale)
    target.moveCenter(paper.center())
    painter.drawImage(target, image)
