"""A family's file moves between a server and the static site, both ways."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.grown_ups import device_of, grown_ups, pass_gate, saved_file
from tests.family.children import give_past
from tests.family.homes import Home

LIKE_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"


def open_file(screen, file):
    screen.upload("Open a family’s file", file)
    screen.sees("The file is open")
    screen.sees("3 Days played")


def grids(screen):
    expect(screen.page.get_by_role("table")).to_have_count(4)
    return [each.aria_snapshot() for each in screen.page.get_by_role("table").all()]


def test_a_parent_on_safari_is_led_to_the_file_which_opens_on_either_host(house, server, site):
    home = Home(server)
    give_past(home, home.add("Ines", age=8), [15, 8, 1], 60)
    laptop = device_of(house, home)
    grown_ups(laptop)
    known = grids(laptop)

    tablet = site.device()
    tablet.page.add_init_script(LIKE_SAFARI)
    site.visit()
    tablet.tap("Keep it here")
    tablet.sees("Add to Home Screen")
    assert violations(tablet.page) == []
    tablet.dialog.get_by_role("button", name="Grown-ups").tap()
    pass_gate(tablet)
    tablet.upload("Open a family’s file", b"{}")
    expect(tablet.page.locator(".keeping-news")).not_to_be_empty()
    open_file(tablet, saved_file(laptop))
    assert grids(tablet) == known
    expect(tablet.button("Pair another device")).to_have_count(0)

    phone = house.device()
    grown_ups(phone)
    open_file(phone, saved_file(tablet))
    assert grids(phone) == known

    tablet.tap("Home")
    tablet.tap("Play as Ines")
    expect(tablet.page.locator("[data-playing], .path")).to_be_visible()
