"""The fast game's words are true, and a card answers a double tap once."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import call, card, open_potions
from tests.browser.screens import centre


def two_devices(house, settings=None):
    host = house.host("fast", ["Mia"])
    guest = house.guest("Leo")
    if settings:
        host.settings(settings)
    host.start()
    return host, guest


def test_nobody_is_asked_to_call_while_a_call_would_be_refused(house):
    host, guest = two_devices(house)
    house.server.advance(2)
    expect(host.page.locator(".board-card")).to_have_count(1)
    expect(host.prompt).to_have_text("Here come the ingredients…")
    house.server.advance(2)
    expect(host.prompt).to_have_text("See a sum? Tap its number!")
    call(house, host, "Mia", open_potions(host)[0][1])
    card(host, 0).tap()
    host.tap("Brew!", exact=False)
    expect(host.page.locator(".reveal")).to_be_visible()
    house.server.advance(2.5)
    expect(host.prompt).to_have_text("Shh… Wait until somebody else brews.")
    expect(guest.prompt).to_have_text("See a sum? Tap its number!")


def test_the_prompt_says_who_is_dealing(house):
    host, guest = two_devices(house, {"A leader": True})
    expect(guest.prompt).to_contain_text("Mia deals.")
    house.server.advance(15)
    for screen in (host, guest):
        expect(screen.prompt).to_contain_text("The game deals.")
    host.tap("Deal")
    expect(guest.prompt).to_have_text("Mia deals. See a sum? Tap its number!")


@pytest.mark.parametrize(("gap_ms", "picked"), [(0, (0, 1)), (250, (0, 1)), (600, (1,))])
def test_a_double_tap_picks_a_card_once_and_a_later_tap_puts_it_back(house, gap_ms, picked):
    tablet = house.device()
    tablet.page.clock.install()
    house.host("fast", ["Mia", "Leo"], tablet).start()
    house.server.advance(4)
    call(house, tablet, "Mia", open_potions(tablet)[0][1])
    first, second = centre(card(tablet, 0)), centre(card(tablet, 1))
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 5)
    tablet.page.touchscreen.tap(**first)
    tablet.page.clock.run_for(gap_ms)
    tablet.page.touchscreen.tap(**first)
    tablet.page.touchscreen.tap(**second)
    tablet.page.clock.resume()
    tablet.tap("Brew!", exact=False)
    expect(tablet.page.locator(".reveal")).to_be_visible()
    assert house.state.phase.places == picked
