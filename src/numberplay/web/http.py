"""Requests in and answers out."""

import re

import msgspec
from aiohttp import web

from numberplay.classroom.refusals import ClassReason
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.family.refusals import FamilyReason
from numberplay.live.messages import refusal_of
from numberplay.web.keys import LIMITER
from numberplay.web.limits.guessing import is_miss
from numberplay.web.limits.settings import LARGEST_UPLOAD, Barred

STATUS: dict[Cause, int] = {
    Reason.NOT_SAVED: 503,
    Reason.ROOM_UNREADABLE: 500,
    Reason.NEWER_FORMAT: 409,
    ClassReason.WRONG_KEY: 403,
    ClassReason.CLASS_UNREADABLE: 500,
    FamilyReason.UNKNOWN_FAMILY: 404,
    FamilyReason.FAMILY_KEY_CHANGED: 403,
    FamilyReason.NOT_IN_FAMILY: 404,
    FamilyReason.FAMILY_UNREADABLE: 500,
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


def takes_gzip(request: web.Request) -> bool:
    return bool(_TAKES_GZIP.search(request.headers.get("accept-encoding", "")))


async def body_up_to(request: web.Request, limit: int) -> bytes:
    """Stops reading just past the limit, which is enough for the reader to refuse it."""
    limiter, body = request.app[LIMITER], bytearray()
    async with limiter.within(limiter.limits.request_seconds):
        while len(body) <= limit and (chunk := await request.content.readany()):
            body += chunk
            if len(body) > LARGEST_UPLOAD:
                raise Refused(Reason.MESSAGE_TOO_LARGE, most=LARGEST_UPLOAD)
    return bytes(body)


def json_response(body: object, status: int = 200) -> web.Response:
    headers = {"Cache-Control": "no-store", "Content-Type": "application/json"}
    return web.Response(body=msgspec.json.encode(body), status=status, headers=headers)


def refusal_response(refused: Refused) -> web.Response:
    usual = 404 if is_miss(refused) else 413 if refused.reason.endswith("_too_large") else 400
    return json_response(refusal_of(refused), STATUS.get(refused.reason, usual))
