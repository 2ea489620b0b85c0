"""Which pages may talk to this server, and what its own pages may do."""

import re
from urllib.parse import urlsplit

from aiohttp import web

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_POLICY = (
    "default-src 'self'; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Not no-referrer, under which older browsers give the origin of their own writes as "null".
    "Referrer-Policy": "same-origin",
}


def is_own(request: web.Request, public_url: str | None) -> bool:
    """Browsers always say where a socket or a write comes from. Scripts need not."""
    origin = request.headers.get("origin")
    if origin is None:
        return True
    scheme, _, host = origin.lower().partition("://")
    if scheme not in _DEFAULT_PORTS:
        return False
    usual_port = _DEFAULT_PORTS[scheme]
    own = [each.removesuffix(usual_port) for each in _hosts(request, public_url)]
    return host.removesuffix(usual_port) in own


def safety_headers(request: web.Request, public_url: str | None) -> dict[str, str]:
    # Sockets are named because Safari 15 does not count them as 'self'.
    hosts = dict.fromkeys(map(_as_source, _hosts(request, public_url)))
    sockets = " ".join(f"{scheme}://{host}" for host in hosts for scheme in ("ws", "wss"))
    return {"Content-Security-Policy": _POLICY.format(sockets=sockets), **_ALWAYS}


def _hosts(request: web.Request, public_url: str | None) -> list[str]:
    """A proxy may put a name of its own in Host. The public address then stands for it."""
    hosts = [request.headers.get("host", "")]
    if public_url:
        hosts.append(urlsplit(public_url).netloc)
    return [host.lower() for host in hosts]


def _as_source(host: str) -> str:
    """A policy cannot spell an IPv6 address or an odd name, so only their port is named."""
    if re.fullmatch(r"[a-z0-9.-]+(:[0-9]+)?", host):
        return host
    port = re.search(r":[0-9]+$", host)
    return f"*{port[0] if port else ''}"
