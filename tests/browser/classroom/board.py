"""The projector-only game, driven by the teacher's keys."""

from playwright.sync_api import expect

from tests.support.chromium import TABLET


def board(house, size=TABLET, **device):
    screen = house.device(size, **device)
    screen.page.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(7)")
    screen.page.goto(f"{house.url}?board")
    expect(screen.page.locator("main.projected")).to_be_visible()
    return screen


def at(page, done, step):
    expect(page.locator('.rounds-done [data-state="done"]')).to_have_count(done)
    expect(page.locator(f'[data-playing][data-step="{step}"]')).to_be_visible()


def press(page, key, done, step):
    page.keyboard.press(key)
    at(page, done, step)
