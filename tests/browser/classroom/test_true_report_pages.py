"""The report's pages show missed brews apart, and say how many children their advice rests on."""

from playwright.sync_api import expect

from tests.browser.classroom.reports import group, teacher
from tests.reports.lessons import LEO, MIA, claim, miss, passed, store_class


def test_missed_brews_show_for_the_class_and_the_child(house):
    store_class(house.server, [*[passed(MIA, 4, 3)] * 9, miss(MIA, 8, 7), claim(LEO, 2, 2)])
    screen = teacher(house)
    expect(group(screen, "Often misses a brew")).to_have_text(["Mia"])
    screen.sees("for the whole class. There is enough to go on for 1 of 3 children.")
    cells = screen.page.get_by_role("row").filter(has_text="Mia").get_by_role("cell")
    expect(cells).to_have_text(["0 of 1", "1", "0", "0", "9", "0", "8 + 7"])
    expect(screen.page.locator(".report-go-over + dl")).to_have_text("Brews missed lately4 + 3")
    screen.tap("Mia")
    expect(screen.page.locator(".report-totals")).to_contain_text("Brews missed9")
    expect(screen.page.locator(".report-sheet")).to_contain_text("Brews missed lately4 + 3")
