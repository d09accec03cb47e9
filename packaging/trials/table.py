"""Take a seat and join, on the loopback address: `python packaging/trials/table.py PROGRAM`."""

import json
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path
from threading import Timer
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

from running import PATIENCE, as_user, output, require

_HOST = "127.0.0.1"
_ROAD = {"game": "brigand", "campaign": "road"}
_CAMPAIGN = {
    "bedroll": "export",
    "format": 2,
    "audience": "gm",
    "records": [
        {"kind": "campaign", "data": {"id": "road", "game": "brigand", "name": "Road"}},
        {"kind": "character", "data": _ROAD | {"name": "Wick", "hp": 1}},
    ],
}
_NOTE = "---\ntitle: The Ford\n---\n> [!note] Toll\n> Two coins.\n\n- [ ] Cross it\n"


def try_table(program: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = as_user(BEDROLL_HOME=home)
        (export := Path(home, "road.bedroll")).write_text(json.dumps(_CAMPAIGN), encoding="utf-8")
        output(program, environment, "import", export)
        (note := Path(home, "Ford.md")).write_text(_NOTE, encoding="utf-8")
        output(program, environment, "import", note, "--campaign", "Road")
        serve = [program, "serve", "--campaign", "Road", "--host", _HOST, "--port", "0", "--json"]
        with subprocess.Popen(serve, env=environment, stdout=subprocess.PIPE) as server:
            (deadline := Timer(PATIENCE, server.kill)).start()
            try:
                require(line := server.stdout.readline(), "the table did not open")
                links = json.loads(line)
                _take_seat(links["seats"][0]["url"])
                _join(links["join"])
            finally:
                deadline.cancel()
                server.kill()
    print("Proved: an adventure's note, a seat at the table, and a phone's joining")


def _take_seat(link: str) -> None:
    require(urlsplit(link).hostname == _HOST, f"{link} is not on the loopback address")
    phone = build_opener(ProxyHandler({}))
    with phone.open(link, timeout=PATIENCE) as page:
        require(b"Wick" in page.read(), "the seat's page has no sheet")
    with phone.open(urljoin(link, "/static/title.ttf"), timeout=PATIENCE) as font:
        require(font.read(), "the page's font is empty")


def _join(link: str) -> None:
    """A newcomer rolls a character, and is led to a seat of their own."""
    require(urlsplit(link).hostname == _HOST, f"{link} is not on the loopback address")
    phone = build_opener(ProxyHandler({}))
    with phone.open(link, timeout=PATIENCE) as page:
        require(b"Wick" in page.read(), "the table's code does not name the party")
    tap = json.dumps({"id": secrets.token_hex(16), "random": True, "player": "Żółć"})
    with phone.open(urljoin(link, "do"), tap.encode(), timeout=PATIENCE) as reply:
        answer = json.load(reply)
    require(answer.get("go"), f"joining gave no seat: {answer}")
    with phone.open(urljoin(link, answer["go"]), timeout=PATIENCE) as page:
        require(b"Strength" in page.read(), "the new seat's page has no sheet")


if __name__ == "__main__":
    try_table(Path(sys.argv[1]).absolute())
