"""Classes in the store: making, reading, changing and erasing them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import replace

from numberplay.classroom import children
from numberplay.classroom.keys import hash_key, new_class_code, new_key, with_code
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import (
    class_key,
    decode_alias,
    decode_class,
    encode_alias,
    encode_class,
    lesson_key,
)
from numberplay.engine.refusals import Refused
from numberplay.live.classes.messages import ClassKey, NewClass
from numberplay.live.replica import Replica, Write, create, refusing_store_errors
from numberplay.live.rooms.stored import room_key
from numberplay.rooms.room import Room
from numberplay.rooms.snapshots import encode_room
from numberplay.storage.store import Reader, Store


async def first_code(store: Reader, code: str) -> str:
    """The code that a class is stored under, from any that it has had."""
    with refusing_store_errors():
        saved = await store.load(class_key(code))
    return (saved and decode_alias(saved.snapshot)) or code


async def load_class(store: Reader, code: str) -> tuple[int, SchoolClass]:
    """By any code that it has had."""
    with refusing_store_errors():
        saved = await store.load(class_key(code))
        if saved and (first := decode_alias(saved.snapshot)):
            saved = await store.load(class_key(first))
    if saved is None:
        raise Refused(ClassReason.UNKNOWN_CLASS)
    return saved.version, decode_class(saved.snapshot)


async def create_class(store: Store, random: Random, now_ms: int, wish: NewClass) -> ClassKey:
    """The key is never known again."""
    while True:
        code = new_class_code(random)
        key = new_key(random, code)
        empty = SchoolClass(code, "", hash_key(key), random.randbytes(16).hex(), now_ms)
        made = children.add(children.entitle(empty, wish.title), wish.names, wish.marks)
        if await create(store, class_key(code), encode_class(made)):
            return ClassKey(code, key)


async def create_table(store: Store, school_class: SchoolClass, room: Room) -> None:
    await create(store, room_key(room.code), encode_room(room))  # Or another node has.
    with refusing_store_errors():
        # Or a class that was deleted a moment ago would write its names into this room.
        if await store.load(class_key(school_class.code)) is None:
            await store.erase([room_key(room.code)])
            raise Refused(ClassReason.UNKNOWN_CLASS)


async def replace_key(store: Store, random: Random, code: str) -> str:
    first = await first_code(store, code)
    key = new_key(random, first)
    await _change(store, first, lambda old: replace(old, key_hash=hash_key(key)))
    return key


async def replace_code(store: Store, random: Random, first: str) -> str:
    while not await create(store, class_key(code := new_class_code(random)), encode_alias(first)):
        pass
    old, new = await _change(store, first, lambda old: with_code(old, code))
    if dropped := {*old.later_codes} - {*new.later_codes}:
        with refusing_store_errors():
            await store.erase([*map(class_key, dropped)])
    return code


async def _change(
    store: Store, first: str, change: Callable[[SchoolClass], SchoolClass]
) -> tuple[SchoolClass, SchoolClass]:
    """The class before and after. It need not be in memory."""
    tries = []

    def step(old: SchoolClass) -> Write[SchoolClass]:
        tries.append((old, new := change(old)))
        return Write(new, encode_class(new))

    replica = Replica(store, class_key(first), partial(load_class, store, first), Counter())
    await replica.commit(step)
    return tries[-1]


async def class_codes(store: Reader) -> list[str]:
    """One for each class: the code that it is stored under."""
    with refusing_store_errors():
        codes = [key.removeprefix(class_key("")) for key in await store.keys(class_key(""))]
    return [code for code in codes if await first_code(store, code) == code]


async def table_keys(store: Store, code: str, lesson: int | None = None) -> list[str]:
    return await store.keys(room_key(f"{code}-{lesson}-" if lesson else f"{code}-"))


async def wipe_names(store: Store, school_class: SchoolClass) -> None:
    """The open lesson's tables have dropped the deleted names by now. Others are erased whole."""
    code, lesson = school_class.code, school_class.open_lesson
    with refusing_store_errors():
        in_use = await table_keys(store, code, lesson.number) if lesson else []
        await store.erase([key for key in await table_keys(store, code) if key not in in_use])


async def erase_class(store: Store, school_class: SchoolClass) -> None:
    code = school_class.code
    # One more, for a lesson that has started since the class was read.
    logs = [lesson_key(code, number) for number in range(1, len(school_class.lessons) + 2)]
    with refusing_store_errors():
        codes = map(class_key, (code, *school_class.later_codes))
        await store.erase([*codes, *logs, *await table_keys(store, code)])
        if made_meanwhile := await table_keys(store, code):
            await store.erase([*logs, *made_meanwhile])
