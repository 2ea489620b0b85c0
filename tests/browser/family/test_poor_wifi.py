"""A second tap lands before the first is answered, or the server is out of reach for a while."""

from playwright.sync_api import expect

from tests.browser.grown_ups import device_of, grown_ups, pass_gate
from tests.browser.screens import forgive
from tests.family.homes import Home


def tap_twice(button):
    expect(button).to_be_enabled()
    button.evaluate("(button) => { button.click(); button.click(); }")


def times_asked(house, path):
    return sum(url.endswith(path) for url in house.requested)


def test_a_double_tap_changes_the_familys_key_once(house):
    home = Home(house.server)
    home.add("Ines")
    phone = device_of(house, home)
    grown_ups(phone)
    phone.tap("Lost a device? Change the key")
    tap_twice(phone.button("Yes, shut every other device out"))
    phone.sees("The key above is new")
    expect(phone.button("Lost a device? Change the key")).to_be_visible()
    assert times_asked(house, "family/join") == 1
    home.key = phone.page.locator(".family-key").inner_text()
    assert home.names == ["Ines"]


def test_a_double_tap_seats_one_player(house):
    tablet = house.host("practice")
    tablet.tap("Add a player")
    tablet.page.get_by_label("Name", exact=True).fill("Mia")
    tap_twice(tablet.button("I’m in!"))
    tablet.add("Leo")
    expect(tablet.page.locator(".players bdi")).to_have_text(["Mia", "Leo"])


def test_a_double_tap_on_a_cake_opens_one_level(house):
    tablet = house.device()
    tablet.page.goto(house.url)
    tablet.tap("Play now")
    tap_twice(tablet.page.locator(".age-picker button").first)
    expect(tablet.button("Menu")).to_be_visible()
    assert times_asked(house, "family/children") == times_asked(house, "family/go-on") == 1


def test_the_map_and_the_grown_ups_page_say_that_the_server_is_away_and_try_again(house):
    home = Home(house.server)
    child = home.add("Ines", age=6)
    phone = device_of(house, home)
    for query, shown in ((f"path={child}", ".trail"), ("family", ".family-key")):
        phone.page.route("**/api/**", lambda route: route.abort())
        phone.page.goto(f"{house.url}?{query}")
        if query == "family":
            pass_gate(phone)
        phone.sees("The server does not answer")
        phone.page.unroute("**/api/**")
        phone.tap("Try again")
        expect(phone.page.locator(shown)).to_be_visible()
    forgive(house, "ERR_FAILED")
