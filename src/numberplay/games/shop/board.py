"""One customer's order, for a whole class."""

from random import Random

from numberplay.arithmetic.sums import Equation, Sum
from numberplay.engine.board import Audience, BoardGame, Scene, Staged
from numberplay.games.shop.orders import LOOKS


class GiantOrder(Scene, frozen=True):
    question: Equation
    answer: int
    look: int


def _stage(asked: Sum, _: Audience, random: Random) -> Staged:
    return Staged(GiantOrder(asked.question, asked.answer, random.randrange(LOOKS)), asked)


BOARD_GAMES = (BoardGame("shop-order", GiantOrder, _stage, rounds=4),)
