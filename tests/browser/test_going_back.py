"""The browser's Back goes back one screen."""

from playwright.sync_api import expect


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
