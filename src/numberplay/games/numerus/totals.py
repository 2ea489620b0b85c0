"""Every total that some cards can make, kept as the bits of an integer."""

from collections.abc import Collection, Iterable, Sequence
from math import prod

from numberplay.arithmetic.operations import Operation
from numberplay.games.cards import Ingredient, Potion


class Sums:
    """Bit 0 is the total of all the frost, so that no order of the cards falls off the end."""

    def __init__(self, cards: Iterable[Ingredient], potions: Collection[Potion]) -> None:
        self._zero = -sum([card.value for card in cards if card.value < 0])
        highest = max((potion.number for potion in potions), default=0)
        self._wanted = (2 << highest + 2 * self._zero) - 1

    def bit(self, total: int) -> int:
        return 1 << self._zero + total

    def of(self, values: Sequence[int]) -> int:
        return self.bit(sum(values))

    def with_card(self, totals: int, value: int) -> int:
        return totals << value & self._wanted if value >= 0 else totals >> -value

    def without_card(self, total: int, value: int) -> int:
        return total - value


class Products:
    """Only the factors of a potion's number are kept, and there are few of them."""

    def __init__(self, potions: Collection[Potion]) -> None:
        numbers = {potion.number for potion in potions}
        self._factors = {n for number in numbers for n in range(1, number + 1) if number % n == 0}
        self._steps: dict[int, list[tuple[int, int]]] = {}

    def bit(self, total: int) -> int:
        return 1 << total

    def of(self, values: Sequence[int]) -> int:
        return self.bit(prod(values)) if prod(values) in self._factors else 0

    def with_card(self, totals: int, value: int) -> int:
        if value not in self._steps:
            useful = (each for each in self._factors if each * value in self._factors)
            self._steps[value] = [(1 << each, 1 << each * value) for each in useful]
        return sum([after for before, after in self._steps[value] if totals & before])

    def without_card(self, total: int, value: int) -> int:
        return total // value


def totals_for(cards: Iterable[Ingredient], potions: Collection[Potion]) -> Sums | Products:
    if any(potion.operation is Operation.MULTIPLY for potion in potions):
        return Products(potions)
    return Sums(cards, potions)
