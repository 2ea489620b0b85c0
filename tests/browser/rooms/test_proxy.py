"""Behind real nginx: TLS, an odd port, the path /maths/, and a cut-off for idle sockets."""

import json
from contextlib import closing, contextmanager
from functools import partial
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from numberplay.games.numerus.decks.deck_file import read_deck
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.web.addresses import Whereabouts
from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.settings import Limits
from numberplay.web.sockets import PING_S
from tests.browser.classroom.lessons import tablet_of, teacher_of
from tests.browser.screens import House
from tests.classroom.school import School
from tests.support.chromium import HOST
from tests.support.nginx import needs_nginx, proxying
from tests.support.server import RunningServer, free_port

pytestmark = needs_nginx


@contextmanager
def behind_nginx(folder, idle="30s", **limits):
    port = free_port()
    url = f"https://{HOST}:{port}/maths/"
    server = RunningServer(
        folder / "games.sqlite3",
        lambda own_port: Whereabouts("127.0.0.1", own_port, url),
        limiter=Limiter(Limits(**limits), proxies=["127.0.0.1"]),
    )
    with server, proxying(folder, port, server.port, idle) as nginx:
        yield url, server, nginx


def test_pages_sockets_qr_codes_uploads_and_downloads_work(browser, tmp_path):
    with behind_nginx(tmp_path) as (url, server, _), closing(House(browser, server)) as house:
        house.url = url.rstrip("/")
        host = house.host("practice", ["Mia"], house.device(ignore_https_errors=True))
        host.tap("Invite another screen")
        qr_code = host.page.locator(".invite img")
        expect(qr_code).to_have_js_property("complete", True)
        assert qr_code.evaluate("(image) => image.naturalWidth") > 0
        [link] = parse_qs(urlsplit(qr_code.get_attribute("src")).query)["link"]
        assert link == f"{url}?room={house.code}"

        guest = house.device(ignore_https_errors=True)
        guest.page.goto(link)
        guest.join("Leo")

        host.tap("More")
        host.tap("Your own decks", exact=False)
        with host.page.expect_download() as download:
            host.button("Save as a file").click()
        saved = download.value.path().read_bytes()
        assert read_deck(saved) == server.stored(house.code).kit(ChosenDeck).cards
        renamed = saved.replace(b'name = "', b'name = "My ')
        file = {"name": "deck.toml", "mimeType": "text/plain", "buffer": renamed}
        host.dialog.locator("input[type=file]").set_input_files(file)
        expect(host.button("Forget this deck")).to_be_visible()
        assert server.stored(house.code).kit(ChosenDeck).cards.name.startswith("My ")
        host.choose({})
        host.choose({})

        host.start()
        host.tap("Menu")
        host.tap("Pause")
        guest.sees("Paused")
        server.advance(300)
        host.tap("Play on")
        guest.sees("Get ready!")
        server.advance(3)
        host.page.locator(".board-card").first.tap()
        expect(guest.page.locator(".addend")).to_have_count(1)

        assert house.complaints == []
        assert house.origins == {urlsplit(url).netloc}
        assert all(urlsplit(each).path.startswith("/maths") for each in house.requested)


def test_a_class_and_its_spreadsheet_work(browser, tmp_path):
    with (
        behind_nginx(tmp_path) as (url, server, _),
        closing(House(browser, server)) as house,
        closing(School(server)) as school,
    ):
        house.url, house.device = url, partial(house.device, ignore_https_errors=True)
        school.claim(*school.lesson(3))
        teacher = teacher_of(house, school)
        tablet_of(house, school)
        teacher.page.get_by_text("Reports", exact=True).click()
        with teacher.page.expect_download() as download:
            teacher.tap("CSV: Children")
        assert "Amara" in download.value.path().read_text(encoding="utf-8-sig")
        assert house.complaints == []


@pytest.mark.parametrize(
    ("ping_s", "outcome"), [(PING_S / 30, TimeoutError), (3600, ConnectionClosed)]
)
def test_the_servers_pings_alone_outlast_the_cut_off(tmp_path, monkeypatch, ping_s, outcome):
    """Thirty times as fast, and with a device that is silent, as a tab in the background is."""
    monkeypatch.setattr("numberplay.web.sockets.PING_S", ping_s)
    with behind_nginx(tmp_path, idle="1s") as (_, server, nginx):
        wish = {"game": "whotz", "token": "0" * 32}
        code = server.http.post("/api/rooms", json=wish).json()["code"]
        url = f"wss://127.0.0.1:{nginx.port}/maths/api/rooms/{code}/socket"
        with connect(url, ssl=nginx.tls, proxy=None, ping_interval=None) as line:
            line.send(json.dumps({"type": "Hello", "token": None, "tab": "1"}))
            assert "Update" in line.recv(10)
            with pytest.raises(outcome):
                line.recv(3)


def test_visitors_are_told_apart_by_nginx_and_not_by_what_they_claim(tmp_path):
    with behind_nginx(tmp_path, wrong_codes_per_hour=1) as (_, _, nginx):

        def guess(address, claimed):
            transport = httpx.HTTPTransport(verify=nginx.tls, local_address=address)
            with httpx.Client(transport=transport, headers={"X-Forwarded-For": claimed}) as http:
                return http.get(f"https://127.0.0.1:{nginx.port}/maths/api/rooms/A").status_code

        assert guess("127.0.0.2", "192.0.2.1") == 404
        assert guess("127.0.0.2", "192.0.2.2") == 429
        assert guess("127.0.0.3", "127.0.0.2") == 404
