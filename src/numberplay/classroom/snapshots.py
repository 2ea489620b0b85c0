"""A class as stored JSON, and the keys that it is stored under."""

import msgspec
from msgspec import Struct

from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.snapshots import Snapshots

_SNAPSHOTS = Snapshots("school_class", SchoolClass, ClassReason.CLASS_UNREADABLE)

FORMAT = _SNAPSHOTS.format
encode_class = _SNAPSHOTS.encode
decode_class = _SNAPSHOTS.decode


class _Alias(Struct, frozen=True):
    """Kept under a class's later code, so that no other class can be given it."""

    first_code: str | None = None


def class_key(code: str) -> str:
    return f"class/{code}"


def lesson_key(code: str, number: int) -> str:
    """The log that all of a lesson's tables write to."""
    return f"class/{code}/{number}"


def table_code(code: str, lesson: int, table: int) -> str:
    """A typed code loses its dashes, so only the class can lead a device to this room."""
    return f"{code}-{lesson}-{table}"


def encode_alias(first_code: str) -> bytes:
    return msgspec.json.encode(_Alias(first_code))


def decode_alias(stored: bytes) -> str | None:
    """The code that the class is stored under, or None if this is no alias."""
    try:
        return msgspec.json.decode(stored, type=_Alias).first_code
    except BAD_JSON:
        return None
