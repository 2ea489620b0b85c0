"""The facts that a sum is chosen from, with all that can be worked out about them beforehand."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from numberplay.arithmetic.fact_sets import FactSet, every_fact, facts_in
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.chances import STEEPNESS, Part, profile_of


class Pool(NamedTuple):
    """The first five have an item for each fact, at its place."""

    facts: list[Sum]
    ages: list[float]
    hardness: list[float]
    """Times `ease_at` a level, it gives the odds against a right answer."""
    worths: list[float]
    group_of: list[int]
    groups: list[tuple[Part, ...]]
    """Facts that are in the same sets share a level, which is worked out once."""
    places: dict[int, int]
    """By key."""
    members: dict[FactSet, list[int]]


@lru_cache(maxsize=64)
def pool_of(ticked: frozenset[FactSet], operators: frozenset[Operator], plain: bool) -> Pool:
    """Where nothing that was ticked is possible, all that is possible."""
    possible = [
        fact
        for fact in every_fact()
        if fact.operator in operators and not (plain and len(fact.numbers) > 2)
    ]
    wanted = {fact for each in ticked for fact in facts_in(each)}
    facts = [fact for fact in possible if fact in wanted] or possible
    profiles = [profile_of(fact) for fact in facts]
    groups = list(dict.fromkeys(each.parts for each in profiles))
    return Pool(
        facts,
        [each.age for each in profiles],
        [exp(STEEPNESS * each.age) for each in profiles],
        [_worth(fact) for fact in facts],
        [groups.index(each.parts) for each in profiles],
        groups,
        {each.key: at for at, each in enumerate(profiles) if each.key is not None},
        {one: [at for at, each in enumerate(profiles) if one in each.sets] for one in FactSet},
    )


def _worth(fact: Sum) -> float:
    """The core facts count most, and no kind crowds out the rest just by having more facts."""
    if len(fact.numbers) > 2:
        return 0.15
    head = fact.family[0]
    large, small = head.numbers
    if head.operator is Operator.PLUS:
        worth = 0.25 if large > 10 else 1.8 if large < 10 < head.total else 1.0
    else:
        worth = 0.2 if small == 1 else 0.7 if large >= 10 else 1.8 if small > 2 else 1.0
    return worth * {Operator.MINUS: 0.55, Operator.DIVIDE: 0.4}.get(fact.operator, 1)
