"""The pages that are listening for server-sent events, and what each has been sent."""

import asyncio
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp import web
from markupsafe import Markup
from pydantic_core import to_json

from bedroll.gui.web.limits import Limits
from bedroll.gui.web.sections import Sections

Connected = set[str | None]
"""The ids of the seats that have a page open. None stands for whoever is at the table's code."""


class EventResponse(web.StreamResponse):
    """aiohttp's own compression holds data back, so each event is packed and flushed here."""

    def __init__(self, request: web.Request) -> None:
        super().__init__(headers={"Content-Type": "text/event-stream"})
        self._packer = None
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            self.headers["Content-Encoding"] = "gzip"
            self._packer = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=zlib.MAX_WBITS | 16)

    async def send(self, name: str, **data: object) -> None:
        event = b"event: %b\ndata: %b\n\n" % (name.encode(), to_json(data))
        if self._packer:
            event = self._packer.compress(event) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        await self.write(event)


class Stream:
    def __init__(self, seat: str | None) -> None:
        self.seat, self.stale, self.replaced = seat, asyncio.Event(), False
        self._sent = Sections()

    def news(self, now: Sections) -> dict[str, object]:
        """Those of these sections that have changed since they were last sent."""
        sent = self._sent
        self._sent = sent | now
        return {id: _change(sent.get(id), html) for id, html in now.items() if sent.get(id) != html}


def _change(old: Markup | list[Markup] | None, new: Markup | list[Markup]) -> object:
    """In a list, an item that the page has already is given by its place in the old list."""
    if not (isinstance(old, list) and isinstance(new, list)):
        return new
    places = {html: place for place, html in enumerate(old)}
    return [places.get(html, html) for html in new]


class Streams:
    def __init__(self, limits: Limits, on_change: Callable[[Connected], object]) -> None:
        self._limits = limits
        self._on_change = on_change
        self._open: list[Stream] = []

    @contextmanager
    def opened(self, seat: str | None) -> Iterator[Stream]:
        """A phone that sleeps leaves its stream open, so a seat's oldest gives way."""
        own = [one for one in self._open if one.seat == seat and not one.replaced]
        most = self._limits.streams_for_code if seat is None else self._limits.streams_per_seat
        if len(own) >= most:
            own[0].replaced = True
            own[0].stale.set()
        self._open.append(stream := Stream(seat))
        self._report()
        try:
            yield stream
        finally:
            self._open.remove(stream)
            self._report()

    def wake(self) -> None:
        """Have every page brought up to date. One that is behind skips what it has missed."""
        for stream in self._open:
            stream.stale.set()

    def _report(self) -> None:
        self._on_change({one.seat for one in self._open if not one.replaced})
