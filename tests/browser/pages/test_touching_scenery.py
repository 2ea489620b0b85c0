"""A thing in the scenery answers a touch only where it can be seen."""

TOUCH_ON_A_CANDLE = """(surface) => {
  const { x, y, width, height } = document.querySelector(".prop").getBoundingClientRect();
  const where = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  let moved = false;
  Element.prototype.animate = () => { moved = true; };
  surface.dispatchEvent(new PointerEvent("pointerdown", where));
  return moved;
}"""


def test_a_candle_does_not_answer_through_a_dialog(house):
    screen = house.device(reduced_motion="no-preference")
    screen.page.goto(house.url)
    assert screen.page.locator(".home").evaluate(TOUCH_ON_A_CANDLE)
    screen.tap("Shelf")
    screen.sees("No potions yet")
    for surface in (".sheet-body", ".sheet-shade"):
        assert not screen.page.locator(surface).evaluate(TOUCH_ON_A_CANDLE)
