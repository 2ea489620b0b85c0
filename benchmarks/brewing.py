"""'Could anybody brew?' with the whole deck on the table."""

from itertools import combinations

from benchmarks.comparison import Comparison, medians, milliseconds
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.kit import shipped_deck


def measure(quick: bool) -> list[Comparison]:
    deck = shipped_deck()
    cards = deck.ingredients
    # The highest numbers need the largest table of totals.
    potions = sorted(deck.potions, key=lambda potion: potion.number)[-3:]

    def add_up_handfuls() -> set[int]:
        return {sum(c.value for c in each) for size in (2, 3) for each in combinations(cards, size)}

    ours, theirs = medians(
        lambda: milliseconds(lambda: brewable(cards, potions, list(Level))),
        lambda: milliseconds(add_up_handfuls),
        30 if quick else 300,
    )
    what = "Could anybody brew? 42 cards, all levels"
    return [Comparison(what, "ms", ours, "adding up every pair and triple", theirs)]
