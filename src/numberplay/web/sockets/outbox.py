"""What is waiting to go to one socket."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from numberplay.web.messages import Pong, Reply, ShutOut

MOST_REPLIES = 256

View = TypeVar("View")
Send = Callable[[list[object]], bool]
"""False, with nothing sent, while the line is full."""


class Outbox(Generic[View]):
    """Only the latest view is kept, so a device that stops reading costs a fixed amount."""

    __slots__ = ("_due", "_loop", "_replies", "_send", "_view", "_wrap")

    def __init__(self, wrap: Callable[[View], object]) -> None:
        self._wrap = wrap
        self._loop = asyncio.get_running_loop()
        self._view: View | None = None
        self._replies: list[object] = []
        self._send: Send = lambda _: False
        self._due = False

    def show(self, view: View) -> None:
        self._view = view
        self._flush_soon()

    def reply(self, message: Reply | Pong | ShutOut) -> None:
        if len(self._replies) == MOST_REPLIES:
            del self._replies[0]
        self._replies.append(message)
        self._flush_soon()

    def connect(self, send: Send) -> None:
        self._send = send
        self._flush_soon()

    def flush(self) -> None:
        """The view goes first: by the time a tap is answered, the screen shows its result."""
        self._due, waiting = False, self._replies
        if self._view is not None:
            waiting = [self._wrap(self._view), *waiting]
        if waiting and self._send(waiting):
            self._view, self._replies = None, []

    def _flush_soon(self) -> None:
        """Not at once, so that a move's view and its reply leave in one packet."""
        if not self._due:
            self._due = True
            self._loop.call_soon(self.flush)
