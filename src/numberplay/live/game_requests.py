"""Answering the requests that games bring in the catalogue."""

from collections.abc import Awaitable, Callable
from functools import partial

import msgspec

from numberplay.engine.entry import Answer, Entry, Request
from numberplay.live.messages import read
from numberplay.live.rooms.stored import hash_token
from numberplay.live.service import Service
from numberplay.rooms.codes import read_code
from numberplay.rooms.commands import Lend

RunAside = Callable[[Callable[[], Answer]], Awaitable[Answer]]
"""A file may take most of a second to read, and no room may wait for that."""


async def answer(
    service: Service, entry: Entry, request: Request, code: str, body: bytes, run: RunAside
) -> Answer:
    """Raises Refused."""
    code = read_code(code)
    sent = read(msgspec.json.Decoder(request.message), body) if request.message else body
    kit = (await service.look_up(code)).kit(entry.kit) if "{code}" in request.path else None
    answered = await run(partial(request.answer, sent, kit))
    if answered.lend:
        token, lent = answered.lend
        with service.rooms.visit(code) as room:
            await room.send(Lend(hash_token(token, code), lent))
    return answered
