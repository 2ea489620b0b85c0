import pytest

from numberplay.games.numerus.fast.state import Pick
from numberplay.records.outcomes import is_unfinished
from tests.games.numerus.tables import FastGame, potion


@pytest.mark.parametrize(
    ("last_card", "picked", "unfinished"),
    [(-4, (0, 1), True), (-4, (0, 1, 2), False), (4, (0, 1), False)],
)
def test_running_out_of_time_before_the_frost_is_no_wrong_sum(last_card, picked, unfinished):
    game = FastGame([9, 3, 2, last_card], [potion(8, takes=3)], [3, 3])
    game.take_floor(0, 8)
    game.act(0, Pick(1, picked))
    game.time_out()
    assert is_unfinished(game.events[-1], "numerus-fast") == unfinished
    assert game.state.silent == {0}
