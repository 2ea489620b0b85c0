"""Grown-ups who play are remembered at the table, and kept off the children's row."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.grown_ups import grown_ups


def test_whoever_says_that_they_are_a_grown_up_is_not_among_the_children(house):
    tablet = house.host("whotz")
    tablet.tap("Add a player")
    tablet.page.get_by_label("I’m a grown-up").check()
    assert violations(tablet.page) == []
    tablet.join("Anna")
    tablet.add("Mia")
    children = tablet.page.locator(".home-children bdi")
    tablet.tap("Home")
    expect(children).to_have_text(["Mia"])
    tablet.tap("Whotz", exact=False)
    expect(tablet.button("Add Anna")).to_be_visible()
    grown_ups(tablet)
    for name in ("Anna", "Rename, merge or delete"):
        tablet.tap(name)
    tablet.page.get_by_label("A grown-up").uncheck()
    tablet.tap("Save")
    tablet.tap("Home")
    expect(children).to_have_text(["Anna", "Mia"])
