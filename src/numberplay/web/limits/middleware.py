"""What every request and socket passes through, whichever route it is for."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from numberplay.engine.refusals import Refused
from numberplay.live.messages import LARGEST_MESSAGE
from numberplay.rooms.codes import read_code
from numberplay.web.connection import connection_of
from numberplay.web.http import refusal_response
from numberplay.web.keys import LIMITER, WHEREABOUTS
from numberplay.web.limits.allowances import address_of
from numberplay.web.limits.origins import is_own, safety_headers
from numberplay.web.limits.settings import Barred

logger = logging.getLogger(__name__)


@web.middleware
async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
    limiter, connection = request.app[LIMITER], None
    try:
        (connection := connection_of(request)).begin(request)
        if connection.transport.is_closing() or not request.raw_path.isascii():
            raise web.HTTPBadRequest
        request = limiter.proxies.see_through(request)
        resource = request.match_info.route.resource
        if resource and resource.canonical.endswith("/socket"):
            _require_own_origin(request)
            response = await handler(request)
        elif request.method in ("GET", "HEAD"):
            response = await _answer(request, handler)
        else:
            response = await _answer_write(request, handler)
    except Refused as refused:
        limiter.counters.refused(refused.reason)
        response = refusal_response(refused)
    except web.HTTPException as error:
        response = web.Response(status=error.status, body=error.body, headers=error.headers)
    except (ConnectionResetError, web.RequestPayloadError):  # No fault of the server's.
        response = web.Response(status=400)
    except Exception:
        logger.exception("A request failed")
        response = web.Response(status=500)
    if connection:
        connection.end(response)
    return response


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.popall("Server", None)
    if not isinstance(response, web.WebSocketResponse):
        request.app[LIMITER].counters.responses[response.status] += 1
        response.headers.update(safety_headers(request, request.app[WHEREABOUTS].public_url))


def _require_own_origin(request: web.Request) -> None:
    if not is_own(request, request.app[WHEREABOUTS].public_url):
        raise Refused(Barred.FOREIGN_ORIGIN)


async def _answer_write(request: web.Request, handler: Handler) -> web.StreamResponse:
    limiter, address = request.app[LIMITER], address_of(request)
    _require_own_origin(request)
    limiter.admit_write(request)
    if (request.content_length or 0) <= LARGEST_MESSAGE and (
        "Transfer-Encoding" not in request.headers
    ):
        return await _answer(request, handler)
    if not limiter.uploads.take(address):
        raise Refused(Barred.SERVER_FULL)
    try:
        return await _answer(request, handler)
    finally:
        limiter.uploads.give_back(address)


async def _answer(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A route that takes a code tells whether the code exists, so each call is a guess."""
    if "code" not in request.match_info:
        return await handler(request)
    with request.app[LIMITER].codes.trying(request, read_code(request.match_info["code"])):
        return await handler(request)
