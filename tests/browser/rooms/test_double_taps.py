"""The second half of a double tap does not act on the screen that the first half opened."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import pass_until
from tests.browser.screens import centre, hold_time
from tests.support.chromium import PHONE, TABLET

COUNT_PRESSES = """() => {
  window.pressed = [];
  for (const type of ["pointerdown", "click"])
    document.getElementById("app").addEventListener(type, () => pressed.push(type), true);
}"""


def double_tap(screen, name, opens):
    """The page's time stands still, so the next screen is there before the second tap."""
    button = screen.button(name, exact=False).first
    button.tap(trial=True)
    spot = centre(button)
    hold_time(screen)
    screen.page.touchscreen.tap(**spot)
    screen.page.clock.run_for(150)
    expect(screen.page.locator(opens)).to_be_visible()
    screen.page.evaluate(COUNT_PRESSES)
    screen.page.touchscreen.tap(spot["x"] + 9, spot["y"] - 9)
    assert screen.page.evaluate("pressed") == []
    screen.page.clock.resume()


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_a_double_tap_acts_once_from_the_home_page_to_the_menu(house, size):
    child = house.device(size)
    child.page.clock.install()
    child.page.goto(house.url)
    double_tap(child, "Numerus", opens=".lobby, .doorstep")
    double_tap(child, "Play a bot", opens=".board")
    double_tap(child, "Menu", opens=".sheet")
    expect(child.dialog).to_be_focused()
    double_tap(child, "Close", opens=".game:not(:has(.sheet))")


def test_quick_taps_on_a_key_that_stays_all_count(house):
    tablet = house.device()
    tablet.page.clock.install()
    house.host("whotz", ["Mia", "Leo", "Ava", "Sam"], tablet).start()
    tablet.tap("Show my bugs")
    pass_until(tablet, 2)
    tablet.button("1").tap(trial=True)
    spot = centre(tablet.button("1"))
    hold_time(tablet)
    for _ in range(2):
        tablet.page.touchscreen.tap(**spot)
    expect(tablet.page.locator(".number-pad output")).to_have_text("11")
