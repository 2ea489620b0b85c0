"""Frost, times, hurrying, dragging and the figures, on a real Numerus table."""

import re

import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.brewing import Level, find_brews
from tests.browser.axe import violations
from tests.browser.players import call, card, open_potions
from tests.browser.screens import NAMES


def lying_brew(house):
    table = house.state.table
    brews = find_brews(table.cards, table.open_potions, Level.STANDARD, 3)
    potion, places = next(iter(brews.items()))
    return table.slots.index(potion), potion, places


def turn(screen, places):
    for count, place in enumerate(places, 1):
        card(screen, place).tap()
        expect(screen.page.locator(".addend")).to_have_count(count)


def claim(screen, slot):
    screen.page.locator(".potions button").nth(slot).tap()


def test_frost_comes_last_and_its_dots_are_crossed_out(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.settings({"Deck": "Take away"})
    tablet.start()
    cards = house.state.table.cards
    frost, plain = (pick(cards, key=lambda place: cards[place].value) for pick in (min, max))
    turn(tablet, [frost, plain])
    whole, part = cards[plain].value, -cards[frost].value
    expect(card(tablet, frost)).to_have_accessible_name(re.compile(f"^Take away {part}, frosty"))
    claim(tablet, 0)
    written = f"{whole} \N{MINUS SIGN} {part} = {whole - part}"
    expect(tablet.page.locator(".worked-sum p")).to_have_text(written)
    expect(tablet.page.locator(".gathering ellipse")).to_have_count(whole - part)
    expect(tablet.page.locator(".melting ellipse")).to_have_count(part)


def test_ticked_tables_are_brewed_with_an_array_and_the_brewer_drinks(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.settings({"Deck": "Times tables", "×7": True})
    tablet.start()
    assert all(number % 7 == 0 for _, number, _ in open_potions(tablet))
    slot, potion, places = lying_brew(house)
    turn(tablet, places)
    claim(tablet, slot)
    expect(tablet.page.locator(".worked-sum p")).to_have_text(
        re.compile(rf"^\d+ × \d+ = {potion.number}$")
    )
    assert tablet.page.locator(".dot-array path").get_attribute("d").count("M") == potion.number
    expect(tablet.page.locator(".reveal .drinker")).to_be_visible()
    expect(tablet.page.locator('.company [data-mood="cheering"]')).to_have_count(2)
    assert violations(tablet.page) == []


def test_a_tap_hurries_a_thinking_bot_and_its_cards_are_still_shown(house):
    tablet = house.host("practice", ["Mia"])
    tablet.tap("Play a bot")
    turn(tablet, [0, 1])
    tablet.tap("End turn")
    tablet.sees("Remember")
    house.server.advance(2.5)
    expect(tablet.page.locator('.company [data-mood="thinking"]')).to_have_count(1)
    tablet.tap("Hurry")
    expect(tablet.button("Hurry")).to_be_hidden()
    while not house.state.table.hurrying:
        tablet.page.evaluate("new Promise(requestAnimationFrame)")
    house.server.advance(1.2)
    expect(tablet.prompt).to_have_text("Mia, turn over a card")
    expect(tablet.page.locator(".reminder, .verdict").first).to_be_visible()


def test_a_tap_skips_the_rest_of_a_brews_show_and_turns_no_card(house):
    tablet = house.host("practice", NAMES[:2], house.device(reduced_motion="no-preference"))
    tablet.start()
    slot, _, places = lying_brew(house)
    turn(tablet, places)
    claim(tablet, slot)
    expect(tablet.page.locator(".drinker")).to_be_attached()
    box = tablet.page.locator(".board").bounding_box()
    tablet.page.touchscreen.tap(box["x"] + 60, box["y"] + box["height"] / 3)
    expect(tablet.page.locator(".reveal")).to_be_hidden()
    while not house.state.table.hurrying:
        tablet.page.evaluate("new Promise(requestAnimationFrame)")
    house.server.advance(0.5)
    expect(tablet.prompt).to_have_text("Leo, turn over a card")


@pytest.mark.parametrize("game", ["practice", "fast"])
def test_a_card_that_is_dragged_into_the_cauldron_goes_in(house, game):
    tablet = house.host(game, NAMES[:2])
    tablet.start()
    if game == "fast":
        house.server.advance(4)
        call(house, tablet, "Mia", open_potions(tablet)[0][1])
    finger = tablet.context.new_cdp_session(tablet.page)
    start, end = (each.bounding_box() for each in (card(tablet, 1), tablet.page.locator(".pot")))
    for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1)):
        point = {axis: start[axis] + 30 + share * (end[axis] - start[axis]) for axis in "xy"}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
    expect(tablet.page.locator(".pot[data-eager]")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(tablet.page.locator(".dragged")).to_have_count(0)
    expect(tablet.page.locator(".afloat .art")).to_have_count(1)
    expect(card(tablet, 1)).to_have_attribute("data-lifted", "true")


@pytest.mark.parametrize("game", ["practice", "fast"])
def test_a_colour_recipe_is_drawn_only_for_somebody_with_the_colour_level(house, game):
    host = house.host(game, ["Mia"])
    guest = house.guest("Leo")
    host.own_settings("Leo", {"Colour": True})
    host.start()
    for screen, recipes in ((guest, 3), (host, 0)):
        expect(screen.page.locator(".potions .art")).to_have_count(3)
        expect(screen.page.locator(".potions .recipe")).to_have_count(recipes)
