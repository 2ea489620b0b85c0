"""Making a deck from a range of totals.

Each potion brings its own ingredients, in its own two colours, so the whole deck can be brewed at
every level. The ingredients come from a dozen or so values, or too few cards would fit together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from math import sqrt
from random import Random

from numberplay.engine.refusals import Refused, require_between
from numberplay.engine.text import tidy
from numberplay.games.cards import Ingredient, Potion, PotionColour
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.refusals import DeckFault

POTIONS = 18
HIGHEST_TOTAL = 100
HIGHEST_FROSTY_TOTAL = 90
"""It leaves room for an ingredient above it."""
MOST_VALUES = 15
MOST_DEALS = 50
"""A deal is made again if it leaves a potion that cannot be brewed. A few are always enough."""
COLOURS = tuple(PotionColour)


def make_deck(name: str, lowest: int, highest: int, cards: int, *, frost: bool = False) -> Deck:
    """Potions that each take that many cards, for every total in the range that a deck can hold."""
    require_between("cards", cards, 2, 3)
    least, most = (1, HIGHEST_FROSTY_TOTAL) if frost else (cards, HIGHEST_TOTAL)
    require_between("lowest_total", lowest, least, most)
    require_between("highest_total", highest, least, most)
    if lowest > highest:
        raise Refused(DeckFault.TOTAL_RANGE)
    random = Random(f"{lowest}/{highest}/{cards}")
    totals = _totals(lowest, highest, random)
    potions = [
        Potion(total, cards, COLOURS[index % 3], 1 + 3 * (total - lowest) // (highest - lowest + 1))
        for index, total in enumerate(totals)
    ]
    splits = defaultdict(list)
    for split in (_frosty_splits if frost else _splits)(totals, cards):
        splits[sum(split)].append(split)
    for options in splits.values():
        random.shuffle(options)

    # Two cards each leave ingredients to spare, and three leave a scattering of potions with none.
    if cards == 2:
        bringing = [*potions, *potions[6::4]]
    else:
        bringing = [potion for index, potion in enumerate(potions) if index % 4 != 2]
    for _ in range(MOST_DEALS):
        ingredients = []
        for potion in bringing:
            options = splits[potion.number]
            options.append(options.pop(0))
            colours = random.sample(sorted(potion.colour.recipe), 2)
            ingredients += [Ingredient(value, colours[n % 2]) for n, value in enumerate(options[0])]
        if brewable(ingredients, potions, [Level.COLOUR]) == potions:
            break
    potions.sort(key=lambda potion: (potion.number, potion.colour))
    ingredients.sort(key=lambda card: (card.value, card.colour))
    deck = Deck(tidy(name), tuple(potions), tuple(ingredients))
    deck.check()
    return deck


def _totals(lowest: int, highest: int, random: Random) -> list[int]:
    """One for each potion, spread evenly from end to end."""
    step = (highest - lowest) / (POTIONS - 1)
    if step <= 1:
        return [lowest + index * (highest - lowest + 1) // POTIONS for index in range(POTIONS)]
    # An even step would give only odd numbers, or only even ones, so they take turns.
    totals = [lowest]
    for index in range(1, POTIONS - 1):
        total = lowest + round(index * step)
        totals.append(total + (step >= 1.5 and (total - totals[-1]) % 2 == 0))
    return [*totals, highest]


def _splits(totals: Sequence[int], cards: int) -> Iterable[tuple[int, ...]]:
    return combinations_with_replacement(_values(totals, cards), cards)


def _frosty_splits(totals: Sequence[int], cards: int) -> Iterable[tuple[int, ...]]:
    """Each ends in frost. Over a wide range it is taken from round numbers, as in 60 - 7."""
    if cards == 3:
        pairs = _splits([total + 3 for total in totals], 2)
        return [(*pair, -frost) for pair in pairs for frost in range(1, 6)]
    lowest, highest = totals[0], totals[-1]
    step = next((step for step in (1, 2, 5) if (highest - lowest) / step < 8), 10)
    frosts = range(1, max(step, 5) + 1)
    wholes = range((lowest // step + 1) * step, highest + len(frosts) + 1, step)
    return [(whole, -frost) for whole in wholes for frost in frosts]


def _values(totals: Sequence[int], cards: int) -> list[int]:
    """Around an even split. Over a wide range, round numbers and the few others that it needs."""
    lowest, highest = totals[0], totals[-1]
    least, most = max(1, lowest // cards - 4), min(highest - cards + 1, highest // cards + 4)
    step = next(step for step in (1, 2, 5, 10) if (most - least) / step < MOST_VALUES)
    values = [value for value in range(least, most + 1) if value % step == 0]
    others = [value for value in range(least, most + 1) if value % step]

    def reach(values: Iterable[int]) -> tuple[int, float]:
        """How many of the totals can be made, and then in how many ways, evenly shared."""
        ways = Counter(map(sum, combinations_with_replacement(values, cards)))
        return sum(total in ways for total in totals), sum(sqrt(ways[total]) for total in totals)

    while others and (len(values) < MOST_VALUES or reach(values)[0] < len(totals)):
        values.append(max(others, key=lambda value: reach([*values, value])))
        others.remove(values[-1])
    return sorted(values)
