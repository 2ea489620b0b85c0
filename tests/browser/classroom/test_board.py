"""The projector alone, with no class list and no devices."""

import pytest
from playwright.sync_api import expect

from numberplay.board.play import GAMES, ROUNDS
from tests.browser.axe import violations
from tests.browser.classroom.board import at, board, press
from tests.browser.classroom.lessons import teacher_of
from tests.classroom.school import NAMES
from tests.support.chromium import PROJECTOR, TABLET

# Whatever sticks out of the stage or the screen, and the question's height against the screen's.
MEASURE = """() => {
  for (const motion of document.getAnimations()) motion.finish();
  const stage = document.querySelector(".board-stage").getBoundingClientRect();
  const parts = document.querySelectorAll(".board-stage :is(h1, p, b, button, .art)");
  const out = [...parts].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const across = left < stage.left || right > stage.right;
    return right > left && (across || top < stage.top || bottom > stage.bottom);
  });
  const main = document.querySelector("main");
  const scrolls = main.scrollHeight > innerHeight || main.scrollWidth > innerWidth;
  const letters = parseFloat(getComputedStyle(document.querySelector("h1")).fontSize);
  return [out.length, scrolls, letters / innerHeight > 0.06];
}"""
COUNTS = "(parts) => parts.map((part) => part.dataset.count)"


@pytest.mark.parametrize(("size", "locale"), [(TABLET, "ru"), (PROJECTOR, "en")])
def test_page_down_alone_runs_a_whole_starter_that_fits_the_board(house, size, locale):
    page, scenes = board(house, size=size, locale=locale).page, set()
    for done in range(ROUNDS):
        page.keyboard.press("PageDown")
        expect(page.locator('.rounds-done [data-state="done"]')).to_have_count(done)
        page.locator(".board-scene > *").wait_for()
        if page.locator('[data-step="covered"]').count():
            expect(page.locator(".bug")).to_have_count(0)
            assert violations(page) == []
            press(page, "PageDown", done, "asked")
        scene = page.locator(".board-scene > *").get_attribute("class")
        assert scene in scenes or violations(page) == []
        scenes.add(scene)
        expect(page.locator(".help-card")).to_have_count(0)
        assert page.evaluate(MEASURE) == [0, False, True]
        press(page, "PageDown", done, "revealed")
        expect(page.locator(".help-answer")).to_have_text(page.locator("h1 .blank").inner_text())
        assert page.evaluate(MEASURE) == [0, False, True]
    press(page, "PageDown", ROUNDS, "over")
    assert len(scenes) == len(GAMES)
    assert violations(page) == []
    page.keyboard.press("PageDown")
    expect(page.locator(".year-groups [aria-current] b")).to_contain_text("2")


def test_a_teacher_is_playing_two_taps_from_home_and_loses_nothing_by_going_back_or_reloading(
    house,
):
    screen = house.device(TABLET)
    page = screen.page
    page.goto(house.url)
    screen.tap("Projector only")
    expect(screen.prompt).to_have_text("Which year group?")
    assert violations(page) == []
    screen.tap("Year 3", exact=False)
    at(page, 0, "asked")
    first = page.locator(".board-stage").inner_text()
    assert violations(page) == []
    screen.tap("Reveal")
    at(page, 0, "revealed")
    assert violations(page) == []
    screen.tap("Most")
    at(page, 1, "asked")
    press(page, "ArrowRight", 1, "revealed")
    before = page.locator("h1").inner_text(), page.locator(".board-score").all_inner_texts()
    page.reload()
    at(page, 1, "revealed")
    assert (
        page.locator("h1").inner_text(),
        page.locator(".board-score").all_inner_texts(),
    ) == before
    for done, step in (1, "asked"), (0, "revealed"), (0, "asked"):
        press(page, "PageUp", done, step)
    assert page.locator(".board-stage").inner_text() == first
    press(page, " ", 0, "revealed")
    press(page, "3", 1, "asked")
    page.goto(f"{house.url}?board")
    expect(page.locator("[aria-current]")).to_contain_text("Year 3")
    screen.sees("Go on from sum 2")


def test_any_starter_and_one_game_can_be_chosen_and_a_tap_counts_a_picture(house):
    screen = board(house)
    page = screen.page
    page.keyboard.press("PageUp")
    expect(page.locator("[aria-current]")).to_contain_text("Year 2")
    page.get_by_role("radio", name="Two halves").check()
    page.get_by_role("button", name="Games").tap()
    page.get_by_role("radio", name="Whotz: the class guesses").check()
    page.get_by_role("button", name="Close").tap()
    screen.tap("Six weeks")
    assert violations(page) == []
    page.clock.install()
    screen.tap("Week 6, day 1 The 5 times table")
    at(page, 0, "asked")
    expect(page.locator(".board-side", has_text="Foxes")).to_contain_text("Your turn!")
    picture = page.locator(".counting-picture").first
    parts = picture.locator(".picture-part").count()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    picture.tap()
    seen = []
    while states := picture.locator("[data-count]").evaluate_all(COUNTS):
        seen += [states] * (states not in seen)
        page.clock.run_for(400)
    assert seen == [
        ["done"] * done + ["now"] + ["waiting"] * (parts - done - 1) for done in range(parts)
    ]
    assert picture.get_attribute("aria-label").endswith(f": {parts}"), "It can be read again"


def test_the_class_page_offers_the_next_starter_on_the_projector_and_on_tablets(house, school):
    school.enrol(NAMES[:4])
    teacher = teacher_of(house, school)
    page, offer = teacher.page, teacher.page.get_by_role("region", name="Six weeks")
    teacher.tap("Year 1")
    expect(offer).to_contain_text("Week 1, day 1: Adding to 10")
    assert violations(page) == []
    teacher.tap("On the projector")
    at(page, 0, "asked")
    while not page.locator('[data-step="over"]').count():
        before = page.locator("main").inner_text()
        page.keyboard.press("PageDown")
        expect(page.locator("main")).not_to_have_text(before, use_inner_text=True)
    page.go_back()
    expect(offer).to_contain_text("Year 1 · Week 1, day 2")
    teacher.tap("On the tablets")
    school.teacher.until(lambda view: view["lesson"])
    assert school.teacher.view["course"] == {"year": 1, "starter": 2}


def test_the_board_needs_no_server(site):
    page = site.visit("?board").page
    expect(page.locator(".year-groups")).to_be_visible()
    for done, step in (0, "asked"), (0, "revealed"), (1, "asked"):
        press(page, "PageDown", done, step)
