"""The thread that owns a connection. Writes that are already queued share a commit."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeAlias, TypeVar

from numberplay.storage.store import StoreError

LARGEST_BATCH = 256
TICK_S = 1.0

T = TypeVar("T")


class Write(NamedTuple):
    key: str
    version: int
    snapshot: bytes
    events: Sequence[bytes]
    log: str


Commit: TypeAlias = Callable[[list[Write]], list[bool]]
"""Says of each write whether it found the version that it expected."""
_Done: TypeAlias = asyncio.Future[Any]
_Job: TypeAlias = tuple[Write | Callable[[], Any], _Done]


class Worker:
    def __init__(
        self,
        name: str,
        commit: Commit | None = None,
        after_commit: Callable[[], None] = lambda: None,
        each_second: Callable[[], None] = lambda: None,
    ) -> None:
        """The last two run on the thread, with no answer waiting on them, and must not raise."""
        self._commit, self._after_commit, self._tick = commit, after_commit, each_second
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._stopped = False
        self._thread = Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    def write(self, write: Write) -> asyncio.Future[bool]:
        return self._submit(write)

    def call(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self._submit(work)

    def stop(self, patience_s: float | None = None) -> bool:
        """Finishes what is waiting, and says whether that was done in time."""
        self._stopped = True
        self._jobs.put(None)
        self._thread.join(patience_s)
        return not self._thread.is_alive()

    def _submit(self, work: Write | Callable[[], Any]) -> _Done:
        if self._stopped:
            raise StoreError("The database is closed.")
        done = asyncio.get_running_loop().create_future()
        self._jobs.put((work, done))
        return done

    def _serve(self) -> None:
        tick_at = time.monotonic() + TICK_S
        while True:
            if time.monotonic() >= tick_at:
                self._tick()
                tick_at = time.monotonic() + TICK_S
            try:
                jobs = [self._jobs.get(timeout=TICK_S)]
            except Empty:
                continue
            while not self._jobs.empty() and len(jobs) < LARGEST_BATCH:
                jobs.append(self._jobs.get())
            writes, waiters, calls = [], [], []
            for work, done in filter(None, jobs):
                if done.cancelled():
                    continue
                if isinstance(work, Write):
                    writes.append(work)
                    waiters.append(done)
                else:
                    calls.append((work, done))
            if writes:
                self._write(writes, waiters)
            for work, done in calls:
                try:
                    _answer([done], [work()])
                except Exception as error:
                    _answer([done], [error])
            if None in jobs:
                return

    def _write(self, writes: list[Write], waiters: list[_Done]) -> None:
        try:
            assert self._commit is not None
            outcomes = self._commit(writes)
        except Exception as error:
            _answer(waiters, [error] * len(waiters))
        else:
            _answer(waiters, outcomes)
            self._after_commit()


def _answer(waiters: list[_Done], outcomes: Sequence[object]) -> None:
    """One wake-up for them all, as a store is used from one loop at a time."""
    with suppress(RuntimeError):  # The loop has closed.
        waiters[-1].get_loop().call_soon_threadsafe(_settle, waiters, outcomes)


def _settle(waiters: list[_Done], outcomes: Sequence[object]) -> None:
    for done, outcome in zip(waiters, outcomes, strict=True):
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)
