"""What is kept of each fact that a child has met, in six bytes."""

import struct
from collections.abc import Iterator
from functools import lru_cache
from math import log2

from msgspec import Struct

from numberplay.arithmetic.sums import Operator, Sum, divide, minus, plus, times
from numberplay.learning.evidence import NO_EVIDENCE, Evidence

_ROW = struct.Struct("<HBBBB")
_FACT = struct.Struct("<2xBBBB")
ROW_BYTES = _ROW.size
MOST_FACTS = 1500
"""More than `is_fact` allows."""
_OPERATORS = list(Operator)
_PAIRS = 101
_FIRST_TRIPLE = len(_OPERATORS) * _PAIRS**2
_TRIPLES = 13
QUICK = 128


class Fact(Struct, frozen=True, gc=False):
    evidence: Evidence = NO_EVIDENCE
    run: int = 0
    """Right answers in a row. Past the third, only one that was due for review counts."""
    wait_days: int = 0
    """Until it is due for review."""
    pace: int = 0
    """How long a right answer takes, and whether that is quick for this child. 0 is unknown."""

    @property
    def took_ms(self) -> int | None:
        return round(100 * 2 ** (self.pace % QUICK / 12)) if self.pace else None

    @property
    def quick(self) -> bool:
        return self.pace >= QUICK


UNMET = Fact()


def pace_after(fact: Fact, took_ms: int, quick_ms: int) -> int:
    """Halfway from the old time to the new, in twelfths of a doubling from 0.1 s."""
    steps = 12 * log2(min(max(took_ms, 200), 120_000) / 100)
    pace = round((steps + fact.pace % QUICK) / 2 if fact.pace else steps)
    return pace + QUICK * (pace <= round(12 * log2(quick_ms / 100)))


def key_of(fact: Sum) -> int:
    """A number that is stored, so it must never change."""
    first, second, *third = fact.numbers
    if third:
        return _FIRST_TRIPLE + (first * _TRIPLES + second) * _TRIPLES + third[0]
    first = fact.total if fact.operator is Operator.DIVIDE else first
    return (_OPERATORS.index(fact.operator) * _PAIRS + first) * _PAIRS + second


@lru_cache(maxsize=2 * MOST_FACTS)
def fact_of(key: int) -> Sum:
    if key >= _FIRST_TRIPLE:
        two, third = divmod(key - _FIRST_TRIPLE, _TRIPLES)
        return plus(*divmod(two, _TRIPLES), third)
    rest, second = divmod(key, _PAIRS)
    operator, first = divmod(rest, _PAIRS)
    if _OPERATORS[operator] is Operator.DIVIDE:
        return divide(first * second, second or 1)
    return (plus, minus, times)[operator](first, second)


class Facts:
    """The stored rows, read and changed in place: an answer touches one row of hundreds."""

    def __init__(self, stored: bytes) -> None:
        self._rows = bytearray(stored)
        keys = struct.unpack("<" + "H4x" * (len(stored) // ROW_BYTES), stored)
        self._starts = dict(zip(keys, range(0, len(stored), ROW_BYTES), strict=True))

    def __getitem__(self, key: int | None) -> Fact:
        start = self._starts.get(key)
        return UNMET if start is None else Fact(*_FACT.unpack_from(self._rows, start))

    def __setitem__(self, key: int, fact: Fact) -> None:
        start = self._starts.get(key)
        if start is None:
            if len(self._rows) >= MOST_FACTS * ROW_BYTES:
                return
            start = self._starts[key] = len(self._rows)
            self._rows += bytes(ROW_BYTES)
        _ROW.pack_into(self._rows, start, key, fact.evidence, fact.run, fact.wait_days, fact.pace)

    def __iter__(self) -> Iterator[int]:
        return iter(self._starts)

    def __bytes__(self) -> bytes:
        return bytes(self._rows)

    def rows(self) -> Iterator[tuple[int, int, int, int, int]]:
        """Each key, and then the fields of its `Fact`."""
        return _ROW.iter_unpack(self._rows)

    def pass_days(self, days: int) -> None:
        less = (bytes(min(days, 256)) + bytes(range(256)))[:256]
        self._rows[4::ROW_BYTES] = self._rows[4::ROW_BYTES].translate(less)
