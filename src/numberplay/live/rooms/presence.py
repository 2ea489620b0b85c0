"""Squaring who a room thinks is connected with who really is, on this node and on others.

With many nodes, a room lists its connected devices under the name of each one's node. A device
that no living node lists has dropped.
"""

from collections.abc import Set

from msgspec.structs import replace

from numberplay.live.replica import refusing_store_errors
from numberplay.rooms.changes.timing import UNATTENDED_MS
from numberplay.rooms.commands import Arrive, Drop, Reopen, RoomInput, Wake
from numberplay.rooms.room import Room
from numberplay.rooms.step import step
from numberplay.storage.store import Nodes


class Presence:
    """For one room. `here` is always the devices that are connected to this node."""

    __slots__ = ("_node", "_nodes", "_running", "listed")

    def __init__(self, nodes: Nodes | None) -> None:
        self._nodes, self._node = nodes, nodes.own if nodes else None
        self._running: str | None = None
        """The seed of the room that this node last saved."""
        self.listed = False
        """Whether the stored room may say that this node has devices in it."""

    async def loaded(self, room: Room, now_ms: int) -> Room:
        """Without its dead nodes, and with nobody connected if no node was running it."""
        if room.nodes:
            with refusing_store_errors():
                alive = await self._nodes.alive(room.nodes) if self._nodes else frozenset()
            room = replace(room, nodes={n: ids for n, ids in room.nodes.items() if n in alive})
        self.listed |= self._node in room.nodes
        if room.nodes or room.seed == self._running:
            return room
        return step(room, Reopen(), now_ms)[0]

    def time_for(self, room: Room, now_ms: int) -> int:
        """Nodes' clocks never quite agree, and time must not go back."""
        is_behind = self._node and 0 < room.stepped_ms - now_ms < UNATTENDED_MS
        return room.stepped_ms if is_behind else now_ms

    def to_save(self, room: Room, happening: RoomInput, here: Set[int]) -> Room:
        """Any step brings this node's list up to date."""
        if not self._node:
            return room
        if isinstance(happening, Arrive) and (arrived := room.device_with(happening.token_hash)):
            here = {*here, arrived.id}
        self.listed |= bool(here)
        if room.nodes.get(self._node, frozenset()) == here:
            return room
        nodes = {**room.nodes, self._node: frozenset(here)}
        return replace(room, nodes={node: ids for node, ids in nodes.items() if ids})

    def saved(self, room: Room) -> None:
        self._running, self.listed = room.seed, self._node in room.nodes

    def correction(self, room: Room, here: Set[int]) -> RoomInput | None:
        """The next thing that the room should be told."""
        node = self._node
        for device in room.devices:
            if device.id in here:
                # Another node took this one for dead, or an older copy of the database is back.
                if not device.online:
                    return Arrive(device.token_hash)
            elif device.online and not any(
                device.id in ids for other, ids in room.nodes.items() if other != node
            ):
                return Drop(device.id)
        if node and (room.nodes.get(node, frozenset()) != here or self.listed != bool(here)):
            return Wake()
        return None
