"""The world stirs, answers a touch and makes music, and holds still when it should."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import NAMES

SPIES = """
window.stirs = 0; window.notes = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) { stirs++; return animate.apply(this, how); };
OscillatorNode.prototype.stop = () => notes++;
"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"))"""


def in_a_lobby(house, motion):
    tablet = house.device(reduced_motion=motion)
    tablet.page.add_init_script(SPIES)
    tablet.page.clock.install()
    return house.host("practice", NAMES[:2], tablet)


def during_ten_seconds(screen, counted):
    screen.page.evaluate(f"{counted} = 0")
    screen.page.clock.run_for(10_000)
    return screen.page.evaluate(counted)


def test_a_page_at_rest_stirs_now_and_then_and_not_once_it_is_hidden(house):
    tablet = in_a_lobby(house, "no-preference")
    tablet.page.evaluate("Element.prototype.getAnimations = () => []; 0")
    assert 4 <= during_ten_seconds(tablet, "stirs") <= 7
    endless = "document.getAnimations().filter((each) => each.effect.getTiming().iterations > 9)"
    assert tablet.page.evaluate(endless) == []
    tablet.page.evaluate(HIDE)
    assert during_ten_seconds(tablet, "stirs") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_figure_answers_a_touch_and_holds_still_with_reduced_motion(house, motion, moves):
    tablet = in_a_lobby(house, motion)
    tablet.start()
    tablet.end_game()
    assert bool(during_ten_seconds(tablet, "stirs")) == moves
    touch = """(figure) => {
      stirs = notes = 0;
      figure.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      return [stirs > 0, notes > 0];
    }"""
    assert tablet.page.locator(".results .figure").first.evaluate(touch) == [moves, True]


def test_music_has_a_switch_of_its_own(house):
    tablet = in_a_lobby(house, "reduce")
    tablet.start()
    tablet.tap("Menu")
    assert during_ten_seconds(tablet, "notes") > 0
    tablet.tap("Sound")
    expect(tablet.button("Music")).to_have_attribute("aria-pressed", "false")
    assert during_ten_seconds(tablet, "notes") == 0
    tablet.tap("Music")
    assert during_ten_seconds(tablet, "notes") > 0
    tablet.tap("Music")
    tablet.tap("Sound")
    assert during_ten_seconds(tablet, "notes") == 0


def test_a_filling_bottle_does_not_cover_the_button_under_it(house):
    tablet = house.host("practice")
    tablet.tap("Show me how")
    for step in range(1, 4):
        tablet.page.locator(".tutorial-pointer").wait_for()
        tablet.page.keyboard.press("Enter")
        expect(tablet.page.get_by_role("progressbar")).to_have_js_property("value", step)
    expect(tablet.page.locator(".filling")).to_be_attached()
    assert tablet.button("Next").evaluate("""(button) => {
      const { x, y, width } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width * 0.8, y + 10));
    }""")
