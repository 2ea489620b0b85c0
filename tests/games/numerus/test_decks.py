from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from numberplay.engine.refusals import Refused
from numberplay.games.numerus.bots.simulation import try_deck
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.deck_file import read_deck, write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck
from tests.games.numerus.tables import BLUE, FILE, YELLOW, cards, potion
from tests.support.play import refused

DECK = Deck(
    "Zoë’s", (potion(7), potion(7), potion(8, points=3)), cards((4, BLUE), (4, BLUE), (3, YELLOW))
)

TOPICS = {
    "standard": lambda potion: potion.number <= 14,
    "sums-to-5": lambda potion: potion.number <= 5,
    "bonds-to-10": lambda potion: (potion.number, potion.cards) == (10, 2),
    "sums-to-20": lambda potion: 10 < potion.number <= 20,
    "three-addends": lambda potion: potion.cards == 3,
    "tens": lambda potion: potion.number % 10 == 0,
    "doubles": lambda potion: potion.number % 2 == 0 and potion.number <= 20,
    "bonds-to-20": lambda potion: (potion.number, potion.cards) == (20, 2),
    "bonds-to-100": lambda potion: (potion.number, potion.cards) == (100, 2),
    "take-away": lambda potion: potion.number <= 20,
    "times-tables": lambda potion: potion.operation == "multiply",
}


@pytest.mark.parametrize("which", ShippedDeck)
def test_a_shipped_deck_is_whole_and_keeps_to_its_topic(which):
    deck = shipped_deck(which)
    assert (len(deck.potions), len(deck.ingredients)) == (18, 42)
    assert all(map(TOPICS[which], deck.potions))
    assert brewable(deck.ingredients, deck.potions, [Level.COLOUR]) == list(deck.potions)


@pytest.mark.parametrize("which", ShippedDeck)
@pytest.mark.parametrize("level", Level)
def test_good_bots_brew_most_of_a_shipped_deck_at_every_level(which, level):
    # With three cards to each potion, 42 cards make 14 potions only if not one is left over.
    enough = 12 if which is ShippedDeck.THREE_ADDENDS else 14
    assert min(try_deck(shipped_deck(which), level, games=10)) >= enough


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode(),
        FILE.replace("\n", "\r\n").encode("utf-8-sig"),
        FILE.replace("\n", "\r").encode(),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.upper().replace("ZOË’S", "Zoë’s").encode(),
        FILE.replace("colour", "Color").replace('"blue"', '" Blue "').encode(),
        FILE.replace('"green"', "“green”").replace("= 7", "=\u00a07").encode(),
        FILE.replace("= 4", '= "4"').replace("= 8", "= 8.0").encode(),
    ],
    ids=[
        "clean",
        "BOM and CRLF",
        "CR",
        "UTF-16",
        "Windows-1252",
        "capitals",
        "color",
        "typographic",
        "numbers",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_deck(saved) == DECK


@pytest.mark.parametrize(
    ("old", "new", "reason", "details"),
    [
        ("number = 8", "number = 9", "deck_unbrewable", {"index": 2, "number": 9}),
        ("8, cards = 2", "8, cards = 3", "deck_unbrewable", {"index": 2}),
        (
            ", points = 3",
            "",
            "deck_missing_field",
            {"pile": "potion", "index": 2, "field": "points"},
        ),
        ("format = 1", "", "deck_missing_field", {"field": "format"}),
        (
            "value = 3",
            "valeu = 3",
            "deck_unknown_field",
            {"index": 2, "field": "valeu", "nearest": "value"},
        ),
        ("value = 3", "value = 3, VALUE = 4", "deck_repeated_field", {"index": 2}),
        ('"yellow"', '"green"', "deck_colour", {"pile": "ingredient", "index": 2}),
        ("value = 3", "value = 3.5", "deck_number", {"index": 2, "field": "value"}),
        ("value = 3", "value = true", "deck_number", {"field": "value"}),
        ("points = 3", "points = 0", "deck_number", {"field": "points", "least": 1}),
        ("1, copies = 2", "1, copies = 99999999", "deck_number", {"field": "copies"}),
        ("1, copies = 2", "1, copies = 36", "deck_pile_size", {"size": 37, "most": 36}),
        ("points = 3 }", "points = 3", "deck_syntax", {"line": 5}),
        ("format = 1", "format = 3\nspells = []", "deck_format", {"found": "3"}),
        ("Zoë’s", "", "deck_name", {}),
        ("potions = [", "potions = [7,", "deck_not_a_list", {"field": "potions"}),
        ("format", "#" * 40_000, "deck_too_large", {"most": 32}),
        ("format = 1", "format = " + "[" * 9000, "deck_syntax", {}),
        ("format = 1", "format = 0x" + "f" * 9000, "deck_format", {}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_by_its_card_or_line(old, new, reason, details):
    with refused(reason, **details):
        read_deck(FILE.replace(old, new).encode())


@given(st.integers(0, len(FILE)), st.integers(0, 12), st.text(max_size=4))
def test_a_mangled_file_is_read_or_refused_and_never_crashes(at, cut, typed):
    try:
        deck = read_deck((FILE[:at] + typed + FILE[at + cut :]).encode())
    except Refused as refusal:
        reason = refusal.reason
    else:
        assert Counter(read_deck(write_deck(deck).encode()).potions) == Counter(deck.potions)
        return
    assert reason.startswith("deck_")


@pytest.mark.parametrize("name", ['Say "hi" \\ = {x}', "Алёна 🧪"])
def test_a_saved_deck_reads_back_the_same(name):
    deck = make_deck(name, 6, 12, 2)
    saved = read_deck(write_deck(deck).encode())
    assert (saved.name, Counter(saved.potions), saved.ingredients) == (
        name,
        Counter(deck.potions),
        deck.ingredients,
    )


@given(st.lists(st.integers(3, 100), min_size=2, max_size=2).map(sorted), st.sampled_from([2, 3]))
def test_any_range_makes_a_whole_deck_that_every_level_can_brew(totals, count):
    deck = make_deck("Ours", *totals, count)
    assert (len(deck.potions), len(deck.ingredients)) == (18, 42)
    assert all(
        totals[0] <= each.number <= totals[1] and each.cards == count for each in deck.potions
    )
    assert brewable(deck.ingredients, deck.potions, [Level.COLOUR]) == list(deck.potions)


def test_an_impossible_range_is_refused_by_name():
    with refused("total_range"):
        make_deck("Ours", 12, 6, 2)
    with refused("bad_setting", setting="lowest_total", least=3):
        make_deck("Ours", 2, 6, 3)
