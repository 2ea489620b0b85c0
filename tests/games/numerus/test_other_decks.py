"""Decks with frost or times: their files, and the ways to make one."""

from collections import Counter
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import TABLES, every_fact
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import divide, minus, plus, times
from numberplay.games.numerus.bots.simulation import try_deck
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.decks.deck_file import read_deck, write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.deck_of_sums import deck_of_sums, deck_of_tables
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck, named_deck, shipped_deck
from tests.support.play import refused

FROSTY = """format = 2
name = "Winter"
potions = [{ number = 5, cards = 2, colour = "green", points = 1 }]
ingredients = [{ value = 9, colour = "blue" }, { value = -4, colour = "yellow" }]
"""
TIMES = FROSTY.replace("-4", "4").replace("= 5", "= 36") + 'operation = "multiply"\n'


@pytest.mark.parametrize(
    "typed", ["-4", '"-4"', "-4.0", "\N{MINUS SIGN}4", "\N{EN DASH}4", '"\N{MINUS SIGN}4"']
)
def test_frost_is_a_value_with_any_minus_sign(typed):
    deck = read_deck(FROSTY.replace("-4", typed).encode())
    assert [card.value for card in deck.ingredients] == [9, -4]


@pytest.mark.parametrize("word", ["multiply", " Times", "×"])
def test_a_times_deck_says_so_once(word):
    assert read_deck(TIMES.replace("multiply", word).encode()).operation is Operation.MULTIPLY


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        (FROSTY.replace("format = 2", "format = 1"), "deck_frost_format", {"index": 2}),
        (FROSTY.replace("-4", "-101"), "deck_number", {"index": 2, "least": -100}),
        (FROSTY.replace("-4", "-5"), "deck_unbrewable", {"index": 1}),
        (FROSTY.replace("= 5", "= -5"), "deck_number", {"field": "number"}),
        (TIMES.replace("= 4", "= -4"), "deck_times_frost", {"index": 2}),
        (TIMES.replace("36", "13"), "deck_unbrewable", {"number": 13}),
        (TIMES.replace("multiply", "divide"), "deck_operation", {}),
        (TIMES.replace("format = 2", "format = 1"), "deck_operation", {"format": 2}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_names_its_card(text, reason, details):
    with refused(reason, **details):
        read_deck(text.encode())


def test_a_deck_cannot_both_add_and_multiply():
    deck = shipped_deck()
    odd = replace(deck.potions[1], operation=Operation.MULTIPLY)
    with refused("deck_mixed", index=2):
        replace(deck, potions=(deck.potions[0], odd)).check()


@pytest.mark.parametrize("which", ShippedDeck)
def test_a_deck_is_saved_in_the_oldest_format_that_holds_it(which):
    deck, newer = shipped_deck(which), which in ("take-away", "times-tables")
    assert write_deck(deck).startswith(f"format = {1 + newer}\n")
    saved = read_deck(write_deck(deck).encode())
    assert Counter(saved.potions + saved.ingredients) == Counter(deck.potions + deck.ingredients)


@settings(max_examples=25)
@given(st.lists(st.integers(1, 90), min_size=2, max_size=2).map(sorted), st.sampled_from([2, 3]))
def test_any_range_makes_a_frosty_deck_that_every_level_can_brew(totals, count):
    deck = make_deck("Ours", *totals, count, frost=True)
    assert (len(deck.potions), len(deck.ingredients), deck.has_frost) == (18, 42, True)
    assert (deck.potions[0].number, deck.potions[-1].number) == tuple(totals)
    assert brewable(deck.ingredients, deck.potions, [Level.COLOUR]) == list(deck.potions)


@settings(max_examples=40)
@given(st.sets(st.sampled_from(TABLES), min_size=1), st.text(max_size=2))
def test_every_potion_is_from_a_ticked_table_and_every_table_has_one(tables, seed):
    deck = deck_of_tables(tables, seed)
    deck.check()
    assert (len(deck.potions), len(deck.ingredients)) == (18, 42)
    numbers, rows = (
        {each.number for each in deck.potions},
        [{t * n for n in TABLES} for t in tables],
    )
    assert numbers <= set().union(*rows)
    assert all(numbers & row for row in rows)


@pytest.mark.parametrize("tables", [[7], [2, 5, 10], TABLES])
def test_good_bots_brew_most_of_a_deck_of_ticked_tables(tables):
    assert min(try_deck(deck_of_tables(tables), Level.STANDARD, games=3)) >= 14


def test_each_game_of_many_tables_has_other_products():
    kit = ChosenDeck(ShippedDeck.TIMES_TABLES, (7, 6, 8, 6)).checked()
    assert kit.cards_for("one").potions != kit.cards_for("another").potions
    assert (kit.name, named_deck(kit.name)) == ("times-tables:6,7,8", kit.cards)


def test_a_table_that_does_not_exist_is_refused():
    with refused("bad_setting", setting="tables", least=2, most=12):
        ChosenDeck(ShippedDeck.TIMES_TABLES, (13,)).checked()


def test_a_childs_deck_holds_their_sums_of_the_first_ones_kind():
    adding = deck_of_sums("Mine", [minus(15, 8), times(6, 7), plus(9, 4)], potions=6)
    assert Counter(each.number for each in adding.potions) == {7: 3, 13: 3}
    assert {card.value for card in adding.ingredients} == {15, -8, 9, 4}
    tables = deck_of_sums("Mine", [divide(56, 8), plus(9, 4)], potions=6)
    assert {each.number for each in tables.potions} == {prod({c.value for c in tables.ingredients})}


@settings(max_examples=40)
@given(st.lists(st.sampled_from(every_fact()), min_size=1, max_size=30), st.integers(1, 18))
def test_any_facts_make_a_deck_that_every_level_can_brew(facts, potions):
    deck = deck_of_sums("Mine", facts, potions=potions)
    deck.check()
    assert 0.7 * potions <= len(deck.potions) <= potions
    assert brewable(deck.ingredients, deck.potions, [Level.COLOUR]) == list(deck.potions)
