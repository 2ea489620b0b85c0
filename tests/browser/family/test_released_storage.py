"""What each release kept in a browser still leads to its games, shelves, decks and classes."""

import json

import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.whotz.family.facts import Family
from numberplay.web.limits.limiter import Limiter
from tests.browser.classroom.board import at
from tests.browser.grown_ups import grown_ups
from tests.browser.screens import forgive
from tests.family.homes import Home
from tests.saved.releases import RELEASES, having, read, sqlite_copy
from tests.saved.writing.browser import A_VOICE, OPERATOR_KEY
from tests.support.server import RunningServer

WITH_A_BOARD = [
    each for each in RELEASES if "numberplay.boardPlaces" in read(each / "browser.json")
]


@pytest.fixture(params=RELEASES, ids=lambda each: each.name)
def release(request):
    return request.param


@pytest.fixture
def server(release, tmp_path):
    with RunningServer(
        sqlite_copy(release, tmp_path), limiter=Limiter(key=OPERATOR_KEY)
    ) as running:
        yield running


def device_with(house, storage):
    kept = [{"name": k, "value": v} for k, v in storage.items()]
    state = {"origins": [{"origin": house.url.rstrip("/"), "localStorage": kept}]}
    screen = house.device(storage_state=state, locale="ru")
    screen.page.add_init_script(A_VOICE)
    screen.page.goto(house.url)
    return screen


@pytest.fixture
def screen(house, release):
    return device_with(house, read(release / "browser.json"))


def test_the_device_keeps_its_choices_its_shelves_its_game_and_its_class(house, screen, release):
    expect(screen.button("Sound")).to_have_attribute("aria-pressed", "false")
    expect(screen.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    screen.tap("Shelf")
    expect(screen.page.locator(".keepers button")).to_have_count(2)
    for name, potions in (("Mia", 1), ("Алёна", 0)):
        screen.tap(name)
        expect(screen.page.locator(".keeper h3")).to_have_text(name)
        expect(screen.page.locator(".cabinet b")).to_have_count(potions)
        screen.sees("Best Whotz game: 2 bugs")
    if "numberplay.shelves" in read(release / "browser.json"):
        forgive(house, "403")  # The operator's key is sent only once it is asked for.
    screen.choose({})
    screen.tap("Go on with your game")
    screen.sees("Get ready!")
    house.server.advance(3)
    screen.sees("Алёна, turn over a card")
    screen.page.goto(f"{house.url}?teach")
    screen.tap("Owls", exact=False)
    expect(screen.prompt).to_have_text("Owls")


def test_a_new_room_has_the_familys_players_deck_facts_and_best_score(house, screen):
    house.host("practice", screen=screen)
    forgive(house, "403")  # The key is sent only once it is asked for.
    for name in ("Mia", "Алёна"):
        screen.tap(f"Add {name}")
    expect(screen.button("How to play")).to_be_visible()
    screen.settings({"Your own decks": "Our deck"})
    screen.page.get_by_role("radio", name="Whotz").check()
    screen.settings({"Turns for each team": "1", "Most bugs at once": "1"})
    screen.tap("Play together")
    screen.sees("Your best: 2")
    screen.tap("Menu")
    room = house.server.stored(house.code)
    assert room.kit(ChosenDeck).cards.name == "Our deck"
    assert [(each.words, each.value) for each in room.kit(Family).facts] == [
        ("Gran’s age", 71),
        ("our cats", 3),
    ]


@pytest.mark.parametrize("release", WITH_A_BOARD, ids=lambda each: each.name)
def test_the_board_goes_on_where_it_was(house, screen):
    expect(screen.button("Music")).to_have_attribute("aria-pressed", "false")
    screen.page.goto(f"{house.url}?board")
    expect(screen.page.get_by_role("radio", name="Two halves")).to_be_checked()
    screen.tap("Go on from sum 2", exact=False)
    at(screen.page, 1, "asked")


@pytest.mark.parametrize("release", having("browser-lent.json"), ids=lambda each: each.name)
def test_a_lent_device_finds_its_class_and_goes_back_to_its_own_family(house, release):
    kept, borrowers = read(release / "browser-lent.json"), Home(house.server)
    # A database may have been saved before the device was lent.
    borrowers.key = json.loads(kept["numberplay.familyKey"])
    borrowers.do("join", secret=read(release / "sqlite" / "family.json")["keys"][0])
    screen = device_with(house, kept)
    screen.tap("Back to your class")
    expect(screen.button("Amara")).to_be_visible()
    grown_ups(screen)
    expect(screen.page.get_by_role("heading", name="Ines")).to_be_visible()
    screen.tap("Take the family off this device")
    screen.tap("Yes, I have the key")
    expect(screen.page.get_by_role("heading", name="Mia")).to_be_visible()
