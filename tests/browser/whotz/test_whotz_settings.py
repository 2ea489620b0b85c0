"""Whotz is set up by picture, and on the path it is played in the child's place."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.grown_ups import device_of
from tests.browser.path import child_at
from tests.browser.screens import NAMES
from tests.family.homes import Home


def test_teams_bugs_and_kinds_of_clue_are_chosen_with_no_dropdown(house):
    tablet = house.host("whotz", NAMES)
    teams = tablet.page.get_by_role("group", name="Teams")
    expect(teams.locator("label")).to_have_text(["2", "3"])
    for name in ("More", "Sums Add", "Fill the bag yourself"):
        tablet.tap(name)
    highest = tablet.page.get_by_role("slider", name="Highest bug")
    highest.fill("40")
    tablet.tap("Highest bug: 41")
    expect(tablet.button("Highest bug: 42")).to_be_visible()
    assert house.server.stored(house.code).setup.whotz.highest_tile == 41
    assert violations(tablet.page) == []
    for _ in range(2):
        tablet.choose({})
    for name in ("Our family’s facts", "Kind of clue Not sure"):
        tablet.tap(name)
    expect(tablet.dialog.last.locator(".picture")).to_have_count(14)
    expect(tablet.dialog.locator("select")).to_have_count(0)


def test_a_level_of_whotz_has_the_scenery_of_its_place(house):
    tablet = house.device()
    child_at(house, tablet, stops=7, shown=99)
    tablet.page.goto(house.url)
    tablet.tap("Play as Ines")
    tablet.tap("Close")
    expect(tablet.page.locator("[data-scene=garden]:has(.cover) #cove-sky")).to_be_attached()


def test_children_who_play_together_get_sums_that_the_youngest_can_do(house):
    home = Home(house.server)
    home.add("Ines", age=5)
    home.add("Tom", "owl", age=9)
    phone = device_of(house, home)
    phone.page.goto(house.url)
    expect(phone.button("Play as Tom")).to_be_visible()
    phone.tap("Whotz", exact=False)
    house.code = phone.room_code
    phone.tap("2 of us")
    expect(phone.button("Show my bugs")).to_be_visible()
    settings = house.state.settings
    assert (settings.topic, settings.dots, settings.talk) == ("sums-to-10", True, "aloud")
