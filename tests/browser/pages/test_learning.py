"""Tutorials and rules pages, for a child who cannot read."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.pages.tutorials import await_the_hand, with_held_clock
from tests.browser.players import card, face_up
from tests.browser.screens import GAMES, NAMES
from tests.support.chromium import PHONE

UNHURRIED_TAP_S = 4


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1]], ids=["upright", "sideways"])
@pytest.mark.parametrize("game", GAMES)
def test_tapping_where_the_hand_points_finishes_a_tutorial_within_a_minute(house, game, size):
    phone = house.host(game, screen=with_held_clock(house, size))
    phone.tap("Show me how")
    progress = phone.page.get_by_role("progressbar")
    steps = int(progress.get_attribute("max")) + 1
    for step in range(steps):
        expect(progress).to_have_js_property("value", step)
        fingertip = await_the_hand(phone)
        if size == PHONE:
            assert violations(phone.page) == []
        phone.page.touchscreen.tap(fingertip["x"], fingertip["y"])
    expect(phone.dialog).to_be_hidden()
    assert 5 < steps < 60 / UNHURRIED_TAP_S


@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_follows_the_hand_and_comes_back_to_the_lobby(house, game):
    laptop = house.host(game, screen=with_held_clock(house))
    laptop.button("Show me how").press("Enter")
    progress = laptop.page.get_by_role("progressbar")
    for step in range(int(progress.get_attribute("max")) + 1):
        expect(progress).to_have_js_property("value", step)
        await_the_hand(laptop)
        laptop.page.keyboard.press("Enter")
    expect(laptop.button("How to play")).to_be_focused()


def test_the_child_does_the_sum_and_a_wrong_tap_only_brings_help(house):
    phone = house.host("practice", screen=with_held_clock(house))
    phone.tap("Show me how")
    for place in (2, 0, 4):
        card(phone, place).tap()
    phone.sees("Add them up")
    assert face_up(phone) == {0: 4, 4: 3}
    expect(phone.page.locator(".tutorial-pointer, .sum-total")).to_have_count(0)
    phone.tap("Potion 8", exact=False)
    phone.sees("Your cards make 7")
    expect(phone.button("Potion 7", exact=False)).to_be_focused()


def test_a_tutorial_is_offered_once_for_each_game_and_can_be_replayed(house):
    tablet = house.host("practice")
    tablet.tap("Show me how")
    tablet.tap("Close")
    house.host("fast", NAMES[:2], tablet)
    expect(tablet.button("Show me how")).to_be_visible()
    tablet.start()
    for game in ("fast", "practice"):
        house.host(game, screen=tablet)
        expect(tablet.button("How to play")).to_be_visible()
    tablet.tap("How to play")
    tablet.tap("Show me how")
    tablet.sees("Turn over a card.")


def test_a_new_child_alone_turns_a_card_against_a_bot_with_the_third_tap(house):
    phone = house.device(PHONE)
    phone.page.goto(house.url)
    phone.tap("Numerus", exact=False)
    phone.tap("Play a bot")
    card(phone, 0).tap()
    expect(phone.prompt).to_have_text("Fox, turn over another")


def test_a_child_who_does_not_move_is_shown_a_card_but_never_a_potion(house):
    phone = house.host("practice", NAMES[:2], with_held_clock(house))
    phone.start()
    hand = phone.page.locator(".pointer")
    for place in (0, 1):
        expect(hand).to_have_count(0)
        phone.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        phone.page.clock.fast_forward(6000)
        expect(card(phone, place).locator(".pointer")).to_be_visible()
        card(phone, place).tap()
    expect(phone.page.locator("[data-nudging]")).to_be_visible()
    expect(hand).to_have_count(0)


@pytest.mark.parametrize("game", ["practice", "fast", "whotz"])
def test_the_rules_open_during_play_with_pictures_and_our_rulings_marked(house, game):
    phone = house.host(game, NAMES[:4], house.device(PHONE))
    phone.start()
    phone.tap("Menu")
    phone.tap("How to play")
    rules = phone.page.get_by_role("dialog", name=GAMES[game])
    expect(rules.locator(".rule-picture svg").nth(8)).to_be_attached()
    expect(rules).to_contain_text("Ruling A tie is a shared win.")
    expect(rules).to_contain_text("Ruling A move that your screen took counts")
    expect(rules).to_contain_text("unofficial")
    assert violations(phone.page) == []
    phone.page.keyboard.press("Escape")
    expect(phone.button("How to play")).to_be_focused()
