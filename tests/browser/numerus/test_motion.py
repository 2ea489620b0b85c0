import pytest
from playwright.sync_api import expect

from tests.browser.players import a_brew, call, face_up, open_potions, practice_turn, show
from tests.browser.screens import NAMES

# Each motion is held at its start, so that none is over before a test has looked at it.
HOLD_MOTIONS = """{
  const hold = () => document.getAnimations()
    .filter((each) => each.effect.target.closest(".flights, .reveal, .stage"))
    .forEach((each) => each.pause());
  new MutationObserver(hold).observe(document, { childList: true, subtree: true });
}"""
MOTIONS = """document.getAnimations().map(({ effect }) => ({
  ms: effect.getComputedTiming().activeDuration,
  inside_a_picture: Boolean(effect.target.ownerSVGElement),
  changes: Object.keys(effect.getKeyframes()[0]),
}))"""
HOLD_THE_DRINK = """() => {
  const later = setTimeout;
  window.setTimeout = (act, ms) => later(() => document.querySelector(".new-bottle") || act(), ms);
}"""
KEYFRAME_FIELDS = {"offset", "computedOffset", "easing", "composite"}


def started(house, game, motion="no-preference"):
    tablet = house.device(reduced_motion=motion)
    tablet.page.add_init_script(HOLD_MOTIONS)
    house.host(game, NAMES[:2], tablet).start()
    if game == "fast":
        house.server.advance(60)
    expect(tablet.page.locator(".board-card")).to_have_count(16)
    return tablet


def brew(house, tablet, game):
    if game == "practice":
        memory = {place: each.value for place, each in house.state.table.cards.items()}
        practice_turn(tablet, "Mia", memory)
    else:
        _, number, places = a_brew(tablet, face_up(tablet))
        call(house, tablet, "Mia", number)
        show(tablet, places)
    tablet.sees("Mia brewed it!")


@pytest.mark.parametrize("game", ["practice", "fast"])
def test_a_brew_moves_briefly_and_needs_nothing_drawn_again(house, game):
    tablet = started(house, game)
    # The page's clock stops once the bottle is up. What each potion does is tested by itself.
    tablet.page.evaluate(HOLD_THE_DRINK)
    brew(house, tablet, game)
    expect(tablet.page.locator(".new-bottle")).to_be_attached()
    motions = tablet.page.evaluate(MOTIONS)
    assert 0 < max(each["ms"] for each in motions) < 600
    assert not any(each["inside_a_picture"] for each in motions)
    changes = {change for each in motions for change in each["changes"]} - KEYFRAME_FIELDS
    assert changes == {"transform", "opacity"}


@pytest.mark.parametrize("game", ["practice", "fast"])
def test_a_brew_is_still_with_reduced_motion(house, game):
    tablet = started(house, game, "reduce")
    brew(house, tablet, game)
    assert tablet.page.evaluate(MOTIONS) == []


@pytest.mark.parametrize("game", ["practice", "fast"])
def test_a_brew_does_not_shift_the_table(house, game):
    tablet = started(house, game)
    board = tablet.page.locator(".board")
    before = board.bounding_box()
    brew(house, tablet, game)
    expect(tablet.page.locator(".new-bottle")).to_be_attached()
    assert board.bounding_box() == before


def time_bar_after(house, motion, for_ms):
    tablet = house.device(reduced_motion=motion)
    tablet.page.clock.install()
    house.host("fast", NAMES[:2], tablet).start()
    house.server.advance(60)
    expect(tablet.page.locator(".board-card")).to_have_count(16)
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 1)
    call(house, tablet, "Mia", open_potions(tablet)[0][1])
    tablet.page.clock.run_for(for_ms)
    expect(tablet.page.get_by_role("timer")).to_have_accessible_name("6 seconds left")
    return tablet.page.locator(".time-bar div")


def test_the_time_bar_drains_in_one_smooth_motion(house):
    [draining] = time_bar_after(house, "no-preference", 2500).evaluate(
        """(bar) => bar.getAnimations().map(({ effect }) => [
          effect.getTiming().duration, ...effect.getKeyframes().map((each) => each.transform)])"""
    )
    assert draining == [8000, "scaleX(1)", "scaleX(0)"]


def test_with_reduced_motion_the_time_bar_drains_a_second_at_a_time_and_rests_between(house):
    bar = time_bar_after(house, "reduce", 2500)
    expect(bar).to_have_css("transform", "matrix(0.75, 0, 0, 1, 0, 0)")
    assert bar.evaluate("(bar) => bar.getAnimations().length") == 0


def test_the_time_bar_stands_in_a_pause(house):
    tablet = house.device()
    tablet.page.clock.install()
    house.host("fast", NAMES[:2], tablet).start()
    house.server.advance(60)
    call(house, tablet, "Mia", open_potions(tablet)[0][1])
    house.server.advance(2)
    tablet.tap("Menu")
    tablet.tap("Pause")
    tablet.sees("Paused")
    tablet.page.clock.run_for(2500)
    expect(tablet.page.locator(".time-bar")).to_have_attribute("aria-label", "6 seconds left")
