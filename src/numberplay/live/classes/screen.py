"""One screen that is open on a class: a teacher's, a projector or a tablet."""

from msgspec.structs import replace

from numberplay.classroom import keys
from numberplay.classroom.commands import Pupils, TableStatus, Teacher
from numberplay.classroom.refusals import ClassReason
from numberplay.classroom.school_class import SchoolClass
from numberplay.engine.refusals import Reason, Refused
from numberplay.live.classes import views
from numberplay.live.classes.views import ClassView
from numberplay.live.clock import Clock
from numberplay.live.outbox import Outbox
from numberplay.live.rooms.live_room import LiveRoom
from numberplay.rooms.commands import Play, Sent
from numberplay.rooms.viewer import ViewParts
from numberplay.rooms.views import RoomView


class Screen:
    def __init__(self, role: Teacher | Pupils | None, code: str, outbox: Outbox[ClassView]) -> None:
        self.role = role
        """None for a projector."""
        self.code = code
        """The one that it came by."""
        self.outbox = outbox
        self._shown: ClassView | None = None

    def send_view(self, view: ClassView) -> None:
        if view != self._shown:
            self._shown = view
            self.outbox.show(view)

    def require_welcome(self, school_class: SchoolClass) -> None:
        if isinstance(self.role, Teacher):
            keys.require_key(school_class, self.role.key_hash)
        else:
            token_hash = self.role.token_hash if self.role else None
            keys.require_welcome(school_class, self.code, token_hash)

    async def sit_at(self, room: LiveRoom | None) -> None:
        """Only a tablet ever sits at a table."""

    async def play(self, _tab: str, _number: int, _move: Play) -> None:
        raise Refused(Reason.NOT_YOUR_SEAT if self.role else ClassReason.TEACHER_ONLY)


class TabletScreen(Screen):
    """A device in its table's room. Its moves go straight there, and never through the class."""

    def __init__(self, role: Pupils, code: str, outbox: Outbox[ClassView], clock: Clock) -> None:
        super().__init__(role, code, outbox)
        self.token_hash, self._clock = role.token_hash, clock
        self._class: tuple[SchoolClass, TableStatus] | None = None
        self._drawn: tuple[object, ...] = ()
        self._room: LiveRoom | None = None
        self._room_view: RoomView | None = None
        self._room_view_ms = 0

    async def sit_at(self, room: LiveRoom | None) -> None:
        if room is self._room:
            return
        left, self._room, self._room_view = self._room, None, None
        if left:
            await left.leave(self)
        if room:
            await room.enter(self, self.token_hash, self.outbox.hang_up)
            self._room = room

    async def play(self, tab: str, number: int, move: Play) -> None:
        if not (self._room and self._room_view and self._room_view.device):
            raise Refused(Reason.NOT_YOUR_SEAT)
        await self._room.send(Sent(self._room_view.device, tab, number, move))

    def show(self, view: ViewParts) -> None:
        self._room_view, self._room_view_ms = view.joined(), self._clock.now_ms()
        self._draw()

    def show_class(self, school_class: SchoolClass, status: TableStatus) -> None:
        self._class = school_class, status
        self._draw()

    def hold(self) -> None:
        """Nothing is sent until the class is shown again."""
        self._class = None

    def _draw(self) -> None:
        if self._class is None:
            return
        school_class, status = self._class
        table = self._room_view if self._room else None
        # The class is shown again every few seconds, and mostly has not changed.
        if (drawn := (school_class, status, table)) == self._drawn:
            return
        self._drawn = drawn
        view = views.pupil_view(school_class, self.token_hash, status, table)
        if view != self._shown:
            self._shown = view
            if view.table:
                age_ms = self._clock.now_ms() - self._room_view_ms
                view = replace(view, table=replace(view.table, age_ms=age_ms))
            self.outbox.show(view)
