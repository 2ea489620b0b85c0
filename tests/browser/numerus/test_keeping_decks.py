"""No deck is lost without a question, and the deck maker shows what it will make."""

import json

import msgspec
from playwright.sync_api import expect

from numberplay.games.numerus.decks.deck_file import read_deck
from numberplay.games.numerus.decks.kit import ChosenDeck
from tests.games.numerus.tables import FILE

OTHER_FILE = FILE.replace("points = 3", "points = 2")


def kept(screen):
    decks = json.loads(screen.page.evaluate("localStorage['numberplay.decks']"))
    return [(deck["name"], deck["potions"][-1]["points"]) for deck in decks]


def with_a_deck(house):
    tablet = house.host("practice")
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    tablet.upload("Upload", FILE.encode())
    expect(tablet.button("Forget this deck")).to_be_visible()
    return tablet


def test_another_deck_with_a_name_in_use_asks_first(house):
    tablet = with_a_deck(house)
    tablet.upload("Upload", OTHER_FILE.encode())
    expect(tablet.dialog.last).to_contain_text("You already have a deck called")
    tablet.dialog.last.get_by_role("button", name="Close").tap()
    assert kept(tablet) == [("Zoë’s", 3)]
    tablet.upload("Upload", OTHER_FILE.encode())
    tablet.tap("Keep both")
    expect(tablet.page.get_by_role("radio", name="Zoë’s 2")).to_be_checked()
    assert kept(tablet) == [("Zoë’s", 3), ("Zoë’s 2", 2)]
    tablet.upload("Upload", OTHER_FILE.encode())
    tablet.tap("Replace the old one")
    assert kept(tablet) == [("Zoë’s 2", 2), ("Zoë’s", 2)]


def test_forgetting_a_deck_asks_even_after_a_double_tap(house):
    tablet = with_a_deck(house)
    tablet.button("Forget this deck").dblclick()
    assert kept(tablet) == [("Zoë’s", 3)]
    tablet.tap("Yes, forget it")
    assert kept(tablet) == []


def test_the_oldest_deck_does_not_make_way_for_a_new_one(house):
    tablet = house.host("practice")
    deck = msgspec.to_builtins(read_deck(FILE.encode()))
    decks = json.dumps([deck | {"name": f"Week {week}"} for week in range(20)])
    tablet.page.evaluate("(decks) => localStorage['numberplay.decks'] = decks", decks)
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    tablet.upload("Upload", FILE.encode())
    expect(tablet.button("Forget this deck")).to_be_visible()
    assert len(kept(tablet)) == 21


def test_the_print_page_offers_both_decks_of_one_name(house):
    tablet = with_a_deck(house)
    tablet.page.goto(f"{house.url}?print")
    tablet.upload("Open a deck file", OTHER_FILE.encode())
    options = tablet.page.get_by_label("Deck", exact=True).locator("option")
    expect(options.filter(has_text="Zoë’s")).to_have_text(["Zoë’s", "Zoë’s 2"])


def test_the_maker_shows_its_potions_and_says_why_any_number_is_left_out(house):
    tablet = house.host("practice")
    tablet.tap("More")
    tablet.tap("Your own decks", exact=False)
    tablet.tap("Make a deck")
    numbers = tablet.page.get_by_role("list", name="Potions in this deck").get_by_role("listitem")
    expect(numbers).to_have_text([str(number) for number in range(6, 13)])
    expect(tablet.dialog.last).not_to_contain_text("18 potions")
    tablet.page.get_by_label("Lowest potion").select_option(label="5")
    tablet.page.get_by_label("Highest potion").select_option(label="25")
    tablet.sees("A deck holds 18 potions, and you asked for 21 numbers.")
    shown = {int(number) for number in numbers.all_text_contents()}
    tablet.tap("Use this deck")
    expect(tablet.button("Forget this deck")).to_be_visible()
    assert {
        each.number for each in house.server.stored(house.code).kit(ChosenDeck).cards.potions
    } == shown
