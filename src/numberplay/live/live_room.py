"""One room while screens are watching it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from functools import cache
from threading import Thread

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.audience import Audience, Ticket, Watcher
from numberplay.live.clock import Cancel, Clock
from numberplay.live.presence import correction
from numberplay.live.room_copy import RoomCopy
from numberplay.live.stored_rooms import Fault, Undecided, room_key
from numberplay.rooms.commands import Arrive, RoomInput, Sent, Wake
from numberplay.rooms.room import Room
from numberplay.rooms.timing import UNATTENDED_MS, wake_at
from numberplay.storage.store import Store

RETRY_MS = 1000
LONGEST_REST_MS = 60_000
"""A room whose timer keeps raising is tried less and less often, down to this."""

logger = logging.getLogger(__name__)


@cache
def _once_in_background(work: Callable[[], None]) -> None:
    # A daemon that is inside a C++ library when Python exits would abort the process.
    Thread(target=work, daemon=False).start()


class LiveRoom:
    def __init__(
        self,
        code: str,
        store: Store,
        clock: Clock,
        counts: Counter[str],
        on_settled: Callable[[], None],
    ) -> None:
        self._code, self._clock, self._counts, self._on_settled = code, clock, counts, on_settled
        self._copy = RoomCopy(code, store, clock, counts)
        self._audience = Audience(self._fault)
        self._lock = asyncio.Lock()
        self._catching_up = 0
        self._alarm: tuple[int, Cancel] | None = None
        self._rest_ms = RETRY_MS
        self._faults: set[type[Exception]] = set()
        self._unfollow = store.follow(room_key(code), self._changed_elsewhere)

    async def enter(
        self, watcher: Watcher, token_hash: str | None, hang_up: Callable[[], None] | None = None
    ) -> int | None:
        """The watcher's device. A screen without a token only watches.

        `hang_up` is called if the watcher can be shown no more, and should close its socket.
        """
        async with self._lock:
            room = await self._commit(Arrive(token_hash) if token_hash else Wake())
            device = room.device_with(token_hash) if token_hash else None
            ticket = Ticket(room.seed, token_hash, device.id if device else None, None)
            self._audience.admit(watcher, ticket)
            self._publish(room)
            if watcher not in self._audience.tickets:
                raise Refused(Fault.ROOM_FAULT)
            self._audience.admit(watcher, ticket._replace(hang_up=hang_up))
            return ticket.device

    async def send(self, happening: RoomInput) -> None:
        """Returns once the command is on disk and its views are on their way. Raises Refused."""
        async with self._lock:
            self._publish(await self._commit(happening))
            self._rest_ms = RETRY_MS
        if self._copy.unwiped:
            await self._copy.wipe()

    async def leave(self, watcher: Watcher) -> None:
        self._audience.remove(watcher)
        if self._copy.room:
            await self._catch_up(on_time=False)

    @property
    def settled(self) -> bool:
        """Whether it may leave memory. Other nodes must first learn that its devices have gone."""
        return not (self._catching_up or self._copy.listed)

    def close(self) -> None:
        self._set_alarm(None)
        self._unfollow()

    async def _commit(self, happening: RoomInput) -> Room:
        copy, audience = self._copy, self._audience
        sender = happening.device if isinstance(happening, Sent) else None
        try:
            while True:
                if copy.stale:
                    await self._load()
                if sender in audience.turned_out:
                    raise Undecided  # Its number may be another device's by now.
                if room := await copy.commit(happening, audience.devices):
                    return room
        except Refused:
            self._retry_if_behind()
            raise
        except Exception as error:
            raise self._fault(error) from error

    async def _load(self) -> None:
        before = self._copy.room
        try:
            room = await self._copy.load()
        except Refused as refused:
            if refused.reason is not Reason.NOT_SAVED:
                self._copy.listed = False
                self._audience.turn_out(self._audience.tickets)
            raise
        self._audience.check_tickets(room)
        if room != before:
            self._publish(room)

    async def _catch_up(self, *, on_time: bool) -> None:
        """Record comings, goings and passed time. Nobody would resend these, so they retry."""
        self._catching_up += 1
        try:
            async with self._lock:
                await self._settle(on_time=on_time)
        except Exception as error:
            refused = error if isinstance(error, Refused) else self._fault(error)
            if refused.reason is not Reason.NOT_SAVED:
                self._rest_ms = min(self._rest_ms * 2, LONGEST_REST_MS)
                # A room that cannot be stepped will not take its listing off either.
                self._copy.listed &= bool(self._audience.tickets)
            wait_ms = RETRY_MS if refused.reason is Reason.NOT_SAVED else self._rest_ms
            self._set_alarm(self._clock.now_ms() + wait_ms)
        finally:
            self._catching_up -= 1
            self._retry_if_behind()
            if self.settled:
                self._on_settled()

    async def _settle(self, *, on_time: bool) -> None:
        copy, woken = self._copy, False
        while True:
            if copy.stale:
                await self._load()
            assert copy.room is not None
            happening = self._correction(copy.room)
            if not happening and not woken and self._is_due(copy.room, on_time=on_time):
                happening = Wake()
            if not happening:
                return self._plan(copy.room)
            if room := await copy.commit(happening, self._audience.devices):
                woken = True
                self._publish(room)

    def _correction(self, room: Room) -> RoomInput | None:
        node, here = self._copy.node, self._audience.devices
        happening = correction(room, here, node)
        if happening or not node:
            return happening
        # Any step brings this node's list of devices up to date.
        is_right = room.nodes.get(node, frozenset()) == here and self._copy.listed == bool(here)
        return None if is_right else Wake()

    def _is_due(self, room: Room, *, on_time: bool) -> bool:
        when_ms, now_ms = wake_at(room), self._clock.now_ms()
        if when_ms is None or not self._audience.tickets:
            return False
        was_set_back = on_time and now_ms < room.stepped_ms - UNATTENDED_MS
        return when_ms <= now_ms or was_set_back

    def _publish(self, room: Room) -> None:
        if warm_up := room.game.warm_up:
            _once_in_background(warm_up)
        self._audience.show(room)
        self._plan(room)

    def _plan(self, room: Room) -> None:
        try:
            behind = self._copy.stale or self._correction(room)
            self._set_alarm(self._clock.now_ms() if behind else wake_at(room))
        except Exception as error:
            self._fault(error)

    def _retry_if_behind(self) -> None:
        if self._copy.stale or (self._copy.listed and not self._audience.devices):
            retry_ms = self._clock.now_ms() + RETRY_MS
            self._set_alarm(min(retry_ms, self._alarm[0]) if self._alarm else retry_ms)

    def _changed_elsewhere(self) -> None:
        self._copy.stale = True
        self._set_alarm(self._clock.now_ms())

    def _set_alarm(self, when_ms: int | None) -> None:
        if not (self._audience.tickets or self._copy.listed):
            when_ms = None
        if self._alarm:
            if self._alarm[0] == when_ms:
                return
            self._alarm[1]()
            self._alarm = None
        if when_ms is not None:
            self._alarm = when_ms, self._clock.call_at(when_ms, self._ring)

    async def _ring(self) -> None:
        if self._alarm:  # Or it was called off as it began to ring.
            self._set_alarm(None)
            await self._catch_up(on_time=True)

    def _fault(self, error: Exception) -> Refused:
        self._counts["room_errors"] += 1
        if type(error) not in self._faults:
            self._faults.add(type(error))
            logger.error("Room %s raised an error.", self._code, exc_info=error)
        return Refused(Fault.ROOM_FAULT)
