"""How much the server takes from anyone, and the connections that it holds."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic
from typing import NamedTuple, cast


class Limits(NamedTuple):
    body: int = 1_000_000
    """Bytes in a request."""
    picture: int = 20_000_000
    connections: int = 128
    connections_per_device: int = 48
    streams_per_seat: int = 4
    streams_for_code: int = 24
    requests_a_second: float = 40
    """For each seat, and for each device's requests that have no seat."""
    burst: int = 120
    idle: float = 30
    """Seconds after which a connection that neither asks nor reads is dropped."""


class RateLimiter:
    """A token bucket for each key."""

    def __init__(self, limits: Limits) -> None:
        self._rate, self._burst = limits.requests_a_second, limits.burst
        self._full_at: dict[str, float] = {}

    def allows(self, key: str, cost: float = 1) -> bool:
        now = monotonic()
        full_at = max(now, self._full_at.get(key, now)) + cost / self._rate
        if full_at - now > self._burst / self._rate:
            return False
        self._full_at[key] = full_at
        return True

    def forget_idle(self) -> None:
        now = monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}


class Connections:
    """Admits connections up to the limits, and drops those that have stalled."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._active_at: dict[asyncio.Transport, float] = {}

    def admit(self, transport: asyncio.Transport) -> bool:
        """One that is not admitted is told so, and closed."""
        self.drop_idle()
        devices = [_device(one) for one in self._active_at]
        if (
            len(devices) >= self._limits.connections
            or devices.count(_device(transport)) >= self._limits.connections_per_device
        ):
            transport.write(b"HTTP/1.1 503 Too many connections\r\nContent-Length: 0\r\n\r\n")
            transport.close()
            return False
        self._active_at[transport] = monotonic()
        return True

    def note_activity(self, transport: asyncio.Transport | None) -> None:
        if transport in self._active_at:
            self._active_at[transport] = monotonic()

    @contextmanager
    def kept_waiting(self, transport: asyncio.Transport | None) -> Iterator[None]:
        """While it waits for the server, a connection is not idle."""
        if transport in self._active_at:
            self._active_at[transport] = inf
        try:
            yield
        finally:
            self.note_activity(transport)

    def drop_idle(self) -> None:
        oldest = monotonic() - self._limits.idle
        for transport, active_at in list(self._active_at.items()):
            if _has_ended(transport) or active_at <= oldest:
                del self._active_at[transport]
                _drop(transport)

    def drop_all(self) -> None:
        for transport in self._active_at:
            _drop(transport)


class Admission(asyncio.Protocol):
    """Hands a new connection to a handler, if it is admitted."""

    def __init__(self, connections: Connections, handler: Callable[[], asyncio.Protocol]) -> None:
        self._connections, self._handler = connections, handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if self._connections.admit(cast(asyncio.Transport, transport)):
            transport.set_protocol(handler := self._handler())
            handler.connection_made(transport)


def _has_ended(transport: asyncio.Transport) -> bool:
    return transport.is_closing() and not transport.get_write_buffer_size()


def _drop(transport: asyncio.Transport) -> None:
    """asyncio raises if one that closed while it still had bytes to send is aborted afterwards."""
    if not _has_ended(transport):
        transport.abort()


def _device(transport: asyncio.Transport) -> object:
    return transport.get_extra_info("peername", ("",))[0]
