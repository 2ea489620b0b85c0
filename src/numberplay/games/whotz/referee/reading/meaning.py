"""What the reader has made of some words so far."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from numberplay.games.whotz.facts import Fact
from numberplay.games.whotz.readings import Sign, Span, Step
from numberplay.games.whotz.referee.text.terms import Word

LARGEST_VALUE = 10**15


class Operand(NamedTuple):
    """A fact in a clue. It is `implied` where the describer did not set it out as a step."""

    fact: Fact
    span: Span
    implied: bool = False


class Meaning(NamedTuple):
    value: int
    operands: tuple[Operand, ...]
    steps: tuple[Step, ...] = ()

    def then(self, sign: Sign, right: int) -> "Meaning | None":
        """With one more step, unless that gives no whole number."""
        result = _result(self.value, sign, right)
        if result is None or abs(result) > LARGEST_VALUE:
            return None
        step = Step(self.value, sign, right, result)
        return Meaning(result, self.operands, (*self.steps, step))


def stating(fact: Fact, words: Sequence[Word], implied: bool = False) -> Meaning:
    return Meaning(fact.value, (Operand(fact, span_of(words), implied),))


def span_of(words: Sequence[Word]) -> Span:
    """From the first word that matters to the last."""
    telling = [word for word in words if word.term] or words
    return telling[0].span[0], telling[-1].span[1]


def _result(left: int, sign: Sign, right: int) -> int | None:
    match sign:
        case Sign.PLUS:
            return left + right
        case Sign.MINUS:
            return left - right
        case Sign.TIMES:
            return left * right
        case Sign.DIVIDE:
            return left // right if right and left % right == 0 else None
        case Sign.ROOT:
            return isqrt(left) if left >= 0 and isqrt(left) ** 2 == left else None
