"""Make the fonts that are not shipped as they came. It needs `pip install fonttools`."""

from pathlib import Path

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "resources" / "fonts"
SOURCES = ("NotoSans-Regular", "NotoSansSymbols2-Regular", "NotoSansSymbols-Regular")
BULLETS = {
    0xF02D: "–", 0xF06C: "●", 0xF06E: "■", 0xF06F: "□", 0xF071: "❑", 0xF075: "◆", 0xF076: "❖",
    0xF077: "⬥", 0xF09F: "•", 0xF0A1: "○", 0xF0A7: "▪", 0xF0A8: "◻", 0xF0AB: "★", 0xF0B7: "•",
    0xF0D8: "➢", 0xF0DF: "←", 0xF0E0: "→", 0xF0E8: "➔", 0xF0F0: "⇨", 0xF0FB: "✗", 0xF0FC: "✓",
    0xF0FD: "☒", 0xF0FE: "☑",
}  # fmt: skip
WAVE_DASH = 0x301C


def make_bullets() -> None:
    """Word's bullets are private-use characters of Symbol or Wingdings, and pasting drops the font.

    Each gets a glyph of the same shape from our Noto fonts. So does the Japanese wave dash, which
    the font for Japanese lacks.
    """
    sources = [TTFont(FONTS / "fallback" / f"{name}.ttf") for name in SOURCES]
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    for code, shape in BULLETS.items():
        source = next(font for font in sources if ord(shape) in font.getBestCmap())
        name, outlines = source.getBestCmap()[ord(shape)], source.getGlyphSet()
        outline, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[name].draw(outline)
        outline.replay(pen)
        glyphs[f"uni{code:X}"], metrics[f"uni{code:X}"] = pen.glyph(), source["hmtx"][name]
    pen = TTGlyphPen(None)
    sources[0].getGlyphSet()["asciitilde"].draw(TransformPen(pen, (1.75, 0, 0, 1, 0, 0)))
    glyphs[f"uni{WAVE_DASH:X}"] = pen.glyph()
    metrics[f"uni{WAVE_DASH:X}"] = (1000, round(1.75 * sources[0]["hmtx"]["asciitilde"][1]))
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"uni{code:X}" for code in (*BULLETS, WAVE_DASH)})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=900, descent=-250)
    family, licence = "Bedroll Bullets", "SIL Open Font License, Version 1.1"
    builder.setupNameTable(
        {
            "copyright": sources[1]["name"].getDebugName(0),
            "familyName": family,
            "fullName": family,
            "uniqueFontIdentifier": family,
            "psName": "BedrollBullets-Regular",
            "styleName": "Regular",
            "licenseDescription": licence,
        }
    )
    builder.setupOS2(usWinAscent=900, usWinDescent=250, fsType=0, ulCodePageRange1=1)
    builder.setupPost()
    builder.save(FONTS / "scripts" / "BedrollBullets-Regular.ttf")


def add_thaana_table() -> None:
    """Qt uses a Thaana font only if it has a GSUB table, even one that does nothing."""
    for path in (FONTS / "scripts").glob("NotoSansThaana-*.ttf"):
        font = TTFont(path)
        letter = font.getBestCmap()[ord("ހ")]
        rules = f"languagesystem thaa dflt; feature ccmp {{ sub {letter} by {letter}; }} ccmp;"
        addOpenTypeFeaturesFromString(font, rules, tables=["GSUB"])
        font.save(path)


def use_lining_figures() -> None:
    """Lining figures sit level in boxes, and reportlab finds a glyph by its character."""
    for path in (FONTS / "print").glob("Grenze*.ttf"):
        font = TTFont(path)
        table = font["GSUB"].table
        feature = next(one for one in table.FeatureList.FeatureRecord if one.FeatureTag == "lnum")
        (lookup,) = feature.Feature.LookupListIndex
        lining = table.LookupList.Lookup[lookup].SubTable[0].mapping
        for characters in font["cmap"].tables:
            characters.cmap = {
                code: lining.get(glyph, glyph) for code, glyph in characters.cmap.items()
            }
        font.save(path)


if __name__ == "__main__":
    make_bullets()
    add_thaana_table()
    use_lining_figures()
