"""The days of a record that was made from two."""

from numberplay.family.progress import progress_of
from numberplay.rooms.learner import Day, Learner, merged, reunited
from numberplay.rooms.players import Creature


def learner(*days):
    played_ms = sum(day.played_ms for day in days)
    return Learner(1, "Ines", Creature.FOX, days=days, days_played=len(days), played_ms=played_ms)


def test_a_double_who_knew_nothing_puts_no_dip_in_the_trend():
    real, double = learner(Day(1, known=30), Day(15, known=40)), learner(Day(8), Day(15, known=2))
    for both in (merged(real, double), merged(double, real)):
        assert progress_of(both, 22).trend == (30, 30, 40)


def test_a_short_go_on_one_copy_does_not_wipe_that_day_on_the_other():
    home, grans = learner(Day(3, 600_000, 40, 35, 9)), learner(Day(3, 60_000, 5, 4, 8))
    both = reunited(grans, home)
    assert (both.days, both.days_played, both.played_ms) == (home.days, 1, 600_000)
    assert reunited(both, home) == reunited(both, grans) == both
