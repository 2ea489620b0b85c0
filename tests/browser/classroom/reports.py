"""A teacher who reads a stored class's report."""

from tests.reports.lessons import CODE, KEY


def teacher(house, **options):
    screen = house.device(**options)
    screen.page.goto(f"{house.url}?teach={CODE}")
    screen.page.get_by_label("Teacher’s key").fill(KEY)
    screen.tap("Open")
    screen.tap("Reports")
    return screen


def group(screen, title):
    groups = screen.page.locator(".report-groups li, .report-needs li")
    return groups.filter(has_text=title).locator("button.report-name")
