"""The limits on a connection that aiohttp lacks: time to send and to read, and a head's size."""

import asyncio
from collections.abc import Callable
from typing import cast

from aiohttp import StreamReader, web

from numberplay.web.limits.settings import LARGEST_HEAD, Limits

_GRACE_S = 1
"""A slow upload is refused by name before its connection is cut."""
_IDLE_S = 5
_PLAIN_CONNECTIONS = 5000
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\nThe request's headers are too large."
)


def most_connections(limits: Limits) -> int:
    """Enough beyond the sockets that a full server can still say so."""
    return limits.sockets + _PLAIN_CONNECTIONS


class Connection(asyncio.Protocol):
    """Stands between the transport and aiohttp's protocol, and passes everything on."""

    transport: asyncio.Transport

    def __init__(self, http: asyncio.Protocol, limits: Limits, everyone: set["Connection"]) -> None:
        self._http, self._limits, self._everyone = http, limits, everyone
        self._timer: asyncio.TimerHandle | None = None
        self._received = 0
        """Bytes since the last answer."""
        self._body: StreamReader | None = None
        self._held = False
        self._on_drained: Callable[[], None] | None = None
        self.is_full = False
        """Whether the other end has fallen behind in reading."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._everyone.add(self)
        self._http.connection_made(transport)
        self._after(self._patience_s, self.transport.abort)
        if len(self._everyone) > most_connections(self._limits):
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._everyone.discard(self)
        self._stop_timer()
        self._on_drained = None
        self._http.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)
        if self._on_drained:
            return
        if not self._received:
            self._after(self._patience_s, self._cut_off_sender)
        self._received += len(data)
        if self._head_is_too_large and not self._held:
            # It may be an upload whose handler has yet to begin.
            self._held = True
            self.transport.pause_reading()
            asyncio.get_running_loop().call_later(_GRACE_S, self._judge_head)

    def pause_writing(self) -> None:
        self.is_full = True
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self.is_full = False
        self._http.resume_writing()
        if self._on_drained:
            self._on_drained()

    def begin(self, request: web.Request) -> None:
        self._body = request.content
        self._judge_head()

    def end(self, response: web.StreamResponse) -> None:
        if self.transport.is_closing():
            return
        if self._body and self._body.is_eof() and not self._on_drained:
            self._received, self._body = 0, None
            self._after(min(_IDLE_S, self._patience_s), self._close_idle)
        else:
            response.force_close()
            self._after(self._patience_s, self.transport.abort)

    def become_socket(self, on_drained: Callable[[], None]) -> None:
        self._on_drained = on_drained
        self._stop_timer()

    @property
    def _patience_s(self) -> int:
        return self._limits.request_seconds + _GRACE_S

    @property
    def _head_is_too_large(self) -> bool:
        return self._received - (self._body.total_bytes if self._body else 0) > LARGEST_HEAD

    def _judge_head(self) -> None:
        if self._held and not self.transport.is_closing():
            self._held = False
            if self._head_is_too_large:
                self.transport.write(_HEAD_TOO_LARGE)
                self.transport.close()
            else:
                self.transport.resume_reading()

    def _cut_off_sender(self) -> None:
        if not (self._body and self._body.is_eof()):  # Otherwise it is waiting for us.
            self.transport.abort()

    def _close_idle(self) -> None:
        self.transport.close()  # This waits for the answer to be read, which may be never.
        self._after(max(0, self._patience_s - _IDLE_S), self.transport.abort)

    def _after(self, seconds: int, action: Callable[[], None]) -> None:
        self._stop_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, action)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


def connection_of(request: web.Request) -> Connection:
    if request.transport is None or request.transport.is_closing():
        raise ConnectionResetError
    return cast(Connection, request.transport.get_protocol())
