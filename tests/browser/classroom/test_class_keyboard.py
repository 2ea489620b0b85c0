"""A teacher with a keyboard and no mouse."""

from collections import Counter, defaultdict

from playwright.sync_api import expect

from numberplay.games.numerus.decks.deck_file import write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from tests.browser.axe import violations
from tests.browser.classroom.lessons import key_totals, table
from tests.browser.numerus.listener import Listener
from tests.classroom.school import NAMES
from tests.support.chromium import LAPTOP


class Typist(Listener):
    def __init__(self, house):
        self.screen = house.device(LAPTOP, has_touch=False)
        self.page = self.screen.page
        self.page.goto(house.url)
        self.screen.sees("Pick a game")
        self.page.keyboard.press("Tab")

    def chooses(self, wanted, then):
        self.press(wanted)
        self.screen.sees(then)

    def ends_the_lesson(self):
        self.chooses("End the lesson", then="Yes, end it")
        self.chooses("Yes, end it", then="See the report")


def test_two_lessons_with_an_own_deck_and_swapped_teams_lead_to_the_report(house, school, server):
    teacher = Typist(house)
    page, screen = teacher.page, teacher.screen
    teacher.chooses("Teach a class", then="A new class")
    teacher.go_to("Paste or type")
    page.keyboard.insert_text("\n".join(NAMES[:4]))
    screen.sees("Use these 4 names")
    teacher.chooses("Use these", then="Choose a topic")
    [kept] = page.evaluate("JSON.parse(localStorage['numberplay.classes'])")
    school.adopt(kept["code"], kept["key"])

    nines = write_deck(make_deck("Nines", 9, 9, 2))
    for text, answer in (("format = 7", "The file says format = 7"), (nines, "Numerus: Nines")):
        with page.expect_file_chooser() as choice:
            teacher.press("Open a deck file")
        choice.value.set_files({"name": "a.toml", "mimeType": "", "buffer": text.encode()})
        screen.sees(answer)
    assert "status of 4" in house.complaints.pop()
    tablet = school.tablet(*NAMES[:4])
    screen.sees("4 of 4 are in")
    teacher.chooses("Start all", then="Playing")
    server.advance(3)
    assert {potion.number for potion in school.room(1).match.state.table.slots} == {9}
    school.claim(tablet)
    teacher.ends_the_lesson()
    expect(screen.button("Nines")).to_be_visible()

    teacher.chooses("Sums to 10", then="4 of 4 are in")
    assert page.locator("main").evaluate("(main) => main.scrollTop") == 0
    screen.sees("Amara and Bruno against Chloé and Dmitri")
    teacher.chooses("Bruno", then="Swap teams with")
    assert violations(page) == []
    teacher.go_to("Table 1")
    teacher.chooses("Dmitri", then="Amara and Dmitri against Chloé and Bruno")
    expect(screen.dialog).to_be_hidden()
    teacher.press("Start all")
    tablet.until(lambda view: view["table"]["room"]["match"])
    server.advance(3)
    expect(table(screen, 1)).to_contain_text("Amara and Dmitri against Bruno and Chloé")
    key_totals(school, tablet, defaultdict(Counter))
    teacher.ends_the_lesson()

    teacher.chooses("See the report", then="Print a page for each child")
    teacher.go_to("Show")
    page.keyboard.press("Home")
    expect(page.locator(".report-sheet header")).to_contain_text("Lessons 1 to 2")
    teacher.press("Amara")
    expect(page.get_by_role("heading", name="Amara")).to_be_focused()
