"""What every store does."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store cannot be used. The message is one line for the server's owner."""


class OutcomeUnknown(StoreError):
    """The store was lost in the middle of a write, which may have been kept."""


class Conflict(Exception):
    """Somebody else wrote this key first."""


class Saved(NamedTuple):
    version: int
    snapshot: bytes


class Nodes(Protocol):
    """The servers that share a store. When one dies, every follower is told."""

    @property
    def own(self) -> str:
        """This server's name, which is new at every start."""

    @property
    def offset_ms(self) -> int:
        """What to add to this machine's clock to get the store's, which all nodes go by."""

    async def alive(self, names: Collection[str]) -> frozenset[str]:
        """Those of them whose heart still beats."""


class Reader(Protocol):
    async def load(self, key: str) -> Saved | None: ...

    async def keys(self, prefix: str) -> list[str]:
        """Of the snapshots whose key starts so, in order."""


class Store(Reader, Protocol):
    @property
    def nodes(self) -> Nodes | None:
        """None for a store that serves one server alone."""

    async def save(
        self, key: str, saved: Saved, events: Sequence[bytes], log: str | None = None
    ) -> None:
        """Write both or neither, and return once they are on disk.

        The events are filed under `log`, or else under the key.

        Raises Conflict unless the stored version is the one before. The first version is 1.
        """

    async def events(self, key: str, skip: int = 0) -> list[bytes]:
        """Oldest first, without the first so many. A log grows only at its end."""

    async def erase(self, keys: Sequence[str]) -> None:
        """Delete these snapshots and logs, and wipe what was deleted or overwritten so far.

        A wipe that is held up for seconds, as by a backup, is finished after this returns.
        """

    async def wipe(self) -> None:
        """Wipe what was overwritten so far. What would hold up moves is left for a lull."""

    async def expire(self, prefix: str, idle_s: int) -> int:
        """Delete the snapshots under this prefix that were not saved for so long, and count them.

        Events under the same keys go with them. Those filed under another log stay, and all that
        went is wiped. A key that is followed counts as saved now, as does one saved in the future.
        """

    def follow(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        """Calls `changed` on the event loop whenever a copy of this key may be out of date.

        That is after another node's write, an erasure or a reconnection, and now and then for
        nothing. This node's own saves do not count. Returns the way to stop.
        """

    async def check(self) -> None:
        """Raises StoreError if the store cannot take a write."""

    def close(self) -> None: ...
