"""Children on the home page, and the grown-ups' page."""

import json
import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.grown_ups import device_of, grown_ups, pass_gate
from tests.browser.players import brew, card
from tests.family.children import give_past
from tests.saved.writing.browser import A_VOICE
from tests.support.chromium import PHONE


def notice_room(house, screen):
    screen.page.wait_for_url(re.compile("room="))
    house.code = screen.page.url.partition("room=")[2]


def test_after_the_egg_the_third_tap_turns_a_real_card_and_a_miss_brings_the_tutorial(house):
    phone = house.device(PHONE)
    phone.page.goto(house.url)
    phone.tap("Play now")
    expect(phone.button("5 years old")).to_be_visible()
    assert violations(phone.page) == []
    phone.tap("5 years old")
    phone.page.locator(".board-card:has(.pointer)").tap()
    expect(card(phone, 0)).to_have_accessible_name(re.compile(r"^\d"))
    card(phone, 1).tap()
    phone.tap("End turn")
    phone.sees("Remember")
    house.server.advance(60)
    expect(phone.page.locator(".tutorial .board button:focus")).to_be_visible()
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_role("progressbar")).to_have_attribute("value", "1")


def test_the_path_asks_once_for_an_age_that_was_never_given(house, home):
    child = home.add("Ines")
    phone = device_of(house, home)
    phone.page.goto(house.url)
    phone.tap("Play as Ines")
    phone.tap("9 years old")
    notice_room(house, phone)
    assert home.record(child).knowledge.age == 9
    phone.page.goto(house.url)
    phone.tap("Play as Ines")
    notice_room(house, phone)


def test_a_new_child_turns_a_card_at_the_third_tap_and_later_goes_on_with_one(house):
    phone = house.device(PHONE)
    phone.page.goto(house.url)
    phone.tap("Numerus", exact=False)
    expect(phone.button("Play a bot")).to_be_visible()
    assert phone.room_code not in phone.page.content()
    phone.tap("Play a bot")
    card(phone, 0).tap()
    expect(card(phone, 0)).to_have_accessible_name(re.compile(r"^\d"))
    notice_room(house, phone)
    phone.page.goto(house.url)
    expect(phone.button("Play as Fox")).to_be_visible()
    assert house.code not in phone.page.content()
    assert phone.page.locator("main").evaluate("(e) => e.scrollHeight <= e.clientHeight")
    assert violations(phone.page) == []
    phone.tap("Play as Fox")
    expect(card(phone, 0)).to_have_accessible_name(re.compile(r"^\d"))
    card(phone, 1).tap()
    expect(card(phone, 1)).to_have_accessible_name(re.compile(r"^\d"))


def test_each_child_has_a_button_that_plays_a_bot_and_read_aloud_follows_the_child(house, home):
    home.add("Ines", read_aloud=True)
    tom = home.add("Tom", "owl")
    tablet = device_of(house, home)
    tablet.page.add_init_script(A_VOICE)
    for name, reading in (("Ines", "true"), ("Tom", "false")):
        tablet.page.goto(house.url)
        tablet.tap("Numerus", exact=False)
        tablet.tap(f"Play a bot: {name}")
        tablet.sees(f"{name}, turn over a card")
        tablet.page.wait_for_function(f"localStorage['numberplay.readAloud'] === '{reading}'")
    tablet.tap("Menu")
    with tablet.page.expect_response(re.compile("family/change")):
        tablet.tap("Read aloud")
    assert home.record(tom).read_aloud


def test_the_key_brings_a_cleared_browser_back_into_its_game(house):
    tablet = house.host("practice", ["Mia", "Leo"])
    tablet.start()
    brew(house, tablet, "Mia")
    grown_ups(tablet)
    key = tablet.page.locator(".family-key").inner_text()
    tablet.page.evaluate("localStorage.clear()")
    grown_ups(tablet)
    tablet.tap("Find my family")
    tablet.page.get_by_label("Your key, or a pairing code").fill(key.lower())
    assert violations(tablet.page) == []
    tablet.tap("Find it")
    tablet.sees("Right answers: 1 out of 1")
    tablet.tap("Home")
    tablet.tap("Play as Mia")
    tablet.sees("Get ready!")
    house.server.advance(3)
    tablet.sees("Leo, turn over a card")


def test_a_paired_device_and_a_saved_file_bring_the_children_and_their_facts(house, home):
    home.add("Ines")
    fact = {"words": "our cats", "value": 3, "kind": None}
    home.do("kits", added=[{"type": "Family", "facts": [fact]}])
    laptop, phone = device_of(house, home), house.device(PHONE)
    grown_ups(laptop)
    with laptop.page.expect_download() as saved:
        laptop.tap("Save the family’s file")
    laptop.tap("Pair another device")
    phone.page.goto(f"{house.url}?family&pair={laptop.page.locator('.room-code').inner_text()}")
    pass_gate(phone)
    phone.tap("Find it")
    phone.sees("Your family is on this device now")
    assert json.loads(phone.page.evaluate("localStorage['numberplay.facts']")) == [fact]
    phone.tap("Delete the whole family")
    phone.tap("Yes, delete every record")
    phone.sees("Everything is deleted")
    assert not re.search("Ines|cats", phone.page.evaluate("JSON.stringify(localStorage)"))
    assert home.names == []
    phone.upload("Open a family’s file", saved.value.path().read_bytes())
    phone.sees("The file is open")
    expect(phone.page.get_by_role("heading", name="Ines")).to_be_visible()
    assert json.loads(phone.page.evaluate("localStorage['numberplay.facts']")) == [fact]


def test_a_parent_passes_the_gate_sees_a_page_that_prints_on_one_and_ticks_a_table(house, home):
    child = home.add("Ines", age=8)
    give_past(home, child, [15, 8, 1], 60, missing=lambda asked: 7 in asked.numbers)
    phone = device_of(house, home)
    phone.page.goto(f"{house.url}?family")
    phone.page.get_by_role("textbox").fill("1234")
    expect(phone.page.get_by_text("Ines")).to_have_count(0)
    assert violations(phone.page) == []
    pass_gate(phone)
    phone.sees("3 Days played")
    expect(phone.page.get_by_role("table")).to_have_count(4)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert violations(phone.page) == []
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format=paper))) == 1
    phone.tap("Practise this week")
    phone.page.get_by_label("The 7 times table").check()
    phone.tap("Save")
    phone.sees("Until January 21: The 7 times table")
    phone.tap("Rename, merge or delete")
    phone.page.get_by_label("Name").fill("Inés")
    assert violations(phone.page) == []
    phone.tap("Save")
    expect(phone.page.get_by_role("heading", name="Inés")).to_be_visible()
