"""Pages into a PDF file, with its bookmarks, form fields and attachment."""

from datetime import UTC, datetime
from functools import lru_cache, partial
from itertools import groupby

from bedroll import __version__
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.embedding import embed_font
from bedroll.core.pdf.engine.fonts import Glyph, font
from bedroll.core.pdf.engine.form_writing import FormWriter
from bedroll.core.pdf.engine.objects import Objects, array, checksum, dictionary, string
from bedroll.core.pdf.engine.shaping import unprintable
from bedroll.core.pdf.printout import Printout


class PdfFile:
    def __init__(self, title: str, *, fillable: bool = False) -> None:
        self._title, self._fillable = title, fillable
        self._objects = Objects()
        self._page_tree, self._fonts = self._objects.reserve(), self._objects.reserve()
        self._glyphs: set[frozenset[Glyph]] = set()
        self._contents = lru_cache(maxsize=500)(partial(_add_contents, self._objects))
        """Adds a part of a page, unless a recent page has the same."""
        self._pictures: dict[str, str] = {}
        self._form = FormWriter(self._objects, self._fonts)
        self._exports: dict[str, str] = {}
        self._sheet_mark: str | None = None
        self._date = string(f"D:{datetime.now(UTC):%Y%m%d%H%M%S}Z")
        self._pages: list[str] = []
        self._bookmarks: list[tuple[str, str]] = []

    @property
    def pages(self) -> int:
        return len(self._pages)

    def start_sheet(
        self, game: str, owner: str, name: str = "", export: bytes | None = None, of: str = ""
    ) -> None:
        """Say whose sheet the next pages are. `owner` is as in `FieldName`.

        Joining PDFs keeps their pages and drops their attachments, so the pages carry their own
        character's `export`. `of` is the checksum of the attachment that makes it redundant.
        """
        self._form.start_sheet(game, owner, name)
        mark = dictionary(
            Game=string(game),
            Owner=string(owner),
            Fillable="true" if self._fillable else None,
            Export=self._export(export) if export else None,
            Of=of or None,
        )
        private = dictionary(LastModified=self._date, Private=mark)
        self._sheet_mark = self._objects.add(dictionary(Bedroll=private))

    def end_sheet(self) -> None:
        """The next pages are no one character's."""
        self._sheet_mark = None

    def add(self, drawing: Drawing, bookmark: str = "") -> None:
        """Add a page of the drawing's size."""
        whole = Drawing(drawing.width)
        whole.place(drawing, 0, -drawing.height)
        if not self._fillable:
            whole.flatten_fields()
        page = self._objects.reserve()
        widgets = [self._form.add(field, x, y, page) for field, x, y in whole.fields]
        self._glyphs.update(whole.glyphs)
        body = dictionary(
            Type="/Page",
            Parent=self._page_tree,
            MediaBox=f"[0 0 {drawing.width:.2f} {drawing.height:.2f}]",
            Contents=array(map(self._contents, whole.streams())),
            Resources=dictionary(Font=self._fonts, XObject=self._images(whole)),
            PieceInfo=self._sheet_mark,
            LastModified=self._sheet_mark and self._date,
            Annots=array(widgets) if widgets else None,
        )
        self._pages.append(self._objects.add(body, page))
        if bookmark:
            self._bookmarks.append((bookmark, page))

    def finish(self, attachment: tuple[str, bytes] | None = None) -> Printout:
        """The file, with an export file attached under a name."""
        add = self._objects.add
        glyphs = set[Glyph]().union(*self._glyphs, *self._form.glyphs)
        fonts = {
            font(file).name: embed_font(self._objects, font(file), list(used))
            for file, used in groupby(sorted(glyphs), key=lambda glyph: glyph.file)
        }
        add(dictionary(**fonts), self._fonts)
        add(dictionary(Type="/Pages", Kids=array(self._pages), Count=self.pages), self._page_tree)
        catalog = dictionary(
            Type="/Catalog",
            Pages=self._page_tree,
            Lang=string("en"),
            ViewerPreferences=dictionary(DisplayDocTitle="true"),
            Outlines=self._outline() if self._bookmarks else None,
            PageMode="/UseOutlines" if len(self._bookmarks) > 1 else None,
            AcroForm=self._form.finish(),
            Names=dictionary(EmbeddedFiles=self._attached(*attachment)) if attachment else None,
        )
        info = dictionary(
            Title=string(self._title),
            Creator=string(f"Bedroll {__version__}"),
            CreationDate=self._date,
        )
        data = self._objects.file(add(catalog), add(info))
        return Printout(data, self.pages, unprintable(glyphs))

    def _images(self, page: Drawing) -> str:
        for picture in page.pictures:
            if picture.name not in self._pictures:
                self._pictures[picture.name] = self._objects.add_stream(
                    picture.jpeg,
                    Subtype="/Image",
                    Width=picture.width,
                    Height=picture.height,
                    ColorSpace="/DeviceGray",
                    BitsPerComponent=8,
                    Filter="/DCTDecode",
                )
        return dictionary(**{one.name: self._pictures[one.name] for one in page.pictures})

    def _outline(self) -> str:
        root, items = self._objects.reserve(), [self._objects.reserve() for _ in self._bookmarks]
        neighbours = [None, *items, None]
        for place, (title, page) in enumerate(self._bookmarks):
            item = dictionary(
                Title=string(title),
                Parent=root,
                Dest=array([page, "/Fit"]),
                Prev=neighbours[place],
                Next=neighbours[place + 2],
            )
            self._objects.add(item, items[place])
        outline = dictionary(Type="/Outlines", Count=len(items), First=items[0], Last=items[-1])
        return self._objects.add(outline, root)

    def _export(self, data: bytes) -> str:
        if (key := checksum(data)) not in self._exports:
            self._exports[key] = self._objects.add_stream(
                data,
                Type="/EmbeddedFile",
                Subtype="/application#2Fjson",
                Params=dictionary(Size=len(data), CheckSum=key),
            )
        return self._exports[key]

    def _attached(self, file_name: str, data: bytes) -> str:
        name = string(file_name)
        described = dictionary(
            Type="/Filespec",
            F=name,
            UF=name,
            Desc=string("The characters on these pages, for Bedroll to import"),
            EF=dictionary(F=self._export(data)),
        )
        return dictionary(Names=array([name, self._objects.add(described)]))


def _add_contents(objects: Objects, operators: tuple[str, ...]) -> str:
    """A reader joins a page's streams, so each ends its last line."""
    return objects.add_stream("\n".join((*operators, "")).encode())
