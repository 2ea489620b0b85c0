"""The store's promises, over `static-site/database.ts`.

Each call there is one transaction, as IndexedDB ends one that waits for anything else.
"""

import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

import msgspec

from numberplay.storage.followers import Followers
from numberplay.storage.store import Conflict, OutcomeUnknown, Saved, StoreError

Database: TypeAlias = Callable[[str], Awaitable[str]]
"""From a call's name and arguments to its value or its trouble, both as JSON."""

_TROUBLES = {
    "full": (StoreError, "The browser's storage is full."),
    "blocked": (StoreError, "The browser does not let this site store anything."),
    "lost": (OutcomeUnknown, "The browser dropped its storage."),
}


class BrowserStore:
    nodes = None

    def __init__(self, database: Database, now_s: Callable[[], float] = time.time) -> None:
        self._database: Database | None = database
        self._now_s, self._followers = now_s, Followers()

    async def load(self, key: str) -> Saved | None:
        found = await self._call("load", key)
        return Saved(found["version"], found["body"].encode()) if found else None

    async def keys(self, prefix: str) -> list[str]:
        return sorted(await self._call("keys", prefix))  # IndexedDB goes by UTF-16.

    async def events(self, key: str, skip: int = 0) -> list[bytes]:
        return [body.encode() for body in await self._call("events", key, skip)]

    async def save(
        self, key: str, saved: Saved, events: Sequence[bytes], log: str | None = None
    ) -> None:
        row = {"version": saved.version, "body": saved.snapshot.decode(), "saved_s": self._now_s()}
        if not await self._call("save", key, row, [each.decode() for each in events], log or key):
            raise Conflict(key)

    async def erase(self, keys: Sequence[str]) -> None:
        await self._call("erase", list(keys))
        self._followers.tell(keys)

    async def wipe(self) -> None:
        """No page can reach the browser's files. It drops old values from them by itself."""

    async def expire(self, prefix: str, idle_s: int) -> int:
        followed = self._followers.followed()
        return len(await self._call("expire", prefix, idle_s, self._now_s(), followed))

    def follow(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        return self._followers.add(key, changed)

    def changed_elsewhere(self, key: str) -> None:
        """By another tab."""
        self._followers.tell([key])

    async def check(self) -> None:
        await self._call("check")

    def close(self) -> None:
        self._database = None

    async def _call(self, *call: object) -> Any:  # noqa: ANN401
        if self._database is None:
            raise StoreError("The store is closed.")
        answer = msgspec.json.decode(await self._database(msgspec.json.encode(call).decode()))
        if "trouble" in answer:
            kind, words = _TROUBLES[answer["trouble"]]
            raise kind(words)
        return answer.get("value")
