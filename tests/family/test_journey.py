"""A day at a time: nobody is stuck, and nobody runs out."""

import pytest

from numberplay.engine.refusals import Refused
from numberplay.family.path.journey import Journey, after_level, having_seen, merged, wearing
from numberplay.family.path.places import STOPS, Place
from numberplay.family.path.prizes import Hat, NewHat, NewPlace, NewPotion, RarePotion

MINUTE = 60_000


def played(journey, day, *minutes, won=False):
    for each in minutes:
        journey = after_level(journey, day, each * MINUTE, won=won)
    return journey


@pytest.mark.parametrize(
    ("minutes", "closed"),
    [((3, 3), False), ((2, 2, 2), True), ((4, 4), True), ((600,), False), ((-5, 4), False)],
)
def test_a_day_ends_after_three_levels_or_when_another_would_not_fit(minutes, closed):
    journey = played(Journey(), 7, *minutes)
    assert (journey.is_closed(7), journey.stops) == (closed, int(closed))


def test_playing_on_uses_up_nothing_of_tomorrow():
    closed = played(Journey(), 7, 4, 4)
    later = played(closed, 7, *[4] * 20)
    assert (later.prizes, later.levels, later.is_closed(8)) == (closed.prizes, 0, False)


def test_days_away_cost_nothing_and_neither_does_a_clock_that_was_put_back():
    half_way = played(played(Journey(), 500, 4, 4), 501, 4)
    assert played(half_way, 900, 4).stops == played(half_way, 3, 4).stops == 2


def test_thirty_days_of_losing_win_every_prize_once_and_play_goes_on():
    journey = Journey()
    for day in range(STOPS):
        before, journey = journey, played(journey, day, 3, 3, 3)
        assert journey.prizes[: len(before.prizes)] == before.prizes != journey.prizes
    everything = [*map(NewPotion, RarePotion), *map(NewHat, Hat), *map(NewPlace, [*Place][1:])]
    assert sorted(journey.prizes, key=str) == sorted(everything, key=str)
    assert journey.hat is Hat.CROWN
    after = played(journey, STOPS, 3, 3, 3)
    assert (after.prizes, after.is_closed(STOPS)) == (journey.prizes, True)


def test_a_new_hat_is_put_on_and_only_won_hats_can_be():
    journey = played(Journey(), 0, 3)
    assert journey.hat is Hat.WIZARD
    assert played(wearing(journey, None), 0, 3).hat is None
    with pytest.raises(Refused):
        wearing(journey, Hat.CROWN)


def test_a_prize_is_news_until_it_has_been_seen():
    journey = played(Journey(), 0, 4, 4)
    hat, potion = journey.news
    seen = having_seen(journey, hat)
    assert seen.news == having_seen(seen, hat).news == (potion,)
    assert having_seen(seen, NewPlace(Place.CASTLE)) == seen


def test_merging_two_records_keeps_the_further_journey():
    near, far = played(Journey(), 0, 4, 4), played(played(Journey(), 0, 4, 4), 1, 4)
    assert merged(near, far) == merged(far, near) == far
