"""The page, its files, and whether the server is well."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from numberplay.live.hall import Hall
from numberplay.storage.store import StoreError
from numberplay.web.client import Client
from numberplay.web.http import json_response
from numberplay.web.routes.reach import note_visit


async def page(request: Request) -> Response:
    note_visit(request)
    client: Client = request.app.state.client
    return client.page(request)


async def asset(request: Request) -> Response:
    client: Client = request.app.state.client
    return client.asset(request)


async def build(request: Request) -> Response:
    client: Client = request.app.state.client
    return json_response(client.build)


async def health(request: Request) -> Response:
    hall: Hall = request.app.state.hall
    try:
        await hall.store.check()
    except StoreError as error:
        return json_response({"status": "unavailable", "cause": str(error)}, 503)
    return json_response({"status": "ok"})


ROUTES: list[BaseRoute] = [
    Route("/", page),
    Route("/assets/{name}", asset),
    Route("/api/build", build),
    Route("/health", health),
]
