"""On a phone, namesakes can be told apart and nothing is cut without a sign."""

from playwright.sync_api import expect

from tests.support.chromium import PHONE

NAMES = ["Muhammad A", "Muhammad B", "Alexandra Konstantin", "Alexandra Konstantia", "Wu", "Mia"]

CUT = """(names) => names.filter((name) => name.scrollWidth > name.clientWidth + 1)
  .map((name) => name.textContent)"""
ENDINGS = """(names) => names.map((name) => name.querySelector("[data-ending]")?.dataset.ending)"""


def test_six_names_are_whole_in_the_lobby_and_the_results(house):
    phone = house.host("practice", NAMES, house.device(PHONE))
    assert phone.page.locator(".players bdi").evaluate_all(CUT) == []
    phone.start()
    phone.end_game()
    expect(phone.page.locator(".sides bdi")).to_have_text(NAMES)
    assert phone.page.locator(".sides bdi").evaluate_all(CUT) == []

    phone.resize((360, 480))
    sides = phone.page.locator(".sides")
    expect(sides).to_have_attribute("data-more", "below")
    sides.evaluate("(list) => list.scrollTo(0, list.scrollHeight)")
    expect(sides).to_have_attribute("data-more", "")


def test_a_name_that_is_too_long_for_its_score_keeps_its_end(house):
    phone = house.host("practice", NAMES[1:4], house.device(PHONE))
    phone.start()
    expect(phone.page.locator(".scores [data-ending]").last).to_be_attached()
    assert phone.page.locator(".scores bdi").evaluate_all(ENDINGS)[1:] == ["in", "ia"]


def test_three_teams_are_named_in_full_on_a_phone_either_way_up(house):
    phone = house.host("whotz", NAMES, house.device(PHONE))
    phone.page.get_by_role("group", name="Teams").get_by_role("radio", name="3", exact=True).check()
    phone.start()
    for size in (PHONE, PHONE[::-1]):
        phone.resize(size)
        expect(phone.page.locator(".scores bdi")).to_have_count(3)
        assert phone.page.locator(".scores .clipped").evaluate_all(CUT) == []
