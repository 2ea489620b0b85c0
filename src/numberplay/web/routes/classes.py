"""The routes for classes."""

import msgspec
from aiohttp import web

from numberplay.live.class_records import create_class
from numberplay.web.class_messages import ClassCode, ClassKey, NewClass
from numberplay.web.http import body_up_to, json_response
from numberplay.web.keys import CLASSES, GUARD, HALL
from numberplay.web.limits.settings import LARGEST_MESSAGE
from numberplay.web.messages import read
from numberplay.web.routes.class_access import teachers_class
from numberplay.web.sockets.class_socket import class_socket
from numberplay.web.sockets.socket import socket_route

_new_class = msgspec.json.Decoder(NewClass)


async def make_class(request: web.Request) -> web.Response:
    hall = request.app[HALL]
    wish, guard = read(_new_class, await body_up_to(request, LARGEST_MESSAGE)), request.app[GUARD]
    guard.admit_opening(request)
    now_ms = hall.clock.now_ms()
    code, key = await create_class(
        hall.store, hall.random, now_ms, wish.title, wish.names, wish.marks
    )
    guard.codes.found(request, code)
    return json_response(ClassKey(code, key), 201)


async def delete_class(request: web.Request) -> web.Response:
    await request.app[CLASSES].delete(await teachers_class(request))
    return json_response({})


async def change_code(request: web.Request) -> web.Response:
    code = await request.app[CLASSES].change_code(await teachers_class(request))
    request.app[GUARD].codes.found(request, code)
    return json_response(ClassCode(code), 201)


ROUTES = [
    web.post("/api/classes", make_class),
    web.delete("/api/classes/{code}", delete_class),
    web.post("/api/classes/{code}/code", change_code),
    socket_route("/api/classes/{code}", class_socket),
]
