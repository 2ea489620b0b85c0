"""Whether some cards brew a potion, and whether any on the table could."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import islice
from typing import TypeAlias

from numberplay.arithmetic.operations import Operation
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.totals import Products, Sums, totals_for

FEWEST_CARDS = 2


class Level(StrEnum):
    SIMPLIFIED = auto()
    STANDARD = auto()
    COLOUR = auto()

    def allows_count(self, count: int, potion: Potion) -> bool:
        return count >= FEWEST_CARDS if self is Level.SIMPLIFIED else count == potion.cards


class Flaw(StrEnum):
    """In the order that they are checked."""

    NOTHING_SHOWN = auto()
    TOTAL = auto()
    COUNT = auto()
    COLOUR = auto()


def total_of(cards: Iterable[Ingredient], operation: Operation) -> int:
    """Below zero if the frost is more than there is to take."""
    return operation.total([card.value for card in cards])


def frost_last(cards: Iterable[Ingredient]) -> tuple[Ingredient, ...]:
    """The order in which a sum is shown, so that a brew never passes below zero."""
    return tuple(sorted(cards, key=lambda card: card.value < 0))


def flaw_in(cards: Sequence[Ingredient], potion: Potion, level: Level) -> Flaw | None:
    """Why these cards do not brew this potion, or None if they do."""
    if not cards:
        return Flaw.NOTHING_SHOWN
    if total_of(cards, potion.operation) != potion.number:
        return Flaw.TOTAL
    if not level.allows_count(len(cards), potion):
        return Flaw.COUNT
    if level is Level.COLOUR and {card.colour for card in cards} != potion.colour.recipe:
        return Flaw.COLOUR
    return None


_BIT = {colour: 1 << index for index, colour in enumerate(IngredientColour)}
_MIX = {colour: sum(_BIT[part] for part in colour.recipe) for colour in PotionColour}

_Row: TypeAlias = tuple[int, int]
"""A count of cards, and their mix of colours."""
_Totals: TypeAlias = dict[_Row, int]
"""For each row, the totals that can be made, one bit each."""


def brewable(
    cards: Collection[Ingredient],
    potions: Collection[Potion],
    levels: Collection[Level],
    most_cards: int | None = None,
) -> list[Potion]:
    """The potions that some of these cards would brew, at any of these levels."""
    scale = totals_for(cards, potions)
    *_, totals = _tabulate(scale, cards, potions, most_cards)
    return [each for each in potions if any(_rows(scale, totals, each, level) for level in levels)]


def any_brew(
    cards: Collection[Ingredient],
    potions: Collection[Potion],
    levels: Collection[Level],
    most_cards: int | None = None,
) -> bool:
    """Whether `brewable` would find any. The first few cards usually settle it."""
    scale = totals_for(cards, potions)
    return any(
        _rows(scale, totals, potion, level)
        for totals in islice(_tabulate(scale, cards, potions, most_cards), FEWEST_CARDS, None)
        for potion in potions
        for level in levels
    )


def find_brews(
    cards: Mapping[int, Ingredient],
    potions: Collection[Potion],
    level: Level,
    most_cards: int | None = None,
    held: Collection[Ingredient] = (),
) -> dict[Potion, tuple[int, ...]]:
    """For each brewable potion, the places of the fewest cards that brew it with those held."""
    scale = totals_for([*cards.values(), *held], potions)
    tables = list(_tabulate(scale, cards.values(), potions, most_cards, held))
    many = _many(potions, most_cards)
    brews = {}
    for potion in potions:
        if not (rows := _rows(scale, tables[-1], potion, level)):
            continue
        row, total, places = min(rows), potion.number, []
        for (place, card), before in reversed(list(zip(cards.items(), tables, strict=False))):
            if not before.get(row, 0) & scale.bit(total):
                total = scale.without_card(total, card.value)
                row = next(
                    (count, mix)
                    for (count, mix), reachable in before.items()
                    if reachable & scale.bit(total)
                    and count != most_cards
                    and (count + (count < many), mix | _BIT[card.colour]) == row
                )
                places.append(place)
        brews[potion] = tuple(reversed(places))
    return brews


def _rows(scale: Sums | Products, totals: _Totals, potion: Potion, level: Level) -> list[_Row]:
    wanted = scale.bit(potion.number)
    return [
        (count, mix)
        for (count, mix), reachable in totals.items()
        if reachable & wanted
        and level.allows_count(count, potion)
        and (level is not Level.COLOUR or mix == _MIX[potion.colour])
    ]


def _many(potions: Collection[Potion], most_cards: int | None) -> int:
    """Counts past every potion's own are all alike, so without a limit they share one row."""
    return most_cards or max((potion.cards for potion in potions), default=0) + 1


def _tabulate(
    scale: Sums | Products,
    cards: Iterable[Ingredient],
    potions: Collection[Potion],
    most_cards: int | None,
    held: Collection[Ingredient] = (),
) -> Iterator[_Totals]:
    """What can be made with none of the cards, with the first, with the first two, and so on."""
    many, with_card = _many(potions, most_cards), scale.with_card
    held_mix = sum({_BIT[card.colour] for card in held})
    totals = {(min(len(held), many), held_mix): scale.of([card.value for card in held])}
    yield totals
    for card in cards:
        value, bit, before, totals = card.value, _BIT[card.colour], totals, totals.copy()
        for (count, mix), reachable in before.items():
            if count != most_cards and (further := with_card(reachable, value)):
                row = (count + (count < many), mix | bit)
                totals[row] = totals.get(row, 0) | further
        yield totals
