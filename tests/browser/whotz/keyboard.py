"""Whotz with only a keyboard and a screen reader."""

from playwright.sync_api import expect

from tests.browser.players import tiles

LIVE = "[aria-live], [role=status]"


def announces(screen, text):
    expect(screen.page.locator(LIVE).filter(has_text=text).first).to_be_attached()
    assert screen.page.evaluate("document.activeElement !== document.body")


def press(screen, name):
    button = screen.button(name, exact=False).first
    expect(button).to_be_enabled()
    for _ in range(60):
        if button.evaluate("(each) => each === document.activeElement"):
            return screen.page.keyboard.press("Enter")
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def enter(screen, text):
    screen.page.keyboard.type(str(text))
    screen.page.keyboard.press("Enter")


def work_out(screen):
    held = tiles(screen)
    if len(held) > 1:
        announces(screen, f"Your bugs: {' + '.join(map(str, held))}")
        expect(screen.page.get_by_role("group", name="Number pad")).to_be_focused()
        enter(screen, sum(held))
    announces(screen, f"Your total is {sum(held)}")
    return held
