"""Serving the table of requests in `live/`, within the server's limits."""

import asyncio
import gzip
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from numberplay.live.requests import table
from numberplay.live.requests.call import Call, Route
from numberplay.web.http import body_up_to, takes_gzip
from numberplay.web.keys import LIMITER, SERVICE
from numberplay.web.limits.limiter import header_text
from numberplay.web.sockets import socket_route

T = TypeVar("T")


class HttpCall(Call):
    def __init__(self, request: web.Request) -> None:
        super().__init__(request.app[SERVICE], request.match_info, request.query)
        self._request = request

    def header(self, name: str) -> str:
        return header_text(self._request, name)

    async def body(self, limit: int) -> bytes:
        return await body_up_to(self._request, limit)

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    def admit_opening(self) -> None:
        self._request.app[LIMITER].admit_opening(self._request)

    def found(self, code: str) -> None:
        self._request.app[LIMITER].codes.found(self._request, code)


def served(route: Route) -> web.RouteDef:
    async def handle(request: web.Request) -> web.Response:
        body, headers = await route.answer(HttpCall(request))
        headers["Cache-Control"] = "no-store"
        if route.large and takes_gzip(request):
            body = await asyncio.to_thread(gzip.compress, body, 1)
            headers["Content-Encoding"] = "gzip"
        return web.Response(body=body, headers=headers, status=201 if route.creates else 200)

    return web.route(route.method, f"/api/{route.path}", handle)


ROUTES = [
    *map(served, table.ROUTES),
    *(socket_route(f"/api/{path}", kind) for path, kind in table.SESSIONS.items()),
]
