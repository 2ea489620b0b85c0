"""The main flows in WebKit, which is the engine of every browser on an iPad, on both hosts."""

import re
from contextlib import closing

import pytest

from numberplay.live.rooms.stored import room_key
from numberplay.rooms.snapshots import decode_room
from tests.browser.grown_ups import DIGITS
from tests.browser.players import LINGER_S
from tests.browser.screens import GAMES, NAMES
from tests.browser.shopkeepers import TRY
from tests.browser.whotz.counting import GREEN
from tests.games.random_play import a_brew
from tests.support.static_site import ADVANCE, STORED, FileServer
from tests.support.webkit import WebKit, is_installed

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not is_installed(), reason="It needs webkit2gtk-driver and Xvfb."),
]

ROOM = "() => new URLSearchParams(location.search).get('room')"
IS_FACE_UP = """(place) => /^-?\\d/.test(
  document.querySelectorAll(".board li")[place]?.firstElementChild?.getAttribute("aria-label")
)"""
GO = """(query) => {
  history.pushState(null, "", location.pathname + query);
  return dispatchEvent(new Event("popstate"));
}"""
GO_AFRESH = f"(query) => (localStorage.clear(), ({GO})(query))"
POTION = "(slot) => document.querySelectorAll('.potions button')[slot]?.getAttribute('aria-label')"
CHOOSE = """(name) => Array.from(document.querySelectorAll("[role=dialog] label")).some(
  (label) => label.textContent.trim() === name && (label.click(), true)
)"""
WIDTH = "() => document.documentElement.scrollWidth / innerWidth"
PAGE_DOWN = "\ue00f"


class Served:
    def __init__(self, tab, server):
        self.tab, self.url, self.advance = tab, f"http://127.0.0.1:{server.port}/", server.advance
        self._server = server

    @property
    def state(self):
        return self._server.stored(self.tab.until(ROOM)).match.state


class Site:
    """It has been visited once, and its file server has stopped."""

    def __init__(self, tab, folder):
        with closing(FileServer(folder)) as files:
            self.tab, self.url = tab, files.url
            tab.open(self.url)
            tab.until("() => Boolean(navigator.serviceWorker.controller)")

    def advance(self, seconds):
        self.tab.until(f"(ms) => ({ADVANCE})(ms).then(() => true)", round(seconds * 1000))

    @property
    def state(self):
        snapshot = self.tab.until(STORED, room_key(self.tab.until(ROOM)))
        return decode_room(snapshot.encode()).match.state


@pytest.fixture(params=["served", "site"])
def host(request, tmp_path):
    with closing(WebKit(tmp_path)) as tab:
        if request.param == "served":
            yield Served(tab, request.getfixturevalue("server"))
        else:
            yield Site(tab, request.getfixturevalue("clocked_site"))
        tab.collect_errors()
        assert tab.errors == []


def turn(tab, place):
    tab.tap(css=f".board li:nth-child({place + 1}) > button")
    tab.until(IS_FACE_UP, place)


def afresh(tab, query=""):
    """As a new family, but without starting Python again."""
    for each in ("?family", query):
        tab.until(GO_AFRESH, each)


def lobby(tab, door, game, names=()):
    afresh(tab)
    tab.tap(door, ".door")
    tab.tap(game, ".game-picker input")
    for name in names:
        tab.tap("Add a player")
        tab.fill("[role=dialog] input[type=text], [role=dialog] input:not([type])", name)
        tab.tap("I’m in!")
        tab.find(f"[aria-label='{name}: settings']")


def end_game(tab):
    for name in ("Menu", "End the game", "Yes, end it now"):
        tab.tap(name)
    tab.find(".results")


def a_new_child_turns_a_card_and_finds_it_again(host, tab):
    tab.tap("Play now")
    tab.tap("5 years old")
    turn(tab, 0)
    tab.open(host.url)
    tab.tap("^Play as")
    tab.until(IS_FACE_UP, 0)


def a_parent_passes_the_gate(host, tab):
    tab.until(GO, "?family")
    words = tab.until("() => document.querySelector('.gate b')?.textContent").split(", ")
    tab.fill(".gate input", "".join(str(DIGITS.index(each)) for each in words))
    tab.sees("Save the family’s file")


def two_brew_by_turns(host, tab):
    lobby(tab, "Numerus", "Numerus practice", NAMES[:2])
    tab.tap("^Start")
    for seat, name in enumerate(NAMES[:2]):
        tab.sees(f"{name}, turn over a card")
        table = host.state.table
        potion, places = a_brew(table, seat, 3)
        for place in places:
            turn(tab, place)
        label = tab.until(POTION, table.slots.index(potion))
        tab.tap(re.escape(label), ".potions button")
        tab.sees(f"for {name}!")
        host.advance(LINGER_S)
    end_game(tab)


def two_race_for_a_brew(host, tab):
    lobby(tab, "Numerus", "Numerus fast", NAMES[:2])
    tab.tap("^Start")
    tab.find("[data-playing]")
    while not (brew := a_brew(host.state.table, 0))[0]:
        host.advance(4)
    tab.until(
        "(n) => document.querySelectorAll('.board-card').length === n", len(host.state.table.cards)
    )
    tab.tap(f"Mia calls {brew[0].number}$")
    tab.sees("Who was first?")
    host.advance(0.25)
    tab.sees("tap the cards that make")
    for place in brew[1]:
        tab.tap(css=f".board li:nth-child({place + 1}) > button")
    tab.tap("Brew!")
    tab.sees("Mia brewed it!")


def guess_a_bots_clue(host, tab, is_given):
    tab.find(".turn")
    while not is_given(host.state.phase.hand):
        host.advance(1)
    for digit in str(sum(host.state.phase.hand.tiles)):
        tab.tap(f"^{digit}$", ".number-pad button")
    tab.tap(css=f".number-pad {GREEN}")
    tab.until("() => Number(document.querySelector('.jar b, .supplies b').textContent) > 0")


def a_child_counts_a_picture_clue(host, tab):
    lobby(tab, "Whotz", "Whotz")
    tab.tap("Play with a bot")
    tab.tap("5 years")
    tab.tap("I’m ready!")
    guess_a_bots_clue(host, tab, lambda hand: hand.pictures)


def a_reader_guesses_a_typed_clue(host, tab):
    lobby(tab, "Whotz", "Whotz")
    tab.tap("More")
    tab.until(CHOOSE, "Typed")
    tab.tap("Close")
    tab.tap("Play with a bot")
    tab.tap("I’m ready!")
    guess_a_bots_clue(host, tab, lambda hand: hand.clues)


def a_shopkeeper_serves_a_customer(host, tab):
    lobby(tab, "Numerus", GAMES["shop"])
    tab.tap("Open the shop")
    tab.tap("^6")
    tab.find(".slate-sum")
    tab.until(f"async () => (await ({TRY})(document.querySelector('.stall'), true), true)")
    assert host.state.counters[0].served == 1


def a_clicker_runs_the_projector(host, tab):
    afresh(tab, "?board")
    tab.find(".year-groups")
    for step in ("asked", "revealed"):
        tab.press(PAGE_DOWN)
        tab.find(f"[data-playing][data-step={step}]")


def a_teacher_makes_a_class(host, tab):
    afresh(tab, "?teach")
    if isinstance(host, Site):
        return tab.sees("To play on several devices")
    tab.fill("textarea", "Amara, Bruno")
    tab.tap("Use these 2 names")
    return tab.sees("Choose a topic")


def the_cards_are_laid_out_for_print(host, tab):
    afresh(tab, "?print&deck=tens")
    tab.sees("Numerus potions: Tens")


FLOWS = [
    a_new_child_turns_a_card_and_finds_it_again,
    a_parent_passes_the_gate,
    two_brew_by_turns,
    two_race_for_a_brew,
    a_child_counts_a_picture_clue,
    a_reader_guesses_a_typed_clue,
    a_shopkeeper_serves_a_customer,
    a_clicker_runs_the_projector,
    a_teacher_makes_a_class,
    the_cards_are_laid_out_for_print,
]


def test_the_main_flows(host):
    """In one browser, which takes longer to start than a flow does to play."""
    host.tab.open(host.url)
    for flow in FLOWS:
        flow(host, host.tab)
        assert host.tab.until(WIDTH) <= 1, f"{flow.__name__} is wider than the screen"
