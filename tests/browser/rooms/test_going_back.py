"""Back goes back one screen, and one tap returns to a game that was left."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.by_hand


def back(screen):
    screen.page.evaluate("history.back()")


def test_back_closes_the_tutorial_then_the_rules_then_the_menu_and_then_leaves(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    for name in ("Menu", "How to play", "Show me how"):
        tablet.tap(name)
    for still_open in (3, 2, 1):
        expect(tablet.dialog).to_have_count(still_open)
        back(tablet)
    expect(tablet.dialog).to_have_count(0)
    expect(tablet.prompt).to_contain_text("turn over a card")
    back(tablet)
    tablet.tap("Go on with your game")
    expect(tablet.prompt).to_contain_text("turn over a card")


def test_what_was_closed_by_its_button_or_by_a_reload_takes_no_press_of_back(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    for name in ("Menu", "How to play"):
        tablet.tap(name)
    expect(tablet.dialog).to_have_count(2)
    tablet.page.keyboard.press("Escape")
    expect(tablet.dialog).to_have_count(1)
    back(tablet)
    expect(tablet.dialog).to_have_count(0)
    tablet.tap("Menu")
    tablet.page.reload()
    expect(tablet.prompt).to_contain_text("turn over a card")
    back(tablet)
    tablet.sees("Go on with your game")


def test_opening_other_rooms_leaves_one_tap_back_to_an_unfinished_game(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    for name in ("Menu", "Home"):
        tablet.tap(name)
    for door in ("Numerus", "Whotz"):
        tablet.tap(door, exact=False)
        expect(tablet.page.locator(".lobby")).to_contain_text("Go on with your game")
        tablet.tap("Home")
    tablet.tap("Go on with your game")
    expect(tablet.prompt).to_have_text("Mia, turn over a card")


def test_a_second_unfinished_game_does_not_hide_the_first(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    first = house.code
    house.host("fast", ["Ava", "Sam"], tablet).start()
    back(tablet)
    tablet.tap(f"Back to room {first}")
    expect(tablet.prompt).to_have_text("Mia, turn over a card")


def test_a_room_that_is_gone_is_asked_for_once(house):
    tablet = house.device()
    tablet.page.goto(house.url)
    tablet.page.evaluate("localStorage['numberplay.lastRoom'] = JSON.stringify('BCDG')")
    for _ in range(2):
        tablet.page.reload(wait_until="networkidle")
    assert sum("api/last-room" in url for url in house.requested) == 1
    assert not any("api/rooms/" in url for url in house.requested)  # That would be a wrong code.
