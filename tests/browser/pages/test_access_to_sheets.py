"""axe on the sheets that no other test opens, and the tightest of them in Russian on a phone."""

import pytest
from playwright.sync_api import expect

from numberplay.games.shop.tables_check import QUESTIONS, WARM_UPS
from tests.browser.axe import violations
from tests.browser.classroom.lessons import teacher_of
from tests.browser.grown_ups import device_of, grown_ups
from tests.classroom.shops import CHECK, answer
from tests.support.chromium import PHONE

SPILLING = """(all) => all.flatMap((each) => {
  const [inner, outer] = [each, each.closest(".paper, main")].map((e) => e.getBoundingClientRect());
  const spills = each.scrollWidth > each.clientWidth + 1 || inner.right > outer.right;
  return spills ? [each.textContent] : [];
})"""


def faults(screen):
    expect(screen.page.locator("[aria-busy]")).to_have_count(0)
    return violations(screen.page) + screen.page.locator(".button, .drawer").evaluate_all(SPILLING)


def faults_behind(screen, button):
    """Of the sheet that it opens, and of every sheet behind that one's drawers."""
    depth = screen.dialog.count()
    button.tap()
    sheet = screen.dialog.nth(depth)
    sheet.locator(".sheet-body > *").first.wait_for(state="attached")
    found = faults(screen)
    for drawer in sheet.locator(".drawer").all():
        found += faults_behind(screen, drawer)
    screen.page.keyboard.press("Escape")
    expect(screen.dialog).to_have_count(depth)
    return found


@pytest.mark.parametrize("game", ["practice", "whotz", "shop"])
def test_an_empty_lobby_is_all_in_sight_and_its_settings_fit(house, game):
    phone = house.host(game, screen=house.device(PHONE, locale="ru"))
    invite, bar = (phone.page.locator(each) for each in (".invite-open", ".lobby > footer"))
    assert faults(phone) == []
    assert invite.bounding_box()["y"] + invite.bounding_box()["height"] <= bar.bounding_box()["y"]
    expect(phone.page.locator(".lobby-arranging select")).to_have_count(0)
    assert faults_behind(phone, phone.button("Ещё")) == []


def test_a_parent_of_a_small_child_sees_no_times_squares_and_every_sheet_fits(house, home):
    home.add("Ines", age=5)
    home.add("Tom", "owl")
    phone = device_of(house, home)
    grown_ups(phone)
    expect(phone.page.get_by_role("table")).to_have_count(2)
    for name in ("Practise this week", "Pair another device"):
        assert faults_behind(phone, phone.button(name)) == []
    phone.page.get_by_label("Language").select_option("ru")
    phone.sees("Взрослым")
    assert faults(phone) == []
    phone.page.goto(house.url)
    assert faults_behind(phone, phone.page.locator(".own-map").last) == []
    phone.page.locator(".door").first.tap()
    expect(phone.button("Игра с ботом: Tom")).to_be_in_viewport(ratio=1)
    assert faults(phone) == []


def test_a_teacher_finds_the_shop_without_scrolling_and_the_projector_without_a_class(
    house, school
):
    school.enrol()
    teacher = teacher_of(house, school)
    expect(teacher.button("Everybody at once", exact=False)).to_be_in_viewport(ratio=1)
    assert faults_behind(teacher, teacher.page.locator("[data-game=shop] > .button")) == []
    teacher.page.goto(f"{house.url}?teach")
    teacher.tap("Projector only")
    expect(teacher.prompt).to_have_text("Which year group?")


def test_the_marks_of_a_tables_check(house, school):
    [tablet] = school.lesson(2, topic=CHECK)
    for _ in range(WARM_UPS + QUESTIONS):
        answer(school, tablet, 2)
    teacher = teacher_of(house, school)
    expect(teacher.page.locator(".check-marks")).to_be_visible()
    assert faults(teacher) == []
