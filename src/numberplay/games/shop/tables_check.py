"""The questions and times of a rehearsal of the multiplication tables check."""

from random import Random

from numberplay.arithmetic.fact_sets import TABLES
from numberplay.arithmetic.sums import Sum, times
from numberplay.games.shop.settings import CheckTime

FROM_EACH_TABLE = {12: 3, 9: 3, 8: 3, 7: 3, 6: 3, 11: 2, 5: 2, 4: 2, 3: 2, 10: 1, 2: 1}
QUESTIONS = sum(FROM_EACH_TABLE.values())
WARM_UPS = 3
"""They come first, and are neither marked nor recorded."""
PAUSE_MS = 3000
LIMITS_MS = {CheckTime.USUAL: 6000, CheckTime.DOUBLE: 12_000, CheckTime.UNTIMED: None}


def questions(random: Random) -> tuple[Sum, ...]:
    """No fact comes twice, in either order."""
    asked: dict[Sum, Sum] = {}
    for table, count in FROM_EACH_TABLE.items():
        fresh = [each for other in TABLES if (each := times(table, other)).fact not in asked]
        asked |= {each.fact: each for each in random.sample(fresh, count)}
    warm_ups = (times(1, other) for other in random.sample(TABLES, WARM_UPS))
    return (*warm_ups, *random.sample([*asked.values()], QUESTIONS))
