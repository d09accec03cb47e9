"""Pages into a PDF file, with its bookmarks, form fields and attachment."""

from hashlib import md5
from itertools import groupby, pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFPage, PDFString

from bedroll import __version__
from bedroll.core.pdf.drawing import Drawing, Field
from bedroll.core.pdf.embedding import dictionary, embedded, stream
from bedroll.core.pdf.fonts import Glyph, font
from bedroll.core.pdf.marks import tick
from bedroll.core.pdf.printout import Printout
from bedroll.core.pdf.shaping import unprintable

_STANDARD_FONTS = (
    "<< /Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>"
    " /ZaDb << /Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats >> >>"
)


class PdfFile:
    def __init__(self, title: str, *, fillable: bool = False) -> None:
        self._fillable = fillable
        self._document: Any = PDFDocument(pdfVersion=(1, 7), lang="en")
        self._document.setTitle(title)
        self._document.setAuthor("")
        self._document.setSubject("")
        self._document.setCreator(f"Bedroll {__version__}")
        self._fonts = PDFDictionary()
        self._font_list = self._refer(self._fonts)
        self._glyphs: set[Glyph] = set()
        self._pictures: dict[str, Any] = {}
        self._appearances: dict[tuple[str, str], Any] = {}
        self._widgets: list[Any] = []
        self._bookmarks: list[tuple[str, Any]] = []
        self.pages = 0

    def add(self, drawing: Drawing, bookmark: str = "") -> None:
        """Add a page of the drawing's size."""
        whole = Drawing(drawing.width)
        whole.place(drawing, 0, -drawing.height)
        page: Any = PDFPage()
        page.pagewidth, page.pageheight = drawing.width, drawing.height
        self._document.addPage(page)
        self.pages += 1
        if self._fillable:
            widgets = [self._widget(field, self._refer(page)) for field in whole.fields]
            self._widgets += widgets
            page.Annots = widgets
        else:
            for field in whole.fields:
                whole.place(field.look, field.x, field.y)
        self._glyphs |= whole.glyphs
        page.Contents = stream("\n".join(whole.operators).encode())
        page.Resources = dictionary(Font=self._font_list, XObject=self._images(whole))
        if bookmark:
            self._bookmarks.append((bookmark, self._refer(page)))

    def finish(self, attachment: tuple[str, bytes] | None = None) -> Printout:
        """The file, with an export file attached under a name."""
        for file, used in groupby(sorted(self._glyphs), key=lambda glyph: glyph.file):
            self._fonts[font(file).name] = embedded(self._document, font(file), list(used))
        catalog = self._document.Catalog
        catalog.Outlines = self._outline() if self._bookmarks else None
        catalog.ViewerPreferences = dictionary(DisplayDocTitle="true")
        if len(self._bookmarks) > 1:
            catalog.showOutline()
        if self._widgets:
            catalog.AcroForm = dictionary(
                Fields=PDFArray(self._widgets), DR=dictionary(Font=_STANDARD_FONTS)
            )
        if attachment is not None:
            catalog.Names = dictionary(EmbeddedFiles=self._attached(*attachment))
        return Printout(self._document.format(), self.pages, unprintable(self._glyphs))

    def _refer(self, thing: Any) -> Any:
        return self._document.Reference(thing)

    def _images(self, page: Drawing) -> PDFDictionary:
        for picture in page.pictures:
            if picture.name not in self._pictures:
                self._pictures[picture.name] = stream(
                    picture.jpeg,
                    Subtype="/Image",
                    Width=picture.width,
                    Height=picture.height,
                    ColorSpace="/DeviceGray",
                    BitsPerComponent=8,
                    Filter="/DCTDecode",
                )
        return PDFDictionary({one.name: self._pictures[one.name] for one in page.pictures})

    def _widget(self, field: Field, page: Any) -> Any:
        look = field.look
        top = -field.y
        widget = dictionary(
            Type="/Annot",
            Subtype="/Widget",
            F=4,
            P=page,
            Rect=f"[{field.x:.2f} {top - look.height:.2f} {field.x + look.width:.2f} {top:.2f}]",
            T=PDFString(f"field {len(self._document.idToObject)}"),
            TU=PDFString(field.label),
        )
        if isinstance(field.value, bool):
            state = "/Yes" if field.value else "/Off"
            ticked = self._appearance(tick(look.width))
            looks = dictionary(Yes=ticked, Off=self._appearance(Drawing(look.width, look.height)))
            widget.dict.update(FT="/Btn", V=state, AS=state, AP=dictionary(N=looks))
            widget.dict.update(DA="(/ZaDb 0 Tf 0 g)", MK="<< /CA (8) >>")
        else:
            widget.dict.update(
                FT="/Tx",
                V=PDFString(field.value.replace("−", "-")),
                DA="(/Helv 0 Tf 0 g)",  # Size 0 shrinks what is typed until it fits.
                Q=int(field.centred),
                AP=dictionary(N=self._appearance(look)),
            )
        return self._refer(widget)

    def _appearance(self, look: Drawing) -> Any:
        """What a field shows until it is edited. Fields that look the same share one."""
        box, content = f"[0 {-look.height:.2f} {look.width:.2f} 0]", "\n".join(look.operators)
        if (box, content) not in self._appearances:
            self._glyphs |= look.glyphs
            self._appearances[box, content] = stream(
                content.encode(),
                Subtype="/Form",
                BBox=box,
                Resources=dictionary(Font=self._font_list),
            )
        return self._appearances[box, content]

    def _outline(self) -> PDFDictionary:
        root = dictionary(Type="/Outlines", Count=len(self._bookmarks))
        items = [
            dictionary(
                Title=PDFString(title), Parent=self._refer(root), Dest=PDFArray([at, "/Fit"])
            )
            for title, at in self._bookmarks
        ]
        for before, after in pairwise(items):
            before["Next"], after["Prev"] = self._refer(after), self._refer(before)
        root["First"], root["Last"] = self._refer(items[0]), self._refer(items[-1])
        return root

    def _attached(self, file_name: str, data: bytes) -> PDFDictionary:
        name, checksum = PDFString(file_name), md5(data, usedforsecurity=False).hexdigest()
        content = stream(
            data,
            Type="/EmbeddedFile",
            Subtype="/application#2Fjson",
            Params=dictionary(Size=len(data), CheckSum=f"<{checksum}>"),
        )
        described = dictionary(
            Type="/Filespec",
            F=name,
            UF=name,
            Desc=PDFString("The characters on these pages, for Bedroll to import"),
            EF=dictionary(F=content),
        )
        return dictionary(Names=PDFArray([name, self._refer(described)]))
