"""The few pictures that a describer is offered for one total, and ideas for using them."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Operator
from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.pictures.clues import (
    PictureClue,
    PictureName,
    barred_from_sums,
    signs_for,
)
from numberplay.games.whotz.pictures.gallery import BY_NAME, Picture, pictures_for
from numberplay.games.whotz.pictures.making import illustrated, recipes_for

SMALL_TRAY, LARGE_TRAY = 6, 8
LARGE_TRAY_FROM_AGE = 7
CLUES_IN_A_TRAY = 3
CHOICES_IN_AN_IDEA = 3


class Tray(Struct, frozen=True):
    pictures: tuple[PictureName, ...]
    signs: tuple[Operator, ...]

    @property
    def shown(self) -> list[Picture]:
        return [BY_NAME[name] for name in self.pictures]


class PictureIdea(Struct, frozen=True):
    """A clue up to one of its signs. The last picture is always the describer's to find."""

    start: PictureClue
    among: tuple[PictureName, ...] = ()
    """One of these would finish it."""


def tray_for(
    tiles: Sequence[int],
    operation: Operation,
    age: int,
    spent: Collection[Kind],
    random: Random,
    *,
    with_spent: bool = False,
) -> Tray | None:
    """The pictures of a few legal clues, mixed with others. None if no legal clue is left."""
    known, signs = pictures_for(age), signs_for(age, operation.total(tiles), operation)
    fresh = [each for each in known if each.kind not in spent]
    recipes = recipes_for(tiles, operation, fresh, signs, random)
    if not recipes:
        return None
    size = LARGE_TRAY if age >= LARGE_TRAY_FROM_AGE else SMALL_TRAY
    by_value: dict[int, Picture] = {}
    for recipe in recipes[:CLUES_IN_A_TRAY]:
        if len({*by_value, *recipe.values}) < size:
            # Few kinds in a tray leave more for the rest of the turn.
            kinds = {each.kind for each in by_value.values()}
            clue = illustrated(recipe, fresh, random, kinds)
            by_value = {**{each.value: each for each in clue.shown}, **by_value}
    chosen, barred = list(by_value.values()), barred_from_sums(tiles)
    others = [each for each in (known if with_spent else fresh) if each not in chosen]
    random.shuffle(others)
    while others and len(chosen) < size:
        values = {each.value for each in chosen}
        dull = values | barred if values & barred else values
        chosen.append(min(others, key=lambda each: each.value in dull))
        others.remove(chosen[-1])
    return Tray(tuple(each.name for each in random.sample(chosen, len(chosen))), signs)


def ideas_for(
    tray: Tray, tiles: Sequence[int], operation: Operation, spent: Collection[Kind]
) -> list[PictureIdea]:
    """Each shows a little more of the same clue than the one before."""
    random = Random(str(tray.pictures))
    fresh = [each for each in tray.shown if each.kind not in spent]
    recipes = recipes_for(tiles, operation, fresh, tray.signs, random)
    clue = illustrated(next((each for each in recipes if each.signs), recipes[0]), fresh, random)
    starts = [PictureClue(clue.pictures[:n], clue.signs[:n]) for n in range(len(clue.pictures))]
    last = clue.shown[-1]
    others = [each.name for each in tray.shown if each.value != last.value]
    among = {last.name, *others[: CHOICES_IN_AN_IDEA - 1]}
    choices = PictureIdea(starts[-1], tuple(name for name in tray.pictures if name in among))
    return [*map(PictureIdea, starts[1:]), choices]
