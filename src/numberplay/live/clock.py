"""The wall clock, behind an interface so that tests can turn it by hand."""

import asyncio
import sys
import time
from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeAlias

from numberplay.storage.store import Nodes

Ring: TypeAlias = Callable[[], Coroutine[Any, Any, None]]
Cancel: TypeAlias = Callable[[], None]


class Clock(Protocol):
    def now_ms(self) -> int: ...

    def set_by_ms(self) -> int:
        """How far it has been set on, or back, in all. Time spent asleep is no setting."""

    def call_at(self, when_ms: int, ring: Ring) -> Cancel:
        """Cancelling does not interrupt an alarm that has begun."""


def _uptime_ms() -> int:
    """Nobody can set it, and it runs on while the computer sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    elif sys.platform == "darwin":  # noqa: RET505 - mypy skips other systems' branches
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
    else:
        return time.monotonic_ns() // 1_000_000


def _booted_ms() -> int:
    return time.time_ns() // 1_000_000 - _uptime_ms()


class SystemClock:
    def __init__(self) -> None:
        self._ringing: set[asyncio.Task[None]] = set()
        self._booted_ms = _booted_ms()

    def now_ms(self) -> int:
        # Not the monotonic clock, which stops with a closed lid and would hide the gap.
        return time.time_ns() // 1_000_000

    def set_by_ms(self) -> int:
        return _booted_ms() - self._booted_ms

    def call_at(self, when_ms: int, ring: Ring) -> Cancel:
        def begin() -> None:
            task = asyncio.create_task(ring())
            self._ringing.add(task)
            task.add_done_callback(self._ringing.discard)

        # One more millisecond, as a loop may round down and ring early.
        delay_ms = when_ms - self.now_ms() + 1
        return asyncio.get_running_loop().call_later(delay_ms / 1000, begin).cancel


class SteadyClock(SystemClock):
    """For rates and time-outs, which need no date. Setting the computer's clock leaves it be."""

    def now_ms(self) -> int:
        return self._booted_ms + _uptime_ms()

    def set_by_ms(self) -> int:
        return 0


class SharedClock:
    """A node's clock, set by the store's. Between two that differ, a game's time would race."""

    def __init__(self, own: Clock, nodes: Nodes) -> None:
        self._own, self._nodes = own, nodes

    def now_ms(self) -> int:
        return self._own.now_ms() + self._nodes.offset_ms

    def set_by_ms(self) -> int:
        return 0  # Each node would make up for the same change.

    def call_at(self, when_ms: int, ring: Ring) -> Cancel:
        return self._own.call_at(when_ms - self._nodes.offset_ms, ring)
