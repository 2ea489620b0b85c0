"""What every request and socket passes through, whichever route it is for."""

import logging
from collections.abc import Sequence

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Match, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from numberplay.engine.refusals import Reason, Refused
from numberplay.rooms.codes import read_code
from numberplay.web.http import refuse
from numberplay.web.limits.allowances import address_of
from numberplay.web.limits.guard import Guard, guard_of
from numberplay.web.limits.origins import is_own, safety_headers
from numberplay.web.limits.settings import LARGEST_MESSAGE, LARGEST_UPLOAD, Barred
from numberplay.web.sockets.line import Line

logger = logging.getLogger(__name__)


class Gate:
    def __init__(
        self,
        app: ASGIApp,
        routes: Sequence[BaseRoute],
        guard: Guard,
        public_url: str | None,
        build: str,
    ) -> None:
        self._app, self._guard, self._public_url, self._build = app, guard, public_url, build
        self._expects_no_proxy = not guard.proxies
        self._socket_routes = [route for route in routes if isinstance(route, WebSocketRoute)]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._socket(WebSocket(scope, receive, send))
        else:
            await self._request(Request(scope, receive), send)

    async def _socket(self, socket: WebSocket) -> None:
        """Goes straight to the endpoint: Starlette's own way wraps every send twice."""
        route, address = self._route_for(socket), address_of(socket)
        # Each HTTPConnection is thrown away: the socket would keep what it parsed for life.
        if route is None:
            await socket.close()
        elif not is_own(HTTPConnection(socket.scope), self._public_url):
            self._guard.tally.refused(Barred.FOREIGN_ORIGIN)
            await socket.close()
        elif HTTPConnection(socket.scope).query_params.get("build", self._build) != self._build:
            await _shut_out(socket, Barred.OUTDATED)
        elif not self._guard.sockets.take(address):
            await _shut_out(socket, Barred.SERVER_FULL)
        else:
            try:
                await route.endpoint(socket)
            finally:
                self._guard.sockets.give_back(address)

    def _route_for(self, socket: WebSocket) -> WebSocketRoute | None:
        for route in self._socket_routes:
            match, found = route.matches(socket.scope)
            if match is Match.FULL:
                socket.scope["path_params"] = found["path_params"]
                return route
        return None

    async def _request(self, request: Request, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._guard.tally.responses[message["status"]] += 1
                added = safety_headers(request, self._public_url)
                message = {**message, "headers": [*message["headers"], *added]}
            await send(message)

        if self._expects_no_proxy and "x-forwarded-for" in request.headers:
            self._expects_no_proxy = False
            logger.warning("A request came through a proxy. Name it with --proxy, if it is yours.")
        if request.method in ("GET", "HEAD"):
            return await self._app(request.scope, request.receive, send_safely)
        try:
            await self._write(request, send_safely)
        except Refused as refused:
            await (await refuse(request, refused))(request.scope, request.receive, send_safely)

    async def _write(self, request: Request, send: Send) -> None:
        if not is_own(request, self._public_url):
            raise Refused(Barred.FOREIGN_ORIGIN)
        self._guard.admit_write(request)
        address, uploads = address_of(request), self._guard.uploads
        large = (
            "transfer-encoding" in request.headers
            or int(request.headers.get("content-length", 0)) > LARGEST_MESSAGE
        )
        if large and not uploads.take(address):
            raise Refused(Barred.SERVER_FULL)
        try:
            await self._app(request.scope, self._limited(request.receive), send)
        finally:
            if large:
                uploads.give_back(address)

    def _limited(self, receive: Receive) -> Receive:
        until_ms, size = self._guard.in_seconds(self._guard.limits.request_seconds), 0

        async def limited() -> Message:
            nonlocal size
            async with self._guard.within(until_ms):
                message = await receive()
            size += len(message.get("body", b""))
            if size > LARGEST_UPLOAD:
                raise Refused(Reason.MESSAGE_TOO_LARGE, most=LARGEST_UPLOAD)
            return message

        return limited


def against_guessing(route: BaseRoute) -> BaseRoute:
    """A route that takes a code tells whether the code exists, so each call is a guess."""
    if not isinstance(route, Route) or "code" not in route.param_convertors:
        return route

    async def endpoint(request: Request) -> Response:
        with guard_of(request).codes.trying(request, read_code(request.path_params["code"])):
            response: Response = await route.endpoint(request)
        return response

    return Route(route.path, endpoint, methods=route.methods)


async def _shut_out(socket: WebSocket, reason: Barred) -> None:
    async with Line(socket):
        raise Refused(reason)
