"""The number pad, which listens to the whole keyboard."""

from playwright.sync_api import expect

from tests.browser.whotz.keyboard import press


def test_the_browsers_shortcuts_are_not_typed_into_the_answer(house):
    screen = house.device(has_touch=False)
    screen.page.goto(house.url)
    press(screen, "Whotz")
    house.code = screen.room_code
    press(screen, "Play with a bot")
    press(screen, "9 years")
    press(screen, "I’m ready!")
    expect(screen.page.locator(".number-pad")).to_be_focused()
    for key in ("7", "Control+0", "Meta+1", "Alt+2", "5"):
        screen.page.keyboard.press(key)
    expect(screen.page.locator(".number-pad output")).to_have_text("75")
