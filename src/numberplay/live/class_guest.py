"""One screen that is open on a class."""

from collections.abc import Callable

from numberplay.classroom import keys
from numberplay.classroom.commands import Pupils, Teacher
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.class_table import LiveTable
from numberplay.live.class_views import ClassView
from numberplay.live.clock import Clock
from numberplay.live.stored_rooms import Undecided
from numberplay.rooms.commands import Play, Sent
from numberplay.rooms.viewer import ViewParts
from numberplay.rooms.views import RoomView


class Guest:
    """Its callbacks must not wait: one slow screen may not hold up the class."""

    def __init__(
        self,
        role: Teacher | Pupils | None,
        code: str,
        show: Callable[[ClassView], None],
        shut_out: Callable[[Refused], None],
    ) -> None:
        self.role = role
        """None for a projector."""
        self.code = code
        """The one that it came by."""
        self.shut_out = shut_out
        self.chair: Chair | None = None
        self._show = show
        self._shown: object = None

    def show(self, view: ClassView, gist: object) -> None:
        """Unless its gist is the same as last time."""
        if gist != self._shown:
            self._shown = gist
            self._show(view)

    def require_welcome(self, school_class: SchoolClass) -> None:
        if isinstance(self.role, Teacher):
            keys.require_key(school_class, self.role.key_hash)
        else:
            keys.require_welcome(
                school_class, self.code, self.role.token_hash if self.role else None
            )

    def hang_up(self) -> None:
        """Its page connects again, and is then seated afresh."""
        self.shut_out(Undecided())

    async def stand_up(self) -> None:
        chair, self.chair = self.chair, None
        if chair:
            await chair.table.room.leave(chair)

    async def play(self, tab: str, number: int, move: Play) -> None:
        chair = self.chair
        if not (chair and chair.view and chair.view.device):
            raise Refused(Reason.NOT_YOUR_SEAT)
        await chair.table.room.send(Sent(chair.view.device, tab, number, move))


class Chair:
    """A tablet's place in its table's room."""

    def __init__(self, table: LiveTable, clock: Clock, on_change: Callable[[], None]) -> None:
        self.table, self._clock, self._on_change = table, clock, on_change
        self.view: RoomView | None = None
        self.shown_ms = 0

    def show(self, view: ViewParts) -> None:
        self.view, self.shown_ms = view.joined(), self._clock.now_ms()
        self._on_change()
