"""The real server, on a real port and a real database, with a clock that tests turn by hand."""

import asyncio
import socket
from random import Random
from threading import Event, Thread

import httpx

from numberplay.cli.databases import database_place, open_store
from numberplay.cli.serve import once_in_background
from numberplay.live.service import Service
from numberplay.web.addresses import Whereabouts
from numberplay.web.app import make_app
from numberplay.web.server import Server, listen

PATIENCE_S = 10


class HandClock:
    def __init__(self):
        self.ms = 1_800_000_000_000
        self._alarms = {}
        self._set_by_ms = 0

    def now_ms(self):
        return self.ms

    def set_by_ms(self):
        return self._set_by_ms

    def set(self, by_ms):
        """As a person sets a computer's clock: timers still ring as soon as they would have."""
        self.ms += by_ms
        self._set_by_ms += by_ms
        self._alarms = {key: (ms + by_ms, ring) for key, (ms, ring) in self._alarms.items()}

    def call_at(self, when_ms, alarm):
        key = object()
        self._alarms[key] = when_ms, alarm
        return lambda: self._alarms.pop(key, None)

    def drop_alarms(self):
        """As when the computer is switched off."""
        self._alarms.clear()

    async def advance(self, ms):
        until_ms = self.ms + ms
        while due := [key for key, (when_ms, _) in self._alarms.items() if when_ms <= until_ms]:
            when_ms, alarm = self._alarms.pop(min(due, key=lambda key: self._alarms[key][0]))
            self.ms = max(self.ms, when_ms)
            await alarm()
        self.ms = until_ms


class RunningServer:
    def __init__(
        self, database, whereabouts=lambda port: Whereabouts("127.0.0.1", port), **options
    ):
        self.options = options
        self.database = database
        self.clock = HandClock()
        self.port = 0
        self._whereabouts = whereabouts
        self._random = Random(1)

    def __enter__(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.store = open_store(database_place(str(self.database)))
        self.service = Service(self.store, self.clock, self._random, once_in_background)
        ready = Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self.app = make_app(self.service, self._whereabouts(self.port), **self.options)
        self._server = Server(self.app, on_ready)
        self._thread = Thread(target=self._server.run, args=[listener], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE_S)
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", verify=False)
        return self

    def __exit__(self, *_):
        self.http.close()
        self._server.stop()
        self._thread.join(PATIENCE_S)
        self.store.close()

    @property
    def connections(self):
        return self._server.connections

    def restart(self, after_ms=0):
        self.__exit__()
        self.clock.ms += after_ms
        self.__enter__()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_S)

    def advance(self, seconds):
        self.run(self.clock.advance(round(seconds * 1000)))

    def close_lid(self, seconds):
        """Time passes while no timer runs."""
        self.clock.ms += seconds * 1000
        self.advance(0)

    def stored(self, code):
        """The room as it is on disk, secrets and all."""
        return self.run(self.service.look_up(code))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
