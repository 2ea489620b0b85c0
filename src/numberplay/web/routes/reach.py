"""How other devices get to this server: its addresses, and QR codes of them."""

import asyncio
import io
from contextlib import suppress
from functools import lru_cache

import segno
from aiohttp import web
from msgspec import Struct

from numberplay.engine.refusals import Reason, Refused
from numberplay.web.addresses import is_local
from numberplay.web.http import json_response
from numberplay.web.keys import LIMITER, WHEREABOUTS

LONGEST_LINK = 500


class Reach(Struct, frozen=True):
    """How other devices can get to this server."""

    addresses: tuple[str, ...]
    """The likeliest first. Empty if the server answers only on its own computer."""
    reached: bool
    """Whether another device has done so."""


def note_visit(request: web.Request) -> None:
    """The host is told whether any other device has got through yet."""
    whereabouts = request.app[WHEREABOUTS]
    whereabouts.reached = whereabouts.reached or not _is_this_computer(request)


async def reach(request: web.Request) -> web.Response:
    whereabouts = request.app[WHEREABOUTS]
    addresses = whereabouts.urls()
    if not whereabouts.public_url and (asked := _address_asked(request)):
        # This device got here by that name, so its neighbours can. Only a browser on the server's
        # own computer is told the other interfaces.
        here = _is_this_computer(request)
        addresses = list(dict.fromkeys([asked, *(addresses if here else [])]))
    return json_response(Reach(tuple(addresses), whereabouts.reached))


def _address_asked(request: web.Request) -> str | None:
    """None if it would not lead another device here."""
    with suppress(ValueError):
        if "Host" in request.headers and not is_local(request.url.host or "localhost"):
            return f"{request.url.origin()}/"
    return None


def _is_this_computer(request: web.Request) -> bool:
    """Whatever came through a proxy on this computer is from elsewhere."""
    whereabouts = request.app[WHEREABOUTS]
    if request.remote is None or "x-forwarded-for" in request.headers:
        return False
    return whereabouts.is_this_computer(request.remote)


async def qr_code(request: web.Request) -> web.Response:
    link = request.query.get("link", "")
    if not link.startswith(("http://", "https://")) or len(link) > LONGEST_LINK:
        raise Refused(Reason.MALFORMED, field="link")
    request.app[LIMITER].admit_write(request)  # Not a write, but as much work as one.
    image = await asyncio.to_thread(_drawn, link)
    return web.Response(
        body=image, headers={"Cache-Control": "max-age=86400"}, content_type="image/svg+xml"
    )


@lru_cache(maxsize=256)
def _drawn(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", border=3, light="#fff", omitsize=True)
    return image.getvalue()


ROUTES = [web.get("/api/reach", reach), web.get("/api/qr", qr_code)]
