"""Pages into a PDF file, with its bookmarks and form fields. reportlab writes it."""

from collections.abc import Callable
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from bedroll import __version__
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.fields import SheetFields
from bedroll.core.pdf.engine.finishing import PageExtras, SheetMark, finished
from bedroll.core.pdf.engine.fonts import REGULAR, font
from bedroll.core.pdf.engine.painter import Painter
from bedroll.core.pdf.printout import Printout

rl_config.useA85 = False  # It makes each stream a quarter larger.


class PdfFile:
    def __init__(self, title: str, *, fillable: bool = False) -> None:
        self._fillable = fillable
        self._canvas = canvas = Canvas(
            BytesIO(),
            pageCompression=True,
            pdfVersion=(1, 7),
            initialFontName=font(REGULAR[0]).registered,
            lang="en",
        )
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(f"Bedroll {__version__}")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        self._painter = Painter(canvas)
        self._fields = SheetFields(canvas, game="", owner="", name="")
        self._mark: SheetMark | None = None
        self._pages: list[PageExtras] = []
        self._bookmarks = 0

    @property
    def pages(self) -> int:
        return len(self._pages)

    def start_sheet(self, game: str, owner: str, name: str = "", export: bytes = b"") -> None:
        """Say whose sheet the next pages are. `owner` is as in `FieldName`."""
        self._fields = SheetFields(self._canvas, game, owner, name)
        self._mark = SheetMark(game, owner, self._fillable, export)

    def end_sheet(self) -> None:
        """The next pages are no one character's."""
        self._mark = None

    def add(self, drawing: Drawing, bookmark: str = "") -> None:
        """Add a page of the drawing's size."""
        page = Drawing(drawing.width)
        page.place(drawing)
        if not self._fillable:
            page.flatten_fields()
        if bookmark:
            self._bookmark(bookmark)
        self._paint(page, drawing.height)
        self._pages.append(PageExtras(self._mark, [field for field, _, _ in page.fields]))

    def finish(
        self,
        attachment: tuple[str, bytes] | None = None,
        check_cancel: Callable[[], object] = lambda: None,
    ) -> Printout:
        """The file, with an export file attached under a name."""
        for page in self._pages:
            for field in page.printed_text_fields:
                self._paint(field.look, field.look.height)
        data = self._canvas.getpdfdata()
        if attachment or any(page.mark for page in self._pages):
            data = finished(data, self._pages, attachment, check_cancel)
        return Printout(data, self.pages, "".join(sorted(self._painter.missing)))

    def _paint(self, page: Drawing, height: float) -> None:
        self._canvas.setPageSize((page.width, height))
        self._painter.paint(page, 0, height)
        for field, x, y in page.fields:
            self._fields.add(field, x, height - y)
        self._canvas.showPage()

    def _bookmark(self, title: str) -> None:
        self._bookmarks += 1
        self._canvas.bookmarkPage(str(self._bookmarks))
        self._canvas.addOutlineEntry(title, str(self._bookmarks))
        if self._bookmarks > 1:
            self._canvas.showOutline()
