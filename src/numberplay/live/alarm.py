"""Waking a room or a class, when something is due or has to be tried again."""

from collections.abc import Callable

from numberplay.live.clock import Cancel, Clock, Ring

RETRY_MS = 1000
LONGEST_BACKOFF_MS = 60_000


class Alarm:
    """Set for one time at most, and only while somebody needs it."""

    __slots__ = ("_clock", "_is_needed", "_on_ring", "_set", "backoff_ms")

    def __init__(self, clock: Clock, on_ring: Ring, is_needed: Callable[[], bool]) -> None:
        self._clock, self._on_ring, self._is_needed = clock, on_ring, is_needed
        self._set: tuple[int, Cancel] | None = None
        self.backoff_ms = RETRY_MS

    def set(self, when_ms: int | None) -> None:
        if not self._is_needed():
            when_ms = None
        if self._set:
            if self._set[0] == when_ms:
                return
            self._set[1]()
        self._set = None if when_ms is None else (when_ms, self._clock.call_at(when_ms, self._ring))

    def set_in(self, wait_ms: int) -> None:
        self.set(self._clock.now_ms() + wait_ms)

    def retry(self) -> None:
        """Soon, unless it is to ring sooner still."""
        soon_ms = self._clock.now_ms() + RETRY_MS
        self.set(min(soon_ms, self._set[0]) if self._set else soon_ms)

    def back_off(self) -> None:
        """What keeps raising is tried less and less often."""
        self.backoff_ms = min(self.backoff_ms * 2, LONGEST_BACKOFF_MS)
        self.set_in(self.backoff_ms)

    async def _ring(self) -> None:
        if self._set:  # Or it was called off as it began to ring.
            self.set(None)
            await self._on_ring()
