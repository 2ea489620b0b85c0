"""What pages and the server say to each other. The browser's types are generated from these."""

import re
from enum import auto
from itertools import accumulate
from typing import Annotated, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.rooms.setup import GameId
from numberplay.rooms.views import MatchView, Refusal, RoomView

LARGEST_MESSAGE = 8192
"""In bytes. The longest honest message, a host's largest kit, is about half of this."""
DEEPEST_NESTING = 16

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*"?', re.DOTALL)

Token: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$")]
T = TypeVar("T")


class BadMessage(Cause):
    TOO_DEEP = auto()


class Hello(Struct, frozen=True, tag=True):
    """The first message on a socket. The token is not in the URL, which proxies write to logs."""

    token: Token | None
    """None for a screen that only watches."""
    tab: Annotated[str, Meta(min_length=1, max_length=32)]


class Ask(Struct, frozen=True, tag=True):
    number: Annotated[int, Meta(ge=1, lt=2**53)]
    command: Raw
    """Read separately, so that a malformed command is refused under its number."""


class Ping(Struct, frozen=True, tag=True):
    pass


class Update(Struct, frozen=True, tag=True):
    view: RoomView


class Moved(Struct, frozen=True, tag=True, gc=False):
    """A room's view is the last one that was sent, with this as its match."""

    match: MatchView
    accepted: int | None = None
    """Stands for a Reply without a refusal, which would cost a packet of its own."""


class Reply(Struct, frozen=True, tag=True):
    number: int | None
    """None when the message was too broken to have one."""
    refusal: Refusal | None


class ShutOut(Struct, frozen=True, tag=True):
    """The socket will close, and trying again at once will not help."""

    refusal: Refusal


class Pong(Struct, frozen=True, tag=True):
    pass


ServerMessage: TypeAlias = Update | Moved | Reply | ShutOut | Pong


class OpenRoom(Struct, frozen=True):
    game: GameId
    token: Token


class LastRoom(Struct, frozen=True):
    code: str
    token: Token


class RoomSummary(Struct, frozen=True):
    code: str
    game: GameId
    unfinished: bool


def read(decoder: msgspec.json.Decoder[T], message: bytes | Raw, most: int = LARGEST_MESSAGE) -> T:
    if len(message) > most:
        raise Refused(Reason.MESSAGE_TOO_LARGE, most=most)
    if type(message) is bytes and _too_deep(message):  # Raw is part of a message already checked.
        raise Refused(BadMessage.TOO_DEEP, most=DEEPEST_NESTING)
    try:
        return decoder.decode(message)
    except msgspec.ValidationError as error:
        raise Refused(Reason.MALFORMED, field=_field_in(error)) from error
    except BAD_JSON as error:
        raise Refused(Reason.MALFORMED, field="JSON") from error


def _too_deep(message: bytes) -> bool:
    if message.count(b"{") + message.count(b"[") <= DEEPEST_NESTING:
        return False
    brackets = re.findall(rb"[][{}]", _STRING.sub(b"", message))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > DEEPEST_NESTING for depth in depths)


def _field_in(error: msgspec.ValidationError) -> str:
    """The path of the field at fault, such as "setup.slow"."""
    parent = re.search(r"at `\$\.?([^`]*)`$", str(error))
    field = re.match(r"Object .* field `([^`]*)`", str(error))
    return ".".join(part[1] for part in (parent, field) if part and part[1]) or "type"


def refusal_of(refused: Refused) -> Refusal:
    return Refusal(refused.reason, refused.details)
