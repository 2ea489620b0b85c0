"""Reading a class list. The list is answered with its names, and then forgotten."""

import asyncio

import msgspec
from aiohttp import web

from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.rosters.roster import LARGEST_ROSTER, MB, RosterFault, RosterWishes
from numberplay.web.http import body_up_to, json_response
from numberplay.web.routes.classes import teachers_class
from numberplay.web.routes.sealing import SEAL_BYTES, SEALED, sealing_key, unsealed


async def key(_request: web.Request) -> web.Response:
    return json_response(sealing_key())


async def read(request: web.Request) -> web.Response:
    return await _previewed(request, None)


async def compare(request: web.Request) -> web.Response:
    return await _previewed(request, await teachers_class(request))


async def _previewed(request: web.Request, school_class: SchoolClass | None) -> web.Response:
    # Imported here, as their word lists would slow the server's start.
    from numberplay.rosters.preview import preview_of
    from numberplay.rosters.reader import read_roster

    try:
        wishes = msgspec.convert(dict(request.query), RosterWishes, strict=False)
    except msgspec.ValidationError:
        raise Refused(Reason.MALFORMED, field="query") from None
    file = await body_up_to(request, LARGEST_ROSTER + SEAL_BYTES)
    if len(file) > LARGEST_ROSTER + SEAL_BYTES:
        raise Refused(RosterFault.ROSTER_TOO_LARGE, most=LARGEST_ROSTER // MB)
    if request.headers.get("content-type") == SEALED:
        file = unsealed(file)
    # In a thread, so that a long list does not hold up the games.
    preview = await asyncio.to_thread(lambda: preview_of(read_roster(file, wishes), school_class))
    return json_response(preview)


ROUTES = [
    web.get("/api/rosters/key", key),
    web.post("/api/rosters/read", read),
    web.post("/api/classes/{code}/roster", compare),
]
