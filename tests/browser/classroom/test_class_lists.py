"""A teacher pastes or uploads a class list, and corrects it."""

from playwright.sync_api import expect

from numberplay.web.http import body_up_to
from numberplay.web.routes import rosters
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


def upload(screen, file):
    screen.upload("Upload a class list", file, "oak.xlsx")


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


def test_over_plain_http_nothing_but_names_can_be_read_on_the_network(house, monkeypatch):
    arrived = []

    async def overheard(request, limit):
        arrived.append(await body_up_to(request, limit))
        return arrived[-1]

    monkeypatch.setattr(rosters, "body_up_to", overheard)
    export = "Name,Born,Password\nAda Okafor,2019-05-01,swordfish\nMax Page,2019-06-02,marlin"
    screen = teacher(house)
    assert not screen.page.evaluate("isSecureContext")
    box(screen).fill(export)
    screen.sees("2 names.")
    upload(screen, export.encode("utf-16"))
    screen.sees("2 names from oak.xlsx")
    assert len(arrived) == 2
    for private in ("swordfish", "2019", "Okafor"):
        assert private.encode() not in b"".join(arrived).replace(b"\0", b"")
    assert confirmed(screen, "Use these 2 names") == ["Ada", "Max"]


def test_a_row_that_was_left_out_is_shown_with_its_reason_and_put_back(house):
    screen = teacher(house, size=PHONE)
    box(screen).fill(
        "Name,Role,Password\nAda Okafor,Student,a\nGus Orr,Monitor,marlin\n,Student,turbot"
    )
    screen.sees("2 rows were left out.")
    rows = screen.page.get_by_role("region", name="Left out")
    expect(rows).to_contain_text("Gus OrrNot listed as a pupil · Row 3")
    assert "marlin" not in rows.inner_text()
    screen.tap("Put back Gus Orr")
    screen.tap("Put back Row 4")
    screen.page.keyboard.type("Zak")
    assert violations(screen.page) == []
    assert confirmed(screen, "Use these 3 names") == ["Ada", "Gus", "Zak"]


def with_class(house, names, **options):
    screen = teacher(house, **options)
    box(screen).fill("\n".join(names))
    screen.tap(f"Use these {len(names)} names")
    screen.tap("Children")
    return screen


def expect_children(screen, names):
    expect(screen.page.locator(".children > ul bdi")).to_have_text(names)


def test_a_newer_list_marks_who_is_new_known_and_gone(house):
    screen = with_class(house, ["Mia Lund", "Femi Ade", "Gus Orr", "Bob"], size=PHONE)
    part = screen.page.get_by_role
    screen.tap("Add children")
    box(screen).fill("Mia Kim\nMia Lund\nFemi Ade\nRobert Vale")
    expect(part("region", name="In the class already: 2")).to_contain_text("Femi")
    expect(part("region", name="Not on this list: 2")).to_contain_text("Gus")
    assert violations(screen.page) == []
    part("combobox", name="Bob").select_option(label="Listed as Robert")
    screen.tap("Use this name")
    expect_children(screen, ["Bob", "Femi", "Gus", "Mia", "Mia K"])


def test_a_namesake_gets_a_question_and_two_records_can_be_merged(house):
    screen = with_class(house, ["Mia", "Femi"])
    screen.tap("Add children")
    box(screen).fill("Mia Kim")
    screen.sees("Is Mia K in the class already?")
    assert violations(screen.page) == []
    screen.tap("No, a new child")
    screen.tap("Use this name")
    expect_children(screen, ["Femi", "Mia", "Mia K"])
    screen.tap("Merge two records")
    screen.page.get_by_label("Keep").select_option(label="Mia K")
    screen.page.get_by_label("Add the results of").select_option(label="Mia")
    screen.tap("Merge")
    screen.tap("Yes, Mia is Mia K")
    expect_children(screen, ["Femi", "Mia K"])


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
