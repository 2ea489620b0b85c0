"""Each player's potions and bests are kept for their own family."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.grown_ups import grown_ups
from tests.browser.players import brew


def open_shelf(house, screen):
    screen.page.goto(house.url)
    screen.tap("Shelf")
    expect(screen.dialog).to_be_visible()


def test_an_empty_shelf_says_how_to_fill_it(house):
    phone = house.device()
    open_shelf(house, phone)
    phone.sees("No potions yet. Play Numerus")
    assert violations(phone.page) == []


def test_a_potion_is_kept_once_on_its_brewers_device_even_if_they_stop_there(house):
    host, guest = house.host("practice", ["Mia"]), house.guest("Leo")
    host.start()
    brew(house, host, "Mia")
    [potion] = house.state.table.players[0].potions
    host.page.reload()
    host.sees("It’s Leo’s turn")
    open_shelf(house, host)
    expect(host.page.locator(".cabinet b")).to_have_text([str(potion.number)])
    host.sees(f"Best practice game: {potion.points} star")
    assert violations(host.page) == []
    open_shelf(house, guest)
    guest.sees("No potions yet")


def test_a_best_is_praised_only_when_it_beats_an_earlier_one(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    brew(house, tablet, "Mia")
    tablet.end_game()
    praised = tablet.page.get_by_text("Your best yet!")
    expect(praised).to_have_count(0)
    first = house.state.table.players[0].points
    tablet.tap("Play again")
    expect(tablet.button("Menu")).to_be_visible()
    while house.state.table.players[0].points <= first:
        brew(house, tablet, ["Mia", "Leo"][house.state.active])
    tablet.end_game()
    tablet.page.reload()
    expect(tablet.page.locator(".sides > li", has=praised)).to_contain_text(["Mia"])
    expect(praised).to_have_count(1)


@pytest.mark.by_hand
def test_forgetting_a_player_leaves_no_trace_of_them_and_keeps_the_others(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    for name in ("Mia", "Leo"):
        brew(house, tablet, name)
    grown_ups(tablet)
    for name in ("Rename, merge or delete", "Delete Mia", "Yes, delete their whole record"):
        tablet.tap(name)
    expect(tablet.dialog).to_be_hidden()
    open_shelf(house, tablet)
    expect(tablet.page.locator(".keeper h3")).to_have_text(["Leo"])
    kept = tablet.page.evaluate("JSON.stringify(localStorage)")
    assert ("Mia" in kept, "Leo" in kept) == (False, True)
