"""Portraits: any usual photo in, one small upright JPEG out."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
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
MAX_SIDE = 4096
"""Of any picture in the library. A note's can be this large."""
MAX_STORED = 2_000_000

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")

_PORTRAIT_BYTES = 25_000
_PRINTED_BYTES = 13_000
"""With both, a fillable sheet stays under 150 kB."""
_STRIP = 32
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError)


def prepare(path: Path) -> bytes:
    return prepare_data(read_file(path, MAX_FILE), path.name)


def prepare_data(data: bytes, name: str) -> bytes:
    """A file's picture as the library keeps it, without the camera's details or position."""
    with reading(data, name) as image:
        return _jpeg_within(upright(image, STORED_SIDE), _PORTRAIT_BYTES)[0]


def for_print(data: bytes) -> tuple[bytes, int, int]:
    """A stored portrait as a grey JPEG for a sheet, with its width and height."""
    with reading(data, "A picture") as image:
        return _jpeg_within(image.convert("L"), _PRINTED_BYTES)


def _jpeg_within(image: Image.Image, most: int) -> tuple[bytes, int, int]:
    """The busier the picture, the fewer pixels it keeps."""
    side = max(image.size)
    while True:
        smaller = image.copy()
        smaller.thumbnail((side, side), Image.Resampling.LANCZOS)
        file = BytesIO()
        smaller.save(file, "JPEG", quality=72, optimize=True)
        if file.tell() <= most:
            return file.getvalue(), smaller.width, smaller.height
        side = int(side * min(0.95, (most / file.tell()) ** 0.5))


def check(data: bytes) -> None:
    """Refuse bytes, such as those in an imported file, that the library would not have kept."""
    problem = f"A picture must be a whole JPEG or PNG of at most {MAX_SIDE:,} pixels a side."
    try:
        with reading(data, "A picture") as image:
            is_too_large = max(image.size) > MAX_SIDE or len(data) > MAX_STORED
            if is_too_large or image.format not in ("JPEG", "PNG"):
                raise Refused(problem)
            image.draft(None, (1, 1))
            image.load()
    except Refused as error:
        raise Refused(problem) from error


@contextmanager
def reading(data: bytes, name: str) -> Iterator[Image.Image]:
    """Whatever is wrong with the picture, now or as it is decoded, is `Refused`."""
    too_large = Refused(
        f"{name} is too large a picture: the limit is {MAX_PIXELS // 10**6} million pixels."
    )
    if type_of(data[:64]) == "heic":
        refuse_unimportable("heic", name)
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns below our own limit.
            image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        kinds = "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF"
        raise Refused(f"{name} is not a picture that Bedroll reads. Use {kinds}.") from error
    except _UNREADABLE as error:
        raise Refused(f"The picture in {name} is damaged or cut off.") from error


def upright(image: Image.Image, side: int) -> Image.Image:
    """Its pixels alone: on white, the right way up, and at most `side` of them a side."""
    image.draft(None, (2 * side, 2 * side))
    small = _shrunk(image, side)
    small.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
    ImageOps.exif_transpose(small, in_place=True)
    page = Image.new("RGB", small.size, "white")
    page.paste(small, mask=small if small.mode == "RGBA" else None)
    return page


def _shrunk(image: Image.Image, side: int) -> Image.Image:
    """A strip at a time, since each conversion makes a copy as large as what it is given."""
    factor = max(1, max(image.size) // (2 * side))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    rows = _STRIP * factor
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
            strip = strip.convert("I").point(lambda level: level / 256).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    return small
