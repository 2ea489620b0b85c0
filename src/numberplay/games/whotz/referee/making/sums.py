"""Calculations that make a total, the simplest first."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.facts import Fact
from numberplay.games.whotz.pictures.clues import MOST_BY_ADDING
from numberplay.games.whotz.referee.making.usable_facts import Stock

EASY_FACTORS = range(2, 13)
LARGEST_OPERAND = 1000
LARGEST_FOR_THE_YOUNG = 20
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

    @property
    def multiplies(self) -> bool:
        return " times " in self.wording


class Wanted(NamedTuple):
    """The total to describe, and the game that it came up in."""

    total: int
    tiles: Sequence[int]
    operation: Operation
    tables: Collection[int]


def short_recipes(wanted: Wanted, stock: Stock, random: Random) -> Iterator[Recipe]:
    """Those of one fact or two."""
    total, values = wanted.total, _operands(wanted, stock)
    own = random.sample(stock.own, len(stock.own))
    own_wholes = [Recipe("{}", (fact,)) for fact in own if fact.value == total]
    own_sums = [
        recipe
        for fact in own
        if fact.value not in (total, *wanted.tiles)
        for recipe in _from_a_fact(total, fact, values, stock.for_the_young)
    ][:MOST_OF_A_SORT]
    if own and random.random() < OWN_WHOLE_SHARE:
        yield from own_wholes
    if own and random.random() < OWN_IN_A_SUM_SHARE:
        yield from own_sums

    def best(recipes: Iterable[Recipe]) -> list[Recipe]:
        return _some_of(recipes, wanted, stock, random)

    plain = [value for value in values if value not in stock.spelt_only]
    whole = [Recipe("{}", (total,))] if total in stock.values else []
    plain_whole = [] if total in stock.spelt_only else whole
    if wanted.tables and wanted.operation is Operation.MULTIPLY:
        yield from best(_products(total, plain))
        yield from best(_scaled_products(total, plain))
    # A small total is described whole. A larger one has few facts, which would soon be stale.
    if stock.for_the_young or total <= 12 or random.random() < 0.6:
        yield from plain_whole
    yield from best(_one_step(total, plain, random))
    yield from plain_whole + own_wholes + own_sums
    yield from best(_with_a_double(total, plain))
    yield from whole
    yield from best(_one_step(total, values, random))


def long_recipes(wanted: Wanted, stock: Stock, random: Random) -> list[Recipe]:
    """Those of three facts, for a total that no short one makes."""
    return _some_of(_two_steps(wanted.total, _operands(wanted, stock)), wanted, stock, random)


def _only_adds(wanted: Wanted, stock: Stock) -> bool:
    """As in pictures, a larger total is out of reach of the few facts that the young know."""
    small = wanted.total <= MOST_BY_ADDING
    return stock.for_the_young and wanted.operation is Operation.ADD and small


def _operands(wanted: Wanted, stock: Stock) -> list[int]:
    largest = (
        max(LARGEST_FOR_THE_YOUNG, wanted.total) if _only_adds(wanted, stock) else LARGEST_OPERAND
    )
    barred = {wanted.total, *wanted.tiles}
    return [value for value in stock.values if 0 < value <= largest and value not in barred]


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


def _some_of(
    recipes: Iterable[Recipe], wanted: Wanted, stock: Stock, random: Random
) -> list[Recipe]:
    def effort(recipe: Recipe) -> float:
        # Small or round operands are kinder, and chance gives variety.
        values = [value for value in recipe.values if isinstance(value, int)]
        awkward = sum(value > 12 and value % 10 != 0 for value in values)
        dull = 3 * len(stock.spelt_only.intersection(values))
        hard = _only_adds(wanted, stock) and " plus " not in recipe.wording
        in_table = recipe.multiplies and any(value in wanted.tables for value in values)
        return awkward + dull + 1.5 * hard - 4 * in_table + max(values) / 50 + 2 * random.random()

    fair = (each for each in recipes if not (each.multiplies and _only_adds(wanted, stock)))
    return sorted(fair, key=effort)[:MOST_OF_A_SORT]


def _one_step(total: int, values: Sequence[int], random: Random) -> Iterator[Recipe]:
    yield from _products(total, values)
    for value in values:
        if total - value in values and value >= total - value:
            yield Recipe("{} plus {}", (value, total - value))
        if value - total in values and value - total <= 12:
            minus = random.choice(["minus", "take away"])
            yield Recipe(f"{{}} {minus} {{}}", (value, value - total))
        if value == total * 2:
            yield Recipe("half of {}", (value,))


def _products(total: int, values: Sequence[int]) -> Iterator[Recipe]:
    for value in values:
        other, over = divmod(total, value)
        if value in EASY_FACTORS and not over and other > 1 and other in values:
            yield Recipe("{} times {}", (other, value))
        if value * 2 == total:
            yield Recipe("double {}", (value,))


def _scaled_products(total: int, values: Sequence[int]) -> Iterator[Recipe]:
    for factor in EASY_FACTORS:
        for other in range(factor, EASY_FACTORS.stop):
            if factor in values and other in values and factor * other * 2 == total:
                yield Recipe("{} times {}, then double it", (other, factor))
            if factor in values and other in values and factor * other == total * 2:
                yield Recipe("{} times {}, then halve it", (other, factor))


def _with_a_double(total: int, values: Sequence[int]) -> Iterator[Recipe]:
    """Few facts are large, and a double reaches further with no third fact to hold in mind."""
    yield from _scaled_products(total, values)
    for value in values:
        gap = total - 2 * value
        if abs(gap) in values and abs(gap) <= 12 and value > 1:
            verb = "add" if gap > 0 else "take away"
            yield Recipe(f"double {{}}, then {verb} {{}}", (value, abs(gap)))
        if gap % 2 == 0 and gap // 2 in values and gap // 2 <= value:
            yield Recipe("{} plus {}, then double it", (value, gap // 2))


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
