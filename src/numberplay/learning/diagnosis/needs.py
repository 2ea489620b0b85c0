"""What a child needs a grown-up for: a mistake that they keep making, or a gap.

A child is asked sums at the edge of what they know, so misses alone are no news. A gap is a set
of facts that goes far worse than the rest of the child's answers lead us to expect.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from numberplay.arithmetic.fact_sets import (
    TABLES,
    FactSet,
    divisions_of,
    facts_in,
    in_order,
    sets_of,
    times_table,
)
from numberplay.arithmetic.shown import ShownSum, shown
from numberplay.arithmetic.sums import Operator
from numberplay.learning.chances import profile_of
from numberplay.learning.diagnosis.gaps import (
    FRESH_DAYS,
    LEEWAY_YEARS,
    TRICKS,
    level_of,
    odds_of_gap,
    operator_of,
    tried_by,
)
from numberplay.learning.evidence import (
    FEWEST_ANSWERS,
    NO_EVIDENCE,
    Grasp,
    counted,
    of_a_mix,
)
from numberplay.learning.facts import fact_of
from numberplay.learning.model import TAPS_SET_ASIDE, Model
from numberplay.learning.patterns import Pattern

GAP_ODDS = 4.5
"""A gap must explain the answers better than the child's level does, by e to this power."""
STUBBORN_MISSES = 3

_PAST_TEN = (FactSet.ADD_PAST_TEN, FactSet.TAKE_PAST_TEN)
_FIRST_TABLES = (FactSet.TIMES_2, FactSet.TIMES_5, FactSet.TIMES_10)


class NeedKind(StrEnum):
    PATTERN = auto()
    GAP = auto()
    FACTS = auto()
    """A few stubborn ones."""
    SHAKY = auto()
    """Much is missed, and this is where to start."""
    BEHIND = auto()
    """Beside the rest of a class."""


class Need(Struct, frozen=True):
    kind: NeedKind
    sets: tuple[FactSet, ...]
    """What to practise. There are none where the sums are not the trouble."""
    misses: int
    answers: int
    """The latest that could have shown it."""
    pattern: Pattern | None = None
    operator: Operator | None = None
    """For a gap in all of its sets."""
    facts: tuple[ShownSum, ...] = ()


class _Sign(NamedTuple):
    """When a pattern is named, and what to practise for it."""

    fewest: int
    share: float
    sets: tuple[FactSet, ...] = ()


_SIGNS = {
    Pattern.TAPS_AT_RANDOM: _Sign(TAPS_SET_ASIDE, 0.4),
    Pattern.ADDS_FOR_TIMES: _Sign(3, 0.2, _FIRST_TABLES),
    Pattern.ADDS_FOR_TAKING: _Sign(4, 0.2, (FactSet.TAKE_FROM_10, FactSet.TAKE_FROM_20)),
    Pattern.STOPS_AT_TEN: _Sign(5, 0.33, _PAST_TEN),
    Pattern.SMALLER_FROM_LARGER: _Sign(5, 0.25, (FactSet.TAKE_PAST_TEN,)),
    Pattern.SWAPS_DIGITS: _Sign(4, 0.15, (FactSet.ADD_TO_20,)),
    Pattern.ONE_GROUP_OUT: _Sign(7, 0.5),
    Pattern.ONE_OUT_PAST_TEN: _Sign(7, 0.55, _PAST_TEN),
    Pattern.ONE_OUT: _Sign(6, 0.5, (FactSet.ADD_TO_10, FactSet.TAKE_FROM_10)),
}
_NEAR = (Pattern.ONE_GROUP_OUT, Pattern.ONE_OUT_PAST_TEN, Pattern.ONE_OUT)
"""Any child's miss is often near, so these take more to show."""


def needs_of(model: Model) -> tuple[Need, ...]:
    """The most telling first."""
    gaps = list(_gaps(model))
    patterns = list(_patterns(model, gaps))
    if patterns and patterns[0].pattern is Pattern.TAPS_AT_RANDOM:
        return (patterns[0],)
    gaps = [gap for gap in gaps if not any(_explains(need, gap) for need in patterns)]
    near = [need for need in patterns if need.pattern in _NEAR]
    found = (*(need for need in patterns if need not in near), *gaps, *near)
    return found or tuple(_stubborn_facts(model))


def level_shown(model: Model) -> float:
    """The level that the child's facts point to, whatever their age is said to be."""
    return level_of(tried_by(model))


def _patterns(model: Model, gaps: Sequence[Need]) -> Iterator[Need]:
    for pattern in Pattern:
        trail = model.patterns.get(pattern)
        if not trail or model.days - trail.days >= FRESH_DAYS:
            continue
        finding, sign = of_a_mix(trail.evidence), _SIGNS.get(pattern)
        need = Need(
            NeedKind.PATTERN, _sets_for(model, pattern), finding.misses, finding.answers, pattern
        )
        if not sign:
            shows = finding.grasp is Grasp.SHAKY
        elif need.sets == _PAST_TEN and any(_explains(need, gap) for gap in gaps):
            # The gap is certain. What is left to ask is whether this is its cause.
            shows = finding.misses >= max(sign.fewest - 1, 0.5 * sign.share * finding.answers)
        else:
            shows = finding.misses >= max(sign.fewest, sign.share * finding.answers)
        if shows:
            yield need


def _sets_for(model: Model, pattern: Pattern) -> tuple[FactSet, ...]:
    if pattern is not Pattern.ONE_GROUP_OUT:
        return _SIGNS[pattern].sets if pattern in _SIGNS else ()
    met = [each for each in map(times_table, TABLES) if each in model.sets]
    worst = sorted(met, key=model.ahead.__getitem__)[:3]
    return tuple(each for each in met if each in worst)


def _explains(need: Need, gap: Need) -> bool:
    if need.pattern in (Pattern.ADDS_FOR_TIMES, Pattern.ADDS_FOR_TAKING):
        return operator_of(need.sets[0]) is operator_of(gap.sets[0])
    return need.pattern is not Pattern.ONE_GROUP_OUT and set(gap.sets) <= set(need.sets)


@cache
def _suspects() -> dict[tuple[FactSet, ...], Operator | None]:
    """Where a gap may be: a set, a table both ways, crossing ten both ways, or an operator."""
    suspects: list[tuple[FactSet, ...]] = [(each,) for each in FactSet if facts_in(each)]
    suspects += [_PAST_TEN, *((times_table(table), divisions_of(table)) for table in TABLES)]
    whole = {tuple(each for each in FactSet if operator_of(each) is one): one for one in Operator}
    return {**dict.fromkeys(suspects), **whole}


def _gaps(model: Model) -> Iterator[Need]:
    tried, named = tried_by(model), 0
    suspects = [sets for sets in _suspects() if _goes_badly(model, sets)]
    while suspects and named < 2:
        # A wider gap must explain more than a narrower one does.
        odds = {sets: odds_of_gap(tried, sets) for sets in suspects}
        sets = max(odds, key=lambda each: odds[each] - sum(map(len, map(facts_in, each))) / 100)
        if odds[sets] < GAP_ODDS:
            break
        inside = [each for each in tried if not each.sets.isdisjoint(sets)]
        right, answers = (sum(counted(each.evidence)[at] for each in inside) for at in (0, 1))
        yield Need(NeedKind.GAP, sets, answers - right, answers, operator=_suspects()[sets])
        named += 1
        tried = [each for each in tried if each.sets.isdisjoint(sets)]
    hidden = of_a_mix(model.sets.get(FactSet.MISSING_NUMBERS, NO_EVIDENCE))
    if not named and hidden.misses >= max(FEWEST_ANSWERS, 0.6 * hidden.answers):
        yield Need(NeedKind.GAP, (FactSet.MISSING_NUMBERS,), hidden.misses, hidden.answers)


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
    usual = [fact for fact in missed if TRICKS.isdisjoint(sets_of(fact))]
    easy = [fact for fact in usual if profile_of(fact).age < level - 2 * LEEWAY_YEARS]
    right, answers = (sum(missed[fact][at] for fact in easy) for at in (0, 1))
    if answers - right >= 8:
        sets = {sets_of(fact)[-1] for fact in easy if sets_of(fact)}
        ticked = in_order(sets)
        yield Need(
            NeedKind.FACTS, ticked, answers - right, answers, facts=tuple(map(shown, easy[:6]))
        )


def _goes_badly(model: Model, sets: Iterable[FactSet]) -> bool:
    """By the latest answers, as a fact that was missed long ago may not have been asked since."""
    lately = [of_a_mix(model.sets.get(each, NO_EVIDENCE)) for each in sets]
    return sum(each.misses for each in lately) >= 0.35 * sum(each.answers for each in lately) > 2
