"""Calculations that make a total, the simplest first."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from numberplay.games.whotz.facts import Fact
from numberplay.games.whotz.referee.making.usable_facts import Stock

EASY_FACTORS = range(2, 13)
LARGEST_OPERAND = 1000
MOST_OF_A_SORT = 6
# How often a family's fact is tried first: one that is the total, and one that needs a sum.
OWN_WHOLE_SHARE = 0.7
OWN_IN_A_SUM_SHARE = 0.3


class Recipe(NamedTuple):
    """Words with a gap for each fact, or for any fact of each value."""

    wording: str
    values: tuple[int | Fact, ...]

    @property
    def sums(self) -> bool:
        return self.wording != "{}"


def recipes_for(total: int, tiles: Sequence[int], stock: Stock, random: Random) -> Iterator[Recipe]:
    barred = {total, *tiles}
    values = [
        value for value in stock.values if 0 < value <= LARGEST_OPERAND and value not in barred
    ]
    own = random.sample(stock.own, len(stock.own))
    own_wholes = [Recipe("{}", (fact,)) for fact in own if fact.value == total]
    own_sums = [
        recipe
        for fact in own
        if fact.value not in barred
        for recipe in _from_a_fact(total, fact, values, stock.for_the_young)
    ][:MOST_OF_A_SORT]
    if own and random.random() < OWN_WHOLE_SHARE:
        yield from own_wholes
    if own and random.random() < OWN_IN_A_SUM_SHARE:
        yield from own_sums
    known = total in stock.values
    # A small total is described whole. A larger one has few facts, which would soon be stale.
    simple = stock.for_the_young or total <= 12
    whole_first = known and total not in stock.spelt_only and (simple or random.random() < 0.6)
    if whole_first:
        yield Recipe("{}", (total,))
    yield from _some_of(list(_one_step(total, values, random)), stock, random)
    if known and not whole_first:
        yield Recipe("{}", (total,))
    yield from own_wholes + own_sums
    yield from _some_of(list(_two_steps(total, values)), stock, random)


def _from_a_fact(total: int, fact: Fact, values: Sequence[int], young: bool) -> Iterator[Recipe]:
    """Dad's age is beyond most totals, so it may take a larger step than another fact would."""
    gap = abs(total - fact.value)
    if gap in values and (gap <= 12 or gap % 10 == 0 or not young) and gap <= 100:
        yield Recipe("{} plus {}" if total > fact.value else "{} take away {}", (fact, gap))
    for tens in 10, 20, 30:
        if fact.value > total and {tens, gap - tens} <= {*values} and gap - tens <= 12 and young:
            yield Recipe("{} take away {}, then take away {}", (fact, tens, gap - tens))
    if fact.value == total * 2:
        yield Recipe("half of {}", (fact,))
    if fact.value * 2 == total:
        yield Recipe("double {}", (fact,))


def _some_of(recipes: list[Recipe], stock: Stock, random: Random) -> list[Recipe]:
    def effort(recipe: Recipe) -> float:
        # Small or round operands are kinder, and chance gives variety.
        values = [value for value in recipe.values if isinstance(value, int)]
        awkward = sum(value > 12 and value % 10 != 0 for value in values)
        dull = len(stock.spelt_only.intersection(values))
        hard = stock.for_the_young and " plus " not in recipe.wording
        return awkward + dull + 1.5 * hard + max(values) / 50 + 2 * random.random()

    return sorted(recipes, key=effort)[:MOST_OF_A_SORT]


def _one_step(total: int, values: Sequence[int], random: Random) -> Iterator[Recipe]:
    have = set(values)
    factors = have - {1}
    for value in values:
        if total - value in have and value >= total - value:
            yield Recipe("{} plus {}", (value, total - value))
        if value - total in have and value - total <= 12:
            minus = random.choice(["minus", "take away"])
            yield Recipe(f"{{}} {minus} {{}}", (value, value - total))
        if value in EASY_FACTORS and total % value == 0 and total // value in factors:
            yield Recipe("{} times {}", (total // value, value))
        if value * 2 == total:
            yield Recipe("double {}", (value,))
        if value == total * 2:
            yield Recipe("half of {}", (value,))


def _two_steps(total: int, values: Sequence[int]) -> Iterator[Recipe]:
    have = set(values)
    factors = have - {1}
    small = [value for value in values if value <= 12]
    for last in small:
        for rest, verb in (total - last, "add"), (total + last, "take away"):
            wording = f"{{}} times {{}}, then {verb} {{}}"
            for factor in small:
                if factor > 1 and rest % factor == 0 and rest // factor in factors:
                    yield Recipe(wording, (rest // factor, factor, last))
        for middle in small:
            if middle >= last and total - last - middle in have:
                yield Recipe("{} plus {} plus {}", (total - last - middle, middle, last))
    for first in small:
        for second in small:
            rest, over = divmod(total, first * second)
            if 1 < first <= second and not over and rest in factors:
                yield Recipe("{} times {} times {}", (rest, second, first))
