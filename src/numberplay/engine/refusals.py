"""Saying no. A refusal is a code with details; the browser puts it into words."""

from collections.abc import Iterable
from enum import StrEnum, auto

from numberplay.arithmetic.fact_sets import TABLES


class Cause(StrEnum):
    """Why something is refused. Each part of the product may list its own in a subclass."""


class Reason(Cause):
    # Any game
    GAME_OVER = auto()
    WRONG_GAME = auto()
    NOT_YOUR_TURN = auto()
    TOO_LATE = auto()
    NOT_NOW = auto()
    MID_MOVE = auto()
    NOTHING_TO_SKIP = auto()
    NOBODY_LEFT = auto()
    BAD_SETTING = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    TEAM_TOO_SMALL = auto()
    # Rooms
    UNKNOWN_ROOM = auto()
    ROOM_FULL = auto()
    SEATS_TAKEN = auto()
    TOO_MANY_DEVICES = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    HOST_ONLY = auto()
    NOT_YOUR_SEAT = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_DEVICE = auto()
    NO_GAME = auto()
    GAME_IN_PROGRESS = auto()
    PAUSED = auto()
    NO_PERSON = auto()
    ROOM_FAULT = auto()
    """The room's own code raised an error."""
    # The wire and the store
    MALFORMED = auto()
    MESSAGE_TOO_LARGE = auto()
    NOT_SAVED = auto()
    ROOM_UNREADABLE = auto()
    NEWER_FORMAT = auto()


class Refused(Exception):
    """An input was turned away, and nothing changed."""

    def __init__(self, reason: Cause, **details: int | str) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


def require_between(setting: str, value: float | None, least: int, most: int) -> None:
    """Refuse a setting outside its range. None stands for its default, and passes."""
    if value is not None and not least <= value <= most:
        raise Refused(Reason.BAD_SETTING, setting=setting, least=least, most=most)


def check_tables(tables: Iterable[int]) -> None:
    for table in tables:
        require_between("tables", table, TABLES[0], TABLES[-1])
