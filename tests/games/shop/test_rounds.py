from collections import Counter

import pytest

from numberplay.engine.inputs import Away, PlayOn, WrapUp
from numberplay.games.shop.actions import KeyAnswer
from numberplay.games.shop.settings import CheckTime, ShopPlayer, ShopRound
from tests.games.shop.counters import OpenShop


@pytest.mark.parametrize("took_ms", [3000, 12_000])
def test_the_cauldron_fills_in_three_minutes_for_quick_and_slow_with_no_clock(took_ms):
    shop = OpenShop(7)
    while not shop.standings.ending:
        assert shop.left_ms is None
        shop.answer(took_ms=took_ms)
    assert (shop.now, shop.view().full) == (180_000, 100)
    assert (shop.standings.ending, shop.scores) == ("cauldron_full", [180_000 // took_ms])


def test_wandering_off_does_not_fill_it():
    shop = OpenShop(7)
    shop.answer(took_ms=3_600_000)
    assert shop.view().full < 10


def test_all_are_on_one_side_and_each_is_praised():
    shop = OpenShop(6, 9, minutes=1)
    shop.answer(1, right=False)
    while not shop.standings.ending:
        shop.answer(len(shop.events) % 2)
    assert [side.seats for side in shop.standings.sides] == [(0, 1)]
    assert [each.merit for each in shop.standings.praise] == ["first_time", "kept_going"]


def test_a_race_has_a_clock_and_does_not_count_an_answer_that_was_told():
    shop = OpenShop(7, round=ShopRound.RACE, minutes=1)
    shop.answer()
    for right in (False, False, False, True):
        shop.answer(right=right)
    shop.time_out()
    assert (shop.now, shop.standings.ending, shop.scores) == (60_000, "race_run", [1])


def test_a_time_limit_leaves_time_for_last_orders_and_more_time_opens_the_shop_again():
    shop = OpenShop(7, round=ShopRound.ALL_DAY)
    shop.apply(WrapUp())
    shop.answer()
    shop.time_out()
    assert shop.standings.ending == "time_limit"
    shop.apply(PlayOn())
    shop.answer()
    assert (shop.standings.ending, shop.scores) == (None, [2])


def sit_check(shop, seat=0, **how):
    while shop.order(seat):
        shop.answer(seat, **how)


@pytest.mark.parametrize("seed", "abcde")
def test_the_check_has_25_different_products_weighted_to_the_hard_tables(seed):
    shop = OpenShop(None, round=ShopRound.CHECK, seed=seed)
    sit_check(shop)
    assert len({frozenset(event.numbers) for event in shop.events}) == len(shop.events) == 25
    assert all(
        e.operator == "*" and 2 <= min(e.numbers) <= max(e.numbers) <= 12 for e in shop.events
    )
    tables = Counter(event.numbers[0] for event in shop.events)
    assert sum(tables[table] for table in (6, 7, 8, 9, 12)) == 15
    assert shop.standings.ending == "check_done"


def test_the_check_gives_no_second_try_and_no_word_on_a_miss_until_the_end():
    shop = OpenShop(None, round=ShopRound.CHECK)
    for _ in range(3):
        shop.answer(right=False)
    assert (shop.events, shop.seen().check.question) == ([], 1)
    missed = shop.order()
    shop.act(0, KeyAnswer(missed.number, 0, None, 6000))
    seen = shop.seen()
    assert (seen.check.question, seen.check.missed, seen.order.help, seen.last) == (
        2,
        (),
        None,
        None,
    )
    sit_check(shop)
    assert shop.seen().check.missed == (missed.sum.solved,)


@pytest.mark.parametrize(
    ("time", "limit_ms", "in_time"),
    [
        (CheckTime.USUAL, 6000, False),
        (CheckTime.DOUBLE, 12_000, True),
        (CheckTime.UNTIMED, None, True),
    ],
)
def test_a_child_may_have_longer_for_each_question_and_is_not_marked_down(time, limit_ms, in_time):
    shop = OpenShop(None, own=ShopPlayer(time=time), round=ShopRound.CHECK)
    assert shop.seen().check.limit_ms == limit_ms
    sit_check(shop, took_ms=9000)
    assert {(event.right, event.slow) for event in shop.events} == {(in_time, in_time)}


@pytest.mark.parametrize(("waits", "pause_ms"), [(False, 3000), (True, None)])
def test_a_question_follows_after_three_seconds_or_waits_for_a_tap(waits, pause_ms):
    shop = OpenShop(None, own=ShopPlayer(waits=waits), round=ShopRound.CHECK)
    assert shop.seen().check.pause_ms is None
    shop.answer()
    assert shop.seen().check.pause_ms == pause_ms


def test_a_check_ends_when_all_who_are_here_have_finished():
    shop = OpenShop(None, None, round=ShopRound.CHECK)
    sit_check(shop)
    assert shop.standings.ending is None
    shop.apply(Away(1))
    assert shop.standings.ending == "check_done"
