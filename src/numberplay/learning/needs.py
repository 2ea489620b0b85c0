"""What a child needs a grown-up for: a mistake that they keep making, or a gap.

A child is asked sums at the edge of what they know, so misses alone are no news. A gap is a set
of facts that goes far worse than the rest of the child's answers lead us to expect.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from msgspec import Struct

from numberplay.arithmetic.fact_sets import (
    TABLES,
    FactSet,
    divisions_of,
    facts_in,
    sets_of,
    times_table,
)
from numberplay.arithmetic.shown import ShownSum, shown
from numberplay.arithmetic.sums import Operator
from numberplay.learning.evidence import FEWEST_ANSWERS, NO_EVIDENCE, Grasp, counted, of_a_mix
from numberplay.learning.facts import fact_of
from numberplay.learning.model import Model, chance_at, profile_of
from numberplay.learning.patterns import Pattern

FRESH_DAYS = 5
"""What has not been seen on the last so many days of play no longer steers."""
GAP_ODDS = 6.0
"""A gap must explain the answers better than the child's level does, by e to this power."""
GAP_MOST_RIGHT = 0.6
GAP_FEWEST_FACTS = 3
STUBBORN_MISSES = 3
LEEWAY_YEARS = 0.4
"""How wrong we may be about the age of a set."""
SLIPS = 0.08

_PAST_TEN = (FactSet.ADD_PAST_TEN, FactSet.TAKE_PAST_TEN)
_FIRST_TABLES = (FactSet.TIMES_2, FactSet.TIMES_5, FactSet.TIMES_10)


class Need(Struct, frozen=True):
    """A pattern, or else a gap in some sets, which may be all those of one operator."""

    pattern: Pattern | None
    operator: Operator | None
    sets: tuple[FactSet, ...]
    """What to practise. There are none where the sums are not the trouble."""
    misses: int
    answers: int
    """The latest that could have shown it."""
    facts: tuple[ShownSum, ...] = ()
    """Where the gap is only in these few."""


class _Sign(NamedTuple):
    """When a pattern is named, and what to practise for it."""

    fewest: int
    share: float
    sets: tuple[FactSet, ...] = ()


_SIGNS = {
    Pattern.TAPS_AT_RANDOM: _Sign(7, 0.4),
    Pattern.ADDS_FOR_TIMES: _Sign(3, 0.25, _FIRST_TABLES),
    Pattern.ADDS_FOR_TAKING: _Sign(3, 0.25, (FactSet.TAKE_FROM_10, FactSet.TAKE_FROM_20)),
    Pattern.STOPS_AT_TEN: _Sign(4, 0.25, _PAST_TEN),
    Pattern.SMALLER_FROM_LARGER: _Sign(4, 0.3, (FactSet.TAKE_PAST_TEN,)),
    Pattern.SWAPS_DIGITS: _Sign(3, 0.2, (FactSet.ADD_TO_20,)),
    # Any child's miss is often near, so these need more.
    Pattern.ONE_GROUP_OUT: _Sign(7, 0.45),
    Pattern.ONE_OUT_PAST_TEN: _Sign(5, 0.4, _PAST_TEN),
    Pattern.ONE_OUT: _Sign(6, 0.4, (FactSet.ADD_TO_10, FactSet.TAKE_FROM_10)),
}


class _Tried(NamedTuple):
    age: float
    sets: frozenset[FactSet]
    right: float
    misses: float
    """With `right`, two at most: one stubborn fact is not a gap in its whole table."""


def needs_of(model: Model) -> tuple[Need, ...]:
    patterns = list(_patterns(model))
    explained = {_operator_of(each) for need in patterns for each in need.sets}
    gaps = [gap for gap in _gaps(model) if _operator_of(gap.sets[0]) not in explained]
    return (*patterns, *gaps) or tuple(_stubborn_facts(model))


def level_shown(model: Model) -> float:
    """The level that the child's facts point to, whatever their age is said to be."""
    return _level_of(_tried(model))


def _patterns(model: Model) -> Iterator[Need]:
    found = [pattern for pattern in Pattern if _shows(model, pattern)]
    if Pattern.TAPS_AT_RANDOM in found:
        found = [Pattern.TAPS_AT_RANDOM]
    if Pattern.ONE_OUT in found and Pattern.ONE_OUT_PAST_TEN in found:
        found.remove(Pattern.ONE_OUT_PAST_TEN)
    for pattern in found:
        right, answers = counted(model.patterns[pattern].evidence)
        sets = _SIGNS[pattern].sets if pattern in _SIGNS else ()
        if pattern is Pattern.ONE_GROUP_OUT:
            met = [each for each in map(times_table, TABLES) if each in model.sets]
            sets = tuple(sorted(met, key=model.ahead.__getitem__)[:3])
        yield Need(pattern, None, sets, answers - right, answers)


def _shows(model: Model, pattern: Pattern) -> bool:
    trail = model.patterns.get(pattern)
    if not trail or model.days - trail.days >= FRESH_DAYS:
        return False
    finding = of_a_mix(trail.evidence)
    if sign := _SIGNS.get(pattern):
        return finding.misses >= max(sign.fewest, sign.share * finding.answers)
    return finding.grasp is Grasp.SHAKY


@cache
def _operator_of(fact_set: FactSet) -> Operator | None:
    operators = {fact.operator for fact in facts_in(fact_set)}
    return operators.pop() if len(operators) == 1 else None


@cache
def _suspects() -> dict[tuple[FactSet, ...], Operator | None]:
    """Where a gap may be: a set, a table both ways, crossing ten both ways, or an operator."""
    suspects = dict.fromkeys([(each,) for each in FactSet if facts_in(each)], None)
    suspects |= dict.fromkeys([_PAST_TEN, *((times_table(n), divisions_of(n)) for n in TABLES)])
    whole = {tuple(each for each in FactSet if _operator_of(each) is one): one for one in Operator}
    return {**suspects, **whole}


def _gaps(model: Model) -> Iterator[Need]:
    tried, named = _tried(model), 0
    lately = {sets: _lately(model, sets) for sets in _suspects()}
    suspects = [sets for sets, (misses, answers) in lately.items() if misses >= 0.35 * answers > 2]
    while suspects and named < 2:
        odds, sets = max((_odds_of_gap(tried, sets), sets) for sets in suspects)
        if odds < GAP_ODDS:
            break
        yield Need(None, _suspects()[sets], sets, *lately[sets])
        named += 1
        tried = [each for each in tried if each.sets.isdisjoint(sets)]
    hidden = of_a_mix(model.sets.get(FactSet.MISSING_NUMBERS, NO_EVIDENCE))
    if not named and hidden.misses >= max(FEWEST_ANSWERS, 0.6 * hidden.answers):
        yield Need(None, None, (FactSet.MISSING_NUMBERS,), hidden.misses, hidden.answers)


def _stubborn_facts(model: Model) -> Iterator[Need]:
    """A few facts that are missed again and again, though the child is well past them."""
    missed = {
        fact_of(key): counted(evidence)
        for key, evidence, run, *_ in model.facts.rows()
        if evidence.bit_count() > STUBBORN_MISSES and run < 2
    }
    if len(missed) < 2:
        return
    level = level_shown(model)
    easy = [fact for fact in missed if profile_of(fact).age < level - 2 * LEEWAY_YEARS]
    if len(easy) >= 2:
        right, answers = (sum(missed[fact][at] for fact in easy) for at in (0, 1))
        sets = {sets_of(fact)[-1] for fact in easy if sets_of(fact)}
        ticked = tuple(each for each in FactSet if each in sets)
        yield Need(None, None, ticked, answers - right, answers, tuple(map(shown, easy[:6])))


def _lately(model: Model, sets: Iterable[FactSet]) -> tuple[int, int]:
    """Misses and answers. A set within a wider one is not counted twice."""
    sets = set(sets)
    outer = [
        each
        for each in sets
        if not any({*facts_in(each)} < {*facts_in(other)} for other in sets if not other.table)
    ]
    found = [of_a_mix(model.sets.get(each, NO_EVIDENCE)) for each in outer]
    return sum(each.misses for each in found), sum(each.answers for each in found)


def _tried(model: Model) -> list[_Tried]:
    tried = []
    for key, evidence, *_ in model.facts.rows():
        profile, (right, answers) = profile_of(fact_of(key)), counted(evidence)
        if answers and model.days - model.strands.get(profile.strand, (0, 0))[1] < FRESH_DAYS:
            weight = min(answers, 2) / answers
            misses = weight * (answers - right)
            tried.append(_Tried(profile.age, frozenset(profile.sets), weight * right, misses))
    return tried


def _odds_of_gap(tried: Sequence[_Tried], sets: tuple[FactSet, ...]) -> float:
    inside = [each for each in tried if not each.sets.isdisjoint(sets)]
    outside = [each for each in tried if each.sets.isdisjoint(sets)]
    right, misses = sum(each.right for each in inside), sum(each.misses for each in inside)
    missed = sum(each.misses > each.right for each in inside)
    if missed < GAP_FEWEST_FACTS or len(outside) < FEWEST_ANSWERS:
        return 0
    share = (right + 0.5) / (right + misses + 1)
    if share > GAP_MOST_RIGHT:
        return 0
    level = _level_of(outside) - LEEWAY_YEARS
    if sum((each.right + each.misses) * _expected(level, each) for each in inside) < right:
        return 0
    as_gap = right * log(share) + misses * log(1 - share)
    lower = max(_fit(level - tenths / 10, inside) for tenths in range(5, 40, 5))
    return max(as_gap, lower - 1) - _fit(level, inside)


def _expected(level: float, tried: _Tried) -> float:
    return SLIPS + (1 - 2 * SLIPS) * chance_at(level - tried.age)


def _fit(level: float, tried: Iterable[_Tried]) -> float:
    """The log of the chance of these answers from a child at this level."""
    return sum(
        each.right * log(chance := _expected(level, each)) + each.misses * log(1 - chance)
        for each in tried
    )


def _level_of(tried: Sequence[_Tried]) -> float:
    """No answer shows a level far above the hardest facts that were got right."""
    known = sorted(each.age for each in tried if each.right > each.misses)
    low, high = 2.0, (known[-3:][0] if known else 2) + 1.2
    for _ in range(8):
        third = (high - low) / 3
        if _fit(low + third, tried) < _fit(high - third, tried):
            low += third
        else:
            high -= third
    return (low + high) / 2
