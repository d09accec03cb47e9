"""Eight phones on the loopback address: from a tap until it is saved and all have been told."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from urllib.parse import urljoin

import aiohttp
from measure import PEERS, Bench, missed, ms, table, within

from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import new_id
from bedroll.core.content.packs import builtin
from bedroll.core.storage.library import Library
from bedroll.core.table.command_json import to_json
from bedroll.core.views.viewer import Viewer
from bedroll.gui.web.assets import FOLDER

from support.campaign import seated

PHONES, TAPS, WARM_UP, LONG_EVENING = 8, 200, 16, 10_000
_SERVE = "-m", "bedroll", "serve", "--json", "--host", "127.0.0.1", "--port", "0", "--campaign"


def taps(bench: Bench) -> None:
    delays, loads = [], []
    for id, listing in GAMES.items():
        for host, program in ("window", [PEERS / "gm_window.py"]), ("serve", _SERVE):
            home, campaign, commands = _party(bench, id)
            with (
                _server(home, *program, campaign) as (_, ours),
                _server(home, PEERS / "bare_server.py", home / "bare.sqlite") as (_, bare),
            ):
                load = asyncio.run(_first_load(ours[0]))
                times = asyncio.run(_take_turns((ours, bare), commands, TAPS))
            worst = [quantiles(one, n=20)[-1] for one in times]
            late = ms(worst[0]) + missed(worst[0] > 50)
            figures = ms(median(times[0])), late, ms(worst[1]), within(*worst, 2)
            delays.append((listing.title, host, *figures))
        loads.append((listing.title, f"{load / 1000:.0f} kB{missed(load > 300_000)}"))
    title = f"A roll, saved and delivered to {PHONES} phones. In the window, the GM plays too"
    table(title, ("Game", "Host", "Median", "95% (50 ms)", "Bare 95%", "Against bare (2x)"), delays)
    table("A phone's first load", ("Game", "Sent (300 kB)"), loads)
    _growth(bench)


def _growth(bench: Bench) -> None:
    home, campaign, commands = _party(bench, next(iter(GAMES)))
    rows = []
    with _server(home, *_SERVE, campaign) as (pid, links):
        for count in TAPS * 5, LONG_EVENING - TAPS * 5:
            (times,) = asyncio.run(_take_turns([links], commands, count))
            resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
            done = LONG_EVENING if rows else count
            rows.append((f"{done:,}", ms(median(times[-TAPS:])), f"{int(resident) / 1024:.0f} MB"))
    table("A long evening", ("After this many taps", "Median", "Server's memory"), rows)


def _party(bench: Bench, id: str) -> tuple[Path, str, list[dict]]:
    home, random = bench.copy_of("usual"), Random(bench.seed)
    with Library(home) as library:
        party = [game(id).random(builtin(game(id).pack), random, 3) for _ in range(PHONES)]
        campaign = seated(library, id, party)
        return home, campaign.id, [_attack(library, one) for one in campaign.party_ids()]


async def _first_load(link: str) -> int:
    """The bytes of the page and of every file that any page loads."""
    names = [
        "text.ttf",
        "strong.ttf",
        "title.ttf",
        "heading.ttf",
        "icon.svg",
        *(path.name for path in (FOLDER / "static").iterdir()),
    ]
    size = 0
    async with aiohttp.ClientSession(auto_decompress=False) as session:
        for address in link, *(urljoin(link, f"/static/{name}") for name in names):
            async with session.get(address, raise_for_status=True) as response:
                size += len(await response.read())
    return size


def _attack(library: Library, id: str) -> dict:
    view = Viewer(library).sheet(id)
    rows = (row for key in ("weapons", "attributes") for row in view.panel(key).rows)
    return to_json(next(row.offer.command for row in rows if row.offer and row.offer.command))


@contextmanager
def _server(home, *arguments):
    environment = os.environ | {"BEDROLL_HOME": str(home)}
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            yield (
                server.pid,
                [seat["url"] for seat in json.loads(server.stdout.readline())["seats"]],
            )
        finally:
            server.terminate()


async def _next_log(stream: aiohttp.ClientResponse) -> None:
    """Wait for the next event that has the log."""
    while event := await stream.content.readuntil(b"\n\n"):
        news = json.loads(event.partition(b"data: ")[2])
        if "log" in news["sections"]:
            return
    raise ConnectionError("The server hung up.")


async def _take_turns(servers, commands, count) -> list[list[float]]:
    """The servers take turns, so that a busy moment falls on both alike."""
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession(read_bufsize=2**20))
        streams = [
            [await stack.enter_async_context(session.get(f"{link}events")) for link in links]
            for links in servers
        ]
        await asyncio.gather(*(_next_log(one) for some in streams for one in some))
        times: list[list[float]] = [[] for _ in servers]
        for tap in range(WARM_UP + count):
            for links, some, taken in zip(servers, streams, times, strict=True):
                action = {"id": new_id(), "command": commands[tap % PHONES]}
                start = time.perf_counter()
                async with session.post(f"{links[tap % PHONES]}do", json=action) as response:
                    assert (await response.json())["saved"]
                await asyncio.gather(*map(_next_log, some))
                taken.append((time.perf_counter() - start) * 1000)
        return [taken[WARM_UP:] for taken in times]
