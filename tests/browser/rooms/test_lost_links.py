"""Taps made while the link is down, and a game whose host has gone."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from numberplay.rooms.codes import LOOK_ALIKES
from tests.browser.players import a_brew, call, card, deal_next, face_up
from tests.support.waiting import eventually

STALLING = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (window.stalled) stalled.push(() => send.call(this, text));
  else send.call(this, text);
};
"""


def on_the_floor(house):
    """Mia has called a number, and has picked one of the cards that make it."""
    screen = house.device()
    screen.page.add_init_script(STALLING)
    house.host("fast", ["Mia", "Leo"], screen).start()
    while not (brew := a_brew(screen, face_up(screen))):
        deal_next(house, screen)
    call(house, screen, "Mia", brew[1])
    card(screen, brew[2][0]).tap()
    eventually(lambda: house.state.phase.picked)
    return screen, brew[2][1:]


def brew(screen, places):
    for place in places:
        card(screen, place).tap()
    screen.tap("Brew!", exact=False)


def test_a_brew_tapped_while_the_server_is_stopped_counts(house):
    screen, places = on_the_floor(house)
    house.server.__exit__()
    screen.sees("Reconnecting")
    brew(screen, places)
    house.server.clock.ms += 2000
    house.server.__enter__()
    eventually(lambda: house.state.table.players[0].potions)
    house.server.advance(3)
    screen.sees("Mia brewed it!")
    house.complaints[:] = [each for each in house.complaints if "WebSocket" not in each]


def test_a_brew_stuck_in_the_network_until_time_is_up_counts(house):
    screen, places = on_the_floor(house)
    screen.page.evaluate("window.stalled = []")
    brew(screen, places)
    house.server.advance(10)
    screen.page.evaluate("() => { stalled.forEach((send) => send()); stalled = null; }")
    screen.sees("Mia brewed it!")


def test_time_runs_out_on_a_screen_that_has_sent_nothing_more(house):
    screen, _ = on_the_floor(house)
    house.server.advance(8)
    expect(screen.page.locator(".reveal")).to_be_visible()
    assert house.state.silent == {0}


def test_a_move_that_cannot_be_saved_is_made_as_soon_as_it_can_be(house):
    screen = house.host("practice", ["Mia", "Leo"])
    screen.start()
    eventually(lambda: house.server.stored(house.code).match.answering)
    with closing(sqlite3.connect(house.server.database, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        card(screen, 5).tap()
        screen.sees("The server cannot reach its saved games")
    eventually(lambda: house.state.phase.opened == (5,))
    expect(screen.page.get_by_text("cannot reach")).to_have_count(0)


def test_guests_play_on_after_a_host_who_paused_and_left(house):
    host, guest = house.host("practice", ["Mia"]), house.guest("Leo")
    host.start()
    host.tap("Menu")
    host.tap("Pause")
    guest.sees("The host will start the game again")
    host.page.close()
    eventually(lambda: house.server.stored(house.code).host_left_ms)
    house.server.advance(30)
    guest.tap("Play on")
    guest.sees("Get ready!")
    guest.end_game()


def test_a_code_typed_in_look_alike_letters_opens_the_room(house):
    house.host("practice")
    typed = house.code.translate({ord(ours): other for other, ours in LOOK_ALIKES.items()})
    assert not typed.isascii()
    guest = house.device()
    guest.page.goto(house.url)
    guest.page.get_by_label("Got a code?").fill(typed.lower())
    guest.tap("Join")
    guest.join("Leo")
