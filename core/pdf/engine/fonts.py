"""The bundled fonts. Each is opened when a character first needs it."""

from functools import cache, cached_property

import uharfbuzz as hb
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from bedroll import resources
from bedroll.core.pdf.engine.script_fonts import script_fonts

Face = tuple[str, ...]
"""Font files, in the order in which they are tried for each word."""


def _with_fallbacks(weight: str, *first: str) -> Face:
    scripts = ("Arabic", "Hebrew", "Devanagari", "Thai")
    return (
        *first,
        f"SourceSans3-{weight}.ttf",
        *(f"fallback/NotoSans{script}-{weight}.ttf" for script in scripts),
        "fallback/NotoSans-Regular.ttf",
        "fallback/WenQuanYiMicroHei.ttc",
        "fallback/NotoEmoji-Regular.ttf",
        "fallback/NotoSansSymbols-Regular.ttf",
        "fallback/NotoSansSymbols2-Regular.ttf",
    )


def bold_face(*files: str) -> Face:
    """Display fonts, backed by the bold text fonts for whatever they lack."""
    return _with_fallbacks("SemiBold", *files)


REGULAR = _with_fallbacks("Regular")
ITALIC = _with_fallbacks("Regular", "print/SourceSans3-Italic.ttf")
BOLD = bold_face()


def face_for(character: str, face: Face) -> Face:
    """`face`, led by the font of the character's script if that has one of its own."""
    own = script_fonts(character)
    return (own[-1 if BOLD[0] in face else 0], *face) if own else face


class Font:
    """One font file. Lengths are in thousandths of the type size, as in a PDF."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.name = file.rpartition("/")[2].partition(".")[0]
        self._path = str(resources.FOLDER / "fonts" / file)
        self._face = hb.Face(hb.Blob.from_file_path(self._path))
        self.shaper = hb.Font(self._face)
        self.shaper.scale = (1000, 1000)

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self._face.unicodes))

    @cached_property
    def registered(self) -> str:
        """Its name for reportlab, which reads the file only once the font is drawn with."""
        registerFont(TTFont(self.name, self._path, asciiReadable=False))
        return self.name


@cache
def font(file: str) -> Font:
    return Font(file)
