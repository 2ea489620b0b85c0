"""One screen's stay in a room or a class, whatever carries its messages.

A host makes a session from the first message, enters it, has it answer each later message, and
sends whatever turns up in its outbox. A refusal that any of these raises ends the stay.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from typing import Any, Self

import msgspec
from msgspec import Raw

from numberplay.classroom.commands import Pupils, Teacher
from numberplay.classroom.keys import hash_key, require_key
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.classes.messages import ClassAsk, ClassHello, ClassUpdate
from numberplay.live.classes.screen import Screen, TabletScreen
from numberplay.live.classes.stored import first_code, load_class
from numberplay.live.messages import Ask, Hello, Ping, Pong, Reply, read, refusal_of
from numberplay.live.outbox import Outbox
from numberplay.live.replica import Undecided
from numberplay.live.rooms.stored import hash_token
from numberplay.live.rooms.updates import Updates
from numberplay.live.service import Service
from numberplay.rooms.codes import read_code
from numberplay.rooms.commands import Command, Play, Sent

_hello = msgspec.json.Decoder(Hello)
_class_hello = msgspec.json.Decoder(ClassHello)
_message: msgspec.json.Decoder[Ask | Ping] = msgspec.json.Decoder(Ask | Ping)
_command: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
_class_command: msgspec.json.Decoder[ClassAsk] = msgspec.json.Decoder(ClassAsk)


class Session(ABC):
    """Its room or class is in memory for the length of an `async with`."""

    code: str
    """The one that it came by."""
    stored_code: str
    holder: str | None
    """The hash of its token or key. None for a screen that only watches."""
    outbox: Outbox[Any]

    @classmethod
    @abstractmethod
    async def greet(cls, service: Service, code: str, first_message: bytes) -> Self: ...

    @abstractmethod
    async def is_known(self) -> bool:
        """Whether the room or class has met its holder. Nothing is changed by asking."""

    @abstractmethod
    async def __aenter__(self) -> None: ...

    @abstractmethod
    async def enter(self) -> None: ...

    @abstractmethod
    async def __aexit__(self, *_: object) -> None: ...

    @abstractmethod
    def _obey(self, number: int, command: Raw) -> Awaitable[None]: ...

    async def answer(self, data: bytes) -> Reply | Pong:
        """The answer is in the outbox too."""
        answer: Reply | Pong
        number = None
        try:
            message = read(_message, data)
            if isinstance(message, Ping):
                answer = Pong()
            else:
                number = message.number
                await self._obey(number, message.command)
                answer = Reply(number, None)
        except Undecided:
            raise  # No reply: the page resends the command under the same number.
        except Refused as refused:
            answer = Reply(number, refusal_of(refused))
        self.outbox.reply(answer)
        return answer


class RoomSession(Session):
    def __init__(self, service: Service, code: str, hello: Hello) -> None:
        self._service, self._tab = service, hello.tab
        self._device: int | None = None
        self.code = self.stored_code = code
        self.holder = hello.token and hash_token(hello.token, code)
        self.outbox = Outbox(Updates().of)

    @classmethod
    async def greet(cls, service: Service, code: str, first_message: bytes) -> Self:
        hello = read(_hello, first_message)
        return cls(service, read_code(code), hello)

    async def is_known(self) -> bool:
        return bool(
            self.holder and (await self._service.look_up(self.code)).device_with(self.holder)
        )

    async def __aenter__(self) -> None:
        self._room = self._service.rooms.acquire(self.code)

    async def enter(self) -> None:
        self._device = await self._room.enter(self.outbox, self.holder, self.outbox.hang_up)

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._room.leave(self.outbox)
        finally:
            self._service.rooms.release(self.code)

    def _obey(self, number: int, command: Raw) -> Awaitable[None]:
        if self._device is None:
            raise Refused(Reason.NOT_YOUR_SEAT)
        return self._room.send(Sent(self._device, self._tab, number, read(_command, command)))


class ClassSession(Session):
    def __init__(self, service: Service, code: str, stored_code: str, hello: ClassHello) -> None:
        self._service, self._tab = service, hello.tab
        self.code, self.stored_code = code, stored_code
        self.outbox = Outbox(ClassUpdate)
        if hello.key is not None:
            self.holder = hash_key(hello.key)
            self._screen = Screen(Teacher(self.holder), code, self.outbox)
        elif hello.token is not None:
            self.holder = hash_token(hello.token, stored_code)
            self._screen = TabletScreen(Pupils(self.holder), code, self.outbox, service.clock)
        else:
            self.holder, self._screen = None, Screen(None, code, self.outbox)

    @classmethod
    async def greet(cls, service: Service, code: str, first_message: bytes) -> Self:
        hello, code = read(_class_hello, first_message), read_code(code)
        return cls(service, code, await first_code(service.store, code), hello)

    async def is_known(self) -> bool:
        if (role := self._screen.role) is None:
            return False
        _, school_class = await load_class(self._service.store, self.code)
        if isinstance(role, Pupils):
            return school_class.require_lesson().tablet_with(role.token_hash) is not None
        require_key(school_class, role.key_hash)
        return True

    async def __aenter__(self) -> None:
        self._class = self._service.classes.acquire(self.stored_code)

    async def enter(self) -> None:
        await self._class.enter(self._screen)

    async def __aexit__(self, *_: object) -> None:
        try:
            await self._class.leave(self._screen)
        finally:
            self._service.classes.release(self.stored_code)

    def _obey(self, number: int, command: Raw) -> Awaitable[None]:
        asked = read(_class_command, command)
        if isinstance(asked, Play):
            return self._screen.play(self._tab, number, asked)
        return self._class.send(self._screen, self._tab, number, asked)
