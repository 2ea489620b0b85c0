"""What is the same for every child: how hard a sum is, and the chance that a lead gives."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp
from typing import TypeAlias

from numberplay.arithmetic.fact_sets import FactSet, sets_of
from numberplay.arithmetic.strands import Strand, is_fact, strand_of
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.difficulty import age_for
from numberplay.learning.evidence import (
    FACT_WINDOW,
    Evidence,
    counted,
)
from numberplay.learning.facts import key_of
from numberplay.learning.patterns import Pattern, telltales

AIM = 0.8
STEEPNESS = 2.0
"""A year's lead multiplies the odds of a right answer by e to this power."""
_ODDS_AGAINST_AIM = (1 - AIM) / AIM
_LEVEL_COUNTS_AS = 2.0
"""So many answers to a fact, when its own are weighed against what the level expects."""

Part: TypeAlias = Operator | FactSet | None
"""What a lead is in. None is everything."""


@dataclass(frozen=True, slots=True)
class Profile:
    age: float
    key: int | None
    strand: Strand
    sets: tuple[FactSet, ...]
    parts: tuple[Part, ...]
    telltales: tuple[tuple[Pattern, tuple[int, ...]], ...]


@lru_cache(maxsize=8192)
def profile_of(asked: Sum) -> Profile:
    sets = sets_of(asked) + (FactSet.MISSING_NUMBERS,) * (asked.missing is not None)
    return Profile(
        age_for(asked),
        key_of(asked.fact) if is_fact(asked) else None,
        strand_of(asked),
        sets,
        (None, asked.operator, *sets),
        tuple(telltales(asked).items()),
    )


def _blend(evidence: Evidence) -> tuple[float, float]:
    """For a fact with these answers: its chance is the first times the level's, plus the second."""
    weights = [0.8**back for back in range(min(counted(evidence)[1], FACT_WINDOW))]
    right = sum(each for back, each in enumerate(weights) if not evidence >> back & 1)
    whole = _LEVEL_COUNTS_AS + sum(weights)
    return _LEVEL_COUNTS_AS / whole, right / whole


BLENDS = [_blend(evidence) for evidence in range(256)]


def ease_at(years: float) -> float:
    return _ODDS_AGAINST_AIM * exp(-STEEPNESS * years)


def chance_at(lead_years: float) -> float:
    return 1 / (1 + _ODDS_AGAINST_AIM * exp(-STEEPNESS * lead_years))
