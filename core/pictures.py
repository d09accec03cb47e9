"""A note's pictures: kept large enough to zoom into and to print, each with a small copy."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from bedroll.core import portrait
from bedroll.core.portrait import MAX_SIDE, MAX_STORED

_KEPT_MODES = {"JPEG": ("L", "RGB"), "PNG": ("1", "L", "P", "RGB")}
_HARMLESS = {"dpi", "aspect", "gamma", "srgb", "chromaticity", "progressive", "progression"}
"""What a file may say of itself and still be kept as it is. A camera's details are not."""
_QUALITIES = (90, 80, 65)
_FLAT_COLOURS = 48
_FLAT_SHARE = 0.75
_SMALLER = 0.8


def prepare(data: bytes, name: str) -> bytes:
    """A file's picture as the library keeps it. One that it has kept comes back byte for byte."""
    with portrait.reading(data, name) as image:
        if len(data) <= MAX_STORED and _can_be_kept(image):
            return data
        is_lossless = image.format not in ("JPEG", "MPO", "AVIF")
        image = portrait.upright(image, MAX_SIDE)
    while True:
        if fitting := next(filter(_fits, _encodings(image, is_lossless)), None):
            return fitting
        side = int(max(image.size) * _SMALLER)
        image.thumbnail((side, side), Image.Resampling.LANCZOS)


def _fits(data: bytes) -> bool:
    return len(data) <= MAX_STORED


def _can_be_kept(image: Image.Image) -> bool:
    if image.mode not in _KEPT_MODES.get(image.format or "", ()) or max(image.size) > MAX_SIDE:
        return False
    if image.format == "PNG" or max(image.size) <= portrait.STORED_SIDE:
        image.load()  # Text may follow a PNG's pixels. A large JPEG is read for its small copy.
    return all(str(key).startswith("jfif") or key in _HARMLESS for key in image.info)


def _encodings(image: Image.Image, is_lossless: bool) -> Iterator[bytes]:
    """Best first. JPEG smears lines, so a drawing gives up colours before it gives up edges."""
    if is_lossless and _is_drawing(image):
        yield _saved(image, "PNG")
        for colours in (256, 32):
            yield _saved(image.quantize(colours, Image.Quantize.FASTOCTREE), "PNG")
    for quality in _QUALITIES:
        yield _saved(image, "JPEG", quality=quality, subsampling=0 if quality >= 80 else 2)


def _is_drawing(image: Image.Image) -> bool:
    """Whether a few colours cover most of it."""
    sample = image.resize((256, 256), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(256 * 256) or ()), reverse=True)
    return sum(counts[:_FLAT_COLOURS]) >= _FLAT_SHARE * 256 * 256


def _saved(image: Image.Image, format: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def small_copy(data: bytes) -> bytes | None:
    """What lists and first loads show. None for a picture that is as small as a portrait."""
    with portrait.reading(data, "A picture") as image:
        if image.format == "JPEG" and max(image.size) <= portrait.STORED_SIDE:
            return None
        return _saved(portrait.upright(image, portrait.STORED_SIDE), "JPEG", quality=82)


def in_grey(data: bytes, side: int) -> tuple[bytes, int, int]:
    """A stored picture as a JPEG for a black and white page, with its width and height."""
    with portrait.reading(data, "A picture") as image:
        image.draft("L", (side, side))
        grey = image.convert("L")
    grey.thumbnail((side, side), Image.Resampling.LANCZOS)
    return _saved(grey, "JPEG", quality=88), grey.width, grey.height


def halvings(data: bytes) -> Iterator[tuple[bytes, int, int]]:
    """A stored picture's pixels as RGBX, with its size; then at half that, and so on."""
    with portrait.reading(data, "A picture") as stored:
        image = stored.convert("RGB")
    while True:
        yield image.tobytes("raw", "RGBX"), image.width, image.height
        if max(image.size) <= portrait.STORED_SIDE:
            return
        image = image.reduce(2)
