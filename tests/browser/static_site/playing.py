"""Games in progress on the static site."""

import re

from playwright.sync_api import expect

from tests.browser.grown_ups import grown_ups
from tests.browser.players import OVER, card, is_over, practice_turn
from tests.browser.screens import NAMES


def at_a_table(site):
    screen = site.host("practice", NAMES[:2])
    screen.start()
    return screen


def turn(screen, place):
    card(screen, place).tap()
    await_face_up(screen, place)


def await_face_up(screen, place):
    expect(card(screen, place)).to_have_accessible_name(re.compile(r"^\d"))


def go_on(site, screen):
    """A game counts its players back in."""
    screen.sees("Get ready!")
    site.advance(3)
    screen.page.locator(".board").wait_for()


def a_level_of_the_path(site):
    screen = site.visit()
    for name in ("Play now", "5 years old"):
        screen.tap(name)
    for place in (0, 1):
        card(screen, place).tap()
    screen.tap("End turn")
    screen.sees("Remember")
    site.advance(30)
    screen.page.locator(".tutorial").get_by_role("button", name="Close").tap()
    memory, onward = {}, screen.page.locator(".onward")
    while True:
        expect(screen.prompt).to_contain_text(re.compile(f"Fox, turn over a card|{OVER}"))
        if is_over(screen):
            break
        practice_turn(screen, "Fox", memory)
        site.advance(30)
        memory.clear()
    expect(onward).to_be_visible()
    grown_ups(screen)
    screen.sees(re.compile("1 Days? played"))
