"""One room while screens are watching it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.alarm import RETRY_MS, Alarm
from numberplay.live.clock import Clock
from numberplay.live.families.records import Records, is_due
from numberplay.live.forgetting import room_forgot
from numberplay.live.replica import Replica, Step, Undecided, Write
from numberplay.live.rooms.presence import Presence
from numberplay.live.rooms.stored import load_room, room_key
from numberplay.live.rooms.watchers import Identity, Watcher, Watchers
from numberplay.rooms.changes.devices import is_resend
from numberplay.rooms.changes.timing import UNATTENDED_MS, wake_at
from numberplay.rooms.commands import Arrive, Filed, Join, RoomInput, Sent, Start, Wake
from numberplay.rooms.room import Room
from numberplay.rooms.snapshots import encode_room
from numberplay.rooms.step import step
from numberplay.storage.store import Store, StoreError

WarmUp: TypeAlias = Callable[[Callable[[], None]], None]
"""Runs a game's slow loading once, away from the event loop. It is asked at every step."""

logger = logging.getLogger(__name__)
_encode = msgspec.json.Encoder().encode


class LiveRoom:
    def __init__(
        self,
        code: str,
        store: Store,
        clock: Clock,
        counts: Counter[str],
        warm_up: WarmUp,
        on_settled: Callable[[], None],
    ) -> None:
        self._code, self._store, self._clock, self._counts = code, store, clock, counts
        self._warm_up, self._on_settled = warm_up, on_settled
        self._lock = asyncio.Lock()
        self._replica = Replica(store, room_key(code), self._load, counts)
        self._records = Records(store, clock, counts)
        self._presence = Presence(store.nodes)
        self._watchers = Watchers(self._fault)
        self._alarm = Alarm(clock, self._catch_up, self._needs_alarm)
        self._catching_up = 0
        self._faults: set[type[Exception]] = set()
        self._unwiped = False
        """Whether the store's files may still hold a name or a fact that the room has dropped."""
        self._unfollow = store.follow(room_key(code), self._mark_stale)

    async def enter(
        self, watcher: Watcher, token_hash: str | None, hang_up: Callable[[], None] | None = None
    ) -> int | None:
        """The watcher's device. A screen without a token only watches.

        `hang_up` is called if the watcher can be shown no more, and should end its connection.
        """
        async with self._lock:
            arriving = await self._informed(Arrive(token_hash)) if token_hash else Wake()
            room = await self._commit(arriving)
            identity = Identity.of(room, token_hash)
            self._watchers.add(watcher, identity, None)
            self._publish(room)
            if watcher not in self._watchers.identities:
                raise Refused(Reason.ROOM_FAULT)
            self._watchers.add(watcher, identity, hang_up)
            await self._file_if_due(room)
            return identity.device

    async def send(self, happening: RoomInput, *, wipes: bool = True) -> None:
        """Returns once the command is on disk and its views are on their way. Raises Refused."""
        async with self._lock:
            if _needs_records(happening):
                happening = await self._informed(happening)
            room = await self._commit(happening)
            self._publish(room)
            if room.unfiled:
                await self._file_if_due(room)
            self._alarm.backoff_ms = RETRY_MS
        if self._unwiped and wipes:
            self._unwiped = False
            try:
                await self._store.wipe()
            except StoreError:
                self._unwiped = True  # The command has counted, so the next one tries again.

    async def file_notes(self) -> None:
        """Hands the players' records all that the room still has for them."""
        async with self._lock:
            await self._file(await self._replica.current())

    async def leave(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)
        if self._replica.state:
            await self._catch_up(on_time=False)

    @property
    def settled(self) -> bool:
        """Other nodes must first learn that its devices have gone."""
        return not (self._catching_up or self._presence.listed)

    def close(self) -> None:
        self._alarm.set(None)
        self._unfollow()

    async def _load(self) -> tuple[int, Room]:
        try:
            version, room = await load_room(self._store, self._code)
            room = await self._presence.loaded(room, self._clock.now_ms())
        except Refused as refused:
            if refused.reason is not Reason.NOT_SAVED:
                self._presence.listed = False
                self._watchers.disconnect(self._watchers.identities)
            raise
        self._watchers.check_identities(room)
        if room != self._replica.state:
            self._publish(room)
        return version, room

    async def _informed(self, happening: RoomInput) -> RoomInput:
        """With what it needs from the players' records, which a pure step cannot read."""
        room = await self._replica.current()
        match happening:
            case Arrive() if room.deals_on_arrival:
                return replace(happening, known=await self._records.known(room))
            case Sent() if is_resend(room, happening):
                return happening
            case Sent(device, command=Join(child=held) as join) if held:
                arrival = await self._records.arrival(room, device, join, held)
                return replace(happening, arrival=arrival)
            case Sent(command=Start()):
                await self._file(room)
                return replace(happening, known=await self._records.known(room))
        return happening

    async def _file_if_due(self, room: Room) -> None:
        if is_due(room):
            await self._file(room)

    async def _file(self, room: Room) -> None:
        """If this fails the notes stay in the room, and a later step tries again."""
        try:
            if room.unfiled and await self._records.file(room):
                self._publish(await self._commit(Filed(room.unfiled[-1].number)))
        except Exception as error:
            if not isinstance(error, Refused):
                self._fault(error)

    def _step(self, happening: RoomInput, before: Room) -> Write[Room]:
        if isinstance(happening, Sent) and happening.device in self._watchers.closing:
            raise Undecided  # Its number may be another device's by now.
        now_ms = self._presence.time_for(before, self._clock.now_ms())
        room, records = step(before, happening, now_ms)
        room = self._presence.to_save(room, happening, self._watchers.devices)
        self._unwiped |= room_forgot(before, room)
        return Write(room, encode_room(room), [_encode(each) for each in records], room.log)

    async def _commit(self, happening: RoomInput) -> Room:
        try:
            room = await self._replica.commit(partial(self._step, happening))
        except Refused as refused:
            self._retry_if_behind()
            room = self._replica.state
            store_failed = isinstance(refused.__cause__, StoreError)
            if store_failed and room and isinstance(happening, Sent) and is_resend(room, happening):
                return room  # It was saved the first time.
            raise
        except Exception as error:
            raise self._fault(error) from error
        assert room is not None
        self._presence.saved(room)
        return room

    async def _catch_up(self, *, on_time: bool = True) -> None:
        """Record comings, goings and passed time. Nobody would resend these, so they retry."""
        self._catching_up += 1
        try:
            async with self._lock:
                next_step: Step[Room] = partial(self._correct_or_wake, on_time)
                while room := await self._replica.commit(next_step):
                    self._presence.saved(room)
                    self._publish(room)
                    next_step = self._correct
                assert self._replica.state is not None
                await self._file_if_due(self._replica.state)
                self._set_alarm(self._replica.state)
        except Exception as error:
            refused = error if isinstance(error, Refused) else self._fault(error)
            if refused.reason is Reason.NOT_SAVED:
                self._alarm.set_in(RETRY_MS)
            else:
                # A room that cannot be stepped will not take its listing off either.
                self._presence.listed &= bool(self._watchers.identities)
                self._alarm.back_off()
        finally:
            self._catching_up -= 1
            self._retry_if_behind()
            self._on_settled()

    def _correct(self, room: Room) -> Write[Room] | None:
        correction = self._presence.correction(room, self._watchers.devices)
        return self._step(correction, room) if correction else None

    def _correct_or_wake(self, on_time: bool, room: Room) -> Write[Room] | None:
        if write := self._correct(room):
            return write
        when_ms, now_ms = wake_at(room), self._clock.now_ms()
        if when_ms is None or not self._watchers.identities:
            return None
        was_set_back = on_time and now_ms < room.stepped_ms - UNATTENDED_MS
        return self._step(Wake(), room) if when_ms <= now_ms or was_set_back else None

    def _publish(self, room: Room) -> None:
        if (load := room.game.warm_up) and room.match and room.game.needs_warm_up(room.match.state):
            self._warm_up(load)
        self._watchers.show(room)
        self._set_alarm(room)

    def _set_alarm(self, room: Room) -> None:
        try:
            behind = self._replica.stale or self._presence.correction(room, self._watchers.devices)
            self._alarm.set(self._clock.now_ms() if behind else wake_at(room))
        except Exception as error:
            self._fault(error)

    def _needs_alarm(self) -> bool:
        return bool(self._watchers.identities) or self._presence.listed

    def _retry_if_behind(self) -> None:
        if self._replica.stale or (self._presence.listed and not self._watchers.devices):
            self._alarm.retry()

    def _mark_stale(self) -> None:
        self._replica.stale = True
        self._alarm.set_in(0)

    def _fault(self, error: Exception) -> Refused:
        self._counts["room_errors"] += 1
        if type(error) not in self._faults:
            self._faults.add(type(error))
            logger.error("Room %s raised an error.", self._code, exc_info=error)
        return Refused(Reason.ROOM_FAULT)


def _needs_records(happening: RoomInput) -> bool:
    return isinstance(happening, Sent) and isinstance(happening.command, Join | Start)
