"""The deck that a host chooses: one that comes with the game, or their own."""

from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Self

from numberplay.engine.entry import Kit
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


class ChosenDeck(Kit, frozen=True):
    deck: ShippedDeck | Deck = ShippedDeck.STANDARD

    @property
    def cards(self) -> Deck:
        return self.deck if isinstance(self.deck, Deck) else shipped_deck(self.deck)

    def checked(self) -> Self:
        if isinstance(self.deck, Deck):
            self.deck.check()
        return self

    @property
    def name(self) -> str | None:
        return None if isinstance(self.deck, Deck) else self.deck

    @property
    def own_name(self) -> str | None:
        return self.deck.name if isinstance(self.deck, Deck) else None
