"""Which sum to ask next."""

from collections.abc import Collection, Iterable
from random import Random

from numberplay.arithmetic.fact_sets import BONDS, FactSet, sets_of
from numberplay.arithmetic.sums import Operator, Sum
from numberplay.learning.evidence import latest_misses
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model
from numberplay.learning.pool import Pool, pool_of
from numberplay.learning.weighing import weights_in

AGAIN_AFTER = 3
"""So many other sums come between a miss and its return."""
REVIEW_SHARE = 0.3
MISSING_SHARE = 0.2
_EVERY_OPERATOR = frozenset(Operator)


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
    pool = pool_of(frozenset(ticked), _EVERY_OPERATOR, plain)
    fact = _missed_lately(pool, model) or _due(pool, model, random)
    fact = fact or random.choices(pool.facts, weights_in(pool, model))[0]
    asked = fact.in_any_order(random)
    return asked if plain else _maybe_hiding(model, asked, ticked, random)


def sums_for(
    knowledge: Knowledge,
    random: Random,
    count: int,
    ticked: Collection[FactSet] = (),
    *,
    operators: Iterable[Operator] = Operator,
    day: int | None = None,
    plain: bool = True,
) -> list[Sum]:
    """For a deck or a bag of tiles: different facts, or as many as there are."""
    pool = pool_of(frozenset(ticked), frozenset(operators), plain)
    turns = [random.expovariate(each) for each in weights_in(pool, _opened(knowledge, day))]
    return [pool.facts[at] for at in sorted(range(len(turns)), key=turns.__getitem__)[:count]]


def _opened(knowledge: Knowledge, day: int | None) -> Model:
    model = Model(knowledge)
    if day is not None:
        model.begin(day)
    return model


def _missed_lately(pool: Pool, model: Model) -> Sum | None:
    """A miss comes back in the same game. One that is missed again is left for a while."""
    if model.surplus < -2.5:
        return None
    for at in reversed(range(AGAIN_AFTER, len(model.recent))):
        key = model.recent[at]
        evidence = model.facts[key].evidence
        first_miss = latest_misses(evidence, 1) == latest_misses(evidence, 2) == 1
        if first_miss and model.recent.index(key) == at and key in pool.places:
            return pool.facts[pool.places[key]]
    return None


def _due(pool: Pool, model: Model, random: Random) -> Sum | None:
    """A missed fact also comes back the next day, and then at longer gaps."""
    if random.random() > REVIEW_SHARE or model.surplus < -1.5:
        return None
    level, resting, due = model.level(), [*model.recent][:AGAIN_AFTER], []
    for key, evidence, run, wait_days, _ in model.facts.rows():
        if wait_days or (misses := evidence.bit_count() - 1) < 1 or key in resting:
            continue
        # One that is missed every time, and is beyond the child, must wait until it is not.
        if (at := pool.places.get(key)) is not None and (
            run or misses < 3 or pool.ages[at] < level
        ):
            due.append((run > 1, misses, random.random(), at))
    return pool.facts[min(due)[-1]] if due else None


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
