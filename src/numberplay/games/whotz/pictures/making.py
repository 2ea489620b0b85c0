"""Finding legal picture clues for a total, the kindest first."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Operator
from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.pictures.clues import (
    MOST_PICTURES,
    PictureClue,
    barred_from_sums,
    signs_for,
    worked,
)
from numberplay.games.whotz.pictures.gallery import Picture, pictures_for

LARGEST_TOTAL = 1000
MOST_OF_A_LENGTH = 400
_EFFORT = {Operator.PLUS: 0, Operator.MINUS: 1, Operator.TIMES: 1, Operator.DIVIDE: 2}
_UNDOES = {
    Operator.PLUS: Operator.MINUS,
    Operator.MINUS: Operator.PLUS,
    Operator.TIMES: Operator.DIVIDE,
    Operator.DIVIDE: Operator.TIMES,
}


class Recipe(NamedTuple):
    """A clue before its pictures are chosen."""

    values: tuple[int, ...]
    signs: tuple[Operator, ...] = ()


def clue_for(
    tiles: Sequence[int], operation: Operation, age: int, random: Random
) -> PictureClue | None:
    """A clue for these tiles' total that a child of this age can work out, if there is one."""
    total, pictures = operation.total(tiles), pictures_for(age)
    recipes = recipes_for(tiles, operation, pictures, signs_for(age, total, operation), random)
    return illustrated(recipes[0], pictures, random) if recipes else None


def recipes_for(
    tiles: Sequence[int],
    operation: Operation,
    pictures: Collection[Picture],
    signs: tuple[Operator, ...],
    random: Random,
) -> list[Recipe]:
    """The total's own picture and the shortest sums. Products get clues that multiply too."""
    total, values = operation.total(tiles), {picture.value for picture in pictures}
    if total > LARGEST_TOTAL:
        return []
    usable = tuple(sorted(values - barred_from_sums(tiles) - {total}, reverse=True))
    wants_times = operation is Operation.MULTIPLY and len(tiles) > 1
    found = [Recipe((total,))] if total in values else []
    for length in range(2, MOST_PICTURES + 1):
        ways = (each for each in _ways(total, usable, signs, length) if not _doubles_back(each))
        found += islice(ways, MOST_OF_A_LENGTH)
        multiplies = any(Operator.TIMES in each.signs for each in found)
        if any(each.signs for each in found) and (multiplies or not wants_times or length > 2):
            break

    def effort(recipe: Recipe) -> float:
        off_topic = wants_times and Operator.TIMES not in recipe.signs
        # One picture is no puzzle, so it comes first only as often as a kind sum does.
        length = 2 * max(len(recipe.values), 2)
        beyond = max(0, max(recipe.values) - max(total, 10)) / 5
        signs = sum(_EFFORT[sign] for sign in recipe.signs)
        awkward = sum(value > 12 and value % 10 != 0 for value in recipe.values)
        # Whoever has learnt to multiply first would get another answer from left to right.
        misleading = any(not sign.adds for sign in recipe.signs[1:]) and recipe.signs[0].adds
        last_step = recipe.values[-1] / 5 if len(recipe.values) > 2 else 0
        unkind = beyond + awkward + 3 * misleading + last_step
        return length + signs + unkind + 6 * off_topic + 1.5 * random.random()

    return sorted(found, key=effort)


def illustrated(
    recipe: Recipe, pictures: Collection[Picture], random: Random, liked: Collection[Kind] = ()
) -> PictureClue:
    """Pictures of a liked kind come first, and so do those of a kind that the clue has already."""
    chosen: dict[int, Picture] = {}
    for value in dict.fromkeys(recipe.values):
        fitting = [each for each in pictures if each.value == value]
        kinds = {*liked, *(each.kind for each in chosen.values())}
        chosen[value] = random.choice([each for each in fitting if each.kind in kinds] or fitting)
    return PictureClue(tuple(chosen[value].name for value in recipe.values), recipe.signs)


def _ways(
    total: int, values: tuple[int, ...], signs: tuple[Operator, ...], length: int
) -> Iterator[Recipe]:
    """It works back from the total, through only what a shorter clue can reach."""
    if length == 1:
        yield Recipe((total,))
        return
    reached = _reach(values, signs, length - 1)
    for sign, value in _steps(values, signs):
        before = worked(total, _UNDOES[sign], value)
        if before is not None and before in reached:
            for start in _ways(before, values, signs, length - 1):
                yield Recipe((*start.values, value), (*start.signs, sign))


@lru_cache(maxsize=64)
def _reach(values: tuple[int, ...], signs: tuple[Operator, ...], length: int) -> frozenset[int]:
    if length == 1:
        return frozenset(values)
    steps = _steps(values, signs)
    made = (worked(left, *step) for left in _reach(values, signs, length - 1) for step in steps)
    return frozenset(each for each in made if each and each <= LARGEST_TOTAL)


def _steps(values: tuple[int, ...], signs: tuple[Operator, ...]) -> list[tuple[Operator, int]]:
    """Nobody multiplies or divides by one."""
    return [(sign, value) for sign in signs for value in values if value > 1 or sign.adds]


def _doubles_back(recipe: Recipe) -> bool:
    """Such as 5 + 2 - 2, or three added, which is the same clue in every order."""
    steps = [*zip((Operator.PLUS, *recipe.signs), recipe.values, strict=True)]
    if {*recipe.signs} == {Operator.PLUS}:
        return list(recipe.values) != sorted(recipe.values, reverse=True)
    return any((_UNDOES[sign], value) in steps for sign, value in steps)
