"""One socket's stay in a class. A tablet reaches its table through it."""

from collections.abc import Awaitable
from functools import partial

import msgspec
from msgspec import Raw
from starlette.websockets import WebSocket

from numberplay.classroom.commands import Pupils, Teacher
from numberplay.classroom.keys import hash_key, require_key
from numberplay.live.class_guest import Guest
from numberplay.live.class_records import first_code, load_class
from numberplay.live.hall import Hall, hash_token
from numberplay.live.live_class import LiveClass
from numberplay.rooms.codes import read_code
from numberplay.web.class_messages import ClassAsk, ClassHello, ClassUpdate
from numberplay.web.messages import ShutOut, read, refusal_of
from numberplay.web.routes.class_access import classes_of
from numberplay.web.sockets.conversation import converse
from numberplay.web.sockets.line import Line
from numberplay.web.sockets.outbox import Outbox

_hello = msgspec.json.Decoder(ClassHello)
_command: msgspec.json.Decoder[ClassAsk] = msgspec.json.Decoder(ClassAsk)


async def class_socket(socket: WebSocket) -> None:
    hall: Hall = socket.app.state.hall
    async with Line(socket) as line:
        hello = read(_hello, await line.first())
        code = read_code(socket.path_params["code"])
        first = await first_code(hall.store, code)
        role, holder = _role_of(hello, first)
        if role is not None:
            await line.guard.codes.vouch_for(socket, code, partial(_knows, hall, code, role))
        outbox = Outbox(ClassUpdate)
        guest = Guest(role, code, outbox.show, lambda why: outbox.reply(ShutOut(refusal_of(why))))
        with line.guard.device(first, holder), classes_of(socket).visit(first) as live:
            try:
                with line.guard.codes.trying(socket, code):
                    await live.enter(guest)
                await converse(line, outbox, partial(_obey, live, guest, hello.tab))
            finally:
                await live.leave(guest)


def _role_of(hello: ClassHello, code: str) -> tuple[Teacher | Pupils | None, str | None]:
    """With the hash that its sockets are counted under."""
    if hello.key is not None:
        return Teacher(key_hash := hash_key(hello.key)), key_hash
    if hello.token is not None:
        return Pupils(token_hash := hash_token(hello.token, code)), token_hash
    return None, None


async def _knows(hall: Hall, code: str, role: Teacher | Pupils) -> bool:
    _, school_class = await load_class(hall.store, code)
    if isinstance(role, Pupils):
        return school_class.require_lesson().tablet_with(role.token_hash) is not None
    require_key(school_class, role.key_hash)
    return True


def _obey(live: LiveClass, guest: Guest, tab: str, number: int, command: Raw) -> Awaitable[None]:
    return live.send(guest, tab, number, read(_command, command))
