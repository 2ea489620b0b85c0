"""Which rooms, or classes, are in memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, Protocol, TypeVar


class Live(Protocol):
    @property
    def settled(self) -> bool:
        """Whether it has nothing left to save, and may leave memory."""

    def close(self) -> None: ...


L = TypeVar("L", bound=Live)


class Registry(Generic[L]):
    def __init__(self, make: Callable[[str], L]) -> None:
        self._make = make
        self.visitors = Counter[str]()
        self.in_memory: dict[str, L] = {}

    def acquire(self, code: str) -> L:
        """It stays in memory until all have released it, and then until it has settled."""
        if code not in self.in_memory:
            self.in_memory[code] = self._make(code)
        self.visitors[code] += 1
        return self.in_memory[code]

    def release(self, code: str) -> None:
        self.visitors[code] -= 1
        if not self.visitors[code]:
            del self.visitors[code]
            self.evict_if_idle(code)

    @contextmanager
    def visit(self, code: str) -> Iterator[L]:
        live = self.acquire(code)
        try:
            yield live
        finally:
            self.release(code)

    def evict_if_idle(self, code: str) -> None:
        live = self.in_memory.get(code)
        if live and live.settled and code not in self.visitors:
            self.in_memory.pop(code).close()
