"""A font as PDF objects: a composite font that holds only the glyphs in use."""

import zlib
from collections.abc import Sequence

from bedroll.core.pdf.engine.fonts import Font, Glyph
from bedroll.core.pdf.engine.objects import Objects, array, dictionary

_UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed_font(objects: Objects, font: Font, used: Sequence[Glyph]) -> str:
    """A reference to `font`, cut down to `used`, which is in order of code."""
    program, renumbered = font.subset({glyph.id for glyph in used})
    numbers = bytearray(2 * (used[-1].code + 1))
    for glyph in used:
        numbers[2 * glyph.code : 2 * glyph.code + 2] = renumbered[glyph.id].to_bytes(2)
    checksum = zlib.crc32(program)
    name = f"/{''.join(chr(65 + (checksum >> 5 * place) % 26) for place in range(6))}+{font.name}"
    descriptor = dictionary(
        Type="/FontDescriptor",
        FontName=name,
        Flags=4,
        FontBBox="[-700 -600 2900 1400]",
        ItalicAngle=0,
        Ascent=780,
        Descent=-220,
        CapHeight=660,
        StemV=80,
        FontFile2=objects.add_stream(program, Length1=len(program)),
    )
    glyphs = dictionary(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=name,
        CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        FontDescriptor=objects.add(descriptor),
        W=array(f"{glyph.code} [{glyph.width}]" for glyph in used),
        CIDToGIDMap=objects.add_stream(bytes(numbers)),
    )
    composite = dictionary(
        Type="/Font",
        Subtype="/Type0",
        BaseFont=name,
        Encoding="/Identity-H",
        DescendantFonts=array([objects.add(glyphs)]),
        ToUnicode=objects.add_stream(_unicode_map(used)),
    )
    return objects.add(composite)


def _unicode_map(used: Sequence[Glyph]) -> bytes:
    pairs = [f"{glyph.shown} <{glyph.text.encode('utf-16-be').hex()}>" for glyph in used]
    groups = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    listed = (f"{len(group)} beginbfchar\n" + "\n".join(group) + "\nendbfchar" for group in groups)
    return _UNICODE_MAP.format("\n".join(listed)).encode()
