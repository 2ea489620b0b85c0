"""Putting a class and its tables together, and showing that to its screens."""

from typing import NamedTuple

from numberplay.classroom.commands import TableStatus
from numberplay.classroom.lesson.glance import IDLE_MS, TableGlance, glance
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key, table_code
from numberplay.live.classes import views
from numberplay.live.classes.screen import Screen, TabletScreen
from numberplay.live.clock import Clock
from numberplay.reports.moves import MoveReader, read_records
from numberplay.reports.summary import LessonEnding, lesson_summary, struggling
from numberplay.rooms.views import RoomView
from numberplay.storage.store import Store, StoreError


class _Seen(NamedTuple):
    view: RoomView
    moved_ms: int

    def is_idle(self, now_ms: int) -> bool:
        match = self.view.match
        return bool(match and not match.hold) and now_ms - self.moved_ms >= IDLE_MS


class Overview:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self.screens: set[Screen] = set()
        self.status = TableStatus()
        self._class: SchoolClass | None = None
        self._tables: dict[str, _Seen] = {}
        self._glances: tuple[TableGlance, ...] = ()
        self._together: LessonEnding | None = None
        self._struggling: set[int] = set()
        self._progress_read_at: int | None = None
        """The class's revision then, or None if a table has moved since."""

    @property
    def tablets(self) -> list[TabletScreen]:
        return [screen for screen in self.screens if isinstance(screen, TabletScreen)]

    @property
    def overseen(self) -> bool:
        return len(self.tablets) < len(self.screens)

    def hold(self) -> None:
        """While the tables are being changed, so that no screen is shown half of it."""
        self._class = None
        for tablet in self.tablets:
            tablet.hold()

    def show_class(self, school_class: SchoolClass) -> None:
        self._class = school_class
        self._look()
        self._publish(to_tablets=True)

    def show_table(self, code: str, view: RoomView) -> None:
        seen, moved_ms = self._tables.get(code), self._clock.now_ms()
        if seen and (before := seen.view.match) and (match := view.match):
            is_still = (before.game, before.hold) == (match.game, match.hold)
            moved_ms = seen.moved_ms if is_still else moved_ms
        self._tables[code] = _Seen(view, moved_ms)
        self._progress_read_at, glances, status = None, self._glances, self.status
        self._look()
        if self._glances != glances:
            self._publish(to_tablets=self.status != status)

    def forget_table(self, code: str) -> None:
        self._tables.pop(code, None)

    async def read_progress(self, school_class: SchoolClass) -> None:
        today = school_class.today
        if not (today and self.overseen) or self._progress_read_at == school_class.revision:
            return
        self._progress_read_at = school_class.revision
        try:
            events = await self._store.events(lesson_key(school_class.code, today.number))
        except StoreError:
            self._progress_read_at = None  # The overview keeps its last figures until the next try.
            return
        reader = MoveReader({child.id for child in school_class.children}, school_class.merged)
        moves = [*reader.moves(read_records(events))]
        self._together, self._struggling = lesson_summary(moves), struggling(moves)
        self.show_class(school_class)

    def _look(self) -> None:
        if self._class is None or not (today := self._class.today):
            return
        now_ms, glances = self._clock.now_ms(), []
        for table in today.occupied:
            seen = self._tables.get(table_code(self._class.code, today.number, table.number))
            room, idle = (seen.view, seen.is_idle(now_ms)) if seen else (None, False)
            glances.append(glance(today, table, room, idle=idle, struggling=self._struggling))
        self._glances = tuple(glances)
        self.status = views.status_of(self._glances, today.joining)

    def _publish(self, *, to_tablets: bool) -> None:
        if (school_class := self._class) is None:
            return
        now_ms = self._clock.now_ms()
        lesson = views.lesson_view(school_class.today, self._glances, self._together, now_ms)
        for screen in self.screens:
            if not isinstance(screen, TabletScreen):
                make = views.teacher_view if screen.role else views.projector_view
                screen.send_view(make(school_class, lesson, self._glances))
            elif to_tablets:
                screen.show_class(school_class, self.status)
