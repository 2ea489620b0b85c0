"""The routes for classes."""

from aiohttp import web

from numberplay.classroom.school_class import SchoolClass
from numberplay.live.classes.messages import ClassCode, NewClass
from numberplay.live.session import ClassSession
from numberplay.web.http import json_response, message_in
from numberplay.web.keys import LIMITER, SERVICE
from numberplay.web.limits.limiter import header_text
from numberplay.web.sockets.socket import socket_route

KEY_HEADER = "X-Teacher-Key"
"""Not in the URL, which proxies write to logs."""


async def teachers_class(request: web.Request) -> SchoolClass:
    """The class that the path's `code` names, if the request has its key. Raises Refused."""
    code, key = request.match_info["code"], header_text(request, KEY_HEADER)
    return await request.app[SERVICE].teachers_class(code, key)


async def make_class(request: web.Request) -> web.Response:
    wish, limiter = await message_in(request, NewClass), request.app[LIMITER]
    limiter.admit_opening(request)
    made = await request.app[SERVICE].open_class(wish)
    limiter.codes.found(request, made.code)
    return json_response(made, 201)


async def delete_class(request: web.Request) -> web.Response:
    await request.app[SERVICE].delete_class(await teachers_class(request))
    return json_response({})


async def change_code(request: web.Request) -> web.Response:
    code = await request.app[SERVICE].change_code(await teachers_class(request))
    request.app[LIMITER].codes.found(request, code)
    return json_response(ClassCode(code), 201)


ROUTES = [
    web.post("/api/classes", make_class),
    web.delete("/api/classes/{code}", delete_class),
    web.post("/api/classes/{code}/code", change_code),
    socket_route("/api/classes/{code}", ClassSession),
]
