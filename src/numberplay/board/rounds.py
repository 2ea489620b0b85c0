"""Choosing a round's sum, in the light of how many had the last ones."""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from itertools import islice
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.fact_sets import BONDS, FactSet, facts_in
from numberplay.arithmetic.sums import TIMES_FROM_AGE, Sum
from numberplay.engine.board import Audience, BoardGame, Staged
from numberplay.learning.answers import Answer
from numberplay.learning.chances import AIM
from numberplay.learning.model import Model

AGAIN_AFTER = 3
"""A fact that few had comes back once, this many rounds later."""
CHOICES = 5


class Mark(StrEnum):
    """How many of the children had the answer."""

    MOST = auto()
    SOME = auto()
    FEW = auto()


_RIGHT = {Mark.MOST: (True,), Mark.SOME: (False, True), Mark.FEW: (False,)}
_AIMS = {Mark.MOST: 0.0, Mark.SOME: AIM, Mark.FEW: 1.0, None: AIM}


class Round(NamedTuple):
    game: BoardGame
    fact: Sum
    staged: Staged


class Chooser:
    """It treats the class as one child, and follows them through one starter."""

    def __init__(self, model: Model, largest: int) -> None:
        self._model, self._largest = model, largest
        self._played: list[tuple[Sum, Mark | None]] = []

    def note(self, played: Round, mark: Mark | None) -> None:
        self._played.append((played.fact, mark))
        for right in _RIGHT[mark] if mark else ():
            self._model.learn(Answer(played.staged.asked, right))

    def choose(
        self, game: BoardGame, sets: Collection[FactSet], audience: Audience, random: Random
    ) -> Round | None:
        """None if the game can ask nothing of these sets."""
        for facts in self._freshest_first(sets, random):
            rounds = (_put(game, fact, sets, audience, random) for fact in facts)
            if choices := list(islice(filter(None, rounds), CHOICES)):
                aim = _AIMS[self._played[-1][1] if self._played else None]
                return min(
                    choices, key=lambda each: abs(self._model.chance(each.staged.asked) - aim)
                )
        return None

    def _freshest_first(self, sets: Collection[FactSet], random: Random) -> Iterator[list[Sum]]:
        times_asked = Counter(fact for fact, _ in self._played)
        if len(self._played) >= AGAIN_AFTER:
            fact, mark = self._played[-AGAIN_AFTER]
            if mark is Mark.FEW and times_asked[fact] == 1:
                yield [fact]
        listed = dict.fromkeys(fact for each in sets for fact in facts_in(each))
        last = [fact for fact, _ in self._played[-1:]]
        facts = [
            each
            for each in listed
            if max(each.total, *each.numbers) <= self._largest and each not in last
        ]
        random.shuffle(facts)
        for count in sorted({times_asked[fact] for fact in facts}):
            yield [fact for fact in facts if times_asked[fact] == count]


def _put(
    game: BoardGame, fact: Sum, sets: Collection[FactSet], audience: Audience, random: Random
) -> Round | None:
    """A game that cannot take away or divide asks the sum that undoes it."""
    asked, head = fact.in_any_order(random), fact.family[0]
    is_bond = any(fact in facts_in(each) for each in BONDS.intersection(sets))
    if len(fact.numbers) == 2 and (is_bond or FactSet.MISSING_NUMBERS in sets):
        asked = asked.hiding(1)
    staged = game.stage(asked, audience, random)
    if not staged and head != fact and (head.operator.adds or audience.age >= TIMES_FROM_AGE):
        staged = game.stage(head, audience, random)
    return staged and Round(game, fact, staged)
