"""The requests that games bring in the catalogue."""

from functools import partial

from numberplay.engine.entry import Entry, Request, Response
from numberplay.games.catalogue import ENTRIES
from numberplay.live.requests.call import Call, Route
from numberplay.live.rooms.stored import hash_token
from numberplay.rooms.codes import read_code
from numberplay.rooms.commands import Lend


async def _respond(entry: Entry, request: Request, call: Call) -> Response:
    service, code = call.service, read_code(call.params.get("code", ""))
    sent: object = b""
    if request.message:
        sent = await call.message(request.message)
    elif request.largest_file:
        sent = await call.body(request.largest_file)
    kit = (await service.look_up(code)).kit(entry.kit) if "code" in call.params else None
    answer = await call.aside(partial(request.answer, sent, kit))
    if answer.lend:
        token, lent = answer.lend
        with service.rooms.visit(code) as room:
            await room.send(Lend(hash_token(token, code), lent))
    return answer


def route_for(entry: Entry, request: Request) -> Route:
    sends = request.message or request.largest_file
    return Route("POST" if sends else "GET", request.path, partial(_respond, entry, request))


ROUTES = [route_for(entry, request) for entry in ENTRIES for request in entry.requests]
