"""A table that is open on the loopback address, and phones that talk to it."""

import html
import json
import re
import socket
from http.client import HTTPConnection
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlsplit

from bedroll.core.base.model import new_id
from bedroll.core.table.command_json import to_json

LOOPBACK = "127.0.0.1"
PATIENCE = 20


class Reply(NamedTuple):
    status: int
    headers: object
    data: bytes

    @property
    def text(self):
        return self.data.decode(errors="replace")


class Phone:
    """Keeps all that it is sent in `heard`."""

    def __init__(self, link):
        self.link = urlsplit(link)
        assert self.link.hostname == LOOPBACK
        self.heard = []

    def connect(self):
        return HTTPConnection(LOOPBACK, self.link.port, timeout=PATIENCE)

    def ask(self, path="", body=None, **headers):
        connection = self.connect()
        try:
            address = path if path.startswith("/") else self.link.path + path
            connection.request("GET" if body is None else "POST", address, body, headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        self.heard.append(reply.text)
        return reply

    def do(self, command=None, **fields):
        """`command` is a `Command`, or its JSON."""
        if command is not None:
            fields["command"] = command if isinstance(command, dict) else to_json(command)
        reply = self.ask("do", json.dumps({"id": new_id(), **fields}))
        assert reply.status == 200, reply.text
        return json.loads(reply.data)

    def open(self, *keys, answers=None, **fields):
        """The menu or form at the end of these offers' keys."""
        path = [{"key": key} for key in keys]
        path[-1]["answers"] = answers or {}
        return self.do(path=path, **fields)

    def write(self, character, was, now, page=None, **fields):
        texts = {"was": {"text": was}, "now": {"text": now}}
        return self.do(writing={"character": character, "page": page, **texts}, **fields)

    def follow(self, answer):
        """The phone at the seat that an answer leads to."""
        return Phone(self.link._replace(path=answer["go"]).geturl())

    def listen(self):
        return Events(self)


class Events:
    def __init__(self, phone):
        self._phone, self._connection = phone, phone.connect()
        self._connection.request("GET", f"{phone.link.path}events")
        self._response = self._connection.getresponse()
        self._items = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._response.close()
        self._connection.close()

    def next(self):
        """The name of the next event, or nothing once the stream has ended.

        Heartbeats are passed over, since how many come depends on how busy the machine is.
        """
        deadline = monotonic() + PATIENCE
        while monotonic() < deadline:
            name, data, _ = (self._response.readline().decode() for _ in range(3))
            self._phone.heard.append(data)
            self.news = json.loads(data.removeprefix("data: ")).get("sections") if data else None
            for id, sent in (self.news or {}).items():
                items = [sent] if isinstance(sent, str) else sent
                self._items[id] = [
                    self._items[id][one] if isinstance(one, int) else one for one in items
                ]
            if self.news != {}:
                return name.removeprefix("event: ").strip()
        raise TimeoutError("Only heartbeats came.")

    def section(self, id):
        return "".join(self._items.get(id, ()))

    def until(self, section, text):
        while text not in self.section(section):
            assert self.next() == "sections"


def attributes(page, name):
    return [html.unescape(value) for value in re.findall(f'{name}="([^"]*)"', page)]


def bare_socket(port):
    return socket.create_connection((LOOPBACK, port), timeout=PATIENCE)
