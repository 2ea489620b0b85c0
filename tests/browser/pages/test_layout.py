"""The fullest tables fit a phone, a tablet and a projector, either way up."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import fits
from tests.browser.players import (
    a_brew,
    call,
    card,
    face_up,
    give_clue,
    pass_until,
    show,
    work_out,
)
from tests.browser.screens import NAMES
from tests.support.chromium import PHONE, SIZES

LONG_NAMES = [f"{name} Featherstonehaugh"[:20] for name in NAMES]


def test_the_home_page_fits(house):
    screen = house.device()
    screen.page.goto(house.url)
    fits(screen)


def test_six_players_practice_table_fits(house):
    tablet = house.host("practice", LONG_NAMES)
    tablet.own_settings(LONG_NAMES[0], {"Hints": True, "Colour": True})
    tablet.start()
    for place in range(3):
        card(tablet, place).tap()
    expect(tablet.page.locator(".addend")).to_have_count(3)
    fits(tablet)
    tablet.tap("Potion", exact=False)
    expect(tablet.page.locator(".verdict")).to_be_visible()
    fits(tablet)


@pytest.mark.parametrize("pads", [6, 5, 1])
def test_42_cards_and_six_players_fit(house, pads):
    tablet = house.host("fast", LONG_NAMES[:pads])
    if pads < 6:
        house.guest(LONG_NAMES[pads]).add(*LONG_NAMES[pads + 1 :])
    tablet.start()
    house.server.advance(2 * 2 + 40 * 4)
    expect(tablet.page.locator(".board-card")).to_have_count(42)
    fits(tablet)
    call(house, tablet, LONG_NAMES[0], a_brew(tablet, face_up(tablet))[1])
    fits(tablet)


def boxes(screen):
    return screen.page.locator(".board-card").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )


def test_no_card_moves_while_the_table_fills_and_somebody_claims(house):
    phone = house.host("fast", NAMES[:2], house.device(PHONE))
    phone.start()
    house.server.advance(4)
    before = card(phone, 1).bounding_box()
    assert min(before["width"], before["height"]) >= 80
    house.server.advance(18 * 4)
    expect(phone.page.locator(".board-card")).to_have_count(20)
    call(house, phone, "Mia", a_brew(phone, face_up(phone))[1])
    assert card(phone, 1).bounding_box() == before
    show(phone, [0])
    house.server.advance(2.5)
    phone.sees("Shh…")
    assert card(phone, 1).bounding_box() == before


def test_past_twenty_cards_each_shrinks_under_a_finger_aimed_at_its_middle(house):
    tablet = house.host("fast", NAMES[:2])
    tablet.start()
    seen = {size: [] for size in SIZES}
    for seconds, cards in ((4 + 18 * 4, 20), (4, 21), (21 * 4, 42)):
        house.server.advance(seconds)
        expect(tablet.page.locator(".board-card")).to_have_count(cards)
        for size in SIZES:
            tablet.resize(size)
            seen[size].append(boxes(tablet))
    for size, (large, small, full) in seen.items():
        assert small == full[:21]
        assert len({(box["x"], box["y"]) for box in full}) == 42
        for was, now in zip(large, small, strict=False):
            assert now["left"] - 1 <= was["x"] + was["width"] / 2 <= now["right"] + 1, size
            assert now["top"] - 1 <= was["y"] + was["height"] / 2 <= now["bottom"] + 1, size


@pytest.mark.parametrize("talk", ["Aloud", "Typed"])
def test_six_tiles_fit_on_every_screen_of_a_turn(house, talk):
    host = house.host("whotz", LONG_NAMES[:1])
    screens = [host, *(house.guest(name) for name in LONG_NAMES[1:4])]
    host.settings({talk: True, "Most bugs at once": "6", "Multiply": True})
    host.start()
    first = house.state.describer
    describer, opponent, guesser = (screens[(first + step) % 4] for step in range(3))
    fits(describer)
    describer.tap("Show my bugs")
    pass_until(describer, 6)
    fits(describer)
    work_out(describer)
    if talk == "Typed":
        give_clue(describer, "a very long clue " * 8)
    opponent.tap("Peek")
    for screen in (describer, opponent, guesser):
        fits(screen)
