"""Reading, making and saving decks. The page then offers a deck to its room, or prints it."""

from functools import partial

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from numberplay.engine.entry import Request, Response
from numberplay.engine.text import tidy
from numberplay.games.numerus.decks.deck_file import LARGEST_FILE, read_deck, write_deck
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.deck_of_sums import deck_of_tables
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck, shipped_deck


class MakeDeck(Struct, frozen=True, omit_defaults=True):
    name: str
    lowest: int
    highest: int
    cards: int
    frost: bool = False
    tables: tuple[int, ...] = ()
    """With any, it is a times deck, and the other numbers do not count."""


def _upload(file: bytes, _kit: None) -> Response:
    return Response(encode(read_deck(file)))


def _make(wish: MakeDeck, _kit: None) -> Response:
    if wish.tables:
        deck = replace(deck_of_tables(wish.tables), name=tidy(wish.name))
        deck.check()
    else:
        deck = make_deck(wish.name, wish.lowest, wish.highest, wish.cards, frost=wish.frost)
    return Response(encode(deck))


def _shipped(which: ShippedDeck, _sent: bytes, _kit: None) -> Response:
    return Response(encode(shipped_deck(which)))


def _download(_sent: bytes, kit: ChosenDeck) -> Response:
    return Response(write_deck(kit.cards).encode(), "application/toml", f"{kit.cards.name}.toml")


REQUESTS = (
    Request("decks/upload", _upload, largest_file=LARGEST_FILE),
    Request("decks/make", _make, message=MakeDeck),
    Request("rooms/{code}/deck", _download),
    *(Request(f"decks/shipped/{each}", partial(_shipped, each)) for each in ShippedDeck),
)
