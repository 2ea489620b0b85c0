"""How tiles make a total."""

from collections.abc import Iterable
from enum import StrEnum, auto
from math import prod


class Operation(StrEnum):
    ADD = auto()
    MULTIPLY = auto()

    def total(self, tiles: Iterable[int]) -> int:
        return sum(tiles) if self is Operation.ADD else prod(tiles)

    @property
    def usual_tiles(self) -> int:
        # Three tiles from 1 to 12 multiply to more than 144 in about half of all draws.
        return 3 if self is Operation.ADD else 2
