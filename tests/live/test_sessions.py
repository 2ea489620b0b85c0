"""A host with no server at all speaks the same messages."""

import asyncio

import msgspec

from numberplay.live.classes.messages import NewClass
from numberplay.live.service import Service
from numberplay.live.session import ClassSession, RoomSession
from numberplay.rooms.setup import GameId
from tests.support.server import HandClock

TOKEN = "a" * 32
encode = msgspec.json.encode


def hello(**who):
    return encode({"type": "Hello", "tab": "only", "token": None, **who})


async def ask(session, number, kind, **fields):
    """The messages that the page would get."""
    command = {"type": kind, **fields}
    session.outbox.take()
    await session.answer(encode({"type": "Ask", "number": number, "command": command}))
    return msgspec.json.decode(encode(session.outbox.take()))


def test_a_room_takes_a_resent_command_once_and_then_leaves_memory(store):
    async def stay():
        service = Service(store, HandClock())
        code = await service.open_room(GameId("whotz"), TOKEN)
        session = await RoomSession.greet(service, code.lower(), hello(token=TOKEN))
        async with session:
            await session.enter()
            update, reply = await ask(session, 1, "Join", name="Ines", creature="fox")
            assert [player["name"] for player in update["view"]["players"]] == ["Ines"]
            assert reply == {"type": "Reply", "number": 1, "refusal": None}
            assert (await ask(session, 1, "Join", name="Ines", creature="fox"))[-1] == reply
            [refused] = await ask(session, 2, "Juggle")
            assert (refused["number"], refused["refusal"]["reason"]) == (2, "malformed")
        assert len((await service.look_up(code)).players) == 1
        assert not service.rooms.in_memory

    asyncio.run(stay())


def test_a_class_obeys_its_teacher_and_shows_its_projector(store):
    async def stay():
        service = Service(store, HandClock())
        made = await service.open_class(NewClass("Otters", ("Ines", "Tom")))
        teacher = await ClassSession.greet(service, made.code, hello(key=made.key))
        projector = await ClassSession.greet(service, made.code, hello())
        async with teacher, projector:
            await teacher.enter()
            await projector.enter()
            [refused] = await ask(projector, 1, "RenameClass", title="Stoats")
            assert refused["refusal"]["reason"] == "teacher_only"
            await ask(teacher, 1, "RenameClass", title="Voles")
            assert [update.view.title for update in projector.outbox.take()] == ["Voles"]
        assert not service.classes.in_memory

    asyncio.run(stay())
