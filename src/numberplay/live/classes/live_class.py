"""One class while screens are open on it."""

import asyncio
from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from numberplay.classroom.commands import (
    Asked,
    ClassCommand,
    ClassInput,
    Returned,
    Teacher,
    Tick,
    Tidied,
)
from numberplay.classroom.keys import require_key
from numberplay.classroom.lesson.lessons import after_clock_change, wake_at
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import class_key, encode_class
from numberplay.classroom.step import step
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.alarm import Alarm
from numberplay.live.classes.learning import learnt_since
from numberplay.live.classes.overview import Overview
from numberplay.live.classes.screen import Screen
from numberplay.live.classes.stored import load_class, wipe_names
from numberplay.live.classes.tables import Tables
from numberplay.live.clock import Clock
from numberplay.live.forgetting import class_forgot
from numberplay.live.registry import Registry
from numberplay.live.replica import Replica, Write
from numberplay.live.rooms.live_room import LiveRoom
from numberplay.rooms.commands import Sent, SkipPlayer
from numberplay.rooms.room import HOST_DEVICE
from numberplay.storage.store import Store, StoreError

REVIEW_MS = 2000
"""How often the overview looks for stuck tables and new results, and a failure is tried again."""
_GONE = (ClassReason.UNKNOWN_CLASS, ClassReason.CLASS_UNREADABLE, Reason.NEWER_FORMAT)


class LiveClass:
    settled = True
    """Whatever it has left undone, its next screen sets going again."""

    def __init__(
        self, code: str, store: Store, clock: Clock, counts: Counter[str], rooms: Registry[LiveRoom]
    ) -> None:
        self._code, self._store, self._clock = code, store, clock
        self._lock = asyncio.Lock()
        self._replica = Replica(store, class_key(code), self._load, counts)
        self._overview = Overview(store, clock)
        self._screens = self._overview.screens
        self._tables = Tables(store, clock, rooms, self._overview, self.mark_stale)
        self._alarm = Alarm(clock, self.catch_up, lambda: bool(self._screens))
        self._set_by_ms = clock.set_by_ms()
        """The setting of the clock that the class has made up for."""
        self._learnt_at: int | None = None
        """The class's revision when its children's knowledge was last brought up to date."""
        self._unfollow = store.follow(class_key(code), self.mark_stale)

    async def enter(self, screen: Screen) -> None:
        async with self._lock:
            # The key or the code may have been replaced a moment ago.
            self._replica.stale |= isinstance(screen.role, Teacher) or screen.code != self._code
            screen.require_welcome(await self._replica.current())
            self._screens.add(screen)
            await self._settle()

    async def send(
        self, screen: Screen, tab: str, number: int, command: ClassCommand | SkipPlayer
    ) -> None:
        """Returns once it is on disk and the tables have been told. Raises Refused."""
        async with self._lock:
            if screen.role and not isinstance(command, SkipPlayer):
                status, here = self._overview.status, self._overview.here
                await self._commit(Asked(screen.role, tab, number, command, status, here))
                await self._settle()
            elif isinstance(screen.role, Teacher) and isinstance(command, SkipPlayer):
                room = await self._table_of(command.player, screen.role)
                await room.send(Sent(HOST_DEVICE, tab, number, command))
            else:
                raise Refused(ClassReason.TEACHER_ONLY)

    async def leave(self, screen: Screen) -> None:
        async with self._lock:
            self._screens.discard(screen)
            await screen.sit_at(None)
            if not self._screens:
                self._alarm.set(None)
                await self._tables.close()

    def mark_stale(self) -> None:
        """The stored class may have changed, or gone."""
        self._replica.stale = True
        self._alarm.set_in(0)

    async def catch_up(self) -> None:
        async with self._lock:
            if self._screens:
                await self._settle()

    def close(self) -> None:
        self._alarm.set(None)
        self._unfollow()

    async def _table_of(self, child: int, teacher: Teacher) -> LiveRoom:
        school_class = await self._replica.current()
        require_key(school_class, teacher.key_hash)
        tablet = school_class.require_lesson().tablet_of(child)
        if not (room := self._tables.room_of(school_class, tablet)):
            raise Refused(Reason.NOTHING_TO_SKIP)
        return room

    async def _load(self) -> tuple[int, SchoolClass]:
        version, school_class = await load_class(self._store, self._code)
        if school_class != self._replica.state:
            self._tables.mark_stale()
        return version, school_class

    async def _commit(self, happening: ClassInput) -> SchoolClass:
        set_by_ms = self._set_by_ms

        def next_step(before: SchoolClass) -> Write[SchoolClass] | None:
            nonlocal set_by_ms
            set_by_ms = self._clock.set_by_ms()
            after = step(self._on_time(before, set_by_ms), happening, self._clock.now_ms())
            if after is before:
                return None
            if class_forgot(before, after):
                after = replace(after, unwiped=True)
            return Write(after, encode_class(after))

        try:
            await self._replica.commit(next_step)
        except Refused:
            if self._replica.stale:  # It may have been written all the same.
                self._alarm.set_in(0)
            raise
        self._set_by_ms = set_by_ms
        assert self._replica.state is not None
        return self._replica.state

    def _on_time(self, school_class: SchoolClass, set_by_ms: int) -> SchoolClass:
        return after_clock_change(school_class, self._clock.now_ms(), set_by_ms - self._set_by_ms)

    async def _settle(self) -> None:
        """Brings everything into line with the class. Nobody would resend this, so it retries."""
        soon_ms = self._clock.now_ms() + REVIEW_MS
        try:
            due_ms = wake_at(await self._bring_into_line())
        except Refused as refused:
            if refused.reason in _GONE:
                for screen in [*self._screens]:
                    await self._shut_out(screen, refused)
            self._alarm.set(soon_ms)
            return
        if self._replica.stale:
            due_ms = self._clock.now_ms()
        elif due_ms is not None and self._overview.overseen:
            due_ms = min(due_ms, soon_ms)
        self._alarm.set(due_ms)

    async def _bring_into_line(self) -> SchoolClass:
        school_class = await self._replica.current()
        due_ms = wake_at(school_class)
        was_set = self._on_time(school_class, self._clock.set_by_ms()) is not school_class
        if was_set or (due_ms is not None and due_ms <= self._clock.now_ms()):
            school_class = await self._commit(Tick())
        for screen in [*self._screens]:
            try:
                screen.require_welcome(school_class)
            except Refused as refused:
                await self._shut_out(screen, refused)
        school_class = await self._prepare_to_deal(school_class)
        try:
            await self._tables.follow(school_class)
        finally:
            await self._overview.read_progress(school_class)
        lesson = school_class.latest_lesson
        if school_class.unwiped:
            await wipe_names(self._store, school_class)
        if school_class.unwiped or (lesson and lesson.tables_used and not school_class.open_lesson):
            school_class = await self._commit(Tidied(school_class.revision))
            await self._tables.follow(school_class)
        return school_class

    async def _prepare_to_deal(self, school_class: SchoolClass) -> SchoolClass:
        if not (lesson := school_class.open_lesson):
            return school_class
        here = self._overview.here
        if any(each.token_hash in here for each in lesson.expected):
            school_class = await self._commit(Returned(here))
        if school_class.revision != self._learnt_at and not lesson.eyes_on_me:
            with suppress(StoreError):  # The children play on with what was known of them before.
                if learnt := await learnt_since(self._store, school_class):
                    school_class = await self._commit(learnt)
                self._learnt_at = school_class.revision
        return school_class

    async def _shut_out(self, screen: Screen, refused: Refused) -> None:
        self._screens.discard(screen)
        screen.outbox.shut_out(refused)
        await screen.sit_at(None)
