"""Which pages may talk to this server, and what its own pages may do."""

import re
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_POLICY = (
    "default-src 'self'; connect-src 'self' {sockets}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"cross-origin-resource-policy", b"same-origin"),
    # Not no-referrer, under which older browsers give the origin of their own writes as "null".
    (b"referrer-policy", b"same-origin"),
]


def is_own(connection: HTTPConnection, public_url: str | None) -> bool:
    """Browsers always say where a socket or a write comes from. Scripts need not."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    scheme, _, host = origin.lower().partition("://")
    if scheme not in _DEFAULT_PORTS:
        return False
    usual_port = _DEFAULT_PORTS[scheme]
    own = [each.removesuffix(usual_port) for each in _hosts(connection, public_url)]
    return host.removesuffix(usual_port) in own


def safety_headers(connection: HTTPConnection, public_url: str | None) -> list[tuple[bytes, bytes]]:
    # Sockets are named because Safari 15 does not count them as 'self'.
    hosts = dict.fromkeys(map(_as_source, _hosts(connection, public_url)))
    sockets = " ".join(f"{scheme}://{host}" for host in hosts for scheme in ("ws", "wss"))
    return [(b"content-security-policy", _POLICY.format(sockets=sockets).encode()), *_ALWAYS]


def _hosts(connection: HTTPConnection, public_url: str | None) -> list[str]:
    """A proxy may put a name of its own in Host. The public address then stands for it."""
    hosts = [connection.headers.get("host", "")]
    if public_url:
        hosts.append(urlsplit(public_url).netloc)
    return [host.lower() for host in hosts]


def _as_source(host: str) -> str:
    """A policy cannot spell an IPv6 address or an odd name, so only their port is named."""
    if re.fullmatch(r"[a-z0-9.-]+(:[0-9]+)?", host):
        return host
    port = re.search(r":[0-9]+$", host)
    return f"*{port[0] if port else ''}"
