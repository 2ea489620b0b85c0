"""Requests in and answers out."""

import re

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from numberplay.classroom.refusals import ClassReason
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.games.numerus.refusals import DeckFault
from numberplay.web.limits.guard import guard_of
from numberplay.web.limits.guessing import is_miss
from numberplay.web.limits.settings import Barred
from numberplay.web.messages import refusal_of

STATUS: dict[Cause, int] = {
    Reason.MESSAGE_TOO_LARGE: 413,
    DeckFault.DECK_TOO_LARGE: 413,
    Reason.NOT_SAVED: 503,
    Reason.ROOM_UNREADABLE: 500,
    Reason.NEWER_FORMAT: 409,
    ClassReason.WRONG_KEY: 403,
    ClassReason.CLASS_UNREADABLE: 500,
    Barred.TOO_FAST: 429,
    Barred.TOO_SLOW: 408,
    Barred.SERVER_FULL: 503,
    Barred.TOO_MANY_NEW_ROOMS: 429,
    Barred.TOO_MANY_WRONG_CODES: 429,
    Barred.FOREIGN_ORIGIN: 403,
    Barred.OPERATOR_KEY_NEEDED: 403,
    Barred.WRONG_OPERATOR_KEY: 403,
}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


def takes_gzip(request: Request) -> bool:
    return bool(_TAKES_GZIP.search(request.headers.get("accept-encoding", "")))


async def body_up_to(request: Request, limit: int) -> bytes:
    """Stops reading just past the limit, which is enough for the reader to refuse it."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            break
    return bytes(body)


def json_response(body: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(body), status, headers, media_type="application/json")


async def refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, Refused)
    guard_of(request).tally.refused(error.reason)
    usual = 404 if is_miss(error) else 400
    return json_response(refusal_of(error), STATUS.get(error.reason, usual))


async def abandon(_request: Request, _error: Exception) -> Response:
    """The caller hung up in mid-upload, which is no fault of the server's."""
    return Response(status_code=400)
