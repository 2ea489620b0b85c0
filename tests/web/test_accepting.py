"""asyncio's own Windows loop, over a stand-in for the system's completion ports."""

import asyncio
import errno
import socket
import time
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import closing, suppress
from threading import Event, Thread

import httpx

from numberplay.live.service import Service
from numberplay.storage.sqlite.store import SqliteStore
from numberplay.web.addresses import Whereabouts
from numberplay.web.app import make_app
from numberplay.web.server import Server, listen
from tests.support.server import PATIENCE_S, HandClock
from tests.support.waiting import eventually


class Completions:
    def __init__(self):
        self.resets = 0
        self._pending = {}

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def take():
            connection, address = listener.accept()
            if self.resets:
                self.resets -= 1
                connection.close()
                raise OSError(errno.EINVAL, "The specified network name is no longer available")
            connection.setblocking(False)
            return connection, address

        return self._start(take)

    def recv(self, connection, size):
        return self._start(lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._start(lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        return self._start(lambda: connection.send(data))

    def select(self, _timeout):
        time.sleep(0.001)
        for done, attempt in list(self._pending.items()):
            try:
                with suppress(BlockingIOError):
                    done.done() or done.set_result(attempt())
            except OSError as error:
                done.set_exception(error)
            if done.done():
                del self._pending[done]
        return []

    def _start(self, attempt):
        self._pending[done := self._loop.create_future()] = attempt
        return done

    def _stop_serving(self, _listener):
        pass

    def close(self):
        pass


def is_well(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success


def test_a_client_that_resets_as_it_is_accepted_does_not_close_the_port_for_good(tmp_path):
    system, ready, listener = Completions(), Event(), listen("127.0.0.1", 0)
    port = listener.getsockname()[1]

    def serve():
        with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(system)) as runner:
            runner.run(server.serve(listener))

    with closing(SqliteStore(tmp_path / "games")) as store:
        app = make_app(Service(store, HandClock()), Whereabouts("127.0.0.1", port))
        server, thread = Server(app, ready.set), Thread(target=serve, daemon=True)
        thread.start()
        try:
            assert ready.wait(PATIENCE_S)
            for _ in range(2):
                system.resets = 1
                socket.create_connection(("127.0.0.1", port)).close()
                eventually(lambda: listener.fileno() == -1 and not system.resets)
                eventually(lambda: is_well(port))
        finally:
            server.stop()
            thread.join(PATIENCE_S)
    assert not thread.is_alive()
