"""One class while screens are open on it."""

import asyncio

from msgspec.structs import replace

from numberplay.classroom.commands import Asked, ClassCommand, ClassInput, Teacher, Tick, Tidied
from numberplay.classroom.keys import require_key
from numberplay.classroom.lesson.clock_changes import after_clock_change
from numberplay.classroom.lesson.lessons import wake_at
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import class_key
from numberplay.classroom.step import step
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.class_guest import Guest
from numberplay.live.class_records import load_class, save_class, wipe_names
from numberplay.live.class_screens import Screens
from numberplay.live.clock import Cancel
from numberplay.live.forgetting import class_forgot
from numberplay.live.hall import Hall
from numberplay.rooms.commands import Play, Sent, SkipPlayer
from numberplay.rooms.room import HOST_DEVICE
from numberplay.storage.store import Conflict

REVIEW_MS = 2000
"""How often the overview looks for stuck tables and new potions, and a failure is tried again."""
_GONE = (ClassReason.UNKNOWN_CLASS, ClassReason.CLASS_UNREADABLE, Reason.NEWER_FORMAT)


class LiveClass:
    def __init__(self, code: str, hall: Hall) -> None:
        self._code, self._hall = code, hall
        self._lock = asyncio.Lock()
        self._loaded: tuple[int, SchoolClass] | None = None
        self._stale = True
        self._set_by_ms = hall.clock.set_by_ms()
        self._screens = Screens(hall, self.doubt)
        self._cancel_alarm: Cancel = lambda: None
        self._stop_following = hall.store.follow(class_key(code), self.doubt)

    async def enter(self, guest: Guest) -> None:
        async with self._lock:
            # The key or the code may have been replaced a moment ago.
            self._stale |= isinstance(guest.role, Teacher) or guest.code != self._code
            guest.require_welcome(await self._current())
            self._screens.guests.add(guest)
            await self._settle()

    async def send(
        self, guest: Guest, tab: str, number: int, command: ClassCommand | Play | SkipPlayer
    ) -> None:
        """Returns once it is on disk and the tables have been told. Raises Refused."""
        if guest.role is None:
            raise Refused(ClassReason.TEACHER_ONLY)
        if isinstance(command, Play):
            await guest.play(tab, number, command)
            return
        async with self._lock:
            if isinstance(command, SkipPlayer):
                await self._skip(guest, tab, number, command)
            else:
                await self._commit(Asked(guest.role, tab, number, command, self._screens.sight))
                await self._settle()

    async def leave(self, guest: Guest) -> None:
        async with self._lock:
            self._screens.guests.discard(guest)
            await guest.stand_up()
            if not self._screens.guests:
                self._cancel_alarm()
                await self._screens.close()

    def doubt(self) -> None:
        """The stored class may have changed, or gone."""
        self._stale = True
        self._set_alarm(self._hall.clock.now_ms())

    async def catch_up(self) -> None:
        async with self._lock:
            if self._screens.guests:
                await self._settle()

    def close(self) -> None:
        self._stop_following()
        self._cancel_alarm()

    async def _skip(self, guest: Guest, tab: str, number: int, command: SkipPlayer) -> None:
        if not isinstance(guest.role, Teacher):
            raise Refused(ClassReason.TEACHER_ONLY)
        school_class = await self._current()
        require_key(school_class, guest.role.key_hash)
        tablet = school_class.require_lesson().tablet_of(command.player)
        if not (table := self._screens.table(school_class, tablet.table if tablet else None)):
            raise Refused(Reason.NOTHING_TO_SKIP)
        await table.room.send(Sent(HOST_DEVICE, tab, number, command))

    async def _current(self) -> SchoolClass:
        if self._stale or self._loaded is None:
            before, self._loaded, self._stale = self._loaded, None, False
            self._loaded = await load_class(self._hall.store, self._code)
            if self._loaded != before:
                self._screens.doubt_tables()
        return self._loaded[1]

    async def _commit(self, happening: ClassInput) -> SchoolClass:
        while True:
            before = await self._current()
            on_time, set_by_ms = self._on_time(before)
            after = step(on_time, happening, self._hall.clock.now_ms())
            if after is before:
                self._set_by_ms = set_by_ms
                return before
            if class_forgot(before, after):
                after = replace(after, unwiped=True)
            assert self._loaded
            version = self._loaded[0] + 1
            try:
                await save_class(self._hall.store, version, after)
            except Conflict:
                self._stale = True
            except Refused:
                self.doubt()  # It may have been written all the same.
                raise
            else:
                self._loaded, self._set_by_ms = (version, after), set_by_ms
                return after

    def _on_time(self, school_class: SchoolClass) -> tuple[SchoolClass, int]:
        """With the setting of the clock that this makes up for."""
        now_ms, set_by_ms = self._hall.clock.now_ms(), self._hall.clock.set_by_ms()
        return after_clock_change(school_class, now_ms, set_by_ms - self._set_by_ms), set_by_ms

    async def _settle(self) -> None:
        """Brings everything into line with the class. Nobody would resend this, so it retries."""
        soon_ms = self._hall.clock.now_ms() + REVIEW_MS
        try:
            school_class = await self._bring_into_line()
        except Refused as refused:
            if refused.reason in _GONE:
                await self._shut_out(refused, [*self._screens.guests])
            self._set_alarm(soon_ms)
            return
        due_ms = wake_at(school_class)
        if self._stale:
            due_ms = self._hall.clock.now_ms()
        elif due_ms is not None and self._screens.overseen:
            due_ms = min(due_ms, soon_ms)
        self._set_alarm(due_ms)

    async def _bring_into_line(self) -> SchoolClass:
        school_class = await self._current()
        due_ms, was_set = wake_at(school_class), self._on_time(school_class)[0] is not school_class
        if was_set or (due_ms is not None and due_ms <= self._hall.clock.now_ms()):
            school_class = await self._commit(Tick())
        for guest in [*self._screens.guests]:
            try:
                guest.require_welcome(school_class)
            except Refused as refused:
                await self._shut_out(refused, [guest])
        try:
            await self._screens.follow(school_class)
        finally:
            await self._screens.read_progress(school_class)
        today = school_class.today
        if school_class.unwiped:
            await wipe_names(self._hall.store, school_class)
        if school_class.unwiped or (today and today.tables_used and not school_class.open_lesson):
            school_class = await self._commit(Tidied(school_class.revision))
            await self._screens.follow(school_class)
        return school_class

    async def _shut_out(self, refused: Refused, guests: list[Guest]) -> None:
        for guest in guests:
            self._screens.guests.discard(guest)
            guest.shut_out(refused)
            await guest.stand_up()

    def _set_alarm(self, when_ms: int | None) -> None:
        self._cancel_alarm()
        if when_ms is not None and self._screens.guests:
            self._cancel_alarm = self._hall.clock.call_at(when_ms, self.catch_up)
