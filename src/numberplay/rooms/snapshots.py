"""A room as stored JSON."""

import msgspec
from msgspec import Raw, Struct

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.refusals import Reason, Refused
from numberplay.rooms.room import Room

FORMAT = 1


class _Snapshot(Struct, frozen=True):
    format: int
    room: Raw = Raw()


def encode_room(room: Room) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "room": room})


def decode_room(stored: bytes) -> Room:
    try:
        snapshot = msgspec.json.decode(stored, type=_Snapshot)
        if snapshot.format > FORMAT:
            raise Refused(Reason.NEWER_FORMAT)
        return msgspec.json.decode(snapshot.room, type=Room)
    except BAD_JSON as error:
        raise Refused(Reason.ROOM_UNREADABLE) from error
