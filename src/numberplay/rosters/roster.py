"""What a class list yields or why it is refused, and how the teacher wants it read."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from numberplay.engine.refusals import Cause

MB = 1_000_000
LARGEST_ROSTER = 2 * MB
LARGEST_UNPACKED = 20 * MB
MOST_ROWS = 10_000
MOST_CELLS = 200_000
LONGEST_CELL = 200
MOST_NAMES = 500


class RosterFault(Cause):
    ROSTER_TOO_LARGE = auto()
    ROSTER_UNPACKS_TOO_LARGE = auto()
    ROSTER_TOO_MANY_CELLS = auto()
    ROSTER_TOO_MANY_NAMES = auto()
    ROSTER_NOT_A_LIST = auto()
    ROSTER_DAMAGED = auto()
    ROSTER_LOCKED = auto()
    ROSTER_LOST_LETTERS = auto()
    ROSTER_NO_NAMES = auto()
    ROSTER_NO_SUCH_COLUMN = auto()
    ROSTER_NO_SUCH_SHEET = auto()
    ROSTER_WRONG_SEAL = auto()


_Place = Annotated[int, Meta(ge=1)]


class RosterWishes(Struct, frozen=True):
    """Sheets and columns count from 1. None leaves it to the reader."""

    sheet: _Place | None = None
    column: _Place | None = None
    surname_first: bool | None = None


class RosterColumn(Struct, frozen=True):
    """A column that could hold the names, with just enough of it to choose by."""

    number: int
    heading: str
    examples: tuple[str, ...]


class RosterSheet(Struct, frozen=True):
    number: int
    title: str


class Child(Struct, frozen=True):
    given: str
    surname: str = ""
    middle: str = ""
    preferred: str = ""


class Omission(StrEnum):
    """Why a row gave no child."""

    HEADING = auto()
    NOT_A_NAME = auto()
    ADULT = auto()
    OTHER_ROLE = auto()
    LEFT_SCHOOL = auto()
    REPEAT = auto()


class LeftOut(Struct, frozen=True):
    """Rows that say the same and were left out for the same reason. They count from 1."""

    rows: tuple[int, ...]
    why: Omission
    text: str = ""
    """From the columns of names alone, so it is empty for a row with nothing there."""
    name: str = ""
    """What the child is called, if they are put back."""
    child: Child | None = None


class Roster(Struct, frozen=True):
    names: tuple[str, ...] = ()
    children: tuple[Child, ...] = ()
    """Whom the names stand for, in the same order."""
    left_out: tuple[LeftOut, ...] = ()
    columns: tuple[RosterColumn, ...] = ()
    """In place of names, when a column has to be chosen."""
    sheets: tuple[RosterSheet, ...] = ()
    """Every sheet that lists people, when there are several."""
    sheet: int = 1
    surname_first: bool | None = None
    """How whole names such as "Wu Lin" were read. None if the list leaves no doubt."""
