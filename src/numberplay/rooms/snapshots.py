"""A room as stored JSON."""

from numberplay.engine.refusals import Reason
from numberplay.engine.snapshots import Snapshots
from numberplay.rooms.room import Room

_SNAPSHOTS = Snapshots("room", Room, Reason.ROOM_UNREADABLE)

FORMAT = _SNAPSHOTS.format
encode_room = _SNAPSHOTS.encode
decode_room = _SNAPSHOTS.decode
