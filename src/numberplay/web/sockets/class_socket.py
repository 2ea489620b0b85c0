"""One socket's stay in a class. A tablet reaches its table through it."""

from collections.abc import Awaitable
from functools import partial

import msgspec
from msgspec import Raw

from numberplay.classroom.commands import Pupils, Teacher
from numberplay.classroom.keys import hash_key, require_key
from numberplay.live.class_guest import Guest
from numberplay.live.class_records import first_code, load_class
from numberplay.live.hall import Hall, hash_token
from numberplay.live.live_class import LiveClass
from numberplay.rooms.codes import read_code
from numberplay.web.class_messages import ClassAsk, ClassHello, ClassUpdate
from numberplay.web.keys import CLASSES, GUARD, HALL
from numberplay.web.messages import ShutOut, read, refusal_of
from numberplay.web.sockets.outbox import Outbox
from numberplay.web.sockets.socket import Socket

_hello = msgspec.json.Decoder(ClassHello)
_command: msgspec.json.Decoder[ClassAsk] = msgspec.json.Decoder(ClassAsk)


async def class_socket(socket: Socket) -> None:
    request = socket.request
    hall, guard = request.app[HALL], request.app[GUARD]
    hello = read(_hello, await socket.first_message())
    code = read_code(request.match_info["code"])
    first = await first_code(hall.store, code)
    role, holder = _role_of(hello, first)
    if role is not None:
        await guard.codes.vouch_for(request, code, partial(_knows, hall, code, role))
    outbox = Outbox(ClassUpdate)
    guest = Guest(role, code, outbox.show, lambda why: outbox.reply(ShutOut(refusal_of(why))))
    with guard.device(first, holder), request.app[CLASSES].visit(first) as live:
        try:
            with guard.codes.trying(request, code):
                await live.enter(guest)
            await socket.converse(outbox, partial(_obey, live, guest, hello.tab))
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
