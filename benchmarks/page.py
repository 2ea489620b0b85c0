"""A fast game with 42 cards and six pads, in Chromium with its CPU slowed four times."""

from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from benchmarks.comparison import Comparison
from benchmarks.page_timing import (
    Watch,
    aim_at,
    answer_ms,
    counting_frames,
    cpu_percent,
    hide,
    slow_down,
    tracing_frames,
)
from tests.browser.players import a_brew, card, face_up
from tests.browser.screens import NAMES, House, Screen
from tests.support.chromium import TABLET, launch
from tests.support.server import RunningServer

SLOWDOWN = 4
TAP_BUDGET_MS = 100
MISSED_BUDGET_PERCENT = 5
TIMED_CARDS = 21, 41, 42
"""The twenty-first makes all the others shrink."""
FIRST_TWO_CARDS_S, CARD_S = 4, 4
DEAL_MS, BREW_MS, SETTLING_MS = 600, 2000, 1000
RESTED_MS = 6000
"""By then a table has shown a child who does not move what to do."""
BARE_PAGE = """<button onpointerdown="this.toggleAttribute('data-lit')">Tap</button>
<style>button { padding: 2rem } [data-lit] { background: gold }</style>"""


@dataclass
class Timings:
    """Answers to taps in milliseconds, and what the watch says of each frame."""

    watch: Watch
    taps: list[float] = field(default_factory=list)
    bare_taps: list[float] = field(default_factory=list)
    resting: list[float] = field(default_factory=list)
    dealing: list[float] = field(default_factory=list)
    brewing: list[float] = field(default_factory=list)


def _fill_the_table(house: House, tablet: Screen, timings: Timings) -> None:
    page, cards = tablet.page, tablet.page.locator(".board-card")
    house.server.advance(FIRST_TWO_CARDS_S)
    for lying, timed in pairwise((2, *TIMED_CARDS)):
        house.server.advance((timed - 1 - lying) * CARD_S)
        expect(cards).to_have_count(timed - 1)
        page.wait_for_timeout(SETTLING_MS)
        with timings.watch(page, DEAL_MS, timings.dealing):
            house.server.advance(CARD_S)
        expect(cards).to_have_count(timed)


def _brew(house: House, tablet: Screen, timings: Timings) -> None:
    page = tablet.page
    _, number, places = a_brew(tablet, face_up(tablet))
    with timings.watch(page, BREW_MS, timings.resting):
        pass
    call = aim_at(tablet.button(f"Mia calls {number}").first)
    timings.taps.append(answer_ms(page, call, "data-called"))
    tablet.sees("Who was first?")
    house.server.advance(0.25)
    tablet.sees("tap the cards")
    for place in places:
        timings.taps.append(answer_ms(page, aim_at(card(tablet, place)), "data-lifted"))
    show = aim_at(tablet.button("Brew!", exact=False))
    with timings.watch(page, BREW_MS, timings.brewing):
        timings.taps.append(answer_ms(page, show, "data-shown", since="pointerup"))
    tablet.sees("Mia brewed it!")


def _one_round(house: House, timings: Timings) -> None:
    tablet = house.host("fast", NAMES, house.device(TABLET, reduced_motion="no-preference"))
    tablet.start()
    slow_down(tablet.page, SLOWDOWN)
    _fill_the_table(house, tablet, timings)
    _brew(house, tablet, timings)
    tablet.context.close()

    bare = house.device(TABLET)
    bare.page.set_content(BARE_PAGE)
    slow_down(bare.page, SLOWDOWN)
    for _ in range(3):
        timings.bare_taps.append(answer_ms(bare.page, aim_at(bare.button("Tap")), "data-lit"))
    bare.context.close()


def _at_rest(house: House, for_ms: int) -> list[Comparison]:
    """A practice table of six that waits for a move, at the CPU's own speed."""
    tablet = house.host("practice", NAMES, house.device(TABLET, reduced_motion="no-preference"))
    tablet.start()
    tablet.page.wait_for_timeout(RESTED_MS)
    shown = cpu_percent(tablet.page, for_ms)
    hide(tablet.page)
    tablet.page.wait_for_timeout(SETTLING_MS)
    hidden = cpu_percent(tablet.page, for_ms)
    tablet.page.goto("about:blank")
    tablet.page.set_content(BARE_PAGE)
    tablet.page.wait_for_timeout(SETTLING_MS)
    bare = "a bare button", cpu_percent(tablet.page, for_ms)
    tablet.context.close()
    return [
        Comparison("A table at rest, CPU", "% of a core", shown, *bare),
        Comparison("A hidden table, CPU", "% of a core", hidden, *bare),
    ]


def _p95(gaps: list[float]) -> float:
    return quantiles(gaps, n=20)[-1]


def measure(quick: bool) -> list[Comparison]:
    # Tracing slows the page, so it has games of its own.
    timings, traced = Timings(counting_frames), Timings(tracing_frames)
    with (
        TemporaryDirectory() as scratch,
        RunningServer(Path(scratch) / "games.db") as server,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
        closing(House(browser, server)) as house,
    ):
        for _ in range(2 if quick else 12):
            _one_round(house, timings)
        for _ in range(1 if quick else 4):
            _one_round(house, traced)
        idle = _at_rest(house, 10_000 if quick else 30_000)
    at_rest = "the table at rest", _p95(timings.resting)
    bare, missed_budget = median(timings.bare_taps), ("budget", MISSED_BUDGET_PERCENT)
    figures = [
        Comparison("A tap, median", "ms", median(timings.taps), "a bare button", bare),
        Comparison("A tap, slowest", "ms", max(timings.taps), "budget", TAP_BUDGET_MS),
        Comparison(
            "Frames missed while a deal moves", "%", 100 * mean(traced.dealing), *missed_budget
        ),
        Comparison(
            "Frames missed while a brew moves", "%", 100 * mean(traced.brewing), *missed_budget
        ),
        Comparison(
            "A script's frame in a deal, 95th percentile", "ms", _p95(timings.dealing), *at_rest
        ),
        Comparison(
            "A script's frame in a brew, 95th percentile", "ms", _p95(timings.brewing), *at_rest
        ),
        Comparison("The longest of either", "ms", max(timings.dealing + timings.brewing), *at_rest),
    ]
    setting = f"on a full table, CPU slowed {SLOWDOWN} times"
    return [each._replace(what=f"{each.what}, {setting}") for each in figures] + idle
