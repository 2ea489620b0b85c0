"""How a teacher would get a child from a sum that they do not know to ones that they do."""

from enum import StrEnum, auto
from itertools import accumulate, combinations
from operator import mul

from msgspec import Struct

from numberplay.arithmetic.sums import Equation, Operator, Sum, divide, minus, plus, times


class Method(StrEnum):
    COUNT_ON = auto()
    COUNT_BACK = auto()
    COUNT_UP = auto()
    """From the part that is known to the whole."""
    MAKE_TEN = auto()
    BACK_THROUGH_TEN = auto()
    NEAR_DOUBLE = auto()
    FIVES_FIRST = auto()
    ONES_FIRST = auto()
    TENS_FIRST = auto()
    COUNT_IN_TENS = auto()
    ONE_AT_A_TIME = auto()
    PUT_BACK = auto()
    """The whole is missing, so the parts are joined again."""
    DOUBLE = auto()
    DOUBLE_AGAIN = auto()
    COUNT_IN_STEPS = auto()
    ONE_MORE_GROUP = auto()
    ONE_GROUP_LESS = auto()
    SPLIT_GROUPS = auto()
    HALVE = auto()
    THINK_TIMES = auto()


class Strategy(Struct, frozen=True):
    method: Method
    steps: tuple[Equation, ...]
    """Each is worked, but for the last. Its blank is the answer to the sum."""


def strategy_for(asked: Sum) -> Strategy:
    first, *others = asked.numbers
    if asked.missing is not None:
        return _finding(asked)
    if len(others) != 1:
        return _several(asked)
    match asked.operator:
        case Operator.PLUS:
            return _adding(max(asked.numbers), min(asked.numbers))
        case Operator.MINUS:
            return _taking(first, others[0])
        case Operator.TIMES:
            return _multiplying(first, others[0])
        case Operator.DIVIDE:
            return _dividing(first, others[0])


def _by(method: Method, *steps: Sum) -> Strategy:
    return Strategy(method, (*(step.solved for step in steps[:-1]), steps[-1].question))


def _adding(large: int, small: int) -> Strategy:
    gap = -large % 10
    if small <= 2 or (small <= 3 and large + small <= 10 and large - small > 1):
        ones = [plus(large + done, 1) for done in range(small)]
        return _by(Method.COUNT_ON, *ones or [plus(large, small)])
    if large % 10 == small % 10 == 0:
        return _by(Method.COUNT_IN_TENS, plus(large // 10, small // 10), plus(large, small))
    if small > 10 and small % 10:
        tens = small - small % 10
        return _by(Method.TENS_FIRST, plus(large, tens), plus(large + tens, small % 10))
    if large == small and large > 5:
        rest = large - 5
        return _by(Method.FIVES_FIRST, plus(5, 5), plus(rest, rest), plus(10, 2 * rest))
    if large == small:
        return _by(Method.NEAR_DOUBLE, plus(large - 1, large - 1), plus(2 * large - 2, 2))
    if large - small == 1 and large < 9:
        return _by(Method.NEAR_DOUBLE, plus(small, small), plus(2 * small, 1))
    if 0 < gap < small < 10:
        return _by(Method.MAKE_TEN, plus(large, gap), plus(large + gap, small - gap))
    if large > 10 and large % 10:
        ones = [plus(large % 10, small)]
        return _by(Method.ONES_FIRST, *ones, plus(large - large % 10, ones[0].total))
    return _by(Method.COUNT_ON, plus(large, small - 2), plus(large + small - 2, 2))


def _taking(whole: int, part: int) -> Strategy:
    ones = whole % 10
    if part <= 3:
        steps = [minus(whole - done, 1) for done in range(part)]
        return _by(Method.COUNT_BACK, *steps or [minus(whole, part)])
    if ones == part % 10 == 0:
        return _by(Method.COUNT_IN_TENS, minus(whole // 10, part // 10), minus(whole, part))
    if whole <= 10 or whole - part <= 3 or part == 10:
        return _by(Method.COUNT_UP, plus(part, whole - part).hiding(1))
    if part > 10 and part % 10:
        tens = part - part % 10
        return _by(Method.TENS_FIRST, minus(whole, tens), minus(whole - tens, part % 10))
    if 0 < ones < part:
        return _by(Method.BACK_THROUGH_TEN, minus(whole, ones), minus(whole - ones, part - ones))
    ones = ones or 10
    return _by(Method.ONES_FIRST, minus(ones, part), plus(whole - ones, ones - part))


def _counting_up(part: int, whole: int) -> Strategy:
    ten = part + -part % 10
    if part % 10 == whole % 10 == 0 and part:
        tens = plus(part // 10, (whole - part) // 10)
        return _by(Method.COUNT_IN_TENS, tens, plus(part, whole - part).hiding(1))
    if part < ten < whole:
        hops = (ten - part, whole - ten)
        return _by(Method.COUNT_UP, plus(part, hops[0]), plus(ten, hops[1]), plus(*hops))
    if 0 < whole - part <= 3:
        ones = [plus(at, 1) for at in range(part, whole)]
        return _by(Method.COUNT_UP, *ones, plus(part, whole - part).hiding(1))
    return _by(Method.COUNT_BACK, minus(whole, part))


def _multiplying(first: int, second: int) -> Strategy:
    # The easier number says how many groups there are.
    order = (0, 1, 2, 10, 5, 4, 3, 9, 11, 6, 8, 7, 12)
    groups, size = sorted((first, second), key=lambda n: order.index(n) if n in order else 13 + n)
    if groups == 2:
        return _by(Method.DOUBLE, plus(size, size))
    if groups < 2:
        return _by(Method.COUNT_IN_STEPS, times(groups, size))
    if groups == 10:
        return _by(Method.ONE_MORE_GROUP, times(size - 1, 10), plus(10 * size - 10, 10))
    if groups == 5:
        if size <= 4:
            return _by(Method.COUNT_IN_STEPS, plus(*[5] * size))
        return _by(Method.HALVE, times(10, size), divide(10 * size, 2))
    if groups in (4, 8):
        doubles = [plus(size << done, size << done) for done in range(groups.bit_length() - 1)]
        return _by(Method.DOUBLE_AGAIN, *doubles)
    if groups == 9:
        return _by(Method.ONE_GROUP_LESS, times(10, size), minus(10 * size, size))
    if groups in (3, 6, 11):
        return _by(Method.ONE_MORE_GROUP, times(groups - 1, size), plus((groups - 1) * size, size))
    easy = 5 if groups < 10 else 10
    parts = times(easy, size), times(groups - easy, size)
    return _by(Method.SPLIT_GROUPS, *parts, plus(*(part.total for part in parts)))


def _dividing(whole: int, divisor: int) -> Strategy:
    each = whole // divisor
    if divisor == 2 and each > 1:
        return _by(Method.HALVE, plus(each - 1, each - 1), plus(each, each).hiding(1))
    known = max((easy for easy in (1, 2, 5, 10) if easy < each), default=0)
    start = [times(known, divisor)] if known else []
    return _by(Method.THINK_TIMES, *start, times(each, divisor).hiding(0))


def _finding(asked: Sum) -> Strategy:
    """A missing number is found from the two that are known."""
    others = asked.known
    match asked.operator, asked.missing:
        case Operator.PLUS, _:
            counting = _counting_up(sum(others), asked.total)
            joined = (plus(*others).solved,) if len(others) > 1 else ()
            return Strategy(counting.method, (*joined, *counting.steps))
        case Operator.TIMES, _:
            return _dividing(asked.total, times(*others).total)
        case Operator.MINUS, 0:
            return _by(Method.PUT_BACK, plus(asked.total, *others))
        case Operator.MINUS, _:
            return _counting_up(asked.total, *others)
        case _, 0:
            return _by(Method.PUT_BACK, times(asked.total, *others))
        case _:
            return _dividing(others[0], asked.total)


def _several(asked: Sum) -> Strategy:
    numbers = sorted(asked.numbers, reverse=True)
    if len(numbers) < 2:
        return _by(Method.ONE_AT_A_TIME, asked)
    if asked.operator is Operator.TIMES:
        numbers.reverse()
        steps = map(times, accumulate(numbers, mul), numbers[1:])
        return _by(Method.ONE_AT_A_TIME, *steps)
    method = Method.ONE_AT_A_TIME
    if ten := next(
        (two for two in combinations(numbers, 2) if min(two) > 0 and sum(two) == 10), None
    ):
        for each in ten:
            numbers.remove(each)
        method, numbers = Method.MAKE_TEN, [*ten, *numbers]
    pairs = zip(accumulate(numbers), numbers[1:], strict=False)
    return _by(method, *(plus(*two) if two[1] >= 0 else minus(two[0], -two[1]) for two in pairs))
