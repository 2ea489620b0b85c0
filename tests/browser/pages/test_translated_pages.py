"""The browser translates the page. This stand-in treats text nodes as Chrome's translator does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import card, pass_until
from tests.browser.screens import NAMES

TRANSLATE = """(merging) => {
  window.swaps = [];
  function translate() {
    if (merging) document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    for (const text of found) {
      if (!text.data.trim() || text.parentElement.closest("font, svg, [translate=no]")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data;
      text.before(outer);
      text.remove();
      swaps.push([outer, text]);
    }
    window.translating = requestAnimationFrame(translate);
  }
  translate();
}"""
SHOW_ORIGINAL = """() => {
  cancelAnimationFrame(translating);
  for (const [theirs, ours] of swaps) theirs.replaceWith(ours);
}"""


@pytest.mark.parametrize("merging", [False, True], ids=["node by node", "merging neighbours"])
def test_the_prompt_the_clock_and_keyed_digits_stay_live_and_translated(house, merging):
    tablet = house.host("whotz", NAMES[:4])
    tablet.start()
    tablet.page.evaluate(TRANSLATE, merging)
    tablet.tap("Show my bugs", exact=False)
    pass_until(tablet, 2)
    expect(tablet.prompt.locator("font font")).to_contain_text("your bugs")
    for keyed in ("4", "42"):
        tablet.tap(keyed[-1])
        expect(tablet.page.locator(".number-pad output:has(font)")).to_have_text(keyed)
    before = tablet.page.locator(".seconds:has(font)").inner_text()
    expect(tablet.page.locator(".seconds")).not_to_have_text(before)


def test_the_page_is_whole_and_live_once_the_original_is_shown_again(house):
    tablet = house.host("practice", NAMES[:2])
    tablet.start()
    expect(tablet.prompt).to_have_text("Mia, turn over a card")
    tablet.page.evaluate(TRANSLATE, False)
    expect(tablet.prompt.locator("font font")).to_have_text("Mia, turn over a card")
    tablet.page.evaluate(SHOW_ORIGINAL)
    expect(tablet.prompt).to_have_text("Mia, turn over a card")
    for place in (0, 1):
        card(tablet, place).tap()
    tablet.tap("End turn")
    expect(tablet.prompt).to_have_text(re.compile("^Remember"))
