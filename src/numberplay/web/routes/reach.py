"""How other devices get to this server: its addresses, and QR codes of them."""

import asyncio
import io
from functools import lru_cache

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from numberplay.engine.refusals import Reason, Refused
from numberplay.web.addresses import Whereabouts, is_local
from numberplay.web.http import json_response
from numberplay.web.limits.guard import guard_of
from numberplay.web.messages import Reach

LONGEST_LINK = 500


def note_visit(request: Request) -> None:
    """The host is told whether any other device has got through yet."""
    if not (request.app.state.reached or _is_this_computer(request)):
        request.app.state.reached = True


async def reach(request: Request) -> Response:
    whereabouts: Whereabouts = request.app.state.whereabouts
    addresses = whereabouts.urls()
    if not whereabouts.public_url and not is_local(request.url.hostname or ""):
        # This device got here by that name, so its neighbours can. Only a browser on the server's
        # own computer is told the other interfaces.
        here = _is_this_computer(request)
        addresses = list(dict.fromkeys([str(request.base_url), *(addresses if here else [])]))
    return json_response(Reach(tuple(addresses), request.app.state.reached))


def _is_this_computer(request: Request) -> bool:
    """Whatever came through a proxy on this computer is from elsewhere."""
    whereabouts: Whereabouts = request.app.state.whereabouts
    if request.client is None or "x-forwarded-for" in request.headers:
        return False
    return whereabouts.is_this_computer(request.client.host)


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not link.startswith(("http://", "https://")) or len(link) > LONGEST_LINK:
        raise Refused(Reason.MALFORMED, field="link")
    guard_of(request).admit_write(request)  # Not a write, but as much work as one.
    image = await asyncio.to_thread(_drawn, link)
    return Response(image, headers={"Cache-Control": "max-age=86400"}, media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _drawn(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()


ROUTES: list[BaseRoute] = [Route("/api/reach", reach), Route("/api/qr", qr_code)]
