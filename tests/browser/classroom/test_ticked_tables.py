"""A teacher ticks single tables, and a group plays them."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.classroom.lessons import table, teacher_of
from tests.support.chromium import PHONE


def test_the_teacher_ticks_tables_for_one_group(house, school):
    school.lesson(3, 3)
    teacher = teacher_of(house, school, PHONE)
    teacher.tap("Table 2")
    teacher.page.locator('[data-game="numerus"]').get_by_role("button", name="Times tables").tap()
    for name in ("×7", "×9"):
        teacher.dialog.last.get_by_label(name).check()
    assert violations(teacher.page) == []
    teacher.tap("Play these tables")
    expect(table(teacher, 2)).to_contain_text("Numerus: ×7 ×9")
    potions = school.room(2).match.state.table.open_potions
    assert all(each.number % 7 == 0 or each.number % 9 == 0 for each in potions)
