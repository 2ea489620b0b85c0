"""Weighing a child's answers: the level that they show, and the odds that a set is a gap."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import log
from statistics import median
from typing import NamedTuple

from numberplay.arithmetic.fact_sets import FactSet, facts_in, sets_of
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.chances import chance_at, profile_of
from numberplay.learning.evidence import FEWEST_ANSWERS, NO_EVIDENCE, Evidence, counted
from numberplay.learning.facts import fact_of
from numberplay.learning.model import Model

FRESH_DAYS = 5
"""What has not been seen on the last so many days of play no longer steers."""
GAP_MOST_RIGHT = 0.6
GAP_FEWEST_FACTS = 3
LEEWAY_YEARS = 0.4
"""How wrong we may be about the age of a set."""
SLIPS = 0.08
TRICKS = {FactSet.TENS, FactSet.BONDS_TO_100, FactSet.HALVES, FactSet.TIMES_10, FactSet.TIMES_11}
TRICKS |= {FactSet.DIVIDE_10, FactSet.DIVIDE_11}
"""Each is easy once its trick is taught, and hard until then, so we are least sure of its age."""
_STAGES = {FactSet.ADD_TO_10, FactSet.ADD_TO_20, FactSet.TAKE_FROM_10, FactSet.TAKE_FROM_20}
"""A school may finish the smaller numbers before it starts on these."""


class Tried(NamedTuple):
    age: float
    sets: frozenset[FactSet]
    evidence: Evidence
    right: float
    misses: float
    """With `right`, two at most: one stubborn fact is not a gap in its whole table."""


@cache
def operator_of(fact_set: FactSet) -> Operator | None:
    operators = {fact.operator for fact in facts_in(fact_set)}
    return operators.pop() if len(operators) == 1 else None


def tried_by(model: Model) -> list[Tried]:
    tried = []
    fresh = {each for each, trail in model.strands.items() if model.days - trail.days < FRESH_DAYS}
    for key, evidence, *_ in model.facts.rows():
        profile, (right, answers) = profile_of(fact_of(key)), counted(evidence)
        if answers and (profile.strand in fresh or model.days < FRESH_DAYS):
            weight = min(answers, 2) / answers
            shares = weight * right, weight * (answers - right)
            tried.append(Tried(profile.age, _telling_sets(fact_of(key)), evidence, *shares))
    return tried


@lru_cache(maxsize=4096)
def _telling_sets(fact: Sum) -> frozenset[FactSet]:
    """7 × 1 and 7 × 10 are known by a rule, and so tell nothing of the sevens."""
    head = fact.family[0]
    by_rule = head.operator is Operator.TIMES and {1, 10} & {*head.numbers}
    return frozenset(each for each in sets_of(fact) if not by_rule or each.table in (None, 10))


def odds_of_gap(tried: Sequence[Tried], sets: tuple[FactSet, ...]) -> float:
    inside = [each for each in tried if not each.sets.isdisjoint(sets)]
    outside = [each for each in tried if each.sets.isdisjoint(sets)]
    right, misses = sum(each.right for each in inside), sum(each.misses for each in inside)
    missed = sum(each.misses > each.right for each in inside)
    if missed < GAP_FEWEST_FACTS or len(outside) < FEWEST_ANSWERS:
        return 0
    share = (right + 0.5) / (right + misses + 1)
    if share > GAP_MOST_RIGHT - 0.15 * (len(sets) > 2):
        return 0
    # Without success at sums as hard, these are just the next thing to learn.
    doubt = _doubt_years(sets)
    usual_age = median(each.age for each in inside if each.misses) + doubt - LEEWAY_YEARS / 2
    as_hard = [each for each in outside if each.age >= usual_age]
    if sets[0].table:
        as_hard = [each for each in as_hard if any(other.table for other in each.sets)]
    nearest = sorted(as_hard, key=lambda each: each.age)[:25]
    if sum(each.right - 1.5 * each.misses for each in nearest) < 2.5:
        return 0
    level = level_of(outside) - LEEWAY_YEARS - doubt
    if sum((each.right + each.misses) * _expected(level, each) for each in inside) < right:
        return 0
    as_gap = right * log(share) + misses * log(1 - share)
    lower = max(_fit(level - tenths / 10, inside) for tenths in range(5, 40, 5))
    return max(as_gap, lower - 1) - _fit(level, inside)


def _doubt_years(sets: tuple[FactSet, ...]) -> float:
    """How much later than we suppose these may be taught, beyond the usual leeway."""
    if TRICKS.issuperset(sets):
        return 2
    return 0.5 if _STAGES & {*sets} or operator_of(sets[0]) is Operator.DIVIDE else 0


def _expected(level: float, tried: Tried) -> float:
    return SLIPS + (1 - 2 * SLIPS) * chance_at(level - tried.age)


def _fit(level: float, tried: Iterable[Tried]) -> float:
    """The log of the chance of these answers from a child at this level."""
    return sum(
        each.right * log(chance := _expected(level, each)) + each.misses * log(1 - chance)
        for each in tried
    )


def _by_age(tried: Iterable[Tried]) -> list[Tried]:
    """Hundreds of facts as a few dozen, to a fifth of a year."""
    totals = defaultdict[float, list[float]](lambda: [0, 0])
    for each in tried:
        total = totals[round(each.age * 5) / 5]
        total[0] += each.right
        total[1] += each.misses
    return [Tried(age, frozenset(), NO_EVIDENCE, *total) for age, total in totals.items()]


def level_of(tried: Sequence[Tried]) -> float:
    """No answer shows a level far above the hardest facts that were got right."""
    known = sorted(each.age for each in tried if each.right > each.misses)
    tried = _by_age(tried)
    low, high = 2.0, (known[-3:][0] if known else 2) + 1.2
    for _ in range(8):
        third = (high - low) / 3
        if _fit(low + third, tried) < _fit(high - third, tried):
            low += third
        else:
            high -= third
    return (low + high) / 2
