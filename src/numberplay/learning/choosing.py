"""Which sum to ask next."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.fact_sets import BONDS, FactSet, every_fact, facts_in, sets_of
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.evidence import FACT_RUN, NO_EVIDENCE, Evidence, counted
from numberplay.learning.facts import QUICK
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import AIM, Model, Part, blended, chance_at, profile_of

AGAIN_AFTER = 3
"""So many other sums come between a miss and its return."""
MOST_OPEN = 6
"""While so many facts are being learnt, new ones that may well be missed have to wait."""
MOST_MISSED_SHARE = 0.3
REVIEW_SHARE = 0.3
MISSING_SHARE = 0.2
_RESTS = (1e-40, 1e-9, 0.001, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
"""How much less likely each of the latest facts is."""


class _Choice(NamedTuple):
    fact: Sum
    key: int
    age: float
    group: int
    worth: float


class _Pool(NamedTuple):
    choices: tuple[_Choice, ...]
    groups: tuple[tuple[Part, ...], ...]
    """Facts that are in the same sets share a level, which is worked out once."""
    places: dict[int, int]
    """Of the choices, by key."""
    members: dict[FactSet, list[int]]


def next_sum(
    knowledge: Knowledge,
    random: Random,
    ticked: Collection[FactSet] = (),
    *,
    day: int | None = None,
    plain: bool = False,
) -> Sum:
    """Within the ticked sets, if any. A `plain` sum has two numbers and asks for their total."""
    model = _opened(knowledge, day)
    pool = _pool(frozenset(ticked), frozenset(Operator), plain)
    choice = _missed_lately(model, pool) or _due(model, pool, random)
    if not choice:
        [choice] = random.choices(pool.choices, _weights(model, pool))
    asked = _in_any_order(choice.fact, random)
    return asked if plain else _maybe_hiding(model, asked, ticked, random)


def sums_for(
    knowledge: Knowledge,
    random: Random,
    count: int,
    ticked: Collection[FactSet] = (),
    *,
    operators: Iterable[Operator] = Operator,
    day: int | None = None,
) -> list[Sum]:
    """For a deck or a bag of tiles: different plain facts, or as many as there are."""
    pool = _pool(frozenset(ticked), frozenset(operators), True)
    weights = _weights(_opened(knowledge, day), pool)
    turns = [random.expovariate(weight) for weight in weights]
    return [
        pool.choices[at].fact for at in sorted(range(len(turns)), key=turns.__getitem__)[:count]
    ]


def _opened(knowledge: Knowledge, day: int | None) -> Model:
    model = Model(knowledge)
    if day is not None:
        model.begin(day)
    return model


@lru_cache(maxsize=64)
def _pool(ticked: frozenset[FactSet], operators: frozenset[Operator], plain: bool) -> _Pool:
    possible = [
        fact
        for fact in every_fact()
        if fact.operator in operators and not (plain and len(fact.numbers) > 2)
    ]
    wanted = {fact for each in ticked for fact in facts_in(each)}
    groups: dict[tuple[Part, ...], int] = {}
    members: dict[FactSet, list[int]] = {}
    choices: list[_Choice] = []
    for fact in [fact for fact in possible if fact in wanted] or possible:
        profile = profile_of(fact)
        group = groups.setdefault(profile.parts, len(groups))
        for each in profile.sets:
            members.setdefault(each, []).append(len(choices))
        choices.append(_Choice(fact, profile.key or 0, profile.age, group, _worth(fact)))
    places = {each.key: at for at, each in enumerate(choices)}
    return _Pool(tuple(choices), tuple(groups), places, members)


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


def _missed_lately(model: Model, pool: _Pool) -> _Choice | None:
    """A miss comes back in the same game. One that is missed again is left for a while."""
    if model.surplus < -2.5:
        return None
    for at in reversed(range(AGAIN_AFTER, len(model.recent))):
        key = model.recent[at]
        evidence = model.facts[key].evidence
        first_miss = evidence == 0b11 or (evidence > 0b11 and evidence & 0b11 == 0b01)
        if first_miss and model.recent.index(key) == at and key in pool.places:
            return pool.choices[pool.places[key]]
    return None


def _due(model: Model, pool: _Pool, random: Random) -> _Choice | None:
    """A missed fact also comes back the next day, and then at longer gaps."""
    if random.random() > REVIEW_SHARE or model.surplus < -1.5:
        return None
    level, due = model.level(), []
    for key, evidence, run, wait_days, _ in model.facts.rows():
        if not wait_days and evidence.bit_count() > 1 and key in pool.places:
            choice = pool.choices[pool.places[key]]
            # One that is missed every time, and is beyond the child, must wait until it is not.
            if (run or evidence.bit_count() <= 3 or choice.age < level) and key not in model.recent[
                :AGAIN_AFTER
            ]:
                due.append((run > 1, evidence.bit_count(), random.random(), choice))
    return min(due)[-1] if due else None


def _weights(model: Model, pool: _Pool) -> list[float]:
    # The first few sums are gentle, and so are new ones while things are going badly.
    caution = max(1 - model.answers / 12, 0) + max(-0.3 * model.surplus - 0.2, 0)
    levels = [model.level(parts) - caution for parts in pool.groups]
    leads = [levels[choice.group] - choice.age for choice in pool.choices]
    chances = list(map(chance_at, leads))
    untried = {each for each in FactSet if model.sets.get(each, NO_EVIDENCE) < 1 << 4}
    curiosity = [1 if untried.isdisjoint(parts) else 3 for parts in pool.groups]
    appeal = [choice.worth * curiosity[choice.group] for choice in pool.choices]
    urgency = _probes(model, pool)
    being_learnt = 0
    for key, evidence, run, wait_days, pace in model.facts.rows():
        if (at := pool.places.get(key)) is None:
            continue
        chances[at] = blended(chance_at(leads[at] + caution), evidence)
        if evidence.bit_count() > 1 and run < FACT_RUN:
            being_learnt += 1
            urgency[at] = _urgency(model, pool.choices[at], evidence, run)
        else:
            urgency.pop(at, None)
            appeal[at] *= (0.2**run if wait_days else 0.6 / max(run - 1, 1)) * (2 - (pace >= QUICK))

    # After a good run the sums get harder, and after misses easier, whatever the level says.
    aim = min(max(AIM - 0.13 * model.surplus, 0.5), max(chances))
    daring = min(max(0.17 + 0.045 * model.surplus, 0.06), 0.2)
    daring *= 1 if being_learnt < MOST_OPEN else 0.8
    hardest, keenness = max(min(leads), 0) + 0.5, min(max(0.7 + 0.6 * model.surplus, 0.7), 2)
    weights = [
        each * exp(-(((aim - chance) / daring) ** 2)) + 1e-30
        if chance < aim
        else each
        / (1 + ((chance - aim) / 0.18) ** 2)
        / (1 + lead - hardest if lead > hardest else 1) ** keenness
        for each, chance, lead in zip(appeal, chances, leads, strict=True)
    ]

    if wanted := sum(urgency.values()):
        can_afford = min(max(1 + 0.5 * model.surplus, 0), 1)
        scale = sum(weights) * can_afford * min(MOST_MISSED_SHARE / wanted, 1)
        for at, each in urgency.items():
            weights[at] += scale * each
    for rest, key in zip(_RESTS, model.recent, strict=False):
        if (at := pool.places.get(key)) is not None:
            weights[at] *= rest
    return weights


def _probes(model: Model, pool: _Pool) -> dict[int, float]:
    """A set that starts badly is asked until it is clear whether it is a gap."""
    shares: dict[int, float] = {}
    level = model.level()
    for fact_set, evidence in model.sets.items():
        right, answers = counted(evidence)
        if answers - right < max(1, 0.3 * answers):
            continue
        places = [at for at in pool.members.get(fact_set, ()) if pool.choices[at].age < level]
        share = (0.06 if answers - right < 2 else 0.25 if answers < 14 else 0.04) / max(
            len(places), 8
        )
        for at in places:
            shares[at] = max(share, shares.get(at, 0))
    return shares


def _urgency(model: Model, choice: _Choice, evidence: Evidence, run: int) -> float:
    """A missed fact's share of the asking. One that is well within reach gets the most."""
    right, answers = counted(evidence)
    share = 0.05 if answers - right > 1 else 0.03
    return share * chance_at(model.level() - choice.age) ** 9 * (0.5 if run else 1)


def _in_any_order(fact: Sum, random: Random) -> Sum:
    if fact.operator in (Operator.PLUS, Operator.TIMES):
        return Sum(fact.operator, tuple(random.sample(fact.numbers, len(fact.numbers))))
    return fact


def _maybe_hiding(model: Model, asked: Sum, ticked: Collection[FactSet], random: Random) -> Sum:
    if len(asked.numbers) > 2:
        return asked
    hidden = asked.hiding(1 if asked.operator is Operator.PLUS else random.randrange(2))
    sets = set(sets_of(asked))
    if FactSet.MISSING_NUMBERS in ticked or BONDS & sets & set(ticked) or sets <= BONDS:
        return hidden
    share = 0.6 if BONDS & sets else MISSING_SHARE if asked.operator is Operator.PLUS else 0.08
    ready = (
        model.answers > 5 and model.chance(hidden) > 0.6 and asked.operator is not Operator.DIVIDE
    )
    return hidden if ready and random.random() < share else asked
