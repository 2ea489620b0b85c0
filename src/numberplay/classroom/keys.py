"""The class code, which children may know, and the teacher's key, which they may not."""

import hashlib
import hmac
from random import Random

from msgspec.structs import replace

from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Refused
from numberplay.rooms.codes import ALPHABET, DIGITS, new_secret, read_code

CODE_LENGTH = 6
_SECRET_LENGTH = 16
_CODES_KEPT = 20
"""Earlier codes still lead to the class, for the devices that came in by them."""


def new_class_code(random: Random) -> str:
    """Its last character is a digit, which no room's code has."""
    return "".join(random.sample(ALPHABET, CODE_LENGTH - 1)) + random.choice(DIGITS)


def new_key(random: Random, code: str) -> str:
    """It starts with the code, so that it is all that a teacher has to keep. About 68 bits."""
    return f"{code}-{new_secret(random, _SECRET_LENGTH)}"


def hash_key(typed: str) -> str:
    return hashlib.sha256(f"key/{read_code(typed)}".encode()).hexdigest()


def require_key(school_class: SchoolClass, key_hash: str) -> None:
    if not hmac.compare_digest(school_class.key_hash, key_hash):
        raise Refused(ClassReason.WRONG_KEY)


def with_code(school_class: SchoolClass, code: str) -> SchoolClass:
    """The devices that are in the lesson stay in it, and are not told the new code."""
    if lesson := school_class.latest_lesson:
        seated = [each.token_hash for each in lesson.tablets]
        admitted = (*seated, *(each.token_hash for each in lesson.absences))
        school_class = replace(school_class, latest_lesson=replace(lesson, admitted=admitted))
    return replace(school_class, later_codes=(*school_class.later_codes, code)[-_CODES_KEPT:])


def require_welcome(school_class: SchoolClass, code: str, token_hash: str | None) -> None:
    """For a tablet, or with no token a projector, that came by this code."""
    lesson = school_class.latest_lesson
    if code != school_class.join_code and not (lesson and token_hash in lesson.admitted):
        raise Refused(ClassReason.UNKNOWN_CLASS)
    if lesson and token_hash in lesson.removed:
        raise Refused(ClassReason.DEVICE_REMOVED)
