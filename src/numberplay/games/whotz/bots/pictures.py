"""How each level of bot thinks in pictures. They differ as children of different ages do."""

from collections.abc import Collection
from typing import NamedTuple

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Operator
from numberplay.engine.bots import Moment, Skill
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.making import Recipe, illustrated, recipes_for
from numberplay.games.whotz.pictures.tray import Tray
from numberplay.games.whotz.views import Peek


class Level(NamedTuple):
    signs: frozenset[Operator]
    """Those that it is at home with. When tiles are multiplied, so is every bot with times."""
    most_pictures: int
    sums: float
    """How often it makes a sum although the total's own picture is there."""
    slips: float
    """How often its first try at its own total is one out."""
    gives_up: float
    """How often it passes, among bots with no clock. Such a team would otherwise never lose."""
    count_s: float
    """For each part of a picture that it counts."""
    counts_all: bool = False
    """Otherwise it knows the first picture, and counts on from there."""


_PLUS, _MINUS, _TIMES, _ = Operator
LEVELS = {
    Skill.EASY: Level(
        frozenset({_PLUS}), 3, sums=0.4, slips=0.2, gives_up=1 / 3, count_s=0.2, counts_all=True
    ),
    Skill.MEDIUM: Level(
        frozenset({_PLUS, _MINUS, _TIMES}), 3, sums=0.8, slips=0.07, gives_up=1 / 6, count_s=0.15
    ),
    Skill.HARD: Level(frozenset(Operator), 4, sums=1, slips=0, gives_up=1 / 15, count_s=0),
}
MOST_COUNTED = 15


def is_beyond(level: Level, clue: PictureClue | Recipe, operation: Operation) -> bool:
    known = level.signs | {_MINUS, _TIMES} if operation is Operation.MULTIPLY else level.signs
    return len(clue.signs) >= level.most_pictures or not known.issuperset(clue.signs)


def counting_s(level: Level, clue: PictureClue) -> float:
    counted = clue.shown if level.counts_all else clue.shown[1:]
    return level.count_s * min(sum(each.value for each in counted), MOST_COUNTED)


def next_clue(
    peek: Peek, tray: Tray, given: Collection[PictureClue], operation: Operation, moment: Moment
) -> PictureClue | None:
    """From the same tray as a child's, and a new sum each time."""
    level = LEVELS[moment.skill]
    fresh = [each for each in tray.shown if each.kind not in peek.spent]
    said = {(*sorted(each.value for each in clue.shown), *clue.signs) for clue in given}
    recipes = [
        each
        for each in recipes_for(peek.tiles, operation, fresh, tray.signs, moment.random)
        if (*sorted(each.values), *each.signs) not in said
    ]

    wants_a_sum = moment.happens(level.sums)

    def liking(recipe: Recipe) -> tuple[bool, bool, bool]:
        on_topic = operation is Operation.ADD or _TIMES in recipe.signs
        suits = bool(recipe.signs) == wants_a_sum
        return on_topic, not is_beyond(level, recipe, operation), suits

    recipe = max(recipes, key=liking, default=None)
    kinds = {kind for clue in given for kind in clue.kinds}
    return recipe and illustrated(recipe, fresh, moment.random, kinds)
