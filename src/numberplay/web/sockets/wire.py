"""uvicorn's socket, with a quicker way in and out, and the limits that it lacks."""

import asyncio
import math
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from numberplay.web.sockets.frames import WHOLE_TEXT, text_header, whole_frame

WIRE = "numberplay.wire"
"""Where in its scope's extensions a socket finds its connection."""
_SOON_S = 0.01
_MOST_ODD_FRAMES = 1000


class Socket(WebSocketsSansIOProtocol):
    """Lets go of a device that has stopped reading, or that floods below the level of messages.

    It can also be written to directly. ASGI's way takes a task for each socket, and a system call
    for each message.
    """

    _odd_frames = 0
    _between_frames = False
    _heard_at = -math.inf
    on_drained: Callable[[], None] | None = None

    @property
    def has_room(self) -> bool:
        return self.writable.is_set() and not (self.close_sent or self.transport.is_closing())

    def write_texts(self, texts: list[bytes]) -> None:
        parts: list[bytes] = []
        for text in texts:
            parts += text_header(len(text)), text
        self.transport.write(b"".join(parts))

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.loop.call_soon(self.on_drained)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][WIRE] = self  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        """Nearly every packet is one whole text frame, which needs no parser and no pause."""
        frame = whole_frame(data) if self._between_frames else None
        is_ready = self.queue.empty() and not (self.frames or self.close_sent)
        if frame and frame[0] == WHOLE_TEXT and is_ready:
            self._heard_at = self.loop.time()
            self.queue.put_nowait({"type": "websocket.receive", "bytes": frame[1]})
            return
        # After any other kind of packet only the parser knows where a frame begins.
        self._between_frames = bool(frame) or not self.handshake_initiated
        super().data_received(data)

    def handle_text(self, event: Frame) -> None:
        self._heard_at = self.loop.time()
        super().handle_text(event)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # Closing would wait until all that is unread has been read.

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected and self.transport.get_write_buffer_size():
            self.transport.abort()

    def send_keepalive_ping(self) -> None:
        self._odd_frames = len(self.frames)
        wait_s = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if wait_s > _SOON_S and self.writable.is_set():  # It is plainly alive, and reading.
            self.ping_timer = self.loop.call_later(wait_s, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def handle_ping(self) -> None:
        if self._bears_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._bears_another():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._bears_another():
            super().handle_cont(event)

    def _bears_another(self) -> bool:
        self._odd_frames += 1
        if self._odd_frames > _MOST_ODD_FRAMES:
            self.transport.abort()
        return self._odd_frames <= _MOST_ODD_FRAMES
