"""Mistakes that have a name."""

from enum import StrEnum, auto

from numberplay.arithmetic.sums import Operator, Sum


class Pattern(StrEnum):
    """The more telling come first."""

    TAPS_AT_RANDOM = auto()
    ADDS_FOR_TIMES = auto()
    ADDS_FOR_TAKING = auto()
    STOPS_AT_TEN = auto()
    SMALLER_FROM_LARGER = auto()
    SWAPS_DIGITS = auto()
    ONE_GROUP_OUT = auto()
    ONE_OUT_PAST_TEN = auto()
    ONE_OUT = auto()
    OVERLOOKS_COUNT = auto()
    OVERLOOKS_COLOUR = auto()
    MISSES_BREWS = auto()


def telltales(asked: Sum) -> dict[Pattern, tuple[int, ...]]:
    """For each mistake that this sum could show, the answers that would show it."""
    answer, found = asked.answer, dict[Pattern, tuple[int, ...]]()
    if 12 < answer < 100 and answer % 10:
        found[Pattern.SWAPS_DIGITS] = (int(str(answer)[::-1]),)
    first, second, *others = asked.numbers
    one_out = dict[Pattern, tuple[int, ...]]()
    if asked.operator.adds:
        head = asked.family[0]
        if head.total <= 10 or max(head.numbers) < 10:
            pattern = Pattern.ONE_OUT if head.total <= 10 else Pattern.ONE_OUT_PAST_TEN
            one_out[pattern] = (answer - 1, answer + 1)
    match asked.operator, asked.missing, others:
        case Operator.PLUS, None, _ if max(asked.numbers) < 10 < answer < 20:
            found[Pattern.STOPS_AT_TEN] = (10,)
        case Operator.PLUS, 0 | 1, []:
            known = asked.total - answer
            found[Pattern.ADDS_FOR_TAKING] = (known + asked.total,)
            if known < 10 < asked.total < 20:
                found[Pattern.STOPS_AT_TEN] = (10 - known,)
        case Operator.MINUS, None, _:
            if second > 1:
                found[Pattern.ADDS_FOR_TAKING] = (first + second,)
            if max(second, answer) < 10 < first:
                found[Pattern.STOPS_AT_TEN] = (10,)
                found[Pattern.SMALLER_FROM_LARGER] = (10 + second - first % 10,)
        case Operator.TIMES, None, _:
            found[Pattern.ADDS_FOR_TIMES] = (sum(asked.numbers),)
            if min(asked.numbers) > 2 and not others:
                groups = (first, -first, second, -second)
                found[Pattern.ONE_GROUP_OUT] = tuple(answer + group for group in groups)
    # An answer that is only one out tells of nothing else.
    return one_out | {each: given for each, given in found.items() if abs(given[0] - answer) > 1}
