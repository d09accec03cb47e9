"""PDF syntax: values as text, and the numbered objects of one file (ISO 32000-1, 7.3 and 7.5).

The pages need fonts that take glyphs placed by HarfBuzz. Neither reportlab nor pypdf has a public
way to add such objects to a file.
"""

import re
import zlib
from collections.abc import Iterable
from hashlib import md5

Value = str | int
"""PDF syntax. A user's text must go through `string`."""


def dictionary(**entries: Value | None) -> str:
    """Entries that are None are left out."""
    pairs = (f"/{key} {value}" for key, value in entries.items() if value is not None)
    return f"<< {' '.join(pairs)} >>"


def array(items: Iterable[Value]) -> str:
    return f"[{' '.join(map(str, items))}]"


def string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "({})".format(re.sub(r"[\\()]", r"\\\g<0>", text))
    return f"<feff{text.encode('utf-16-be').hex()}>"


def checksum(data: bytes | bytearray) -> str:
    return f"<{md5(data, usedforsecurity=False).hexdigest()}>"


class Objects:
    """A file's objects. Adding one gives the reference by which others name it."""

    def __init__(self) -> None:
        self._bodies: dict[str, bytes] = {}

    def reserve(self) -> str:
        """A reference to an object that `add` will give later. Until then it is null."""
        reference = f"{len(self._bodies) + 1} 0 R"
        self._bodies[reference] = b"null"
        return reference

    def add(self, body: str, reserved: str | None = None) -> str:
        reference = reserved or self.reserve()
        self._bodies[reference] = body.encode("ascii")
        return reference

    def add_stream(self, data: bytes, **entries: Value) -> str:
        """`data` is compressed, unless a `Filter` says how it already is."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, 3), "/FlateDecode"
        reference = self.add(dictionary(Length=len(data), **entries))
        self._bodies[reference] += b"\nstream\n%b\nendstream" % data
        return reference

    def file(self, catalog: str, info: str) -> bytes:
        data = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        table = [f"xref\n0 {len(self._bodies) + 1}\n0000000000 65535 f \n"]
        for number, body in enumerate(self._bodies.values(), 1):
            table.append(f"{len(data):010} 00000 n \n")
            data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
        ids = array([checksum(data)] * 2)
        trailer = dictionary(Size=len(table), Root=catalog, Info=info, ID=ids)
        data += f"{''.join(table)}trailer\n{trailer}\nstartxref\n{len(data)}\n%%EOF\n".encode()
        return bytes(data)
