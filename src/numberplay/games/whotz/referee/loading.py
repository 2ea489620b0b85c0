"""Loading the facts ahead of the first clue."""

from functools import cache
from random import Random

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.making.describing import describe


@cache
def warm_up() -> None:
    """Safe on any thread: whatever it loads is shared only once it is complete."""
    # Misspelt and not understood, so that every list and pattern is needed.
    judge("leggs on a spidr, twins, my uncle's shed", [1], Operation.ADD)
    describe([1], Operation.ADD, [], [], Random(0))
