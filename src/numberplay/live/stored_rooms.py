"""Rooms in the store, and what a device is told when one cannot be read or run."""

import logging
from enum import auto

from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.rooms.room import Room
from numberplay.rooms.snapshots import decode_room
from numberplay.storage.store import Store, StoreError

ROOMS = "room/"

logger = logging.getLogger(__name__)


class Fault(Cause):
    ROOM_FAULT = auto()
    """The room's own code raised an error."""


class Undecided(Refused):
    """The command may have been saved. Close the socket unanswered, and the page resends it.

    Told "not saved", a player would tap again, which is a new command and could count twice.
    """

    def __init__(self) -> None:
        super().__init__(Reason.NOT_SAVED)


def room_key(code: str) -> str:
    return ROOMS + code


async def load_room(store: Store, code: str) -> tuple[int, Room]:
    try:
        saved = await store.load(room_key(code))
    except StoreError as error:
        raise Refused(Reason.NOT_SAVED) from error
    if saved is None:
        raise Refused(Reason.UNKNOWN_ROOM)
    try:
        return saved.version, decode_room(saved.snapshot)
    except Refused:
        raise
    except Exception as error:
        logger.exception("Room %s will not load.", code)
        raise Refused(Reason.ROOM_UNREADABLE) from error
