"""What a teacher or a parent may tick: kinds of sum, and single tables."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import Annotated, TypeAlias

from msgspec import Meta

from numberplay.arithmetic.sums import Sum, divide, minus, plus, times

TABLES = range(2, 13)


class FactSet(StrEnum):
    """In the order in which a page lists them."""

    ADD_TO_5 = "add-to-5"
    ADD_TO_10 = "add-to-10"
    ADD_TO_20 = "add-to-20"
    ADD_PAST_TEN = "add-past-ten"
    TAKE_FROM_5 = "take-from-5"
    TAKE_FROM_10 = "take-from-10"
    TAKE_FROM_20 = "take-from-20"
    TAKE_PAST_TEN = "take-past-ten"
    DOUBLES = "doubles"
    HALVES = "halves"
    BONDS_TO_10 = "bonds-to-10"
    BONDS_TO_20 = "bonds-to-20"
    BONDS_TO_100 = "bonds-to-100"
    THREE_ADDENDS = "three-addends"
    TENS = "tens"
    MISSING_NUMBERS = "missing-numbers"
    """Has no facts of its own. It hides a number in those of the other sets."""
    TIMES_2 = "times-2"
    TIMES_3 = "times-3"
    TIMES_4 = "times-4"
    TIMES_5 = "times-5"
    TIMES_6 = "times-6"
    TIMES_7 = "times-7"
    TIMES_8 = "times-8"
    TIMES_9 = "times-9"
    TIMES_10 = "times-10"
    TIMES_11 = "times-11"
    TIMES_12 = "times-12"
    DIVIDE_2 = "divide-2"
    DIVIDE_3 = "divide-3"
    DIVIDE_4 = "divide-4"
    DIVIDE_5 = "divide-5"
    DIVIDE_6 = "divide-6"
    DIVIDE_7 = "divide-7"
    DIVIDE_8 = "divide-8"
    DIVIDE_9 = "divide-9"
    DIVIDE_10 = "divide-10"
    DIVIDE_11 = "divide-11"
    DIVIDE_12 = "divide-12"

    @property
    def table(self) -> int | None:
        """Which table this is, or holds the divisions of."""
        name, _, number = self.partition("-")
        return int(number) if name in ("times", "divide") else None


Ticked: TypeAlias = Annotated[tuple[FactSet, ...], Meta(max_length=len(FactSet))]

BONDS = frozenset({FactSet.BONDS_TO_10, FactSet.BONDS_TO_20, FactSet.BONDS_TO_100})
"""Their total is no news, so they are asked with a number missing."""


def in_order(sets: Iterable[FactSet]) -> tuple[FactSet, ...]:
    """Each once, as a page lists them."""
    given = set(sets)
    return tuple(each for each in FactSet if each in given)


def times_table(table: int) -> FactSet:
    return FactSet(f"times-{table}")


def divisions_of(table: int) -> FactSet:
    return FactSet(f"divide-{table}")


@cache
def facts_in(fact_set: FactSet) -> tuple[Sum, ...]:
    """Each fact once. "To 10" starts where "to 5" stops, and "to 20" where "to 10" does."""
    return tuple(dict.fromkeys(each.fact for each in _sums_in(fact_set)))


@cache
def every_fact() -> tuple[Sum, ...]:
    return tuple(dict.fromkeys(fact for each in FactSet for fact in facts_in(each)))


def sets_of(asked: Sum) -> tuple[FactSet, ...]:
    """The sets that hold this sum's fact. There are none for a sum beyond them, such as 17 + 26."""
    return _sets_by_fact().get(asked.fact, ())


@cache
def _sets_by_fact() -> dict[Sum, tuple[FactSet, ...]]:
    found: dict[Sum, tuple[FactSet, ...]] = {}
    for each in FactSet:
        for fact in facts_in(each):
            found[fact] = (*found.get(fact, ()), each)
    return found


def _sums_in(fact_set: FactSet) -> Iterable[Sum]:
    if table := fact_set.table:
        products = [times(table, other) for other in range(1, 13)]
        if fact_set is times_table(table):
            return products
        return [divide(product.total, table) for product in products]
    return _OTHER_SETS[fact_set]


def _adding(totals: Iterable[int], step: int = 1) -> list[Sum]:
    return [plus(part, total - part) for total in totals for part in range(step, total, step)]


def _taking(wholes: Iterable[int], step: int = 1) -> list[Sum]:
    return [minus(whole, part) for whole in wholes for part in range(step, whole, step)]


_OTHER_SETS = {
    FactSet.ADD_TO_5: _adding(range(2, 6)),
    FactSet.ADD_TO_10: _adding(range(6, 11)),
    FactSet.ADD_TO_20: _adding(range(11, 21)),
    FactSet.ADD_PAST_TEN: [each for each in _adding(range(11, 19)) if max(each.numbers) < 10],
    FactSet.TAKE_FROM_5: _taking(range(2, 6)),
    FactSet.TAKE_FROM_10: _taking(range(6, 11)),
    FactSet.TAKE_FROM_20: _taking(range(11, 21)),
    FactSet.TAKE_PAST_TEN: [
        each for each in _taking(range(11, 19)) if max(each.numbers[1], each.total) < 10
    ],
    FactSet.DOUBLES: [plus(half, half) for half in range(1, 13)],
    FactSet.HALVES: [divide(2 * half, 2) for half in range(1, 11)],
    FactSet.BONDS_TO_10: _adding([10]),
    FactSet.BONDS_TO_20: _adding([20]),
    FactSet.BONDS_TO_100: _adding([100], 5),
    FactSet.THREE_ADDENDS: [
        plus(*three) for three in combinations_with_replacement(range(1, 10), 3) if sum(three) <= 20
    ],
    FactSet.TENS: _adding(range(20, 101, 10), 10) + _taking(range(20, 101, 10), 10),
    FactSet.MISSING_NUMBERS: [],
}
