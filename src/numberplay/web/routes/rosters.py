"""Reading a class list. The list is answered with its names, and then forgotten."""

import asyncio

import msgspec
from aiohttp import web

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.requests.classes import teachers_class
from numberplay.rosters.roster import LARGEST_ROSTER, RosterWishes
from numberplay.web.http import body_up_to, json_response
from numberplay.web.routes.sealing import SEAL_BYTES, SEALED, public_key, unsealed
from numberplay.web.routes.table import HttpCall


async def read(request: web.Request) -> web.Response:
    """Where the path names a class, the list is compared with it."""
    # Imported here, as their word lists would slow the server's start.
    from numberplay.rosters.preview import preview_of
    from numberplay.rosters.reader import read_roster

    school_class = await teachers_class(HttpCall(request)) if "code" in request.match_info else None
    try:
        wishes = msgspec.convert(dict(request.query), RosterWishes, strict=False)
    except msgspec.ValidationError:
        raise Refused(Reason.MALFORMED, field="query") from None
    file = await body_up_to(request, LARGEST_ROSTER + SEAL_BYTES)
    # What was cut short would not open, and is left for the reader to refuse by its size.
    if request.headers.get("content-type") == SEALED and len(file) <= LARGEST_ROSTER + SEAL_BYTES:
        file = unsealed(file)
    # In a thread, so that a long list does not hold up the games.
    preview = await asyncio.to_thread(lambda: preview_of(read_roster(file, wishes), school_class))
    return json_response(preview)


ROUTES = [
    web.get("/api/rosters/key", public_key),
    web.post("/api/rosters/read", read),
    web.post("/api/classes/{code}/roster", read),
]
