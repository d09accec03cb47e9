"""The server's addresses. All but `/static` start with a seat's token, or with the table's code."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import TypeVar
from urllib.parse import quote

from aiohttp import web
from pydantic import ValidationError

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import first_problem
from bedroll.core.files.user_files import file_name
from bedroll.core.pdf.printout import Options, default_paper
from bedroll.core.pdf.thread import PDF_THREAD
from bedroll.core.storage import portraits
from bedroll.core.storage.library import Library
from bedroll.core.table.seat_actions import SeatActions
from bedroll.core.table.seats import SCREEN, Seat
from bedroll.core.table.view import own_pictures, shown_pictures
from bedroll.gui.web import guards, readings, templates
from bedroll.gui.web.acting import saved
from bedroll.gui.web.assets import asset
from bedroll.gui.web.limits import Connections, Limits, RateLimiter
from bedroll.gui.web.requests import Action, Answer, refusal_words
from bedroll.gui.web.streams import EventResponse
from bedroll.gui.web.table import OpenTable, path_of

HEARTBEAT = 5.0
"""Seconds. A page that hears nothing for much longer knows that it is offline."""
_HEAVY = 30
"""How many requests a PDF or a picture counts as."""
_LIGHT = 0.1
"""And one of the two dozen small files that a page loads."""
_EITHER = "/{door:t|join}/{token}"
_SEAT = "/{door:t}/{token}"
_COOKIE_SECONDS = 400 * 24 * 3600

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class _NoSeat(Exception):
    """A link that leads nowhere, with a title and the words that say why."""


class Routes:
    def __init__(self, table: OpenTable, limits: Limits, names: Collection[str]) -> None:
        self._table = table
        self._limits = limits
        self._names = names
        self.rates = RateLimiter(limits)
        self.connections = Connections(limits)
        self._cookie = f"seat-{sha256(table.reader.id.encode()).hexdigest()[:12]}"

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(guards.add_headers)
        app.add_routes(
            [
                web.get("/static/{name}", self._static),
                web.get(_EITHER, self._add_slash),
                web.get(f"{_EITHER}/", self._page),
                web.get(f"{_EITHER}/events", self._events, allow_head=False),
                web.get(f"{_EITHER}/refusal", self._no_refusal),
                web.post(f"{_EITHER}/do", self._do),
                web.get(f"{_SEAT}/portrait/{{key}}", self._picture),
                web.get(f"{_SEAT}/foresee", self._foresee),
                web.get(f"{_SEAT}/rules", self._rules),
                web.get(f"{_SEAT}/sheet.pdf", self._pdf),
                web.post(f"{_SEAT}/portrait", self._set_picture),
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
            is_file = "name" in request.match_info
            asker = f"seat {seat.id}" if seat else f"device {request.remote}"
            self._count(asker, _LIGHT if is_file else 1)
            if not is_file:
                self._visitor(request)
            self._table.catch_up()
            return await handler(request)
        except _NoSeat as why:
            title, words = why.args
            if request.method != "GET" or request.path.endswith("/refusal"):
                return web.Response(text=f"{title}. {words}", status=403)
            page = templates.page("no_seat.html", title=title, words=words)
            return web.Response(text=page, status=403, content_type="text/html")
        except Refused as refusal:
            return web.Response(text=refusal_words(refusal), status=409)

    def _note_activity(self, request: web.Request) -> None:
        self.connections.note_activity(request.transport)

    def _count(self, key: str, cost: float = 1) -> None:
        if not self.rates.allows(key, cost):
            text = "Too many requests. Wait a moment."
            raise web.HTTPTooManyRequests(text=text, headers={"Retry-After": "1"})

    def _visitor(self, request: web.Request) -> Seat | None:
        """None for the table's code. Ask afresh, as a link can be revoked during its request."""
        seats = self._table.seats
        token = request.match_info.get("token", "")
        door = request.match_info.get("door")
        if door == "t" and (seat := seats.find(token)):
            return seat
        if door == "t" and seats.has_left(token):
            words = "Their sheet is with the GM. Scan the table’s code to play someone else."
            raise _NoSeat("Your character has left this campaign", words)
        if door == "join" and (code := seats.code()).has_token(token):
            if code.is_open or self._known_seat(request):
                return None
            raise _NoSeat("The table’s code is closed", "Ask the GM to open it.")
        words = "It is revoked or mistyped, or for another campaign. Ask the GM for a code."
        raise _NoSeat("This link has no seat", words)

    def _known_seat(self, request: web.Request) -> Seat | None:
        """The player's seat that this browser last had open."""
        seat = self._table.seats.find(request.cookies.get(self._cookie, ""))
        return seat if seat and seat.id != SCREEN else None

    def _player(self, request: web.Request) -> Seat:
        if (seat := self._visitor(request)) is None or seat.id == SCREEN:
            raise web.HTTPForbidden(text="This link has no seat. Ask the GM for yours.")
        return seat

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(path_of(self._visitor(request) or self._table.seats.code()))

    async def _no_refusal(self, request: web.Request) -> web.Response:
        """A page whose stream has failed asks this, to hear from the guard why."""
        return web.Response(status=204)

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
        table = self._table
        seat = self._visitor(request)
        if seat is None and (known := self._known_seat(request)):
            raise web.HTTPFound(path_of(known))
        campaign = table.reader.campaign
        values = {"seat": seat, "game": campaign.game, "sections": table.sections(seat)}
        if seat is None:
            values |= {"name": campaign.name, "title": GAMES[campaign.game].title}
            return _html(templates.page("join_page.html", draft=self._cookie, **values))
        if seat.id == SCREEN:
            return _html(templates.page("screen_page.html", **values))
        response = _html(templates.page("sheet_page.html", **values))
        response.set_cookie(
            self._cookie,
            seat.token,
            max_age=_COOKIE_SECONDS,
            path="/join/",
            httponly=True,
            samesite="Lax",
        )
        return response

    async def _foresee(self, request: web.Request) -> web.Response:
        seat = self._player(request)
        typed = request.query.get("amount", "")
        return _html(readings.damage_preview(self._table.viewer(seat), seat.id, typed))

    async def _rules(self, request: web.Request) -> web.Response:
        seat = self._player(request)
        return _html(readings.rules(self._table.viewer(seat), seat.id))

    async def _do(self, request: web.Request) -> web.Response:
        body = await guards.read_body(request, self._limits.body, self._note_activity)
        seat = self._visitor(request) and self._player(request)
        try:
            action = Action.model_validate_json(body)
        except ValidationError as error:
            raise web.HTTPBadRequest(text=first_problem(error)) from error
        if seat is None and (known := self._known_seat(request)):
            return _json(Answer(go=path_of(known)))
        return _json(self._table.act(seat, action))

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events: every section at first, and then those that have changed."""
        response = EventResponse(request)
        with suppress(ConnectionError, Refused):
            await response.prepare(request)
            try:
                await self._stream(request, response)
            except _NoSeat as why:
                await response.send("revoked", words=". ".join(why.args))
        return response

    async def _stream(self, request: web.Request, response: EventResponse) -> None:
        table = self._table
        first = self._visitor(request)
        heartbeat_at = 0.0
        with table.streams.opened(first.id if first else None) as stream:
            while not stream.replaced:
                stream.stale.clear()
                seat = self._visitor(request)
                news = stream.news(table.sections(seat))
                if news or monotonic() >= heartbeat_at:
                    await response.send("sections", seat=seat and seat.id, sections=news)
                    heartbeat_at = monotonic() + HEARTBEAT
                    self._note_activity(request)
                with suppress(TimeoutError):
                    async with asyncio.timeout(heartbeat_at - monotonic()):
                        await stream.stale.wait()
                seat = self._visitor(request)
                if news := stream.news(table.first_news(seat)):
                    await response.send("sections", seat=seat and seat.id, sections=news)
                    await asyncio.sleep(0)  # Every other page has its first news before the rest.
            await response.send("replaced")

    async def _picture(self, request: web.Request) -> web.Response:
        """No phone may keep one, since it can be taken back."""
        library = self._table.library
        key = request.match_info["key"]
        allowed = shown_pictures(self._table.reader)
        if key not in allowed and (seat := self._visitor(request)) and seat.id != SCREEN:
            character = self._table.viewer(seat).record(seat.id)
            allowed = own_pictures(library, character, request.query.get("of", ""))
        read = portraits.whole if "whole" in request.query else portraits.read
        if not (data := key in allowed and read(library.database, key)):
            raise web.HTTPNotFound
        return web.Response(body=data, content_type=f"image/{portraits.type_of_picture(data)}")

    async def _set_picture(self, request: web.Request) -> web.Response:
        library = self._table.library
        SeatActions(library, seat := self._player(request))  # Refuses before the upload.
        self._count(f"seat {seat.id}", _HEAVY)
        data = await guards.read_body(request, self._limits.picture, self._note_activity)
        page = request.query.get("page")
        picture = await self._slow_job(request, partial(_prepared, data, is_portrait=not page))
        actions = SeatActions(library, self._player(request))
        outcome = actions.set_picture(picture, page)
        self._table.announce(seat, outcome)
        return _json(saved(outcome, seat))

    async def _pdf(self, request: web.Request) -> web.Response:
        seat = self._player(request)
        self._count(f"seat {seat.id}", _HEAVY)
        data = await self._slow_job(
            request, partial(_sheet_pdf, self._table.library.folder, seat.id)
        )
        name = quote(file_name(seat.name, ".pdf"), safe="")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return web.Response(body=data, content_type="application/pdf", headers=headers)

    async def _slow_job(self, request: web.Request, job: Callable[[], T]) -> T:
        """It may have to wait for whatever the GM is printing."""
        with self.connections.kept_waiting(request.transport):
            return await asyncio.wrap_future(PDF_THREAD.submit(job))


def _html(text: str) -> web.Response:
    response = web.Response(text=text, content_type="text/html")
    response.enable_compression()
    return response


def _json(answer: Answer) -> web.Response:
    response = web.json_response(text=answer.model_dump_json())
    if answer.html:
        response.enable_compression()
    return response


def _prepared(data: bytes, *, is_portrait: bool) -> portraits.Kept:
    from bedroll.core import pictures, portrait

    prepare = portrait.prepare_data if is_portrait else pictures.prepare
    return portraits.Kept.of(prepare(data, "The picture"))


def _sheet_pdf(folder: Path, id: str) -> bytes:
    from bedroll.core.pdf.documents.sheets import character_sheets

    with Library(folder) as library:
        options = Options(default_paper(), fillable=True, notebook=True)
        return character_sheets(library, [id], options).data
