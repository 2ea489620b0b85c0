"""A device that is lost, and one that is borrowed."""

from playwright.sync_api import expect

from tests.browser.grown_ups import device_of, grown_ups
from tests.browser.screens import forgive
from tests.family.homes import FACT, Home


def test_a_new_key_shuts_out_a_lost_device_which_then_forgets_the_children(house):
    home = Home(house.server)
    home.add("Ines")
    lost, laptop = device_of(house, home), device_of(house, home)
    grown_ups(laptop)
    laptop.tap("Lost a device? Change the key")
    laptop.tap("Yes, shut every other device out")
    laptop.sees("The key above is new")
    lost.page.goto(house.url)
    expect(lost.button("Play now")).to_be_visible()
    assert "Ines" not in lost.page.evaluate("JSON.stringify(localStorage)")
    forgive(house, "403")
    home.key = laptop.page.locator(".family-key").inner_text()
    assert home.names == ["Ines"]


def test_a_borrowed_device_mixes_no_children_or_facts_and_is_given_back_as_it_was(house):
    owners, borrowers = Home(house.server), Home(house.server)
    owners.add("Ines")
    owners.do("kits", added=[FACT])
    borrowers.add("Tom")
    before, screen = (owners.view, borrowers.view), device_of(house, owners)
    grown_ups(screen)
    screen.tap("Find my family")
    screen.page.get_by_label("Your key, or a pairing code").fill(borrowers.key)
    screen.tap("We are only borrowing this device")
    expect(screen.page.get_by_role("heading", name="Tom")).to_be_visible()
    assert "Quilla" not in screen.page.evaluate("JSON.stringify(localStorage)")
    screen.tap("Take the family off this device")
    screen.tap("Yes, I have the key")
    expect(screen.page.get_by_role("heading", name="Ines")).to_be_visible()
    screen.page.wait_for_function("() => localStorage['numberplay.facts'].includes('Quilla')")
    assert (owners.view, borrowers.view) == before
