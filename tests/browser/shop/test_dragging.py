import pytest
from playwright.sync_api import expect

from tests.browser.shopkeepers import open_shop, tell_age, try_order


@pytest.mark.parametrize("target", [".shop-cauldron > span", ".slate"])
def test_a_card_is_dragged_from_the_tray_into_the_order(house, target):
    tablet = open_shop(house, 1, house.device())
    tell_age(tablet, "Mia", 6)
    cards = tablet.page.locator(".tray > [aria-pressed=false]")
    while not cards.count():
        try_order(tablet, "Mia")
    card = cards.first.element_handle()
    finger = tablet.context.new_cdp_session(tablet.page)
    start, end = (each.bounding_box() for each in (card, tablet.page.locator(target)))
    for kind, share in (("Start", 0), ("Move", 0.5), ("Move", 1)):
        point = {axis: start[axis] + 30 + share * (end[axis] - start[axis]) for axis in "xy"}
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
    expect(tablet.page.locator(".shop-cauldron > [data-eager]")).to_be_visible()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tablet.page.wait_for_function("(card) => card.ariaPressed === 'true'", arg=card)
    expect(tablet.page.locator(".dragged")).to_have_count(0)
