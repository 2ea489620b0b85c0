"""What every socket does, whether it talks to a room or to a class."""

import asyncio
import logging
import sys
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from numberplay.engine.refusals import Refused
from numberplay.live.messages import (
    LARGEST_MESSAGE,
    Reply,
    ShutOut,
    refusal_of,
)
from numberplay.live.outbox import Outbox
from numberplay.live.session import Session
from numberplay.rooms.views import Refusal
from numberplay.web.connection import connection_of
from numberplay.web.keys import LIMITER, SERVICE
from numberplay.web.limits.allowances import address_of
from numberplay.web.limits.settings import LARGEST_FRAME, Barred

PING_S = 10
"""aiohttp then waits half as long again for the pong."""
_CLOSING_S = 1
_FRAMES_IN_A_ROW = 32
_TEXT, _BINARY = WSMsgType.TEXT, WSMsgType.BINARY

_encode = msgspec.json.Encoder().encode
logger = logging.getLogger(__name__)


class Sockets:
    """A server's open sockets. One task sends for them all, as sending never waits."""

    def __init__(self, build: str) -> None:
        self.build = build
        self.open = set[Socket]()
        self._due: dict[Socket, None] = {}
        self._sending: asyncio.Task[None] | None = None

    def send_soon(self, socket: "Socket") -> None:
        self._due[socket] = None
        if not self._sending:
            self._sending = asyncio.create_task(self._send())

    async def _send(self) -> None:
        due, self._due, self._sending = self._due, {}, None
        for socket in due:
            await socket.send_waiting()

    async def close_all(self, _app: web.Application) -> None:
        await asyncio.gather(*(each.close(WSCloseCode.SERVICE_RESTART) for each in self.open))


SOCKETS = web.AppKey("sockets", Sockets)


class Socket:
    def __init__(self, request: web.Request) -> None:
        self.request = request
        self._limiter, self._sockets = request.app[LIMITER], request.app[SOCKETS]
        self._connection = connection_of(request)
        self._websocket = web.WebSocketResponse(
            compress=False,  # It breaks Safari 15.
            decode_text=False,
            max_msg_size=LARGEST_FRAME + 1,
            heartbeat=PING_S,
            autoping=False,  # They have a rate here.
            timeout=_CLOSING_S,
            writer_limit=sys.maxsize,  # Nothing is sent on a full connection, so it need not wait.
        )
        self._outbox: Outbox[Any] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._frames = self._message_bucket = self._ping_bucket = 0

    async def serve(self, kind: type[Session]) -> web.StreamResponse:
        """A refusal that ends the stay is sent, and closes the socket."""
        address, code = address_of(self.request), WSCloseCode.OK
        await self._websocket.prepare(self.request)
        self._connection.become_socket(partial(self._sockets.send_soon, self))
        self._sockets.open.add(self)
        try:
            if self.request.query.get("build", self._sockets.build) != self._sockets.build:
                raise Refused(Barred.OUTDATED)
            if not self._limiter.sockets.take(address):
                raise Refused(Barred.SERVER_FULL)
            try:
                await self._stay(kind)
            finally:
                self._outbox = None
                self._limiter.sockets.give_back(address)
        except Refused as refused:
            self._limiter.counters.refused(refused.reason)
            with suppress(ConnectionResetError):
                await self._websocket.send_frame(_encode(ShutOut(refusal_of(refused))), _TEXT)
        except ConnectionResetError:
            pass
        except Exception:
            logger.exception("A socket failed")
            code = WSCloseCode.INTERNAL_ERROR
        finally:
            self._sockets.open.remove(self)
        await self.close(code)
        return self._websocket

    async def close(self, code: WSCloseCode = WSCloseCode.OK) -> None:
        await self._websocket.close(code=code, drain=False)
        if self._connection.transport.get_write_buffer_size():
            self._connection.transport.abort()  # Closing would wait until it has all been read.

    async def _stay(self, kind: type[Session]) -> None:
        """Until the socket closes."""
        request, limiter, counters = self.request, self._limiter, self._limiter.counters
        async with limiter.within(limiter.limits.hello_seconds):
            hello = await self._receive()
        session = await kind.greet(request.app[SERVICE], request.match_info["code"], hello)
        if session.holder:
            await limiter.codes.vouch_for(request, session.code, session.is_known)
        with limiter.device(session.stored_code, session.holder):
            async with session:
                with limiter.codes.trying(request, session.code):
                    await session.enter()
                self._outbox = session.outbox
                session.outbox.on_filled = partial(self._sockets.send_soon, self)
                self._sockets.send_soon(self)
                while True:
                    data, began = await self._receive(), perf_counter()
                    match await session.answer(data):
                        case Reply(refusal=None):
                            counters.answered(perf_counter() - began)
                        case Reply(refusal=Refusal(reason)):
                            counters.refused(reason)

    async def send_waiting(self) -> None:
        """Whatever is in the outbox, unless the device is behind. A ShutOut closes the socket."""
        if not self._outbox or self._connection.is_full:
            return
        try:
            for message in self._outbox.take():
                await self._websocket.send_frame(_encode(message), _TEXT)
                if type(message) is ShutOut:
                    self._hang_up(WSCloseCode.OK)
                    break
        except ConnectionResetError:
            pass  # The receiving side hears of it too, and does the tidying up.
        except Exception:
            logger.exception("A message could not be sent")
            self._hang_up(WSCloseCode.INTERNAL_ERROR)

    def _hang_up(self, code: WSCloseCode) -> None:
        self._outbox, self._closing = None, asyncio.create_task(self.close(code))

    async def _receive(self) -> bytes:
        limiter = self._limiter
        while True:
            self._frames += 1
            if not self._frames % _FRAMES_IN_A_ROW:
                await asyncio.sleep(0)  # Reading a backlog never waits, so other rooms would.
            kind, data, _ = await self._websocket.receive()
            if kind is _TEXT or kind is _BINARY:
                limiter.counters.messages += 1
                cost = 1 + len(data) // LARGEST_MESSAGE
                self._message_bucket = _spent(limiter.messages.after(self._message_bucket, cost))
                return bytes(data)
            if kind not in (WSMsgType.PING, WSMsgType.PONG):
                raise ConnectionResetError
            self._ping_bucket = _spent(limiter.pings.after(self._ping_bucket))
            if kind is WSMsgType.PING and not self._connection.is_full:
                await self._websocket.pong(data)


def _spent(bucket: int | None) -> int:
    if bucket is None:
        raise Refused(Barred.TOO_FAST)
    return bucket


def socket_route(path: str, kind: type[Session]) -> web.RouteDef:
    async def handler(request: web.Request) -> web.StreamResponse:
        return await Socket(request).serve(kind)

    return web.get(f"{path}/socket", handler, allow_head=False)
