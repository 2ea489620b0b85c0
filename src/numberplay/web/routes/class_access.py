"""Getting from a request to a class."""

from aiohttp import web

from numberplay.classroom.keys import hash_key, require_key
from numberplay.classroom.school_class import SchoolClass
from numberplay.live.class_records import load_class
from numberplay.rooms.codes import read_code
from numberplay.web.keys import HALL
from numberplay.web.limits.guard import header_text

KEY_HEADER = "X-Teacher-Key"
"""Not in the URL, which proxies write to logs."""


async def teachers_class(request: web.Request) -> SchoolClass:
    """The class that the path's `code` names, if the request has its key. Raises Refused."""
    hall = request.app[HALL]
    _, school_class = await load_class(hall.store, read_code(request.match_info["code"]))
    require_key(school_class, hash_key(header_text(request, KEY_HEADER)))
    return school_class
