"""A server with the limiter that a test asks for, and sockets that say what a test wants."""

import json
import socket
from contextlib import ExitStack, closing, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.settings import Limits
from tests.support.device import Party
from tests.support.server import PATIENCE_S, HandClock, RunningServer

TOKEN = "ab" * 16


def coming_from(address):
    """As the proxy on this computer reports a visitor."""
    return {"X-Forwarded-For": address}


def reason(response):
    return response.status_code, response.json().get("reason")


class Guarded(ExitStack):
    def __init__(self, database):
        super().__init__()
        self._database = database

    def start(self, key=None, proxies=("127.0.0.1",), options=None, **limits):
        self.clock = HandClock()
        self.limiter = Limiter(Limits(**limits), self.clock, key, proxies)
        server = RunningServer(self._database, limiter=self.limiter, **(options or {}))
        self.server = self.enter_context(server)
        self.http = self.server.http
        self.party = self.enter_context(closing(Party(self.server)))
        return self.party

    def wait(self, seconds):
        self.server.run(self.clock.advance(round(seconds * 1000)))

    def open_room(self, headers=None):
        return self.http.post("/api/rooms", json={"game": "whotz", "token": TOKEN}, headers=headers)

    def socket(self, code, headers=None, query="", **options):
        url = f"ws://127.0.0.1:{self.server.port}/api/rooms/{code}/socket{query}"
        return self.enter_context(connect(url, additional_headers=headers, proxy=None, **options))

    def greet(self, code, token=None, headers=None, query=""):
        """The reason for which a new socket is shut out, or None. It stays open."""
        line = self.socket(code, headers, query)
        with suppress(ConnectionClosed):  # Some refusals do not wait for the hello.
            line.send(json.dumps({"type": "Hello", "token": token, "tab": "1"}))
        return shut_out(line)

    def raw(self, data=b""):
        address = ("127.0.0.1", self.server.port)
        connection = self.enter_context(socket.create_connection(address, PATIENCE_S))
        connection.sendall(data)
        return connection


def shut_out(line):
    return json.loads(line.recv(PATIENCE_S)).get("refusal", {}).get("reason")
