"""All the rooms of one server."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from random import Random

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.clock import Cancel, Clock, SharedClock
from numberplay.live.expiry import expire_rooms
from numberplay.live.live_room import LiveRoom
from numberplay.live.stored_rooms import load_room, room_key
from numberplay.rooms.codes import new_code
from numberplay.rooms.room import Room, new_room
from numberplay.rooms.setup import GameId, Setup
from numberplay.rooms.snapshots import encode_room
from numberplay.storage.store import Conflict, Saved, Store, StoreError

SWEEP_MS = 3_600_000
FIRST_SWEEP_MS = 60_000


def hash_token(token: str, code: str) -> str:
    """With the code, so that the store does not show which rooms one browser has been in."""
    return hashlib.sha256(f"{code}/{token}".encode()).hexdigest()


class Hall:
    def __init__(self, store: Store, clock: Clock, random: Random | None = None) -> None:
        self.store = store
        self.clock = SharedClock(clock, store.nodes) if store.nodes else clock
        self.random = random or secrets.SystemRandom()
        self.counts = Counter(
            commits=0, conflicts=0, store_errors=0, room_errors=0, rooms_expired=0
        )
        self._rooms: dict[str, LiveRoom] = {}
        self._visitors = Counter[str]()
        self._cancel_sweep: Cancel | None = None

    @property
    def rooms_in_memory(self) -> int:
        return len(self._rooms)

    def start(self) -> None:
        """Begins to clear old rooms out of the store. Call it on the event loop."""
        self._sweep_in(FIRST_SWEEP_MS)

    def stop(self) -> None:
        if self._cancel_sweep:
            self._cancel_sweep()
        self._cancel_sweep = None

    async def open_room(self, game: GameId, host_token: str) -> str:
        """The new room's code."""
        seed = self.random.randbytes(16).hex()
        attempts = count()
        while True:
            code = new_code(self.random, next(attempts))
            host = hash_token(host_token, code)
            room = new_room(code, seed, Setup(game), host, self.clock.now_ms())
            try:
                await self.store.save(room_key(code), Saved(1, encode_room(room)), [])
            except Conflict:
                continue
            except StoreError as error:
                self.counts["store_errors"] += 1
                raise Refused(Reason.NOT_SAVED) from error
            return code

    async def look_up(self, code: str) -> Room:
        return (await load_room(self.store, code))[1]

    @contextmanager
    def visit(self, code: str) -> Iterator[LiveRoom]:
        """A room stays in memory for as long as somebody is visiting it."""
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(
                code, self.store, self.clock, self.counts, partial(self._release, code)
            )
        self._visitors[code] += 1
        try:
            yield self._rooms[code]
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
                self._release(code)

    def _release(self, code: str) -> None:
        if code not in self._visitors and code in self._rooms and self._rooms[code].settled:
            self._rooms.pop(code).close()

    def _sweep_in(self, wait_ms: int) -> None:
        self._cancel_sweep = self.clock.call_at(self.clock.now_ms() + wait_ms, self._sweep)

    async def _sweep(self) -> None:
        self._sweep_in(SWEEP_MS)
        with suppress(StoreError):
            expired = await expire_rooms(self.store, self.clock.now_ms() // 1000)
            self.counts["rooms_expired"] += expired
