"""A fact as a report or a page of findings is sent it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from numberplay.arithmetic.strands import Strand, is_fact, strand_of
from numberplay.arithmetic.sums import Operator, Sum

_Operation = Literal["add", "subtract", "multiply", "divide"]
OPERATIONS: Mapping[Operator, _Operation] = {
    Operator.PLUS: "add",
    Operator.MINUS: "subtract",
    Operator.TIMES: "multiply",
    Operator.DIVIDE: "divide",
}


class ShownSum(Struct, frozen=True, gc=False, cache_hash=True):
    """A sum with all that a page says about it, since a page works nothing out."""

    operation: _Operation
    numbers: tuple[int, ...]
    total: int
    strand: Strand
    is_fact: bool

    @property
    def order(self) -> tuple[str, int, int, tuple[int, ...]]:
        return self.operation, len(self.numbers), self.total, self.numbers

    def __str__(self) -> str:
        [operator] = [each for each, name in OPERATIONS.items() if name == self.operation]
        return str(Sum(operator, self.numbers))


@lru_cache(maxsize=8192)
def shown(asked: Sum) -> ShownSum:
    fact = asked.fact
    operation = OPERATIONS[fact.operator]
    return ShownSum(operation, fact.numbers, fact.total, strand_of(fact), is_fact(fact))
