"""A phone in WebKit, Safari's engine, by the W3C's WebDriver protocol."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from time import monotonic, sleep
from urllib.parse import urlsplit

import pytest

from support.browser import HOST
from support.table import LOOPBACK, PATIENCE

_FIND = """const [name] = arguments;
if (document.readyState !== "complete" || document.body.ariaBusy === "true") return null;
dispatchEvent(new KeyboardEvent("keydown"));
const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const called = (one) => (one.ariaLabel || one.labels?.[0]?.innerText || one.innerText).trim();
const all = [...front.querySelectorAll("button, input, textarea")];
const alike = all.filter((one) => one.offsetParent && called(one).startsWith(name));
const found = alike.find((one) => called(one) === name) ?? alike[0];
found?.scrollIntoView({ block: "center" });
return found;"""


def _until(look, what):
    deadline = monotonic() + 3 * PATIENCE
    while monotonic() < deadline:
        with suppress(ConnectionError):
            if found := look():
                return found
        sleep(0.05)
    raise TimeoutError(what)


@contextmanager
def webkit_phone(link):
    """The table is its proxy for all http, which gives it `HOST` and no way to anywhere else."""
    programs = [shutil.which(name) for name in ("xvfb-run", "WebKitWebDriver")]
    if not all(programs) and sys.platform != "linux":
        pytest.skip("WebKitGTK is not installed.")
    assert all(programs), "WebKit's driver is missing. “python3 run.py test” installs it."
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    command = [programs[0], "-a", programs[1], f"--host={LOOPBACK}", f"--port={port}"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as driver:
        try:
            yield WebKitPhone(port, link)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


class WebKitPhone:
    def __init__(self, port, link):
        self._port = port
        self._session = ""
        _until(lambda: self.call("/status"), "The driver did not start.")
        proxy = {"proxyType": "manual", "httpProxy": urlsplit(link).netloc}
        session = self.call("/session", {"capabilities": {"alwaysMatch": {"proxy": proxy}}})
        self._session = f"/session/{session['sessionId']}"
        self.call("/window/rect", {"width": 450, "height": 800})
        self.visit(link)

    def call(self, path, body=None):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=3 * PATIENCE)
        try:
            data = None if body is None else json.dumps(body)
            connection.request("GET" if body is None else "POST", self._session + path, data)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def visit(self, link):
        self.call("/url", {"url": link.replace(LOOPBACK, HOST)})

    def evaluate(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def _control(self, name):
        (id,) = _until(lambda: self.evaluate(_FIND, name), f"There is no “{name}”.").values()
        return f"/element/{id}"

    def tap(self, *names):
        for name in names:
            self.call(f"{self._control(name)}/click", {})

    def type(self, name, text):
        self.call(f"{self._control(name)}/value", {"text": text})

    def shows(self, text, where="body"):
        script = "return document.querySelector(arguments[0])?.innerText.includes(arguments[1])"
        _until(lambda: self.evaluate(script, where, text), f"“{text}” is not in {where}.")
