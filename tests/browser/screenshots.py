"""Makes the README's screenshots and the icons: `python -m tests.browser.screenshots`."""

from contextlib import closing
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.classroom.board import at, board, press
from tests.browser.path import child_at
from tests.browser.players import a_brew, card
from tests.browser.screens import NAMES, House
from tests.browser.whotz.counting import Child
from tests.support.chromium import launch
from tests.support.server import RunningServer

FOLDER = Path(__file__).parents[2] / "docs" / "images"
ICONS = Path(__file__).parents[2] / "client" / "icons"
SIZE = (960, 640)


def numerus(house):
    tablet = house.host("practice", NAMES[:3], house.device(SIZE))
    tablet.start()
    values = {place: each.value for place, each in house.state.table.cards.items()}
    expect(tablet.prompt).to_contain_text("turn over a card")
    for place in a_brew(tablet, values)[2]:
        card(tablet, place).tap()
    expect(tablet.button("End turn")).to_be_visible()
    return tablet


def whotz(house):
    tablet = house.host("whotz", NAMES[:2], house.device(SIZE))
    tablet.settings({"Pictures": True, "Topic": "Sums to 10", "Dots to count": True})
    tablet.tap("Play together")
    tablet.tap("Show my bugs")
    child = Child(tablet)
    tiles = child.count_dots()
    child.key_in(sum(tiles))
    fair = sorted({*child.tray()} - {*tiles}, key=lambda value: abs(2 * value - sum(tiles)))
    child.build(next(pair for pair in combinations(fair, 2) if sum(pair) == sum(tiles)))
    expect(child.find("[data-count]")).to_have_count(0)
    return tablet


def path(house):
    tablet = house.device(SIZE)
    child = child_at(house, tablet, stops=9, levels=1, shown=99)
    tablet.page.goto(f"{house.url}?path={child}")
    expect(tablet.prompt).to_have_text("Coral Cove")
    return tablet


def whole_class(house):
    projector = board(house, SIZE)
    projector.page.get_by_role("radio", name="Two halves").check()
    projector.tap("Year 2", exact=False)
    at(projector.page, 0, "asked")
    for done in range(2):
        press(projector.page, "PageDown", done, "revealed")
        press(projector.page, "1", done + 1, "asked")
    return projector


SCENES = {"numerus": numerus, "whotz": whotz, "path": path, "class": whole_class}


def draw_icons(browser):
    """Square to the corners, which a home screen rounds for itself."""
    picture = (ICONS / "icon.svg").read_text(encoding="utf-8")
    for side in (192, 512):
        with closing(browser.new_page(viewport={"width": side, "height": side})) as page:
            page.set_content(f'<body style="margin: 0; background: #33247a">{picture}')
            page.screenshot(path=ICONS / f"icon-{side}.png")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as scratch,
        RunningServer(Path(scratch) / "games.db") as server,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        draw_icons(browser)
        for name, scene in SCENES.items():
            with closing(House(browser, server)) as house:
                page = scene(house).page
                page.wait_for_load_state("networkidle")
                page.screenshot(path=FOLDER / f"{name}.jpg", quality=88)
