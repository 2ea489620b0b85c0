"""axe on every screen outside Whotz and the classroom, and the ways in which people see them."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.players import LINGER_S, a_brew, call, card, face_up, practice_turn, show
from tests.browser.screens import NAMES
from tests.support.chromium import PHONE, TABLET

ZOOMED_TABLET, NARROWEST = (TABLET[0] // 2, TABLET[1] // 2), (320, 512)

OUT_OF_REACH = """() => {
  const faults = [], top = [...document.querySelectorAll("[role=dialog]")].pop() ?? document;
  for (const each of top.querySelectorAll("main, .sheet-body, .sides")) {
    if (each.scrollWidth > each.clientWidth + 8) faults.push(`${each.className} is too wide`);
  }
  for (const each of top.querySelectorAll("button, input, select, a")) {
    if (!each.checkVisibility({ visibilityProperty: true })) continue;
    each.scrollIntoView({ block: "center" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    // A claim is worked out on top of the cards, for a moment.
    if (!each.contains(hit) && !hit?.closest(".reveal"))
      faults.push(`${each.ariaLabel ?? each.textContent} cannot be reached`);
  }
  return faults;
}"""
MOVING = "document.getAnimations().map((each) => each.animationName ?? 'scripted')"
# Forced colours take away backgrounds and shadows, which is all that most controls are drawn with.
SHAPELESS = """() => [...document.querySelectorAll(".button, .card-face, .call, .player")]
  .filter((each) => {
    const { forcedColorAdjust, borderTopWidth } = getComputedStyle(each);
    return forcedColorAdjust !== "none" && !parseFloat(borderTopWidth);
  })
  .map((each) => each.className)"""


def out_of_reach(page):
    """Once the spot that was tapped last takes taps again."""
    expect(page.locator(".tap-shield")).to_have_count(0)
    return page.evaluate(OUT_OF_REACH)


def getting_in(house, new):
    host = new()
    host.page.goto(house.url)
    host.sees("Pick a game")
    yield "home", host
    house.host("fast", screen=host)
    yield "empty lobby", host
    guest = house.guest(screen=new())
    guest.sees("Who is playing?")
    yield "joining", guest
    guest.join("Leo")
    yield "a guest's lobby", guest
    for button in ("Add a player", "Add a bot", "Leo: settings", "More"):
        host.tap(button)
        yield button, host
        host.choose({})
    house.tv(guest).sees("Room code")
    yield "a watching lobby", guest
    guest.page.goto(f"{house.url}?room=ZZZZ")
    guest.sees("No room has that code")
    yield "an unknown room", guest


def practice(house, new):
    screen = house.host("practice", NAMES[:2], new())
    screen.own_settings("Mia", {"Hints": True, "Simplified": True})
    screen.start()
    yield "turning", screen
    for place in (0, 1):
        card(screen, place).tap()
    expect(screen.button("End turn")).to_be_visible()
    yield "choosing", screen
    screen.tap("Potion", exact=False)
    expect(screen.page.locator(".verdict")).to_be_visible()
    yield "a claim", screen
    house.server.advance(LINGER_S)
    practice_turn(screen, "Leo", {at: each.value for at, each in house.state.table.cards.items()})
    yield "a brew", screen
    screen.tap("Menu")
    yield "the menu", screen
    screen.tap("Pause")
    screen.sees("Play on")
    yield "paused", screen
    screen.tap("Play on")
    screen.sees("Get ready!")
    yield "counting in", screen
    screen.end_game()
    yield "results", screen
    screen.tap("Shelf")
    screen.dialog.get_by_role("button", name="Leo").tap()
    expect(screen.page.locator(".keeper h3", has_text="Leo")).to_be_visible()
    yield "the shelf", screen


def fast(house, new):
    screen = house.host("fast", NAMES[:2], new())
    guest = house.guest(NAMES[2])
    guest.add(*NAMES[3:])
    screen.start()
    yield "no cards yet", screen
    house.server.advance(60)
    expect(screen.page.locator(".board-card")).to_have_count(16)
    yield "looking", screen
    _, number, places = a_brew(screen, face_up(screen))
    call(house, screen, "Mia", number)
    yield "showing", screen
    show(screen, places[:1])
    yield "a miss", screen
    house.server.advance(LINGER_S)
    screen.sees("Shh…")
    yield "silent", screen
    call(house, guest, NAMES[2], number)
    screen.sees(f"{NAMES[2]} called")
    yield "another's floor", screen
    show(guest, places)
    screen.sees("brewed it")
    yield "a brew", screen
    screen.end_game()
    yield "six results", screen


def on_a_phone(screen):
    yield "axe on a phone", violations(screen.page)


def on_a_tablet(screen):
    yield "reduced motion", screen.page.evaluate(MOVING)
    yield "axe on a tablet", violations(screen.page)
    screen.page.emulate_media(forced_colors="active")
    yield "forced colours", screen.page.evaluate(SHAPELESS)
    screen.page.emulate_media(forced_colors="none")


def magnified(screen):
    screen.resize(ZOOMED_TABLET)
    yield "200% zoom", out_of_reach(screen.page)
    screen.resize(NARROWEST)
    yield "320 px wide", out_of_reach(screen.page)


DEVICES = {
    on_a_phone: {"size": PHONE},
    on_a_tablet: {"size": TABLET},
    magnified: {"size": NARROWEST, "device_scale_factor": 2},
}


@pytest.mark.parametrize("look", DEVICES)
@pytest.mark.parametrize("tour", [getting_in, practice, fast])
def test_no_screen_has_a_fault(house, tour, look):
    faults = [
        f"{name}, {way}: {fault}"
        for name, screen in tour(house, lambda: house.device(**DEVICES[look]))
        for way, found in look(screen)
        for fault in found
    ]
    assert faults == []
