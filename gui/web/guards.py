"""Checks that every request passes, and the headers that every answer has."""

from collections.abc import Callable, Collection
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Bedroll",
}


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    if response.content_type == "application/pdf":  # Safari would apply it to its own viewer.
        del response.headers["Content-Security-Policy"]
    response.headers.setdefault("Cache-Control", "no-store")


def check_host(request: web.Request, names: Collection[str]) -> None:
    """A page elsewhere could point a name of its own at this computer, so only ours are served."""
    own, host = request.get_extra_info("sockname", ("",))[0], None
    with suppress(ValueError):
        host = urlsplit(f"//{request.headers.get('Host', '')}").hostname
    if not host or host not in (own, "localhost", *names):
        raise web.HTTPMisdirectedRequest(text="This is not the table’s address.")


def check_origin(request: web.Request) -> None:
    """A browser names the page that sends a request. Other programs name none."""
    if request.headers.get("Origin") not in (None, f"http://{request.headers.get('Host')}"):
        raise web.HTTPForbidden(text="Only the table’s own pages may ask.")


async def read_body(
    request: web.Request, limit: int, on_data: Callable[[web.Request], None]
) -> bytes:
    """A body that is too long is refused before it is read, if its length is stated."""
    too_long = web.HTTPRequestEntityTooLarge(
        limit,
        request.content_length or 0,
        text=f"That is too large: the limit is {limit / 1e6:g} MB.",
    )
    if (request.content_length or 0) > limit:
        raise too_long
    body = bytearray()
    async for chunk in request.content.iter_any():
        body += chunk
        on_data(request)
        if len(body) > limit:
            raise too_long
    return bytes(body)
