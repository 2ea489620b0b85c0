"""What every socket does, whatever it talks about."""

import asyncio
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from numberplay.engine.refusals import Refused
from numberplay.web.limits.guard import guard_of
from numberplay.web.limits.settings import LARGEST_MESSAGE, Barred
from numberplay.web.messages import ShutOut, refusal_of
from numberplay.web.sockets.outbox import Outbox
from numberplay.web.sockets.wire import WIRE, Socket

_MESSAGES_IN_A_ROW = 32
_encode = msgspec.json.Encoder().encode


class Line:
    """Accepts the socket on entry. A refusal that ends the block is sent, and closes it."""

    __slots__ = ("_bucket", "_closing", "_heard", "_socket", "_wire", "guard")

    def __init__(self, socket: WebSocket) -> None:
        self.guard = guard_of(socket)
        self._socket = socket
        self._bucket = self._heard = 0
        self._wire: Socket = socket.scope["extensions"][WIRE]
        self._closing: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        await self._socket.accept()
        return self

    async def __aexit__(
        self, _kind: object, error: BaseException | None, _traceback: TracebackType | None
    ) -> bool:
        self._wire.on_drained = None
        if self._closing:
            self._closing.cancel()
        if isinstance(error, Refused):
            self.guard.tally.refused(error.reason)
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.send_text(_encode(ShutOut(refusal_of(error))).decode())
                await self._socket.close()
        return isinstance(error, Refused | WebSocketDisconnect)

    async def first(self) -> bytes:
        async with self.guard.within(self.guard.in_seconds(self.guard.limits.hello_seconds)):
            return await self.receive()

    async def receive(self) -> bytes:
        self._heard += 1
        if not self._heard % _MESSAGES_IN_A_ROW:
            await asyncio.sleep(0)  # Reading a backlog never waits, so other rooms would.
        message = await self._wire.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        data = message.get("bytes") or (message.get("text") or "").encode()
        self.guard.tally.messages += 1
        bucket = self.guard.messages.after(self._bucket, 1 + len(data) // LARGEST_MESSAGE)
        if bucket is None:
            raise Refused(Barred.TOO_FAST)
        self._bucket = bucket
        return data

    def deliver(self, outbox: Outbox[Any]) -> None:
        """Sends whatever is put in the outbox, until the line closes. A ShutOut closes it."""
        self._wire.on_drained = outbox.flush
        outbox.connect(self._send)

    def _send(self, messages: list[object]) -> bool:
        if self._closing or not self._wire.has_room:
            return False
        texts = []
        for message in messages:
            texts.append(_encode(message))
            if type(message) is ShutOut:
                self._closing = asyncio.create_task(self._close())
                break
        self._wire.write_texts(texts)
        return True

    async def _close(self) -> None:
        # The receiving side hears of a closed socket too, and does the tidying up.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close()
