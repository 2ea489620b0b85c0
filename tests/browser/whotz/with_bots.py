"""Whotz against bots, whose moves need the clock turned."""

import re
from random import Random

from playwright.sync_api import expect

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.referee.guessing import guess
from numberplay.games.whotz.referee.making.describing import describe
from tests.support.chromium import PHONE


def whotz_lobby(house, screen=None):
    screen = screen or house.device(PHONE)
    screen.page.goto(house.url)
    screen.tap("Whotz", exact=False)
    house.code = screen.room_code
    return screen


def run_until(house, holds):
    for _ in range(300):
        if holds(house.state):
            return
        house.server.advance(0.5)
    raise AssertionError("It never happened")


def next_clue(house, screen, count=1):
    expect(screen.page.locator(".turn")).to_be_visible()
    run_until(house, lambda state: len(state.phase.hand.clues) == count)
    clues = screen.page.get_by_role("list", name="Clues").get_by_role("listitem")
    expect(clues).to_have_count(count)
    return clues.first.inner_text()


def left_to_find(idea, total):
    start, sign = re.fullmatch("(.+) (plus|take away|times) …?", idea).groups()
    first = guess(start).answer
    return {"plus": total - first, "take away": first - total, "times": total // first}[sign]


def finished(idea, total):
    """The clue that an idea starts, which is not one yet."""
    rest = left_to_find(idea, total)
    return idea + describe((rest,), Operation.ADD, (), (), Random(0))
