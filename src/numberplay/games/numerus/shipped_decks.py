"""The decks that come with the game."""

from enum import StrEnum
from functools import cache
from importlib.resources import files

from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.deck_file import deck_in


class ShippedDeck(StrEnum):
    STANDARD = "standard"
    SUMS_TO_5 = "sums-to-5"
    BONDS_TO_10 = "bonds-to-10"
    SUMS_TO_20 = "sums-to-20"
    THREE_ADDENDS = "three-addends"
    TENS = "tens"


@cache
def shipped_deck(which: ShippedDeck = ShippedDeck.STANDARD) -> Deck:
    file = files("numberplay.games.numerus") / "decks" / f"{which}.toml"
    return deck_in(file.read_text(encoding="utf-8"))
