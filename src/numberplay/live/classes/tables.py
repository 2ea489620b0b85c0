"""Keeping the rooms of a class's tables in step with the class."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from msgspec.structs import replace

from numberplay.classroom.lesson.planning import known_at, new_table_room, plan_for
from numberplay.classroom.lesson.state import CurrentLesson, Tablet
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import table_code
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.classes.overview import Overview
from numberplay.live.classes.screen import TabletScreen
from numberplay.live.classes.stored import create_table
from numberplay.live.clock import Clock
from numberplay.live.registry import Registry
from numberplay.live.replica import refusing_store_errors
from numberplay.live.rooms.live_room import LiveRoom
from numberplay.live.rooms.stored import room_key
from numberplay.rooms.commands import Follow
from numberplay.rooms.plan import Plan
from numberplay.rooms.viewer import ViewParts
from numberplay.storage.store import Store


class _Table:
    """It watches its room as a screen with no seat does, so the overview learns no secrets."""

    def __init__(self, code: str, room: LiveRoom, overview: Overview) -> None:
        self.code, self.room, self._overview = code, room, overview
        self.watching = False
        self.followed: Plan | None = None
        self.planned_from: SchoolClass | None = None

    def show(self, view: ViewParts) -> None:
        self._overview.show_table(self.code, view.joined())

    def forget(self) -> None:
        self.watching, self.followed = False, None
        self._overview.forget_table(self.code)


class Tables:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        rooms: Registry[LiveRoom],
        overview: Overview,
        on_lost: Callable[[], None],
    ) -> None:
        self._store, self._clock, self._rooms = store, clock, rooms
        self._overview, self._on_lost = overview, on_lost
        self._tables: dict[str, _Table] = {}

    def room_of(self, school_class: SchoolClass, tablet: Tablet | None) -> LiveRoom | None:
        if not (tablet and tablet.table and (lesson := school_class.latest_lesson)):
            return None
        table = self._tables.get(table_code(school_class.code, lesson.number, tablet.table))
        return table.room if table else None

    def mark_stale(self) -> None:
        """Another node changed the class, and may not have lived to tell its tables."""
        for table in self._tables.values():
            table.followed = None

    async def follow(self, school_class: SchoolClass) -> None:
        """Raises Refused if some of it could not be saved. Trying again does the rest."""
        wanted = {}
        if lesson := school_class.latest_lesson:
            numbers = range(1, lesson.tables_used + 1)
            wanted = {table_code(school_class.code, lesson.number, n): n for n in numbers}
        self._overview.hold()
        try:
            for new in wanted.keys() - self._tables.keys():
                self._tables[new] = _Table(new, self._rooms.acquire(new), self._overview)
            try:
                if lesson:
                    await _all(self._follow(school_class, lesson, *each) for each in wanted.items())
            finally:  # One damaged table must not keep the others' children from their seats.
                await _all(self._seat(school_class, each) for each in self._overview.tablets)
            await _all(map(self._close, self._tables.keys() - wanted))
        finally:
            self._overview.show_class(school_class)

    async def close(self) -> None:
        self._overview.hold()
        await _all(map(self._close, [*self._tables]))

    async def _close(self, code: str) -> None:
        table = self._tables.pop(code)
        table.forget()
        try:
            await table.room.leave(table)
        finally:
            self._rooms.release(code)

    async def _follow(
        self, school_class: SchoolClass, lesson: CurrentLesson, code: str, number: int
    ) -> None:
        table = self._tables[code]
        if not table.watching:
            try:
                await self._watch(table)
            except Refused as refused:
                if refused.reason is Reason.ROOM_UNREADABLE:
                    # Its results are safe in the lesson's log, and its children want to play.
                    with refusing_store_errors():
                        await self._store.erase([room_key(code)])
                elif refused.reason is not Reason.UNKNOWN_ROOM:
                    raise
                room = new_table_room(school_class, lesson, number, self._clock.now_ms())
                await create_table(self._store, school_class, room)
                await self._watch(table)
        if table.followed and table.planned_from is school_class:
            return
        plan = plan_for(school_class, lesson, number)
        if replace(plan, revision=0) != table.followed:
            await table.room.send(Follow(plan, known_at(school_class, lesson, number)))
            table.followed = replace(plan, revision=0)
        table.planned_from = school_class

    async def _watch(self, table: _Table) -> None:
        def lose() -> None:
            table.forget()
            self._on_lost()

        await table.room.enter(table, None, lose)
        table.watching = True

    async def _seat(self, school_class: SchoolClass, screen: TabletScreen) -> None:
        lesson = school_class.open_lesson
        tablet = lesson.tablet_with(screen.token_hash) if lesson else None
        await screen.sit_at(self.room_of(school_class, tablet))


async def _all(jobs: Iterable[Awaitable[None]]) -> None:
    """Side by side, so that they share a commit, and each to its end whatever the others do."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if outcome is not None:
            raise outcome
