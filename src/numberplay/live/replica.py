"""The load-step-save loop. Every stored state changes through it."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from numberplay.engine.refusals import Reason, Refused
from numberplay.storage.store import Conflict, OutcomeUnknown, Saved, Store, StoreError

State = TypeVar("State")


class Undecided(Refused):
    """The command may have been saved. Hang up unanswered, and the page resends it.

    Told "not saved", a player would tap again, which is a new command and could count twice.
    """

    def __init__(self) -> None:
        super().__init__(Reason.NOT_SAVED)


@contextmanager
def refusing_store_errors() -> Iterator[None]:
    try:
        yield
    except OutcomeUnknown as error:
        raise Undecided from error
    except StoreError as error:
        raise Refused(Reason.NOT_SAVED) from error


async def create(store: Store, key: str, snapshot: bytes) -> bool:
    """False if the key is taken."""
    try:
        with refusing_store_errors():
            await store.save(key, Saved(1, snapshot), [])
    except Conflict:
        return False
    return True


class Write(Struct, Generic[State], frozen=True, gc=False):
    """What a step wants saved."""

    state: State
    snapshot: bytes
    events: Sequence[bytes] = ()
    log: str | None = None


Step: TypeAlias = Callable[[State], Write[State] | None]


class Replica(Generic[State]):
    """This node's copy of one stored state, which changes only by what the store has accepted.

    Its owner makes one call at a time.
    """

    __slots__ = ("_counts", "_key", "_load", "_store", "_version", "stale", "state")

    def __init__(
        self,
        store: Store,
        key: str,
        load: Callable[[], Awaitable[tuple[int, State]]],
        counts: Counter[str],
    ) -> None:
        self._store, self._key, self._load, self._counts = store, key, load, counts
        self._version = 0
        self.state: State | None = None
        self.stale = True

    async def current(self) -> State:
        if self.stale or self.state is None:
            self.stale = False  # First, so that a change during the load is not forgotten.
            try:
                self._version, self.state = await self._load()
            except BaseException:
                self.stale = True
                raise
        return self.state

    async def commit(self, step: Step[State]) -> State | None:
        """The new state once it is on disk, or None if the step had nothing to save.

        If somebody else wrote first, the step is taken again from what they wrote. Raises Refused.
        """
        while True:
            before = await self.current() if self.stale or self.state is None else self.state
            try:
                write = step(before)
            except Refused:
                # With many nodes, the move that makes this one legal may not be heard of yet.
                if not (self._store.nodes and await self._is_behind()):
                    raise
                self.stale = True
                continue
            if write is None:
                return None
            saved = Saved(self._version + 1, write.snapshot)
            try:
                await self._store.save(self._key, saved, write.events, write.log)
            except Conflict:
                self._counts["conflicts"] += 1
                self.stale = True
            except StoreError as error:
                self._counts["store_errors"] += 1
                self.stale |= isinstance(error, OutcomeUnknown)
                with refusing_store_errors():
                    raise
            else:
                self._counts["commits"] += 1
                self._version, self.state = saved.version, write.state
                return write.state

    async def _is_behind(self) -> bool:
        with refusing_store_errors():
            saved = await self._store.load(self._key)
        return saved is None or saved.version != self._version
