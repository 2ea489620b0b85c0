"""Slips of the hand and of the memory in a lesson, in real browsers."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.classroom.lessons import projector_of, table, tablet_of, teacher_of
from tests.classroom.school import activity
from tests.support.chromium import TABLET

CUT_NAMES = """(selector) => [...document.querySelectorAll(selector)].filter((name) => {
  const text = document.createRange(), place = name.parentElement.getBoundingClientRect();
  text.selectNodeContents(name);
  const { left, right, width } = text.getBoundingClientRect();
  return width > name.clientWidth + 1 || left < place.left || right > place.right;
}).map((name) => name.textContent)"""


def go_back(screen):
    screen.page.evaluate("history.back()")


def test_the_teacher_is_asked_before_a_table_loses_its_scores(house, school):
    full, _ = school.lesson(6, 1)
    school.claim(full)
    school.teacher.do("TakeOut", child=6)
    teacher = teacher_of(house, school)
    teacher.button("Tilly").drag_to(table(teacher, 1))
    teacher.sees("This game has no free seat, so Tilly plays in the next one.")
    assert violations(teacher.page) == []
    teacher.tap("Keep this game")
    table(teacher, 1).get_by_role("button", name="Table 1").tap()
    teacher.tap("Adding tens", exact=False)
    teacher.sees("Table 1: the scores go back to 0")
    teacher.tap("Keep this game")
    teacher.tap("Close")
    assert full.match["number"] == 1
    teacher.tap("Deal in")
    teacher.tap("Start a new game")
    expect(teacher.button("Deal in")).to_be_hidden()
    assert (full.match["number"], full.match["lineup"][-1]) == (2, school.ids["Tilly"])


def test_a_name_that_was_typed_outlasts_its_sheet(house, school):
    school.enrol()
    teacher = teacher_of(house, school)
    teacher.tap("Children")
    teacher.tap("Amara", exact=False)
    name = teacher.page.get_by_label("Name", exact=True)
    name.fill("Amara Okoro")
    teacher.tap("Close")
    teacher.tap("Amara", exact=False)
    expect(name).to_have_value("Amara Okoro")


def test_a_mistyped_key_is_there_to_be_mended(house, school):
    school.enrol()
    teacher = house.device()
    teacher.page.goto(f"{house.url}?teach")
    key = teacher.page.get_by_label("Teacher’s key")
    key.fill(school.key[:-1])
    teacher.tap("Open")
    teacher.tap("Type a key")
    expect(key).to_have_value(school.key[:-1])
    key.fill(school.key)
    teacher.tap("Open")
    teacher.tap("Your classes")
    expect(key).to_have_value("")


def test_back_goes_back_one_screen_of_a_class(house, school):
    [tablet] = school.lesson(3)
    school.claim(tablet)
    teacher = teacher_of(house, school)
    teacher.tap("Children")
    teacher.tap("Reports")
    teacher.page.locator("[data-child='1']").first.tap()
    expect(teacher.button("Back to the class")).to_be_visible()
    go_back(teacher)
    expect(teacher.page.locator("[data-child='2']").first).to_be_visible()
    go_back(teacher)
    expect(teacher.button("Children")).to_have_attribute("aria-pressed", "true")
    go_back(teacher)
    expect(table(teacher, 1)).to_be_visible()


def test_a_tablet_has_a_way_home_from_every_screen_of_a_forgotten_lesson(house, school):
    school.lesson(start=False)
    tablet = tablet_of(house, school, "Amara", "Bruno")

    def go_home_and_return():
        tablet.tap("Home")
        tablet.tap("Yes, go to the home page")
        expect(tablet.button("Teach a class")).to_be_visible()
        tablet.page.goto(f"{house.url}?class={school.code}")

    go_home_and_return()
    school.start()
    tablet.tap("Menu")
    go_home_and_return()
    school.teacher.do("EyesOnMe", on=True)
    tablet.sees("Eyes on your teacher!")
    go_home_and_return()


def test_the_teacher_removes_a_device_and_changes_the_code(house, school):
    school.lesson(2, start=False)
    stray, teacher = tablet_of(house, school, "Zoë"), teacher_of(house, school)
    teacher.tap("Zoë")
    teacher.tap("Remove this device")
    teacher.tap("Yes, shut it out of this lesson")
    stray.sees("Your teacher has taken this device out of the lesson.")
    teacher.tap("Class")
    teacher.tap("Change the code")
    teacher.tap("Yes, make a new code")
    expect(teacher.page.locator(".room-code")).not_to_have_text(school.code)
    teacher.page.reload()
    expect(teacher.page.locator(".room-code")).to_have_text(school.teacher.view["code"])
    expect(table(teacher, 1)).to_contain_text("Amara")


def test_no_name_is_cut_with_twelve_tables(house, school):
    firsts = ["Muhammad", "Alexandra", "Konstantinos", "Mia", "Anastasia-Magdalen", "Leo"]
    names = [f"{first} {initial}" for first in firsts for initial in "ABCDEF"]
    school.enrol(names).do("OpenLesson", activity=activity("standard"))
    for start in range(0, 36, 3):
        school.tablet(*names[start : start + 3])
    school.start()
    teacher, projector = teacher_of(house, school, TABLET), projector_of(house, school)
    for screen, selector in ((teacher, ".chip bdi"), (projector, ".seating bdi")):
        expect(screen.page.locator(selector)).to_have_count(36)
        assert screen.page.evaluate(CUT_NAMES, selector) == []
