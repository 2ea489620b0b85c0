"""What a request is, whatever carries it."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec

from numberplay.engine.entry import Response
from numberplay.live.messages import LARGEST_MESSAGE, read
from numberplay.live.service import Service

T = TypeVar("T")


class Call(ABC):
    """One request, as its host hands it over."""

    def __init__(
        self, service: Service, params: Mapping[str, str], query: Mapping[str, str]
    ) -> None:
        self.service, self.params, self.query = service, params, query

    @abstractmethod
    def header(self, name: str) -> str:
        """Empty if there is none. Secrets go here and not in the URL, which proxies log."""

    @abstractmethod
    async def body(self, limit: int) -> bytes:
        """It may be cut off just past the limit, which is enough for its reader to refuse it."""

    @abstractmethod
    async def aside(self, work: Callable[[], T]) -> T:
        """For work that takes so long that no room may wait for it, such as reading a file."""

    @abstractmethod
    def admit_opening(self) -> None:
        """Before anything new is made in the store. Raises Refused."""

    @abstractmethod
    def found(self, code: str) -> None:
        """The caller has been told this code, so using it is no guess."""

    async def message(self, kind: type[T], most_bytes: int = LARGEST_MESSAGE) -> T:
        return read(msgspec.json.Decoder(kind), await self.body(most_bytes), most_bytes)


class Route(NamedTuple):
    method: Literal["GET", "POST", "DELETE"]
    path: str
    """Under `api/`. A `{name}` in it becomes a param. A server counts a `{code}` as a guess."""
    respond: Callable[[Call], Awaitable[object]]
    """With a Response, or with anything that can be sent as JSON. Raises Refused."""
    creates: bool = False
    large: bool = False
    """Whether its answers are worth compressing."""

    async def answer(self, call: Call) -> tuple[bytes, dict[str, str]]:
        """The body and its headers."""
        given = await self.respond(call)
        answer = given if isinstance(given, Response) else Response(msgspec.json.encode(given))
        headers = {"Content-Type": answer.media_type, **answer.headers}
        if name := answer.file_name:
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return answer.body, headers
