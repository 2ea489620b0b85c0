"""Why a class list is refused, and the limits behind it."""

from enum import auto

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
