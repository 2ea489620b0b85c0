"""Serving the table of requests to the one device that there is, which needs no limits."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote

import msgspec

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.messages import refusal_of
from numberplay.live.requests.call import Call
from numberplay.live.requests.table import ROUTES
from numberplay.live.service import Service

T = TypeVar("T")


class Request(NamedTuple):
    method: str
    url: str
    """Under `api/`."""
    headers: Mapping[str, str] = {}
    """Their names are in lower case."""
    body: bytes = b""


class Response(NamedTuple):
    refused: bool
    body: bytes
    headers: Mapping[str, str] = {}


class _Call(Call):
    def __init__(self, service: Service, params: Mapping[str, str], request: Request) -> None:
        query = parse_qsl(request.url.partition("?")[2], keep_blank_values=True)
        super().__init__(service, params, dict(query))
        self._request = request

    def header(self, name: str) -> str:
        return self._request.headers.get(name.lower(), "")

    async def body(self, limit: int) -> bytes:
        return self._request.body[: limit + 1]

    async def aside(self, work: Callable[[], T]) -> T:
        return work()

    def admit_opening(self) -> None:
        pass

    def found(self, code: str) -> None:
        pass


def params_in(url: str, path: str) -> dict[str, str] | None:
    """None unless the URL leads to this path of the table."""
    if not url.startswith(path.partition("{")[0]):  # Spares compiling most of the patterns.
        return None
    found = re.fullmatch(
        re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(path)), url.split("?")[0]
    )
    return {name: unquote(value) for name, value in found.groupdict().items()} if found else None


async def respond(service: Service, request: Request) -> Response:
    try:
        for route in ROUTES:
            params = params_in(request.url, route.path) if route.method == request.method else None
            if params is not None:
                return Response(False, *await route.answer(_Call(service, params, request)))
        raise Refused(Reason.MALFORMED, field="path")
    except Refused as refused:
        return Response(True, msgspec.json.encode(refusal_of(refused)))
