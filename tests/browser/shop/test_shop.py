"""The potion shop, by finger and by keyboard."""

import re

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.layout import fits
from tests.browser.screens import NAMES
from tests.browser.shopkeepers import counter, open_shop, tell_age, try_order
from tests.support.chromium import PHONE, TABLET


def test_a_newcomer_is_asked_their_age_once_gets_help_and_fills_the_cauldron(house):
    phone = house.host("shop", screen=house.device(PHONE))
    phone.tap("Open the shop")
    stall = phone.page.locator(".stall")
    name = stall.get_attribute("aria-label")
    assert violations(phone.page) == []
    tell_age(phone, name, 6)
    try_order(phone, name, right=False)
    stall.locator(".help-card button").tap()
    assert violations(phone.page) == []
    for _ in range(12):
        house.server.advance(15)
        try_order(phone, name)
    expect(phone.prompt).to_have_text("12 happy customers!")
    expect(phone.page.locator(".shop-closing .drinker")).to_be_attached()
    assert violations(phone.page) == []
    phone.tap("Play again")
    expect(stall.locator(".slate-sum")).to_be_visible()


def test_four_children_have_a_part_of_a_tablet_each_and_take_turns_on_a_phone(house):
    tablet = open_shop(house, 4, house.device(TABLET))
    expect(tablet.prompt).to_have_text("How old are you?")
    for name, age in zip(NAMES, (4, 7, 9, 11), strict=False):
        tell_age(tablet, name, age)
    try_order(tablet, "Leo", right=False)
    assert " equals " in counter(tablet, "Leo").locator(".slate-sum").aria_snapshot()
    assert violations(tablet.page) == []
    fits(tablet)
    tablet.resize(PHONE)
    expect(tablet.page.locator(".stall")).to_have_count(2)
    try_order(tablet, "Mia")
    expect(counter(tablet, "Ava").locator(".drinker")).to_be_attached()
    tablet.tap("Sam: take a turn")
    try_order(tablet, "Sam")
    assert [each.served for each in house.state.counters] == [1, 0, 0, 1]


def test_two_children_play_by_keyboard_alone_and_a_screen_reader_hears_it(house):
    laptop = open_shop(house, 2, house.device(), ticked=["add-to-20"])
    keyboard, log, kinds = laptop.page.keyboard, laptop.page.get_by_role("log"), set()
    for turn in range(60):
        seat = turn % 2
        order = house.state.counters[seat].order
        expect(log).to_contain_text(re.compile(f"{NAMES[seat]}: .*{order.sum.numbers[0]}|Pick two"))
        for number in order.tray:
            keyboard.press(f"Control+{number % 10}")
            keyboard.press("Space")
            expect(counter(laptop, NAMES[seat]).locator("[aria-pressed=true]")).to_have_count(0)
        for number in order.sum.numbers if order.tray else [order.sum.answer]:
            keyboard.type(f"{number} ")
        keyboard.press("Enter")
        expect(log).to_contain_text(re.compile(f"Yes! .* equals {order.sum.total}\\."))
        expect(counter(laptop, NAMES[seat]).locator(".number-pad, .tray")).to_be_focused()
        keyboard.press("ArrowRight")
        kinds.add(bool(order.tray))
        if len(kinds) == 2:
            break
    assert [each.first_time for each in house.state.counters] == [turn // 2 + 1, (turn + 1) // 2]


def test_in_the_check_what_is_keyed_counts_after_six_seconds_and_the_next_comes_in_three(house):
    tablet = house.device()
    tablet.page.clock.install()
    open_shop(house, 1, tablet, round="check")
    question = tablet.page.locator(".slate-check .equation")
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 60)
    tablet.tap("I’m ready")
    for warm_up in range(3):
        expect(question).to_be_visible()
        tablet.page.keyboard.type("7\n")
        expect(question).to_be_hidden()
        tablet.page.clock.run_for(3100 if warm_up < 2 else 0)
    tablet.tap("I’m ready")
    expect(tablet.prompt).to_have_text("Question 1 of 25")
    tablet.page.keyboard.type(str(house.state.counters[0].order.sum.answer))
    tablet.page.clock.run_for(5800)
    expect(question).to_be_visible()
    tablet.page.clock.run_for(400)
    expect(tablet.prompt).to_have_text("Question 2 of 25")
    [sitter] = house.state.counters
    assert (sitter.served, sitter.missed) == (1, ())
    tablet.page.clock.resume()
    assert violations(tablet.page) == []
