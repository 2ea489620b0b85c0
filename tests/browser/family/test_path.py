"""The path, as a child who cannot read goes along it."""

import re
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.layout import fits
from tests.browser.path import child_at
from tests.family.levels import play_out
from tests.support.chromium import PHONE
from tests.support.device import Device


def follow_the_hand(screen):
    screen.page.locator("button:has(.pointer)").tap()


def finish_level(house, screen):
    code = re.search(r"room=(\w+)", screen.page.url)[1]
    token = screen.page.evaluate("JSON.parse(localStorage['numberplay.token'])")
    with closing(Device(house.server.port, code, token)) as other_tab:
        other_tab.connect()
        play_out(house.server, other_tab)


def test_one_tap_plays_and_the_hand_leads_to_the_days_potion_and_its_end(house):
    phone = house.device(PHONE)
    child_at(house, phone, stops=12, levels=2, shown=21)
    phone.page.goto(house.url)
    phone.page.locator(".home-children button", has_text="Ines").tap()
    expect(phone.page.locator(".tutorial-pointer")).to_be_visible()
    phone.tap("Close")
    expect(phone.page.locator(".hold")).to_have_count(0)
    phone.page.reload()
    expect(phone.button("Menu")).to_be_visible()
    expect(phone.page.locator(".tutorial")).to_have_count(0)
    finish_level(house, phone)
    expect(phone.page.locator(".onward")).to_be_visible()
    assert violations(phone.page) == []
    follow_the_hand(phone)
    phone.sees("A new potion: Ice Cube Cooler!")
    follow_the_hand(phone)
    phone.tap("Go on")
    phone.sees("The shop is closed")
    expect(phone.page.locator(".path .pointer")).to_have_count(0)
    phone.tap("Drink Ice Cube Cooler")
    drinker = phone.page.locator(".drinker")
    expect(drinker).to_have_attribute("data-charm", "ice")
    phone.prompt.tap()
    assert drinker.get_attribute("data-stage") == "done", "A tap skips the show"


def test_prizes_are_opened_one_by_one_and_only_once(house):
    tablet = house.device()
    child = child_at(house, tablet, stops=6, shown=8)
    tablet.page.goto(f"{house.url}?path={child}")
    for before, after in (("A new potion: Frog Fizz!", "Frog"), ("Coral Cove", "Inky is waiting")):
        expect(tablet.prompt).to_contain_text(before)
        follow_the_hand(tablet)
        expect(tablet.prompt).to_contain_text(after)
        assert violations(tablet.page) == []
        with tablet.page.expect_response("**/path/seen"):
            follow_the_hand(tablet)
    tablet.page.reload()
    expect(tablet.prompt).to_have_text("Coral Cove")


def test_the_map_fits_and_a_keyboard_changes_hats_and_brings_a_parent(house):
    tablet = house.device()
    child = child_at(house, tablet, stops=11, shown=99)
    tablet.page.goto(f"{house.url}?path={child}")
    expect(tablet.prompt).to_have_text("Coral Cove")
    fits(tablet)
    assert violations(tablet.page) == []
    for sheet, choice in (("Your hats", "Paper boat"), ("Who plays too?", "Grown-up")):
        tablet.button(sheet).press("Enter")
        tablet.button(choice).press("Enter")
        expect(tablet.button(choice)).to_have_attribute("aria-pressed", "true")
        assert violations(tablet.page) == []
        tablet.button("Done").press("Enter")
    tablet.button("Play Whotz").press("Enter")
    tablet.page.wait_for_url(re.compile("room="))
    room = house.server.stored(tablet.page.url.rpartition("=")[2])
    assert [each.name for each in room.players] == ["Ines", "Grown-up", "Inky", "Mouse"]


def test_a_child_of_another_family_is_not_on_the_map(house):
    owner, stranger = house.device(), house.device()
    stranger.page.goto(f"{house.url}?path={child_at(house, owner)}")
    expect(stranger.button("Home")).to_be_visible()
    expect(stranger.page.get_by_role("button", name="Home")).to_have_count(1)
    expect(stranger.page.locator(".trail")).to_have_count(0)
    assert all("404" in each for each in house.complaints)
    house.complaints.clear()
