"""Keeping a class's tables and screens in step with its record."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from msgspec.structs import replace

from numberplay.classroom.commands import Pupils, Sight
from numberplay.classroom.lesson.glance import TableGlance, glance
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key, table_code
from numberplay.live import class_views as views
from numberplay.live.class_guest import Chair, Guest
from numberplay.live.class_table import LiveTable
from numberplay.live.hall import Hall
from numberplay.reports.merging import joined
from numberplay.reports.moves import read_records
from numberplay.storage.store import StoreError


class Screens:
    def __init__(self, hall: Hall, on_table_lost: Callable[[], None]) -> None:
        self._hall, self._on_table_lost = hall, on_table_lost
        self.guests: set[Guest] = set()
        self.sight = Sight()
        self._class: SchoolClass | None = None
        """None while the tables are being changed, so that no screen is shown half of it."""
        self._tables: dict[str, LiveTable] = {}
        self._glances: tuple[TableGlance, ...] = ()
        self._progress = views.Progress()
        self._progress_read_at: int | None = None
        """The class's revision then, or None if a table has moved since."""

    @property
    def overseen(self) -> bool:
        return bool(self._overseers)

    @property
    def _overseers(self) -> list[Guest]:
        return [guest for guest in self.guests if not isinstance(guest.role, Pupils)]

    def table(self, school_class: SchoolClass, number: int | None) -> LiveTable | None:
        today = school_class.today
        if today is None or number is None:
            return None
        return self._tables.get(table_code(school_class.code, today.number, number))

    def doubt_tables(self) -> None:
        """Another node changed the class, and may not have lived to tell them."""
        for table in self._tables.values():
            table.followed = None

    async def follow(self, school_class: SchoolClass) -> None:
        """Raises Refused if some of it could not be saved. Trying again does the rest."""
        self._class = None
        today, code = school_class.today, school_class.code
        numbers = range(1, today.tables_used + 1) if today else range(0)
        wanted = {table_code(code, today.number, n): n for n in numbers} if today else {}
        try:
            for room in wanted.keys() - self._tables.keys():
                self._tables[room] = LiveTable(
                    self._hall, room, wanted[room], self._table_changed, self._on_table_lost
                )
            try:
                if today:
                    await _all(self._tables[room].follow(school_class, today) for room in wanted)
            finally:  # One damaged table must not keep the others' children from their seats.
                await _all(self._seat(guest, school_class) for guest in self.guests)
            await _all(self._tables.pop(room).close() for room in self._tables.keys() - wanted)
        finally:
            self._class = school_class
            self._look()
            self._publish(self.guests)

    async def read_progress(self, school_class: SchoolClass) -> None:
        today = school_class.today
        if not (today and self.overseen) or self._progress_read_at == school_class.revision:
            return
        self._progress_read_at = school_class.revision
        try:
            events = await self._hall.store.events(lesson_key(school_class.code, today.number))
        except StoreError:
            self._progress_read_at = None  # The overview keeps its last figures until the next try.
            return
        records = joined(read_records(events), school_class.merged)
        self._progress = views.progress_of(records, school_class.children)
        self._look()
        self._publish(self.guests)

    async def close(self) -> None:
        self._class = None
        await _all(self._tables.pop(room).close() for room in [*self._tables])

    async def _seat(self, guest: Guest, school_class: SchoolClass) -> None:
        if not isinstance(guest.role, Pupils):
            return
        today, token_hash = school_class.open_lesson, guest.role.token_hash
        tablet = today.tablet_with(token_hash) if today else None
        table = self.table(school_class, tablet.table) if tablet else None
        if table is not (guest.chair.table if guest.chair else None):
            await guest.stand_up()
            if table:
                chair = Chair(table, self._hall.clock, partial(self._publish, [guest]))
                await table.room.enter(chair, token_hash, guest.hang_up)
                guest.chair = chair

    def _table_changed(self) -> None:
        self._progress_read_at, sight = None, self.sight
        if self._look():
            self._publish(self.guests if self.sight != sight else self._overseers)

    def _look(self) -> bool:
        """Whether anything looks different."""
        if self._class is None or not (today := self._class.today):
            return False
        before, struggling, glances = self._glances, self._progress.struggling, []
        for each in today.occupied:
            table = self.table(self._class, each.number)
            room, idle = (table.view, table.idle) if table else (None, False)
            glances.append(glance(today, each, room, idle=idle, struggling=struggling))
        self._glances = tuple(glances)
        self.sight = views.sight_of(self._glances, today.joining)
        return self._glances != before

    def _publish(self, guests: Iterable[Guest]) -> None:
        if (school_class := self._class) is None:
            return
        now_ms = self._hall.clock.now_ms()
        for guest in guests:
            if isinstance(guest.role, Pupils):
                self._show_pupils(guest, guest.role, school_class, now_ms)
                continue
            lesson = views.lesson_view(school_class.today, self._glances, self._progress, now_ms)
            make = views.teacher_view if guest.role else views.projector_view
            view = make(school_class, lesson, self._glances)
            guest.show(view, gist=view)

    def _show_pupils(self, guest: Guest, role: Pupils, shown: SchoolClass, now_ms: int) -> None:
        chair, today, table = guest.chair, shown.open_lesson, None
        tablet = today.tablet_with(role.token_hash) if today else None
        if today and tablet and tablet.table and chair and chair.view:
            table = views.own_table(today.table(tablet.table), chair.view)
        gist = view = views.pupil_view(shown, role.token_hash, self.sight, table)
        if table and chair:
            view = replace(view, table=replace(table, age_ms=now_ms - chair.shown_ms))
        guest.show(view, gist)


async def _all(jobs: Iterable[Awaitable[None]]) -> None:
    """Side by side, so that they share a commit, and each to its end whatever the others do."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if outcome is not None:
            raise outcome
