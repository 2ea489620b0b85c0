"""A room as stored JSON."""

from numberplay.engine.refusals import Reason
from numberplay.engine.snapshots import Snapshots
from numberplay.games.room_format_1 import to_format_2
from numberplay.rooms.room import Room

_SNAPSHOTS = Snapshots("room", Room, Reason.ROOM_UNREADABLE, upgrades=[to_format_2])

FORMAT = _SNAPSHOTS.format
encode_room = _SNAPSHOTS.encode
decode_room = _SNAPSHOTS.decode
