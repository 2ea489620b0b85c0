"""When to wipe. A wipe rewrites files while moves wait, so it is kept rare."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from numberplay.storage.store import StoreError

PATIENCE_S = 3.0
RETRY_S = 0.25
REST_PER_WIPE = 10
"""After a wipe, the next waits this many times as long as that one took."""
SMALL_BYTES = 2 << 20
"""A store of this size is rewritten too quickly for a player to notice."""
LULL_S_PER_BYTE = 1 / (1 << 20)
"""The longer a rewrite takes, the surer we must be that nobody is playing."""
LONGEST_PUT_OFF_S = 86_400

logger = logging.getLogger(__name__)


class Wiping:
    def __init__(self, attempt: Callable[[], Awaitable[bool]]) -> None:
        """`attempt` says whether the wipe is complete."""
        self._attempt = attempt
        self._task: asyncio.Task[None] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._asked = False
        self._rested_at = 0.0
        self._saved_at = 0.0
        self.put_off = False
        """Whether a wipe is waiting for a lull."""

    def note_save(self) -> None:
        self._saved_at = time.monotonic()

    async def ask(self) -> None:
        """Waits a little for the wipe, which goes on trying for as long as it takes."""
        _, unfinished = await asyncio.wait([self._begin()], timeout=PATIENCE_S)
        if unfinished:
            logger.warning("Deleted records are not wiped yet. That follows as soon as it can.")

    async def ask_at_lull(self, size_bytes: int) -> None:
        """A store that is large enough to hold up moves is wiped in the next lull."""
        if size_bytes <= SMALL_BYTES:
            await self.ask()
        elif not self._waiting or self._waiting.done():
            self.put_off = True
            self._waiting = asyncio.create_task(self._after_lull(size_bytes * LULL_S_PER_BYTE))

    async def _after_lull(self, lull_s: float) -> None:
        latest = time.monotonic() + LONGEST_PUT_OFF_S
        while (wait_s := min(self._saved_at + lull_s, latest) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait_s)
        self.put_off = False
        self._begin()

    def _begin(self) -> asyncio.Task[None]:
        self._asked = True
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._until_wiped())
        return self._task

    async def _until_wiped(self) -> None:
        while self._asked:
            await asyncio.sleep(self._rested_at - time.monotonic())
            self._asked, wiped, began = False, False, time.monotonic()
            with suppress(StoreError):
                wiped = await self._attempt()
            now = time.monotonic()
            self._rested_at = now + max((now - began) * REST_PER_WIPE, 0 if wiped else RETRY_S)
            self._asked |= not wiped
