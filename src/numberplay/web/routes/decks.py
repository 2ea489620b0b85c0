"""Reading, making and saving decks. The page then offers a deck to its room, or prints it."""

import asyncio
from urllib.parse import quote

import msgspec
from aiohttp import web

from numberplay.games.numerus.deck_file import LARGEST_FILE, read_deck, write_deck
from numberplay.games.numerus.deck_maker import make_deck
from numberplay.games.numerus.shipped_decks import ShippedDeck, shipped_deck
from numberplay.live.messages import LARGEST_MESSAGE, MakeDeck, read
from numberplay.rooms.codes import read_code
from numberplay.web.http import body_up_to, json_response
from numberplay.web.keys import SERVICE

_make_deck = msgspec.json.Decoder(MakeDeck)


async def upload(request: web.Request) -> web.Response:
    data = await body_up_to(request, LARGEST_FILE)
    return json_response(await asyncio.to_thread(read_deck, data))


async def make(request: web.Request) -> web.Response:
    wish = read(_make_deck, await body_up_to(request, LARGEST_MESSAGE))
    deck = await asyncio.to_thread(make_deck, wish.name, wish.lowest, wish.highest, wish.cards)
    return json_response(deck)


async def shipped(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in list(ShippedDeck):
        raise web.HTTPNotFound
    return json_response(shipped_deck(ShippedDeck(name)))


async def download(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    deck = (await service.look_up(read_code(request.match_info["code"]))).cards
    disposition = f"attachment; filename*=UTF-8''{quote(deck.name, safe='')}.toml"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(body=write_deck(deck), headers=headers, content_type="application/toml")


ROUTES = [
    web.post("/api/decks/upload", upload),
    web.post("/api/decks/make", make),
    web.get("/api/decks/shipped/{name}", shipped),
    web.get("/api/rooms/{code}/deck", download),
]
