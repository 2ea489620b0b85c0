"""The routes for classes."""

import msgspec
from aiohttp import web

from numberplay.live.classes.messages import ClassCode, NewClass
from numberplay.live.messages import LARGEST_MESSAGE, read
from numberplay.live.session import ClassSession
from numberplay.web.http import body_up_to, json_response
from numberplay.web.keys import LIMITER, SERVICE
from numberplay.web.routes.class_access import teachers_class
from numberplay.web.sockets.socket import socket_route

_new_class = msgspec.json.Decoder(NewClass)


async def make_class(request: web.Request) -> web.Response:
    wish, limiter = (
        read(_new_class, await body_up_to(request, LARGEST_MESSAGE)),
        request.app[LIMITER],
    )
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
