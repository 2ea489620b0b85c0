"""A piece of a page that does not arrive says so, and offers a way on."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.lessons import teacher_of
from tests.browser.grown_ups import device_of, grown_ups


@pytest.fixture(autouse=True)
def failed_requests_are_expected(house):
    yield
    house.complaints[:] = [each for each in house.complaints if "ERR_FAILED" not in each]


@pytest.mark.parametrize(
    ("game", "script"), [("practice", "fields"), ("shop", "fields"), ("whotz", "Settings")]
)
def test_a_games_settings(house, game, script):
    tablet = house.device()
    tablet.page.route(f"**/{script}-*.js", lambda route: route.abort())
    house.host(game, screen=tablet).tap("More")
    expect(tablet.dialog).to_contain_text("This part did not arrive")
    expect(tablet.button("Try again")).to_be_visible()


def test_a_classs_next_starter(house, school):
    school.enrol()
    teacher = teacher_of(house, school)
    teacher.page.route("**/board/course", lambda route: route.abort(), times=1)
    teacher.page.reload()
    teacher.tap("Try again")
    expect(teacher.button("Year 2")).to_be_visible()


def test_a_childs_page_that_is_missing_is_not_printed_blank(house, home):
    home.add("Ines", age=5)
    phone = device_of(house, home)
    phone.page.route("**/family/progress", lambda route: route.abort())
    grown_ups(phone)
    expect(phone.page.locator(".child-page").get_by_role("button", name="Print")).to_be_disabled()
