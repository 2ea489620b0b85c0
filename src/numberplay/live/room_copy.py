"""This node's copy of one room, which changes only by what the store has accepted."""

from collections import Counter
from collections.abc import Set

import msgspec

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.clock import Clock
from numberplay.live.forgetting import room_forgot
from numberplay.live.presence import with_listing, with_nodes
from numberplay.live.stored_rooms import Undecided, load_room, room_key
from numberplay.rooms.commands import Arrive, Reopen, RoomInput, Sent
from numberplay.rooms.devices import is_resend
from numberplay.rooms.room import Room
from numberplay.rooms.snapshots import encode_room
from numberplay.rooms.step import step
from numberplay.rooms.timing import UNATTENDED_MS
from numberplay.storage.store import Conflict, OutcomeUnknown, Saved, Store, StoreError

_encode = msgspec.json.Encoder().encode


class RoomCopy:
    def __init__(self, code: str, store: Store, clock: Clock, counts: Counter[str]) -> None:
        self._code, self._key = code, room_key(code)
        self._store, self._clock, self._counts = store, clock, counts
        self._version = 0
        self._running: str | None = None
        """The seed of the room that this copy last saved."""
        self.node = store.nodes.own if store.nodes else None
        self.room: Room | None = None
        self.stale = True
        self.listed = False
        """Whether the stored room may say that this node has devices in it."""
        self.unwiped = False
        """Whether the store's files may still hold a name or a fact that the room has dropped."""

    async def load(self) -> Room:
        self.stale = False  # First, so that a change during the load is not forgotten.
        try:
            version, room = await load_room(self._store, self._code)
            if room.nodes:
                nodes = self._store.nodes
                room = with_nodes(room, await nodes.alive(room.nodes) if nodes else ())
            if not room.nodes and room.seed != self._running:
                room = step(room, Reopen(), self._clock.now_ms())[0]
        except BaseException as error:
            self.stale = True
            if isinstance(error, StoreError):
                raise Refused(Reason.NOT_SAVED) from error
            raise
        self._version, self.room = version, room
        self.listed |= self.node in room.nodes
        return room

    async def commit(self, happening: RoomInput, here: Set[int]) -> Room | None:
        """Steps and saves. None if the copy was out of date: load it, and think again.

        `here` are the devices connected to this node.
        """
        assert self.room is not None
        now_ms = self._clock.now_ms()
        if self.node and 0 < self.room.stepped_ms - now_ms < UNATTENDED_MS:
            # Nodes' clocks never quite agree, and time must not go back.
            now_ms = self.room.stepped_ms
        try:
            room, records = step(self.room, happening, now_ms)
        except Refused:
            # With many nodes, the move that makes this one legal may not have been heard of yet.
            if self.node and (await load_room(self._store, self._code))[0] != self._version:
                self.stale = True
                return None
            raise
        if self.node:
            arrived = isinstance(happening, Arrive) and room.device_with(happening.token_hash)
            room = with_listing(room, self.node, {*here, arrived.id} if arrived else here)
            self.listed |= self.node in room.nodes
        forgot = room_forgot(self.room, room)
        saved = Saved(self._version + 1, encode_room(room))
        try:
            await self._store.save(self._key, saved, [_encode(each) for each in records], room.log)
        except Conflict:
            self._counts["conflicts"] += 1
            self.stale = True
            return None
        except StoreError as error:
            self._counts["store_errors"] += 1
            self.stale |= isinstance(error, OutcomeUnknown)
            self.unwiped |= forgot and isinstance(error, OutcomeUnknown)
            if isinstance(happening, Sent):
                if is_resend(self.room, happening):
                    return self.room
                if isinstance(error, OutcomeUnknown):
                    raise Undecided from error
            raise Refused(Reason.NOT_SAVED) from error
        self._counts["commits"] += 1
        self._version, self.room, self._running = saved.version, room, room.seed
        self.listed = self.node in room.nodes
        self.unwiped |= forgot
        return room

    async def wipe(self) -> None:
        self.unwiped = False
        try:
            await self._store.wipe()
        except StoreError:
            self.unwiped = True  # The command has counted, so the next one tries again.
