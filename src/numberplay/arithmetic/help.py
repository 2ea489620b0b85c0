"""Help that teaches: after one miss a picture, after two a strategy, after three the answer."""

from itertools import accumulate
from typing import Literal, TypeAlias

from msgspec import Struct

from numberplay.arithmetic.strategies import Strategy, strategy_for
from numberplay.arithmetic.sums import Equation, Operator, Sum

MISSES_FOR_ANSWER = 3
MOST_DOTS = 20
WIDEST_ARRAY = 12


class TenFrames(Struct, frozen=True, tag=True):
    """Dots that fill frames of ten in order, with a colour for each group."""

    groups: tuple[int, ...]
    to_find: int = 0
    """Empty rings after the groups: how many more are needed."""
    taken: int = 0
    """How many of the last dots are crossed out."""


class NumberLine(Struct, frozen=True, tag=True):
    start: int
    hops: tuple[int, ...]
    """A negative one goes back."""
    asks: Literal["end", "hops"]
    """What is left without a label: where the last hop lands, or how long the hops are."""


class DotArray(Struct, frozen=True, tag=True):
    rows: int
    columns: int
    asks: Literal["all", "columns"]
    """Whether the child counts every dot, or knows how many there are and counts one row."""


SumPicture: TypeAlias = TenFrames | NumberLine | DotArray


class SumHelp(Struct, frozen=True):
    question: Equation
    picture: SumPicture
    strategy: Strategy | None = None
    answer: int | None = None
    """The child still enters it."""


def help_for(asked: Sum, misses: int) -> SumHelp | None:
    if misses < 1:
        return None
    return SumHelp(
        asked.question,
        picture_of(asked),
        strategy_for(asked) if misses >= 2 else None,
        asked.answer if misses >= MISSES_FOR_ANSWER else None,
    )


def picture_of(asked: Sum) -> SumPicture:
    known = asked.known
    match asked.operator, asked.missing:
        case Operator.PLUS, None:
            return _joined(known)
        case Operator.PLUS, _:
            return _gap(known, asked.total)
        case Operator.MINUS, None:
            return _joined([known[0], -known[1]])
        case Operator.MINUS, 0:
            return _joined([asked.total, *known])
        case Operator.MINUS, _:
            return _gap([asked.total], known[0])
        case Operator.TIMES, None:
            *first, last = sorted(known) if len(known) > 2 else known
            return _groups(Sum(Operator.TIMES, tuple(first)).total, last)
        case Operator.TIMES, _:
            return DotArray(Sum(Operator.TIMES, tuple(known)).total, asked.answer, "columns")
        case _, None:
            return DotArray(known[1], asked.answer, "columns")
        case _, 0:
            return _groups(known[0], asked.total)
        case _:
            return DotArray(asked.total, asked.answer, "columns")


def _joined(numbers: list[int]) -> SumPicture:
    added = [each for each in numbers if each >= 0]
    taken = sum(added) - sum(numbers)
    if taken <= sum(added) <= MOST_DOTS:
        return TenFrames(tuple(added), taken=taken)
    start, *rest = sorted(numbers, reverse=True)
    if len(rest) == 1:
        rest = _in_hops(start, start + rest[0])
    return NumberLine(start, tuple(rest), "end")


def _gap(known: list[int], whole: int) -> SumPicture:
    if whole <= MOST_DOTS and min(known) >= 0 and sum(known) <= whole:
        return TenFrames(tuple(known), to_find=whole - sum(known))
    return NumberLine(sum(known), tuple(_in_hops(sum(known), whole)), "hops")


def _groups(rows: int, columns: int) -> SumPicture:
    if max(rows, columns) <= WIDEST_ARRAY:
        return DotArray(rows, columns, "all")
    few, size = sorted((rows, columns))
    if few <= WIDEST_ARRAY:
        return NumberLine(0, (size,) * few, "end")
    last = few % 10 or 10
    return NumberLine(0, ((few - last) * size, last * size), "end")


def _in_hops(start: int, end: int) -> list[int]:
    """Tens first, and then the ones, with a rest at any ten that they pass."""
    way = 1 if end >= start else -1
    tens, ones = divmod(abs(end - start), 10)
    hops = [10 * way] * tens if tens < 10 else [10 * tens * way]
    *_, reached = accumulate(hops, initial=start)
    to_ten = -reached * way % 10
    hops += [to_ten * way, (ones - to_ten) * way] if 0 < to_ten < ones else [ones * way]
    return [hop for hop in hops if hop]
