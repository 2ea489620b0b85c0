"""Who is calling, when a proxy that the operator named stands between."""

import logging
import re
from collections.abc import Sequence
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import web

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([^:]*):\d+")

logger = logging.getLogger(__name__)


class Proxies:
    def __init__(self, networks: Sequence[str]) -> None:
        self._networks = [ip_network(each) for each in networks]
        self._expects_none = not networks

    def see_through(self, request: web.Request) -> web.Request:
        """The request with its visitor's own address and scheme."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        if forwarded and self._expects_none:
            self._expects_none = False
            logger.warning("A request came through a proxy. Name it with --proxy, if it is yours.")
        if not (self._networks and request.remote and self._is_ours(request.remote)):
            return request
        # Each proxy adds its caller at the end. What comes before a stranger is only their word.
        remote, hops = request.remote, forwarded.replace(",", " ").split()
        while hops and self._is_ours(remote):
            remote = hops.pop()
            if found := _WITH_PORT.fullmatch(remote):
                remote = found[1] or found[2] or remote
        secure = request.headers.get("X-Forwarded-Proto", "").strip() in ("https", "wss")
        return request.clone(remote=remote, scheme="https" if secure else "http")

    def _is_ours(self, host: str) -> bool:
        try:
            address = ip_address(host)
        except ValueError:
            return False
        if isinstance(address, IPv6Address):
            address = address.ipv4_mapped or address
        return any(address in network for network in self._networks)
