"""Whotz for a whole class: it guesses a picture clue, or describes to a child who looks away."""

from random import Random

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import Operator, Sum, divide, minus
from numberplay.engine.board import Audience, BoardGame, Scene, Staged
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.gallery import pictures_for
from numberplay.games.whotz.pictures.making import Recipe, clue_for, illustrated
from numberplay.games.whotz.turn.calls import Working

_OPERATIONS = {Operator.PLUS: Operation.ADD, Operator.TIMES: Operation.MULTIPLY}


class ClassGuesses(Scene, frozen=True):
    clue: PictureClue
    working: Working


class ClassDescribes(Scene, frozen=True):
    tiles: tuple[int, ...]
    operation: Operation
    example: Working
    """A legal clue, to show once the child has guessed."""


def _guessing(sum_: Sum, audience: Audience, random: Random) -> Staged | None:
    """The pictures are the sum's own numbers, so the class practises just that fact."""
    asked, pictures = _unhidden(sum_), pictures_for(audience.age)
    if not {*asked.numbers} <= {picture.value for picture in pictures}:
        return None
    signs = (asked.operator,) * (len(asked.numbers) - 1)
    clue = illustrated(Recipe(asked.numbers, signs), pictures, random)
    return Staged(ClassGuesses(clue, clue.working), asked)


def _unhidden(sum_: Sum) -> Sum:
    """A clue has no gap, so 7 + ? = 10 becomes 10 - 7."""
    if sum_.missing is None or sum_.operator not in _OPERATIONS:
        return sum_.hiding(None)
    undo = minus if sum_.operator is Operator.PLUS else divide
    return undo(sum_.total, sum_.numbers[1 - sum_.missing])


def _describing(sum_: Sum, audience: Audience, random: Random) -> Staged | None:
    # In a week of bonds the child who looks away would know the total already.
    if sum_.operator not in _OPERATIONS or sum_.missing is not None:
        return None
    operation = _OPERATIONS[sum_.operator]
    if not (clue := clue_for(sum_.numbers, operation, audience.age, random)):
        return None
    return Staged(ClassDescribes(sum_.numbers, operation, clue.working), sum_)


BOARD_GAMES = (
    BoardGame("picture-clue", ClassGuesses, _guessing, rounds=2),
    BoardGame("back-turned", ClassDescribes, _describing, rounds=1, covered=True),
)
