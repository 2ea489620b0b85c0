from playwright.sync_api import expect


def test_a_tap_skips_the_countdown_of_two_who_take_turns_on_one_screen(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    tablet.page.reload()
    tablet.sees("Get ready!")
    tablet.page.locator(".hold").tap()
    expect(tablet.page.locator(".hold")).to_have_count(0)
    assert house.server.stored(house.code).match.countdown_ms == 0
