"""Starting and stopping the table's server, on a thread and a library connection of its own.

The computer and its screens stay awake while it runs.
"""

import asyncio
import errno
import logging
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from aiohttp import web
from wakepy import keep

from bedroll.core.base.errors import Refused
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.files.user_files import reason
from bedroll.core.storage.library import Library
from bedroll.core.table.seat_actions import Outcome
from bedroll.core.table.seats import Code, Seat
from bedroll.gui.web.addresses import addresses
from bedroll.gui.web.limits import Admission, Limits
from bedroll.gui.web.routes import Routes
from bedroll.gui.web.streams import Connected, Streams
from bedroll.gui.web.table import OpenTable, path_of

USUAL_PORTS = range(8266, 8276)
"""The first that is free is used, so that a link still works next week."""
_WATCH = 0.2
"""Seconds between looks for what other programs have changed."""
_EVERY_INTERFACE = ("0.0.0.0", "::")


class TableServer:
    """Its methods are for any thread. `on_saved` and `on_connections` are called on its own."""

    def __init__(
        self,
        folder: Path,
        campaign: str,
        host: str,
        port: int | None = None,
        *,
        names: Collection[str] = (),
        limits: Limits | None = None,
        on_saved: Callable[[Outcome], object] = lambda _: None,
        on_connections: Callable[[Connected], object] = lambda _: None,
    ) -> None:
        """`names` are further host names that it answers to."""
        self._folder, self._campaign, self.host, self.port = folder, campaign, host, port
        self._names, self._limits = (host.lower(), *names), limits or Limits()
        self._on_saved, self._on_connections = on_saved, on_connections
        self._started: Future[tuple[asyncio.AbstractEventLoop, OpenTable]] = Future()
        self._stopping = asyncio.Event()
        self._thread = Thread(target=self._run, name="table", daemon=True)

    def start(self) -> None:
        """Returns once it is listening."""
        self._thread.start()
        self._loop, self._table = self._started.result()

    def stop(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stopping.set)
            self._thread.join()

    def notify(self) -> None:
        """Say that the library or seats may have changed, rather than wait for it to notice."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._table.catch_up)

    def link(self, to: Seat | Code) -> str:
        host = addresses()[0].ip if self.host in _EVERY_INTERFACE else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{path_of(to)}"

    def _run(self) -> None:
        try:
            # Windows' usual loop stops listening if a phone hangs up as it is being accepted.
            with (
                Library(self._folder) as library,
                keep.presenting(on_fail="pass"),
                asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
            ):
                runner.run(self._serve(CampaignReader(library, self._campaign)))
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)

    async def _serve(self, reader: CampaignReader) -> None:
        streams = Streams(self._limits, self._on_connections)
        table = OpenTable(reader, streams, self._on_saved, self.link)
        table.seats.begin_evening()
        routes = Routes(table, self._limits, self._names)
        # Its log of requests would hold their tokens.
        runner = web.AppRunner(
            routes.application(),
            access_log=None,
            logger=logging.getLogger("bedroll.table"),
            handler_cancellation=True,
            auto_decompress=False,
            shutdown_timeout=0.2,
        )
        await runner.setup()
        assert runner.server
        try:
            listener = await self._listen(partial(Admission, routes.connections, runner.server))
            self.port = listener.sockets[0].getsockname()[1]
            self._started.set_result((asyncio.get_running_loop(), table))
            while not self._stopping.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), _WATCH)
                routes.connections.drop_idle()
                routes.rates.forget_idle()
                table.catch_up()
            listener.close()
            routes.connections.drop_all()
        finally:
            await runner.cleanup()

    async def _listen(self, protocol: Callable[[], asyncio.Protocol]) -> asyncio.Server:
        *preferred, last = [*USUAL_PORTS, 0] if self.port is None else [self.port]
        listen = asyncio.get_running_loop().create_server
        for port in preferred:
            with suppress(OSError):
                return await listen(protocol, self.host, port)
        try:
            return await listen(protocol, self.host, last)
        except OSError as error:
            why = {
                errno.EADDRINUSE: f"another program is using port {last}",
                errno.EADDRNOTAVAIL: "this computer has no such address",
                None: "this computer has no such address",
            }.get(error.errno) or reason(error)
            raise Refused(f"Can't open the table at {self.host}: {why}.") from error
