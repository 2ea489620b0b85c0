"""Potions and ingredients."""

from enum import StrEnum, auto

from msgspec import Struct

from numberplay.arithmetic.operations import Operation


class IngredientColour(StrEnum):
    RED = auto()
    YELLOW = auto()
    BLUE = auto()


class PotionColour(StrEnum):
    PURPLE = auto()
    ORANGE = auto()
    GREEN = auto()

    @property
    def recipe(self) -> frozenset[IngredientColour]:
        return _RECIPES[self]


_RECIPES = {
    PotionColour.PURPLE: frozenset({IngredientColour.BLUE, IngredientColour.RED}),
    PotionColour.ORANGE: frozenset({IngredientColour.YELLOW, IngredientColour.RED}),
    PotionColour.GREEN: frozenset({IngredientColour.BLUE, IngredientColour.YELLOW}),
}


class Ingredient(Struct, frozen=True):
    value: int
    """Below zero for frost, which takes away."""
    colour: IngredientColour


class Potion(Struct, frozen=True, omit_defaults=True):
    number: int
    cards: int
    colour: PotionColour
    points: int
    operation: Operation = Operation.ADD
    """The same for all of a deck's potions."""
