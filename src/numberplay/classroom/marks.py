"""What a class keeps to know a child again on a newer list, in place of their full name.

A mark is a digest of the first name, then one of the surname. The second has only 4,096 values:
enough to tell two Mias apart, and too few to say what either surname is.
"""

import hashlib
import unicodedata
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

FIRST_DIGITS = 6
_SURNAME_DIGITS = 3

Mark: TypeAlias = Annotated[str, Meta(pattern=r"^([0-9a-f]{6}([0-9a-f]{3})?)?\Z")]
"""Empty for a name that came from no list."""


class ChildMark(Struct, frozen=True):
    child: int
    mark: Mark


def mark_of(first: str, surname: str = "") -> str:
    return _digest(first)[:FIRST_DIGITS] + (_digest(surname)[:_SURNAME_DIGITS] if surname else "")


def _digest(name: str) -> str:
    """The same whatever the case, accents and punctuation."""
    letters = (
        char
        for char in unicodedata.normalize("NFKD", name.casefold())
        if unicodedata.category(char)[0] in "LM" and not unicodedata.combining(char)
    )
    return hashlib.sha256("".join(letters).encode()).hexdigest()
