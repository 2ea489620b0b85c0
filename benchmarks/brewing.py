"""'Could anybody brew?' with the whole deck on the table."""

from itertools import combinations

from benchmarks.comparison import Comparison, medians, milliseconds
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck

DECKS = {
    ShippedDeck.STANDARD: "",
    ShippedDeck.TAKE_AWAY: ", with frost",
    ShippedDeck.TIMES_TABLES: ", multiplying",
}


def _compare(which: ShippedDeck, runs: int) -> Comparison:
    deck = shipped_deck(which)
    cards, total = deck.ingredients, deck.operation.total
    # The highest numbers need the largest table of totals.
    potions = sorted(deck.potions, key=lambda potion: potion.number)[-3:]

    def try_handfuls() -> set[int]:
        return {total(c.value for c in some) for n in (2, 3) for some in combinations(cards, n)}

    ours, theirs = medians(
        lambda: milliseconds(lambda: brewable(cards, potions, list(Level))),
        lambda: milliseconds(try_handfuls),
        runs,
    )
    what = f"Could anybody brew? 42 cards, all levels{DECKS[which]}"
    return Comparison(what, "ms", ours, "working out every pair and triple", theirs)


def measure(quick: bool) -> list[Comparison]:
    return [_compare(which, 30 if quick else 300) for which in DECKS]
