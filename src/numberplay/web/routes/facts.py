"""A family's own facts. The host's page keeps them, and lends them to its rooms."""

import asyncio

import msgspec
from aiohttp import web
from msgspec import Struct

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.refusals import Reason, Refused
from numberplay.games.whotz.family.fact_file import LARGEST_FACTS_FILE, read_fact_file
from numberplay.games.whotz.family.facts import FactFault, checked_facts
from numberplay.games.whotz.referee.knowledge.facts import OwnFact
from numberplay.live.messages import Token
from numberplay.live.rooms.stored import hash_token
from numberplay.rooms.codes import read_code
from numberplay.rooms.commands import KeepFacts
from numberplay.web.http import body_up_to, json_response
from numberplay.web.keys import SERVICE

LINES_NAMED = 100


class FamilyFacts(Struct, frozen=True):
    token: Token
    facts: tuple[OwnFact, ...]


async def read_file(request: web.Request) -> web.Response:
    facts, lines = await asyncio.to_thread(read_fact_file, await _body(request))
    response = json_response(facts)
    response.headers["Lines-Left-Out"] = msgspec.json.encode(lines[:LINES_NAMED]).decode()
    return response


async def lend(request: web.Request) -> web.Response:
    """Answers with the facts as sent, tidied. No route gives out those that a room holds."""
    service = request.app[SERVICE]
    code = read_code(request.match_info["code"])
    try:
        wish = msgspec.json.decode(await _body(request), type=FamilyFacts)
    except BAD_JSON:
        raise Refused(Reason.MALFORMED, field="facts") from None
    facts = await asyncio.to_thread(checked_facts, wish.facts)
    with service.rooms.visit(code) as room:
        await room.send(KeepFacts(hash_token(wish.token, code), facts))
    return json_response(facts)


async def _body(request: web.Request) -> bytes:
    body = await body_up_to(request, LARGEST_FACTS_FILE)
    if len(body) > LARGEST_FACTS_FILE:
        raise Refused(FactFault.FACTS_TOO_LARGE, most=LARGEST_FACTS_FILE // 1000)
    return body


ROUTES = [
    web.post("/api/facts/read", read_file),
    web.post("/api/rooms/{code}/facts", lend),
]
