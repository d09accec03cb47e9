"""Portraits: any usual photo in, one small upright JPEG out."""

import warnings
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.ExifTags import Base

from bedroll.core.base.errors import Refused
from bedroll.core.files.file_types import refuse_unimportable, type_of
from bedroll.core.files.user_files import read_file

MAX_FILE = 100_000_000
MAX_PIXELS = 120_000_000
STORED_SIDE = 640
MAX_STORED = 2_000_000

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")

_STRIP = 32
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError)


def prepare(path: Path) -> bytes:
    return prepare_data(read_file(path, MAX_FILE), path.name)


def prepare_data(data: bytes, name: str) -> bytes:
    """A file's picture as the library keeps it, without the camera's details or position."""
    too_large = Refused(
        f"{name} is too large a picture: the limit is {MAX_PIXELS // 10**6} million pixels."
    )
    if type_of(data) == "heic":
        refuse_unimportable("heic", name)
    try:
        image = _opened(data, FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        image.draft(None, (2 * STORED_SIDE, 2 * STORED_SIDE))
        small = _shrunk(image)
        small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
        return _jpeg(_on_white(ImageOps.exif_transpose(small)))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        kinds = "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF"
        raise Refused(f"{name} is not a picture that Bedroll reads. Use {kinds}.") from error
    except _UNREADABLE as error:
        raise Refused(f"The picture in {name} is damaged or cut off.") from error


def check(data: bytes) -> None:
    """Refuse bytes, such as those in an imported file, that `prepare` could not have made."""
    _stored(data)


def in_grey(data: bytes) -> tuple[bytes, int, int]:
    """A stored portrait for a black and white page, with its width and height in pixels."""
    image = _stored(data).convert("L")
    return _jpeg(image), image.width, image.height


def _stored(data: bytes) -> Image.Image:
    problem = f"A portrait must be a whole JPEG of at most {STORED_SIDE} pixels a side."
    try:
        image = _opened(data, ("JPEG",))
        if len(data) > MAX_STORED or max(image.size) > STORED_SIDE:
            raise Refused(problem)
        image.load()
    except (*_UNREADABLE, Image.DecompressionBombError) as error:
        raise Refused(problem) from error
    return image


def _opened(data: bytes, formats: tuple[str, ...]) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit on pixels.
        return Image.open(BytesIO(data), formats=formats)


def _shrunk(image: Image.Image) -> Image.Image:
    """A strip at a time, since each conversion makes a copy as large as what it is given."""
    factor = max(1, max(image.size) // (2 * STORED_SIDE))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    rows = _STRIP * factor
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
            strip = strip.convert("I").point(lambda level: level / 256).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    small.thumbnail((STORED_SIDE, STORED_SIDE), Image.Resampling.LANCZOS)
    return small


def _on_white(image: Image.Image) -> Image.Image:
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image if image.mode == "RGBA" else None)
    return page


def _jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=82)
    return file.getvalue()
