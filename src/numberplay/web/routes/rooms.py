"""The routes for rooms."""

import msgspec
from aiohttp import web

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.hall import hash_token
from numberplay.rooms.codes import read_code
from numberplay.rooms.room import Room
from numberplay.web.http import body_up_to, json_response
from numberplay.web.keys import GUARD, HALL
from numberplay.web.limits.settings import LARGEST_MESSAGE
from numberplay.web.messages import OpenRoom, RoomSummary, Token, read
from numberplay.web.sockets.room_socket import room_socket
from numberplay.web.sockets.socket import socket_route


class LastRoom(msgspec.Struct, frozen=True):
    code: str
    token: Token


_open_room = msgspec.json.Decoder(OpenRoom)
_last_room = msgspec.json.Decoder(LastRoom)


async def open_room(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    wish = read(_open_room, await body_up_to(request, LARGEST_MESSAGE))
    request.app[GUARD].admit_opening(request)
    code = await hall.open_room(wish.game, wish.token)
    request.app[GUARD].codes.found(request, code)
    return json_response(RoomSummary(code, wish.game, unfinished=False), 201)


async def room_summary(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    room = await hall.look_up(read_code(request.match_info["code"]))
    return json_response(_summary(room))


async def last_room(request: web.Request) -> web.Response:
    """Null unless the room knows this device. That gives no code away, so it is not a guess."""
    hall = request.app[HALL]
    asked = read(_last_room, await body_up_to(request, LARGEST_MESSAGE))
    try:
        room = await hall.look_up(read_code(asked.code))
    except Refused as refused:
        if refused.reason is Reason.NOT_SAVED:  # Told null, the page would forget the room.
            raise
        return json_response(None)
    is_known = room.device_with(hash_token(asked.token, room.code))
    return json_response(_summary(room) if is_known else None)


def _summary(room: Room) -> RoomSummary:
    return RoomSummary(room.code, room.setup.game, unfinished=room.playing is not None)


ROUTES = [
    web.post("/api/rooms", open_room),
    web.post("/api/last-room", last_room),
    web.get("/api/rooms/{code}", room_summary),
    socket_route("/api/rooms/{code}", room_socket),
]
