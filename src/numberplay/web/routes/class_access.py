"""Getting from a request to a class."""

from aiohttp import web

from numberplay.classroom.school_class import SchoolClass
from numberplay.web.keys import SERVICE
from numberplay.web.limits.limiter import header_text

KEY_HEADER = "X-Teacher-Key"
"""Not in the URL, which proxies write to logs."""


async def teachers_class(request: web.Request) -> SchoolClass:
    """The class that the path's `code` names, if the request has its key. Raises Refused."""
    code, key = request.match_info["code"], header_text(request, KEY_HEADER)
    return await request.app[SERVICE].teachers_class(code, key)
