"""The page, its files, and whether the server is well."""

from aiohttp import web

from numberplay.storage.store import StoreError
from numberplay.web.client import Client
from numberplay.web.http import json_response
from numberplay.web.keys import SERVICE
from numberplay.web.routes.reach import note_visit

CLIENT = web.AppKey("client", Client)


async def page(request: web.Request) -> web.Response:
    note_visit(request)
    client = request.app[CLIENT]
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{client.build}"'}
    if f'"{client.build}"' in request.headers.get("if-none-match", ""):
        return web.Response(status=304, headers=headers)
    return client.page.answer(request, headers)


async def asset(request: web.Request) -> web.Response:
    file = request.app[CLIENT].assets.get(request.match_info["name"])
    if file is None:
        return web.Response(status=404, headers={"Cache-Control": "no-store"})
    return file.answer(request, {"Cache-Control": "public, max-age=31536000, immutable"})


async def build(request: web.Request) -> web.Response:
    return json_response(request.app[CLIENT].build)


async def health(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    try:
        await service.store.check()
    except StoreError as error:
        return json_response({"status": "unavailable", "cause": str(error)}, 503)
    return json_response({"status": "ok"})


ROUTES = [
    web.get("/", page),
    web.get("/assets/{name}", asset),
    web.get("/api/build", build),
    web.get("/health", health),
]
