"""The server's addresses. All but `/static` start with a seat's token."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from urllib.parse import quote

from aiohttp import web
from pydantic import ValidationError

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import first_problem
from bedroll.core.files.user_files import file_name
from bedroll.core.pdf.printout import Options, default_paper
from bedroll.core.pdf.thread import PDF_THREAD
from bedroll.core.storage.library import Library
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import SCREEN, Seat
from bedroll.core.table.view import shown_pictures
from bedroll.gui.web import dialogs, guards, templates
from bedroll.gui.web.assets import asset
from bedroll.gui.web.limits import Connections, Limits, RateLimiter
from bedroll.gui.web.requests import Action, refusal_words
from bedroll.gui.web.streams import event
from bedroll.gui.web.table import OpenTable

HEARTBEAT = 5.0
"""Seconds. A page that hears nothing for much longer knows that it is offline."""
_HEAVY = 30
"""How many requests a PDF or a picture counts as."""

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Routes:
    def __init__(self, table: OpenTable, limits: Limits, names: Collection[str]) -> None:
        self._table, self._limits, self._names = table, limits, names
        self.rates, self.connections = RateLimiter(limits), Connections(limits)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(guards.add_headers)
        app.add_routes(
            [
                web.get("/static/{name}", self._static),
                web.get("/t/{token}/", self._page),
                web.get("/t/{token}/events", self._events, allow_head=False),
                web.get("/t/{token}/portrait/{key}", self._portrait),
                web.get("/t/{token}/open", self._open),
                web.get("/t/{token}/foresee", self._foresee),
                web.get("/t/{token}/rules", self._rules),
                web.get("/t/{token}/sheet.pdf", self._pdf),
                web.post("/t/{token}/do", self._do),
                web.post("/t/{token}/portrait", self._set_portrait),
                web.get("/t/{token}", self._add_slash),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._note_activity(request)
        guards.check_host(request, self._names)
        guards.check_origin(request)
        try:
            seat = self._table.seats.find(request.match_info.get("token", ""))
            self._count(f"seat {seat.id}" if seat else f"device {request.remote}")
            if seat is None and "name" not in request.match_info:
                page = templates.page("no_seat.html")
                return web.Response(text=page, status=403, content_type="text/html")
            self._table.catch_up()
            return await handler(request)
        except Refused as refusal:
            return web.Response(text=refusal_words(refusal), status=409)

    def _note_activity(self, request: web.Request) -> None:
        self.connections.note_activity(request.transport)

    def _count(self, key: str, cost: int = 1) -> None:
        if not self.rates.allows(key, cost):
            text = "Too many requests. Wait a moment."
            raise web.HTTPTooManyRequests(text=text, headers={"Retry-After": "1"})

    def _seat(self, request: web.Request, *, screen_too: bool = False) -> Seat:
        """As it is now: a link can be revoked while its request is still arriving."""
        seat = self._table.seats.find(request.match_info["token"])
        if seat is None or (seat.id == SCREEN and not screen_too):
            raise web.HTTPForbidden(text="This link has no seat. Ask the GM for yours.")
        return seat

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"/t/{self._seat(request, screen_too=True).token}/")

    async def _static(self, request: web.Request) -> web.Response:
        if (found := asset(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        headers = {"Cache-Control": "no-cache", "ETag": f'"{found.tag}"', "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        if packed := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = found.packed if packed else found.data
        return web.Response(body=body, content_type=found.type, headers=headers)

    async def _page(self, request: web.Request) -> web.Response:
        seat, table = self._seat(request, screen_too=True), self._table
        return _html(
            templates.page(
                "screen_page.html" if seat.id == SCREEN else "sheet_page.html",
                character=seat.id and table.viewer(seat).record(seat.id),
                seat=seat,
                run=table.run,
                sections=table.sections(seat),
            )
        )

    async def _open(self, request: web.Request) -> web.Response:
        seat, path = self._seat(request), request.query.get("offer", "")
        return _html(dialogs.opened(self._table.viewer(seat), seat.id, path))

    async def _foresee(self, request: web.Request) -> web.Response:
        seat, typed = self._seat(request), request.query.get("amount", "")
        return _html(dialogs.foreseen(self._table.viewer(seat), seat.id, typed))

    async def _rules(self, request: web.Request) -> web.Response:
        seat = self._seat(request)
        return _html(dialogs.rules(self._table.viewer(seat), seat.id))

    async def _do(self, request: web.Request) -> web.Response:
        body = await guards.read_body(request, self._limits.body, self._note_activity)
        try:
            action = Action.model_validate_json(body)
        except ValidationError as error:
            raise web.HTTPBadRequest(text=first_problem(error)) from error
        return web.json_response(self._table.act(self._seat(request), action).model_dump())

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events: every section at first, and then those that have changed."""
        seat, table = self._seat(request, screen_too=True), self._table
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        heartbeat_at = 0.0
        with table.streams.opened(seat.id) as stream, suppress(ConnectionError, Refused):
            while (seat_now := table.seats.find(seat.token)) and not stream.replaced:
                stream.stale.clear()
                news = stream.news(table.sections(seat_now))
                if news or monotonic() >= heartbeat_at:
                    await response.write(event("sections", run=table.run, sections=news))
                    heartbeat_at = monotonic() + HEARTBEAT
                    self._note_activity(request)
                with suppress(TimeoutError):
                    async with asyncio.timeout(heartbeat_at - monotonic()):
                        await stream.stale.wait()
            await response.write(event("replaced" if seat_now else "revoked"))
        return response

    async def _portrait(self, request: web.Request) -> web.Response:
        """A character's or a handout's. No phone may keep it, since it can be taken back."""
        library, key = self._table.library, request.match_info["key"]
        if not (data := key in shown_pictures(self._table.reader) and library.portrait(key)):
            raise web.HTTPNotFound
        return web.Response(body=data, content_type="image/jpeg")

    async def _set_portrait(self, request: web.Request) -> web.Response:
        SeatActions(self._table.library, seat := self._seat(request))  # Refuses before the upload.
        self._count(f"seat {seat.id}", _HEAVY)
        data = await guards.read_body(request, self._limits.picture, self._note_activity)
        picture = await self._slow_job(request, partial(_prepared, data))
        outcome = SeatActions(self._table.library, self._seat(request)).set_portrait(picture)
        return web.json_response(self._table.announce(seat, outcome).model_dump())

    async def _pdf(self, request: web.Request) -> web.Response:
        seat = self._seat(request)
        self._count(f"seat {seat.id}", _HEAVY)
        data = await self._slow_job(
            request, partial(_sheet_pdf, self._table.library.folder, seat.id)
        )
        name = quote(file_name(seat.name, ".pdf"), safe="")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return web.Response(body=data, content_type="application/pdf", headers=headers)

    async def _slow_job(self, request: web.Request, job: Callable[[], bytes]) -> bytes:
        """It may have to wait for whatever the GM is printing."""
        with self.connections.kept_waiting(request.transport):
            return await asyncio.wrap_future(PDF_THREAD.submit(job))


def _html(text: str) -> web.Response:
    response = web.Response(text=text, content_type="text/html")
    response.enable_compression()
    return response


def _prepared(data: bytes) -> bytes:
    from bedroll.core.portrait import prepare_data

    return prepare_data(data, "The picture")


def _sheet_pdf(folder: Path, id: str) -> bytes:
    from bedroll.core.pdf.documents.sheets import character_sheets

    with Library(folder) as library:
        return character_sheets(library, [id], Options(default_paper(), fillable=True)).data
