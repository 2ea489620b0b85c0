"""One of a class's tables while the class is in memory."""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from msgspec.structs import replace

from numberplay.classroom.lesson.glance import IDLE_MS
from numberplay.classroom.lesson.planning import new_table_room, plan_for
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass, Today
from numberplay.classroom.snapshots import class_key
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.class_records import refusing_faults
from numberplay.live.hall import Hall
from numberplay.live.stored_rooms import room_key
from numberplay.rooms.commands import Follow
from numberplay.rooms.plan import Plan
from numberplay.rooms.snapshots import encode_room
from numberplay.rooms.viewer import ViewParts
from numberplay.rooms.views import RoomView
from numberplay.storage.store import Conflict, Saved


class LiveTable:
    """It watches its room as a screen with no seat does, so it learns no secrets."""

    def __init__(
        self,
        hall: Hall,
        code: str,
        number: int,
        on_change: Callable[[], None],
        on_lost: Callable[[], None],
    ) -> None:
        self._hall, self._code, self._number = hall, code, number
        self._on_change, self._on_lost = on_change, on_lost
        self._stay = ExitStack()
        self.room = self._stay.enter_context(hall.visit(code))
        self.view: RoomView | None = None
        self.followed: Plan | None = None
        self._moved_ms = 0

    def show(self, view: ViewParts) -> None:
        before, match = self.view.match if self.view else None, view.scene.match
        if not (before and match and (before.game, before.hold) == (match.game, match.hold)):
            self._moved_ms = self._hall.clock.now_ms()
        self.view = view.joined()
        self._on_change()

    @property
    def idle(self) -> bool:
        running = self.view and self.view.match and not self.view.match.hold
        return bool(running) and self._hall.clock.now_ms() - self._moved_ms >= IDLE_MS

    async def follow(self, school_class: SchoolClass, today: Today) -> None:
        if self.view is None:
            try:
                await self.room.enter(self, None, self._lose)
            except Refused as refused:
                if refused.reason is Reason.ROOM_UNREADABLE:
                    # Its results are safe in the lesson's log, and its children want to play.
                    with refusing_faults():
                        await self._hall.store.erase([room_key(self._code)])
                elif refused.reason is not Reason.UNKNOWN_ROOM:
                    raise
                await self._make_room(school_class, today)
                await self.room.enter(self, None, self._lose)
        plan = plan_for(school_class, today, self._number)
        if replace(plan, revision=0) != self.followed:
            await self.room.send(Follow(plan))
            self.followed = replace(plan, revision=0)

    async def close(self) -> None:
        with self._stay:
            await self.room.leave(self)

    def _lose(self) -> None:
        self.view = self.followed = None
        self._on_lost()

    async def _make_room(self, school_class: SchoolClass, today: Today) -> None:
        store, key = self._hall.store, room_key(self._code)
        room = new_table_room(school_class, today, self._number, self._hall.clock.now_ms())
        with refusing_faults():
            with suppress(Conflict):
                await store.save(key, Saved(1, encode_room(room)), [])
            # Or a class that was deleted a moment ago would write its names into this room.
            if await store.load(class_key(school_class.code)) is None:
                await store.erase([key])
                raise Refused(ClassReason.UNKNOWN_CLASS)
