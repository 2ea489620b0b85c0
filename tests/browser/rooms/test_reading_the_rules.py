"""Bots wait for a child who is reading the rules. People on other devices are not made to."""

from playwright.sync_api import expect


def open_rules(screen):
    screen.tap("Menu")
    screen.tap("How to play")
    expect(screen.button("Show me how")).to_be_visible()


def test_a_game_against_a_bot_waits_until_the_rules_and_their_tutorial_are_closed(house):
    child = house.host("fast")
    child.tap("Play a bot")
    open_rules(child)
    expect(child.page.locator(".hold")).to_contain_text("Paused")
    before = house.state
    child.tap("Show me how")
    expect(child.dialog).to_have_count(3)
    child.page.keyboard.press("Escape")
    house.server.advance(60)
    assert house.state == before
    child.choose({})
    expect(child.page.locator(".hold")).to_have_count(0)
    house.server.advance(10)
    assert house.state != before


def test_a_pause_that_was_chosen_outlasts_the_rules(house):
    child = house.host("fast")
    for name in ("Play a bot", "Menu", "Pause"):
        child.tap(name)
    child.sees("Paused")
    open_rules(child)
    child.choose({})
    child.choose({})
    expect(child.button("Play on")).to_be_visible()
    assert house.server.stored(house.code).match.paused


def test_a_game_with_somebody_on_another_device_goes_on(house):
    host = house.host("fast", ["Mia"])
    guest = house.guest("Leo")
    host.start()
    open_rules(host)
    house.server.advance(60)
    expect(guest.page.locator(".board-card")).to_have_count(16)
