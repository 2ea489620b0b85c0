"""The deck that a host brings."""

from typing import Self

from numberplay.engine.kit import Kit
from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.shipped_decks import ShippedDeck, shipped_deck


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
