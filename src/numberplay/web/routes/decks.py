"""Reading, making and saving decks. The page then offers a deck to its room, or prints it."""

import asyncio
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from numberplay.games.numerus.deck_file import LARGEST_FILE, read_deck, write_deck
from numberplay.games.numerus.deck_maker import make_deck
from numberplay.games.numerus.shipped_decks import ShippedDeck, shipped_deck
from numberplay.live.hall import Hall
from numberplay.rooms.codes import read_code
from numberplay.web.http import body_up_to, json_response
from numberplay.web.limits.settings import LARGEST_MESSAGE
from numberplay.web.messages import MakeDeck, read

_make_deck = msgspec.json.Decoder(MakeDeck)


async def upload(request: Request) -> Response:
    data = await body_up_to(request, LARGEST_FILE)
    return json_response(await asyncio.to_thread(read_deck, data))


async def make(request: Request) -> Response:
    wish = read(_make_deck, await body_up_to(request, LARGEST_MESSAGE))
    deck = await asyncio.to_thread(make_deck, wish.name, wish.lowest, wish.highest, wish.cards)
    return json_response(deck)


async def shipped(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in list(ShippedDeck):
        raise HTTPException(404)
    return json_response(shipped_deck(ShippedDeck(name)))


async def download(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    deck = (await hall.look_up(read_code(request.path_params["code"]))).cards
    disposition = f"attachment; filename*=UTF-8''{quote(deck.name, safe='')}.toml"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(write_deck(deck), headers=headers, media_type="application/toml")


ROUTES: list[BaseRoute] = [
    Route("/api/decks/upload", upload, methods=["POST"]),
    Route("/api/decks/make", make, methods=["POST"]),
    Route("/api/decks/shipped/{name}", shipped),
    Route("/api/rooms/{code}/deck", download),
]
