import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import a_brew, call, card, face_up, open_potions
from tests.browser.screens import NAMES, centre, hold_time

GREEN, INK = "rgb(104, 220, 114)", "rgb(42, 29, 82)"


def fingers_on(screen):
    """Returns a function that lands, moves or lifts fingers, each at a point with an id."""
    touch = screen.context.new_cdp_session(screen.page)
    return lambda kind, *points: touch.send(
        "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(points)}
    )


@pytest.mark.parametrize("name", ["Got it!", "Pass", "Foul"])
def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_card(house, name):
    tablet = house.device()
    tablet.page.clock.install()
    house.host("whotz", NAMES[:4], tablet).settings({"Most bugs at once": "1"})
    tablet.start()
    tablet.tap("Show my bugs")
    expect(tablet.button(name)).to_be_enabled()
    hold_time(tablet)
    spot = centre(tablet.button(name))
    tablet.page.touchscreen.tap(**spot)
    expect(tablet.page.locator(".news")).to_be_visible()
    tablet.page.clock.run_for(250)
    tablet.page.touchscreen.tap(**spot)
    tablet.page.clock.resume()
    tablet.tap("Menu")
    tablet.tap("Pause")
    tablet.sees("Paused")
    assert len(house.state.sets) == 1


def test_are_you_sure_is_withdrawn_by_a_tap_elsewhere(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    tablet.tap("Menu")
    tablet.tap("End the game")
    expect(tablet.button("Yes, end it now")).to_be_enabled()
    tablet.page.get_by_role("dialog").get_by_role("heading").first.tap()
    expect(tablet.button("End the game")).to_be_visible()


def test_deal_tapped_twice_deals_once(house):
    tablet = house.host("fast", NAMES[:2])
    tablet.settings({"A leader": True})
    tablet.start()
    tablet.button("Deal").dblclick(delay=40)
    tablet.tap("Menu")
    tablet.tap("Pause")
    tablet.sees("Paused")
    assert len(house.state.table.cards) == 1


@pytest.fixture
def six_pads(house):
    def gather(**device):
        tablet = house.host("fast", NAMES, house.device(**device))
        tablet.start()
        house.server.advance(60)
        expect(tablet.page.locator(".board-card")).to_have_count(16)
        return tablet

    return gather


def test_six_fingers_at_once_all_count_and_five_are_told_who_was_first(house, six_pads):
    tablet = six_pads()
    pads = [tablet.button(f"{name} calls", exact=False).first for name in NAMES]
    fingers = [{**centre(pad), "id": finger} for finger, pad in enumerate(pads)]
    touch = fingers_on(tablet)
    touch("Start", *fingers)
    touch("End")
    expect(house.tv().prompt).to_have_text("Who was first?")
    assert len(house.state.phase.calls) == 6
    house.server.advance(0.25)
    expect(tablet.button("Brew!", exact=False)).to_have_count(1)
    expect(tablet.page.get_by_role("status").filter(has_text="was first")).to_have_count(5)


def test_every_player_has_their_own_keys(house, six_pads):
    laptop = six_pads()
    keys = laptop.page.locator(".call kbd").all_text_contents()
    assert len(set(keys)) == 18
    label, number, places = a_brew(laptop, face_up(laptop))
    slot = [each[0] for each in open_potions(laptop)].index(label)
    laptop.page.keyboard.press("jkl"[slot])
    laptop.sees("Who was first?")
    house.server.advance(0.25)
    expect(laptop.prompt).to_have_text(f"Sam, tap the cards that make {number}")
    expect(card(laptop, 0)).to_be_focused()
    for place in range(max(places) + 1):
        if place in places:
            laptop.page.keyboard.press("Space")
        laptop.page.keyboard.press("Tab")
    laptop.page.keyboard.press("j")
    laptop.sees("Sam brewed it!")


def test_alone_on_a_device_a_player_may_call_by_tapping_the_potion(house):
    host = house.host("fast", ["Mia"])
    house.guest("Leo")
    host.start()
    house.server.advance(4)
    label, number, _ = open_potions(host)[1]
    host.tap(label)
    host.sees("Who was first?")
    house.server.advance(8.25)
    host.sees("Mia showed no cards this time")
    host.sees("Shh…")
    assert house.state.phase.verdict.potion.number == number


def test_a_tap_shows_before_the_next_frame_and_before_the_server_answers(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    lifted = card(tablet, 5).evaluate(
        """(card) => new Promise((resolve) => {
          WebSocket.prototype.send = () => {};
          card.click();
          requestAnimationFrame(() => resolve(card.hasAttribute("data-lifted")));
        })"""
    )
    assert (lifted, house.state.phase.opened) == (True, ())


def test_brew_shows_that_it_was_tapped_before_the_server_answers(house, six_pads):
    tablet = six_pads()
    call(house, tablet, "Mia", open_potions(tablet)[0][1])
    card(tablet, 0).tap()
    brew = tablet.button("Brew!", exact=False)
    expect(brew).to_have_css("background-color", GREEN)
    tablet.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    brew.press("Enter")
    expect(brew).to_have_css("background-color", INK)
    expect(tablet.page.locator(".reveal")).to_be_hidden()


def test_a_screen_reader_can_pick_a_card_after_fingers_that_made_no_click(house, six_pads):
    tablet = six_pads()
    call(house, tablet, "Mia", open_potions(tablet)[0][1])
    tablet.page.clock.install()
    fingers = [{**centre(card(tablet, place)), "id": place} for place in (0, 1)]
    touch = fingers_on(tablet)
    touch("Start", *fingers)
    touch("End")
    picked = tablet.page.locator(".board").get_by_role("button", pressed=True)
    expect(picked).to_have_count(2)
    tablet.page.clock.run_for(1500)
    card(tablet, 2).dispatch_event("click", {"detail": 1})
    expect(picked).to_have_count(3)


def tap_beside_a_resting_finger(screen, button):
    touch = fingers_on(screen)
    resting, tapping = {**centre(screen.prompt), "id": 0}, {**centre(button), "id": 1}
    touch("Start", resting)
    touch("Start", resting, tapping)
    touch("End", tapping)


def ready_to_brew(house, tablet):
    _, number, places = a_brew(tablet, face_up(tablet))
    call(house, tablet, "Mia", number)
    for place in places:
        card(tablet, place).tap()
    picked = tablet.page.locator(".board").get_by_role("button", pressed=True)
    expect(picked).to_have_count(len(places))
    return tablet.button("Brew!", exact=False)


def test_brew_counts_while_another_finger_rests_on_the_screen(house, six_pads):
    tablet = six_pads()
    tap_beside_a_resting_finger(tablet, ready_to_brew(house, tablet))
    tablet.sees("Mia brewed it!")


@pytest.mark.parametrize("by", ["finger", "key"])
def test_picks_reach_the_server_before_brew_on_a_device_too_busy_to_draw(house, six_pads, by):
    tablet = six_pads()
    _, number, places = a_brew(tablet, face_up(tablet))
    call(house, tablet, "Mia", number)
    buttons = [*(card(tablet, place) for place in places), tablet.button("Brew!", exact=False)]
    tablet.page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    for button in buttons:
        if by == "finger":
            tablet.page.touchscreen.tap(**centre(button))
        else:
            button.press("Space")
    tablet.sees("Mia brewed it!")


def test_a_card_does_not_lift_for_somebody_who_has_not_called(six_pads):
    tablet = six_pads()
    tablet.page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    fingers_on(tablet)("Start", centre(card(tablet, 0)))
    expect(tablet.page.locator("[data-lifted]")).to_have_count(0)


def test_a_card_turns_while_another_finger_rests_on_the_screen(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    tap_beside_a_resting_finger(tablet, card(tablet, 5))
    expect(card(tablet, 5)).to_have_accessible_name(re.compile("red|yellow|blue"))
    assert house.state.phase.opened == (5,)


def test_a_pinch_that_starts_on_cards_zooms_and_turns_none(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    still, moving = ({**centre(card(tablet, place)), "id": place} for place in (5, 6))
    touch = fingers_on(tablet)
    touch("Start", still, moving)
    for apart in (40, 80, 120, 160):
        touch("Move", still, {**moving, "x": moving["x"] + apart})
    touch("End")
    tablet.page.wait_for_function("() => visualViewport.scale > 1")
    card(tablet, 0).press("Enter")
    expect(card(tablet, 0)).to_have_accessible_name(re.compile("red|yellow|blue"))
    assert house.state.phase.opened == (0,)


def test_deal_counts_while_another_finger_rests_on_the_screen(house):
    tablet = house.host("fast", NAMES[:2])
    tablet.settings({"A leader": True})
    tablet.start()
    expect(tablet.button("Deal")).to_be_enabled()
    tap_beside_a_resting_finger(tablet, tablet.button("Deal"))
    expect(tablet.page.locator(".board-card")).to_have_count(1)


@pytest.mark.parametrize("slide", ["off", "on"])
@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_sliding_off_brew_or_onto_it_brews_nothing(house, six_pads, pointer, slide):
    tablet = six_pads()
    ends = [centre(ready_to_brew(house, tablet)), centre(tablet.prompt)]
    start, end = ends if slide == "off" else reversed(ends)
    if pointer == "finger":
        touch = fingers_on(tablet)
        touch("Start", start)
        touch("Move", end)
        touch("End")
    else:
        tablet.page.mouse.move(**start)
        tablet.page.mouse.down()
        tablet.page.mouse.move(**end)
        tablet.page.mouse.up()
    tablet.button("Menu").press("Enter")
    tablet.tap("Pause")
    tablet.sees("Paused")
    assert type(house.state.phase).__name__ == "Showing"


def test_a_wrong_claim_is_kind_and_exact_and_nothing_is_added_up_before_it(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    for place in (0, 1):
        card(tablet, place).tap()
    expect(tablet.page.locator(".addend")).to_have_count(2)
    expect(tablet.page.locator(".sum-total, [data-lit]")).to_have_count(0)
    first, second = face_up(tablet).values()
    label, number, _ = next(each for each in open_potions(tablet) if each[1] != first + second)
    tablet.tap(label)
    tablet.sees(f"{first} + {second} = {first + second}")
    tablet.sees(f"That makes {first + second}, and this potion needs {number}.")
    expect(tablet.page.locator(".dots .gathering ellipse")).to_have_count(first + second)
