"""Answering a socket's pings and numbered commands, whether they are for a room or a class."""

from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Any, NoReturn

import msgspec
from msgspec import Raw

from numberplay.engine.refusals import Refused
from numberplay.live.stored_rooms import Undecided
from numberplay.web.messages import Ask, Ping, Pong, Reply, read, refusal_of
from numberplay.web.sockets.line import Line
from numberplay.web.sockets.outbox import Outbox

_message: msgspec.json.Decoder[Ask | Ping] = msgspec.json.Decoder(Ask | Ping)


async def converse(
    line: Line, outbox: Outbox[Any], obey: Callable[[int, Raw], Awaitable[None]]
) -> NoReturn:
    """Until the line closes. `obey` is given each command's number and its unread JSON."""
    tally = line.guard.tally
    line.deliver(outbox)
    while True:
        data, number = await line.receive(), None
        try:
            message = read(_message, data)
            if isinstance(message, Ping):
                outbox.reply(Pong())
                continue
            number, began = message.number, perf_counter()
            await obey(number, message.command)
        except Undecided:
            raise  # No reply: the page resends the command under the same number.
        except Refused as refused:
            tally.refused(refused.reason)
            outbox.reply(Reply(number, refusal_of(refused)))
        else:
            tally.answered(perf_counter() - began)
            outbox.reply(Reply(number, None))
