"""The routes for classes."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from numberplay.live.class_records import create_class
from numberplay.live.hall import Hall
from numberplay.web.class_messages import ClassCode, ClassKey, NewClass
from numberplay.web.http import body_up_to, json_response
from numberplay.web.limits.guard import guard_of
from numberplay.web.limits.settings import LARGEST_MESSAGE
from numberplay.web.messages import read
from numberplay.web.routes.class_access import classes_of, teachers_class
from numberplay.web.sockets.class_socket import class_socket

_new_class = msgspec.json.Decoder(NewClass)


async def make_class(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    wish, guard = read(_new_class, await body_up_to(request, LARGEST_MESSAGE)), guard_of(request)
    guard.admit_opening(request)
    now_ms = hall.clock.now_ms()
    code, key = await create_class(
        hall.store, hall.random, now_ms, wish.title, wish.names, wish.marks
    )
    guard.codes.found(request, code)
    return json_response(ClassKey(code, key), 201)


async def delete_class(request: Request) -> Response:
    await classes_of(request).delete(await teachers_class(request))
    return json_response({})


async def change_code(request: Request) -> Response:
    code = await classes_of(request).change_code(await teachers_class(request))
    guard_of(request).codes.found(request, code)
    return json_response(ClassCode(code), 201)


ROUTES: list[BaseRoute] = [
    Route("/api/classes", make_class, methods=["POST"]),
    Route("/api/classes/{code}", delete_class, methods=["DELETE"]),
    Route("/api/classes/{code}/code", change_code, methods=["POST"]),
    WebSocketRoute("/api/classes/{code}/socket", class_socket),
]
