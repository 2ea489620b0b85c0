"""What stands in for a socket: the same messages, handed over as text."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import msgspec

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.messages import ShutOut, refusal_of
from numberplay.live.outbox import Outbox
from numberplay.live.requests.table import SESSIONS
from numberplay.live.service import Service
from numberplay.live.session import Session
from numberplay.offline.requests import params_in

logger = logging.getLogger(__name__)


class Stay:
    def __init__(self, service: Service, url: str, send: Callable[[str], None]) -> None:
        self._service, self._url, self._send = service, url, send
        self._heard = asyncio.Queue[str | None]()

    def hear(self, text: str) -> None:
        self._heard.put_nowait(text)

    def hang_up(self) -> None:
        """What was heard before still counts."""
        self._heard.put_nowait(None)

    async def serve(self) -> None:
        """Until either side hangs up."""
        try:
            if hello := await self._heard.get():
                await self._stay(await self._greet(hello))
        except Refused as refused:
            self._say(ShutOut(refusal_of(refused)))
        except Exception:
            logger.exception("A stay failed")

    async def _greet(self, hello: str) -> Session:
        for path, kind in SESSIONS.items():
            if params := params_in(self._url, f"{path}/socket"):
                return await kind.greet(self._service, params["code"], hello.encode())
        raise Refused(Reason.MALFORMED, field="path")

    async def _stay(self, session: Session) -> None:
        def send_soon() -> None:
            # Not at once, so that a move's reply travels with its view.
            asyncio.get_running_loop().call_soon(self._send_waiting, session.outbox)

        async with session:
            await session.enter()
            session.outbox.on_filled = send_soon
            self._send_waiting(session.outbox)
            while (text := await self._heard.get()) is not None:
                await session.answer(text.encode())
                self._send_waiting(session.outbox)

    def _send_waiting(self, outbox: Outbox[Any]) -> None:
        for message in outbox.take():
            self._say(message)
            if type(message) is ShutOut:
                self.hang_up()
                break

    def _say(self, message: object) -> None:
        self._send(msgspec.json.encode(message).decode())
