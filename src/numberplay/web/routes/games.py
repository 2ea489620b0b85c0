"""A route for each request that a game brings in the catalogue."""

import asyncio
from urllib.parse import quote

from aiohttp import web

from numberplay.engine.entry import Entry, Request
from numberplay.games.catalogue import ENTRIES
from numberplay.live.game_requests import answer
from numberplay.live.messages import LARGEST_MESSAGE
from numberplay.web.http import body_up_to
from numberplay.web.keys import SERVICE


def route_for(entry: Entry, wanted: Request) -> web.RouteDef:
    largest = LARGEST_MESSAGE if wanted.message else wanted.largest_file

    async def handle(request: web.Request) -> web.Response:
        body = await body_up_to(request, largest) if largest else b""
        service, code = request.app[SERVICE], request.match_info.get("code", "")
        answered = await answer(service, entry, wanted, code, body, asyncio.to_thread)
        headers = {"Cache-Control": "no-store", **answered.headers}
        if name := answered.file_name:
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return web.Response(body=answered.body, headers=headers, content_type=answered.media_type)

    return (web.post if largest else web.get)(f"/api/{wanted.path}", handle)


ROUTES = [route_for(entry, request) for entry in ENTRIES for request in entry.requests]
