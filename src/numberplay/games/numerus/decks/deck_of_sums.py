"""Decks built from the very sums that are to be practised: one child's, or some times tables."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, cycle, islice
from random import Random

from numberplay.arithmetic.fact_sets import TABLES
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Sum, cards_of, times
from numberplay.engine.refusals import check_tables
from numberplay.games.cards import Ingredient, Potion
from numberplay.games.numerus.decks.deck import HIGHEST_VALUE, RANGES, Deck
from numberplay.games.numerus.decks.deck_maker import COLOURS, POTIONS

INGREDIENTS = 42
MOST_VALUES = 12
"""With more kinds of card, too few of those that are turned over fit together."""


def deck_of_sums(name: str, sums: Iterable[Sum], seed: str = "", potions: int = POTIONS) -> Deck:
    """Each potion brings the cards of one sum, in its own colours. The first sums count most.

    A deck adds and takes away, or it multiplies: the first sum says which, and the others of the
    wrong kind are left out. A division is played as its product. Raises ValueError with no sum.
    """
    recipes = [recipe for each in sums if (recipe := _recipe(each))]
    if not recipes:
        raise ValueError("Expected a sum that two or three cards can make")
    operation = recipes[0][0]
    chosen = _of_few_values(values for kind, values in recipes if kind is operation)
    totals = sorted({operation.total(values) for values in chosen})
    random = Random(f"{seed}/deck")
    needed = sum(map(len, islice(cycle(chosen), potions)))
    wanted = min(INGREDIENTS, needed + potions // 3)
    bottles: list[Potion] = []
    cards: list[Ingredient] = []
    # Once every potion has its cards, some more make the spares that keep the last ones in reach.
    for index, values in enumerate(cycle(chosen)):
        if len(cards) >= wanted:
            break
        total, colour = operation.total(values), COLOURS[sum(divmod(index, len(chosen))) % 3]
        if len(bottles) < potions and len(cards) + len(values) <= wanted:
            points = 1 + 3 * totals.index(total) // len(totals)
            bottles.append(Potion(total, len(values), colour, points, operation))
        colours = cycle(random.sample(sorted(colour.recipe), 2))
        cards += map(Ingredient, values, colours)
    bottles.sort(key=lambda potion: (potion.number, potion.colour))
    cards = sorted(cards[:wanted], key=lambda card: (card.value, card.colour))
    return Deck(name, tuple(bottles), tuple(cards))


def deck_of_tables(tables: Collection[int], seed: str = "") -> Deck:
    """The tables take turns. Where they have more products than a deck holds, the seed chooses."""
    check_tables(tables)
    random, ticked = Random(f"{seed}/tables"), sorted({*tables})
    columns = [
        [times(table, other).fact for other in random.sample(TABLES, len(TABLES))]
        for table in random.sample(ticked, len(ticked))
    ]
    sums = islice(dict.fromkeys(chain(*zip(*columns, strict=True))), POTIONS)
    return deck_of_sums("×" + ", ".join(map(str, ticked)), sums, seed)


def _recipe(asked: Sum) -> tuple[Operation, tuple[int, ...]] | None:
    operation, values = cards_of(asked)
    least, most = RANGES["number"]
    fits = len(values) in (2, 3) and max(map(abs, values)) <= HIGHEST_VALUE
    return (operation, values) if fits and least <= operation.total(values) <= most else None


def _of_few_values(recipes: Iterable[tuple[int, ...]]) -> Sequence[tuple[int, ...]]:
    chosen, used = [], set[int]()
    for values in recipes:
        if len(used | {*values}) <= MOST_VALUES:
            chosen.append(values)
            used.update(values)
    return chosen
