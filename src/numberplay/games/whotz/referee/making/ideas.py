"""An idea for a describer: the start of a sum, which they have to finish."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Difficulty, OwnFact
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.making.describing import describe

WELL_KNOWN = (*range(1, 13), 20, 24, 30, 50, 60, 100)
STARTS_TRIED = 8


class Start(NamedTuple):
    first: int
    sign: str
    rest: int
    """What the describer is left to find words for."""


def idea_for(
    tiles: Sequence[int],
    operation: Operation,
    earlier: Sequence[str],
    ideas: Sequence[str],
    random: Random,
    most_difficulty: Difficulty,
    own: tuple[OwnFact, ...],
) -> str | None:
    """Such as "legs on a spider plus …", and none of the ideas that there have been."""
    total = operation.total(tiles)
    barred = {total, *tiles}
    starts = [each for each in _starts(total) if barred.isdisjoint((each.first, each.rest))]
    usual_sign = "times" if operation is Operation.MULTIPLY else "plus"
    starts.sort(key=lambda s: (s.rest not in WELL_KNOWN, s.sign != usual_sign, random.random()))
    for first, sign, _ in starts[:STARTS_TRIED]:
        words = describe((first,), Operation.ADD, earlier, (), random, most_difficulty, own)
        reading = words and guess(words, own)
        if reading and not reading.steps and (idea := f"{words} {sign} …") not in ideas:
            return idea
    return None


def _starts(total: int) -> Iterator[Start]:
    for first in WELL_KNOWN:
        if first < total:
            yield Start(first, "plus", total - first)
        if total < first <= total + 12:
            yield Start(first, "take away", first - total)
        if first > 1 and total and total % first == 0:
            yield Start(first, "times", total // first)
