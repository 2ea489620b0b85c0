"""A tutorial on a clock that tests turn by hand."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE


def with_held_clock(house, size=PHONE):
    screen = house.device(size)
    screen.page.clock.install()
    return screen


def await_the_hand(screen):
    """Lets the time for thinking pass."""
    hand = screen.page.locator(".tutorial-pointer")
    expect(screen.page.locator(".tutorial-stage :focus")).to_be_visible()
    screen.page.clock.fast_forward(5000)
    expect(hand).to_be_attached()
    return hand.bounding_box()
