"""A part that loads late brings its own stylesheet, and is never shown without it."""

from playwright.sync_api import expect

SHEETS = "[...document.styleSheets].map(({ href }) => href.match(/(\\w+)-\\w+\\.css$/)[1])"


def test_a_part_waits_for_its_stylesheet(house):
    screen, held = house.device(), []
    screen.page.route("**/shelf-*.css", lambda route: held.append(route))
    screen.page.goto(house.url)
    assert screen.page.evaluate(SHEETS) == ["main"]
    screen.tap("Shelf")
    expect(screen.dialog.get_by_role("alert")).to_be_visible()
    expect(screen.page.locator(".no-shelves")).to_have_count(0)
    held.pop().continue_()
    expect(screen.page.locator(".no-shelves")).to_have_css("display", "grid")


def test_a_stylesheet_that_did_not_arrive_is_asked_for_again(house):
    screen = house.device()
    screen.page.route("**/shelf-*.css", lambda route: route.abort(), times=1)
    screen.page.goto(house.url)
    screen.tap("Shelf")
    screen.sees("This part did not arrive")
    screen.tap("Close")
    screen.tap("Shelf")
    expect(screen.page.locator(".no-shelves")).to_have_css("display", "grid")
    house.complaints[:] = [each for each in house.complaints if "ERR_FAILED" not in each]


def test_the_cascade_follows_the_layers_whichever_part_came_first(house):
    screen = house.device()
    screen.page.goto(house.url)
    screen.tap("Shelf")
    screen.sees("No potions yet")
    screen.tap("Close")
    screen.tap("Whotz", exact=False)
    screen.page.wait_for_function(f"() => {SHEETS}.includes('whotz')")
    order = [each for each in screen.page.evaluate(SHEETS) if each in ("main", "whotz", "shelf")]
    assert order == ["main", "whotz", "shelf"]
