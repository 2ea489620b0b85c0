"""A player with only a keyboard and a screen reader."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.players import OVER
from tests.browser.screens import NAMES

LISTEN = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes, type } of changes) {
    const holder = type === "characterData" ? target.parentElement : target;
    const region = holder?.closest?.("[aria-live], [role=log], [role=status], [role=alert]");
    if (!region) continue;
    const whole = region.getAttribute("aria-atomic") === "true" || type === "characterData";
    for (const node of whole ? [region] : addedNodes) heard.push(node.textContent);
  }
}).observe(document, { childList: true, characterData: true, subtree: true });
"""

FOCUSED = """() => {
  const held = document.activeElement;
  if (held === document.body) return null;
  return held.ariaLabel ?? held.labels?.[0]?.innerText ?? held.innerText;
}"""

IS_BEHIND = """(wanted) => {
  const found = [...document.querySelectorAll("button")].filter(
    (each) => (each.ariaLabel ?? each.innerText).match(`^${wanted}`)
  );
  const before = (each) => document.activeElement.compareDocumentPosition(each) & 2;
  return found.length > 0 && found.every(before);
}"""

MOST_STOPS = 80


class Listener:
    """Knows only what has been announced, and the name of whatever has the focus."""

    def __init__(self, house, game):
        self.screen = house.device(has_touch=False)
        self.page = self.screen.page
        self.page.add_init_script(LISTEN)
        self.page.goto(house.url)
        self.screen.sees("Pick a game")
        self.page.keyboard.press("Tab")
        self.press(r"[\s\S]*Numerus")
        house.code = self.screen.room_code
        if game == "fast":
            self.page.keyboard.press("Tab")  # The heading names the game too.
            self.go_to("Numerus practice")
            self.page.keyboard.press("ArrowRight")
            expect(self.screen.prompt).to_have_text("Numerus fast")
        for name in NAMES[:2]:
            self.press("Add a player")
            self.go_to("Name")
            self.page.keyboard.type(f"{name}\n")
            expect(self.screen.dialog).to_be_hidden()
        self.press("Start")
        expect(self.screen.button("Menu")).to_be_visible()

    @property
    def focused(self):
        name = self.page.evaluate(FOCUSED)
        assert name is not None, "The focus was lost"
        return name

    def go_to(self, wanted):
        if re.match(wanted, self.focused):
            return self.focused
        key = "Shift+Tab" if self.page.evaluate(IS_BEHIND, wanted) else "Tab"
        for _ in range(MOST_STOPS):
            self.page.keyboard.press(key)
            if re.match(wanted, name := self.page.evaluate(FOCUSED) or ""):
                return name
        raise AssertionError(f"Tab never reaches {wanted}")

    def press(self, wanted):
        self.go_to(wanted)
        expect(self.page.locator(":focus")).to_be_enabled()
        self.page.keyboard.press("Enter")

    def hears(self, pattern):
        """The groups of the first such announcement that has not been taken yet."""
        found = self.page.wait_for_function(
            """(pattern) => {
              const index = heard.findIndex((each) => each.match(pattern));
              return index >= 0 && heard.splice(index, 1)[0].match(pattern).slice(1);
            }""",
            arg=pattern,
        )
        return found.json_value()

    def forget(self):
        self.page.evaluate("heard.length = 0")

    def names(self, group):
        """What a screen reader's own cursor finds in a named list."""
        within = self.page.get_by_role("list", name=group).locator("[aria-label]")
        return within.evaluate_all("(all) => all.map((each) => each.ariaLabel)")

    def a_brew(self, values):
        for name in self.names("Potions"):
            number, count = map(int, re.findall(r"\d+", name)[:2])
            for places in combinations(values, count):
                if sum(values[place] for place in places) == number:
                    return name, number, places
        return None

    def hears_the_end(self, house):
        assert re.search(OVER, self.focused)
        assert sum(len(player.potions) for player in house.state.table.players) >= 14
        self.press("Play again")
        expect(self.screen.button("Menu")).to_be_visible()
        assert self.focused
