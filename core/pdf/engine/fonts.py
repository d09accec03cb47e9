"""The bundled fonts. Each is opened when a character first needs it."""

from functools import cache, cached_property
from typing import NamedTuple

import uharfbuzz as hb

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


STAND_INS = {"\u301c": "\uff5e"}
"""Characters that no bundled font has, each with one of the same shape: the Japanese wave dash."""

_LAST_CODE = 0xFFFF


class Glyph(NamedTuple):
    """A glyph standing for some text. One shape can have several codes: small capitals do."""

    file: str
    code: int
    id: int
    text: str
    width: int
    shown: str
    """Its code as a PDF string."""


class Font:
    """One font file. Lengths are in thousandths of the type size, as in a PDF."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.name = file.rpartition("/")[2].partition(".")[0]
        self.face = hb.Face(hb.Blob.from_file_path(str(resources.FOLDER / "fonts" / file)))
        self.shaper = hb.Font(self.face)
        self.shaper.scale = (1000, 1000)
        self._glyphs: dict[tuple[int, str], Glyph] = {}
        self._coded: set[int] = set()
        self._next_code: int = self.face.glyph_count

    @cached_property
    def characters(self) -> frozenset[str]:
        own = frozenset(map(chr, self.face.unicodes))
        return own | {lacking for lacking, twin in STAND_INS.items() if twin in own}

    def glyph(self, id: int, text: str) -> Glyph:
        """The glyph under a code that search and copy will read as `text`."""
        if known := self._glyphs.get((id, text)):
            return known
        code = id
        if id in self._coded and self._next_code <= _LAST_CODE:
            code, self._next_code = self._next_code, self._next_code + 1
        self._coded.add(id)
        width = self.shaper.get_glyph_h_advance(id)
        glyph = Glyph(self.file, code, id, text, width, f"<{code:04x}>")
        self._glyphs[id, text] = glyph
        return glyph

    def subset(self, ids: set[int]) -> tuple[bytes, dict[int, int]]:
        """A font file of only these glyphs, and their numbers in it."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(ids)
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        for table in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx"):
            wanted.drop_table_tag_set.add(int.from_bytes(table))
        plan = hb.SubsetPlan(self.face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


@cache
def font(file: str) -> Font:
    return Font(file)
