"""Setting the computer's clock in a lesson stretches nothing and ends nothing."""

import pytest

HOUR_MS = 3_600_000
JUMPS = [-HOUR_MS, -10_000, 10_000, HOUR_MS, 40 * 24 * HOUR_MS]


def set_clock(server, by_ms):
    async def on_the_loop():
        server.clock.set(by_ms)

    server.run(on_the_loop())


@pytest.mark.parametrize("by_ms", JUMPS)
def test_a_time_limit_is_as_long_as_the_teacher_said(school, server, by_ms):
    [tablet] = school.lesson(3)
    school.teacher.do("LimitTime", minutes=1)
    server.advance(21)
    set_clock(server, by_ms)
    server.advance(38)
    assert not tablet.match["last_round"]
    server.advance(1)
    assert tablet.match["last_round"]


def test_a_clock_put_back_between_runs_does_not_hold_up_the_limit(school, server):
    [tablet] = school.lesson(3)
    school.teacher.do("LimitTime", minutes=1)
    server.advance(30)
    school.restart(after_ms=-HOUR_MS)
    server.advance(30)
    assert tablet.match["last_round"]


def test_a_closed_lid_is_still_a_pause(school, server):
    school.lesson(3)
    school.teacher.do("LimitTime", minutes=5)
    server.advance(60)
    server.close_lid(1800)
    assert school.teacher.view["lesson"]["left_ms"] == 240_000


@pytest.mark.parametrize("by_ms", [-24 * HOUR_MS, 24 * HOUR_MS])
def test_a_forgotten_lesson_ends_after_six_real_hours(school, server, by_ms):
    [tablet] = school.lesson(3, start=False)
    set_clock(server, by_ms)
    server.advance(2)
    server.close_lid(6 * 3600 - 10)
    assert tablet.table is not None
    server.advance(10)
    assert tablet.table is None
