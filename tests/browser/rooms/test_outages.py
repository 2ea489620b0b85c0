"""What a player sees when the database or the network fails."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations


def test_a_page_that_opens_in_an_outage_says_so_and_gets_in_afterwards(house, server):
    house.host("practice", ["Mia"])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        guest = house.guest()
        guest.sees("The server cannot reach its saved games")
    guest.join("Leo")


def test_a_tap_that_cannot_be_saved_says_so_and_works_once_it_can(house, server):
    tablet = house.host("practice", ["Mia", "Leo"])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        tablet.tap("Start")
        tablet.sees("The server could not save that")
        assert violations(tablet.page) == []
    tablet.start()
    expect(tablet.prompt).to_contain_text("Mia")


@pytest.mark.parametrize("page", ["room={}", "class={}", "class={}&watch", "teach={}"])
def test_every_page_tells_a_blocked_socket_from_a_server_that_does_not_answer(house, page):
    screen = house.device()
    kept = [{"code": "BCDGH7", "key": "BCDGH7-WXZ2", "title": ""}]
    screen.page.add_init_script(f"localStorage['numberplay.classes'] = '{json.dumps(kept)}'")
    screen.page.route_web_socket("**/socket*", lambda socket: None)
    screen.page.clock.install()
    screen.page.goto(f"{house.url}?{page.format('BCDGH7')}")
    screen.sees("Finding the")
    screen.page.clock.run_for(5000)
    screen.sees("Something is blocking the game’s live connection")
    screen.sees("ask IT to allow WebSockets")
    screen.page.route("**/api/build", lambda route: route.fulfill(body="<h1>Sign in</h1>"))
    screen.page.clock.run_for(3000)
    screen.sees("The game does not answer. Check the Wi-Fi")
