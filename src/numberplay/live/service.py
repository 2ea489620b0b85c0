"""All the rooms and classes of one host."""

import secrets
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

from numberplay.classroom.keys import hash_key, require_key
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.family.keys import PAIRING_MINUTES, PAIRINGS
from numberplay.live.classes.live_class import LiveClass
from numberplay.live.classes.messages import ClassKey, NewClass
from numberplay.live.classes.stored import create_class, erase_class, load_class, replace_code
from numberplay.live.clock import Clock, SharedClock
from numberplay.live.families.families import Families
from numberplay.live.messages import LastRoom, RoomSummary
from numberplay.live.registry import Registry
from numberplay.live.rooms.expiry import expire_rooms
from numberplay.live.rooms.live_room import LiveRoom, WarmUp
from numberplay.live.rooms.stored import create_room, hash_token, load_room
from numberplay.rooms.codes import read_code
from numberplay.rooms.room import Room
from numberplay.rooms.setup import GameId
from numberplay.storage.store import Store, StoreError

SWEEP_MS = 3_600_000
SWEEPS_A_DAY = 24
FIRST_SWEEP_MS = 60_000


class Service:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        random: Random | None = None,
        warm_up: WarmUp = lambda _: None,
    ) -> None:
        """Without `warm_up`, a game loads what it needs when it first needs it."""
        self.store, self._warm_up = store, warm_up
        self.clock = SharedClock(clock, store.nodes) if store.nodes else clock
        self.random = random or secrets.SystemRandom()
        self.counts = Counter(
            commits=0, conflicts=0, store_errors=0, room_errors=0, rooms_expired=0
        )
        self.rooms: Registry[LiveRoom] = Registry(self._live_room)
        self.classes = Registry(self._live_class)
        self.families = Families(store, self.clock, self.random, self.counts, self.rooms)
        self._sweeps = 0

    def start(self) -> None:
        """Begins to clear old rooms out of the store. Call it on the event loop."""
        self.clock.call_at(self.clock.now_ms() + FIRST_SWEEP_MS, self._sweep)

    async def open_room(self, game: GameId, host_token: str) -> str:
        """The new room's code."""
        try:
            return await create_room(self.store, self.random, self.clock.now_ms(), game, host_token)
        except Refused as refused:
            self.counts["store_errors"] += isinstance(refused.__cause__, StoreError)
            raise

    async def look_up(self, code: str) -> Room:
        return (await load_room(self.store, code))[1]

    async def room_summary(self, code: str) -> RoomSummary:
        return _summary(await self.look_up(read_code(code)))

    async def last_room(self, asked: LastRoom) -> RoomSummary | None:
        """None unless the room knows this device. That gives no code away, so it is no guess."""
        try:
            room = await self.look_up(read_code(asked.code))
        except Refused as refused:
            if refused.reason is Reason.NOT_SAVED:  # Told None, the page would forget the room.
                raise
            return None
        return _summary(room) if room.device_with(hash_token(asked.token, room.code)) else None

    async def open_class(self, wish: NewClass) -> ClassKey:
        return await create_class(self.store, self.random, self.clock.now_ms(), wish)

    async def teachers_class(self, code: str, key: str) -> SchoolClass:
        """Refused unless the key is this class's."""
        _, school_class = await load_class(self.store, read_code(code))
        require_key(school_class, hash_key(key))
        return school_class

    async def delete_class(self, school_class: SchoolClass) -> None:
        await erase_class(self.store, school_class)
        await self._reload(school_class)

    async def change_code(self, school_class: SchoolClass) -> str:
        code = await replace_code(self.store, self.random, school_class.code)
        await self._reload(school_class)
        return code

    async def _reload(self, school_class: SchoolClass) -> None:
        if live := self.classes.in_memory.get(school_class.code):
            live.mark_stale()
            await live.catch_up()

    def _live_room(self, code: str) -> LiveRoom:
        on_settled = partial(self.rooms.evict_if_idle, code)
        return LiveRoom(code, self.store, self.clock, self.counts, self._warm_up, on_settled)

    def _live_class(self, code: str) -> LiveClass:
        return LiveClass(code, self.store, self.clock, self.counts, self.rooms)

    async def _sweep(self) -> None:
        self.clock.call_at(self.clock.now_ms() + SWEEP_MS, self._sweep)
        self._sweeps += 1
        with suppress(StoreError):
            if self._sweeps % SWEEPS_A_DAY == 1:
                await self.families.collect_all()
            await self.store.expire(PAIRINGS, PAIRING_MINUTES * 60)
            expired = await expire_rooms(self.store, self.clock.now_ms() // 1000)
            self.counts["rooms_expired"] += expired


def _summary(room: Room) -> RoomSummary:
    return RoomSummary(room.code, room.setup.game, unfinished=room.playing is not None)
