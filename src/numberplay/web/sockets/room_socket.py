"""One socket's stay in a room."""

from collections.abc import Awaitable
from functools import partial

import msgspec
from msgspec import Raw

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.hall import Hall, hash_token
from numberplay.live.live_room import LiveRoom
from numberplay.rooms.codes import read_code
from numberplay.rooms.commands import Command, Sent
from numberplay.web.keys import GUARD, HALL
from numberplay.web.messages import Hello, ShutOut, read, refusal_of
from numberplay.web.sockets.outbox import Outbox
from numberplay.web.sockets.socket import Socket
from numberplay.web.sockets.updates import Updates

_COME_AGAIN = ShutOut(refusal_of(Refused(Reason.NOT_SAVED)))
"""The one that a page answers by connecting again."""
_hello = msgspec.json.Decoder(Hello)
_command: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


async def room_socket(socket: Socket) -> None:
    request = socket.request
    hall, guard = request.app[HALL], request.app[GUARD]
    hello = read(_hello, await socket.first_message())
    code = read_code(request.match_info["code"])
    token_hash = hello.token and hash_token(hello.token, code)
    if token_hash:
        await guard.codes.vouch_for(request, code, partial(_knows, hall, code, token_hash))
    outbox = Outbox(Updates().of)
    with guard.device(code, token_hash), hall.visit(code) as room:
        try:
            with guard.codes.trying(request, code):
                device = await room.enter(outbox, token_hash, lambda: outbox.reply(_COME_AGAIN))
            await socket.converse(outbox, partial(_obey, room, device, hello.tab))
        finally:
            await room.leave(outbox)


async def _knows(hall: Hall, code: str, token_hash: str) -> bool:
    return (await hall.look_up(code)).device_with(token_hash) is not None


def _obey(
    room: LiveRoom, device: int | None, tab: str, number: int, command: Raw
) -> Awaitable[None]:
    if device is None:
        raise Refused(Reason.NOT_YOUR_SEAT)
    return room.send(Sent(device, tab, number, read(_command, command)))
