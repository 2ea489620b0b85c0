"""Whether a page is well made at every size."""

from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.support.chromium import SIZES

FAULTS = """() => {
  const faults = [];
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
    && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const each of document.querySelectorAll("main, .game-table, .scores, .cover")) {
    if (each.scrollHeight > each.clientHeight + 8 || each.scrollWidth > each.clientWidth + 8)
      faults.push(`${each.className} scrolls`);
  }
  for (const each of document.querySelectorAll("button, input")) {
    const box = each.getBoundingClientRect(), name = each.ariaLabel ?? each.textContent;
    const side = Math.min(box.width, box.height);
    if (side < 47.9) faults.push(`${name} is only ${side} px`);
    if (!inside(box, screen)) faults.push(`${name} is off the screen`);
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!each.contains(top)) faults.push(`${name} is covered`);
  }
  for (const each of document.querySelectorAll(".hand > p, .stage-sum, .prompt h1")) {
    const frame = each.parentElement.getBoundingClientRect();
    if (!inside(each.getBoundingClientRect(), frame)) faults.push(`${each.textContent} spills`);
  }
  return faults;
}"""


def fits(screen):
    faults = {}
    for size in SIZES:
        screen.resize(size)
        faults[size] = screen.page.evaluate(FAULTS)[:3]
    assert faults == {size: [] for size in SIZES}


def well_made(screen):
    expect(screen.page.locator(".button:active")).to_have_count(0)  # A pressed one is smaller.
    fits(screen)
    assert violations(screen.page) == []
