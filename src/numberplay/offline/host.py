"""What `static-site/worker.ts` calls. Only text and bytes pass between the two."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Protocol

import msgspec

from numberplay.live.clock import SystemClock
from numberplay.live.service import Service
from numberplay.offline.requests import Request, respond
from numberplay.offline.stay import Stay
from numberplay.storage.browser.store import BrowserStore, Database


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Host:
    def __init__(self, database: Database) -> None:
        self._store = BrowserStore(database)
        self._service = Service(self._store, SystemClock(), warm_up=_once_soon)
        self._service.start()
        self._stays: dict[int, Stay] = {}

    async def request(
        self, method: str, url: str, headers: str, body: JsBytes
    ) -> tuple[bool, bytes, str]:
        request = Request(method, url, msgspec.json.decode(headers), body.to_bytes())
        response = await respond(self._service, request)
        return response.refused, response.body, msgspec.json.encode(response.headers).decode()

    def open(self, number: int, url: str, send: Callable[[str], None]) -> asyncio.Task[None]:
        """The task ends with the stay."""
        stay = self._stays[number] = Stay(self._service, url, send)
        task = asyncio.ensure_future(stay.serve())
        task.add_done_callback(lambda _: self._stays.pop(number))
        return task

    def hear(self, number: int, text: str) -> None:
        if stay := self._stays.get(number):
            stay.hear(text)

    def hang_up(self, number: int) -> None:
        if stay := self._stays.get(number):
            stay.hang_up()

    def changed_elsewhere(self, key: str) -> None:
        self._store.changed_elsewhere(key)


@cache
def _once_soon(load: Callable[[], None]) -> None:
    """There is one thread, so the view that asked for this is sent first."""
    asyncio.get_running_loop().call_later(0.05, load)
