"""uvicorn's HTTP connections, with the limits that they lack."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from numberplay.web.limits.settings import LARGEST_HEAD, Limits

_GRACE_S = 1
"""A slow upload is refused by name before its connection is cut."""
_PLAIN_CONNECTIONS = 5000


def most_connections(limits: Limits) -> int:
    """Enough beyond the sockets that a full server can still say so."""
    return limits.sockets + _PLAIN_CONNECTIONS


def http_protocol(limits: Limits) -> type[asyncio.Protocol]:
    class Http(HttpToolsProtocol):
        """Cuts off a request that never ends, or whose head does not."""

        _cut_off: asyncio.TimerHandle | None = None
        _bytes_beside_body = 0

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._start_waiting()
            if len(self.connections) > most_connections(limits):
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_waiting()
            super().connection_lost(exc)

        def data_received(self, data: bytes) -> None:
            self._start_waiting()
            self._bytes_beside_body += len(data)
            super().data_received(data)
            if self._bytes_beside_body > LARGEST_HEAD:
                self._refuse_head()

        def on_message_begin(self) -> None:
            super().on_message_begin()
            self._stop_waiting()
            self._start_waiting()

        def on_headers_complete(self) -> None:
            size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
            if size > LARGEST_HEAD:
                self._refuse_head()
                raise ValueError  # This is how the parser is stopped.
            super().on_headers_complete()

        def on_body(self, body: bytes) -> None:
            self._bytes_beside_body -= len(body)
            super().on_body(body)

        def on_message_complete(self) -> None:
            self._bytes_beside_body = 0
            self._stop_waiting()
            super().on_message_complete()

        def on_response_complete(self) -> None:
            self._start_waiting()  # Closing waits for the answer to be read, which may be never.
            super().on_response_complete()

        def handle_websocket_upgrade(self) -> None:
            self._stop_waiting()
            super().handle_websocket_upgrade()

        def send_400_response(self, msg: str) -> None:
            if not self.transport.is_closing():
                super().send_400_response(msg)

        def _refuse_head(self) -> None:
            self.send_400_response("The request's headers are too large.")

        def _start_waiting(self) -> None:
            if self._cut_off is None:
                wait_s = limits.request_seconds + _GRACE_S
                self._cut_off = self.loop.call_later(wait_s, self.transport.abort)

        def _stop_waiting(self) -> None:
            if self._cut_off:
                self._cut_off.cancel()
                self._cut_off = None

    return Http
