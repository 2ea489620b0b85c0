"""The routes for rooms."""

from aiohttp import web

from numberplay.live.messages import LastRoom, OpenRoom, RoomSummary
from numberplay.live.session import RoomSession
from numberplay.web.http import json_response, message_in
from numberplay.web.keys import LIMITER, SERVICE
from numberplay.web.sockets.socket import socket_route


async def open_room(request: web.Request) -> web.Response:
    wish = await message_in(request, OpenRoom)
    request.app[LIMITER].admit_opening(request)
    code = await request.app[SERVICE].open_room(wish.game, wish.token)
    request.app[LIMITER].codes.found(request, code)
    return json_response(RoomSummary(code, wish.game, unfinished=False), 201)


async def room_summary(request: web.Request) -> web.Response:
    return json_response(await request.app[SERVICE].room_summary(request.match_info["code"]))


async def last_room(request: web.Request) -> web.Response:
    asked = await message_in(request, LastRoom)
    return json_response(await request.app[SERVICE].last_room(asked))


ROUTES = [
    web.post("/api/rooms", open_room),
    web.post("/api/last-room", last_room),
    web.get("/api/rooms/{code}", room_summary),
    socket_route("/api/rooms/{code}", RoomSession),
]
