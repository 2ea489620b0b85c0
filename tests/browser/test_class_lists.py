"""A teacher pastes or uploads a class list, and corrects it."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.rosters.lists import xlsx
from tests.support.chromium import HOST, PHONE

FILL_STORAGE = """() => {
  localStorage["numberplay.classes"] = localStorage.filler = "[]";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.filler += "x".repeat(size); } catch {}
  }
}"""


def teacher(house, host=HOST, **options):
    screen = house.device(**options)
    screen.page.goto(f"{house.url.replace(HOST, host)}?teach")
    return screen


def box(screen):
    return screen.page.get_by_label("Paste or type the children’s names")


def upload(screen, file, button="Upload a class list"):
    screen.upload(button, file, "oak.xlsx")


def confirmed(screen, button):
    """The names that the class is made with."""
    with screen.page.expect_request("**/api/classes") as request:
        screen.tap(button)
    return request.value.post_data_json["names"]


def test_pasted_names_are_previewed_corrected_and_confirmed(house):
    screen = teacher(house, size=PHONE)
    page = screen.page
    box(screen).fill("1. Mia Kowal\n2. Mia Lund\n3. Oak\n4. ZOË HART")
    screen.sees("4 names.")
    expect(box(screen)).to_be_focused()
    screen.button("Remove Oak").press("Enter")
    expect(screen.button("Remove Zoë")).to_be_focused()
    screen.button("Add a name").press("Enter")
    expect(page.get_by_label("Name 4", exact=True)).to_be_focused()
    page.keyboard.type("zoë")
    screen.sees("Two children are called zoë.")
    expect(screen.button("Use these 4 names")).to_be_disabled()
    assert violations(page) == []
    page.keyboard.type(" B")
    box(screen).fill(f"{box(screen).input_value()}\n5. Max")
    assert confirmed(screen, "Use these 5 names") == ["Mia K", "Mia L", "Zoë", "Max", "zoë B"]


def test_whole_names_can_be_turned_round(house):
    screen = teacher(house)
    box(screen).fill("Wu Lin\nAbara Chidi")
    screen.page.get_by_label("Surnames come first").check()
    assert confirmed(screen, "Use these 2 names") == ["Lin", "Chidi"]


def test_an_ambiguous_workbook_offers_its_sheets_and_columns(house):
    screen = teacher(house, host="localhost")
    oak = [["Name", "Name"], ["Grace Okafor", "Ada Okafor"], ["Pat Page", "Max Page"]]
    upload(screen, xlsx({"Elm": [["Name"], ["Zoë"]], "Oak": oak}))
    screen.sees("1 name from oak.xlsx")
    screen.page.get_by_label("Sheet").select_option(label="Oak")
    screen.tap("Grace Okafor", exact=False)
    screen.sees("2 names from oak.xlsx")
    screen.tap("Ada Okafor", exact=False)
    assert violations(screen.page) == []
    assert confirmed(screen, "Use these 2 names") == ["Ada", "Max"]


def test_over_plain_http_a_warning_comes_before_any_file_is_sent(house):
    screen = teacher(house)
    screen.tap("Upload a class list")
    screen.sees("may hold private data")
    assert violations(screen.page) == []
    screen.tap("Paste the names")
    expect(box(screen)).to_be_focused()
    assert not any("rosters" in url for url in house.requested)
    screen.tap("Upload a class list")
    upload(screen, b"%PDF-1.7", "Upload anyway")
    screen.sees("This file is not text or a spreadsheet.")
    assert "400" in house.complaints.pop()


def test_a_list_pasted_while_offline_is_kept_and_read_on_trying_again(house):
    screen = teacher(house)
    expect(box(screen)).to_be_visible()
    screen.page.route("**/api/rosters/*", lambda route: route.abort(), times=1)
    box(screen).fill("Ada")
    screen.sees("The server does not answer.")
    assert "ERR_FAILED" in house.complaints.pop()
    screen.tap("Try again")
    assert confirmed(screen, "Use this name") == ["Ada"]


def test_a_new_class_opens_on_a_browser_whose_storage_is_full(house):
    screen = teacher(house)
    screen.page.evaluate(FILL_STORAGE)
    box(screen).fill("Amara\nBruno")
    screen.tap("Use these 2 names")
    screen.sees("Choose a topic")
