"""People at play. They know only what their screens have shown them."""

import re
from itertools import combinations
from math import prod

from playwright.sync_api import expect

OVER = "wins?!|together!"
LINGER_S = 2.5


def labels(screen, selector):
    return screen.page.locator(selector).evaluate_all("(all) => all.map((e) => e.ariaLabel)")


def is_over(screen):
    return bool(re.search(OVER, screen.prompt.inner_text()))


def open_potions(screen):
    """Each as its label, its number and its count of cards."""
    found = labels(screen, ".potions [aria-label]")
    return [(label, *map(int, re.findall(r"\d+", label)[:2])) for label in found]


def face_up(screen):
    """Values by place."""
    found = screen.page.locator(".board li").evaluate_all(
        "(all) => all.map((e) => e.firstElementChild?.ariaLabel ?? '')"
    )
    return {
        place: int(label.split(",")[0]) for place, label in enumerate(found) if label[:1].isdigit()
    }


def card(screen, place):
    return screen.page.locator(".board li").nth(place).get_by_role("button")


def a_brew(screen, values):
    """A potion's label and number, and the places of cards that make it."""
    for label, number, count in open_potions(screen):
        for places in combinations(values, count):
            if sum(values[place] for place in places) == number:
                return label, number, places
    return None


def practice_turn(screen, name, memory):
    """Turns over a remembered brew, or three cards that it has not seen."""
    expect(screen.prompt).to_contain_text(f"{name}, turn over a card")
    lying = screen.page.locator(".board li").evaluate_all("(all) => all.map((e) => !!e.firstChild)")
    unseen_first = sorted((p for p, lies in enumerate(lying) if lies), key=memory.__contains__)
    brew = a_brew(screen, memory)
    places = brew[2] if brew else unseen_first[:3]
    for place in places:
        card(screen, place).tap()
        expect(card(screen, place)).to_have_accessible_name(re.compile(r"^\d"))
    memory.update(face_up(screen))
    screen.tap(brew[0] if brew else "End turn")
    expect(screen.prompt).to_contain_text(f"for {name}!" if brew else "Remember")
    for place in places if brew else ():
        del memory[place]


def play_practice(house, seats):
    """Seats are pairs of a name and its screen."""
    memory = {}
    for turn in range(200):
        name, screen = seats[turn % len(seats)]
        expect(screen.prompt).to_contain_text(re.compile(f"{name}, turn over a card|{OVER}"))
        if is_over(screen):
            return
        practice_turn(screen, name, memory)
        house.server.advance(LINGER_S)
    raise AssertionError("The game did not end")


def call(house, screen, name, number):
    screen.tap(f"{name} calls {number}")
    expect(screen.prompt).to_have_text("Who was first?")
    house.server.advance(0.25)
    expect(screen.prompt).to_contain_text(f"{name}, tap the cards that make {number}")


def show(screen, places):
    for place in places:
        card(screen, place).tap()
    screen.tap("Brew!", exact=False)
    expect(screen.page.locator(".reveal")).to_be_visible()


def deal_next(house, screen):
    """Waits for the automatic dealer's next card."""
    left = len(house.state.table.pile)
    while left and len(house.state.table.pile) == left:
        house.server.advance(2)
    expect(screen.page.locator(".pile b")).to_have_text(str(left - 1))


def play_fast(house, seats):
    brewed = 0
    watcher = seats[0][1]
    while not is_over(watcher):
        brew = a_brew(watcher, face_up(watcher))
        if not brew:
            if len(house.state.table.pile) == 1:
                house.server.advance(4)
                expect(watcher.prompt).to_contain_text(re.compile(f"No more cards|{OVER}"))
            else:
                deal_next(house, watcher)
            continue
        name, screen = seats[brewed % len(seats)]
        expect(screen.page.locator(".board-card")).to_have_count(len(face_up(watcher)))
        expect(screen.page.locator(".reveal")).to_be_hidden()
        call(house, screen, name, brew[1])
        show(screen, brew[2])
        for each in (screen, watcher):
            each.sees(f"{name} brewed it!")
        house.server.advance(LINGER_S)
        expect(watcher.page.locator(".reveal")).to_be_hidden()
        brewed += 1
    return brewed


def key_in(screen, number):
    for digit in str(number):
        screen.tap(digit)
    screen.tap("Enter")


def tiles(screen):
    expect(screen.page.get_by_role("img", name=re.compile(r"^Bug \d")).first).to_be_visible()
    return [int(label.split()[1]) for label in labels(screen, ".hand .bug[aria-label]")]


def pass_until(screen, count):
    """Passes until the hand has at least this many tiles, and returns them."""
    while len(held := tiles(screen)) < count:
        hand = screen.page.locator(".hand .bugs").element_handle()
        screen.tap("Pass")
        hand.wait_for_element_state("hidden")
    return held


def work_out(screen):
    """Keys in the total if the screen asks for it, and returns the total."""
    expect(screen.page.locator(".hand")).to_be_visible()
    held = tiles(screen)
    total = prod(held) if "×" in screen.page.locator(".hand").inner_text() else sum(held)
    if "your bugs" in screen.prompt.inner_text():
        key_in(screen, total)
    expect(screen.page.locator(".hand-total")).to_have_text(str(total))
    return total


def until_caught(screen, act):
    """Does something that should set the tiles in hand aside, and waits for the count to rise."""
    caught = screen.page.locator(".supplies b")
    wanted = int(caught.inner_text()) + len(tiles(screen))
    act()
    expect(caught).to_have_text(str(wanted))


def describe_aloud(screen, sets):
    screen.tap("Show my bugs")
    for _ in range(sets):
        work_out(screen)
        until_caught(screen, lambda: screen.tap("Got it!"))


def give_clue(screen, text):
    screen.page.get_by_label("Your clue").fill(text)
    screen.tap("Send")


def brew(house, screen, name):
    values = {place: each.value for place, each in house.state.table.cards.items()}
    practice_turn(screen, name, values)
    house.server.advance(LINGER_S)
