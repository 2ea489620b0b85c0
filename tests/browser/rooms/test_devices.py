"""Networks, old tablets, wrong clocks and prying eyes."""

import re
from contextlib import closing
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from numberplay.web.addresses import Interface, Whereabouts
from tests.browser.players import card, face_up, tiles
from tests.browser.screens import NAMES, House, Screen
from tests.support.repository import LANGUAGES
from tests.support.server import RunningServer


def test_these_tests_run_without_what_plain_http_lacks(house):
    tablet = house.host("practice")
    secure = "[isSecureContext, crypto.randomUUID, crypto.subtle, navigator.wakeLock]"
    assert not any(tablet.page.evaluate(secure))


def test_at_localhost_the_qr_code_holds_the_wifi_address_and_the_host_can_pick_another(
    browser, tmp_path
):
    cards = [
        Interface("docker0", "172.17.0.1"),
        Interface("tun0", "10.8.0.6"),
        Interface("wlan0", "192.168.1.23"),
    ]

    def laptop(port):
        return Whereabouts("0.0.0.0", port, interfaces=lambda: cards)

    with (
        RunningServer(tmp_path / "games.db", laptop) as server,
        closing(House(browser, server)) as house,
    ):
        house.url = f"http://localhost:{server.port}/"
        host = house.host("practice")
        picture = host.page.get_by_role("img", name="QR code")
        expect(picture.or_(host.page.locator(".room-code"))).to_have_count(0)
        host.tap("Invite another screen")
        for address in ("192.168.1.23", "10.8.0.6"):
            if address != "192.168.1.23":
                host.page.get_by_label("Address in the QR code").select_option(
                    label=f"{address}:{server.port}"
                )
            link = f"http://{address}:{server.port}/?room={house.code}"
            expect(picture).to_have_attribute("src", f"api/qr?link={quote(link, safe='')}")
        host.page.get_by_text("No other device has connected yet").tap()
        host.sees("firewall")
        house.guest()
        host.sees("Another device has reached this server")
        assert house.origins == {f"localhost:{server.port}"}


def test_where_the_script_cannot_run_plain_html_says_why(house):
    old = house.device(java_script_enabled=False)
    old.page.goto(house.url)
    old.sees("It needs JavaScript switched on, and Safari 15")
    for code in set(LANGUAGES) - {"en"}:
        expect(old.page.locator(f"#no-script [lang={code}]")).to_contain_text("Safari 15")


def test_devices_whose_clocks_are_ten_minutes_apart_show_the_same_time_left(house):
    screens = [house.device(), house.device()]
    for screen, now in zip(screens, ("2030-01-01T10:00", "2030-01-01T10:10"), strict=True):
        screen.page.clock.install(time=now)
    host = house.host("whotz", NAMES[:4], screens[0])
    house.tv(screens[1])
    host.start()
    host.tap("Show my bugs")
    for screen in screens:
        expect(screen.page.get_by_role("timer")).to_be_visible()
        screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 1)
    house.server.advance(20)
    for screen in screens:
        expect(screen.page.get_by_role("timer")).to_have_accessible_name("40 seconds left")
        screen.page.clock.run_for(3500)
        expect(screen.page.get_by_role("timer")).to_have_accessible_name("37 seconds left")


def test_face_down_cards_are_alike_to_the_last_attribute(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    for place in (0, 1):
        card(tablet, place).tap()
    tablet.tap("End turn")
    tablet.sees("Remember")
    house.server.advance(2.5)
    tablet.sees("Leo, turn over a card")
    markup = tablet.page.locator(".board-card").evaluate_all("(all) => all.map((e) => e.outerHTML)")
    unnumbered = {html.replace(f"Card {n + 1}, face down", "") for n, html in enumerate(markup)}
    assert (len(markup), len(unnumbered)) == (16, 1)


def test_the_projector_shows_no_tiles_even_from_the_describers_own_browser(house):
    laptop = house.host("whotz", NAMES[:4])
    projector = house.tv(Screen(house, laptop.context))
    laptop.start()
    laptop.tap("Show my bugs")
    assert tiles(laptop)
    expect(projector.page.get_by_role("img", name="Hidden bugs")).to_be_visible()
    assert not re.search(r"\d", projector.page.locator(".hand").text_content())


@pytest.mark.parametrize(
    "quirk",
    [
        "delete window.AudioContext; delete window.speechSynthesis;",
        "window.AudioContext = class { resume() { return new Promise(() => {}); } };",
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });",
    ],
    ids=["no sound or voices", "sound never allowed", "storage blocked"],
)
@pytest.mark.by_hand
def test_play_goes_on_without_sound_voices_or_storage(house, quirk):
    tablet = house.device()
    tablet.page.add_init_script(quirk)
    house.host("practice", NAMES[:2], tablet).start()
    for place in (0, 1):
        card(tablet, place).tap()
    expect(tablet.button("End turn")).to_be_visible()
    assert len(face_up(tablet)) == 2


def test_sound_plays_after_a_tap_and_can_be_muted(house):
    tablet = house.device()
    tablet.page.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => notes++;")
    tablet.page.add_init_script("localStorage['numberplay.music'] = 'false'")
    house.host("practice", NAMES[:2], tablet).start()
    card(tablet, 0).tap()
    tablet.page.wait_for_function("() => notes === 2")  # A plop is two.
    tablet.tap("Menu")
    tablet.tap("Sound")
    tablet.choose({})
    card(tablet, 1).tap()
    tablet.tap("End turn")
    tablet.sees("Remember")
    assert tablet.page.evaluate("notes") == 2
