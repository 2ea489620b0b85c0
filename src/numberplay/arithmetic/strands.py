"""The stages of arithmetic. Every sum belongs to exactly one."""

from enum import StrEnum, auto

from numberplay.arithmetic.sums import Operator, Sum

HIGHEST_IN_PAIR = 20
HIGHEST_IN_TRIPLE = 12
HIGHEST_TABLE = 12


class Strand(StrEnum):
    """Easiest first."""

    SUMS_TO_5 = auto()
    SUMS_TO_10 = auto()
    BONDS_TO_10 = auto()
    TAKE_FROM_10 = auto()
    SUMS_TO_20 = auto()
    TAKE_FROM_20 = auto()
    THREE_ADDENDS = auto()
    TENS = auto()
    LARGER_SUMS = auto()
    TIMES_2_5_10 = auto()
    DIVIDE_2_5_10 = auto()
    TIMES_3_4_8 = auto()
    DIVIDE_3_4_8 = auto()
    TIMES_TO_12 = auto()
    DIVIDE_TO_12 = auto()
    LARGER_PRODUCTS = auto()


def strand_of(asked: Sum) -> Strand:
    numbers = asked.numbers
    match asked.operator:
        case Operator.PLUS:
            return _adding(numbers)
        case Operator.MINUS if numbers[0] <= HIGHEST_IN_PAIR:
            return Strand.TAKE_FROM_10 if numbers[0] <= 10 else Strand.TAKE_FROM_20
        case Operator.MINUS:
            return _larger(numbers)
        case Operator.TIMES:
            return _tables(numbers, Strand.TIMES_2_5_10, Strand.TIMES_3_4_8, Strand.TIMES_TO_12)
        case Operator.DIVIDE:
            strands = Strand.DIVIDE_2_5_10, Strand.DIVIDE_3_4_8, Strand.DIVIDE_TO_12
            return _tables(numbers[1:], *strands)


def is_fact(asked: Sum) -> bool:
    """Whether it is small enough to be known by heart. There are only so many such sums."""
    numbers = asked.numbers
    if len(numbers) < 2 or min(*numbers, asked.total) < 0:
        return False
    match asked.operator:
        case Operator.PLUS | Operator.MINUS:
            bond = len(numbers) == 2 and sum(numbers) == asked.total == 100 and numbers[0] % 5 == 0
            return bond or _is_small(numbers) or strand_of(asked) is Strand.TENS
        case Operator.TIMES:
            return len(numbers) == 2 and max(numbers) <= HIGHEST_TABLE
        case Operator.DIVIDE:
            return numbers[0] % numbers[1] == 0 and max(numbers[1], asked.total) <= HIGHEST_TABLE


def _is_small(numbers: tuple[int, ...]) -> bool:
    return max(numbers) <= {2: HIGHEST_IN_PAIR, 3: HIGHEST_IN_TRIPLE}.get(len(numbers), -1)


def _adding(numbers: tuple[int, ...]) -> Strand:
    total = sum(numbers)
    if len(numbers) > 2 and min(numbers) < 0:
        return Strand.TAKE_FROM_20 if _is_small(numbers) else Strand.LARGER_SUMS
    if len(numbers) > 2:
        return Strand.THREE_ADDENDS if _is_small(numbers) else Strand.LARGER_SUMS
    if total <= 5:
        return Strand.SUMS_TO_5
    if total <= 10:
        return Strand.BONDS_TO_10 if total == 10 else Strand.SUMS_TO_10
    return Strand.SUMS_TO_20 if total <= 20 else _larger(numbers)


def _larger(numbers: tuple[int, ...]) -> Strand:
    whole_tens = max(numbers) <= 100 and all(number % 10 == 0 for number in numbers)
    return Strand.TENS if whole_tens else Strand.LARGER_SUMS


def _tables(numbers: tuple[int, ...], first: Strand, second: Strand, third: Strand) -> Strand:
    """A product belongs to the first table in which children meet it."""
    if len(numbers) > 2 or max(numbers) > HIGHEST_TABLE:
        return Strand.LARGER_PRODUCTS
    if {0, 1, 2, 5, 10} & set(numbers):
        return first
    return second if {3, 4, 8} & set(numbers) else third
