"""Tabs close, pages refresh, sockets die, and nobody types their name twice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import a_brew, call, card, face_up, pass_until, show, tiles, work_out
from tests.browser.screens import NAMES, Screen


def refresh(house, screen):
    """The screen says the same afterwards. With nobody else connected there is a countdown."""
    before = screen.prompt.inner_text()
    screen.page.reload()
    expect(screen.prompt).to_have_text(before)
    if house.server.stored(house.code).match.countdown_ms:
        screen.sees("Get ready!")
        house.server.advance(3)


def two_devices(house, game, guest=None):
    host = house.host(game, ["Mia"])
    guest = house.guest("Leo", guest)
    host.start()
    return host, guest


def test_a_guest_types_the_code_in_any_case(house):
    host, guest = house.host("practice"), house.device()
    guest.page.goto(house.url)
    guest.page.get_by_label("Got a code?").fill(f" {' '.join(house.code.lower())} ")
    guest.tap("Join")
    guest.page.get_by_role("radio", name="Dragon").check()
    guest.join("Leo")
    host.sees("Leo")
    assert house.server.stored(house.code).players[0].creature == "dragon"


def test_bad_codes_and_names_are_explained(house):
    screen = house.device()
    screen.page.goto(house.url)
    screen.page.get_by_label("Got a code?").fill("../zz")
    screen.tap("Join")
    screen.sees("No room has that code")
    assert "404" in house.complaints.pop()
    screen.page.goto(f"{house.url}?room=ZZZZ")
    screen.sees("No room has that code")
    house.host("whotz", screen=screen).tap("Add a player")
    screen.page.get_by_label("Name", exact=True).fill("x" * 21)
    screen.tap("I’m in!")
    screen.sees("20 letters at most")
    screen.choose({})
    screen.tap("More")
    for drawer in ("Sums", "Fill the bag yourself"):
        screen.dialog.last.get_by_role("button", name=drawer).tap()
    lowest = screen.page.get_by_role("slider", name="Lowest bug")
    lowest.fill("20")
    screen.sees("The lowest bug must be lower than the highest")
    expect(lowest).to_have_value("1")


def test_a_move_out_of_turn_is_explained(house):
    _, guest = two_devices(house, "practice")
    card(guest, 0).tap()
    guest.sees("It’s not your turn yet")


def test_scanning_again_in_a_new_tab_gives_the_same_seat(house):
    host, guest = two_devices(house, "practice")
    guest.page.close()
    again = house.guest(screen=Screen(house, guest.context))
    host.tap("Menu")
    host.tap("Skip Mia")
    expect(again.prompt).to_have_text("Leo, turn over a card")


def test_a_duplicated_tab_shares_the_seat(house):
    host, guest = two_devices(house, "practice")
    twin = house.guest(screen=Screen(house, host.context))
    card(twin, 0).tap()
    card(host, 1).tap()
    for screen in (host, twin, guest):
        expect(screen.page.locator(".addend")).to_have_count(2)


def test_a_refresh_in_every_phase_of_practice(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.page.reload()
    tablet.start()
    for place in (0, 1):
        refresh(house, tablet)
        card(tablet, place).tap()
        expect(tablet.page.locator(".addend")).to_have_count(place + 1)
    tablet.tap("End turn")
    tablet.sees("Remember")
    refresh(house, tablet)
    assert list(face_up(tablet)) == [0, 1]
    tablet.end_game()
    refresh(house, tablet)


def test_a_refresh_in_every_phase_of_the_fast_game_also_holding_the_floor(house):
    _, guest = two_devices(house, "fast")
    house.server.advance(60)
    expect(guest.page.locator(".board-card")).to_have_count(16)
    refresh(house, guest)
    _, number, places = a_brew(guest, face_up(guest))
    call(house, guest, "Leo", number)
    card(guest, places[0]).tap()
    expect(house.tv().page.locator("[aria-pressed=true]")).to_have_count(1)
    refresh(house, guest)
    show(guest, places[1:])
    refresh(house, guest)
    guest.sees("Leo brewed it!")


def test_a_refresh_in_every_phase_of_whotz_also_describing(house):
    tablet = house.host("whotz", NAMES[:4])
    tablet.start()
    refresh(house, tablet)
    tablet.tap("Show my bugs")
    held = pass_until(tablet, 2)
    refresh(house, tablet)
    total = work_out(tablet)
    refresh(house, tablet)
    assert (tiles(tablet), work_out(tablet)) == (held, total)
    house.server.advance(60)
    tablet.sees("Agreed!")
    refresh(house, tablet)
    tablet.tap("Agreed!")
    tablet.sees("Pass to")


def test_the_host_moves_a_seat_to_a_spare_device_and_changes_its_level(house):
    host, old = two_devices(house, "practice")
    spare = house.guest()
    spare.sees("screen 3")
    host.tap("Menu")
    host.own_settings("Leo", {"Plays on": "Screen 3", "Colour": True})
    host.tap("Skip Mia")
    expect(spare.prompt).to_have_text("Leo, turn over a card")
    spare.sees("Colours must match")
    expect(host.page.get_by_text("Colours must match")).to_have_count(0)
    old.sees("Who is playing?")


def test_pausing_covers_the_table_and_resuming_counts_in(house):
    host, guest = two_devices(house, "practice")
    host.tap("Menu")
    host.tap("Pause")
    guest.sees("Paused")
    expect(guest.page.locator(".board")).to_be_hidden()
    host.tap("Play on")
    guest.sees("Get ready!")
    house.server.advance(3)
    expect(guest.page.locator(".board")).to_be_visible()


def test_others_see_whom_the_game_waits_for_and_the_home_page_offers_to_go_on(house):
    host, guest = two_devices(house, "practice")
    host.page.goto(house.url)
    guest.sees("Waiting for Mia")
    host.tap("Go on with your game")
    expect(host.prompt).to_have_text("Mia, turn over a card")


@pytest.mark.by_hand
def test_a_device_remembers_its_players(house):
    tablet = house.host("practice", ["Mia"])
    house.host("whotz", screen=tablet).tap("Add Mia")
    expect(tablet.button("Mia: settings")).to_be_visible()


def test_a_child_who_cannot_write_joins_as_their_creature(house):
    host, guest = house.host("practice"), house.guest()
    guest.page.get_by_role("radio", name="Dragon").check()
    guest.tap("I’m in!")
    expect(host.button("Dragon: settings")).to_be_visible()


def test_a_guest_can_play_again_but_a_watching_screen_cannot(house):
    host, guest = two_devices(house, "practice")
    tv = house.tv()
    host.end_game()
    tv.sees("The players can start another game")
    guest.tap("Play again")
    expect(host.prompt).to_contain_text("turn")


def test_somebody_who_joins_during_a_game_sees_it(house):
    two_devices(house, "practice")
    late = house.guest("Ava")
    late.sees("You play in the next game")
    expect(late.page.locator(".board-card")).to_have_count(16)


@pytest.mark.by_hand
def test_names_stay_text(house):
    names = ["<b>Sam</b>", "Mia", "Mia", "D’Arcy $& {name}", "Алёна", "محمد"]
    tablet = house.host("practice", names)
    expect(tablet.page.locator(".players bdi")).to_have_text([*names[:2], "Mia 2", *names[3:]])
    tablet.start()
    expect(tablet.prompt).to_have_text("<b>Sam</b>, turn over a card")


def test_a_dead_socket_is_noticed_in_seconds_and_an_unanswered_move_counts_once(house):
    sleeper, lines = house.device(), []

    def tap_the_line(socket):
        line = {"dead": False}
        socket.connect_to_server().on_message(lambda data: line["dead"] or socket.send(data))
        lines.append(line)

    sleeper.page.route_web_socket(re.compile("socket"), tap_the_line)
    sleeper.page.clock.install()
    host = house.host("practice", ["Mia"], sleeper)
    guest = house.guest("Leo")
    host.start()
    lines[0]["dead"] = True
    card(host, 0).tap()
    expect(guest.page.locator(".addend")).to_have_count(1)
    assert face_up(host) == {}
    host.page.clock.run_for(7000)
    expect(host.prompt).to_have_text("Mia, turn over another", timeout=3000)
    card(host, 1).tap()
    expect(host.page.locator(".addend")).to_have_count(2)
    expect(host.page.get_by_role("alert")).to_be_empty()
    assert len(lines) == 2


def test_open_pages_ride_out_a_restart(house):
    host, guest = two_devices(house, "fast")
    house.server.advance(8)
    expect(guest.page.locator(".board-card")).to_have_count(3)
    house.server.restart(after_ms=3_600_000)
    for screen in (host, guest):
        screen.sees("Get ready!")
    house.server.advance(3)
    expect(guest.page.locator(".board-card:visible")).to_have_count(3)
    house.complaints[:] = [each for each in house.complaints if "WebSocket connection" not in each]
