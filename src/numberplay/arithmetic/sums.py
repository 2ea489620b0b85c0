"""A sum that a child is asked, and the number fact behind it."""

from collections.abc import Iterable
from enum import StrEnum
from math import prod
from random import Random

from msgspec import Struct

from numberplay.arithmetic.operations import Operation


class Operator(StrEnum):
    PLUS = "+"
    MINUS = "-"
    TIMES = "*"
    DIVIDE = "/"

    @property
    def joins(self) -> bool:
        """Its numbers may come in any order, and there may be more than two."""
        return self in "+*"

    @property
    def adds(self) -> bool:
        """Or takes away."""
        return self in "+-"


TIMES_FROM_AGE = 7
"""Younger children are not asked to multiply, unless a grown-up says so."""

_PRINTED = {"+": "+", "-": "\N{MINUS SIGN}", "*": "×", "/": "÷"}


class Equation(Struct, frozen=True, gc=False):
    """A sum as a screen shows it. None is the blank, so a view can hold one and keep its answer."""

    operator: Operator
    numbers: tuple[int | None, ...]
    total: int | None


class Sum(Struct, frozen=True, gc=False, cache_hash=True):
    operator: Operator
    numbers: tuple[int, ...]
    """Two, or more if they are added or multiplied. Among several added, one may be negative."""
    missing: int | None = None
    """The place of the number that is asked for. None asks for the total."""

    @property
    def total(self) -> int:
        match self.operator:
            case Operator.PLUS:
                return sum(self.numbers)
            case Operator.MINUS:
                return self.numbers[0] - self.numbers[1]
            case Operator.TIMES:
                return prod(self.numbers)
            case Operator.DIVIDE:
                return self.numbers[0] // self.numbers[1]

    @property
    def answer(self) -> int:
        return self.total if self.missing is None else self.numbers[self.missing]

    @property
    def known(self) -> list[int]:
        """Its numbers, but for a missing one."""
        return [each for at, each in enumerate(self.numbers) if at != self.missing]

    @property
    def question(self) -> Equation:
        if self.missing is None:
            return Equation(self.operator, self.numbers, None)
        shown = (None if at == self.missing else each for at, each in enumerate(self.numbers))
        return Equation(self.operator, tuple(shown), self.total)

    @property
    def solved(self) -> Equation:
        return Equation(self.operator, self.numbers, self.total)

    @property
    def fact(self) -> "Sum":
        """What is learnt by heart: 3 + 4, 4 + 3 and 3 + ? = 7 are all the fact 4 + 3."""
        if self.operator.joins:
            return Sum(self.operator, tuple(sorted(self.numbers, reverse=True)))
        return Sum(self.operator, self.numbers)

    @property
    def family(self) -> tuple["Sum", ...]:
        """The facts with the same three numbers, such as 4 + 3, 7 - 3 and 7 - 4, in that order."""
        if len(self.numbers) != 2:
            return (self.fact,)
        adding = self.operator.adds
        joins, splits = (plus, minus) if adding else (times, divide)
        parts = sorted(self.numbers if self.operator.joins else (self.numbers[1], self.total))
        head = joins(*parts).fact
        return (head, *(splits(head.total, part) for part in sorted({*parts}) if part or adding))

    def hiding(self, place: int | None) -> "Sum":
        return Sum(self.operator, self.numbers, place)

    def in_any_order(self, random: Random) -> "Sum":
        if not self.operator.joins:
            return self
        return Sum(self.operator, tuple(random.sample(self.numbers, len(self.numbers))))

    def __str__(self) -> str:
        shown = ("?" if each is None else str(each) for each in self.question.numbers)
        text = f" {_PRINTED[self.operator]} ".join(shown).replace("+ -", f"{_PRINTED['-']} ")
        return text if self.missing is None else f"{text} = {self.total}"


def plus(*numbers: int) -> Sum:
    return Sum(Operator.PLUS, numbers)


def minus(whole: int, part: int) -> Sum:
    return Sum(Operator.MINUS, (whole, part))


def times(*numbers: int) -> Sum:
    return Sum(Operator.TIMES, numbers)


def divide(whole: int, divisor: int) -> Sum:
    return Sum(Operator.DIVIDE, (whole, divisor))


def sum_of(operation: Operation | str, values: Iterable[int]) -> Sum:
    """The sum that some cards or tiles make. A negative one is taken away, after the others."""
    numbers = tuple(sorted(values, key=lambda value: value < 0))
    if operation == Operation.MULTIPLY:
        return times(*numbers)
    if len(numbers) == 2 and numbers[1] < 0 <= numbers[0]:
        return minus(numbers[0], -numbers[1])
    return plus(*numbers)


def cards_of(asked: Sum) -> tuple[Operation, tuple[int, ...]]:
    """The other way round from `sum_of`. A division is played as its product."""
    match asked.operator:
        case Operator.MINUS:
            return Operation.ADD, (asked.numbers[0], -asked.numbers[1])
        case Operator.DIVIDE:
            return Operation.MULTIPLY, (asked.numbers[1], asked.total)
    return Operation.ADD if asked.operator.adds else Operation.MULTIPLY, asked.numbers
