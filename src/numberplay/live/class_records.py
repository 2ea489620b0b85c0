"""Classes in the store: making, reading, changing and erasing them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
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
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.stored_rooms import Undecided, room_key
from numberplay.storage.store import Conflict, OutcomeUnknown, Reader, Saved, Store, StoreError


@contextmanager
def refusing_faults() -> Iterator[None]:
    try:
        yield
    except OutcomeUnknown as error:
        raise Undecided from error
    except StoreError as error:
        raise Refused(Reason.NOT_SAVED) from error


async def first_code(store: Reader, code: str) -> str:
    """The code that a class is stored under, from any that it has had."""
    with refusing_faults():
        saved = await store.load(class_key(code))
    return (saved and decode_alias(saved.snapshot)) or code


async def load_class(store: Reader, code: str) -> tuple[int, SchoolClass]:
    """By any code that it has had."""
    with refusing_faults():
        saved = await store.load(class_key(code))
        if saved and (first := decode_alias(saved.snapshot)):
            saved = await store.load(class_key(first))
    if saved is None:
        raise Refused(ClassReason.UNKNOWN_CLASS)
    return saved.version, decode_class(saved.snapshot)


async def save_class(store: Store, version: int, school_class: SchoolClass) -> None:
    """Raises Conflict unless the stored version is the one before."""
    with refusing_faults():
        saved = Saved(version, encode_class(school_class))
        await store.save(class_key(school_class.code), saved, [])


async def create_class(
    store: Store,
    random: Random,
    now_ms: int,
    title: str,
    names: Sequence[str],
    marks: Sequence[str],
) -> tuple[str, str]:
    """Its code and its key. The key is never known again."""
    while True:
        code = new_class_code(random)
        key = new_key(random, code)
        empty = SchoolClass(code, "", hash_key(key), random.randbytes(16).hex(), now_ms)
        with suppress(Conflict):
            await save_class(store, 1, children.add(children.entitle(empty, title), names, marks))
            return code, key


async def replace_key(store: Store, random: Random, code: str) -> str:
    while True:
        version, old = await load_class(store, code)
        key = new_key(random, old.code)
        with suppress(Conflict):
            await save_class(store, version + 1, replace(old, key_hash=hash_key(key)))
            return key


async def replace_code(store: Store, random: Random, first: str) -> str:
    code = await _reserve_code(store, random, first)
    while True:
        version, old = await load_class(store, first)
        with suppress(Conflict):
            await save_class(store, version + 1, new := with_code(old, code))
            if dropped := {*old.later_codes} - {*new.later_codes}:
                with refusing_faults():
                    await store.erase([*map(class_key, dropped)])
            return code


async def _reserve_code(store: Store, random: Random, first: str) -> str:
    while True:
        code = new_class_code(random)
        with suppress(Conflict), refusing_faults():
            await store.save(class_key(code), Saved(1, encode_alias(first)), [])
            return code


async def class_codes(store: Reader) -> list[str]:
    """One for each class: the code that it is stored under."""
    with refusing_faults():
        codes = [key.removeprefix(class_key("")) for key in await store.keys(class_key(""))]
    return [code for code in codes if await first_code(store, code) == code]


async def table_keys(store: Store, code: str, lesson: int | None = None) -> list[str]:
    return await store.keys(room_key(f"{code}-{lesson}-" if lesson else f"{code}-"))


async def wipe_names(store: Store, school_class: SchoolClass) -> None:
    """Today's tables have dropped the deleted names by now. Any others are erased whole."""
    code, today = school_class.code, school_class.open_lesson
    with refusing_faults():
        in_use = await table_keys(store, code, today.number) if today else []
        await store.erase([key for key in await table_keys(store, code) if key not in in_use])


async def erase_class(store: Store, school_class: SchoolClass) -> None:
    code = school_class.code
    # One more, for a lesson that has started since the class was read.
    logs = [lesson_key(code, number) for number in range(1, len(school_class.lessons) + 2)]
    with refusing_faults():
        codes = map(class_key, (code, *school_class.later_codes))
        await store.erase([*codes, *logs, *await table_keys(store, code)])
        if made_meanwhile := await table_keys(store, code):
            await store.erase([*logs, *made_meanwhile])
