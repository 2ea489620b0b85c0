"""Thirty days of ten minutes, in real rooms. `scripts/bench --only path` prints the figures."""

from statistics import median

import pytest

from numberplay.family.path.places import STOPS
from tests.family.walking import walked


@pytest.mark.slow
@pytest.mark.parametrize("quick", [True, False], ids=["quick", "struggling"])
@pytest.mark.parametrize("age", [5, 7, 9])
def test_each_day_opens_something_and_nobody_is_stuck_or_runs_out(age, quick):
    walker = walked(age, quick)
    assert all(day.prizes and day.closed for day in walker.days)
    assert walker.record.journey.stops == STOPS
    assert 8 <= median(day.minutes for day in walker.days) <= 11
    for day in walker.days:
        assert 2 * sum(level.game != "shop" for level in day.levels) >= len(day.levels) >= 2
    assert 3 <= median(level.minutes for day in walker.days for level in day.levels) <= 5
