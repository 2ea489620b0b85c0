"""The server is upgraded while pages are open."""

import re
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from numberplay.web.client import CLIENT, Client
from tests.browser.classroom.lessons import projector_of, tablet_of, teacher_of
from tests.classroom.school import School, activity

ROUTINE = re.compile("WebSocket connection|404|ERR_CONNECTION")


@pytest.fixture
def upgrade(house, tmp_path):
    """To a client whose scripts all have other names, as after any change to them."""
    folder = shutil.copytree(CLIENT, tmp_path / "newer")
    for path in [folder / "index.html", *folder.glob("assets/*.js")]:
        text = re.sub(r"(-[A-Z0-9]{8})\.js", r"\1N.js", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
        if path.suffix == ".js":
            path.rename(path.with_stem(f"{path.stem}N"))

    def restart():
        house.server.options["client"] = newer = Client(folder)
        house.server.restart()
        return newer.build

    yield restart
    house.complaints[:] = [each for each in house.complaints if not ROUTINE.search(each)]


def build_of(screen):
    return screen.page.locator("meta[name=build]")


def loads_of(screen):
    loads = []
    screen.page.on("load", lambda page: loads.append(page))
    return loads


def test_open_pages_reload_themselves_into_their_seats(house, upgrade):
    host = house.host("practice", ["Mia"])
    guest, tv = house.guest("Leo"), house.tv()
    host.start()
    host.page.locator(".board-card").first.tap()
    expect(guest.page.locator(".addend")).to_have_count(1)
    loads = loads_of(host)
    build = upgrade()
    for screen in (host, guest, tv):
        expect(build_of(screen)).to_have_attribute("content", build)
        screen.sees("Get ready!")
    house.server.advance(3)
    expect(host.prompt).to_have_text("Mia, turn over another")
    host.page.locator(".board-card").last.tap()
    expect(guest.page.locator(".addend")).to_have_count(2)
    assert (len(loads), len(house.server.stored(house.code).devices)) == (1, 2)


def test_a_classs_pages_reload_themselves_into_the_lesson(house, upgrade):
    with closing(School(house.server)) as school:
        school.enrol().do("OpenLesson", activity=activity("standard"))
        teacher, projector = teacher_of(house, school), projector_of(house, school)
        tablet = tablet_of(house, school, "Amara", "Bruno")
        school.start()
        expect(tablet.prompt).to_contain_text("Amara, turn over a card")
    build = upgrade()
    for screen in (teacher, projector, tablet):
        expect(build_of(screen)).to_have_attribute("content", build)
    expect(teacher.page.get_by_role("region", name="Table 1")).to_contain_text("Amara")
    tablet.sees("Get ready!")
    house.server.advance(3)
    expect(tablet.prompt).to_contain_text("Amara, turn over a card")


def test_a_plain_restart_reloads_nothing(house, upgrade):
    host = house.host("practice", ["Mia", "Leo"])
    host.start()
    loads = loads_of(host)
    house.server.restart()
    host.sees("Get ready!")
    assert loads == []


def test_a_page_without_a_socket_reloads_when_a_part_of_it_has_gone(house, upgrade):
    screen = house.device()
    screen.page.goto(house.url, wait_until="networkidle")
    build = upgrade()
    screen.tap("Print", exact=False)
    expect(build_of(screen)).to_have_attribute("content", build)
    assert "?print" in screen.page.url


def test_a_page_that_is_outdated_again_waits_before_it_reloads_again(house, upgrade):
    """As when the page comes from one node, and its socket goes to a newer one."""
    host = house.host("practice", ["Mia"])
    loads = loads_of(host)
    old_page = house.server.http.get("/").text
    host.page.route(
        re.compile(r"\?room="), lambda route: route.fulfill(body=old_page, content_type="text/html")
    )
    host.page.route(
        "**/assets/*",
        lambda route: route.fulfill(path=CLIENT / "assets" / route.request.url.rpartition("/")[2]),
    )
    with host.page.expect_event("load"):
        upgrade()
    for _ in range(3):
        host.page.wait_for_event("websocket")
    assert len(loads) == 1
