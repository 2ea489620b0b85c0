"""Both Numerus games, played to the end by somebody with a keyboard and a screen reader."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.players import LINGER_S, OVER, card, is_over
from tests.browser.screens import NAMES

# Notes what a screen reader would say: words that are added to a live region already there.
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
            self.go_to("Numerus practice")
            self.page.keyboard.press("ArrowRight")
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


def test_the_practice_game_by_keyboard_and_ear(house):
    player, memory = Listener(house, "practice"), {}
    for turn in range(200):
        if is_over(player.screen):
            break
        name = NAMES[turn % 2]
        lying = [int(re.search(r"\d+", each)[0]) for each in player.names("Ingredients")]
        brew = player.a_brew(memory)
        places = sorted(brew[2] if brew else sorted(lying, key=memory.__contains__)[:3])
        for place in places:
            player.press(f"Card {place}, face down")
            memory[place] = int(player.hears(rf"^Card {place} is (\d+), \w+ \w+\.$")[0])
        player.press(brew[0] if brew else "End turn")
        if brew:
            player.hears(r" \+ ".join(str(memory.pop(place)) for place in places) + f" = {brew[1]}")
        player.hears(f"{name} brewed it!" if brew else "Remember where they are")
        player.forget()
        house.server.advance(LINGER_S)
        following = f"{NAMES[1 - turn % 2]}, turn over a card"
        expect(player.screen.prompt).to_contain_text(re.compile(f"{following}|{OVER}"))
        if not is_over(player.screen):
            player.hears(following)
    player.hears_the_end(house)


def test_the_fast_game_by_keyboard_and_ear(house):
    player, values, brewed = Listener(house, "fast"), [], 0
    while not is_over(player.screen):
        player.forget()
        if not (brew := player.a_brew(dict(enumerate(values)))):
            left = len(house.state.table.pile)
            while len(house.state.table.pile) == left:
                house.server.advance(2)
            if not house.server.stored(house.code).playing:
                expect(player.screen.prompt).to_contain_text(re.compile(OVER))
                break
            values.append(int(player.hears(rf"^New card: (\d+), \w+ \w+\. {left - 1} left")[0]))
            continue
        potion, number, places = brew
        name, keys = [("Mia", "qwe"), ("Leo", "iop")][brewed % 2]
        if brewed % 3 or len(player.names("Potions")) < 3:
            player.press(f"{name} calls {number}$")
        else:
            player.page.keyboard.press(keys[player.names("Potions").index(potion)])
        player.hears("Who was first")
        house.server.advance(0.25)
        player.hears(f"{name}, tap the cards that make {number}")
        # The focus has gone to the first card. Each card is picked as Tab passes it.
        wanted = [values.pop(place) for place in sorted(places, reverse=True)]
        expect(player.page.locator(".board :focus")).to_be_visible()
        while wanted:
            if (value := int(player.focused.split(",")[0])) in wanted:
                wanted.remove(value)
                player.page.keyboard.press("Space")
            player.page.keyboard.press("Tab")
        player.press("Brew!")
        player.hears(f" = {number}$")
        player.hears(f"{name} brewed it!")
        house.server.advance(LINGER_S)
        expect(player.page.locator(".reveal")).to_be_hidden()
        brewed += 1
    player.hears_the_end(house)


def test_the_arrow_keys_go_from_card_to_card(house):
    player = Listener(house, "practice")
    player.go_to("Card 1,")
    for key, place in (("Right", 2), ("Down", 6), ("Left", 5), ("Left", 5), ("Up", 1)):
        player.page.keyboard.press(f"Arrow{key}")
        assert player.focused == f"Card {place}, face down"


def test_the_focus_stays_on_a_card_while_others_play_and_a_pause_is_announced(house):
    host, guest = house.host("practice", ["Mia"]), house.device()
    guest.page.add_init_script(LISTEN)
    house.guest("Leo", guest)
    host.start()
    card(guest, 5).focus()
    for place in (5, 6):
        card(host, place).tap()
    host.tap("End turn")
    guest.sees("Remember")
    house.server.advance(LINGER_S)
    guest.sees("Leo, turn over a card")
    expect(card(guest, 5)).to_be_focused()
    assert any(each.startswith("Card 7 is") for each in guest.page.evaluate("heard"))
    host.tap("Menu")
    host.tap("Pause")
    expect(guest.prompt).to_be_focused()
    assert "Paused" in guest.page.evaluate("heard")
