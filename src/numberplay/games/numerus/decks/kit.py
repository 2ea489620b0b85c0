"""The deck that a host chooses: one that comes with the game, or their own."""

import re
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Self

from msgspec import field
from msgspec.structs import replace

from numberplay.engine.entry import Kit
from numberplay.engine.refusals import check_tables
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.deck_file import deck_in
from numberplay.games.numerus.decks.deck_of_sums import deck_of_tables


class ShippedDeck(StrEnum):
    STANDARD = "standard"
    SUMS_TO_5 = "sums-to-5"
    BONDS_TO_10 = "bonds-to-10"
    SUMS_TO_20 = "sums-to-20"
    THREE_ADDENDS = "three-addends"
    TENS = "tens"
    DOUBLES = "doubles"
    BONDS_TO_20 = "bonds-to-20"
    BONDS_TO_100 = "bonds-to-100"
    TAKE_AWAY = "take-away"
    TIMES_TABLES = "times-tables"


@cache
def shipped_deck(which: ShippedDeck = ShippedDeck.STANDARD) -> Deck:
    file = files("numberplay.games.numerus.decks") / "shipped" / f"{which}.toml"
    return deck_in(file.read_text(encoding="utf-8"))


def named_deck(name: str) -> Deck | None:
    """From a name such as `take-away` or `times-tables:2,5`. Raises Refused for no such table."""
    if ticked := re.fullmatch(rf"{ShippedDeck.TIMES_TABLES}:([0-9]{{1,3}}(,[0-9]{{1,3}})*)", name):
        return deck_of_tables([int(table) for table in ticked[1].split(",")])
    return shipped_deck(ShippedDeck(name)) if name in list(ShippedDeck) else None


class ChosenDeck(Kit, frozen=True, omit_defaults=True):
    deck: ShippedDeck | Deck = field(default_factory=lambda: ShippedDeck.STANDARD)
    """From a factory, so that it is always stored, and only `tables` is left out."""
    tables: tuple[int, ...] = ()
    """With the times tables, those that are ticked. With none, it is the shipped mix."""

    @property
    def cards(self) -> Deck:
        return self.cards_for("")

    def cards_for(self, seed: str) -> Deck:
        """Ticked tables have more products than a deck has potions, so each game gets others."""
        if isinstance(self.deck, Deck):
            return self.deck
        return deck_of_tables(self.tables, seed) if self.tables else shipped_deck(self.deck)

    def checked(self) -> Self:
        if isinstance(self.deck, Deck):
            self.deck.check()
        ticked = self.tables if self.deck is ShippedDeck.TIMES_TABLES else ()
        check_tables(ticked)
        return replace(self, tables=tuple(sorted({*ticked})))

    @property
    def name(self) -> str | None:
        """Such as `standard`, or `times-tables:2,5`."""
        if isinstance(self.deck, Deck):
            return None
        return f"{self.deck}:{','.join(map(str, self.tables))}" if self.tables else self.deck

    @property
    def own_name(self) -> str | None:
        return self.deck.name if isinstance(self.deck, Deck) else None
