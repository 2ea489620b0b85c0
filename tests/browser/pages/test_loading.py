"""The first page is light, and the rest arrives when it is needed."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.screens import NAMES

MOST_BYTES = 200_000
LATER = re.compile(r"/(Practice|Fast|Whotz|Classroom|Print|Rules|Shelves|es|ru)-\w+\.js")

OVER_THE_WIRE = """async () => {
  await document.fonts.ready;
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return Object.fromEntries(entries.map((each) => [each.name, each.transferSize]));
}"""


def at_home(house, **device):
    screen = house.device(**device)
    screen.page.goto(house.url)
    expect(screen.page.locator(".doors")).to_be_visible()
    return screen


def fetched_later(house):
    return {found[1] for url in house.requested if (found := LATER.search(url))}


@pytest.mark.parametrize("locale", ["en-GB", "es-MX", "ru-RU"])
def test_the_first_page_costs_at_most_200_kb_with_its_fonts(house, locale):
    sizes = at_home(house, locale=locale).page.evaluate(OVER_THE_WIRE)
    assert all(sizes.values())
    assert any(name.endswith(".woff2") for name in sizes)
    assert sum(sizes.values()) <= MOST_BYTES


def test_a_second_visit_fetches_only_the_page(house):
    screen = at_home(house)
    screen.page.evaluate(OVER_THE_WIRE)
    screen.page.goto(f"{house.url}?again")
    sizes = screen.page.evaluate(OVER_THE_WIRE)
    assert [name for name, size in sizes.items() if size] == [f"{house.url}?again"]


def test_a_game_is_fetched_in_its_lobby_and_no_other_part_with_it(house):
    screen = at_home(house)
    screen.page.evaluate(OVER_THE_WIRE)
    assert fetched_later(house) == set()
    with screen.page.expect_response(LATER):
        screen.tap("Whotz", exact=False)
    assert fetched_later(house) == {"Whotz"}
    assert not any("cyrillic" in url for url in house.requested)


@pytest.mark.parametrize(
    ("part", "button", "then"),
    [("Practice", "Start", "Menu"), ("Rules", "Show me how", "Start")],
)
def test_a_part_that_does_not_arrive_says_so_and_can_be_tried_again(house, part, button, then):
    tablet = house.device()
    tablet.page.route(f"**/{part}-*.js", lambda route: route.abort())
    house.host("practice", NAMES[:2], tablet).tap(button)
    tablet.sees("This part did not arrive. Check the Wi-Fi")
    assert violations(tablet.page) == []
    tablet.page.unroute_all()
    tablet.tap("Try again")
    expect(tablet.button(then)).to_be_visible()
    house.complaints[:] = [each for each in house.complaints if "ERR_FAILED" not in each]


@pytest.mark.parametrize(("locale", "language"), [("es-MX", "es"), ("ru", "ru"), ("fr-FR", "en")])
def test_the_language_is_the_browsers_where_we_have_it(house, locale, language):
    screen = at_home(house, locale=locale)
    expect(screen.page.locator("html")).to_have_attribute("lang", language)
    assert fetched_later(house) == {language} - {"en"}


def test_a_picked_language_is_remembered_and_leaves_other_devices_alone(house):
    host, guest = house.host("practice"), house.guest("Leo")
    guest.page.get_by_label("Language").select_option("ru")
    expect(guest.page.locator("html")).to_have_attribute("lang", "ru")
    guest.page.reload()
    expect(guest.page.locator("html")).to_have_attribute("lang", "ru")
    expect(host.page.locator("html")).to_have_attribute("lang", "en")


def test_english_stands_in_for_a_language_that_does_not_arrive(house):
    screen = house.device(locale="ru")
    screen.page.route("**/ru-*.js", lambda route: route.abort())
    screen.page.goto(house.url)
    screen.sees("Pick a game!")
    screen.page.get_by_label("Language").select_option("ru")
    screen.sees("That language did not arrive")
    house.complaints[:] = [each for each in house.complaints if "ERR_FAILED" not in each]


def test_parts_and_languages_arrive_under_a_path_prefix(house):
    def forward(route):
        answer = house.server.http.get(
            urlsplit(route.request.url).path.removeprefix("/school/maths")
        )
        route.fulfill(body=answer.content, content_type=answer.headers["Content-Type"])

    screen = house.device()
    screen.page.route("**/school/maths/**", forward)
    screen.page.goto(f"{house.url}school/maths/")
    screen.tap("Shelf")
    screen.sees("No potions yet")
    screen.tap("Close")
    screen.page.get_by_label("Language").select_option("es")
    expect(screen.page.locator("html")).to_have_attribute("lang", "es")
    assert all("/school/maths/" in url for url in house.requested)


def test_a_screen_that_cannot_be_drawn_says_so_and_leads_home(house):
    screen = at_home(house)
    screen.page.evaluate("localStorage['numberplay.classes'] = '[null]'")
    screen.tap("Teach a class")
    screen.sees("this screen got muddled")
    screen.tap("Home")
    screen.sees("Pick a game!")
    assert "TypeError" in house.complaints.pop()
    house.complaints.clear()


def test_the_manifest_opens_the_home_page_and_its_icons_are_pictures(house):
    screen = at_home(house)
    found = screen.context.new_cdp_session(screen.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], house.url)
    touch_icon = screen.page.locator("[rel=apple-touch-icon]").get_attribute("href")
    icons = [urljoin(house.url, touch_icon), *(each["url"] for each in found["manifest"]["icons"])]
    answers = [house.server.http.get(urlsplit(icon).path) for icon in icons]
    assert [each.content[:4] for each in answers] == [b"\x89PNG"] * 3


def test_the_code_box_takes_a_class_code_and_keeps_a_pasted_key_out_of_the_address(house):
    screen = at_home(house)
    screen.page.route("**/Classroom-*.js", lambda route: route.abort())
    screen.page.get_by_label("Got a code?").fill("bcd gh7-WXZ2-MNP3")
    screen.tap("Join")
    screen.sees("This part did not arrive")
    assert screen.page.url == f"{house.url}?class=BCDGH7"
    house.complaints[:] = [each for each in house.complaints if "ERR_FAILED" not in each]
