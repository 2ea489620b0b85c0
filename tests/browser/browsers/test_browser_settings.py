"""Browsers that are set to darken pages, to block storage, or to compose words."""

import base64
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.players import card
from tests.browser.screens import NAMES
from tests.support.chromium import launch

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""

CONTRAST = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const linear = (v) => (v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4);
  const lights = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = Array.from(data.slice(at, at + 3), linear);
    lights.push(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  }
  lights.sort((one, other) => one - other);
  return lights[Math.floor(lights.length * 0.9)] / lights[Math.floor(lights.length * 0.1)];
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """One that always draws its pixels."""
    with closing(launch(playwright)) as chromium:
        yield chromium


def contrast(screen, numeral):
    """Between the darkest and the lightest tenth of the pixels in the middle of a numeral."""
    box = numeral.bounding_box()
    middle = {**box, "y": box["y"] + box["height"] * 0.35, "height": box["height"] * 0.35}
    png = screen.page.screenshot(clip=middle)
    return screen.page.evaluate(CONTRAST, base64.b64encode(png).decode())


@pytest.mark.parametrize("scheme", ["dark", "light"])
@pytest.mark.by_hand
def test_numbers_can_be_read_when_the_browser_forces_its_dark_mode(house, scheme):
    tablet = house.device(color_scheme=scheme)
    devtools = tablet.context.new_cdp_session(tablet.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    house.host("practice", NAMES[:2], tablet).start()
    tablet.page.emulate_media(color_scheme=scheme)
    card(tablet, 0).tap()
    numerals = [card(tablet, 0).locator("text").first, tablet.page.locator(".potions text").first]
    found = [contrast(tablet, numeral) for numeral in numerals]

    assert min(found) >= 4.5


@pytest.mark.by_hand
def test_with_storage_blocked_a_reload_keeps_the_seats_and_the_hosts_controls(house):
    host, guest = house.device(), house.device()
    for screen in (host, guest):
        screen.page.add_init_script(BLOCK_STORAGE)
    house.host("practice", ["Mia"], host)
    house.guest("Leo", guest)
    host.start()
    for screen in (host, guest):
        screen.tap("Menu")
        screen.page.reload()
    expect(guest.prompt).to_contain_text("Mia")
    expect(host.prompt).to_have_text("Mia, turn over a card")
    for name in ("Menu", "Home"):
        host.tap(name)
    host.page.reload()
    host.tap("Go on with your game")
    host.end_game()
    assert "Mia" not in host.page.evaluate("JSON.stringify(history.state)")


def test_with_storage_blocked_a_reload_keeps_the_teacher_in_the_class(house):
    teacher = house.device()
    teacher.page.add_init_script(BLOCK_STORAGE)
    teacher.page.goto(f"{house.url}?teach")
    teacher.page.get_by_label("Paste or type").fill("Amara\nBruno\nChloé")
    teacher.tap("Use these 3 names")
    teacher.tap("Mixed sums to 14", exact=False)
    teacher.sees("0 of 3 are in")
    teacher.page.reload()
    teacher.sees("0 of 3 are in")


@pytest.mark.parametrize("key", ["Escape", "Enter"])
def test_a_key_that_ends_a_composed_word_neither_closes_nor_sends(house, key):
    laptop = house.host("practice")
    laptop.tap("Add a player")
    name = laptop.page.get_by_label("Name", exact=True)
    name.focus()
    keyboard = laptop.context.new_cdp_session(laptop.page)
    keyboard.send("Input.imeSetComposition", {"text": "ゆ", "selectionStart": 1, "selectionEnd": 1})
    laptop.page.keyboard.press(key)
    keyboard.send("Input.insertText", {"text": "ゆき"})
    expect(name).to_have_value("ゆき")
    laptop.page.keyboard.press("Enter")
    expect(laptop.page.locator(".players bdi")).to_have_text(["ゆき"])
