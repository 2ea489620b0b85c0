"""Putting a class and its tables together, and showing that to its screens."""

from typing import NamedTuple

from numberplay.classroom.commands import TableStatus
from numberplay.classroom.lesson.glance import IDLE_MS, TableGlance, glance
from numberplay.classroom.lesson.state import CurrentLesson, Table
from numberplay.classroom.school_class import SchoolClass
from numberplay.classroom.snapshots import lesson_key, table_code
from numberplay.live.classes import views
from numberplay.live.classes.batches import in_batches
from numberplay.live.classes.screen import Screen, TabletScreen
from numberplay.live.clock import Clock
from numberplay.reports.moves import read_records
from numberplay.reports.summary import LessonEnding, LessonSoFar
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
        self._glances: dict[str, TableGlance] = {}
        self._together: LessonEnding | None = None
        self._struggling: set[int] = set()
        self._so_far = LessonSoFar((), {})
        self._reading: tuple[int, set[int], dict[int, int]] | None = None
        """What `_so_far` was begun for. It has had the lesson's first `_events_read` events."""
        self._events_read = 0
        self._progress_read_at: int | None = None
        """The class's revision then, or None if a table has moved since."""

    @property
    def tablets(self) -> list[TabletScreen]:
        return [screen for screen in self.screens if isinstance(screen, TabletScreen)]

    @property
    def here(self) -> frozenset[str]:
        return frozenset(tablet.token_hash for tablet in self.tablets)

    @property
    def overseen(self) -> bool:
        return len(self.tablets) < len(self.screens)

    def hold(self) -> None:
        """While the tables are being changed, so that no screen is shown half of it."""
        self._class = None
        for tablet in self.tablets:
            tablet.hold()

    def show_class(self, school_class: SchoolClass) -> None:
        self._class, lesson = school_class, school_class.latest_lesson
        if lesson and self._reading and self._reading[0] != lesson.number:
            self._together, self._struggling = None, set()
            self._so_far, self._reading = LessonSoFar((), {}), None
        self._look()
        self._publish(to_tablets=True)

    def show_table(self, code: str, view: RoomView) -> None:
        seen, moved_ms = self._tables.get(code), self._clock.now_ms()
        if seen and (before := seen.view.match) and (match := view.match):
            is_still = (before.game, before.hold) == (match.game, match.hold)
            moved_ms = seen.moved_ms if is_still else moved_ms
        self._tables[code] = _Seen(view, moved_ms)
        self._progress_read_at = None
        # A move costs a look at its own table, however many the class has.
        lesson, earlier = self._class and self._class.latest_lesson, self._glances.get(code)
        if lesson and earlier:
            later = self._glance(lesson, lesson.table(earlier.number), code)
            if later.pressing != earlier.pressing:
                self._review()

    def forget_table(self, code: str) -> None:
        self._tables.pop(code, None)

    async def read_progress(self, school_class: SchoolClass) -> None:
        lesson = school_class.latest_lesson
        if not (lesson and self.overseen) or self._progress_read_at == school_class.revision:
            return
        self._progress_read_at = school_class.revision
        children = {child.id for child in school_class.children}
        reading = lesson.number, children, school_class.merged
        skip = self._events_read if reading == self._reading else 0
        try:
            events = await self._store.events(lesson_key(school_class.code, lesson.number), skip)
        except StoreError:
            self._progress_read_at = None  # The overview keeps its last figures until the next try.
            return
        so_far = self._so_far if skip else LessonSoFar(children, school_class.merged)
        self._reading = None
        async for batch in in_batches(events):
            so_far.add(read_records(batch))
        self._so_far, self._reading, self._events_read = so_far, reading, skip + len(events)
        self._together, self._struggling = so_far.together, so_far.struggling
        self._review()

    def _review(self) -> None:
        status = self.status
        self._look()
        self._publish(to_tablets=self.status != status)

    def _look(self) -> None:
        if self._class is None or not (lesson := self._class.latest_lesson):
            return
        self._glances = {}
        for table in lesson.occupied:
            code = table_code(self._class.code, lesson.number, table.number)
            self._glances[code] = self._glance(lesson, table, code)
        self.status = views.status_of(self._glances.values(), {*lesson.joining, *lesson.assumed})

    def _glance(self, lesson: CurrentLesson, table: Table, code: str) -> TableGlance:
        seen = self._tables.get(code)
        room, idle = (seen.view, seen.is_idle(self._clock.now_ms())) if seen else (None, False)
        return glance(lesson, table, room, idle=idle, struggling=self._struggling)

    def _publish(self, *, to_tablets: bool) -> None:
        if (school_class := self._class) is None:
            return
        now_ms, glances = self._clock.now_ms(), tuple(self._glances.values())
        lesson = views.lesson_view(school_class, glances, self._together, now_ms)
        for screen in self.screens:
            if isinstance(screen, TabletScreen):
                if to_tablets:
                    screen.show_class(school_class, self.status)
            elif screen.role:
                screen.send_view(
                    views.teacher_view(school_class, lesson, glances, self._so_far.checks)
                )
            else:
                screen.send_view(views.projector_view(school_class, lesson, glances))
