"""Who wants to hear that a key was changed by somebody else."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress


class Followers:
    """Callbacks are added and run on the event loop. Any thread may tell."""

    def __init__(self) -> None:
        self._callbacks: dict[str, list[Callable[[], None]]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def add(self, key: str, changed: Callable[[], None]) -> Callable[[], None]:
        def remove() -> None:
            if changed in (callbacks := self._callbacks.get(key, [])):
                callbacks.remove(changed)
                if not callbacks:
                    del self._callbacks[key]

        self._loop = asyncio.get_running_loop()
        self._callbacks.setdefault(key, []).append(changed)
        return remove

    def __contains__(self, key: str) -> bool:
        return key in self._callbacks

    def followed(self) -> list[str]:
        return list(self._callbacks)

    def tell(self, keys: Iterable[str]) -> None:
        if self._loop and (followed := [key for key in keys if key in self._callbacks]):
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._call, followed)

    def tell_all(self) -> None:
        self.tell(self.followed())

    def _call(self, keys: list[str]) -> None:
        for key in keys:
            for changed in list(self._callbacks.get(key, ())):
                changed()
