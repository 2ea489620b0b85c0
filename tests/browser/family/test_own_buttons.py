"""Each child's own button, on the home page and in the lobby."""

from playwright.sync_api import expect

from tests.browser.grown_ups import device_of
from tests.browser.shopkeepers import counter
from tests.family.homes import Home
from tests.support.chromium import PHONE

COLOURS = "(all) => all.map((each) => getComputedStyle(each).backgroundColor)"


def test_namesakes_are_told_apart_and_one_tap_opens_the_shop(house):
    home = Home(house.server)
    for name in ("Muhammad Ali A", "Muhammad Ali B"):
        home.add(name, age=6)
    phone = device_of(house, home)
    phone.page.goto(house.url)
    expect(phone.page.locator(".home-children [data-ending=B]")).to_be_attached()
    phone.tap("Numerus", exact=False)
    faces = phone.page.locator(".starters button > :has(.avatar)")
    expect(faces).to_have_count(2)
    assert len(set(faces.evaluate_all(COLOURS))) == 2
    phone.resize((640, 360))
    phone.page.get_by_role("radio", name="Potion shop").check()
    phone.page.locator(".starters button:has([data-ending=B])").tap()
    expect(counter(phone, "Muhammad Ali B")).to_be_visible()


def test_a_counter_keeps_the_end_of_a_long_name(house):
    phone = house.host("shop", ["Muhammad Abdullah A"], house.device(PHONE))
    phone.start()
    expect(phone.page.locator(".stall-name [data-ending=A]")).to_be_attached()
