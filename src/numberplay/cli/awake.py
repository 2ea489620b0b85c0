"""Keeping the host's computer from dozing off while people play on other devices."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from threading import Event, Thread

from numberplay.web.limits.limiter import Limiter

LOOK_S = 2.0
FORGOTTEN_S = 3600
"""A page that was left open does not keep a laptop awake for longer than this."""


def _no_sleep() -> AbstractContextManager[object]:
    # Imported here, as it would slow the server's start.
    from wakepy import keep

    return keep.running(on_fail="pass")  # A server in a rack has no sleep to put off.


class SleepBlocker(ExitStack):
    """For one thread: Windows ties the wish to stay awake to the thread that made it."""

    def __init__(
        self, limiter: Limiter, no_sleep: Callable[[], AbstractContextManager[object]] = _no_sleep
    ) -> None:
        super().__init__()
        self._limiter, self._no_sleep = limiter, no_sleep
        self._commands, self._quiet_since_s = 0, 0.0
        self._awake = False

    def look(self, now_s: float) -> None:
        connected, commands = self._limiter.sockets.taken > 0, sum(self._limiter.counters.answers)
        if commands != self._commands or not connected:
            self._commands, self._quiet_since_s = commands, now_s
        wanted = connected and now_s - self._quiet_since_s < FORGOTTEN_S
        if wanted and not self._awake:
            self.enter_context(self._no_sleep())
        elif not wanted:
            self.close()
        self._awake = wanted


@contextmanager
def awake_during_play(limiter: Limiter) -> Iterator[None]:
    def watch() -> None:
        with SleepBlocker(limiter) as blocker:
            blocker.look(time.monotonic())
            while not stopping.wait(LOOK_S):
                blocker.look(time.monotonic())

    stopping, thread = Event(), Thread(target=watch, name="awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(LOOK_S)
